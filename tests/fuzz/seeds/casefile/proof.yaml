game: casefile
format: 1
title: The Missing Ledger
days: 1
stress limit: 2
authority: 0
pass mark: 7
citations: 3

sets:
  person: [the clerk, the porter, the cook, the auditor]
  place: [the stove, the safe, the cellar, the river]
also called:
  the river: [towpath]
unknowns:
  thief: {is: person}
  hidden: {is: place}
  the porter slept: {}
rules:
  - thief != the auditor

briefing:
  text: The auditor has come, and the ledger has gone. The clerk, the porter and the cook had keys.
  opens: [1, 2]

leads:
  1:
    title: Question the porter
    hours: 1
    text: |
      **Porter:** I slept all night.

      **Porter:** The stove was cold, and the safe is empty.
    shows: [hidden != the stove, hidden != the safe]
  2:
    title: Walk the towpath
    hours: 1
    text: The porter was fishing here until dawn, and nobody else came by.
    shows: [not the porter slept, thief != the porter, hidden != the river]
    choose: [3, 4]
  3: {title: Look in the cellar, hours: 1, text: It is locked.}
  4: {title: Look in the attic, hours: 1, text: It is bare.}

witnesses:
  The porter:
    speaks as: Porter
    replies: ["**Porter:** What of it?"]
confrontations:
  Awake after all:
    line: I slept all night
    claims: the porter slept
    text: "**Porter:** The cook was with me. She hates the cellar."
    shows: thief != the cook

questions:
  who: {ask: "Who took it?", about: thief, answer: the clerk}
  where:
    part: 2
    ask: Where is it?
    fill in: It is in <place>.
    about: hidden
    answer: the cellar
epilogues:
  - text: The audit goes ahead.
debrief: The clerk hid it in the cellar.
walkthroughs:
  Only:
    - [1, 2, choose 3, confront Awake after all]
