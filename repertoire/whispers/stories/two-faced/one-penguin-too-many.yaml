setting: polar-station
lists:
  person: [Astrid, Bowers, Dunstan, Erik, Hilary, Magnus, Ross, Solveig]
words:
  title: One Penguin Too Many
  opening: Cape Regardless Polar Station has a new assistant geologist, who draws full rations and has twice been commended. The doctor has just noticed that he is a penguin.
  link: His contract must be found before it can be torn up. All of his colleagues were there when it was signed. Some feel that science demands the truth. The others have grown fond of him, and would tell you that snow was black.
  turn: $agent1 and $agent2 are short, in dark coats with white fronts, and have been taken for his parents. Nobody has the heart to deceive them.
  villain: the forger
  deed: put a penguin on the payroll
  evidence: the contract
  ask_room: Where is the penguin’s contract?
  ask_hour: When was the penguin signed on?
  reveal: The two agents are told that they must be very proud, and are each given a herring. It seems simplest to eat it.
  ending:
    - $Culprit wanted a partner for bridge who would not discuss the last hand. Head office is informed, and replies that the penguin has seniority.
    - $Culprit has been pocketing the wages and passing on the fish. The penguin, who has brought in more stones than the rest of the department, is kept on.
witnesses:
  claims:
    - Some words froze outside the geology hut. Fried, they reveal that $facts.
    - People chat by the crevasse. The man down it listens. $Facts.
    - The doctor has questioned everybody, while checking for feathers. $Facts.
    - “$Facts,” says the wireless man, who sends their messages home.
  characters:
    - The quartermaster has checked their stories against the sardines. $Facts.
    - You compare their diaries with the thermometer’s. $Facts.
    - “$Facts,” says the commander, who has wintered with them twice.
    - The surveyor has been to look for their discoveries. $Facts.
