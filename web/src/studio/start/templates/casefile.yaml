game: casefile
format: 1
title: The Silent Bell
blurb: Somebody has taken the clapper from the town bell.
days: 1
stress limit: 3
authority: 1
pass mark: 10

briefing:
  text: |
    The town bell did not ring this morning, because its clapper has gone. You have one day.
  opens: [1, 2]

leads:
  1:
    title: Climb the bell tower
    place: field
    hours: 2
    text: |
      The lock is not forced. On the top step lies a white footprint, in flour.
  2:
    title: Ask the verger about the keys
    place: station
    hours: 1
    text: |
      **The verger:** Three others have one: the baker, the clockmaker and the mayor.

      Two of the neighbours would like a word, and there is time for one.
    choose: [3, 4]
  3:
    title: The night nurse
    hours: 1
    text: |
      She says that the baker goes to bed at five, an hour before the bell starts.
  4:
    title: The postman
    hours: 1
    text: |
      He has not seen the clockmaker since she left for the coast last week.

questions:
  the first question:
    ask: Who took the clapper?
    options: [The baker, The clockmaker, The mayor, The verger]
    answer: The baker
    evidence:
      - [1, 2]
  the second question:
    ask: How did they get in?
    options: [With a key, Up a ladder, Through the crypt, Down a rope, They hid inside, They forced the lock]
    answer: With a key
    evidence:
      - [1, 2]

epilogues:
  - outcome: passed
    text: |
      The clapper turns up in a sack of rye. The bell now starts at nine.
  - outcome: failed
    text: |
      The bell stays silent, and the bread has never been better.

debrief: |
  The baker wanted to sleep. He had [a key](paper 2), and left [flour on the stairs](paper 1).

walkthroughs:
  Route 1:
    - [1, 2, choose 3]
