lists:
  person: [Angus, Blanche, Crispin, Dorothea, Elinor, Fergus, Giles, Hilda, Morag, Nigel, Peregrine, Tabitha]
  room: [the armoury, the dungeon, the great hall, the chapel, the buttery, the gun room, the nursery]
  thing: [the candlestick, the shield, the sporran, the antler, the tartan rug, the poker, the decanter]

words: {spot: the gatehouse, meal: a draughty dinner, keeper: the butler}

crimes:
  - title: Giving Up the Ghost
    opening: The ghost of Castle Drear has rattled his chains every night since 1540. Somebody has oiled them, and now he keeps making people jump.
    villain: the meddler
    deed: oiled the ghost
    evidence: the oil can
    endings:
      - $Culprit sleeps under the battlements, and had not had a full night since Easter. The ghost is fitted with a small bell.
      - $Culprit thought that he sounded stiff. He has since been seen on the stairs, taking them two at a time.
  - title: The Monster of the Moat
    opening: Visitors pay a shilling to look for the monster in the moat of Castle Drear. Today it surfaced upside down, and said *Dunlop*.
    villain: the hoaxer
    deed: launched the monster
    evidence: the bicycle pump
    endings:
      - $Culprit was raising money for the roof. During the confession something long and green looks in at the window, and takes the tyres away.
      - $Culprit had made it as company for the real one, who is shy. Nobody believes this, which suits them both.
  - title: The Family Nose
    opening: Nineteen earls hang in the gallery of Castle Drear, all with the famous nose. Somebody has cleaned the portraits, and it has come off.
    villain: the vandal
    deed: cleaned the portraits
    evidence: the sponge
    endings:
      - $Culprit meant it as a birthday surprise. Underneath, all nineteen have the ears of the family’s coachmen.
      - $Culprit had been cut out of the will for not having it. The present earl is asked to hold still, and the sponge is fetched.
  - title: Up, Drawbridge
    opening: Somebody has raised the drawbridge of Castle Drear and hidden the handle. The vicar, who came to tea on Monday, is on his ninth tea.
    villain: the culprit
    deed: raised the drawbridge
    evidence: the handle
    endings:
      - $Culprit had seen Aunt Maud’s car in the distance. The family hears this in silence, and hides the handle somewhere better.
      - $Culprit was winning at chess against the vicar for the first time, and he is a slow mover.
  - title: A Drop in the Bucket
    opening: The roof of Castle Drear leaks into sixty buckets, each tuned by long custom. Somebody has moved them, and the rain now plays a polka.
    villain: the prankster
    deed: moved the buckets
    evidence: the bucket plan
    endings:
      - $Culprit had lived with the Dead March for eleven wet summers. The dowager is seen to tap a foot.
      - $Culprit has been composing in secret, and asks them to wait for the storm, when the second subject comes in.
  - title: The Queen Slept Here
    opening: Castle Drear’s great bed has not been made since Queen Elizabeth got out of it. Somebody has made it.
    villain: the vandal
    deed: made the Queen’s bed
    evidence: the royal nightcap
    endings:
      - $Culprit had walked past it every day for years, and something snapped. An expert is coming from London to rumple it.
      - $Culprit has been sleeping in it since March, it being the only dry one, and was brought up to leave things tidy.
  - title: The Piper at Dawn
    opening: A piper plays under the windows of Castle Drear at six every morning. Today he blew, and produced only porridge.
    villain: the saboteur
    deed: filled the bagpipes
    evidence: the ladle
    endings:
      - $Culprit is named at breakfast, and carried twice round the hall on the shoulders of the guests.
      - $Culprit had been looking for somewhere to put it without hurting the cook’s feelings. The piper says that the tone is warmer.

witnesses:
  - {opens: "The butler coughs, in a way which conveys that $facts.", adds: "His eyebrow adds that $facts."}
  - {opens: "A portrait, whose eyes have been following you, says that $facts.", adds: "It sneezes, and adds that $facts."}
  - {opens: "The gamekeeper can tell from a bent twig that $facts.", adds: "The mud tells him that $facts."}
  - {opens: "Nanny wants to see your hands before she tells you that $facts.", adds: "If you are good, you may know that $facts."}
  - {opens: "The dowager shouts down her own ear trumpet that $facts.", adds: "The next glen hears that $facts."}
  - {opens: "A guest who has been seeking the bathroom since Friday has found that $facts.", adds: "Another corridor taught him that $facts."}
  - {opens: "The headless lady sets it on the table, where it says that $facts.", adds: "Turned to face you, it adds that $facts."}
  - {opens: "The cook, wrestling a haggis, gasps that $facts.", adds: "Two falls later, she adds that $facts."}
  - {opens: "The family solicitor deposes, heretofore and notwithstanding, that $facts.", adds: "A codicil provides that $facts."}
  - {opens: "A sweep’s voice comes down the chimney to say that $facts.", adds: "With the soot comes word that $facts."}
  - {opens: "The fishing guide, arms wide, swears that $facts.", adds: "A little wider, he swears that $facts."}
  - {opens: "The earl, who takes you for the plumber, mentions that $facts.", adds: "While you are here, he adds that $facts."}
