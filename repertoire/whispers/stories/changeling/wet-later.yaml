setting: flower-show
lists:
  person: [Alice, Barnaby, Clemmie, Edgar, Hetty, Jethro, Noel, Rosemary]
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
  roles:
    - The daily help dusts the barometer, and sees who does what. $Facts.
    - “$Facts,” says the ironmonger, who sells them both polish and glue.
    - The barometer mender knows them only by their habits. $Facts.
    - You ask at the pump, where every Pargeter has a nickname. $Facts.
  ages:
    - The schoolmistress had each Pargeter in turn. She remembers that $facts.
    - The postman delivers their birthday cards, and has worked out that $facts.
    - The register of births floats by, open. $Facts.
    - “$Facts,” says the gardener, who planted an oak for each.
  kin:
    - You dry a corner of the family Bible, and read that $facts.
    - “$Facts,” says the verger, who sorts them into pews.
    - They enter the Family Marrow class yearly. Their forms say that $facts.
    - The next-door neighbour hears what they call each other. $Facts.
