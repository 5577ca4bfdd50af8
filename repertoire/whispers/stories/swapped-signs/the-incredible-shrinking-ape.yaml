setting: film-studio
lists:
  person: [Bela, Carole, Elsa, Fay, Lon, Myrna, Orson, Vincent]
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
  people:
    - A mummy, being rewound along the corridor, saw that $facts.
    - “$Facts,” screams the leading lady, who tried every door for him.
    - The new watchman noted who was working late, door by door. $Facts.
    - $Facts. The sound man had a microphone at each keyhole.
  things:
    - The plumber went round after something to catch a drip. $Facts.
    - “$Facts,” says the fire inspector, who lists whatever holds water.
    - You read the night cleaner’s door-by-door complaints, and learn that $facts.
    - $Facts, according to a werewolf who was looking for a drink.
  figure:
    - You follow the bubbles. $Facts.
    - “$Facts,” says the invisible man’s stand-in, who slipped on the suds.
    - One door had been nudged shut, frothily. The cleaner reckons that $facts.
    - A cameraman caught an arm in the corner of his shot. $Facts.
