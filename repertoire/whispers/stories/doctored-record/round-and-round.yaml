setting: grand-hotel
lists:
  person: [Aubrey, Babs, Cecily, Dickie, Georgiana, Lionel, Pamela, Toby]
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
  times:
    - The receptionist, in a strong draught, reads from the register that $facts.
    - “$Facts,” calls the page boy, touring the lobby with the register.
    - The judge examines the register in instalments, and finds that $facts.
    - $Facts. The doorman noticed nobody, but has looked them up.
  things:
    - Parcels are entered in the register, for corkage. $Facts.
    - “$Facts,” says the chambermaid, who checks there for what will stain.
    - You turn to the register’s list of purchases brought in. $Facts.
    - $Facts, according to the bills, which are copied from the register.
  figure:
    - You hold the register to the light. One thumbprint is transparent. $Facts.
    - “$Facts,” says the clerk, finding the line where the pen slipped.
    - The brass polisher dates a smear by the register. $Facts.
    - The manager shook a slippery hand. His register suggests that $facts.
