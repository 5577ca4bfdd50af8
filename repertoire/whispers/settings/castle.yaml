lists:
  person: [Angus, Blanche, Crispin, Dorothea, Elinor, Fergus, Giles, Hilda, Morag, Nigel, Peregrine, Tabitha]
  room: [the armoury, the dungeon, the great hall, the chapel, the buttery, the gun room, the nursery]
  thing: [the candlestick, the shield, the sporran, the antler, the tartan rug, the poker, the decanter]
