# The culprit has changed whatever was recorded under their own name.
words:
  twist: "**Every clue that gives the name of $villain is false.** All the other clues are true."
clues:
  <person> came at <time>:
    means: (came(person) = time) iff (person != culprit)
  <person> came before <person 2>:
    means: (came(person) < came(person 2)) iff (person != culprit and person 2 != culprit)
  <person> came exactly an hour after <person 2>:
    means: (came(person) = came(person 2) + 60) iff (person != culprit and person 2 != culprit)
  <person> and <person 2> came two hours apart:
    means: (gap(came(person), came(person 2)) = 120) iff (person != culprit and person 2 != culprit)
  <person> came either first or last:
    means: (came(person) = 1:00 or came(person) = $last) iff (person != culprit)
  <person> came later than <time>:
    means: (came(person) > time) iff (person != culprit)
  <person> carried <thing>:
    means: (had(person, thing)) iff (person != culprit)
  <person> carried either <thing> or <thing 2>:
    means: (had(person, thing) or had(person, thing 2)) iff (person != culprit)
  <person> did not carry <thing>:
    means: (not had(person, thing)) iff (person != culprit)
  <thing> arrived exactly an hour before <person>:
    means: (brought(thing) + 60 = came(person)) iff (person != culprit)
  $figure came directly before or after <person>:
    means: (gap(came(culprit), came(person)) = 60) iff (person != culprit)
  $figure came before <person>:
    means: (came(culprit) < came(person)) iff (person != culprit)
