setting: liner
words:
  title: The Captain’s Table
  opening: Every night for thirty years, the captain of the liner *Patience* has told the story of the typhoon. Last night, just as the wave was coming, somebody rang the fire bell.
  link: He tells it pacing round his guests with his eyes shut, so he saw nothing. The bell wire runs under the table, within reach of every chair. One diner pulled it, and then, for realism, threw a drink over him.
  turn: Not every place has the same grip on the wire, and there was some polite shuffling during the soup.
  villain: the mutineer
  figure: the one with the enormous yawn
  deed: stopped the typhoon
  evidence: the bell wire
  ask_chair: From which chair was the wire pulled?
  ask_drink: What was the captain put out with?
  ask_dupe: Who gave up a seat to the mutineer?
  reveal: $Dupe had been told that the other chair was further from the captain, and had moved like a hare.
  ending:
    - $Culprit has made the crossing eleven times, and knows that the ship is saved. The captain, having lost his place, begins again.
    - $Culprit could not bear the suspense. It turns out that nobody has ever stayed awake for the end, and the captain has not got one.
witnesses:
  - {opens: "The wine waiter, who stood by with cotton wool in his ears, saw that $facts.", adds: "Unplugged, he adds that $facts."}
  - {opens: "The bandleader has a good view of that table, and signals that $facts.", adds: "In waltz time, he adds that $facts."}
  - {opens: "A passenger who has never been invited watched every mouthful, and says that $facts.", adds: "Bitterly, she adds that $facts."}
  - {opens: "The ship’s conjuror, who was under the table with a rabbit, reveals that $facts.", adds: "From your ear he draws word that $facts."}
