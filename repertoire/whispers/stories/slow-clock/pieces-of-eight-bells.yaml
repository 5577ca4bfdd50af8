setting: liner
lists:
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
  - {opens: "The cabin boy who changes the sandpaper has noticed that $facts.", adds: "Underneath, he found that $facts."}
  - {opens: "From a lifeboat opposite the cage, a stowaway whispers that $facts.", adds: "For a sandwich, he adds that $facts."}
  - {opens: "A lady who passes the perch on every lap of the deck pants that $facts.", adds: "One lap later, she adds that $facts."}
  - {opens: "Still dripping, the parrot’s steward tells you that $facts.", adds: "He empties a shoe, and adds that $facts."}
