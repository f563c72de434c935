# A string of digits of any length. Include this file to use <digit> in a grammar of your own.
sentences:
  - <digit>+
rules:
  digit: oh | zero | one | two | three | four | five | six | seven | eight | nine
