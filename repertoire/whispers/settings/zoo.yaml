lists:
  person: [Arnold, Bunty, Cecil, Dinah, Edgar, Frances, Gerald, Hazel, Joyce, Leonard, Olive, Wilbur]
  room: [the aquarium, the aviary, the reptile house, the ape house, the tea garden, the hay loft, the clinic]
  thing: [the broom, the fish pail, the ladder, the net, the hosepipe, the wheelbarrow, the banana]
