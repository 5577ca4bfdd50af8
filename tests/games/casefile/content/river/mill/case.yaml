game: casefile
title: The Mill
days: 3
stress limit: 3
authority: 2
pass mark: 7
briefing: {text: The miller was found at six., opens: [1, 2, 3]}
special rules: The pit floods at noon on day 2.
tokens:
  Goodwill: {starts: 1, most: 2}
leads:
  1:
    title: The wheel pit
    place: field
    hours: 2
    text: A [thumbprint](signature sluice print) on the sluice.
    back: {skill: perception, offer: Climb down., text: A brass key., plot: The brass key}
  2:
    title: The counting house
    place: station
    hours: 2
    text: The books are kept by [Ada Marsh](record).
    back: {skill: research, offer: Add them up., text: They do not add up.}
  3: {title: The carter, hours: 1, text: He is leaving., choose: [4, 5]}
  4: {title: His cart, hours: 1, text: Flour.}
  5: {title: His lodgings, hours: 3, text: Debts., opens: 6}
  6: {title: A warrant, place: court, hours: 2, costs: 3 authority, text: Granted., read: Bank statement}
records:
  Ada Marsh: {kind: person, text: "[Her prints](signature Ada's prints) are on file."}
  Bank statement: {kind: report, text: Paid in cash.}
signatures:
  sluice print: {kind: fingerprint, source: Ada, label: On the sluice}
  Ada's prints: {kind: fingerprint, source: Ada, label: On file, person: Ada Marsh}
matches:
  The hand on the sluice: {of: [sluice print, Ada's prints]}
actions:
  Ring the foreman: {offer: He has keys., costs: [1 hour, 1 goodwill], daily: yes, text: He sighs., gain: 1 authority}
events:
  The pit floods: {when: {from day: 2, from hour: 12, unseen: 1}, text: The water rises., closes: 1}
questions:
  who:
    ask: Who shut the sluice?
    options: [The carter, Ada Marsh, The foreman]
    answer: Ada Marsh
    evidence: [[1, 2], [2 back, Bank statement]]
epilogues:
  - {outcome: passed, text: The inquest takes a morning.}
  - {outcome: failed, text: The mill reopens.}
debrief: Marsh shut it.
recap: A miller drowned.
walkthroughs:
  By the water:
    - [1, 2]
