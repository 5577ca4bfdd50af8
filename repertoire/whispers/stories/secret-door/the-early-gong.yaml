setting: grand-hotel
lists:
  thing: [the suitcase, the racket, the ice bucket, the riding boot, the mallet, the pineapple, the tray]
words:
  title: The Early Gong
  opening: Somebody at the Hotel Splendide has sounded the dinner gong at ten past three. Forty colonels stampeded, and a harpist is still being disentangled.
  link: The gong is a portable one, and had been wheeled off to be polished, nobody remembers where. It has since been trampled into the garden. All that is known is that it was struck indoors, with whatever lay to hand, by one of the few guests not asleep.
  turn: To be in the way of forty colonels is certain death, so there must have been another way out. The hotel once catered for smugglers.
  villain: the prankster
  figure: the one with ringing ears
  deed: sounded the gong
  evidence: the dented gong
  ask_room: In which room was the gong struck?
  ask_thing: What was the gong hit with?
  ask_exit: Into which room did the prankster escape?
  reveal: The smugglers’ door opens into $exit. The manager thanks you, and adds it to the bill as an extra.
  ending:
    - $Culprit had been waiting eleven days for the armchair by the fire, and is arrested in it, unrepentant and warm.
    - $Culprit was after a wasp. The wasp is unharmed, and the colonels, having eaten the table decorations, send their compliments to the chef.
witnesses:
  - {opens: "The harpist, carried through several rooms by the rush, noticed that $facts.", adds: "Through the strings, she adds that $facts."}
  - {opens: "A chambermaid, who was polishing the keyholes, is sure that $facts.", adds: "The next keyhole showed that $facts."}
  - {opens: "The leading colonel, who had a clear view, barks that $facts.", adds: "The fortieth confirms that $facts."}
  - {opens: "From the chandelier, where he took refuge, a waiter saw that $facts.", adds: "Tinkling, he adds that $facts."}
