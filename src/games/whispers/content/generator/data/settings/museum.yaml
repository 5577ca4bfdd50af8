lists:
  person: [Ambrose, Beatrix, Cedric, Dorcas, Evander, Gwen, Hugo, Jemima, Kasper, Lavinia, Percy, Thea]
  room: [the fossil hall, the coin room, the gift shop, the archive, the bird room, the rotunda, the cafe]
  thing: [the stepladder, the duster, the torch, the catalogue, the vase, the mousetrap, the easel]

words: {spot: the curator’s office, meal: the trustees’ lunch, keeper: the registrar}

crimes:
  - title: A Bone to Pick
    opening: The Borough Museum’s dinosaur has stood on four legs for a century. It now stands on three and a hatstand.
    villain: the thief
    deed: took the dinosaur’s leg
    evidence: the shin bone
    endings:
      - $Culprit has a very large dog with a birthday coming. The leg is dug up for the second time in its career.
      - $Culprit had noticed that it was on backwards, and was too polite to say. A visiting professor has meanwhile named the hatstand as a new species.
  - title: The Duchess Smiles
    opening: The Borough Museum’s *Duchess in a Temper* has been frightening children since 1740. Since yesterday, she has been smiling.
    villain: the vandal
    deed: cheered up the Duchess
    evidence: the palette
    endings:
      - $Culprit has eaten lunch under that glare for twelve years, and could not go on. The children report that the smile is far worse.
      - $Culprit sneezed while dusting her, and one repair led to another. Postcard sales have trebled, so the trustees attribute it to Leonardo.
  - title: The Curse of Tuesday
    opening: The Borough Museum’s mummy has begun to groan at closing time, and to ask for better heating. Under its bandages the curator has found a gramophone horn.
    villain: the hoaxer
    deed: made the mummy talk
    evidence: the gramophone
    endings:
      - $Culprit had sent eleven memos about the radiators, and thought that it might come better from a king. The boiler is mended within the week.
      - $Culprit confesses to everything but last night’s groan, when the gramophone was away being repaired. The heating is turned up, to be on the safe side.
  - title: Early Bronze Age
    opening: The Borough Museum’s most admired exhibit is labelled *Ritual Vessel, 2000 BC*. A visitor has just recognised it as the staff teapot.
    villain: the hoaxer
    deed: exhibited the teapot
    evidence: the spare label
    endings:
      - $Culprit broke the real vessel in March, and has been making the tea in what was left. Everybody had remarked on the flavour.
      - $Culprit only put it down for a moment, and came back to find it behind glass. Two professors stand by the date.
  - title: As Dead as That
    opening: The Borough Museum’s dodo was stuffed in 1680. This morning it was found to have laid an egg.
    villain: the prankster
    deed: planted the egg
    evidence: the egg cup
    endings:
      - $Culprit thought that she looked as if she needed something to live for. The egg, on being examined by the Royal Society, is found to be soft-boiled.
      - $Culprit had to hide a lunch in a hurry. The museum has already sold four thousand tickets for the hatching, and is looking for a small, ugly duck.
  - title: The Fig Leaves
    opening: The Borough Museum’s forty Greek statues have been given knitted cardigans overnight. The discus thrower has mittens.
    villain: the vandal
    deed: dressed the statues
    evidence: the ball of wool
    endings:
      - $Culprit could not look at them in February without shivering. The Venus, who took the least wool, is allowed to keep hers.
      - $Culprit has run out of nephews. The trustees are stern, until each is handed a soft parcel.
  - title: This Way Out
    opening: Somebody has turned round the arrows in the Borough Museum. A coach party has now been through the Romans eleven times, and has begun to speak Latin.
    villain: the meddler
    deed: turned the arrows
    evidence: the exit sign
    endings:
      - $Culprit wrote the labels for the Romans, and had never seen anybody read one. The party is found to be of degree standard.
      - $Culprit has shares in the tea counter, which lies on the loop. The party is led out at dusk, through the Dark Ages.

witnesses:
  - {opens: "The night watchman, who was only resting his eyes, knows that $facts.", adds: "Yawning, he recalls that $facts."}
  - {opens: "“On your left,” says the guide, “you will note that $facts.”", adds: "Moving along, you hear that $facts."}
  - {opens: "A schoolboy, mislaid on last week’s outing, has discovered that $facts.", adds: "His worksheet records that $facts."}
  - {opens: "The taxidermist, up to the elbow in an ostrich, remarks that $facts.", adds: "Rummaging, she adds that $facts."}
  - {opens: "The archivist has three sources to prove that $facts.", adds: "A footnote shows that $facts."}
  - {opens: "A suit of armour clears its throat. The colleague inside reports that $facts.", adds: "Oiled, he adds that $facts."}
  - {opens: "The cleaner makes you lift your feet, and mentions that $facts.", adds: "Mopping back, she adds that $facts."}
  - {opens: "The coin expert turns it over, bites it, and accepts that $facts.", adds: "The other side is that $facts."}
  - {opens: "The restorer, uncovering it an inch at a time, finds that $facts.", adds: "Underneath, it says that $facts."}
  - {opens: "An art student, who has been sketching the wrong thing, noticed that $facts.", adds: "Her rough work shows that $facts."}
  - {opens: "The attendant asks you not to lean on that, and says that $facts.", adds: "Nor on that. He adds that $facts."}
  - {opens: "The keeper of beetles has pinned down that $facts.", adds: "A smaller drawer shows that $facts."}
