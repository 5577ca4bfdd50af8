setting: zoo
lists:
  person: [Beatrix, Clarence, Dulcie, Hamish, Lavinia, Montague, Rowena, Tarquin]
  drink: [lime cordial, cherryade, ginger wine, orangeade, blackcurrant, mint tea, dandelion wine]
words:
  title: In the Pink
  opening: The flamingo at Puddleby Zoo takes her colour from what she swallows. Since the governors’ garden party, she has been tartan.
  link: She was strolling round their table, and somebody let her share a glass. The vet can put her right if he knows what was in it, and the head keeper would like to know where she stopped. The governors all say that they were looking at the view.
  turn: The table has a revolving top, for the cakes. The flamingo had sniffed at what was first offered, and walked on, so something else was sent for.
  villain: the prankster
  figure: the one with the feathered lap
  deed: treated the flamingo
  evidence: the glass
  ask_chair: At which chair did the flamingo stop?
  ask_drink: What turned the flamingo tartan?
  ask_turned: How far was the table turned to tempt her?
  reveal: The table went round by $turned. The other governors, who never notice what they are given, passed a vote of thanks for it.
  ending:
    - $Culprit felt that she clashed with the geraniums. She is put on a strict course of shrimps, but not before a clan has claimed her.
    - $Culprit had been told not to feed the animals, and says that the notice does not mention drinks.
witnesses:
  figure:
    - The flamingo is moulting. You follow the feathers, and find that $facts.
    - A waiter was asked, quietly, for a clothes brush. $Facts.
    - “$Facts,” says the pheasant keeper, who notices plumage.
    - The gardener’s boy, weeding at knee height, saw that $facts.
  drinks:
    - The waiter guarded every glass from the pelican, first to last. $Facts.
    - “$Facts,” says the vet, who has been taking samples.
    - The drinks were bright enough to follow from the bandstand. $Facts.
    - The insect keeper was following a wasp in each glass. $Facts.
  seats:
    - The snake keeper took the cheese straws round, chair by chair. $Facts.
    - From the elephant ride, a schoolgirl saw that $facts.
    - The head keeper labels every enclosure, and did the governors’ chairs. $Facts.
    - “$Facts,” says the man who put up their sunshades.
