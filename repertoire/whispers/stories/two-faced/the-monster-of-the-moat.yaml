setting: castle
lists:
  person: [Angus, Bruce, Catriona, Effie, Flora, Lachlan, Malcolm, Rhona]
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
  claims:
    - The dowager’s ear trumpet misses nothing at dinner. “$Facts!”
    - The solicitor has taken statements, at six and eightpence each. $Facts.
    - Talk carries over water. The boatman has heard that $facts.
    - You put your ear to the dining-room speaking tube. $Facts.
  characters:
    - Nanny has known since the cradle which earl each takes after. $Facts.
    - The gillie has heard about their salmon, and also weighed them. $Facts.
    - “$Facts,” says the bank manager, who has had their promises.
    - "Liars inherit the second earl’s eyebrow. You consult the portraits: $facts."
