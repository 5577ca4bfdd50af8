setting: zoo
lists:
  person: [Bert, Cissie, Dudley, Elsie, Fred, Hattie, Ned, Olive]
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
  people:
    - The tortoise’s keeper, giving chase from a deckchair, faced the windows. $Facts.
    - “$Facts,” says the ice-cream man, who served each window.
    - You borrow the Sunday duty board, which shows that $facts.
    - $Facts. The skunk keeper lunches on the roof, among the skylights.
  things:
    - The head keeper had inspected every room for tidiness. $Facts.
    - “$Facts,” says the window cleaner, who saw the handles sticking up.
    - The ant keeper, retrieving his charges from everything, found that $facts.
    - You read the chalked outlines where long things hang. $Facts.
  figure:
    - The rabbits all faced one way. Their keeper works out that $facts.
    - You follow a column of slugs. $Facts.
    - “$Facts,” says the greengrocer, who smelled his own cos through a shutter.
    - "$Facts: a goat has been trying to eat through the wall."
