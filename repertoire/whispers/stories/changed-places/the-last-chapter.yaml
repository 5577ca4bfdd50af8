setting: polar-station
lists:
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
  - {opens: "The reader, who had been clearing his throat by the table, says that $facts.", adds: "Doing the voices, he adds that $facts."}
  - {opens: "The man who relit the lamp saw by the first match that $facts.", adds: "The second match showed that $facts."}
  - {opens: "The cook, who chips out the mugs afterwards, can tell that $facts.", adds: "The dregs suggest that $facts."}
  - {opens: "The expedition’s artist was drawing the supper, and her sketch shows that $facts.", adds: "Out of white again, she adds that $facts."}
