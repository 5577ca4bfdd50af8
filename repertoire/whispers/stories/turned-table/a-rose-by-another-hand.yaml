setting: flower-show
lists:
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
  - {opens: "The rose’s owner, whose nose was pressed to the tent flap, saw that $facts.", adds: "Clutching a petal, he adds that $facts."}
  - {opens: "The district nurse, who always stands by for the home-made drinks, noted that $facts.", adds: "Her chart also shows that $facts."}
  - {opens: "The steward who poured, in gauntlets, recalls that $facts.", adds: "Still smoking slightly, he adds that $facts."}
  - {opens: "A child waiting for the roundabout to be given back says that $facts.", adds: "For a toffee, she adds that $facts."}
