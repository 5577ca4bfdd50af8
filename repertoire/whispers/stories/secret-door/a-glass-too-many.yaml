setting: opera
lists:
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
  - {opens: "An angel, left hanging outside the hatches since Act One, saw that $facts.", adds: "Revolving slowly, she adds that $facts."}
  - {opens: "The call boy, who knocks on every door, can tell you that $facts.", adds: "Two minutes, and he adds that $facts."}
  - {opens: "Through a mouthful of pins, the dresser who does that floor confides that $facts.", adds: "Taking in your coat, she adds that $facts."}
  - {opens: "The tenor, lying stabbed and looking upward, rises on one elbow to sing that $facts.", adds: "Rallying, he adds that $facts."}
