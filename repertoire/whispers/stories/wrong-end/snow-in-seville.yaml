setting: opera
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
  - {opens: "The stage manager’s assistant, who sharpens her pencils, has gathered that $facts.", adds: "Shovelling, he adds that $facts."}
  - {opens: "The bull, who waits by the ropes, says thickly that $facts.", adds: "His back legs add that $facts."}
  - {opens: "For want of a fire, the fireman has studied the list. He thinks that $facts.", adds: "Warming to it, he adds that $facts."}
  - {opens: "A toreador, dug out near the stage manager’s desk, had time to see that $facts.", adds: "Through chattering teeth, he adds that $facts."}
