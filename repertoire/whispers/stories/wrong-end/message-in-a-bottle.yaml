setting: liner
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
  - {opens: "The purser’s clerk, who blots the list, has worked out that $facts.", adds: "On his fingers, he adds that $facts."}
  - {opens: "The stewardess who does that row has seen the key tags, and says that $facts.", adds: "Turning down your bed, she adds that $facts."}
  - {opens: "The purser talks in his sleep, and the night watch has heard that $facts.", adds: "Towards dawn, it emerged that $facts."}
  - {opens: "A lifeboatman, who has read the list during three rescues, believes that $facts.", adds: "Throwing you a rope, he adds that $facts."}
