format: 1
game: manor
kind: card set
title: Lanternfish Deep
blurb: Four kilometres down, the supply submarine is a week away and nobody could have come in from outside.
theme: {ground: "#06222e", corridor: "#a9c8c6", wall: "#0b3340", accent: "#ff7a3d"}
suspects:
  - {name: Chief Adeyemi, picture: suspects/chief-adeyemi.svg}
  - {name: Dr Nomura, picture: suspects/dr-nomura.svg}
  - {name: Diver Solberg, picture: suspects/diver-solberg.svg}
  - {name: Cook Tuala, picture: suspects/cook-tuala.svg}
  - {name: Pilot Reyes, picture: suspects/pilot-reyes.svg}
  - {name: Unit Mollusc, picture: suspects/unit-mollusc.svg}
weapons:
  - {name: Air Tank, picture: weapons/air-tank.svg}
  - {name: Diving Boot, picture: weapons/diving-boot.svg}
  - {name: Electric Eel, picture: weapons/electric-eel.svg}
  - {name: Grab Claw, picture: weapons/grab-claw.svg}
  - {name: Harpoon, picture: weapons/harpoon.svg}
  - {name: Pufferfish, picture: weapons/pufferfish.svg}
rooms:
  - {name: Sonar Room, picture: rooms/sonar-room.svg, plan: plans/sonar-room.svg, floor: "#b4d4c8"}
  - {name: Viewing Dome, picture: rooms/viewing-dome.svg, plan: plans/viewing-dome.svg, floor: "#aed2e2"}
  - {name: Laboratory, picture: rooms/laboratory.svg, plan: plans/laboratory.svg, floor: "#dce8de"}
  - {name: Kelp Farm, picture: rooms/kelp-farm.svg, plan: plans/kelp-farm.svg, floor: "#c0dca8"}
  - {name: Moon Pool, picture: rooms/moon-pool.svg, plan: plans/moon-pool.svg, floor: "#b8ccd0"}
  - {name: Reactor, picture: rooms/reactor.svg, plan: plans/reactor.svg, floor: "#c8c4e4"}
  - {name: Bunks, picture: rooms/bunks.svg, plan: plans/bunks.svg, floor: "#e4d8bc"}
  - {name: Galley, picture: rooms/galley.svg, plan: plans/galley.svg, floor: "#ecdca0"}
  - {name: Airlock, picture: rooms/airlock.svg, plan: plans/airlock.svg, floor: "#e4c4b0"}
motives:
  - {name: Cover-up, picture: motives/cover-up.svg}
  - {name: Espionage, picture: motives/espionage.svg}
  - {name: Glory, picture: motives/glory.svg}
  - {name: Homesickness, picture: motives/homesickness.svg}
  - {name: Mutiny, picture: motives/mutiny.svg}
  - {name: Treasure, picture: motives/treasure.svg}
