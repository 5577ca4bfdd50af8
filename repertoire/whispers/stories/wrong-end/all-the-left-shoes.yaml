setting: grand-hotel
lists:
  person: [Aubrey, Claudia, Dickie, Fenella, Lionel, Marguerite, Rosalind, Toby]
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
  boxes:
    - "The boot boy knows every door by its shoes. You count: $facts."
    - A duchess has hopped the corridor, trying keyholes, and points. $Facts.
    - You follow the breakfast trays, counting doors. $Facts.
    - The chambermaid will not speak, but nods at certain doors. $Facts.
  signs:
    - The cashier has to add up the signs for the bills. $Facts.
    - “$Facts,” murmurs the locksmith who stamped the keys.
    - A new key clerk has written on his cuff that $facts.
    - You tilt the manager’s blotter, where he practised the signs. $Facts.
