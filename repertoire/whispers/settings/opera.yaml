lists:
  person: [Aurelio, Bianca, Casimir, Delphine, Emil, Fenella, Gustav, Jolanta, Magnus, Odile, Rosalba, Tancred]
  room: [the wardrobe, the wig room, the foyer, the prop store, the canteen, the box office, the paint shop]
  thing: [the spear, the helmet, the bouquet, the fan, the lantern, the goblet, the cloak]
