sets:
  place: [Aswick, Cawby, Dalling, Fulby, Girsby, Keddle, Maidenwell, Old Thurlby, Oxby, Raithe, Sloothby, Tothby, Wragby, Market Lound, Sturney, the garages, the Marine Hotel, Gasworks Road, Alma Avenue, Links Court]
  party: [the visitors, the covered trolley, the stretcher, the wheelchair, the cleaners, the meals wagon, the linen cage, the night nurse, the radio man]
  person: [Keith Ablett, Zelma Berzina, Piers Carrick, Wayne Eastoe, Roger Lovell, Jean Mawer, Len Odling, Anju Pothen, Audrey Rennison, Carol Ulyatt]

also called:
  the garages: [lock-up]
  the visitors: [visiting]
  the night nurse: [nurse]
  the radio man: [radio]
  Keith Ablett: [Ablett, Keith]
  Zelma Berzina: [Berzina]
  Piers Carrick: [Carrick]
  Wayne Eastoe: [Eastoe, Wayne]
  Roger Lovell: [Lovell]
  Jean Mawer: [Mawer]
  Len Odling: [Odling]
  Anju Pothen: [Pothen]
  Audrey Rennison: [Rennison]
  Carol Ulyatt: [Ulyatt]

unknowns:
  found at: {is: place}
  left with: {is: party}
  caller: {is: person}
  Rennison cleared: {}
  abed till late: {}
  battery dead: {}
  bay plan: {}
  beck: {}
  bracelet pictured: {}
  bus map: {}
  cage empty: {}
  called from inside: {}
  diary: {}
  door log: {}
  estimate: {}
  first sum: {}
  folded bedding: {}
  folded sheets: {}
  ghost on sheet: {}
  held a mop: {}
  late call: {}
  lent a hand: {}
  no footsteps: {}
  no siren: {}
  on foot: {}
  on the loop: {}
  one extra: {}
  overheard Drury: {}
  price held: {}
  railway: {}
  reacher marks: {}
  second sum: {}
  second village: {}
  shutter heard: {}
  tabard gone: {}
  tag kept warm: {}
  two hands: {}
  windmill: {}

rules:
  # The village: what she says of home, or the way that she went, laid on the map.
  - if bus map and railway then (found at = Aswick or found at = Girsby or found at = Tothby or found at = Raithe)
  - >
    if bus map and windmill then (found at = Aswick or found at = Fulby or found at = Oxby or found at = Tothby
    or found at = Keddle or found at = Raithe)
  - if bus map and beck then (found at = Oxby or found at = Girsby or found at = Cawby or found at = Tothby or found at = Keddle)
  - >
    if bus map and on the loop then (found at = Fulby or found at = Girsby or found at = Oxby or found at = Tothby
    or found at = Dalling)
  - if bus map and second village then found at = Tothby

  # The door. A sixth cleaner might be a latecomer, and a patient might be handed a mop, so neither is enough alone.
  - if folded bedding and folded sheets then cage empty
  - if cage empty or on foot then left with != the linen cage
  - >
    if abed till late then (left with != the visitors and left with != the covered trolley
    and left with != the stretcher and left with != the wheelchair)
  - if held a mop and (bay plan or door log or one extra or abed till late or on foot or cage empty or tabard gone) then left with = the cleaners
  - if one extra and (ghost on sheet or on foot or lent a hand or (abed till late and (cage empty or door log))) then left with = the cleaners
  - if tabard gone and (one extra or abed till late or on foot or (door log and cage empty)) then left with = the cleaners
  - if lent a hand and (ghost on sheet or door log) then left with = the cleaners

  # The caller.
  - if estimate and ((first sum and second sum) or price held) then (caller = Jean Mawer or caller = Keith Ablett)
  - if bracelet pictured and (two hands or shutter heard) then (caller = Jean Mawer or caller = Audrey Rennison)
  - if tag kept warm then (caller = Jean Mawer or caller = Audrey Rennison or caller = Anju Pothen)
  - if diary then (caller = Jean Mawer or caller = Roger Lovell or caller = Zelma Berzina)
  - if Rennison cleared and late call then caller != Audrey Rennison
  - if overheard Drury or called from inside or reacher marks then caller != Zelma Berzina
  - if overheard Drury and battery dead then (caller != Roger Lovell and caller != Keith Ablett)
  - if diary and battery dead and (bay plan or bracelet pictured) then caller = Jean Mawer
  - if diary and (shutter heard or no footsteps) and (bay plan or bracelet pictured or overheard Drury) then caller = Jean Mawer
  - if diary and bracelet pictured and no siren and (bay plan or overheard Drury) then caller = Jean Mawer
  - if diary and reacher marks and (overheard Drury or bracelet pictured) then caller = Jean Mawer
  - if diary and estimate and (first sum or second sum) then caller = Jean Mawer
  - if two hands or reacher marks or no footsteps or shutter heard or (no siren and bracelet pictured and diary) then caller != Keith Ablett
  - if no footsteps and bay plan and bracelet pictured then caller = Jean Mawer
