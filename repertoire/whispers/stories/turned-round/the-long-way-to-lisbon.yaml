setting: liner
lists:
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
  - {opens: "The lighthouse keeper, who has had three looks through the portholes, signals that $facts.", adds: "Next time round, he flashes that $facts."}
  - {opens: "A steward, dragged along that deck by his tray, noticed that $facts.", adds: "Prised off, he adds that $facts."}
  - {opens: "The navigator went below to think, and is certain, to within fifty miles, that $facts.", adds: "The stars suggest that $facts."}
  - {opens: "A stoker bellows up the ventilator that serves those rooms that $facts.", adds: "Three decks hear that $facts."}
