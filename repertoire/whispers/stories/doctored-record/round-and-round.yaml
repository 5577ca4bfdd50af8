setting: grand-hotel
lists:
  thing: [the hair oil, the cold cream, the butter, the boot polish, the sun lotion, the lard, the salad cream]
words:
  title: Round and Round
  opening: Somebody has greased the Hotel Splendide’s revolving door. A judge who went in before dinner can still be seen, from time to time.
  link: The grease took some hours to work down the spindle. It was a wet afternoon, and only a few guests came in, each with a small purchase from the town. One of them paused in the door, as if to admire it, and arrived with less than was bought.
  turn: The staff are too well trained to notice guests, and look them up in the hotel register. One guest has been at it with ink remover.
  villain: the greaser
  figure: the one with shiny gloves
  deed: greased the door
  evidence: the oily glove
  ask_hour: When was the door greased?
  ask_thing: What is the judge going round on?
  reveal: The manager is not shocked about the register. He says that hardly anything in it has ever been true.
  ending:
    - $Culprit could not stand the squeak. The judge comes out at midnight, towards the pier, and is understood to have reserved his decision.
    - $Culprit was once fined five shillings by that very judge, and has brought a chair and sandwiches.
witnesses:
  - {opens: "The doorman, standing well back, has it on record that $facts.", adds: "For a shilling, he adds that $facts."}
  - {opens: "The judge, in instalments, gives it as his opinion that $facts.", adds: "Next time round, he finds that $facts."}
  - {opens: "The page boy tours the lobby with the arrivals, calling out that $facts.", adds: "On his second lap, he calls that $facts."}
  - {opens: "From behind her desk, in a strong draught, the receptionist reads that $facts.", adds: "The page blows over. You learn that $facts."}
