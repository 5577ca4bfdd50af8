setting: circus
lists:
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
  - {opens: "The cannonball had a fine view of the shed, and her postcard says that $facts.", adds: "Under the stamp, it says that $facts."}
  - {opens: "The fire eater, who has been asked to wait outside, breathes that $facts.", adds: "As you smoulder, he adds that $facts."}
  - {opens: "Folded in a hamper in the shed, the contortionist overheard that $facts.", adds: "Untied, she adds that $facts."}
  - {opens: "The counting horse, which looks in at every window, stamps out that $facts.", adds: "One sugar lump later, it adds that $facts."}
