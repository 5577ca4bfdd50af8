# The culprit changed the signs on two doors.
words:
  twist: "**$Villain has swapped the signs on two rooms, and was in one of them.** A clue that names a room goes by the signs. The plan and the questions use the true names."
world:
  unknowns:
    other: {is: room, told as: the sign came from <room>}
  definitions:
    bears(<room>, <room 2>): (room = stood(culprit) and room 2 = other) or (room = other and room 2 = stood(culprit)) or (room != stood(culprit) and room != other and room = room 2)
rules:
  - other != stood(culprit)
clues:
  <person> was in <room>:
    offered: 0 4 3 3
    exhibit: no
  <thing> was in <room>:
    offered: 0 3 3 2
questions:
  other: {ask: $ask_other, blank: room 1, means: other = room 1, always: yes}
