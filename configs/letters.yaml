# Anything spelt out, letter by letter. Include this file to use <letter> in a grammar of your own.
sentences:
  - <letter>+
rules:
  letter: a | b | c | d | e | f | g | h | i | j | k | l | m | n | o | p | q | r | s | t | u | v | w | x | y | z
words:
  a: EY               # the letter's name, never the article
  z: [Z IY, Z EH D]
