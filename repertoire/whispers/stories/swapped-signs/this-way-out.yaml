setting: museum
lists:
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
  - {opens: "The coach driver, going from door to door after his passengers, found that $facts.", adds: "He sounds his horn, and adds that $facts."}
  - {opens: "A straggler, who still has some English, tells you that $facts.", adds: "With gestures, she adds that $facts."}
  - {opens: "The party’s leader, in a toga made of dust sheets, proclaims that $facts.", adds: "He further decrees that $facts."}
  - {opens: "An attendant, who has nodded to them eleven times, noticed that $facts.", adds: "On the twelfth nod, he adds that $facts."}
