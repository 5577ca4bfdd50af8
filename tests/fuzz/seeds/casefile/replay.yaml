game: casefile
format: 1
title: The Stopped Wheel
days: 1
stress limit: 2
authority: 0
pass mark: 5

briefing:
  text: |
    The miller lies in the wheel pit.

    ![The mill, with its yard to the east](plan)
  opens: [1]

leads:
  1: {title: Search the yard, hours: 1, text: "The mud has no footprints, not even Ada's.", choose: [2, 3]}
  2: {title: Question Ben, hours: 1, text: He never left the loft.}
  3: {title: Question Ada, hours: 1, text: She was in the yard.}

questions:
  who:
    ask: Who shut the sluice?
    options: [Ada Marsh, Ben Cole]
    answer: Ada Marsh
    evidence: [[1, 2], [1, 3]]
epilogues:
  - text: The wheel turns again.
debrief: Ada was never in the yard.

plan:
  The wheel pit: {at: [0, 0], size: [4, 3]}
  The loft:
    at: [0, 3]
    size: [4, 3]
  The passage: {at: [4, 0], size: [1, 6], kind: passage}
  The yard: {at: [5, 0], size: [6, 6], kind: outside}

replay:
  20:30:
    was: {Ada Marsh: The loft, Ben Cole: The loft, Tom Reed: The wheel pit}
  21:00:
    text: She shuts the sluice.
    was: {Ada Marsh: The wheel pit, Ben Cole: The loft, Tom Reed: The wheel pit}
    said: {Ada Marsh: The yard}
    dies: Tom Reed

walkthroughs:
  Only:
    - [1, choose 2]
