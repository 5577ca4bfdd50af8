setting: zoo
lists:
  room: [the fish store, the bun store, the boot room, the office, the hatchery, the hay loft, the clinic]
words:
  title: No Laughing Matter
  opening: The hyena at Puddleby Zoo has not laughed since Friday. Somebody has explained the joke.
  link: On Friday he had his weekly walk through the keepers’ building, putting his head in at each door. He came out at the far end looking thoughtful. In one of those rooms he had been sat down and taken through it slowly, with the help of a prop.
  turn: The hyena has been brooding, and means to go back and bite somebody. He is known to have made a note of the name on the door.
  villain: the spoilsport
  figure: the one with the chalky sleeve
  deed: explained the joke
  evidence: the diagram
  ask_room: Where was the joke explained?
  ask_thing: Which prop was used to explain it?
  ask_other: Outside which wrong door is the hyena waiting?
  reveal: The hyena is fetched away from $other. When the business with the signs is explained to him, he does not laugh at that either.
  ending:
    - $Culprit had always taken it personally. The hyena recovers on seeing the mayor step backwards into the sea lions.
    - $Culprit felt that he was laughing at the wrong part. He now nods slightly, and says that it is clever.
witnesses:
  - {opens: "The hyena’s keeper, towed along on the lead, glimpsed that $facts.", adds: "Straight-faced, he adds that $facts."}
  - {opens: "The bat keeper, hanging in the corridor to think, noticed that $facts.", adds: "Right way up, she adds that $facts."}
  - {opens: "An escaped parrot, who has been in every room, repeats that $facts.", adds: "For a nut, it adds that $facts."}
  - {opens: "The sloth keeper was passing the windows all Friday, and saw that $facts.", adds: "Towards evening, he adds that $facts."}
