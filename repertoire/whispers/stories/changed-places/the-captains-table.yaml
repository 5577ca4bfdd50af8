setting: liner
lists:
  person: [Algernon, Bettina, Crispin, Honoria, Jasper, Muriel, Sylvia, Wallace]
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
  figure:
    - The doctor saw a fine pair of tonsils, but no face. $Facts.
    - “$Facts,” says the waiter who caught it, and is still yawning.
    - One candle kept leaning towards a diner. The steward noticed that $facts.
    - The captain, pacing past, felt a steady intake of air. $Facts.
  drinks:
    - The wine waiter plugs his ears, and so sees more. $Facts.
    - A passenger who has never been invited watched every sip. $Facts.
    - “$Facts,” says the barman, who makes them stronger on typhoon nights.
    - You go through the chits signed during the story. $Facts.
  seats:
    - The purser wrote the place cards, and glanced in later. $Facts.
    - “$Facts,” says the conjuror, who palmed the cards and saw some feet.
    - You piece together the table plan and the bandleader’s recollections. $Facts.
    - The ship’s newspaper uses the place cards and a keyhole. $Facts.
