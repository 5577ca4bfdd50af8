lists:
  person: [Adela, Basil, Celeste, Desmond, Elspeth, Ferdinand, Honor, Joachim, Lettice, Monty, Nadia, Rupert]
  room: [the ballroom, the palm court, the bar, the linen room, the sun lounge, the lobby, the scullery]
  thing: [the suitcase, the racket, the ice bucket, the towel, the mallet, the birdcage, the tray]
