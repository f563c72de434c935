# Every level of the hierarchy, from the top down: sentence, rule, word, syllable, phone, state.

# A sentence is a pattern of words and rules. Its key is the intent that is reported.
sentences:
  order:
    - <hesitation>? $count $vegetable please?
  cancel:
    - <hesitation>? cancel

# A rule names a pattern. <rule> expands it, and $rule also reports it as a slot.
rules:
  hesitation: hmm
  count:
    range: [1, 12]
  vegetable:
    - say: tomato | tomatoes
      value: tomato
      weight: 2                   # twice as likely as a potato
    - say: potato | potatoes
      value: potato

# A word is a string of syllables and phones, or a list of such strings.
# A word that is not here comes from the model's lexicon.
words:
  tomato: TO MA TOE
  tomatoes: TO MA TOE Z
  potato: PO TAY TOE
  potatoes: PO? TAY TOE Z         # '?' makes a part optional: "'tatoes"
  hmm: HUM                        # one phone of its own makes a whole-word HMM

# A syllable is a named string of phones, or a list of them.
syllables:
  TO: T AH
  PO: P AH
  MA: [M EY, M AA]
  TAY: T EY
  TOE: T OW

# A phone is an HMM. A phone that is not here comes from the model.
phones:
  HUM:
    enter: {rise: 0.9, hold: 0.1}             # the default is the first state
    states:
      rise:
        distribution: M_1                     # the model's distribution for the first state of M
        next: {rise: 0.5, hold: 0.4, exit: 0.1}
        contexts:                             # "LEFT _ RIGHT"; `edge` is the word's boundary
          "AH AA _ edge": M_2                 # used at the end of a word, after AH or AA
      hold:
        distribution: M_2
        next: {hold: 0.7, exit: 0.3}
