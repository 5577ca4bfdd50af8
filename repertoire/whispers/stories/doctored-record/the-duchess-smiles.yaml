setting: museum
lists:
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
  - {opens: "The attendant who works the curtain, facing the wall, understands that $facts.", adds: "Still facing it, he adds that $facts."}
  - {opens: "The nurse who waits outside with smelling salts has down that $facts.", adds: "One sniff, and you learn that $facts."}
  - {opens: "The guide has read it up, and asks you to note that $facts.", adds: "Moving along, you hear that $facts."}
  - {opens: "The restorer, going over the afternoon an inch at a time, finds that $facts.", adds: "Underneath, it says that $facts."}
