lists:
  person: [Astrid, Bruno, Chidi, Dagny, Elias, Farah, Hamish, Kenji, Lucia, Nils, Priya, Tomas]
  room: [the mess, the radio hut, the laboratory, the kennels, the bunkroom, the pantry, the workshop]
  thing: [the shovel, the kettle, the snowshoe, the barometer, the blanket, the ice axe, the accordion]
