sets:
  woman: [Mrs Abel, Mrs Coy, Mrs Dace, Mrs Garbutt, Mrs Ince, Mrs Jessop, Mrs Orme, Mrs Pask, Dr Stott, Miss Thurlby, Mrs Winn]
  man: [abroad, dead, Mr Elvidge, Mr Haxby, Mr Linklater, Mr Mumby, Mr Newlove, Mr Wragg, Mr Zeal]
  deed: [alter, bury, copy, deliver, post, retrieve, sign]
  thing: [the Deed, the heart drops, a key, a letter to Orkney, a letter to the bishop, a letter to the police, a library book, a scarf, a will]
  matter: [an adoption, a bribe, a grudge, a legacy, a love affair, neglect, an overdose, a pension, a stolen ring]

also called:
  Mrs Abel: [Abel]
  Mrs Coy: [Coy]
  Mrs Dace: [Dace]
  Mrs Ince: [Ince, his wife]
  Mrs Jessop: [Jessop]
  Mrs Orme: [Orme]
  Mrs Pask: [her mother, Stott's mother]
  Mrs Winn: [Winn]
  abroad: [vanished]
  Mr Elvidge: [Elvidge]
  Mr Haxby: [Haxby]
  Mr Linklater: [Linklater]
  Mr Mumby: [Mumby]
  Mr Newlove: [Newlove]
  Mr Wragg: [Wragg]
  Mr Zeal: [Zeal]
  alter: [changed, pleadings]
  bury: [buried, dead]
  copy: [paper]
  deliver: [given]
  post: [postmistress, letter, envelope]
  retrieve: [take, back]
  sign: [signed, name]
  the heart drops: [drops]
  a letter to Orkney: [Orkney, pen friend]
  a letter to the bishop: [vicar, bishop]
  a letter to the police: [police]
  a library book: [library]
  a bribe: [promised, paid]
  an adoption: [foster]
  a grudge: [frightened, reprimanded]
  a legacy: [will, probate]
  a love affair: [fond]
  neglect: [nursing]
  an overdose: [drops]
  a pension: [fund, retired]
  a stolen ring: [studs, insurers]

unknowns:
  lady: {is: woman}
  second life: {is: man}
  errand: {is: deed}
  object: {is: thing}
  income: {is: matter}
  source: {is: woman}
  she is another woman: {}
  the measurements: {}
  the ledger: {}
  the kin: {}
  the daybook: {}
  the stones: {}
  Haxby saw her: {}
  Ulyatt bought the plot: {}
  the tickets: {}
  the thumb is his: {}
  the sample book: {}
  three goats: {}
  twelve boats: {}
  the four scarves: {}
  the witness has a scarf: {}
  the witness is false: {}
  the knitting: {}
  Kime was sent scarves: {}
  Kime was sent for: {}
  she kept the key: {}
  the chiropodist took the post: {}
  second thoughts: {}
  paint under her nails: {}
  she knelt at the box: {}
  the box was unlocked: {}
  she died holding a letter: {}
  the torn envelope: {}
  the powders agree: {}
  Verrall names Garbutt: {}
  Verrall wants the lady: {}
  Verrall has a flat: {}
  Verrall answers Jersey: {}
  Garbutt was cremated: {}
  the widow is a hundred: {}
  the fund is calling: {}
  a death went unreported: {}
  the four old men: {}
  he took a hut: {}
  Kime says little: {}
  Kime worked on boats: {}
  Kime is nearby: {}
  Newlove is short: {}
  she was coming home: {}

rules:
  - if she is another woman then lady != Miss Thurlby
  # Two of the four are small and use the left hand, and one of those only since a stroke.
  - if the measurements and the ledger then (lady = Mrs Winn or lady = Mrs Jessop)
  - if the measurements and the kin then lady != Mrs Winn
  # A tall body went into a small woman's grave.
  - if the ledger and the daybook and (the stones or the kin) then lady = Mrs Jessop
  - if she is another woman and the stones and (Ulyatt bought the plot or the daybook) then lady = Mrs Jessop
  - if the kin and Haxby saw her and (she is another woman or the ledger or the daybook) then lady = Mrs Jessop

  - if the tickets and the sample book then (second life = Mr Elvidge or second life = Mr Zeal)
  - if the tickets and the sample book and (three goats or twelve boats or Kime worked on boats) then second life = Mr Elvidge
  - if the tickets and twelve boats and (the thumb is his or Kime worked on boats or Newlove is short) then second life = Mr Elvidge
  - if the tickets and three goats and (Newlove is short or (the thumb is his and Kime worked on boats)) then second life = Mr Elvidge
  - if he took a hut and (twelve boats or the four old men or Kime worked on boats) then second life = Mr Elvidge
  # A silent boatyard hand stayed nearby, and a silent man keeps the boats.
  - if Kime worked on boats and Kime says little and twelve boats and (Kime is nearby or three goats or the four scarves) then second life = Mr Elvidge
  - if the witness is false then (second life != Mr Wragg and second life != Mr Linklater)
  - if the four scarves and (the witness has a scarf or the knitting) then second life = Mr Elvidge

  # Nobody unlocks a pillar box, or kneels at its door, to post a letter.
  - >
    if the box was unlocked and (the chiropodist took the post or she kept the key or paint under her nails
    or she died holding a letter or the torn envelope or she knelt at the box or second thoughts) then errand = retrieve
  - >
    if she knelt at the box and (the chiropodist took the post or she kept the key or paint under her nails
    or she died holding a letter or the torn envelope or second thoughts) then errand = retrieve
  # The envelope had been in the chiropodist's bag before her cold hands tore it.
  - if the torn envelope and (the chiropodist took the post or she kept the key or paint under her nails or second thoughts) then errand = retrieve
  - >
    if she was coming home and (the chiropodist took the post or she kept the key or paint under her nails
    or the torn envelope or second thoughts) then errand = retrieve
  - if the powders agree and (she died holding a letter or the box was unlocked or she knelt at the box) then (errand = retrieve and object = a letter to Orkney)
  - if errand = retrieve and (the torn envelope or she died holding a letter) then object = a letter to Orkney
  - if errand = retrieve and (the box was unlocked or she knelt at the box) and (second thoughts or Kime was sent for) then object = a letter to Orkney

  - if (the widow is a hundred or the fund is calling) and (Verrall answers Jersey or Verrall wants the lady or Verrall has a flat) then income = a pension
  # The attorney's money came from Jersey, one death was kept from the funds, and she lies about one death.
  - if a death went unreported and Verrall answers Jersey and Garbutt was cremated then (income = a pension and source = Mrs Garbutt)
  # Only one of the four was born in 1926.
  - if income = a pension and the widow is a hundred and the ledger then source = Mrs Garbutt
  # She needs a living woman of that name before the trustees call.
  - >
    if (the widow is a hundred or the fund is calling) and income = a pension and
    (Verrall names Garbutt or Garbutt was cremated) then source = Mrs Garbutt
