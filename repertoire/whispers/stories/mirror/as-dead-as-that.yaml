setting: museum
lists:
  person: [Alaric, Blanche, Cornelius, Eudora, Horatio, Lettice, Octavia, Septimus]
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
  figure:
    - You track yellow fingerprints across the tablecloth. $Facts.
    - The footman had to change one finger bowl twice. $Facts.
    - “$Facts,” says the picture cleaner, who knows egg tempera anywhere.
    - The taxidermist watches any hand near her dodo, and says that $facts.
  drinks:
    - The porter labels and dates each glass that he carries in. $Facts.
    - Hunting for the speckles, the restorer has tested everybody’s dregs. $Facts.
    - “$Facts,” sighs the treasurer, who was costing every sip.
    - The trustees’ glasses are exhibits, and have to be signed for. $Facts.
  seats:
    - The minutes begin with who sat where, and record that $facts.
    - A bird watcher had his hide trained on that table. $Facts.
    - “$Facts,” says the attendant who lowers the trustees into place.
    - Each trustee wears a private hollow. The cushions show that $facts.
