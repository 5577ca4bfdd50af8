setting: castle
words:
  title: The Monster of the Moat
  opening: Visitors pay a shilling to look for the monster in the moat of Castle Drear. Today it surfaced upside down, and said *Best Quality Rubber*.
  link: The whole family was at the windows when it was launched, there being nothing else to do. They might simply tell you. But some of them take after the first earl, who was beheaded for frankness, and the others after the second, who learned from this.
  turn: $agent1 and $agent2 have been mistaken for rich Americans who might buy the place, and the solicitor has warned everyone against misleading a purchaser.
  villain: the hoaxer
  deed: launched the monster
  evidence: the bicycle pump
  ask_room: Where is the pump that blew it up?
  ask_hour: When was the monster launched?
  reveal: The two agents get away with some difficulty, and find on the train that they own the dungeon.
  ending:
    - $Culprit was raising money for the roof. During the confession something long and green looks in at the window, and takes the tyres away.
    - $Culprit had made it as company for the real one, who is shy. Nobody believes this, which suits them both.
witnesses:
  - {opens: "The fishing guide, who rows the family about, swears with arms wide that $facts.", adds: "A little wider, he swears that $facts."}
  - {opens: "The dowager’s ear trumpet misses nothing at dinner. She shouts that $facts.", adds: "The next glen hears that $facts."}
  - {opens: "The family solicitor has taken statements, and deposes that $facts.", adds: "A codicil provides that $facts."}
  - {opens: "The woman who takes the shillings has it from the kitchen that $facts.", adds: "Another shilling buys the news that $facts."}
