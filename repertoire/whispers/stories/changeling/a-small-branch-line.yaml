setting: railway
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
  - {opens: "The crossing keeper, who has lived next to Tapleys for sixty years, says that $facts.", adds: "Opening up a little, she adds that $facts."}
  - {opens: "The express’s driver, who has been given tea and the family album, learned that $facts.", adds: "Over the page, he saw that $facts."}
  - {opens: "The company’s pension clerk has traced, with several changes, that $facts.", adds: "The connection is that $facts."}
  - {opens: "The tailor who supplies the caps has it in his book that $facts.", adds: "In a larger size, he adds that $facts."}
