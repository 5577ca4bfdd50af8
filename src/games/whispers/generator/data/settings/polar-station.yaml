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

witnesses:
  - {opens: "The cook, sawing tonight’s soup into portions, grunts that $facts.", adds: "With your slice comes the news that $facts."}
  - {opens: "The weather officer, certain of something for once, states that $facts.", adds: "Her further outlook is that $facts."}
  - {opens: "You thaw the doctor’s diary over a candle, and read that $facts.", adds: "The next page drips that $facts."}
  - {opens: "The dog handler shouts from a passing sledge that $facts.", adds: "Next time round, he yells that $facts."}
  - {opens: "Somebody inside four balaclavas gets it across that $facts.", adds: "Mitten signals establish that $facts."}
  - {opens: "The glacier expert, never one to hurry, has concluded that $facts.", adds: "By nightfall she has added that $facts."}
  - {opens: "The radio operator, though only a yard away, says that $facts. Over.", adds: "Be advised that $facts. Out."}
