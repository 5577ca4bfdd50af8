setting: railway
lists:
  drink: [tea, coffee, cocoa, beef tea, stout, hot milk, ginger beer]
words:
  title: The Oldest Sandwich
  opening: The sandwich under the glass dome at Dawdle Junction was there when the line was opened. Somebody has taken a bite out of it.
  link: It stands in the middle of the buffet’s only table. An express went through, the room filled with smoke, and there was a crack like a pistol. Whoever it was must have dunked it first, for some time, and will have left a tooth under the chair.
  turn: $agent1 and $agent2 learned what clockwise means from the buffet clock, which has run backwards since a porter mended it.
  villain: the vandal
  figure: the one with the new whistle
  deed: bit the sandwich
  evidence: the broken tooth
  ask_chair: Under which chair is the tooth?
  ask_drink: What was the sandwich dunked in?
  reveal: By the buffet clock it is now 1919, and the sandwich is very nearly fresh.
  ending:
    - $Culprit is asked to say “sausages”, and gives up. The sandwich is turned round, and is good for another forty years.
    - $Culprit had paid for it, fair and square. Nobody had ever thought of that, and the buffet has no idea where to put the money.
witnesses:
  - {opens: "The manageress, who dusts the sandwich daily, says that $facts.", adds: "Polishing the dome, she adds that $facts."}
  - {opens: "The driver of the express saw it all in one second, and shouts that $facts.", adds: "The guard’s van adds that $facts."}
  - {opens: "A historian, who had come to measure the crust, records that $facts.", adds: "His appendix shows that $facts."}
  - {opens: "A dentist, waiting hopefully at the counter, observed that $facts.", adds: "A little wider, he adds that $facts."}
