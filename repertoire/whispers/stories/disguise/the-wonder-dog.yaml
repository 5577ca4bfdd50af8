setting: film-studio
lists:
  person: [Buster, Chester, Dolores, Fay, Lana, Mae, Rudolph, Tallulah]
  thing: [the marrowbone, the slipper, the rubber duck, the veal pie, the cushion, the biscuit tin, the old boot]
words:
  title: The Wonder Dog
  opening: The biggest star at Colossal Pictures is a dog who rescues people. Somebody has taught him to ask for ten per cent first.
  link: He worked for nothing until yesterday, when he spent the afternoon in his dressing room, receiving. Nobody gets in without an appointment and a gift. One gift had a pamphlet on the rights of labour tucked inside it, and he has digested every word.
  turn: Upsetting a star means the sack, and the make-up department is just across the corridor.
  villain: the agitator
  figure: the one with the licked face
  deed: coached the dog
  evidence: the pamphlet
  ask_hour: When was the dog given ideas?
  ask_thing: Which gift hid the pamphlet?
  ask_dupe: Whom was the agitator made up as?
  reveal: $Dupe is shown a photograph of the impostor, and orders two dozen copies for the fans.
  ending:
    - $Culprit has been his stand-in for three years, on all fours, and felt that they should both be getting more.
    - $Culprit is now his agent, and cannot comment. The heroine remains down the well while talks continue.
witnesses:
  times:
    - The dog’s secretary admits nobody whose face is unknown. $Facts.
    - “$Facts,” reveals a gossip columnist, lodged in the kennel.
    - An autograph hunter waited outside all afternoon, and swears that $facts.
    - $Facts. The studio cat’s agent watches that door bitterly.
  things:
    - The dog’s valet unwraps the gifts. $Facts.
    - Publicity photographed every presentation. You see from the stills that $facts.
    - “$Facts,” says the dog’s taster, who is lying down.
    - "$Facts: it is in the dog’s thank-you letters, dictated this morning."
  figure:
    - The lighting man saw only a shine on somebody’s cheek. $Facts.
    - “$Facts,” says the girl who passed a towel round the door.
    - The sound man recorded the slurp. His reel proves that $facts.
    - Somebody went by, dripping and wiping. The dog’s barber says that $facts.
