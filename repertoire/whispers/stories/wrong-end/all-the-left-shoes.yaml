setting: grand-hotel
words:
  title: All the Left Shoes
  opening: Last night, two hundred guests of the Hotel Splendide put their shoes out to be polished. This morning, they are all hopping.
  link: A trail of laces leads to the top corridor, and stops. The manager cannot burst in on the wrong guest, so he sends for the list. But the Splendide is too discreet to write down a room number. Even the keys are marked only with little signs.
  turn: That corridor has stairs at one end and a lift at the other. $agent1 and $agent2, being in one shoe each, took the lift.
  villain: the thief
  figure: the one smelling of polish
  deed: took the left shoes
  evidence: the sack of shoes
  box: bedroom
  ask_box: Which bedroom is full of left shoes?
  ask_sign: Which sign is on the key to the thief’s bedroom?
  reveal: The two agents had already burst in on one bedroom, and have sent flowers.
  ending:
    - $Culprit had entered the hotel’s foxtrot contest, and wished to narrow the field. The cup goes to a retired admiral with a wooden leg.
    - $Culprit cannot sleep for the dancing, and had hoped to halve the noise. It has not turned out that way.
witnesses:
  - {opens: "The key clerk, looking the other way, lets it be understood that $facts.", adds: "A discreet cough adds that $facts."}
  - {opens: "The boot boy, who finished in half the usual time, has puzzled out that $facts.", adds: "He chalks on a sole that $facts."}
  - {opens: "A duchess hops over to say that she has peeped, and that $facts.", adds: "Changing feet, she adds that $facts."}
  - {opens: "The cashier, who has to add up the signs for the bills, knows that $facts.", adds: "Service included, she adds that $facts."}
