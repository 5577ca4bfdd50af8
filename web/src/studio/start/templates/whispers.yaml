game: whispers
format: 1
title: The Borrowed Violin
blurb: Four guests, four rooms and one empty case.
difficulty: 1

prologue:
  text: |
    Alma, Bruno, Cora and Dev each came at a different hour: 6:00, 7:00, 8:00 or 9:00. Each was in a different place: the cellar, the garden, the kitchen or the library. One of them took the violin.

sets:
  person: [Alma, Bruno, Cora, Dev]
  place: [the cellar, the garden, the kitchen, the library]
  time: [6:00, 7:00, 8:00, 9:00]

unknowns:
  culprit: { is: person, told as: the culprit was <person> }
  was in: { of: person, is: place, all different: yes, told as: <person> was in <place> }
  came at: { of: person, is: time, all different: yes, told as: <person> came at <time> }

sentences:
  <person> was in <place>: "'was in'(person) = place"
  <person> was not in <place>: "'was in'(person) != place"
  <person> came at <time>: came at(person) = time
  <person> came before <person 2>: came at(person) < came at(person 2)
  the culprit was in <place>: "'was in'(culprit) = place"
  the culprit came at <time>: came at(culprit) = time
  whoever was in <place> came at <time>: some(v in person, 'was in'(v) = place and came at(v) = time)

cards:
  Ines:
    text: |
      There is rosin on the roses. **The culprit was in the garden.**
  Quill:
    text: |
      The gardener keeps a diary. **Whoever was in the garden came at 8:00.**
  Uma:
    text: |
      The butler saw it all. **Cora came at 8:00.** **Alma was in the kitchen.**
  Zeki:
    text: |
      Somebody has been turning down pages. **Bruno was in the library.**

questions:
  - ask: Who took the violin?
    about: culprit
    answer: Cora
  - ask: When did the culprit come?
    about: came at(culprit)
    answer: 8:00
  - ask: Where was Dev?
    about: "'was in'(Dev)"
    answer: the cellar

epilogue:
  text: |
    Cora only wanted the practising to stop.
