setting: spy-school
lists:
  person: [Aleksei, Cipher, Fedora, Hush, Katya, Mata, Nemo, Vesper]
words:
  title: Top Marks
  opening: The final examination at the Academy for Spies has been stolen, filled in, and put back without a name on it.
  link: For safety, the paper is never still. It shoots round the building in a brass tube, which passes through every room. Somebody stopped it during Private Study, by poking something into the tube, and the candidates were supposed to be too far apart to cheat.
  turn: The plan was supplied by the Academy, which has never told anyone the whole truth about anything.
  villain: the cheat
  figure: the one with inky cuffs
  deed: stole the examination
  evidence: the paper
  ask_room: In which room was the paper stopped?
  ask_thing: What was poked into the tube?
  ask_exit: Where does the cheat’s secret door lead?
  reveal: The door comes out in $exit, behind a notice saying that there is no door there. The staff had always believed it.
  ending:
    - $Culprit is expelled for cheating, given a distinction for the burglary, and then marked down for being caught. It averages out as a pass.
    - $Culprit defeated a sealed tube and two tripwires, had the paper for an hour, and scored eleven per cent.
witnesses:
  people:
    - The invigilator went round disguised as a radiator. $Facts.
    - “$Facts,” says the woman who pumps the tube, and listens.
    - Every candidate’s heel contains a transmitter. You tune in. $Facts.
    - $Facts, reports a window cleaner, on loan from the other side.
  things:
    - The quartermaster has bugged all the equipment, and hears that $facts.
    - You steam open the room inventories. $Facts.
    - “$Facts,” says the caretaker, who photographs each room before dusting.
    - $Facts. A first-year memorised the rooms, for a test.
  figure:
    - You shine a lamp on the blots, and they reappear. $Facts.
    - “$Facts,” says the laundress, who glimpsed a wrist through a hatch.
    - The periscope class saw one sleeve, briefly. They agree that $facts.
    - A bloodhound, trained on blue-black, has established that $facts.
