sets:
  person: [Frances Amory, Jaspal Bains, Piers Carrick, Noah Ellerby, Denis Lusby, Judith Marfleet, Temi Nwosu, Len Odling, Gethin Pryce, Carol Ulyatt, Barbara Wintle]
  thing: [the brown suitcase, the crisp box, the fan heater, the grey carton, the map chest, the wicker hamper, the wine case]
  fixture: [the air duct, the book hoist, the Daubney shelves, the rising main, the rolling racks, the sleeping bag, the trolley]
  document: [the baptisms, the client ledgers, the Drowned List, the foreshore plan, the inquests, the maps, the marsh surveys, the rent books, the Sturney Deed, the Thurlby Codicil, the typed letter]
  fate: [believed, copied, destroyed, doubted, forgotten, paid for, presumed burnt, rehoused, repaired, stolen, swapped]

also called:
  Frances Amory: [Amory]
  Jaspal Bains: [Bains]
  Piers Carrick: [Carrick]
  Noah Ellerby: [Ellerby]
  Denis Lusby: [Lusby]
  Judith Marfleet: [Marfleet]
  Temi Nwosu: [Nwosu]
  Len Odling: [Odling]
  Gethin Pryce: [Pryce]
  Carol Ulyatt: [Ulyatt]
  Barbara Wintle: [Wintle]
  the brown suitcase: [suitcase]
  the crisp box: [crisps]
  the fan heater: [heater, far end]
  the grey carton: [carton]
  the map chest: [maps]
  the wicker hamper: [hamper]
  the wine case: [wine]
  the air duct: [duct]
  the book hoist: [hoist, far end]
  the Daubney shelves: [Daubney papers]
  the rising main: [sprinklers]
  the rolling racks: [racks, far end]
  the client ledgers: [ledgers]
  the typed letter: [letter of 1953, Flood Letter]
  the foreshore plan: [plan]

unknowns:
  origin: {is: thing}
  culprit: {is: person}
  goal: {is: fixture}
  prompter: {is: person}
  target: {is: document}
  purpose: {is: fate}
  water came after he entered: {}
  the hole is second from the handle: {}
  the main has five straight spokes: {}
  readers could add nothing: {}
  Marfleet turned something: {}
  he was born under another name: {}
  volunteers untied the bundles: {}
  two things were overweight: {}
  Lusby has kin at the smokehouse: {}
  it began by December: {}
  the duct shuts itself: {}
  the worm missed the letter: {}
  he gripped something hot: {}
  he knew the bed was empty: {}
  the device weighed two pounds: {}
  the pipes had stood dry: {}
  the duct was seized: {}
  a tag lay by the battery: {}
  smoke was inside the fold: {}
  no reader came before January: {}
  Lusby keeps the parcel room: {}
  the carton waited at the court: {}
  Lusby was at the trestle: {}
  traced from the court copy: {}
  the carton held tags: {}
  custody earns belief: {}
  something was hung up to smoke: {}
  the card says between ourselves: {}
  the notepaper was sold lately: {}
  callers are searched: {}
  the carton stood second from the handle: {}
  the burn has five straight bars: {}
  the letter calls him Ellerby: {}
  Lusby says between ourselves: {}
  the paper is from Pryce: {}
  the plan met the fire: {}
  the letter was smoked over oak: {}
  the giver used the smokehouse: {}
  a ledger explains the suitcase: {}
  Lusby courted the porter: {}
  the letter is false: {}
  the letter was planted: {}
  he waited for the water: {}
  only Marfleet works the wheels: {}
  the office vouches for the finds: {}
  the cellar soot is known: {}
  the letter met other smoke: {}
  Lusby works at the court: {}

