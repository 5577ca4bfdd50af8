setting: railway
lists:
  person: [Albert, Dot, Elsie, Gladys, Horace, Mavis, Reg, Stanley]
  drink: [tea, coffee, cocoa, beef tea, stout, hot milk, ginger beer]
words:
  title: The Oldest Sandwich
  opening: The sandwich under the glass dome at Dawdle Junction was there when the line was opened. Somebody has taken a bite out of it.
  link: It stands in the middle of the buffet’s only table. An express went through, the room filled with smoke, and there was a crack like a pistol. Whoever it was must have dunked it first, for some time, and will have left a tooth under the chair.
  turn: $agent1 and $agent2 learned what clockwise means from the buffet clock, which has run backwards since a porter mended it.
  villain: the vandal
  figure: the one with the new whistle
  deed: bit the sandwich
  evidence: the broken tooth
  ask_chair: Under which chair is the tooth?
  ask_drink: What was the sandwich dunked in?
  reveal: By the buffet clock it is now 1919, and the sandwich is very nearly fresh.
  ending:
    - $Culprit is asked to say “sausages”, and gives up. The sandwich is turned round, and is good for another forty years.
    - $Culprit had paid for it, fair and square. Nobody had ever thought of that, and the buffet has no idea where to put the money.
witnesses:
  figure:
    - The guard heard somebody whistle on an S, and looked in. $Facts.
    - “$Facts,” says a dentist, who was listening hopefully at the counter.
    - A train left whenever one customer spoke. The stationmaster finds that $facts.
    - A sheepdog kept running to one chair. The shepherd says that $facts.
  drinks:
    - The manageress poured every cup, and does not forget a grievance. $Facts.
    - The buffet crockery is never quite washed, so you see that $facts.
    - The orders are still on the spike, with chair numbers. $Facts.
    - “$Facts,” says the urn boy, who cleared away.
  seats:
    - The smoke left everybody’s outline on the walls. $Facts.
    - “$Facts!” shouts the express driver, who saw it in one second.
    - Their luggage is still by the chairs. The labels show that $facts.
    - An inspector went round the table, clipping tickets. $Facts.
