setting: flower-show
lists:
  person: [Agnes, Barnaby, Dilys, Edwin, Hester, Jethro, Mabel, Silas]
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
  people:
    - The bishop’s chaplain tried each door for his employer. $Facts.
    - “$Facts,” says a visiting tea lady, who took the trolley round.
    - A scout carried notes between the dahlia factions, and knows that $facts.
    - $Facts. The county reporter knocked everywhere for a quotation.
  things:
    - A bell-ringer searched the hall for something to open a window. $Facts.
    - “$Facts,” says the jumble collector, who priced things from each doorway.
    - You borrow the insurance man’s list, made along the passage. $Facts.
    - The visiting judge, looking everywhere for lunch, found only that $facts.
  figure:
    - You follow the chaff down the passage. $Facts.
    - “$Facts,” says the thatcher, who admired a head from behind.
    - "The postmistress has hay fever, and can place it exactly: $facts."
    - Sparrows were mobbing one window. The birdwatcher concludes that $facts.
