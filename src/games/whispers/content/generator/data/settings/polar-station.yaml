lists:
  person: [Astrid, Bruno, Chidi, Dagny, Elias, Farah, Hamish, Kenji, Lucia, Nils, Priya, Tomas]
  room: [the mess, the radio hut, the laboratory, the kennels, the bunkroom, the pantry, the workshop]
  thing: [the shovel, the kettle, the snowshoe, the barometer, the blanket, the ice axe, the accordion]

words: {spot: the main hut, meal: the midwinter dinner, keeper: the quartermaster}

crimes:
  - title: The Last Orange
    opening: Cape Regardless Polar Station has one orange, which is brought out on Sundays to be looked at. The next ship is in five months. Somebody has found a pip.
    villain: the thief
    deed: ate the orange
    evidence: the peel
    endings:
      - $Culprit is sentenced to describe it, slowly, every Sunday until the ship comes. Attendance is excellent.
      - $Culprit owns up, and adds bitterly that it was wax. The pip remains under scientific investigation.
  - title: Slightly South
    opening: The scientists of Cape Regardless have spent all winter taking readings at the Pole. It now appears that somebody has moved it two miles nearer the stove.
    villain: the cheat
    deed: moved the Pole
    evidence: the true map
    endings:
      - $Culprit had been shifting it ten yards a day, and hoped to have it indoors by spring. After a look at the weather, the station votes to say nothing.
      - $Culprit needed something to tie the washing line to. Three learned papers on the wandering of the Earth’s axis are quietly withdrawn.
  - title: One Penguin Too Many
    opening: Cape Regardless Polar Station has a new assistant geologist, who draws full rations and has twice been commended. The doctor has just noticed that he is a penguin.
    villain: the forger
    deed: put a penguin on the payroll
    evidence: the contract
    endings:
      - $Culprit wanted a partner for bridge who would not discuss the last hand. Head office is informed, and replies that the penguin has seniority.
      - $Culprit has been pocketing the wages and passing on the herring. The penguin, who has brought in more stones than the rest of the department, is kept on.
  - title: An Early Spring
    opening: The sun is not due at Cape Regardless until September. This morning it rose in June, on a string, and smelled of paraffin.
    villain: the hoaxer
    deed: faked the sunrise
    evidence: the string
    endings:
      - $Culprit has a tomato plant, and had promised it. The station agrees to a short day every Sunday.
      - $Culprit had washing to dry. Three scientists who saw the string have asked for it to be done again anyway.
  - title: The Last Chapter
    opening: Cape Regardless Polar Station owns one detective novel, which is read aloud at a page a night. With two nights to go, somebody has cut out the ending.
    villain: the vandal
    deed: cut out the ending
    evidence: the penknife
    endings:
      - $Culprit could not think what they would all do on Wednesday. The book is begun again, and opinion is turning against the vicar.
      - $Culprit had looked, and it was a twin from Australia. The station burns the page unread, and passes a vote of thanks.
  - title: No Two Alike
    opening: The professor at Cape Regardless has spent nine years finding two snowflakes that match. Somebody has brought them indoors for a better look.
    villain: the blunderer
    deed: melted the snowflakes
    evidence: the saucer
    endings:
      - $Culprit points out that they are now more alike than ever. The professor goes for a long walk.
      - $Culprit has been out every night since with a spoon, looking for another pair, and shyly hands over three.
  - title: The Hot-Water Bottle
    opening: Cape Regardless has one hot-water bottle, and a rota. Somebody has been altering the calendar, and it has now been Thursday for nine days.
    villain: the cheat
    deed: altered the calendar
    evidence: the india rubber
    endings:
      - $Culprit has Thursdays, and was the only one to look well. The station moves straight to Christmas to catch up.
      - $Culprit turns forty on Friday, and was not ready. There is a cake, which has kept perfectly.

witnesses:
  - {opens: "The cook, sawing tonight’s soup into portions, grunts that $facts.", adds: "With your slice comes the news that $facts."}
  - {opens: "The weather officer, certain of something for once, states that $facts.", adds: "Her further outlook is that $facts."}
  - {opens: "You thaw the doctor’s diary over a candle, and read that $facts.", adds: "The next page drips that $facts."}
  - {opens: "The dog handler shouts from a passing sledge that $facts.", adds: "Next time round, he yells that $facts."}
  - {opens: "Somebody inside four balaclavas gets it across that $facts.", adds: "Mitten signals establish that $facts."}
  - {opens: "The glacier expert, never one to hurry, has concluded that $facts.", adds: "By nightfall she has added that $facts."}
  - {opens: "The radio operator, though only a yard away, says that $facts. Over.", adds: "Be advised that $facts. Out."}
  - {opens: "The surveyor’s words froze as she spoke. Fried, they say that $facts.", adds: "The last crackle is that $facts."}
  - {opens: "Feet under the tractor inform you that $facts.", adds: "Passed a spanner, they add that $facts."}
  - {opens: "The penguin counter loses his place to tell you that $facts.", adds: "From one again, he adds that $facts."}
  - {opens: "A voice from a crevasse, in no hurry, mentions that $facts.", adds: "The echo adds that $facts."}
  - {opens: "The expedition’s artist, out of white again, remarks that $facts.", adds: "She sketches in that $facts."}
