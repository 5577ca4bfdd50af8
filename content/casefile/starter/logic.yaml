sets:
  person: [Gordon Pell, Mina Sayer, Lucan Toft, Edda Voss, a rival exhibitor, a passing gang]
  cause: [a thief, a swarm, hunger, mites, wasps, weedkiller]
  time: [the summer, the autumn, the winter, April, May]

also called:
  a thief: [taken, theft, left plot]

unknowns:
  taker: {is: person}
  thumb: {is: person}
  lost to: {is: cause}
  season: {is: time}
  opened with a key: {}
  flew this spring: {}
  fed: {}
  Voss lied: {}
  she burnt the hives: {}

rules:
  - if not flew this spring then season = the winter
  - if season = the winter and not fed then lost to = hunger
  # Only those who looked after the bees had a reason to take the empty boxes.
  - if not flew this spring and (opened with a key or Voss lied) then taker = Edda Voss or taker = Mina Sayer
