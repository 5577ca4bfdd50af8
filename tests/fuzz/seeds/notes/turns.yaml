cards:
  suspects: [Heron, Otter, Stoat]
  weapons: [Net, Oar, Rope]
  places: [Ford, Lock, Mill, Weir]
players:
  - {name: Ana, cards: 3}
  - {name: Bo, cards: 2}
  - {name: Cy, cards: 2}
me: Ana
hand: [Heron, Rope, Weir]
turns:
  - {by: Ana, guess: [Stoat, Net, Mill], shown_by: Cy, card: Mill}
  - {by: Bo, guess: [Otter, Oar, Weir], shown_by: Cy}
  - {by: Cy, guess: [Heron, Net, Ford], passed: [], shown_by: Bo}
