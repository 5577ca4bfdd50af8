setting: polar-station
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
  - {opens: "Feet belonging to the plumber, who lives under the floor, inform you that $facts.", adds: "Passed a spanner, they add that $facts."}
  - {opens: "The weather officer, going round to tap the windows, observed that $facts.", adds: "Her further outlook is that $facts."}
  - {opens: "The penguin counter followed one through the hut, and noticed that $facts.", adds: "Starting again from one, he adds that $facts."}
  - {opens: "Bringing round the cocoa, in slices, the cook saw that $facts.", adds: "With your slice comes the news that $facts."}
