# SPOILERS for the whole campaign. This is what is true; `inquest check` holds every case against it.
# A case's own people, places and events are in its folder.

cast:
  Enid Thurlby:
    born: 3 February 1933
    died: 9 February 2018
    blood group: O
    address: 1 Church Walk, Sturney
    note: Postmistress; right-handed; rude. Her file shows Winifred's face.
  Winifred Jessop:
    born: 17 May 1937
    blood group: A
    address: ["1 Church Walk, Sturney", Seaholme, Tothby]
    note: Left-handed. Registered dead on 9 February 2018, and has lived as Enid since.
  Harold Kime:
    born: 21 October 1932
    blood group: B
    note: Vanished in 1979, and lives under another name.
  Arthur Leggott:
    born: 6 January 1931
    died: 1991
    blood group: A
    note: The first life to fall.
  Carol Ulyatt:
    born: 22 July 1968
    blood group: A
    height: 160 cm
    address: 1 Church Walk, Sturney
    note: At Seaholme until 2017. Knows of the exchange and the dumb alarm; guesses at the murder.
  Mandy Stott:
    also: Mandy Pask
    born: 27 January 1963
    blood group: B
    height: 157 cm
    address: 9 Coastguard Terrace, Brantsea
    note: Leeds, 1987. Seaholme's certifying doctor in 2018. Does not drive.
  Olive Pask:
    born: 12 April 1934
    blood group: B
    address: Room 11, Seaholme, Cliff Road, Brantsea
    note: Mandy's mother. Silent since 2019.
  Alec Ruddock:
    born: 2 March 1961
    died: 11 November 2025 23:00
    blood group: A
    height: 188 cm
    address: 2 Samphire Road, Brantsea
    note: The Estate's agent from 2016.
  Noreen Ince:
    born: 30 September 1964
    blood group: A
    height: 168 cm
    address: 2 Samphire Road, Brantsea
    note: His widow; keeps his papers.
  Jaspal Bains:
    born: 14 April 1995
    blood group: B
    height: 185 cm
    address: Flat 3, Pier Mansions, Brantsea
    note: The next agent, who must make the View of 2026.
  Len Odling:
    born: 5 June 1966
    blood group: O
    height: 175 cm
    address: The Punt Gun, Sturney
    note: Treasurer of the Life Fund. Does not know.
  Kasia Wrobel:
    born: 8 December 1993
    blood group: AB
    height: 163 cm
    address: The Observatory, Sturney
    note: Bird warden from 2021.
  Frances Amory:
    born: 9 March 1965
    blood group: O
    height: 158 cm
    address: The Old Rectory, Brantsea
    note: Solicitor; audits the Life Fund without looking. The verger's lover.
  Piers Carrick:
    born: 2 October 1971
    blood group: A
    height: 181 cm
    address: The Marine Hotel, Brantsea
    note: Northgat's land director. His plan takes in Crown foreshore.
  Helen Verrall:
    born: 28 May 1962
    blood group: O
    height: 166 cm
    address: Seaholme, Cliff Road, Brantsea
    note: Matron from 2011.
  Dean Gathercole:
    born: 19 August 1978
    blood group: O
    height: 180 cm
    address: 17 Gas Street, Brantsea
    note: Lengthsman from 2006.
  Mrs Hoyle: {note: The county coroner.}
  Dr Quartey: {note: The unit's pathologist.}
  Fiske: {note: The unit's technician.}
  PC Yeo: {born: 2002, note: Twenty-three in the first case.}

map:
  Sturney: {to Brantsea: 2 km}
  The refuge: {in: The Wath, to Brantsea: 1 km, to Sturney: 1 km}
  1 Church Walk: {in: Sturney}
  The Punt Gun: {in: Sturney}
  St Guthlac's: {in: Sturney}
  Seaholme: {in: Brantsea}
  The Marine Hotel: {in: Brantsea}
  Brantsea cemetery: {in: Brantsea}
  Tothby: {to Brantsea: 20 miles}

timeline:
  - when: 1936
    where: Sturney
    who: [Arthur Leggott, Harold Kime, Enid Thurlby]
    what: The Deed names three children.
  - when: Friday 17 August 1979
    who: Harold Kime
    what: He vanishes with the wages van.
  - when: 2014 to 9 February 2018
    where: Seaholme
    who: Winifred Jessop
    what: A resident whom nobody visits.
  - when: Friday 9 February 2018
    where: Sturney
    who: [Enid Thurlby, Winifred Jessop, Carol Ulyatt, Mandy Stott]
    what: Enid dies, and Winifred is put in her bed.
  - when: 19 February 2018
    who: Mandy Stott
    what: She forms Lanthorn Telecare in her mother's name.
  - when: 11 November 2018
    where: 1 Church Walk
    who: [Alec Ruddock, Winifred Jessop, Carol Ulyatt]
    what: Ruddock sees the change, and certifies "the lady".
