# The culprit's room has a door that is not on the plan.
words:
  twist: "**A secret door, which is not on the plan, leads from the room where $villain was to one other room, near or far.** It counts as a door in every clue."
world:
  unknowns:
    exit: {is: room, told as: the secret door comes out in <room>}
  definitions:
    joined(<room>, <room 2>): door(room, room 2) or (room = stood(culprit) and room 2 = exit) or (room 2 = stood(culprit) and room = exit)
rules:
  - exit != stood(culprit) and not door(stood(culprit), exit)
clues:
  <person> was one door away from <room>:
    offered: 0 4 4 4
questions:
  exit: {ask: $ask_exit, blank: room 1, means: exit = room 1, always: yes}
