format: 1
cards:
  Category 1: [Card 1, Card 2, Card 3, Card 4, Card 5, Card 6]
  Category 2: [Card 7, Card 8, Card 9, Card 10, Card 11, Card 12]
  Category 3: [Card 13, Card 14, Card 15, Card 16, Card 17, Card 18]
  Category 4: [Card 19, Card 20, Card 21, Card 22, Card 23, Card 24]
  Category 5: [Card 25, Card 26, Card 27, Card 28, Card 29, Card 30]
  Category 6: [Card 31, Card 32, Card 33, Card 34, Card 35, Card 36]
players:
  - {name: Player 1, cards: 3}
  - {name: Player 2, cards: 3}
  - {name: Player 3, cards: 3}
  - {name: Player 4, cards: 3}
  - {name: Player 5, cards: 3}
  - {name: Player 6, cards: 3}
  - {name: Player 7, cards: 3}
  - {name: Player 8, cards: 3}
  - {name: Player 9, cards: 3}
  - {name: Player 10, cards: 3}
me: Player 1
hand: [Card 6, Card 28, Card 4]
turns:
  - {by: Player 1, guess: [Card 5, Card 8, Card 16, Card 22, Card 29, Card 32], shown_by: Player 2, card: Card 32}
  - {by: Player 2, guess: [Card 3, Card 8, Card 18, Card 20, Card 28, Card 33], shown_by: Player 3}
  - {by: Player 3, guess: [Card 1, Card 10, Card 17, Card 24, Card 25, Card 32], shown_by: Player 6}
  - {by: Player 4, guess: [Card 6, Card 12, Card 15, Card 19, Card 30, Card 33], shown_by: Player 5}
  - {by: Player 5, guess: [Card 6, Card 12, Card 17, Card 22, Card 29, Card 36], shown_by: Player 7}
  - {by: Player 6, guess: [Card 2, Card 9, Card 15, Card 23, Card 28, Card 35], shown_by: Player 1, card: Card 28}
  - {by: Player 7, guess: [Card 4, Card 11, Card 13, Card 22, Card 26, Card 36], shown_by: Player 9}
  - {by: Player 8, guess: [Card 4, Card 10, Card 18, Card 20, Card 27, Card 35], shown_by: Player 10}
  - {by: Player 9, guess: [Card 6, Card 12, Card 18, Card 21, Card 25, Card 34], shown_by: Player 10}
  - {by: Player 10, guess: [Card 6, Card 11, Card 13, Card 20, Card 29, Card 34], shown_by: Player 1, card: Card 6}
  - {by: Player 1, guess: [Card 3, Card 10, Card 18, Card 19, Card 28, Card 31], shown_by: Player 5, card: Card 3}
  - {by: Player 2, guess: [Card 3, Card 12, Card 17, Card 23, Card 29, Card 34], shown_by: Player 3}
  - {by: Player 3, guess: [Card 6, Card 8, Card 14, Card 23, Card 26, Card 31], shown_by: Player 4}
  - {by: Player 4, guess: [Card 2, Card 11, Card 17, Card 20, Card 28, Card 35], shown_by: Player 6}
