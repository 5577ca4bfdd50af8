sets:
  person: [Frances Amory, Jaspal Bains, Piers Carrick, Dean Gathercole, Noreen Ince, Len Odling, Mandy Stott, Carol Ulyatt, Helen Verrall, Kasia Wrobel]
  whereabouts: [aboard a boat, at home, at the church, at the Marine Hotel, at the observatory, at the Punt Gun, at the refuge, at Seaholme, on Pump Lane, out with the sandbags]
  transport: [ambulance, bicycle, boat, the council van, the Fiat, the lorry, the pub van, the Volvo]
  matter: [the alarm, the boundary, the goose count, the heating oil, the housekeeping, the inspections, the mortgage, the tobacco, the valuation]
  expense: [a flat abroad, a hat shop, a medical practice, a pub, bird research, credit cards, nursing home fees, postal orders, repaying a client]

also called:
  Frances Amory: [Amory]
  Jaspal Bains: [Bains]
  Piers Carrick: [Carrick]
  Dean Gathercole: [Gathercole]
  Noreen Ince: [Ince]
  Len Odling: [Odling]
  Mandy Stott: [Stott]
  Carol Ulyatt: [Ulyatt, Carol]
  Helen Verrall: [Verrall]
  Kasia Wrobel: [Wrobel]
  aboard a boat: [boat, row]
  at the church: [church, Guthlac]
  at the refuge: [refuge]
  at Seaholme: [Seaholme]
  on Pump Lane: [Pump Lane]
  out with the sandbags: [sandbags]
  at home: [home]
  at the observatory: [observatory]
  at the Punt Gun: [Punt Gun]
  at the Marine Hotel: [Marine Hotel]
  bicycle: [cycling, bike]
  boat: [row]
  the council van: [lengthsman]
  the pub van: [Odling van]
  the lorry: [sandbags]
  the Volvo: [Ruddock car]
  the alarm: [Lanthorn]
  the boundary: [red line, foreshore]
  the goose count: [geese, count birds]
  the inspections: [inspect]
  the valuation: [thirty-one]
  a flat abroad: [Faro, Portugal]
  a hat shop: [milliner]
  a medical practice: [practice]
  a pub: [Punt Gun]
  bird research: [bird]
  nursing home fees: [Seaholme]
  repaying a client: [client]

unknowns:
  culprit: {is: person}
  position: {is: whereabouts}
  last ride: {is: transport}
  secret: {is: matter}
  proceeds: {is: expense}
  hatch lifts easily: {}
  car went under: {}
  lock came later: {}
  hands bled: {}
  weight on the hatch: {}
  fingers caught: {}
  lock was left open: {}
  tyre mended: {}
  seats folded: {}
  small passenger seat: {}
  chainwheel marks: {}
  two aboard: {}
  coat stayed dry: {}
  bent spoons: {}
  one cyclist: {}
  doctor claims the crossing: {}
  lock allows no gap: {}
  lock is clean: {}
  nothing to bar it: {}
  hatch polished: {}
  alarm went unanswered: {}
  Fund pays Lanthorn: {}
  Lanthorn is a shell: {}
  warden rode ashore: {}
  bicycle drowned: {}
  doctor was frozen: {}
  new patch: {}
  alarm troubled him: {}
  alarm is a dummy: {}
  one matter for the police: {}
  found at the house: {}
  Lanthorn pays the home: {}
  islanders cleared: {}
  paid for nothing: {}
  doctor was out: {}
  he spoke to someone: {}
  greasy hands: {}
  doctor had the coat: {}
  doctor lied about the coat: {}
  doctor changed her story: {}
  he handled her chain: {}
  her bicycle was aboard: {}
  coat was on the hatch: {}
  doctor is Lanthorn: {}
  hatch was unlocked: {}
  somebody was above: {}
  he had a passenger: {}
  he had company: {}
  doctor never got ashore: {}
  doctor has no alibi: {}
  a nurse was promised: {}
  Lanthorn has no staff: {}

