setting: opera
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
  - {opens: "The heroine, who has been lying near the chorus for days, gasps that $facts.", adds: "Sinking again, she adds that $facts."}
  - {opens: "The back half of the stage horse has heard, in the wings, that $facts.", adds: "The front half gathers that $facts."}
  - {opens: "A head comes up through the trapdoor, under the chorus, to say that $facts.", adds: "Going down, it adds that $facts."}
  - {opens: "The cashier, paying out the overtime, has been told that $facts.", adds: "Counting it again, she adds that $facts."}
