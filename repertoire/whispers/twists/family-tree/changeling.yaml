# The culprit and a cousin were swapped as babies.
words:
  twist: "**$Villain and one cousin were swapped as babies.** Clues about frames and ages are true. Clues about who is whose relation are what the family believes, so they have those two the wrong way round."
world:
  unknowns:
    dupe: {is: person, told as: $villain was swapped with <person>}
    reared: {of: person, is: frame, all different: yes}
  definitions:
    known(<person>): reared(person)
rules:
  - cousins(hangs(culprit), hangs(dupe))
  - reared(culprit) = hangs(dupe) and reared(dupe) = hangs(culprit)
  - every(p in person, p = culprit or p = dupe or reared(p) = hangs(p))
clues:
  <person> belongs in frame <frame>:
    offered: 0 2 3 3
  <person> is next in age below <person 2>:
    offered: 0 2 3 3
questions:
  dupe: {ask: $ask_dupe, blank: person 1, means: dupe = person 1, always: yes}
