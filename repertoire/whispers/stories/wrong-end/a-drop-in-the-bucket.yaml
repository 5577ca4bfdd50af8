setting: castle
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
  - {opens: "The herald’s great-grandson, who has kept up the Roll, proclaims that $facts.", adds: "After a fanfare, he adds that $facts."}
  - {opens: "The maid who mops the gallery has worked out that $facts.", adds: "In strict time, she adds that $facts."}
  - {opens: "The earl, who takes you for the plumber, mentions that $facts.", adds: "While you are here, he adds that $facts."}
  - {opens: "A slater, who has been giving an estimate since 1928, reckons that $facts.", adds: "On top of which, he says that $facts."}
