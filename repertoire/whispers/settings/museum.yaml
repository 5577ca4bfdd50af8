lists:
  person: [Ambrose, Beatrix, Cedric, Dorcas, Evander, Gwen, Hugo, Jemima, Kasper, Lavinia, Percy, Thea]
  room: [the fossil hall, the coin room, the gift shop, the archive, the bird room, the rotunda, the cafe]
  thing: [the stepladder, the duster, the torch, the catalogue, the vase, the mousetrap, the easel]
