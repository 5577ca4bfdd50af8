lists:
  person: [Alaric, Bridget, Conrad, Daphne, Felix, Gideon, Harriet, Jasper, Marguerite, Oswald, Rowena, Vesna]
  room: [the darkroom, the gymnasium, the map room, the refectory, the boot room, the attic, the cellar]
  thing: [the false nose, the briefcase, the periscope, the newspaper, the carnation, the rope, the wig]
