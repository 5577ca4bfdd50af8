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
  - title: Crossing the Line
    opening: The passengers of the liner *Patience* paid a guinea each to see the Equator. It has now been hauled in, and proves to be four hundred yards of red wool.
    villain: the swindler
    deed: faked the Equator
    evidence: the knitting bag
    endings:
      - $Culprit offers everybody their money back, or a half share in the Tropic of Capricorn. Most take the share.
      - $Culprit hated to think of the children looking over the side for nothing. The captain asks quietly where, in that case, they are.
  - title: A Foggy Note
    opening: The foghorn of the liner *Patience* has been retuned. It now gives a low, tender moan, and the ship is being followed by eleven whales.
    villain: the meddler
    deed: retuned the foghorn
    evidence: the tuning fork
    endings:
      - $Culprit has perfect pitch, and had suffered since Southampton. The largest whale is let down gently, off Madeira.
      - $Culprit had a bet on an early arrival. With the whales pushing, the ship takes the record by two days.
  - title: The Captain’s Table
    opening: Somebody has forged ninety invitations to dine with the captain of the liner *Patience*. His table seats six, and the ship is leaning.
    villain: the forger
    deed: forged the invitations
    evidence: the gilt card
    endings:
      - $Culprit held a real one, and had already heard the story about the typhoon. It seemed only fair to spread the load.
      - $Culprit has a cabin on the other side, where the porthole had been under water. The view is now excellent.
  - title: Message in a Bottle
    opening: The liner *Patience* has been rescued three times this week, against her will. Somebody has been dropping notes over the side that say “Help”.
    villain: the hoaxer
    deed: sent the bottles
    evidence: the corkscrew
    endings:
      - $Culprit is stuck on fourteen across, and had no room on the paper to explain. The crew of a Norwegian tug suggests “halibut”.
      - $Culprit shares a cabin with a man who is learning the bagpipes. The inquiry finds that the distress was real.

witnesses:
  - {opens: "The wireless operator taps out on your saucer that $facts.", adds: "On the teapot, she adds that $facts."}
  - {opens: "A voice from under a lifeboat’s cover whispers that $facts.", adds: "For a sandwich, it adds that $facts."}
  - {opens: "The ship’s doctor, green and gripping the rail, gasps that $facts.", adds: "Between waves, you gather that $facts."}
  - {opens: "Steering you through a tango, the dance hostess breathes that $facts.", adds: "During the dip, you learn that $facts."}
  - {opens: "A stoker bellows up the ventilator, in strictest confidence, that $facts.", adds: "Three decks hear that $facts."}
  - {opens: "The purser informs you, at no extra charge, that $facts.", adds: "It costs a shilling to hear that $facts."}
  - {opens: "The lookout, who has missed nothing except land, reports that $facts.", adds: "He also logged that $facts."}
  - {opens: "The deck steward, tucking you in too tightly to leave, explains that $facts.", adds: "With the beef tea comes word that $facts."}
  - {opens: "A string of flags goes up the mast to signal that $facts.", adds: "The washing adds that $facts."}
  - {opens: "The ship’s conjuror draws from your ear a note, saying that $facts.", adds: "Your other ear says that $facts."}
  - {opens: "The navigator is certain, to within fifty miles, that $facts.", adds: "The stars suggest that $facts."}
  - {opens: "A lady on her ninetieth lap of the deck pants that $facts.", adds: "On the ninety-first, she adds that $facts."}
