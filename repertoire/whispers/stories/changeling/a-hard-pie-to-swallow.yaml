setting: film-studio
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
  - {opens: "The wages clerk, who knows why each of them was hired, says that $facts.", adds: "Less deductions, he adds that $facts."}
  - {opens: "The make-up woman, who has seen their real faces, confides that $facts.", adds: "Under the powder, she found that $facts."}
  - {opens: "The publicity man has spent years hushing up the fact that $facts.", adds: "Coming soon is the news that $facts."}
  - {opens: "The baker, who does the family’s birthday cakes, has counted candles and knows that $facts.", adds: "In pink icing, he adds that $facts."}
