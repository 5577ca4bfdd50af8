setting: flower-show
words:
  title: Wet Later
  opening: Nether Sopwell chooses the day of its show by the Pargeters’ barometer, which has promised *Set Fair* all week. The marquee is now afloat, and the needle turns out to be glued.
  link: Only Pargeters are allowed near it. One of them owns it and another has the right to tap it, and both must be present before it can be unstuck. The village has never troubled with their first names, and the page of the family Bible that explains them has run in the wet.
  turn: There was also the Bonny Baby class, one year, when two Pargeters tied for first and were handed back in a hurry.
  villain: the meddler
  figure: the one stuck to a glove
  deed: glued the barometer
  evidence: the glue pot
  role1: the owner
  role2: the tapper
  ask_first: Whose barometer was glued?
  ask_second: Who should have noticed, having the right to tap it?
  ask_dupe: Who went home from the baby show in the meddler’s pram?
  reveal: $Dupe and $culprit agree to leave things as they are, but ask for the rosettes to be changed over.
  ending:
    - $Culprit is the only entrant in Watercress, and has swept the board.
    - $Culprit was tired of bad news at breakfast, and has also done the bathroom scales. The marquee is sighted off Upper Sopwell.
witnesses:
  - {opens: "The schoolmistress, who has kept in every Pargeter, calls from a tree that $facts.", adds: "From a higher branch, she adds that $facts."}
  - {opens: "Paddling by in a seed tray, the parish clerk certifies that $facts.", adds: "Baling, he adds that $facts."}
  - {opens: "The Pargeters’ daily help, who dusts round the barometer, says that $facts.", adds: "Duster in hand, she adds that $facts."}
  - {opens: "The postman, who delivers their birthday cards, has worked out that $facts.", adds: "By the second post, he adds that $facts."}
