setting: polar-station
lists:
  thing: [the boot, the kettle, the mitten, the barometer, the sleeping bag, the cocoa tin, the accordion]
words:
  title: The Last Orange
  opening: Cape Regardless Polar Station has one orange, which is brought out on Sundays to be looked at. The next ship is in five months. Somebody has found a pip.
  link: The whole station smells of it, so noses are no help. It must have been eaten during Quiet Hour, when people are kept apart so that they can go on liking each other. The peel will still be on the spot, stuffed inside something.
  turn: Snow has drifted right over the roof, and somebody with a spoon and a plan has been tunnelling since April.
  villain: the thief
  figure: the one with the sticky chin
  deed: ate the orange
  evidence: the peel
  ask_room: Where was the orange eaten?
  ask_thing: Where is the peel hidden?
  ask_exit: Where does the thief’s tunnel come up?
  reveal: The tunnel comes up in $exit. It is the only place on the station without a draught, and three people move in.
  ending:
    - $Culprit is sentenced to describe it, slowly, every Sunday until the ship comes. Attendance is excellent.
    - $Culprit owns up, and adds bitterly that it was wax. The pip remains under scientific investigation.
witnesses:
  - {opens: "The orange’s guard, who was lured away and went looking for it, found that $facts.", adds: "Brokenly, he adds that $facts."}
  - {opens: "The earthquake man’s needle records every footstep, and shows that $facts.", adds: "A small wiggle proves that $facts."}
  - {opens: "Up on the roof, clearing the skylights, the surveyor saw that $facts.", adds: "The next pane showed that $facts."}
  - {opens: "The doctor, who patrols Quiet Hour in his socks, whispers that $facts.", adds: "More quietly still, he adds that $facts."}
