setting: museum
lists:
  drink: [coffee, cocoa, claret, tea, port, stout, prune juice]
words:
  title: As Dead as That
  opening: The Borough Museum’s dodo was stuffed in 1680. Today, during the trustees’ lunch, she laid an egg.
  link: She was on the table at the time, as she always is, to make up the numbers. The egg was rolled under her from one of the places. It is a hen’s egg, and has been given some convincing speckles with the end of a spoon and the dregs of a glass.
  turn: $agent1 and $agent2 were not allowed on the trustees’ carpet, and have had the table pointed out to them in a polished Greek shield.
  villain: the prankster
  figure: the one with yolky fingers
  deed: planted the egg
  evidence: the egg
  ask_chair: From which chair was the egg rolled?
  ask_drink: What were the speckles made of?
  reveal: The shield was last used for looking at a Gorgon. The attendant says that, with the trustees, it is a sensible precaution.
  ending:
    - $Culprit thought that she looked as if she needed something to live for. The egg, on being examined by three professors, is found to be soft-boiled.
    - $Culprit does not like eggs, and had to put it somewhere. The museum has sold four thousand tickets for the hatching, and is looking for a small, ugly duck.
witnesses:
  - {opens: "The taxidermist, who attends the dodo at meals, remarks that $facts.", adds: "Feeling rather proud, she adds that $facts."}
  - {opens: "The secretary’s minutes of the lunch record that $facts.", adds: "Under Other Business, they add that $facts."}
  - {opens: "A bird watcher, from his hide in the corner, saw that $facts.", adds: "Trembling, he adds that $facts."}
  - {opens: "The porter who carried in the drinks has labelled and dated the fact that $facts.", adds: "A smaller label says that $facts."}
