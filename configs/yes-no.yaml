# An answer to a question. The intent is yes or no, whichever words were used.
sentences:
  yes:
    - say: yes
      weight: 4
    - yes please | yeah | yep
  no:
    - say: no
      weight: 4
    - no thanks | no thank you | nope
