# An honest witness repeats what the culprit has told them.
words:
  twist: "**One honest person is repeating a false story from $villain, so all that person’s claims are false too.** That person is not $villain, and still counts as honest."
world:
  unknowns:
    dupe: {is: person, told as: <person> only repeats what $villain said}
  definitions:
    frank(<person>, <agent>): truthful(person) and person != dupe
rules:
  - dupe != culprit and truthful(dupe)
questions:
  dupe: {ask: $ask_dupe, blank: person 1, means: dupe = person 1, always: yes}
