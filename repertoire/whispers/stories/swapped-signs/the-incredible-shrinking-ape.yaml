setting: film-studio
lists:
  room: [the fang store, the fur room, the model shop, the slime room, the roar booth, the claw shop, the canteen]
  thing: [the helmet, the fire bucket, the gravy boat, the film can, the cauldron, the bowler hat, the kettledrum]
words:
  title: The Incredible Shrinking Ape
  opening: The fifty-foot ape at Colossal Pictures is really eleven inches tall. Somebody has given him a hot wash, and he can no longer reach the aeroplanes.
  link: He was found on the mat, damp, and the size of a mouse. Every room in the Monster Department has a hot tap, and he was evidently washed in the first thing that would hold water. Only a few people had stayed late.
  turn: The puddle would have given everything away, so it was decided that the puddle should be in some other room. In pictures, that is done with lettering.
  villain: the blunderer
  figure: the one with soapy elbows
  deed: shrank the ape
  evidence: the soap
  ask_room: Where was the ape washed?
  ask_thing: What served as his bath?
  ask_other: Which dry room got the blunderer’s sign?
  reveal: The studio police have spent the night in $other, with a mop, looking for the puddle.
  ending:
    - $Culprit had been sharing a cocoa with him, and he got it down his front. New York is washed to match.
    - $Culprit thought that he looked grubby in the close-ups. He is now so fluffy that the picture ends with the city adopting him.
witnesses:
  - {opens: "The sound man picked up, through two walls and some splashing, that $facts.", adds: "Played backwards, it says that $facts."}
  - {opens: "A mummy, who was in the corridor being rewound, noticed that $facts.", adds: "Unravelling, he adds that $facts."}
  - {opens: "The ape’s leading lady, who waited up for him, screams that $facts.", adds: "With fresh breath, she screams that $facts."}
  - {opens: "The plumber, tracing the hot water from room to room, found that $facts.", adds: "He sucks his teeth, and adds that $facts."}
