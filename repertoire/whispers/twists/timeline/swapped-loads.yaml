# The culprit went home with the wrong thing, and left an innocent holding the evidence.
words:
  twist: "**Everyone fetched their things again at the end of the day, and $villain swapped with one other person.** A clue about what somebody *carried* tells what they carried home."
world:
  unknowns:
    dupe: {is: person, told as: $villain swapped things with <person>}
  definitions:
    had(<person>, <thing>): (person = culprit and brought(thing) = came(dupe)) or (person = dupe and brought(thing) = came(culprit)) or (person != culprit and person != dupe and brought(thing) = came(person))
rules:
  - dupe != culprit
clues:
  <person> carried <thing>:
    offered: 0 4 4 3
questions:
  dupe: {ask: $ask_dupe, blank: person 1, means: dupe = person 1, always: yes}
