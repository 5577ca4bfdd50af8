format: 1
game: manor
kind: board
title: The Showground
map: |
  AAAA#1.2#BBBB
  AAAA<...>BBBB
  AAAA.....BBBB
  #...........#
  3...........4
  #...........#
  CCCC.....DDDD
  CCCC<...>DDDD
  CCCC#5.6#DDDD
passages:
  - [A, D]
