game: whispers
format: 1
title: The Family Act
blurb: The password is safe with somebody's aunt, if you can work out whose.
cover: cover.svg
difficulty: 4

prologue:
  text: |
    Mrs Harbottle does not trust safes. She left the Vault's password with one of the Eight Tumbling Morandis, known
    to the Office only as *the keeper*. Another of them is the Fancier's spy. All eight are in full make-up, and could
    be any age.

    Old Otto heads the family. The other seven are his children, grandchildren or great-grandchildren: Alba, Carla,
    Dora and Elsa, who are female, and Bruno, Gino and Nico, who are male. Each of the seven has exactly one parent in
    the troupe. Those who married in have all run away to become accountants.

    Siblings share that parent. Cousins have parents who are siblings. An aunt is a parent's sister, and nothing
    looser. Parents are older than their children, and no two Morandis are the same age.

    Each has a different act: acrobat, clown, fire-eater, juggler, knife-thrower, ringmaster, strongman or unicyclist.

    You ask the speaking tube if it could just tell you the keeper's name.

    “Well, go and look,” says Mrs Harbottle.
  rules:
    # Otto stands as his own parent, which `child of` leaves out.
    - parent(Otto) = Otto
    - every(m in Morandi, if m != Otto then age(m) < age(parent(m)))
    - every(m in Morandi, parent(parent(parent(m))) = Otto)
    - keeper != spy
    - age(youngest) = 1

sets:
  Morandi: [Alba, Bruno, Carla, Dora, Elsa, Gino, Nico, Otto]
  act: [the acrobat, the clown, the fire-eater, the juggler, the knife-thrower, the ringmaster, the strongman, the unicyclist]
  rank: [1, 2, 3, 4, 5, 6, 7, 8]

unknowns:
  parent: {of: Morandi, is: Morandi, told as: <Morandi> is the child of <Morandi 2>}
  age: {of: Morandi, is: rank, all different: yes}
  performer: {of: act, is: Morandi, all different: yes, told as: <Morandi> is <act>}
  youngest: {is: Morandi, told as: <Morandi> is the youngest of the family}
  keeper: {is: Morandi, told as: <Morandi> is the keeper}
  spy: {is: Morandi}

definitions:
  female(<Morandi>): Morandi = Alba or Morandi = Carla or Morandi = Dora or Morandi = Elsa
  child of(<Morandi>, <Morandi 2>): Morandi != Otto and parent(Morandi) = Morandi 2
  siblings(<Morandi>, <Morandi 2>): >-
    Morandi != Morandi 2 and Morandi != Otto and Morandi 2 != Otto and parent(Morandi) = parent(Morandi 2)

sentences:
  <Morandi> is <Morandi 2>'s child: child of(Morandi, Morandi 2)
  <Morandi> is <Morandi 2>'s sister: female(Morandi) and siblings(Morandi, Morandi 2)
  <Morandi> is <Morandi 2>'s brother: (not female(Morandi)) and siblings(Morandi, Morandi 2)
  <Morandi> is <Morandi 2>'s cousin: siblings(parent(Morandi), parent(Morandi 2))
  <Morandi> is older than <Morandi 2>: age(Morandi) > age(Morandi 2)
  <Morandi> is <act>: performer(act) = Morandi
  <Morandi> is <act>'s grandchild: child of(parent(Morandi), performer(act))
  <act> is <act 2>'s parent: child of(performer(act 2), performer(act))
  the youngest is <act>: performer(act) = youngest
  the oldest is <act>: performer(act) = Otto
  the keeper is <act>'s aunt: female(keeper) and siblings(keeper, parent(performer(act)))
  the keeper is <act>'s child: child of(keeper, performer(act))
  the spy is <Morandi>'s parent: child of(Morandi, spy)

cards:
  Ines:
    text: |
      You read every poster on the lorries. **Carla is the ringmaster.** **The youngest is the unicyclist.** **Nico is
      Alba's brother**, in smaller type.

      One line survives in the Office file, which has been nested in: **the keeper is the strongman's aunt**.
  Quill:
    text: |
      You volunteered by sneezing, and overheard a good deal while being sawn in half. **Dora is Elsa's sister.**
      **The clown is the strongman's parent**, and worries about him lifting things. **Nico is older than Alba**, and
      brings it up at every meal.
  Uma:
    text: |
      Everything can be heard from the trapeze. **Gino is the ringmaster's grandchild.** **Alba is Elsa's cousin.**
      **Alba is older than Gino.**

      Up here you also find a letter to the Fancier, on the back of an old school report. **The spy is Nico's
      parent.**
  Zeki:
    text: |
      The candyfloss seller has known them all for years. **Elsa is Carla's child.** **Gino is the strongman**, and
      gets through nine eggs at breakfast. **Gino is older than Elsa.** She gives you a second candyfloss for
      listening so nicely.

questions:
  - ask: Who is the spy?
    about: spy
    answer: Bruno
    solution: |
      Carla has two daughters, Dora and Elsa, and a grandson, Gino. Elsa's cousins, Alba and Nico, are the children of
      a brother or sister of Carla's. The only Morandi left to be that is **Bruno**.
  - ask: Who is the clown?
    about: performer(the clown)
    answer: Dora
    solution: |
      The clown is Gino's parent, and so one of Carla's daughters. It cannot be Elsa, who is younger than he is. It is
      **Dora**.
  - ask: Which act does the keeper perform?
    options:
      The clown: performer(the clown) = keeper
      The fire-eater: performer('the fire-eater') = keeper
      The juggler: performer(the juggler) = keeper
      The knife-thrower: performer('the knife-thrower') = keeper
      The ringmaster: performer(the ringmaster) = keeper
      The unicyclist: performer(the unicyclist) = keeper
    answer: The unicyclist
    solution: |
      Gino's aunt is Elsa. She is younger than her own nephew, who is younger than Alba and Nico. The other four are
      older than their children. So the aunt is the youngest of all, and is **the unicyclist**.

epilogue:
  text: |
    Aunt Elsa is eight. The strongman, who is ten, has to give her his seat on the bus.

    Bruno knew only that it was an aunt, and has spent a year steaming open his sister's letters. You arrest him, and
    tell Elsa that you hope she still remembers the word. Offended, she takes a deep breath and *spells it out loud*,
    as she has been taught at school. Something green flaps away over the big top.

    So the Fancier has the password, and knows where the key is. All that remains is to make Mrs Harbottle say it.

    In the third row, a woman rolls up ten feet of red scarf, looks at her watch, and leaves.

    You ring London with the worst news in the history of the Office.

    “It could have been worse,” says Mrs Harbottle. It strikes Ines that she has heard that somewhere before.
