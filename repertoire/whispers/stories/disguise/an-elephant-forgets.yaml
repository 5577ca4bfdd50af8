setting: zoo
lists:
  person: [Archie, Bea, Clarrie, Dennis, Flossie, Herbert, Mavis, Stanley]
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
  times:
    - The boy who holds the ladder saw every face. $Facts.
    - “$Facts,” says the camel driver, who is level with the riders.
    - A photographer snaps each ride. You lay out the prints. $Facts.
    - $Facts, according to the ticket man, who knows his regulars by sight.
  things:
    - The keeper passes up whatever a rider is holding. $Facts.
    - “$Facts,” says the bun seller, who walks behind and retrieves things.
    - Something sticks out of every souvenir snapshot. You see that $facts.
    - $Facts. The giraffe keeper, up his steps, was prodded by each.
  figure:
    - From the aviary roof, a painter saw only hats. $Facts.
    - “$Facts,” says a milliner, who had to sit down.
    - You follow the drips from a brim. $Facts.
    - The vet, timing the elephant’s sneezes, can tell you that $facts.
