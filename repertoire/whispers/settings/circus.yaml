lists:
  person: [Alfonso, Bettina, Carlotta, Django, Eugene, Fifi, Gaspard, Hattie, Ludo, Mirela, Pavel, Rosina]
  room: [the big top, the stables, the ticket booth, the cookhouse, the band wagon, the hay store, the sideshow]
  thing: [the hoop, the unicycle, the top hat, the drum, the stilt, the bucket, the balloon]
