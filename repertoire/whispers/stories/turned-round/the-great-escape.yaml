setting: zoo
lists:
  room: [the mess room, the egg room, the seed store, the office, the laundry, the hay loft, the clinic]
  thing: [the broom, the snake hook, the ladder, the net, the pitchfork, the giraffe brush, the window pole]
words:
  title: The Great Escape
  opening: Somebody has opened the gate for the giant tortoise at Puddleby Zoo. He made his break on Sunday, and is nearly through it.
  link: The bolt was drawn from a distance, with something long. His pen is a sunken one, right under the keepers’ building, and any of the windows would do. The Sunday staff were all inside, and admit to having looked out.
  turn: $agent1 and $agent2 have been holding the zoo’s map with the penguins at the top, believing that penguins come from the north.
  villain: the accomplice
  figure: the one smelling of lettuce
  deed: freed the tortoise
  evidence: the bolt
  ask_room: From which room was the bolt drawn?
  ask_thing: What was used to reach the bolt?
  reveal: Two agents are taken to the penguins, and have the matter explained to them by the keeper, with a globe.
  ending:
    - $Culprit had a boat waiting, for the spring after next. The tortoise is turned round, and believes himself to be in Ecuador.
    - $Culprit had been slipped a leaf with a plan bitten into it. The ports have been warned, and told that there is no hurry.
witnesses:
  - {opens: "The tortoise’s keeper, giving chase from a deckchair, looked up and saw that $facts.", adds: "Without slackening, he adds that $facts."}
  - {opens: "The ice-cream man, whose barrow faces the windows, says that $facts.", adds: "One cornet short, he adds that $facts."}
  - {opens: "The ant keeper, whose charges are all over that building, has heard that $facts.", adds: "Thousands of them agree that $facts."}
  - {opens: "The skunk keeper shouts, from the roof where he is asked to lunch, that $facts.", adds: "The wind brings word that $facts."}
