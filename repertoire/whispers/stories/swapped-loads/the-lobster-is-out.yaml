setting: grand-hotel
lists:
  person: [Adela, Boofy, Cynthia, Fruity, Lettice, Monty, Peregrine, Tuppy]
  thing: [the suitcase, the ice bucket, the sponge bag, the birdcage, the hatbox, the picnic basket, the muff]
words:
  title: The Lobster Is Out
  opening: The Hotel Splendide’s lobster has been on the menu for six years, at a price that has kept him perfectly safe. Tonight a millionaire ordered him, and the tank is empty.
  link: News of the millionaire had got about, and all afternoon the lobster’s old friends called to say goodbye. He is shy, and stays under his rock, so none of them expected to see him. Each left something with the porter afterwards, and one such thing was heard to click.
  turn: By evening the chef had taken up a position at the front door, with a cleaver, and it was no time to be seen clicking.
  villain: the rescuer
  figure: the one with bandaged fingers
  deed: freed the lobster
  evidence: the wet flannel
  ask_hour: When did the lobster check out?
  ask_thing: In what did the lobster make his escape?
  ask_dupe: Who took the lobster home without knowing?
  reveal: $Dupe reached in for a handkerchief, and has been shaking hands ever since.
  ending:
    - $Culprit has told him everything for six years, and could not see a confidant served with butter. He is back by Sunday, having grown used to the service.
    - $Culprit had already booked him a place at the seaside. The millionaire is given a large prawn and a short candle.
witnesses:
  times:
    - From a fern beside the tank, the house detective saw that $facts.
    - “$Facts,” says the fish waiter, who ushered in the mourners.
    - You leaf through the book of condolence. $Facts.
    - $Facts. A colonel, awaiting soup, mistook each caller for the waiter.
  things:
    - The hall porter took everything in, and was tipped returning it. $Facts.
    - You go through the luggage-room counterfoils, in and out. $Facts.
    - “$Facts,” says the page, who fetched and carried it all.
    - The cabman on the rank, loading and unloading, noticed that $facts.
  figure:
    - The hotel nurse dressed a hand, put round her door. $Facts.
    - “$Facts,” says the manicurist, who never notices faces.
    - You pick shreds of lint off the tank. $Facts.
    - Somebody could not press the button, so the liftboy remembers that $facts.
