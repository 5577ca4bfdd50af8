lists:
  person: [Adela, Basil, Celeste, Desmond, Elspeth, Ferdinand, Honor, Joachim, Lettice, Monty, Nadia, Rupert]
  room: [the ballroom, the palm court, the bar, the linen room, the sun lounge, the lobby, the scullery]
  thing: [the suitcase, the racket, the ice bucket, the towel, the mallet, the birdcage, the tray]

words: {spot: the reception desk, meal: a late breakfast, keeper: the manager}

crimes:
  - title: The Sea View
    opening: The Hotel Splendide charges double for its sea view. This morning a corner of it came unstuck, revealing the gasworks. It seems to have been helped.
    villain: the vandal
    deed: peeled off the sea view
    evidence: the scraper
    endings:
      - $Culprit had watched the same yacht fail to sink for nine summers, and had to know. The room is now let, at treble, as having an industrial heritage.
      - $Culprit had only been trying to open the window. Several guests complain that they had found the air so bracing.
  - title: All the Left Shoes
    opening: Last night, two hundred guests of the Hotel Splendide put their shoes out to be polished. This morning, they are all hopping.
    villain: the thief
    deed: took the left shoes
    evidence: the sack of shoes
    endings:
      - $Culprit had entered the hotel’s foxtrot contest, and wished to narrow the field. The cup goes to a retired admiral with a wooden leg.
      - $Culprit has the room under the ballroom, and had hoped to halve the noise. It has not turned out that way.
  - title: The Early Gong
    opening: Somebody at the Hotel Splendide has sounded the dinner gong at the wrong time. Forty colonels stampeded, and a harpist is still being disentangled.
    villain: the prankster
    deed: sounded the gong
    evidence: the gong stick
    endings:
      - $Culprit had been waiting eleven days for the armchair by the fire, and is arrested in it, unrepentant and warm.
      - $Culprit was after a wasp. The wasp is unharmed, and the colonels, having eaten the table decorations, send their compliments to the chef.

witnesses:
  - {opens: "Between floors, the lift boy lets drop that $facts.", adds: "Going down, he adds that $facts."}
  - {opens: "The chambermaid, who was polishing a keyhole, is sure that $facts.", adds: "The next keyhole showed that $facts."}
  - {opens: "The doorman’s palm opens, closes, and he remembers that $facts.", adds: "Another coin reminds him that $facts."}
  - {opens: "A dowager who checked in last century announces that $facts.", adds: "She has known for years that $facts."}
  - {opens: "The switchboard girl, who never listens in, has gathered that $facts.", adds: "Line two says that $facts."}
  - {opens: "The head waiter can recommend the sole, and the fact that $facts.", adds: "To follow, he suggests that $facts."}
  - {opens: "The house detective, from deep inside a fern, confides that $facts.", adds: "Once watered, he adds that $facts."}
