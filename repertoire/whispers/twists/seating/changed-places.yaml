# The culprit did not sit where the place cards say.
words:
  twist: "**$Villain changed places with one other person.** Only a clue that gives somebody’s chair by its number comes from the place cards, which stayed put. Everything else is as it really was, whoever tells you."
world:
  unknowns:
    dupe: {is: person, told as: $villain changed places with <person>}
  definitions:
    placed(<person>, <chair>): (person = culprit and sat(dupe) = chair) or (person = dupe and sat(culprit) = chair) or (person != culprit and person != dupe and sat(person) = chair)
rules:
  - dupe != culprit
clues:
  <person> sat in chair <chair>:
    offered: 0 4 4 4
  <person> sat in chair <chair> or <chair 2>:
    offered: 0 2 3 4
  the <drink> went to chair <chair>:
    offered: 0 2 2 2
questions:
  dupe: {ask: $ask_dupe, blank: person 1, means: dupe = person 1, always: yes}
