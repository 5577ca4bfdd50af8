setting: circus
lists:
  person: [Bruno, Carmen, Django, Esmeralda, Gigi, Lupino, Rosina, Valdo]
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
  times:
    - The man who does the spirit knocking heard each client. $Facts.
    - “$Facts,” says the bearded lady, whose booth is opposite.
    - You find the clients’ names, timed, under the tea leaves. $Facts.
    - The tightrope walker, practising overhead, is sure on balance that $facts.
  things:
    - A girl minds the luggage from drop to collection. $Facts.
    - “$Facts,” says the weight guesser, who guessed everything, coming and going.
    - The clown fell over each piece, and saw it fetched. $Facts.
    - You cross the porter’s palm. His luggage list reveals that $facts.
  figure:
    - The fortune teller read one damp palm, eyes shut. $Facts.
    - You trace two lines of drips through the sawdust. $Facts.
    - “$Facts,” says the cashier, who sees only wrists.
    - "$Facts: the sea lion smelled goldfish, and his trainer took notes."
