setting: opera
lists:
  person: [Adelina, Beniamino, Dorabella, Feodor, Giulia, Lotte, Rodolfo, Violetta]
  thing: [the doorknob, the cough drop, the castanet, the glass eye, the thimble, the wax plum, the ruby]
  room: [the wardrobe, the wig room, the green room, the prop store, the music room, the harp store, the paint shop]
words:
  title: A Glass Too Many
  opening: The Municipal Opera’s soprano is famous for shattering a wine glass with her top note. Last night it shattered while she was still breathing in.
  link: Something was thrown at it, and bounced off into the tuba, where it is likely to stay. The rooms above the stage all have hatches, for lowering angels. Any hatch would give a clear shot, and the people who were up there all say that they were resting.
  turn: The house was built for a phantom, and he had some alterations made.
  villain: the sharpshooter
  figure: the one with the catapult
  deed: broke the glass
  evidence: the broken glass
  ask_room: From which room was the shot fired?
  ask_thing: What hit the glass?
  ask_exit: Where does the phantom’s old door come out?
  reveal: A mirror in $exit swings open. The phantom, who is behind it, asks people to wipe their feet.
  ending:
    - $Culprit has done it every night for eleven years, and had never before had hiccups. The soprano, who did not know, is told that she is getting stronger.
    - $Culprit lives very near the top note, and hoped that she would see no need to go on.
witnesses:
  people:
    - An angel, left hanging outside the hatches, saw that $facts.
    - “$Facts,” says the call boy, who knocks on every door.
    - The chorus master knows each cough through any wall. $Facts.
    - $Facts. The tenor lay stabbed, looking straight up.
  things:
    - The property man had been round, hunting small losses. $Facts.
    - “$Facts,” says the dresser, who was searching every floor for pins.
    - You swing the limelight along the hatches, as it swung then. $Facts.
    - Opera glasses from the gallery picked out the details, showing that $facts.
  figure:
    - The harpist heard elastic twang, a shade flat. $Facts.
    - You lay a string along the line of the shot. $Facts.
    - “$Facts,” says the flyman, who glimpsed a forked stick.
    - A pigeon in the rafters ducked. Its feeder worked out that $facts.
