game: manor
kind: board
name: One corridor
map: |
  AA######BB
  AA######BB
  ^123456..^
  ####v#####
  ###CCC####
passages:
  - [A, B]
