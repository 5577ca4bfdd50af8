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
  - title: Do Not Disturb
    opening: Somebody has changed round the numbers on every door of the Hotel Splendide. Nine couples have had breakfast with the wrong people, and seven have asked to keep it so.
    villain: the prankster
    deed: changed the room numbers
    evidence: the screwdriver
    endings:
      - $Culprit could not afford the bill for room 12, and thought that it might find a better home. A maharajah has paid it without looking.
      - $Culprit can only sleep in a room 7, and one thing led to another. The ironing cupboard is now the Royal Suite, and has had no complaints.
  - title: The Lobster Is Out
    opening: The Hotel Splendide’s lobster has been on the menu for six years, at a price that has kept him perfectly safe. This morning a millionaire ordered him, and the tank is empty.
    villain: the rescuer
    deed: freed the lobster
    evidence: the wet pillowcase
    endings:
      - $Culprit carried him to the sea, and wept. He is back by teatime, having grown used to the service.
      - $Culprit has had him in the bath, and has been washing in the vase. The millionaire is given a large prawn and a short candle.
  - title: The Same Old Waltz
    opening: The Hotel Splendide’s trio has played one waltz every teatime since the old king died. Today its music was swapped for a tango, and a bishop has put his back out.
    villain: the meddler
    deed: swapped the music
    evidence: the waltz
    endings:
      - $Culprit had begun to chew in three-four time. The trio promises to persevere, and by Friday has got the tango to sound like the waltz.
      - $Culprit has wanted for years to ask somebody to dance, and knows only the one step. The somebody says that it took long enough.
  - title: Round and Round
    opening: Somebody has oiled the Hotel Splendide’s revolving door. A judge who went in at nine can still be seen, from time to time.
    villain: the culprit
    deed: oiled the door
    evidence: the oil can
    endings:
      - $Culprit could not stand the squeak. The judge comes out at dusk, towards the pier, and is understood to have reserved his decision.
      - $Culprit was once fined five shillings by that very judge, and has brought a chair and sandwiches.

witnesses:
  - {opens: "Between floors, the lift boy lets drop that $facts.", adds: "Going down, he adds that $facts."}
  - {opens: "The chambermaid, who was polishing a keyhole, is sure that $facts.", adds: "The next keyhole showed that $facts."}
  - {opens: "The doorman’s palm opens, closes, and he remembers that $facts.", adds: "Another coin reminds him that $facts."}
  - {opens: "A dowager who checked in last century announces that $facts.", adds: "She has known for years that $facts."}
  - {opens: "The switchboard girl, who never listens in, has gathered that $facts.", adds: "Line two says that $facts."}
  - {opens: "The head waiter can recommend the sole, and the fact that $facts.", adds: "To follow, he suggests that $facts."}
  - {opens: "The house detective, from deep inside a fern, confides that $facts.", adds: "Once watered, he adds that $facts."}
  - {opens: "The page boy tours the lounge, calling out that $facts.", adds: "On his second lap, he calls that $facts."}
  - {opens: "The pastry chef pipes, in pink icing, the news that $facts.", adds: "The lower tier says that $facts."}
  - {opens: "From under a hot towel, a colonel barks that $facts.", adds: "Lathered, he maintains that $facts."}
  - {opens: "The tennis coach tells you, a word to each stroke, that $facts.", adds: "In the second set you learn that $facts."}
  - {opens: "The night porter, up specially, blinks and says that $facts.", adds: "He is nearly sure that $facts."}
