game: casefile
format: 1
title: The Drained Lock
blurb: Somebody let the water out, with a boat in it.
days: 1
stress limit: 3
authority: 1
pass mark: 10

briefing:
  text: |
    Lock nine was drained in the night, and the *Marigold* has broken her back on the sill.
  opens: [1, 2, 3]

leads:
  1:
    title: Look over the lock
    place: field
    hours: 2
    text: |
      A windlass lies in the wet grass, with [a thumbprint](signature windlass print) in its grease.
    back:
      skill: perception
      offer: Search the nettles.
      text: A small brass key, stamped *Crane*.
      plot: The brass key
  2:
    title: Question the boatyard's owner
    place: station
    hours: 2
    text: |
      **Petra Osk:** I haven't worked a lock since Easter. {low}

      The sergeant fetches [her file](record Petra Osk).
  3:
    title: Ring the Navigation Inn
    hours: 1
    text: Two people saw something, and there is time for one before they sail.
    choose: [4, 5]
  4:
    title: The landlord
    hours: 1
    text: He and the lock-keeper played cribbage until it got light.
  5:
    title: The Marigold's skipper
    hours: 1
    text: He had just refused the boatyard's price for a new hull.

records:
  Petra Osk:
    kind: person
    text: |
      Owns the only dry dock for thirty miles. [Prints](signature Osk's prints) taken in 2009.

signatures:
  windlass print: {kind: fingerprint, source: Petra Osk, label: Thumbprint on the windlass}
  Osk's prints: {kind: fingerprint, source: Petra Osk, label: Prints on file, person: Petra Osk}

matches:
  The hand on the windlass:
    of: [windlass print, Osk's prints]

questions:
  who:
    ask: Who drained the lock?
    options: [The landlord, Petra Osk, The lock-keeper, The skipper]
    answer: Petra Osk
    evidence:
      - [1, 2, The hand on the windlass]
  why:
    ask: Why?
    options: [For a bet, To get work for the dry dock, To hide a theft, By accident]
    answer: To get work for the dry dock
    evidence:
      - [2, Petra Osk]

epilogues:
  - outcome: passed
    text: The boatyard mends the *Marigold* for nothing.
  - outcome: failed
    text: The boatyard mends the *Marigold* for nine thousand pounds.

debrief: |
  Osk needed the work. She said that [she had not worked a lock](lead 2), but left her thumb on [the windlass](lead 1).

walkthroughs:
  By the print:
    - [1, dig 1, 2]
