lists:
  person: [Anouk, Bertram, Cosima, Dmitri, Esme, Florian, Greta, Horace, Leonie, Otto, Rafael, Sybil]
  room: [the galley, the saloon, the chart room, the sick bay, the laundry, the library, the mail room]
  thing: [the lifebelt, the hatbox, the telescope, the parasol, the ukulele, the compass, the oar]
