format: 1
cards:
  Category 1: [Card 1, Card 2, Card 3, Card 4]
  Category 2: [Card 5, Card 6, Card 7, Card 8]
  Category 3: [Card 9, Card 10, Card 11, Card 12]
  Category 4: [Card 13, Card 14, Card 15, Card 16]
  Category 5: [Card 17, Card 18, Card 19, Card 20]
  Category 6: [Card 21, Card 22, Card 23, Card 24]
  Category 7: [Card 25, Card 26, Card 27, Card 28]
players:
  - {name: Player 1, cards: 3}
  - {name: Player 2, cards: 2}
  - {name: Player 3, cards: 2}
  - {name: Player 4, cards: 2}
  - {name: Player 5, cards: 2}
  - {name: Player 6, cards: 2}
  - {name: Player 7, cards: 2}
  - {name: Player 8, cards: 2}
  - {name: Player 9, cards: 2}
  - {name: Player 10, cards: 2}
turns:
  - {by: Player 1, guess: [Card 3, Card 8, Card 9, Card 13, Card 19, Card 21, Card 25], shown_by: Player 2}
  - {by: Player 2, guess: [Card 2, Card 6, Card 11, Card 15, Card 18, Card 22, Card 28], shown_by: Player 3}
  - {by: Player 3, guess: [Card 2, Card 6, Card 11, Card 15, Card 19, Card 22, Card 26], shown_by: Player 4}
  - {by: Player 4, guess: [Card 3, Card 6, Card 9, Card 14, Card 18, Card 23, Card 27], shown_by: Player 6}
  - {by: Player 5, guess: [Card 3, Card 7, Card 9, Card 14, Card 19, Card 22, Card 27], shown_by: Player 6}
  - {by: Player 6, guess: [Card 2, Card 8, Card 10, Card 16, Card 18, Card 23, Card 27], shown_by: Player 7}
  - {by: Player 7, guess: [Card 3, Card 7, Card 12, Card 13, Card 17, Card 24, Card 28], shown_by: Player 1}
  - {by: Player 9, guess: [Card 2, Card 7, Card 10, Card 13, Card 18, Card 23, Card 28], shown_by: Player 10}
  - {by: Player 10, guess: [Card 2, Card 6, Card 9, Card 14, Card 17, Card 23, Card 27], shown_by: Player 4}
  - {by: Player 1, guess: [Card 3, Card 7, Card 9, Card 16, Card 17, Card 22, Card 27], shown_by: Player 2}
  - {by: Player 2, guess: [Card 3, Card 6, Card 11, Card 14, Card 20, Card 24, Card 26], shown_by: Player 4}
  - {by: Player 3, guess: [Card 3, Card 5, Card 10, Card 14, Card 17, Card 23, Card 25], shown_by: Player 5}
  - {by: Player 4, guess: [Card 2, Card 5, Card 10, Card 13, Card 19, Card 21, Card 28], shown_by: Player 10}
  - {by: Player 5, guess: [Card 2, Card 7, Card 10, Card 14, Card 17, Card 24, Card 28], shown_by: Player 7}
  - {by: Player 6, guess: [Card 2, Card 7, Card 10, Card 14, Card 20, Card 24, Card 25], shown_by: Player 7}
  - {by: Player 7, guess: [Card 1, Card 7, Card 11, Card 13, Card 19, Card 24, Card 27], shown_by: Player 1}
  - {by: Player 8, guess: [Card 3, Card 7, Card 10, Card 15, Card 17, Card 21, Card 25], shown_by: Player 1}
  - {by: Player 9, guess: [Card 1, Card 6, Card 10, Card 16, Card 17, Card 23, Card 26], shown_by: Player 1}
  - {by: Player 1, guess: [Card 1, Card 5, Card 11, Card 15, Card 19, Card 21, Card 25], shown_by: Player 4}
  - {by: Player 3, guess: [Card 4, Card 8, Card 12, Card 13, Card 17, Card 24, Card 28], shown_by: Player 4}
  - {by: Player 5, guess: [Card 4, Card 6, Card 12, Card 14, Card 19, Card 21, Card 27], shown_by: Player 7}
  - {by: Player 6, guess: [Card 1, Card 8, Card 10, Card 16, Card 20, Card 24, Card 26], shown_by: Player 9}