rules:
  - if the hole is second from the handle and the carton stood second from the handle then origin = the grey carton
  - if a tag lay by the battery and the carton held tags then origin = the grey carton
  - >
    if the device weighed two pounds and two things were overweight then (origin = the grey carton or origin = the brown
    suitcase)
  - >
    if the device weighed two pounds and two things were overweight and a ledger explains the suitcase then origin = the
    grey carton
  - >
    if the device weighed two pounds and two things were overweight and the carton waited at the court and (traced from
    the court copy or Lusby courted the porter) then origin = the grey carton
  - >
    if traced from the court copy and Lusby works at the court and (Lusby was at the trestle or the carton waited at the
    court or it began by December or Lusby has kin at the smokehouse or origin = the grey carton) then culprit = Denis Lusby
  - >
    if the carton waited at the court and Lusby works at the court and Lusby was at the trestle and (it began by
    December or callers are searched or (Lusby has kin at the smokehouse and (the letter was smoked over oak or
    something was hung up to smoke))) then culprit = Denis Lusby
  - >
    if origin = the grey carton and the carton waited at the court and Lusby works at the court and (callers are searched
    or it began by December) then culprit = Denis Lusby
  - if Lusby courted the porter and no reader came before January then culprit = Denis Lusby
  - >
    if two things were overweight and the carton waited at the court and Lusby works at the court and callers are
    searched then culprit = Denis Lusby
  - >
    if origin = the grey carton and two things were overweight and no reader came before January and it began by
    December then culprit = Denis Lusby
  - if the card says between ourselves and Lusby says between ourselves then Lusby courted the porter
  - >
    if Lusby courted the porter and (traced from the court copy or Lusby was at the trestle or the giver used the
    smokehouse or callers are searched or (origin = the grey carton and the carton waited at the court)) then culprit =
    Denis Lusby
  - >
    if Lusby has kin at the smokehouse and the letter was smoked over oak and Lusby works at the court and (Lusby
    keeps the parcel room or Lusby was at the trestle or the carton waited at the court) then culprit = Denis Lusby
  - if the burn has five straight bars and the main has five straight spokes then goal = the rising main
  - >
    if the pipes had stood dry and (water came after he entered or he gripped something hot or he knew the bed was
    empty) then goal = the rising main
  - >
    if he gripped something hot and water came after he entered and (the duct shuts itself or the duct was seized) then
    goal = the rising main
  - >
    if Marfleet turned something and (he waited for the water or the pipes had stood dry or the burn has five straight
    bars or (he knew the bed was empty and the main has five straight spokes)) then goal = the rising main
  - if he gripped something hot and he waited for the water then goal = the rising main
  - if the pipes had stood dry and the main has five straight spokes then goal = the rising main
  - >
    if goal = the rising main and (Marfleet turned something or only Marfleet works the wheels) then prompter = Judith
    Marfleet
  - if he knew the bed was empty then (goal != the sleeping bag and prompter != Temi Nwosu)
  - if the letter calls him Ellerby and he was born under another name then the letter is false
  - if the notepaper was sold lately and the paper is from Pryce then the letter was planted
  - >
    if the worm missed the letter or the letter was smoked over oak or traced from the court copy then the letter was
    planted
  - >
    if smoke was inside the fold and (the letter is false or something was hung up to smoke) then the letter was
    planted
  - if the plan met the fire and the letter is false then the letter was planted
  - if smoke was inside the fold and the cellar soot is known then the letter met other smoke
  - if the letter met other smoke then the letter was planted
  - if the letter is false and readers could add nothing and volunteers untied the bundles then the letter was planted
  - if smoke was inside the fold and readers could add nothing and volunteers untied the bundles then the letter was planted
  - >
    if the office vouches for the finds and (traced from the court copy or smoke was inside the fold or the letter met
    other smoke or the letter is false or the notepaper was sold lately or something was hung up to smoke or it began by
    December) then (target = the typed letter and purpose = believed)
  - >
    if (the letter met other smoke or the letter was smoked over oak or (smoke was inside the fold and traced from the
    court copy)) and (traced from the court copy or the letter is false or it began by December or (the letter was smoked
    over oak and (the plan met the fire or something was hung up to smoke))) then (target = the typed letter and
    purpose = believed)
  - >
    if the letter was planted and (volunteers untied the bundles or readers could add nothing or custody earns belief)
    then (target = the typed letter and purpose = believed)
