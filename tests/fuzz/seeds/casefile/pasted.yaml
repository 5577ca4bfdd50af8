game: casefile
title: Null
days: two days
day starts: 9am
day ends: nine pm
stress limit: 2
authority: 1
pass mark: 5
places: {HQ: The Yard}
usual hours: {lab: one to two hours}
briefing:
  text: |
    Her purse held:
    • a bill
    – a *torn
    ticket*

    * * *

    1. Ask [him](lead
    1) first.
    2) Look.
    > — Who?
    > — Me.
    gain: 1 stress
  opens: [1]
leads:
  1:
    title: “The till”
    place: police station
    hours: an hour
    gain: three authority
    text: One file is left, will.txt
    choose: [2,3]
  2: {title: Who knows?, hours: 1, text: "Short, by £9,000."}
  3:
    title: The safe #sorry
    hours: 1
    text: >
      Full.
      lose: 1 hour
questions:
  sum: {ask: How much?, options: [9,500,12,700], answer: nine, evidence: [1, 2]}
epilogues: [{text: Closed., outcome: win}, {text: Open.}]
debrief: !!str Nine.
walkthroughs: {Only: [[1, choose 2]]}
