format: 1
card_set: country-house
players: [Ana, Bo, Cy]
