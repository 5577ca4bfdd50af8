setting: flower-show
lists:
  person: [Ambrose, Daphne, Flora, Godfrey, Hyacinth, Lavender, Mabel, Wilfred]
  drink: [parsnip wine, nettle beer, turnip cordial, rhubarb fizz, beetroot port, onion sherry, sprout tonic]
words:
  title: A Rose by Another Hand
  opening: Nether Sopwell’s champion rose stood in the middle of the judges’ lunch table, in perfect health. It has now lost its petals, and has hiccups.
  link: While the others were studying the menu, somebody took a sip from a glass, shuddered, and emptied the rest into the pot. All the drinks were home-made, and had been entered in the show. The rose’s owner wants a name, and the antidote.
  turn: The table is the top of a roundabout, lent by the fair. One judge saw what had been poured, and tried to get away from it.
  villain: the poisoner
  figure: the one with the watering eyes
  deed: poisoned the rose
  evidence: the flowerpot
  ask_chair: From which chair was the rose watered?
  ask_drink: What was the rose given?
  ask_turned: How far did the poisoner turn the table?
  reveal: $Culprit had turned the table by $turned to escape one drink, and so met a worse.
  ending:
    - $Culprit says that it was the rose or the judge. By evening it has put out nine new shoots, and is trying to climb the vicar.
    - $Culprit had the maker standing just behind, smiling. The drink is moved to another class, and takes first prize in Weedkillers.
witnesses:
  figure:
    - The rose’s owner, at the tent flap, saw somebody weeping. $Facts.
    - “$Facts,” says the girl who kept bringing dry handkerchiefs.
    - You feel along the tablecloth for tears. $Facts.
    - The onion grower took the tears as a compliment. $Facts.
  drinks:
    - The steward poured in gauntlets, and stayed to see the effect. $Facts.
    - The district nurse charts every home-made drink, in case. $Facts.
    - “$Facts,” agree the makers, who followed each glass like mothers.
    - Each brew scorches its own trail, and the table shows that $facts.
  seats:
    - "The judges’ chairs sank into the lawn. You compare depths: $facts."
    - A child waiting for the roundabout glared at each judge. $Facts.
    - $Facts, to go by the hats left on the chairs.
    - The parish magazine always prints who sat where. $Facts.
