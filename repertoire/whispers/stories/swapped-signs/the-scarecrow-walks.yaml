setting: flower-show
lists:
  thing: [the hoe, the mop, the beanpole, the cricket bat, the broom, the rake, the umbrella]
words:
  title: The Scarecrow Walks
  opening: The best scarecrow in Nether Sopwell has been found on the platform of the flower show, in the bishop’s hat. It has already been asked to present the prizes.
  link: It lay in the hall passage until lunch, when it was dragged through one of the doors and dressed. Something was put up its back to make it sit like a bishop. The committee was in the hall then, spread about, after a disagreement over dahlias.
  turn: Straw had gone everywhere, and the caretaker was on his way. It is quicker to move two drawing pins than to sweep.
  villain: the prankster
  figure: the one with strawy ears
  deed: promoted the scarecrow
  evidence: the straw
  ask_room: Where was the scarecrow dressed?
  ask_thing: What is keeping the scarecrow upright?
  ask_other: Which room did the caretaker sweep by mistake?
  reveal: The caretaker has swept $other three times, and says that he has never known straw so hard to see.
  ending:
    - $Culprit had been told to get the bishop ready, and is very short-sighted. The bishop is found in the beans, where he has done wonders.
    - $Culprit could not face the usual speech. The scarecrow’s is agreed to be the best for years, and it is booked for the harvest supper.
witnesses:
  - {opens: "The bishop’s chaplain, trying each door for his employer, found that $facts.", adds: "He fears, moreover, that $facts."}
  - {opens: "The postmistress happens to know, the hall’s walls being so thin, that $facts.", adds: "With your change comes word that $facts."}
  - {opens: "A scout, cleaning the hall windows for a shilling, signals that $facts.", adds: "Picking up a flag, he adds that $facts."}
  - {opens: "The tea lady took the trolley round, and could not help seeing that $facts.", adds: "With the sugar comes the news that $facts."}
