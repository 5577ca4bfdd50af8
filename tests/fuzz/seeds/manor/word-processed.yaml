game: manor
title: !Hut &co
suspects: [“Ada, the Cook”, Ben (a, b), £9,000]
weapons:
  • Mop
  – Oar
rooms:
 - {name: Loft, upper, floor: #abc}
  - "Snug”
