setting: opera
lists:
  person: [Bert, Chalky, Dusty, Ern, Lofty, Mick, Nobby, Taffy]
words:
  title: Snow in Seville
  opening: The Municipal Opera’s *Carmen* was played last night in a blizzard. Somebody had hung up a sack of snow, and the bull has a cold.
  link: Each stagehand works one rope, and the sack has blown away, so there is no seeing which it was on. The stage manager’s list would settle it. But she is tired of singers reading her papers, and writes all her numbers as little pictures. She has gone home with a chill.
  turn: The ropes are numbered from stage left. $agent1 and $agent2 are not theatrical people, and supposed that this meant the left.
  villain: the saboteur
  figure: the one with the flaky shoulders
  deed: made it snow
  evidence: the empty sack
  box: rope
  ask_box: Which rope let down the snow?
  ask_sign: Which sign stands for the rope that snowed?
  reveal: Stage left is explained to the two agents, who ask whether, in that case, the interval is at the end.
  ending:
    - $Culprit spent all summer cutting out the flakes for an opera that was cancelled, and was not going to see them wasted.
    - $Culprit tore up a love letter in the rafters, and then the other nine hundred. The front stalls have been piecing them together, and are on the writer’s side.
witnesses:
  boxes:
    - The bull waits by the ropes, and points with a horn. $Facts.
    - You count along the footprints in the drift below the ropes. $Facts.
    - The fireman shows you who stood where, list in hand. $Facts.
    - Gloves have frozen to the ropes, and you count along them. $Facts.
  signs:
    - "The stage manager telephones from bed, croaking part of her code: $facts."
    - “$Facts,” says the boy who sharpens her pencils, and peeps.
    - She does the petty cash in pictures too. It shows that $facts.
    - You dig out her prompt book, and find a reminder that $facts.
