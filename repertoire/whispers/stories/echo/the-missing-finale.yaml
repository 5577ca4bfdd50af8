setting: opera
lists:
  person: [Alma, Benito, Clarice, Dai, Emlyn, Greta, Marco, Rosina]
words:
  title: The Missing Finale
  opening: At the Municipal Opera, the last page has vanished from the conductor’s score. The heroine has been dying since Tuesday, and cannot stop.
  link: It happened in full view of the chorus, which has nothing to do but stand there and watch. The chorus is now on overtime. Some of its members want to go home, and will tell you anything that they know. The rest would like it to last until Christmas.
  turn: One singer has never learned a line, and has got by for years on whatever is whispered from behind.
  villain: the thief
  deed: stole the finale
  evidence: the last page
  ask_room: Where is the last page?
  ask_hour: When was the finale stolen?
  ask_dupe: Whom has the thief been prompting?
  reveal: $Dupe is asked for an apology, and waits, with an open and willing face, to be told how it goes.
  ending:
    - $Culprit cries every time, and wanted her to pull through just once. The page is restored, and the soprano dies on Friday to general relief.
    - $Culprit has already put down a deposit on a villa. The critics praise the production’s breadth.
witnesses:
  claims:
    - The heroine has been lying near the chorus for days. “$Facts.”
    - The back half of the stage horse overheard that $facts.
    - The prompter writes down whatever the chorus mutters. $Facts.
    - You crouch under the trapdoor, beneath the altos, and listen. $Facts.
  characters:
    - The cashier has checked their overtime sheets against the clock. $Facts.
    - “$Facts,” says the house doctor, who investigates their sore throats.
    - The chorus master knows who only pretends to sing. $Facts.
    - You look to see who has packed to go home. $Facts.
