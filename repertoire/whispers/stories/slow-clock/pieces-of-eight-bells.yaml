setting: liner
lists:
  person: [Aubrey, Cosima, Daphne, Evadne, Jocelyn, Lulu, Montague, Rollo]
  thing: [the walnut, the grape, the macaroon, the fig, the ginger nut, the radish, the toffee]
words:
  title: Pieces of Eight Bells
  opening: The parrot of the liner *Patience* has learned to shout “Abandon ship!” in the captain’s voice. The passengers have been fished out twice.
  link: He can learn anything in one sitting, if the bribe is right, and then saves it for dinner. Yesterday afternoon he saw callers in private, and each of them brought him a titbit. He ate the lot, but he worked for only one.
  turn: The ship’s clocks went forward the night before. $agent1 and $agent2 were being seasick when this was announced, and have put every time into the old reckoning.
  villain: the prankster
  figure: the one with the pecked ear
  deed: coached the parrot
  evidence: the feather
  ask_hour: When did the parrot have his lesson?
  ask_thing: What was the parrot bribed with?
  reveal: Two watches are put forward. Their owners are glad to hear that the voyage is an hour shorter than they thought.
  ending:
    - $Culprit had found no other way to get a deckchair. The parrot is being retrained, and has so far mastered “As you were.”
    - $Culprit could no longer bear the queue for the buffet. The parrot, having the better voice for command, is made second mate.
witnesses:
  times:
    - The parrot’s steward announced each caller. $Facts.
    - “$Facts,” whispers a stowaway, from the lifeboat opposite the cage.
    - You borrow the parrot’s engagement book. $Facts.
    - A lady passes the perch every lap, and pants that $facts.
  things:
    - The cabin boy changes the sandpaper, and reads it. $Facts.
    - Every titbit was charged to a cabin. The bills show that $facts.
    - “$Facts,” says the ship’s doctor, who supervises the bird’s diet.
    - $Facts. The parrot thanked each giver aloud, and is still doing it.
  figure:
    - The nurse handed sticking plaster round a door. $Facts.
    - “$Facts,” says the ship’s barber, who remembers only ears.
    - A deckhand saw one side of a head, through a porthole. $Facts.
    - "The parrot does the yelp, and its place in the afternoon: $facts."
