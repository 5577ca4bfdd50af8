setting: spy-school
words:
  title: The School Photograph
  opening: The Academy for Spies has had its yearly photograph taken. Through somebody’s malice, everyone in it can be recognised.
  link: The lens is always smeared with butter beforehand. This year the camera was left on the prefects’ tea table, where one of them dipped a napkin in a cup and cleaned it. The photograph itself has been eaten, as regulations require.
  turn: $agent1 and $agent2 were top in Caution, and never face a witness. They took down the whole thing over their shoulders, in pocket mirrors.
  villain: the mole
  figure: the one with the buttery napkin
  deed: cleaned the lens
  evidence: the napkin
  ask_chair: At which chair was the lens cleaned?
  ask_drink: What was the napkin dipped in?
  reveal: The two agents are commended for their caution, and walk backwards into the door.
  ending:
    - $Culprit’s mother had asked for one that she could put on the piano. The whole year has to be issued with new faces.
    - $Culprit wanted to know who else was in the school. It turns out to be four enemy agents and a man who came about the drains.
witnesses:
  - {opens: "The photographer, from under his black cloth, says that $facts.", adds: "It develops that $facts."}
  - {opens: "The tea urn, who is a visiting lecturer, observed that $facts.", adds: "Coming to the boil, he adds that $facts."}
  - {opens: "The prefects’ food taster, who had a sip of everything, recalls that $facts.", adds: "Still alive, she adds that $facts."}
  - {opens: "A bun from that table, once opened, informs you that $facts.", adds: "The currants spell out that $facts."}
