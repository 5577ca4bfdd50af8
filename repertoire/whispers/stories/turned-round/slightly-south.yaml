setting: polar-station
lists:
  person: [Amund, Blubber, Chilblain, Fergus, Haddock, Lanky, Snowy, Whiskers]
words:
  title: Slightly South
  opening: The scientists of Cape Regardless have spent all winter walking out to take readings at the Pole. It is no longer there. Somebody has brought it indoors.
  link: It is a striped pole, in sections, and has been put under the floor of the main hut, with something stood on the loose board. The hammering was heard after supper, when the staff had gone off to be by themselves. Nobody cares to take up every floor in this weather.
  turn: $agent1 and $agent2 brought compasses, and took down every direction by them. With the Pole under the floor, the needles have lost their heads.
  villain: the cheat
  figure: the one with stripy mittens
  deed: moved the Pole
  evidence: the Pole
  ask_room: In which room is the Pole now?
  ask_thing: What is standing on top of the Pole?
  reveal: The two compasses are put in a dark drawer, with a biscuit, until they feel better.
  ending:
    - $Culprit had the early reading, and can now take it in slippers. After a look at the weather, the station votes to say nothing.
    - $Culprit could not bear to think of it out there all night. Three learned papers on the wandering of the Earth’s axis are quietly withdrawn.
witnesses:
  people:
    - The plumber lives under the floor, and knows everyone’s tread. $Facts.
    - “$Facts,” says the cook, who took round the cocoa, in slices.
    - The penguin counter followed one through the hut, and noticed that $facts.
    - $Facts. The weather officer was going round tapping the windows.
  things:
    - The carpenter has been underneath, seeing what makes each floor sag. $Facts.
    - You check the mapmaker’s survey of the hut, done from boredom. $Facts.
    - “$Facts,” says the night orderly, who walked into everything.
    - The storeman’s evening count, room by room, shows that $facts.
  figure:
    - You follow dabs of red and white paint. $Facts.
    - “$Facts,” says the dog handler, who saw stripes wipe a window.
    - A hand came through a hatch for the carpenter’s nails. $Facts.
    - "$Facts: the geologist smelled wet paint on wool, and took a sample."
