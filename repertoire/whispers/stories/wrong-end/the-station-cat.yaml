setting: railway
lists:
  person: [Abel, Connie, Dudley, Esme, Jessie, Maurice, Pearl, Tom]
words:
  title: The Station Cat
  opening: The cat at Dawdle Junction has slept on the same bench for nine years. Somebody has stuck a label on him, and he has been to Aberdeen.
  link: The label came from the parcel office, where each regular customer keeps paste and string in a pigeonhole. One of these will have fur in it. The clerk will not say whose is whose, and keeps his list in the company’s private code, in case the other railways should get hold of it.
  turn: $agent1 and $agent2 were let in behind the counter, and have been looking at the pigeonholes from the back.
  villain: the prankster
  figure: the one with scratched wrists
  deed: posted the cat
  evidence: the paste brush
  box: pigeonhole
  ask_box: Which pigeonhole has fur in it?
  ask_sign: Under which sign does the clerk list that pigeonhole?
  reveal: Having stood behind the counter for more than an hour, the two agents are weighed, and sent to Crewe.
  ending:
    - $Culprit wanted to sit down. The cat, who slept from Perth onwards, is charged the excess fare.
    - $Culprit felt that he ought to see something of the world. He has come back with a kipper and a slight accent.
witnesses:
  boxes:
    - The parcel boy taps the pigeonholes that he has seen used. $Facts.
    - You count along the row, matching string to customers. $Facts.
    - The woman who refills the paste points out whose is whose. $Facts.
    - "The cat glares at certain pigeonholes. You check the list: $facts."
  signs:
    - "The parcel boy is learning the code for promotion, and recites: $facts."
    - Aberdeen uses the same code, and wires that $facts.
    - “$Facts,” says the auditor, who has been decoding since March.
    - A rival railway stole the code years ago, and confirms that $facts.
