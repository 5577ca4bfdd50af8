setting: circus
lists:
  person: [Alfonso, Bettina, Chico, Dolly, Fernando, Lulu, Pepito, Tiny]
  room: [the tack room, the stables, the pay office, the cookhouse, the band room, the hay store, the paint store]
  thing: [the top hat, the trumpet, the clown shoe, the tambourine, the bucket, the soup ladle, the fez]
words:
  title: A Long Shot
  opening: The human cannonball of Bellamy’s Circus usually lands in a net. Somebody has doubled the powder, and she has sent a postcard.
  link: The second helping was measured out in the long shed, using whatever would do as a scoop. Until that is found, nobody can safely light the stove. Several of the company were in the shed before the show, having a little time to themselves.
  turn: $agent1 and $agent2 were standing nearest the cannon, and were spun right round by the bang. Neither has noticed.
  villain: the saboteur
  figure: the one with the sooty nose
  deed: doubled the powder
  evidence: the powder keg
  ask_room: Where was the extra powder measured out?
  ask_thing: What was used as a scoop?
  reveal: Two agents are taken by the shoulders and turned to face the front. They are surprised to find a circus there.
  ending:
    - $Culprit knew that she had not had a holiday in nine years, and had aimed with some care at Torquay.
    - $Culprit had a letter that had missed the post. It was delivered the same evening, through a skylight.
witnesses:
  people:
    - The cannonball passed over the skylights. Her postcard says that $facts.
    - “$Facts,” says the fire eater, who was kept outside, looking in.
    - The contortionist, folded in a hamper, was moved past everyone. $Facts.
    - $Facts. The call boy had been round the shed, shouting.
  things:
    - The juggler had been through the shed for things to throw. $Facts.
    - You study the clean shapes left in the soot. $Facts.
    - “$Facts,” says the memory man, who once glanced in.
    - The counting horse looks through windows, and stamps out that $facts.
  figure:
    - You find a black nose print on a window. $Facts.
    - “$Facts,” says a clown, who glimpsed a rival nose.
    - Somebody sneezed, with a small flash. The fireman noted that $facts.
    - "$Facts: the sword swallower could smell gunpowder through the boards."
