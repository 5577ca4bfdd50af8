setting: film-studio
lists:
  thing: [the helmet, the shield, the lyre, the urn, the quiver, the sandal, the golden apple]
words:
  title: A Happy Ending
  opening: Colossal Pictures has spent a million on *The Fall of Troy*. Somebody has altered the script, and the Trojans now look inside the horse.
  link: There is one copy, chained to a desk, and the actors are let in by turns to learn their lines. They read only their own, so the change was not found until it had been filmed. The new page was carried in under cover of a prop.
  turn: Nobody in pictures remembers anything that is not on the call sheet, and the call sheet has had a rewrite too.
  villain: the meddler
  figure: the one with the blue pencil
  deed: altered the script
  evidence: the new page
  ask_hour: When was Troy saved?
  ask_thing: Which prop hid the new page?
  reveal: The call sheet is thought to be the best thing written at the studio this year, and goes into production in May.
  ending:
    - $Culprit could not go on watching them be so silly. The picture runs for eleven minutes, and is the studio’s first to make sense.
    - $Culprit plays the ninth Greek, and has been in there every day since April.
witnesses:
  - {opens: "The continuity girl, who guards the script, has it in writing that $facts.", adds: "Your tie has changed. She notes that $facts."}
  - {opens: "A writer, locked in next door, slides out a note saying that $facts.", adds: "The second draft says that $facts."}
  - {opens: "The Trojan sentry posted on the script room has been told that $facts.", adds: "On the second take, he adds that $facts."}
  - {opens: "A voice from the horse, which is parked outside, understands that $facts.", adds: "Another, nearer the tail, adds that $facts."}
