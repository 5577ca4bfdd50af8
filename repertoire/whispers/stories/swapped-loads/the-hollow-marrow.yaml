setting: flower-show
lists:
  person: [Arbuthnot, Bulstrode, Crabtree, Dibble, Gudgeon, Mulch, Pettifer, Thrupp]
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
  times:
    - The marrow’s nurse showed each admirer in. $Facts.
    - You consult the marrow’s appointment card, and find that $facts.
    - “$Facts,” says the headmaster, from the stocks, which face the screen.
    - $Facts. A Brownie wrote it down, for her Observer badge.
  things:
    - A scout guarded the parked things until they were fetched. $Facts.
    - “$Facts,” says the verger, who watched them downhill and up again.
    - You read the tent steward’s list of ins and outs. $Facts.
    - The gatekeeper unchained the wide gate for everything, both ways. $Facts.
  figure:
    - You follow the pips across the turf. $Facts.
    - “$Facts,” says the seedsman, who was looking only at the pips.
    - The prize hens ran after somebody. Their owner noticed that $facts.
    - The leek judge, lying down with a ruler, was lightly sown. $Facts.
