lists:
  person: [Anouk, Bertram, Cosima, Dmitri, Esme, Florian, Greta, Horace, Leonie, Otto, Rafael, Sybil]
  room: [the galley, the saloon, the chart room, the sick bay, the laundry, the library, the mail room]
  thing: [the lifebelt, the hatbox, the telescope, the parasol, the ukulele, the compass, the oar]

words: {spot: the bridge, meal: luncheon, keeper: the chief steward}

crimes:
  - title: The Long Way to Lisbon
    opening: The liner *Patience* has now passed the same lighthouse three times. Somebody has been at the steering with a magnet.
    villain: the saboteur
    deed: sent the ship in circles
    evidence: the magnet
    endings:
      - $Culprit is to be married on arrival, and wanted a little longer to think. The captain, twice divorced, orders one more lap.
      - $Culprit had been waving to the lighthouse keeper, and felt that it was going somewhere. A boat is lowered.
  - title: The Captain’s Beard
    opening: The captain of the liner *Patience* lay down for a nap with the finest beard in the merchant fleet. He woke with half of it.
    villain: the barber
    deed: shaved the captain
    evidence: the razor
    endings:
      - $Culprit needed whiskers for the fancy-dress ball, and was going as the captain. It is agreed that, from the left, the likeness is now perfect.
      - $Culprit had painted the captain’s portrait, and ran out of grey. Altering the sitter seemed quicker. The captain is docking in profile.
  - title: Pieces of Eight Bells
    opening: The parrot of the liner *Patience* has learned to shout “Abandon ship!” in the captain’s voice. The passengers have been fished out twice.
    villain: the prankster
    deed: coached the parrot
    evidence: the birdseed
    endings:
      - $Culprit had found no other way to get a deckchair. The parrot is being retrained, and has so far mastered “As you were.”
      - $Culprit admits it. The queue for the buffet had become intolerable. The parrot, having the better voice for command, is made second mate.

witnesses:
  - {opens: "The wireless operator taps out on your saucer that $facts.", adds: "On the teapot, she adds that $facts."}
  - {opens: "A voice from under a lifeboat’s cover whispers that $facts.", adds: "For a sandwich, it adds that $facts."}
  - {opens: "The ship’s doctor, green and gripping the rail, gasps that $facts.", adds: "Between waves, you gather that $facts."}
  - {opens: "Steering you through a tango, the dance hostess breathes that $facts.", adds: "During the dip, you learn that $facts."}
  - {opens: "A stoker bellows up the ventilator, in strictest confidence, that $facts.", adds: "Three decks hear that $facts."}
  - {opens: "The purser informs you, at no extra charge, that $facts.", adds: "It costs a shilling to hear that $facts."}
  - {opens: "The lookout, who has missed nothing except land, reports that $facts.", adds: "He also logged that $facts."}
