setting: circus
lists:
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
  - {opens: "The stilt walker, who can see in at every skylight, says that $facts.", adds: "Stooping, he adds that $facts."}
  - {opens: "Practising on the ridge of the roof, the wire walker noticed that $facts.", adds: "She wobbles, and adds that $facts."}
  - {opens: "The ventriloquist was in the passage and saw nothing, but his dummy says that $facts.", adds: "From its suitcase, it adds that $facts."}
  - {opens: "A boy who went up with the dumbbell, briefly, could see that $facts.", adds: "Coming down, he noticed that $facts."}
