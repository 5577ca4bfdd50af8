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
  nobody was there to feed them: {}
  insured: {}
  Voss vouched for them: {}
  Voss kept people out: {}
  she burnt the hives: {}

rules:
  - if not flew this spring then season = the winter
  - if nobody was there to feed them then not fed
  - if season = the winter and not fed then lost to = hunger
  # Nobody else gains by taking empty boxes that their keeper swears were full.
  - >
    if insured and opened with a key and not flew this spring and (Voss vouched for them or Voss kept people out)
    then taker = Edda Voss
