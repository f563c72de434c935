# The embedded English model. docs/model.md says where each corpus comes from.
#   hsdecode train CORPORA --recipe english -o MODEL

corpora:                 # a folder below CORPORA: how often to learn from it, against the others
  an4-train: 3           # the only fluent digits, letters and dates
  librispeech: 1
  common-voice-1: 1.5    # many microphones and accents
  common-voice: 1.5
  common-voice-model-labelled: 1
  arctic: 0.7            # hours of only two voices
  kathleen: 0.5
  speechocean762: 2      # the only speakers who are all non-native
  speech-commands: 1
noise: noise
lexicon: cmudict
net:
  updates: 53000
  batch_steps: 8192
  learning_rate: 0.004
  # The corpora have a few digits hundreds of times alone, and the rest hardly ever. This evens them out.
  keywords: zero oh one two three four five six seven eight nine
  compile: true
