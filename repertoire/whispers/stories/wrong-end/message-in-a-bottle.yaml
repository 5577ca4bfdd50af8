setting: liner
lists:
  person: [Bunty, Clifford, Daisy, Edmund, Gerda, Hilary, Monica, Ralph]
words:
  title: Message in a Bottle
  opening: The liner *Patience* has been rescued three times this week, against her will. Somebody has been dropping notes into the sea that say “Help”.
  link: The bottles all fell from one short row of portholes. The purser has a list of who sleeps behind which, but he was in Naval Intelligence, and cannot write down a number without disguising it. He has since forgotten how, and will open no door until you show him its sign.
  turn: The cabins are numbered from the bow. $agent1 and $agent2 have never been to sea, and think that the bow is the blunt end.
  villain: the hoaxer
  figure: the one with the corkscrew
  deed: sent the bottles
  evidence: the bottle
  box: cabin
  ask_box: From which cabin were the bottles dropped?
  ask_sign: Which sign will make the purser open the hoaxer’s door?
  reveal: The two agents are shown the sharp end, and are alarmed to learn that the ship has been going that way all along.
  ending:
    - $Culprit is stuck on fourteen across, and had no room on the paper to explain. The crew of a Norwegian tug suggests “halibut”.
    - $Culprit has been cornered every evening by a man with holiday photographs. The inquiry finds that the distress was real.
witnesses:
  boxes:
    - The stewardess takes you down the row, with the list. $Facts.
    - "A lifeboatman saw who was at each porthole. You count along: $facts."
    - You are lowered over the side, and look in at each. $Facts.
    - The night steward points out the cabins by their snores. $Facts.
  signs:
    - The purser ciphers in his sleep. The watch heard that $facts.
    - “$Facts,” says the clerk who blots the purser’s sums.
    - You find half a page of a naval code book. $Facts.
    - The purser disguises his darts scores too. The barman deduces that $facts.
