lists:
  person: [Arlene, Buster, Clara, Dexter, Errol, Fay, Gloria, Harold, Lorna, Marlon, Pearl, Rex]
  room: [the sound stage, the cutting room, the canteen, the wardrobe, the prop store, the script room, the gym]
  thing: [the megaphone, the clapperboard, the wig, the cutlass, the spotlight, the folding chair, the reel]
