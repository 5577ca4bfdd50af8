setting: railway
lists:
  person: [Arnold, Bertha, Clem, Ethel, Herbert, Lil, Norman, Wilf]
words:
  title: A Small Branch Line
  opening: The night express has been sent down the wrong track at Dawdle Junction. It is now standing, very quietly, in a garden.
  link: The points are worked by the Tapley family, who have had the signal box for three generations and let nobody else up the steps. They all wear the same cap. The company must write three stiff letters, and its staff records say only “Tapley”, over and over, joined up like a map of the line.
  turn: Two Tapleys once travelled to their christening by goods van, and it now appears that the labels came off at Swindon.
  villain: the saboteur
  figure: the one with muddy turn-ups
  deed: changed the points
  evidence: the lever
  role1: the owner of the garden
  role2: the chief signaller
  ask_first: Whose garden is the express standing in?
  ask_second: Who is supposed to be in charge of the signal box?
  ask_dupe: Who was delivered to the saboteur’s parents?
  reveal: The company regrets the delay to $dupe, and offers a refund of ninepence.
  ending:
    - $Culprit had a lot of shopping, and it stops nearer the house. The first-class passengers are being shown the dahlias.
    - $Culprit had promised a small boy a train for his birthday, and left it rather late.
witnesses:
  roles:
    - The crossing keeper knows Tapleys by their jobs and their trousers. $Facts.
    - “$Facts,” says the fireman, who has been asking over the hedge.
    - The inspector has ranks, rent books and mud, but few names. $Facts.
    - The coalman delivers to both box and garden, and understands that $facts.
  ages:
    - The pension clerk has every Tapley’s date of arrival. $Facts.
    - Caps are numbered in order of birth. The linings show that $facts.
    - “$Facts,” says the booking clerk, who stopped each one’s half fare.
    - You compare the dates on their long-service watches. $Facts.
  kin:
    - The express’s driver has been given tea and the family album. $Facts.
    - They apply for family passes yearly, and always put that $facts.
    - “$Facts,” says the guard, who carries their Christmas parcels.
    - You hear what they call each other on the box’s telephone. $Facts.
