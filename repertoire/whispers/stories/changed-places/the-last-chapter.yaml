setting: polar-station
lists:
  person: [Angus, Bjorn, Dagny, Evans, Freya, Hodge, Nils, Thora]
  drink: [cocoa, beef tea, lime juice, melted snow, rum, tinned milk, coffee]
words:
  title: The Last Chapter
  opening: Cape Regardless Polar Station owns one detective novel, which is read aloud at a page a night. With one night to go, somebody has eaten the ending.
  link: The book was lying on the supper table when the lamp blew out. There was a rip, a long spell of chewing, and a gulp. Nobody could get down a page of that author dry, so one mug was emptied in a hurry.
  turn: Places at table go by a rota, with cards, so that all get a turn near the stove. But it was dark, and there was a noise of clambering.
  villain: the vandal
  figure: the one with the black tongue
  deed: ate the ending
  evidence: the torn stub
  ask_chair: In which chair was the ending eaten?
  ask_drink: What washed the ending down?
  ask_dupe: Who was lifted into another chair in the dark?
  reveal: $Dupe, who wears five jerseys, had not felt a thing.
  ending:
    - $Culprit could not think what they would all do on Wednesday. The book is begun again, and opinion is turning against the vicar.
    - $Culprit had looked, and it was a twin from Australia. The station passes a vote of thanks.
witnesses:
  figure:
    - Somebody gaped as the lamp was relit. The cook says that $facts.
    - “$Facts,” says the doctor, who took it for scurvy.
    - One spoon has been licked, and has print on it. Evidently $facts.
    - The artist, for once, needed her black. Her sketch shows that $facts.
  drinks:
    - The cook chips out the mugs afterwards, and can tell that $facts.
    - Every drink is rationed and signed for. By the stores book, $facts.
    - “$Facts,” says the reader, who had been left without one.
    - You thaw a little of each moustache. $Facts.
  seats:
    - The reader had the rota, and voices in the dark. $Facts.
    - You take the cards, and what one match showed. $Facts.
    - “$Facts,” says the stoker, going by the rota and the grumbling.
    - The station diary draws on the cards and the cook. $Facts.
