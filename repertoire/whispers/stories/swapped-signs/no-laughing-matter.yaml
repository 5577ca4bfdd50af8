setting: zoo
lists:
  person: [Barney, Clem, Dora, Humphrey, Josie, Lil, Mungo, Ted]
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
  people:
    - The hyena’s new keeper was towed past every door. $Facts.
    - “$Facts,” repeats an escaped parrot, who can read.
    - The bat keeper, hanging in the corridor to think, noticed that $facts.
    - $Facts. A boy delivering buns asked at each door.
  things:
    - An auditor was going from door to door, counting things. $Facts.
    - “$Facts,” says the sloth keeper, who spent Friday passing the doorways.
    - You check the delivery man’s notes of what went where. $Facts.
    - A lost child looked into every room, and remembers that $facts.
  figure:
    - You follow white smudges at elbow height. $Facts.
    - “$Facts,” says the mouse keeper, who heard the chalk squeak.
    - A schoolmistress saw one arm pointing, and knew the technique. $Facts.
    - The hyena came out with chalk on one ear, proving that $facts.
