setting: film-studio
lists:
  person: [Blaze, Carmen, Dexter, Garland, Lana, Monty, Rudy, Velma]
words:
  title: A Hard Pie to Swallow
  opening: Colossal Pictures ordered four hundred custard pies for its great fight scene. Somebody has substituted steak and kidney.
  link: Only a Goldwhistle can change an order, and the studio employs a great many, none of them for their ability. They go by stage names, so as not to seem related. Before anyone can be blamed, you must find out how they are connected, and which two are too important to shout at.
  turn: Two Goldwhistles began in pictures at three weeks old, playing the same baby, and the property department put them back on the wrong shelves.
  villain: the saboteur
  figure: the one with gravy stains
  deed: switched the pies
  evidence: the baker’s bill
  role1: the real boss
  role2: the signer of cheques
  ask_first: Who really runs the studio, and must be told?
  ask_second: Who signed the cheque for the wrong pies?
  ask_dupe: Who shared a part, and a shelf, with the saboteur?
  reveal: $Dupe takes the news bravely, and asks to take it again from the other side. The studio turns the story down as far-fetched.
  ending:
    - $Culprit had heard that the extras were not getting lunch. Not one pie is thrown, and the scene is praised for its restraint.
    - $Culprit has been hit with custard daily for six years, and longed for something savoury.
witnesses:
  roles:
    - The baker got orders, cheques and gravy thumbprints from them all. $Facts.
    - “$Facts,” says the switchboard girl, who hears who gives orders.
    - The doorman knows them by their cars and shirt fronts. $Facts.
    - You read the memos, some of them sticky, and gather that $facts.
  ages:
    - The make-up woman has seen their real faces. $Facts.
    - The baker counts the candles for their cakes, and knows that $facts.
    - “$Facts,” says the publicity man, who burned the birth certificates.
    - You find their first screen tests, dated, on a rug. $Facts.
  kin:
    - The wages clerk knows why each of them was hired. $Facts.
    - Every contract has a space for Relation. According to these, $facts.
    - “$Facts,” says the typist who does their thank-you speeches.
    - A fan magazine got a waiter into the family Christmas. $Facts.
