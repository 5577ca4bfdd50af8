setting: railway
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
  ask_sign: Under which sign was the cat’s fare booked?
  reveal: Having stood behind the counter for more than an hour, the two agents are weighed, and sent to Crewe.
  ending:
    - $Culprit wanted to sit down. The cat, who slept from Perth onwards, is charged the excess fare.
    - $Culprit felt that he ought to see something of the world. He has come back with a kipper and a slight accent.
witnesses:
  - {opens: "The parcel boy, who has been studying the code for promotion, recites that $facts.", adds: "For extra marks, he adds that $facts."}
  - {opens: "The guard who took the cat north saw the waybills, and says that $facts.", adds: "Waving his flag, he adds that $facts."}
  - {opens: "A wire from the parcel office at Aberdeen advises that $facts.", adds: "A second wire adds that $facts."}
  - {opens: "The company’s auditor, who has been here since March, has established that $facts.", adds: "Carrying one, he finds that $facts."}
