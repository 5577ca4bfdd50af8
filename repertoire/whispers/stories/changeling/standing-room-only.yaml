setting: circus
lists:
  person: [Beppo, Chico, Dodo, Gino, Lulu, Nino, Pia, Toto]
words:
  title: Standing Room Only
  opening: Nineteen clowns got into the little car at Bellamy’s Circus, as they do every night. Twenty got out.
  link: The car belongs to the Tumbellini family, and only a Tumbellini can work the door. They have worn the same make-up for three generations, and are not sure themselves who is who. The police want the owner, the driver and the smuggler, and have been handed an old poster with the faces worn off.
  turn: The Tumbellinis have always juggled their babies, and one night in Hull two of them came down in the wrong order.
  villain: the smuggler
  figure: the one with the spare nose
  deed: smuggled in a clown
  evidence: the spare red nose
  role1: the owner of the car
  role2: the driver
  ask_first: Who must pay the fine, as owner of the car?
  ask_second: Who was driving twenty clowns on a licence for nineteen?
  ask_dupe: Who came down in the smuggler’s place?
  reveal: $Dupe and $culprit are thrown up once more, and caught by the right parents. There is not a dry buttonhole in the house.
  ending:
    - $Culprit had to put the tax inspector somewhere. He got the biggest laugh of the night, and has not gone back to the office.
    - $Culprit had seen a man waiting for a bus in the rain. He asks only who it was that had a foot in his ear.
witnesses:
  roles:
    - The twentieth clown knew them closely, but not by name. $Facts.
    - “$Facts,” says the mechanic, who overhears a lot from underneath.
    - The constable has searched the glove box, papers, noses and all. $Facts.
    - The petrol man sees who pays, who steers and who honks. $Facts.
  ages:
    - Their shoes grow an inch every birthday. The cobbler says that $facts.
    - The ringmaster announced every Tumbellini birth, and bellows that $facts.
    - You date each one’s first appearance from the old programmes. $Facts.
    - “$Facts,” says the doctor, who has seen under the greasepaint.
  kin:
    - The tattooed lady has their family history, as they dictated it. $Facts.
    - Tricks are handed down in the family. By who inherited what, $facts.
    - “$Facts,” says the landlady, who allots their beds.
    - You listen to a family row, conducted with buckets. $Facts.
