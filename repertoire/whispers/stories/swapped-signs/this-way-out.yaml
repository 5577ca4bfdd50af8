setting: museum
lists:
  person: [Aurelia, Cedric, Drusilla, Hadrian, Jemima, Livia, Marcus, Tacey]
  thing: [the spear, the tusk, the stuffed eel, the paddle, the peace pipe, the marble foot, the swordfish]
words:
  title: This Way Out
  opening: Somebody has been misdirecting visitors at the Borough Museum. A coach party has now been through the Romans eleven times, and has begun to speak Latin.
  link: Each time that they came near the exit, an arm reached out of a doorway and pointed them back with an exhibit. They cannot say which doorway, except in Latin. Behind each of the doors a member of staff was supposed to be dusting.
  turn: On the ninth lap the party began to take notes, and steps had to be taken to make the notes useless.
  villain: the meddler
  figure: the one with the tired arm
  deed: misled the coach party
  evidence: the exit sign
  ask_room: From which room did the arm come?
  ask_thing: What did the arm point with?
  ask_other: Which innocent room got the meddler’s sign?
  reveal: The party bursts into $other in a tortoise formation, and conquers it by mistake.
  ending:
    - $Culprit wrote the labels for the Romans, and had never seen anybody read one. The party is found to be of degree standard.
    - $Culprit has shares in the postcard stand, which lies on the loop. The party is led out at dusk, through the Dark Ages.
witnesses:
  people:
    - The coach driver tried every door for his passengers. $Facts.
    - “$Facts,” says a straggler, who has passed each door eleven times.
    - You construe the party’s notes on the staff. $Facts.
    - $Facts. A schoolboy asked in every room for the lavatory.
  things:
    - The party now knows every exhibit by heart. $Facts.
    - “$Facts,” proclaims their leader, who has annotated his guidebook.
    - A lady sketched through each doorway, one per lap. $Facts.
    - You sort the party’s snapshots by the door signs. $Facts.
  figure:
    - A masseur in the party heard a shoulder click. $Facts.
    - You follow the smell of liniment. $Facts.
    - “$Facts,” says a retired policeman, who knows how pointing aches.
    - The arm drooped lower each lap. A small girl noticed that $facts.
