setting: spy-school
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
  - {opens: "The invigilator, who was disguised as a radiator, saw that $facts.", adds: "Cooling, he adds that $facts."}
  - {opens: "The woman who pumps the tube hears everything down it, including that $facts.", adds: "Another puff brings word that $facts."}
  - {opens: "A window cleaner, on loan from the other side, reports that $facts.", adds: "Wringing his leather, he adds that $facts."}
  - {opens: "Your fountain pen, which was left in the corridor, has recorded that $facts.", adds: "Before exploding, it adds that $facts."}