rules:
  # The hatch.
  - if lock came later or (lock is clean and hands bled) then hatch was unlocked
  - if fingers caught and (lock allows no gap or lock was left open) then hatch was unlocked
  - if weight on the hatch or coat was on the hatch then somebody was above
  - >
    if (fingers caught or he spoke to someone)
    and (hatch was unlocked or nothing to bar it or hatch lifts easily or coat stayed dry) then somebody was above
  - if fingers caught and (he spoke to someone or two aboard) then somebody was above
  - if hatch was unlocked and (hatch lifts easily or nothing to bar it or coat stayed dry or two aboard) then somebody was above
  - if hatch polished and (hatch lifts easily or coat stayed dry or two aboard) then somebody was above
  - if coat stayed dry and car went under and he had a passenger then somebody was above
  - if hatch polished and (fingers caught or lock is clean or small passenger seat or doctor has no alibi) then somebody was above
  - if fingers caught and (small passenger seat or doctor was frozen or he had a passenger) then somebody was above
  - if coat stayed dry and (doctor had the coat or doctor was frozen) then somebody was above
  - if hatch was unlocked and (small passenger seat or doctor was frozen) then somebody was above
  - if he had a passenger and (doctor has no alibi or hatch lifts easily or lock is clean) then somebody was above
  - if somebody was above then position = at the refuge

  # The car.
  - if two aboard or her bicycle was aboard then he had a passenger
  - if small passenger seat and (somebody was above or coat stayed dry) then he had a passenger
  - if chainwheel marks and (tyre mended or greasy hands or bicycle drowned) then he had a passenger
  - if bicycle drowned and (he handled her chain or tyre mended or (new patch and (greasy hands or bent spoons))) then he had a passenger
  - if small passenger seat and (doctor has no alibi or bent spoons) then he had a passenger
  - if somebody was above and bicycle drowned and (greasy hands or bent spoons or doctor had the coat) then he had a passenger
  - if he had a passenger then last ride = the Volvo

  # The name.
  - if fingers caught or coat was on the hatch or lock came later or hatch polished or two aboard or small passenger seat then he had company
  - if doctor had the coat and coat stayed dry and (car went under or he had company) then culprit = Mandy Stott
  - if doctor had the coat and (coat was on the hatch or (seats folded and fingers caught)) then culprit = Mandy Stott
  - if doctor lied about the coat and (coat stayed dry or he had company) then culprit = Mandy Stott
  - if bicycle drowned and (he handled her chain or tyre mended or chainwheel marks) and (fingers caught or coat stayed dry or two aboard) then culprit = Mandy Stott
  - if bicycle drowned and tyre mended and he had company then culprit = Mandy Stott
  - if one cyclist and warden rode ashore and doctor claims the crossing then doctor never got ashore
  - if doctor never got ashore and (doctor was out or doctor was frozen or islanders cleared or he had company) then culprit = Mandy Stott
  - if (doctor was out or doctor changed her story) and (doctor was frozen or islanders cleared) and he had company then culprit = Mandy Stott
  - >
    if doctor was out or doctor changed her story or doctor was frozen or doctor never got ashore or doctor lied about the coat
    then doctor has no alibi
  - >
    if doctor is Lanthorn and (doctor has no alibi or islanders cleared or (he had a passenger and doctor claims the crossing))
    and (he had company or coat stayed dry or tyre mended or doctor claims the crossing or secret = the alarm)
    then culprit = Mandy Stott
  - if doctor is Lanthorn and secret = the alarm and somebody was above and he had a passenger then culprit = Mandy Stott
  - if bicycle drowned and (he had company or coat stayed dry or doctor was out or doctor changed her story or islanders cleared) then culprit = Mandy Stott
  - if doctor changed her story and he had company and (doctor was out or he had a passenger or coat stayed dry) then culprit = Mandy Stott
  - if doctor was out and doctor claims the crossing and he had a passenger then culprit = Mandy Stott
  - if doctor has no alibi and warden rode ashore and (he had company or islanders cleared) then culprit = Mandy Stott

  # The reason.
  - >
    if (alarm is a dummy or Lanthorn is a shell)
    and (paid for nothing or alarm went unanswered or alarm troubled him or found at the house or doctor is Lanthorn)
    then secret = the alarm
  - if paid for nothing and (alarm went unanswered or (Fund pays Lanthorn and (alarm troubled him or found at the house))) then secret = the alarm
  - if one matter for the police and alarm went unanswered then secret = the alarm
  - >
    if Lanthorn pays the home
    and (alarm is a dummy or Lanthorn has no staff or a nurse was promised or alarm went unanswered or alarm troubled him or paid for nothing)
    then secret = the alarm
  - if secret = the alarm and Lanthorn pays the home then proceeds = nursing home fees
