sets:
  person: [Vera Blades, Aubrey Cammack, Stanley Dring, Lynne Epton, Walter Grice, Mick Jacklin, Harold Kime, Ita Nolan, Len Odling, Geoffrey Sizer, Enid Thurlby, Ronnie Vamplew]
  spot: [the pump house, the drain, a caravan, the dunes, the marsh, the van shed, the Infirmary, the cold store, the boiler house, the ghost train, chalet D11, chalet H20, chalet K14, chalet K15]
  vehicle: [the blood donor lorry, the donkey lorry, the swill lorry, the mail van, a car, a hearse, a shrimp boat, the Bradford coach, the Leicester coach, the Nottingham coach, the Paisley coach, the Sheffield coach]
  people: [bookmakers, Borstal boys, the cashier, chalet maids, children, guests, the nurse, the owner, pensioners, the police, refugees, runaway wives, smugglers, students, unmarried mothers, waiters]
  place: [the ballroom, the bank, the boiler house, the caravans, the cold store, the dodgems, the gardens, the ghost train, the harbour, the kitchens, the laundry, the pool, the races, the sick bay, the town office]

also called:
  chalet D11: [D11]
  chalet H20: [H20]
  chalet K14: [K14]
  chalet K15: [K15]
  the Bradford coach: [Bradford]
  the Leicester coach: [Leicester]
  the Nottingham coach: [Nottingham]
  the Paisley coach: [Paisley]
  the Sheffield coach: [Sheffield]
  children: [child, pupils]
  the owner: [proprietor]

unknowns:
  planner: {is: person}
  teacher: {is: person}
  hide: {is: spot}
  ride: {is: vehicle}
  cause: {is: people}
  scene: {is: place}
  two announcers: {}
  the announcer knew: {}
  Vamplew was off the air: {}
  the call was overheard: {}
  the planner used Sturney post office: {}
  the pencilled orders: {}
  Kime was given orders: {}
  the teacher ran the laundry: {}
  the teacher was an announcer: {}
  the teacher paid Harrogate: {}
  Sizer had Harrogate: {}
  the time sheet: {}
  the register: {}
  Sizer died that winter: {}
  Sizer took the call: {}
  Jacklin hid his morning: {}
  low pegs: {}
  sweet papers: {}
  school holidays: {}
  the pensioners were unseen: {}
  the work was done: {}
  an island girl was mangled: {}
  an accident at the camp: {}
  a child was burnt: {}
  children did the washing: {}
  the laundry hid something: {}
  the raid touched the laundry: {}
  the shopkeeper left K14: {}
  the shopkeeper came from Leicester: {}
  K14 was used: {}
  the key was kept: {}
  Kime made square beds: {}
  Kime had a swallow: {}
  a swallow at bay four: {}
  bay four was Leicester: {}
  Leicester was full: {}

rules:
  # Only the planner could know at 10:40 that no wages would come.
  - if the announcer knew and two announcers then (planner = Geoffrey Sizer or planner = Ronnie Vamplew)
  - if the announcer knew and Vamplew was off the air then planner != Ronnie Vamplew
  - if the announcer knew and Sizer took the call and Jacklin hid his morning then planner != Ronnie Vamplew
  - >
    if the announcer knew and the planner used Sturney post office and Sizer died that winter
    then planner != Ronnie Vamplew
  - if the teacher paid Harrogate and Sizer had Harrogate then teacher = Geoffrey Sizer
  - if the teacher was an announcer and two announcers then (teacher = Geoffrey Sizer or teacher = Ronnie Vamplew)
  - if the time sheet and the register then (the teacher ran the laundry and children did the washing)
  # Whoever ran the laundry had most to lose, but something must also tie that person to the plan.
  - >
    if the teacher ran the laundry and (the announcer knew or the call was overheard or the pencilled orders
    or the planner used Sturney post office or Kime was given orders) then planner = teacher
  - if the register and children did the washing then the teacher ran the laundry
  - >
    if the register and (the announcer knew or the call was overheard or the pencilled orders or the time sheet
    or the planner used Sturney post office) then planner = teacher
  - if the teacher ran the laundry and a child was burnt then planner = teacher

  - if (a child was burnt or the register) and (an accident at the camp or the time sheet or low pegs) then children did the washing
  # The pensioners were a front, and something shows for whom.
  - if the pensioners were unseen and (a child was burnt or school holidays) then children did the washing
  - >
    if the pensioners were unseen and low pegs and (the work was done or the announcer knew or sweet papers
    or an accident at the camp or an island girl was mangled or the time sheet) then children did the washing
  - if the pensioners were unseen and an accident at the camp and (an island girl was mangled or sweet papers) then children did the washing
  - if the pensioners were unseen and the register and (the announcer knew or an island girl was mangled or sweet papers) then children did the washing
  - if a child was burnt and (the work was done or the announcer knew) and (the register or sweet papers) then children did the washing
  - if low pegs and (school holidays or (the work was done and the announcer knew)) then children did the washing
  - >
    if children did the washing and the laundry hid something and (the raid touched the laundry or a child was burnt)
    then (cause = children and scene = the laundry)

  - if K14 was used and (Kime made square beds or the key was kept or ride = the Leicester coach) then hide = chalet K14
  - if a swallow at bay four and Kime had a swallow and bay four was Leicester then ride = the Leicester coach
  - >
    if the shopkeeper left K14 and the shopkeeper came from Leicester
    and (Leicester was full or K14 was used or the key was kept or a swallow at bay four or hide = chalet K14 or ride = the Leicester coach)
    then (hide = chalet K14 and ride = the Leicester coach)
  - if ride = the Leicester coach and Leicester was full and the shopkeeper left K14 then hide = chalet K14
