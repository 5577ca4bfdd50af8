setting: liner
lists:
  person: [Algy, Binkie, Clarissa, Dodo, Gerald, Hermione, Pongo, Verity]
  thing: [the lifebelt, the teapot, the telescope, the parasol, the ukulele, the bath hat, the soup tureen]
words:
  title: The Captain’s Beard
  opening: The captain of the liner *Patience* lay down after lunch with the finest beard in the merchant fleet. He rose at dusk with half of it.
  link: He sleeps on his side, with the damage underneath, so none of his callers noticed. Passengers with complaints are always shown in while he is asleep, as it saves time. Each brought the article complained of, and half a beard went out in one of them.
  turn: Tonight is the fancy-dress ball, at which the passengers are to come as one another. Somebody dressed early.
  villain: the barber
  figure: the one smelling of lather
  deed: shaved the captain
  evidence: the razor
  ask_hour: When was the captain shaved?
  ask_thing: In what was the half beard carried off?
  ask_dupe: Whom did the barber go as?
  reveal: At the ball, $dupe comes second in the class for people dressed as $dupe.
  ending:
    - $Culprit had painted the captain’s portrait, and ran out of grey. Altering the sitter seemed quicker. The captain is docking in profile.
    - $Culprit had complained eleven times about a thin pillow, and has no further complaint.
witnesses:
  times:
    - The steward showed each complainer in. $Facts.
    - “$Facts,” says a sailor, who was painting the captain’s porthole.
    - The purser never forgets a complaining face, and says that $facts.
    - $Facts. The lookout, who misses nothing except land, logged them all.
  things:
    - You open the complaints book at Articles Produced. $Facts.
    - “$Facts,” says the carpenter, who was asked to mend each one.
    - Everything was brandished at the first mate on the way in. $Facts.
    - The cabin boy, holding the door for bulky grievances, noticed that $facts.
  figure:
    - The ship’s barber smelled a rival through the bulkhead. $Facts.
    - “$Facts,” says the helmsman, who got it up the speaking tube.
    - You date the flecks of foam along the passage. $Facts.
    - A passenger lying seasick, eyes shut, knows by nose that $facts.
