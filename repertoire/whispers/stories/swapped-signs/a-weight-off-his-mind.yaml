setting: circus
lists:
  person: [Amedeo, Bobo, Conchita, Fritz, Hercule, Minna, Paco, Sonia]
  room: [the tack room, the stables, the pay office, the cookhouse, the band room, the hay store, the wig store]
  thing: [the sword, the cymbal, the saw, the ice skate, the throwing knife, the tin lid, the set of false teeth]
words:
  title: A Weight Off His Mind
  opening: The strongman of Bellamy’s Circus lifts half a ton twice nightly. This morning his dumbbell was seen drifting over the gasworks.
  link: He moors it to the roof of the winter quarters, by a long string that runs past all the skylights. Anybody indoors could have reached up and cut it, given something with an edge. The company was indoors at the time, and not on speaking terms.
  turn: The strongman cannot lift much, but he can read, and he was coming down the passage looking at the doors.
  villain: the saboteur
  figure: the one with string burns
  deed: cut the dumbbell loose
  evidence: the tether
  ask_room: From which room was the string cut?
  ask_thing: What cut the string?
  ask_other: At which wrong door did the strongman arrive?
  reveal: The strongman has been trying to break into $other for an hour. Somebody kindly shows him the handle.
  ending:
    - $Culprit was tired of being asked to help him with jam jars. The dumbbell comes down in Belgium, where it is lifted by a child.
    - $Culprit only wanted a bit of string. The strongman tells the papers that he threw it, and is held over for a month.
witnesses:
  people:
    - The postman went along the passage, reading doors and knocking. $Facts.
    - “$Facts,” says the ventriloquist’s dummy, which was carried past every door.
    - A new clown, sent round with apologies, found that $facts.
    - $Facts. The mind reader admits to using the keyholes.
  things:
    - The knife grinder tried each door for anything with an edge. $Facts.
    - “$Facts,” says the safety inspector, reading from his door-to-door notes.
    - You borrow the bailiff’s list, made from the passage. $Facts.
    - The magpie’s trainer followed it round everything shiny, and says that $facts.
  figure:
    - The stilt walker glimpsed a sore hand through a skylight. $Facts.
    - “$Facts,” says the wire walker, who heard the yelp beneath her.
    - You follow the smell of ointment. $Facts.
    - The palmist glimpsed a new line, round a door. $Facts.
