setting: opera
lists:
  person: [Aida, Carmela, Elvira, Figaro, Gilda, Mimi, Rodolfo, Tristan]
words:
  title: The Phantom’s Notice
  opening: The Municipal Opera has always been proud of its phantom. Now somebody has sent him a bill for forty years’ use of Box Five, and he has left for the cinema.
  link: The bill was signed “The Management”, which means one of the Bellacorda family. They all call each other “darling”, and all claim to be twenty-nine, so the staff have had to guess the rest. The phantom will return only for an apology from the right people, properly addressed.
  turn: As in any operatic family, there was a stormy night, a nurse with a grudge, and two baskets. She has just sung about it for twenty minutes.
  villain: the busybody
  figure: the one with the receipt book
  deed: billed the phantom
  evidence: the bill
  role1: the owner of the house
  role2: the keeper of the keys
  ask_first: Who must apologise, as owner of the house?
  ask_second: Who must give the phantom back his key?
  ask_dupe: Who was in the other basket?
  reveal: $Dupe proves to have the birthmark. Everybody sings at once, and it is the best thing that the house has done for years.
  ending:
    - $Culprit cannot bear a column that does not add up. The phantom is coaxed back with a pensioner’s rate, matinées only.
    - $Culprit wanted the box for a headmistress. She is so much more frightening that nobody asks for him back.
witnesses:
  roles:
    - "A note in red ink, from one who watches the office: $facts."
    - “$Facts,” says the box office, which knows them by their duties.
    - The auditor has sorted out who holds what, and finds that $facts.
    - The charwoman knows them only by what is on their desks. $Facts.
  ages:
    - The stage doorkeeper has seen their passports. $Facts.
    - "They cannot all be twenty-nine. You check the christening notices: $facts."
    - “$Facts,” whispers the wig maker, who sees the roots.
    - The dresser made each one’s first costume, and dated the hem. $Facts.
  kin:
    - The organist plays at all their weddings, and sees the pews. $Facts.
    - They dedicate their encores to relations, from which it appears that $facts.
    - “$Facts,” says the florist, who writes the first-night cards.
    - You sit through a family quarrel, in six parts. $Facts.
