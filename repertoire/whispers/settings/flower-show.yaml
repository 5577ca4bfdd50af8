lists:
  person: [Agnes, Barnaby, Clement, Dilys, Edwin, Freda, Godfrey, Hester, Lionel, Mabel, Norris, Winnie]
  room: [the vestry, the tea room, the kitchen, the cloakroom, the seed store, the office, the porch]
  thing: [the trowel, the bucket, the deckchair, the flask, the gnome, the rake, the umbrella]
