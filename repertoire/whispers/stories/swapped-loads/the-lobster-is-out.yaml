setting: grand-hotel
lists:
  thing: [the suitcase, the ice bucket, the sponge bag, the birdcage, the hatbox, the picnic basket, the muff]
words:
  title: The Lobster Is Out
  opening: The Hotel Splendide’s lobster has been on the menu for six years, at a price that has kept him perfectly safe. Tonight a millionaire ordered him, and the tank is empty.
  link: News of the millionaire had got about, and all afternoon the lobster’s old friends called to say goodbye. He is shy, and stays under his rock, so none of them expected to see him. Each left something with the porter afterwards, and one such thing was heard to click.
  turn: By evening the chef had taken up a position at the front door, with a cleaver, and it was no time to be seen clicking.
  villain: the rescuer
  figure: the one with bandaged fingers
  deed: freed the lobster
  evidence: the wet flannel
  ask_hour: When did the lobster check out?
  ask_thing: In what did the lobster make his escape?
  ask_dupe: Who took the lobster home without knowing?
  reveal: $Dupe reached in for a handkerchief, and has been shaking hands ever since.
  ending:
    - $Culprit has told him everything for six years, and could not see a confidant served with butter. He is back by Sunday, having grown used to the service.
    - $Culprit had already booked him a place at the seaside. The millionaire is given a large prawn and a short candle.
witnesses:
  - {opens: "The hall porter, who is paid to notice nothing, noticed that $facts.", adds: "Another coin reminds him that $facts."}
  - {opens: "From a fern beside the tank, the house detective confides that $facts.", adds: "Once watered, he adds that $facts."}
  - {opens: "The fish waiter can recommend the sole, and the fact that $facts.", adds: "To follow, he suggests that $facts."}
  - {opens: "A colonel who has waited since noon for his soup barks that $facts.", adds: "Still soupless, he maintains that $facts."}
