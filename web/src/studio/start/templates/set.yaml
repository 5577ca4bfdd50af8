format: 1
game: manor
kind: card set
title: The Village Show
blurb: The prize marrow has been got at, and six people had a reason.
suspects:
  - { name: The Judge }
  - { name: The Beekeeper }
  - { name: The Vicar }
  - { name: The Jam Maker }
  - { name: The Bandmaster }
  - { name: The Shepherd }
weapons:
  - { name: Trowel }
  - { name: Tent Peg }
  - { name: Cake Slice }
  - { name: Tuba }
rooms:
  - { name: Tea Tent }
  - { name: Bandstand }
  - { name: Sheep Pen }
  - { name: Tombola }
