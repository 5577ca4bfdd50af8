format: 1
cards:
  Category 1: [Card 1, Card 2, Card 3, Card 4, Card 5, Card 6]
  Category 2: [Card 7, Card 8, Card 9, Card 10, Card 11, Card 12]
  Category 3: [Card 13, Card 14, Card 15, Card 16, Card 17, Card 18]
  Category 4: [Card 19, Card 20, Card 21, Card 22, Card 23, Card 24]
  Category 5: [Card 25, Card 26, Card 27, Card 28, Card 29, Card 30]
  Category 6: [Card 31, Card 32, Card 33, Card 34, Card 35, Card 36]
players:
  - {name: Player 1, cards: 4}
  - {name: Player 2, cards: 3}
  - {name: Player 3, cards: 3}
  - {name: Player 4, cards: 3}
  - {name: Player 5, cards: 3}
  - {name: Player 6, cards: 3}
  - {name: Player 7, cards: 3}
  - {name: Player 8, cards: 3}
  - {name: Player 9, cards: 3}
face_down: 2
turns:
  - {by: Player 1, guess: [Card 4, Card 11, Card 16, Card 21, Card 26, Card 31], shown_by: Player 3}
  - {by: Player 2, guess: [Card 2, Card 12, Card 13, Card 20, Card 30, Card 36], shown_by: Player 3}
  - {by: Player 3, guess: [Card 1, Card 7, Card 16, Card 22, Card 29, Card 34], shown_by: Player 4}
  - {by: Player 4, guess: [Card 3, Card 8, Card 17, Card 23, Card 27, Card 35], shown_by: Player 6}
  - {by: Player 5, guess: [Card 6, Card 11, Card 14, Card 24, Card 26, Card 32], shown_by: Player 8}
