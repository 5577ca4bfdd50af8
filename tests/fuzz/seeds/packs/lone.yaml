format: 1
game: manor
kind: board
title: Four carriages
map: |
  AAAAA#1#BBBBB
  AAAAA...BBBBB
  AAAAA<.>BBBBB
  AAAAA...BBBBB
  2...........3
  4...........5
  CCCCC...DDDDD
  CCCCC<.>DDDDD
  CCCCC...DDDDD
  CCCCC#6#DDDDD
passages:
  - [A, D]
