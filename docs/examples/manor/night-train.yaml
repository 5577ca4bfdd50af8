format: 1
game: manor
kind: card set
title: The Night Train
blurb: The lights failed in the tunnel, and one passenger never came back.
theme: {ground: "#20263a", corridor: "#d8d2c4", wall: "#1b1b24", accent: "#c98a2b"}
suspects: [The Guard, The Soprano, The Courier, The Chef, The Heiress, The Stoker]
weapons: [Coal Shovel, Hatbox, Ice Pick, Signal Lamp]
rooms:
  - {name: Dining Car, floor: "#e6cf9c"}
  - {name: Sleeper, floor: "#c9c8d6"}
  - Mail Van
  - Footplate
motives: [Diamonds, A Letter, An Old Feud]
