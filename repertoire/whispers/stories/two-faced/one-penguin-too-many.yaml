setting: polar-station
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
  - {opens: "The doctor, who is now looking closely at everybody, has learned that $facts.", adds: "Say “ah”, and he adds that $facts."}
  - {opens: "Some words froze outside the geology hut. Fried, they reveal that $facts.", adds: "The last crackle is that $facts."}
  - {opens: "A voice from the crevasse, where people go to talk, mentions that $facts.", adds: "In no hurry, it adds that $facts."}
  - {opens: "The quartermaster, who had wondered about the sardines, has been told that $facts.", adds: "His ledger also notes that $facts."}
