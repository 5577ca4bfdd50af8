setting: zoo
lists:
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
  - {opens: "The flamingo’s keeper, standing on one leg nearby, saw that $facts.", adds: "Changing legs, he adds that $facts."}
  - {opens: "The waiter, who was keeping an eye on the pelican, remembers that $facts.", adds: "One tray short, he adds that $facts."}
  - {opens: "From the bandstand, which overlooks the table, the cornet player noticed that $facts.", adds: "Eight bars later, he adds that $facts."}
  - {opens: "The snake keeper, handing round the cheese straws, says that $facts.", adds: "One of them moves. She adds that $facts."}
