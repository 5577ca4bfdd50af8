format: 1
game: manor
kind: card set
title: Harrowmere House
blurb: It is 1926, the storm has taken the bridge, and one of the six left at Harrowmere House is lying.
theme: {ground: "#1c3a30", corridor: "#dccda6", wall: "#2a1f22", accent: "#d9a233"}
suspects:
  - {name: Dowager Vane, picture: suspects/dowager-vane.svg}
  - {name: Admiral Hoskyn, picture: suspects/admiral-hoskyn.svg}
  - {name: Miss Okoro, picture: suspects/miss-okoro.svg}
  - {name: Dr Sandhu, picture: suspects/dr-sandhu.svg}
  - {name: Captain Lisle, picture: suspects/captain-lisle.svg}
  - {name: Mr Pettifer, picture: suspects/mr-pettifer.svg}
weapons:
  - {name: Croquet Mallet, picture: weapons/croquet-mallet.svg}
  - {name: Flat Iron, picture: weapons/flat-iron.svg}
  - {name: Hatpin, picture: weapons/hatpin.svg}
  - {name: Marble Bust, picture: weapons/marble-bust.svg}
  - {name: Tainted Tea, picture: weapons/tainted-tea.svg}
  - {name: Umbrella, picture: weapons/umbrella.svg}
rooms:
  - {name: Turret, picture: rooms/turret.svg, plan: plans/turret.svg, floor: "#c9c8d6"}
  - {name: Music Room, picture: rooms/music-room.svg, plan: plans/music-room.svg, floor: "#e6cf9c"}
  - {name: Aviary, picture: rooms/aviary.svg, plan: plans/aviary.svg, floor: "#c5d9bc"}
  - {name: Boudoir, picture: rooms/boudoir.svg, plan: plans/boudoir.svg, floor: "#e8c8c4"}
  - {name: Rotunda, picture: rooms/rotunda.svg, plan: plans/rotunda.svg, floor: "#e9e0c8"}
  - {name: Parlour, picture: rooms/parlour.svg, plan: plans/parlour.svg, floor: "#c9d0ac"}
  - {name: Scullery, picture: rooms/scullery.svg, plan: plans/scullery.svg, floor: "#dcbfa2"}
  - {name: Vestibule, picture: rooms/vestibule.svg, plan: plans/vestibule.svg, floor: "#d9d3c2"}
  - {name: Darkroom, picture: rooms/darkroom.svg, plan: plans/darkroom.svg, floor: "#cfaeac"}
motives:
  - {name: Ambition, picture: motives/ambition.svg}
  - {name: Blackmail, picture: motives/blackmail.svg}
  - {name: Inheritance, picture: motives/inheritance.svg}
  - {name: Jealousy, picture: motives/jealousy.svg}
  - {name: Revenge, picture: motives/revenge.svg}
  - {name: Scandal, picture: motives/scandal.svg}
