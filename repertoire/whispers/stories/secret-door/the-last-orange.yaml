setting: polar-station
lists:
  person: [Angus, Biscuit, Chalky, Dinty, Eggy, Ginger, Hodge, Olaf]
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
  people:
    - The doctor patrols Quiet Hour in his socks. $Facts.
    - The earthquake needle records every footstep. You read off that $facts.
    - “$Facts,” says the surveyor, who was clearing the skylights.
    - $Facts. The radio operator knows each sigh through the partitions.
  things:
    - The orange’s guard searched every room for it, and noticed that $facts.
    - “$Facts,” says the storeman, who counts everything daily, for company.
    - Whatever is put down freezes there. You chip round. $Facts.
    - "$Facts: the expedition’s artist has run out of other subjects."
  figure:
    - You follow the drips of juice, frozen where they fell. $Facts.
    - “$Facts,” says the barber, who saw a beard glisten through frosted glass.
    - The huskies all pointed at one wall. Their driver concludes that $facts.
    - Through a knothole, the cook saw a chin. $Facts.
