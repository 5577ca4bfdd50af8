setting: museum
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
  - {opens: "The life model, mistaken for a statue and now in a pullover, heard that $facts.", adds: "Without moving, he adds that $facts."}
  - {opens: "The archivist, who shares the attendants’ kettle, has three sources to show that $facts.", adds: "A footnote adds that $facts."}
  - {opens: "From inside an ostrich in their tea room, the taxidermist heard that $facts.", adds: "Rummaging, she adds that $facts."}
  - {opens: "The keeper of moths, who is taking an interest, has pinned down that $facts.", adds: "A smaller drawer shows that $facts."}
