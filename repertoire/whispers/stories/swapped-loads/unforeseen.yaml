setting: circus
lists:
  thing: [the drum, the top hat, the bucket, the carpet bag, the wig box, the nosebag, the baggy coat]
words:
  title: Unforeseen
  opening: The fortune teller at Bellamy’s Circus has told forty people that they will meet a stout orange stranger. Her crystal ball has been swapped for a goldfish bowl.
  link: She works with her eyes shut, so it could have been there for hours. Only her private clients had the chance. She makes them leave their luggage at the tent flap for the day, and the ball went into somebody’s.
  turn: By closing time the fortune teller was promising a long, dark journey to whoever had it, and the thief took fright.
  villain: the thief
  figure: the one with wet cuffs
  deed: swapped the crystal ball
  evidence: the crystal ball
  ask_hour: When did the goldfish take over?
  ask_thing: In what was the crystal ball hidden?
  ask_dupe: Who went home with the crystal ball?
  reveal: $Dupe unpacked at home, and sat through the whole of next week before supper.
  ending:
    - $Culprit wanted a private look at Saturday’s racing, and saw only a policeman getting larger.
    - $Culprit needed one more for the juggling. The fortune teller says that she knew all along, and keeps the fish, who has been right twice.
witnesses:
  - {opens: "The tightrope walker, who practises over the tent, is sure on balance that $facts.", adds: "She also leans to the view that $facts."}
  - {opens: "For sixpence, the girl who minds the luggage reveals that $facts.", adds: "Silver buys the news that $facts."}
  - {opens: "The man who works the spirit knocking, under the table, raps out that $facts.", adds: "One more knock means that $facts."}
  - {opens: "In the booth opposite, the bearded lady strokes it and recalls that $facts.", adds: "Combing, she finds that $facts."}
