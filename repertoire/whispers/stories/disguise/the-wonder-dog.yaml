setting: film-studio
lists:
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
  - {opens: "The dog’s secretary consults the diary, and can confirm that $facts.", adds: "Off the record, she adds that $facts."}
  - {opens: "A gossip columnist, lodged in the kennel, can exclusively reveal that $facts.", adds: "Close friends tell her that $facts."}
  - {opens: "The studio cat’s agent, who watches that door bitterly, says that $facts.", adds: "He also happens to know that $facts."}
  - {opens: "The dog’s barber, kept waiting outside all afternoon, noticed that $facts.", adds: "Stropping, he adds that $facts."}
