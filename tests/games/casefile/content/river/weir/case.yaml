game: casefile
title: The Weir
days: 1
stress limit: 2
authority: 0
pass mark: 5
briefing: {text: A boat went over the weir., opens: [21, 22]}
plot cards:
  The brass key: {text: The key fits a locker., opens: 25}
leads:
  21: {title: The boat, place: field, hours: 2, text: "A [print](signature oar print) on an oar."}
  22: {title: The keeper, hours: 1, text: He saw two things., choose: [23, 24]}
  23: {title: The lamp, hours: 1, text: It was out.}
  24: {title: The chain, hours: 1, text: It was cut.}
  25: {title: The locker, hours: 1, text: A ledger.}
signatures:
  oar print: {kind: fingerprint, source: Ada, label: On an oar}
questions:
  how: {ask: "How?", options: [By accident, By design], answer: By design, evidence: [21, 24]}
epilogues: [{text: The river goes on.}]
debrief: The chain was cut.
walkthroughs:
  By the chain:
    - [21, 22, choose 24]
