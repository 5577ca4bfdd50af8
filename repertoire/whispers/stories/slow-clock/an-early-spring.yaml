setting: polar-station
lists:
  thing: [the frying pan, the football, the washtub, the Dutch cheese, the globe, the dartboard, the banjo]
words:
  title: An Early Spring
  opening: The sun is not due at Cape Regardless Polar Station until September. This evening it rose in June, on a string, and smelled of paraffin.
  link: The string leads to the top of the weather mast, where there is room for one. Several people had climbed up that afternoon to read the thermometer, each with something round and bulky. One of those things has since been painted yellow, set alight and seen for miles.
  turn: $agent1 and $agent2 went by the clock in the porch, which froze for an hour on Tuesday and has never made it up.
  villain: the hoaxer
  figure: the one with no eyebrows
  deed: faked the sunrise
  evidence: the string
  ask_hour: When was the sun hung on the mast?
  ask_thing: What was the sun made of?
  reveal: The porch clock is brought in by the stove, where it thaws, and strikes all of Tuesday at once.
  ending:
    - $Culprit has a tomato plant, and had promised it. The station agrees to a short day every Sunday.
    - $Culprit had washing to dry. Three scientists who saw the string have asked for it to be done again anyway.
witnesses:
  - {opens: "The man who holds the ladder, and is frozen to it, says that $facts.", adds: "Chipped free, he adds that $facts."}
  - {opens: "Passing the mast by sledge, the dog handler shouts that $facts.", adds: "Next time round, he yells that $facts."}
  - {opens: "The astronomer, whose telescope has drooped, observed that $facts.", adds: "Her calculations confirm that $facts."}
  - {opens: "Somebody sunbathing under the mast, in four balaclavas, gets it across that $facts.", adds: "Mitten signals establish that $facts."}
