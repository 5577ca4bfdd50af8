game: manor
kind: card set
name: Cottage
suspects: [Ada, Ben, Cléo, Dev, Eli, Fay]
weapons: [Ladle, Mop, Peg]
rooms: [Pantry, Snug, Porch]
