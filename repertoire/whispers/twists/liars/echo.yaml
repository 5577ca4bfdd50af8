# An honest witness repeats what the culprit has told them.
words:
  twist:
    - "**One honest person is repeating a false story from $villain, so all that person’s claims are false too.** That person is not $villain, and still counts as honest."
    - "**$Villain has taken in one of the honest people, and every claim that this person makes is false.** Being fooled is not lying, so they are counted among the honest, and they are not $villain."
world:
  unknowns:
    dupe: {is: person, told as: <person> only repeats what $villain said}
  definitions:
    frank(<person>, <agent>): truthful(person) and person != dupe
rules:
  - dupe != culprit and truthful(dupe)
questions:
  dupe: {ask: $ask_dupe, blank: person 1, means: dupe = person 1, always: yes}
