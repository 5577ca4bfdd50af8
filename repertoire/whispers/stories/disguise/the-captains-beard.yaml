setting: liner
lists:
  thing: [the lifebelt, the teapot, the telescope, the parasol, the ukulele, the bath hat, the soup tureen]
words:
  title: The Captain’s Beard
  opening: The captain of the liner *Patience* lay down after lunch with the finest beard in the merchant fleet. He rose at dusk with half of it.
  link: He sleeps on his side, with the damage underneath, so none of his callers noticed. Passengers with complaints are always shown in while he is asleep, as it saves time. Each brought the article complained of, and half a beard went out in one of them.
  turn: Tonight is the fancy-dress ball, at which the passengers are to come as one another. Somebody dressed early.
  villain: the barber
  figure: the one smelling of lather
  deed: shaved the captain
  evidence: the razor
  ask_hour: When was the captain shaved?
  ask_thing: In what was the half beard carried off?
  ask_dupe: Whom did the barber go as?
  reveal: At the ball, $dupe comes second in the class for people dressed as $dupe.
  ending:
    - $Culprit had painted the captain’s portrait, and ran out of grey. Altering the sitter seemed quicker. The captain is docking in profile.
    - $Culprit had complained eleven times about a thin pillow, and has no further complaint.
witnesses:
  - {opens: "The steward who shows in the complainers regrets that $facts.", adds: "He is also sorry that $facts."}
  - {opens: "A sailor, painting the captain’s porthole from outside, saw that $facts.", adds: "The second coat brings out that $facts."}
  - {opens: "The helmsman, listening down the speaking tube, made out that $facts.", adds: "Between snores, he gathered that $facts."}
  - {opens: "The lookout, who has missed nothing except land, logged that $facts.", adds: "He also sighted that $facts."}
