format: 1
game: manor
kind: board
title: Nine rooms
map: |
  AAAAA1#BBBBBB#2CCCCC
  AAAAA..BBBBBB..CCCCC
  AAAAA..BBBBBB<.CCCCC
  AAAAA..BBBBBB..CCCCC
  AAAAA..BBBBBB..CCCCC
  #..^....^......CCCCC
  5...............^..#
  DDDDD......v.......#
  DDDDD..EEEEEE..FFFFF
  DDDDD<.EEEEEE..FFFFF
  DDDDD..EEEEEE.>FFFFF
  DDDDD..EEEEEE..FFFFF
  DDDDD..EEEEEE..FFFFF
  #.^.....^........^.#
  #..........v.......3
  GGGGG..HHHHHH..IIIII
  GGGGG..HHHHHH.>IIIII
  GGGGG<.HHHHHH..IIIII
  GGGGG..HHHHHH..IIIII
  GGGGG4#HHHHHH#6IIIII
