setting: flower-show
lists:
  thing: [the tea urn, the tin bath, the golf bag, the coal scuttle, the log basket, the bass drum, the beehive]
words:
  title: The Hollow Marrow
  opening: The favourite at Nether Sopwell’s flower show weighed four stone at noon. By the evening judging it weighed three pounds, and rang when tapped.
  link: It had been receiving admirers by appointment, behind a screen. Each brought something large, and parked it in the tent until the close. Nearly four stone of marrow has to go somewhere, and one of those things has been dripping.
  turn: Nobody with any sense would haul that weight up Church Hill in person.
  villain: the saboteur
  figure: the one covered in pips
  deed: hollowed out the marrow
  evidence: the spoon
  ask_hour: When was the marrow scooped?
  ask_thing: Where did the inside of the marrow go?
  ask_dupe: Who was left to haul it up Church Hill?
  reveal: $Dupe had to rest twice on the hill, and has been to the doctor about it.
  ending:
    - $Culprit has come second for nineteen years, and has just put in a late entry of forty jars of marrow chutney. The chutney comes second.
    - $Culprit meant only to see whether it was solid all through. “And it was,” the committee is told, with real admiration.
witnesses:
  - {opens: "The marrow’s nurse, sent outside during visits, noticed that $facts.", adds: "She cannot forgive herself that $facts."}
  - {opens: "From the stocks, which face the tent, the headmaster states that $facts.", adds: "Between sponges, he adds that $facts."}
  - {opens: "A Brownie earning her Observer badge has written down that $facts.", adds: "Her best handwriting says that $facts."}
  - {opens: "The leek judge, flat on the grass with a ruler, saw that $facts.", adds: "He measures his words, and adds that $facts."}
