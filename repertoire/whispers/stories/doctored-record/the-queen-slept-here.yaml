setting: castle
lists:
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
  - {opens: "The housekeeper, who holds the bedroom key, finds it written that $facts.", adds: "She jangles, and adds that $facts."}
  - {opens: "A portrait on the landing, whose eyes can read, says that $facts.", adds: "It sneezes, and adds that $facts."}
  - {opens: "Nanny, who lives next to the bedroom, has checked, and says that $facts.", adds: "If you are good, she adds that $facts."}
  - {opens: "The guide who charges sixpence to see the dent sobs that $facts.", adds: "Blowing his nose, he adds that $facts."}
