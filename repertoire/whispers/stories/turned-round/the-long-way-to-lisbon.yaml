setting: liner
lists:
  person: [Anouk, Bertram, Consuelo, Dmitri, Esme, Hilary, Rafael, Sybil]
  thing: [the lifebelt, the hatbox, the telescope, the parasol, the ukulele, the pudding, the sea boot]
words:
  title: The Long Way to Lisbon
  opening: The liner *Patience* has now passed the same lighthouse three times. Somebody has been at the compass with a magnet.
  link: The compass is on the bridge, but a good magnet works through a floor. It is somewhere on the deck below, tucked inside something, and still pulling. The ship began to turn just after lunch, when only a few passengers were down there.
  turn: $agent1 and $agent2 got their bearings half a lap after everybody else, when the ship was facing the other way.
  villain: the saboteur
  figure: the one bristling with hairpins
  deed: sent the ship in circles
  evidence: the magnet
  ask_room: In which room is the magnet?
  ask_thing: What is the magnet hidden in?
  reveal: Half a lap later the two mistaken cards are perfectly correct, and the other two have to be apologised for.
  ending:
    - $Culprit is to be married on arrival, and wanted a little longer to think. The captain, twice divorced, orders one more lap.
    - $Culprit had been waving to the lighthouse keeper, and felt that it was going somewhere. A boat is lowered.
witnesses:
  people:
    - The lighthouse keeper has had three looks through the portholes. $Facts.
    - “$Facts,” says a steward, dragged past everyone by his tray.
    - A stoker listens at the ventilators, and bellows that $facts.
    - $Facts. The purser was below, collecting entries for deck quoits.
  things:
    - The stewardess had just straightened everything on that deck. $Facts.
    - “$Facts,” says the navigator, who searched below for north.
    - You study the scuffs where things slid as the ship turned. $Facts.
    - The customs man has started early, and his list says that $facts.
  figure:
    - A lady’s hair came down, and she followed it. $Facts.
    - You see which way the dropped pins point. $Facts.
    - “$Facts,” says the hairdresser, whose stock left under the door.
    - A deckhand saw something like a hedgehog behind frosted glass. $Facts.
