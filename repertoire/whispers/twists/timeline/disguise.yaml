# The culprit came dressed as another caller, who was therefore seen twice.
words:
  twist: "**$Villain came disguised as one of the others, who also came.** So no clue names $villain, and each clue that names that other person may be about either visit."
world:
  unknowns:
    dupe: {is: person, told as: $villain was disguised as <person>}
  definitions:
    seen(<person>, <time>): (came(person) = time and person != culprit) or (came(culprit) = time and person = dupe)
rules:
  - dupe != culprit
clues:
  <person> came at <time>:
    means: some(a in time, seen(person, a) and (a = time))
    offered: 0 4 4 4
  <thing> arrived at <time>:
    offered: 0 2 2 2
  <person> came before <person 2>:
    means: some(a in time, seen(person, a) and some(b in time, seen(person 2, b) and a < b))
  <person> came exactly an hour after <person 2>:
    means: some(a in time, seen(person, a) and some(b in time, seen(person 2, b) and a = b + 60))
  <person> and <person 2> came two hours apart:
    means: some(a in time, seen(person, a) and some(b in time, seen(person 2, b) and gap(a, b) = 120))
  <person> came either first or last:
    means: some(a in time, seen(person, a) and (a = 1:00 or a = $last))
  <person> came later than <time>:
    means: some(a in time, seen(person, a) and (a > time))
  <person> carried <thing>:
    means: some(a in time, seen(person, a) and (a = brought(thing)))
  <person> carried either <thing> or <thing 2>:
    means: some(a in time, seen(person, a) and (a = brought(thing) or a = brought(thing 2)))
  <person> did not carry <thing>:
    means: some(a in time, seen(person, a) and (not a = brought(thing)))
    offered: 0 0 0 0
  <thing> arrived exactly an hour before <person>:
    means: some(a in time, seen(person, a) and (brought(thing) + 60 = a))
  $figure came directly before or after <person>:
    means: some(a in time, seen(person, a) and (gap(came(culprit), a) = 60))
  $figure came before <person>:
    means: some(a in time, seen(person, a) and (came(culprit) < a))
questions:
  dupe: {ask: $ask_dupe, blank: person 1, means: dupe = person 1, always: yes}
