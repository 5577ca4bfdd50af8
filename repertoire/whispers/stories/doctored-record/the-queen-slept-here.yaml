setting: castle
lists:
  person: [Alaric, Cordelia, Drusilla, Eustace, Hugh, Lettice, Piers, Rosamund]
  thing: [the warming pan, the rolling pin, the flat iron, the tea tray, the shield, the carpet beater, the family Bible]
words:
  title: The Queen Slept Here
  opening: Castle Drear’s great bed has not been made since Queen Elizabeth got out of it. Somebody has made it.
  link: The bed curtains were drawn all day, so the hospital corners went unseen until night. The family take turns to air the room, and each goes up with some household article. One such article was used to flatten a dent that had been there since 1575.
  turn: The servants go by the housekeeper’s daybook. But a person who will tidy that bed will tidy anything, and has.
  villain: the tidier
  figure: the one coated in old dust
  deed: made the Queen’s bed
  evidence: the royal nightcap
  ask_hour: When was the bed made?
  ask_thing: What flattened the royal dent?
  reveal: The daybook had also been given a margin, and an index. The housekeeper has asked to keep those.
  ending:
    - $Culprit had walked past it every day for years, and something snapped. An expert is coming from London to rumple it.
    - $Culprit has been sleeping in it since March, it being the only dry one, and was brought up to leave things nice.
witnesses:
  times:
    - The housekeeper writes down who has the bedroom key. $Facts.
    - “$Facts,” says Nanny, who has checked the daybook, so no arguing.
    - You open the daybook at Airing, and read that $facts.
    - $Facts. The guide sobs it out from the daybook.
  things:
    - Nothing leaves a cupboard without going in the daybook. $Facts.
    - “$Facts,” says the footman, looking up what he must fetch down.
    - The butler takes his inventory from the daybook, and holds that $facts.
    - "$Facts: you find it neatly entered under Articles, Upstairs."
  figure:
    - You blow Tudor dust off one daybook entry. $Facts.
    - “$Facts,” says the housemaid, who looks up when she sneezed.
    - Something grey crossed the landing. The daybook, under Ghosts, says that $facts.
    - The valet was left a filthy coat. Going by the daybook, $facts.
