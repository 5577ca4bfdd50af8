setting: grand-hotel
lists:
  person: [Algernon, Bunny, Clemency, Dahlia, Freddie, Hyacinth, Pip, Reggie]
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
  people:
    - The harpist was carried through every room by the rush. $Facts.
    - “$Facts,” says the chambermaid, who was polishing the keyholes.
    - The leading colonel, who trod on most of them, barks that $facts.
    - $Facts. A waiter had just been round for tea orders.
  things:
    - The manager has toured the wreckage, pricing it. $Facts.
    - You take down each colonel’s bruises, and where he got them. $Facts.
    - “$Facts,” says the housemaid, who had dusted round it all.
    - $Facts, according to the porter, who leaves things in the wrong rooms.
  figure:
    - Somebody kept shouting “Pardon?” The liftboy could hear that $facts.
    - “$Facts,” says the telephonist, who heard somebody answer a silent telephone.
    - The piano tuner followed a head that was still humming. $Facts.
    - You find two dropped wisps of cotton wool. $Facts.
