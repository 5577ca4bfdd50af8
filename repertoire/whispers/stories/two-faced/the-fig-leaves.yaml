setting: museum
lists:
  person: [Arthur, Cedric, Doreen, Gwladys, Harold, Minnie, Ogden, Thelma]
words:
  title: The Fig Leaves
  opening: The Borough Museum’s forty Greek statues have been given knitted cardigans. The discus thrower has mittens.
  link: The attendants sit facing those statues all day, and must have watched every button done up. Some of them respect the trustees, and will answer properly. The others have been promised a cardigan themselves if the knitter goes free, and it is a very cold museum.
  turn: $agent1 and $agent2 both have streaming colds, and no scarves. Even the hardest heart feels that they have enough to put up with.
  villain: the knitter
  deed: dressed the statues
  evidence: the ball of wool
  ask_room: Where is the rest of the wool?
  ask_hour: When were the statues dressed?
  reveal: The two agents leave in matching balaclavas. They do not know when they were measured.
  ending:
    - $Culprit could not look at them in February without shivering. The Venus, who took the least wool, is allowed to keep hers.
    - $Culprit has run out of nephews. The trustees are stern, until each is handed a soft parcel.
witnesses:
  claims:
    - The life model, taken for a statue, overheard that $facts.
    - The archivist shares the attendants’ kettle, and files what they say. $Facts.
    - “$Facts,” says the taxidermist, from inside their tea room’s ostrich.
    - "The gallery has a whispering dome, and it brings you word: $facts."
  characters:
    - You find a knitting pattern, with the bribed attendants’ measurements. $Facts.
    - The curator has checked what each of them tells visitors. $Facts.
    - “$Facts,” says the night watchman, who knows who says “just resting”.
    - The wool shop knows who came in to choose a colour. $Facts.
