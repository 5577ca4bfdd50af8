setting: zoo
lists:
  thing: [the umbrella, the stick of rock, the toy spade, the walking stick, the flute, the cricket stump, the flag]
words:
  title: An Elephant Forgets
  opening: The elephant at Puddleby Zoo never forgets, thanks to a knot in her trunk. Somebody has undone it, and she has missed her mother’s birthday.
  link: It was a stiff knot, and needed something to pick it with. The only people who came close enough were yesterday’s riders, who go up by a ladder with whatever they are holding. She would gladly say which of them it was, if she could remember.
  turn: An elephant may be tied up again, and will then remember a face for sixty years. It seemed best to use someone else’s.
  villain: the meddler
  figure: the one with the sneezed-on hat
  deed: undid the knot
  evidence: the loose end
  ask_hour: When did the elephant’s mind go blank?
  ask_thing: What was the knot picked with?
  ask_dupe: Whose face did the meddler borrow?
  reveal: The knot is retied. The elephant takes a long look at $dupe, and goes to fill up at the pond.
  ending:
    - $Culprit has owed her a bun since 1922, and could no longer meet her eye. It comes back to her during the apology.
    - $Culprit thought that it looked uncomfortable. She has had her first good blow in years, and the bandstand is being fetched back.
witnesses:
  - {opens: "The boy who holds the elephant’s ladder looked up, and saw that $facts.", adds: "One rung higher, he adds that $facts."}
  - {opens: "Level with the riders, the camel driver tells you between lurches that $facts.", adds: "From the other hump you hear that $facts."}
  - {opens: "The bun seller, who follows the elephant everywhere, knows that $facts.", adds: "She throws in that $facts."}
  - {opens: "A mynah bird by the ticket hut repeats, in the ticket man’s voice that $facts.", adds: "It coughs, and adds that $facts."}
