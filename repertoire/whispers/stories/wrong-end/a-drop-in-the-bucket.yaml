setting: castle
lists:
  person: [Alasdair, Cecily, Duncan, Euphemia, Gordon, Jean, Murdoch, Sheena]
words:
  title: A Drop in the Bucket
  opening: The roof of Castle Drear leaks into a row of buckets, which by long custom drip a funeral march. Somebody has retuned one, and the rain now plays a polka.
  link: Each of the family has a bucket to empty, and may touch no other. Who has which is laid down in the Bucket Roll, drawn up by a herald who thought numbers common and used badges instead. The culprit’s badge is to be hung upside down in the hall.
  turn: The row runs the length of the gallery. $agent1 and $agent2, being muddy, were sent round by the servants’ stairs, and came in at the far end.
  villain: the prankster
  figure: the one with the springy step
  deed: retuned the rain
  evidence: the tuning fork
  box: bucket
  ask_box: Which bucket was retuned?
  ask_sign: Which badge must be hung upside down?
  reveal: Heard from the servants’ end, it is not a polka at all, but quite a good hymn.
  ending:
    - $Culprit had lived with the funeral march for eleven wet summers. The dowager is seen to tap a foot.
    - $Culprit has been composing in secret, and asks them to wait for the storm, when the second subject comes in.
witnesses:
  boxes:
    - "The maid who mops shows you whose is whose. You count: $facts."
    - A slater has watched the emptying from above, and points down. $Facts.
    - You pace the gallery with the Roll, reading initials on handles. $Facts.
    - Taking you for the plumber, the earl shows you along. $Facts.
  signs:
    - The herald’s great-grandson still does his sums in badges. $Facts.
    - You find the herald’s rough working in the Roll’s margin. $Facts.
    - “$Facts,” says the governess, who has to teach the badges.
    - "A sampler in the nursery gives part of the herald’s system: $facts."
