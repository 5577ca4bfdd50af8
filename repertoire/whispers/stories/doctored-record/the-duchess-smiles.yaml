setting: museum
lists:
  person: [Augusta, Clement, Evelyn, Honoria, Jasper, Millicent, Prudence, Wilfred]
  thing: [the jam tart, the beetroot, the tomato, the cherry bun, the toffee apple, the strawberry, the red jelly]
words:
  title: The Duchess Smiles
  opening: The Borough Museum’s *Duchess in a Temper* has been frightening children since 1740. Since yesterday, she has been smiling.
  link: She is kept behind a curtain, and shown on request to one adult at a time. Yesterday’s visitors all say that they kept their eyes shut. Paints are not allowed in the gallery, but refreshments are, and the smile is red and slightly sticky.
  turn: Your witnesses have refreshed their memories from the visitors’ book. Unluckily, a person who can improve an Old Master can improve a visitors’ book.
  villain: the vandal
  figure: the one with red fingertips
  deed: cheered up the Duchess
  evidence: the red smear
  ask_hour: When did the Duchess begin to smile?
  ask_thing: What was the smile painted with?
  reveal: The visitors’ book is found to be such fine work that it is framed, and hung in the next room.
  ending:
    - $Culprit has dreamed of that glare for twelve years, and could not go on. The children report that the smile is far worse.
    - $Culprit sneezed during a mouthful, and one repair led to another. Postcard sales have trebled, so the trustees attribute it to Leonardo.
witnesses:
  times:
    - The curtain attendant faces the wall, but keeps the visitors’ book. $Facts.
    - “$Facts,” says the nurse, who bills smelling salts from the book.
    - You read the visitors’ book, skipping the screams. $Facts.
    - The guide has yesterday’s signatures by heart, and recites that $facts.
  things:
    - Refreshments must be declared in the visitors’ book. $Facts.
    - “$Facts,” says the tea lady, checking the book for her takings.
    - The cleaner looks up each stain in the book. $Facts.
    - "$Facts: you find it written under Food, Brought In."
  figure:
    - One page of the visitors’ book sticks. You ease it open. $Facts.
    - “$Facts,” says the restorer, examining a red whorl among the signatures.
    - "The cord had pink marks. The attendant consults the book: $facts."
    - A wasp keeps returning to one entry. It seems that $facts.
