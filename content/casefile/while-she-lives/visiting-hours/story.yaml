# SPOILERS. What really happened; `inquest check` holds it against the campaign's cast.

cast:
  Jean Mawer: {born: 9 October 1944, blood group: O, height: 161 cm, address: "14 Alma Avenue, Brantsea", note: Bed 3. The caller.}
  Audrey Rennison: {born: 28 February 1942, blood group: B, height: 163 cm, address: "Flat 1, Links Court, Brantsea", note: Bed 1.}
  Nora Vessey: {born: March 1930, blood group: O, note: Bed 2. Asleep throughout.}
  Keith Ablett: {born: 12 December 1971, blood group: O, height: 178 cm, address: "5 The Paddocks, Brantsea"}
  Anju Pothen: {born: 4 August 1994, blood group: B, height: 158 cm, address: "Nurses' Home, Brantsea Infirmary"}
  Wayne Eastoe: {born: 23 March 1988, blood group: A, height: 190 cm, address: "31 Gasworks Road, Brantsea"}
  Roger Lovell: {born: 30 January 1957, blood group: A, height: 172 cm, address: "2 Marine Crescent, Brantsea"}
  Zelma Berzina: {born: 15 September 1969, blood group: AB, height: 176 cm, address: "Caravan 8, Bypass Farm, Brantsea"}
  Superintendent Drury: {note: Leads the police inquiry.}
  Denise Gosling: {note: Drives the 22.}

map:
  Brantsea Infirmary: {in: Brantsea}
  Ward 7: {in: Brantsea Infirmary}
  The back gate: {in: Brantsea Infirmary}

timeline:
  - when: 1971 to 1997
    what: Winifred is a night cleaner in the infirmary's east block.
  - when: 13 April 2026 to 16 July 2026 22:00
    where: Brantsea Infirmary
    who: [Jean Mawer]
    what: She lies in bed 3, fit to go home to a house that is not fit for her.
  - when: 15 July 2026 15:00 to 16 July 2026 05:20
    where: Ward 7
    who: [Winifred Jessop]
    what: She is admitted as Miss Thurlby. Carol leaves the exercise book in her locker.
  - when: 15 July 2026 19:22 to 19:31
    where: Ward 7
    who: [Roger Lovell, Winifred Jessop]
    what: He takes her request, and tapes a microphone under her table.
  - when: 15 July 2026 22:30
    where: Ward 7
    who: [Anju Pothen, Winifred Jessop]
    what: The ward's sample is taken, and rightly labelled.
  - when: 16 July 2026 03:00 to 05:52
    where: The back gate
    who: [Len Odling]
    what: He waits in his van for a linen cage.
  - when: 16 July 2026 04:57
    where: Ward 7
    who: [Audrey Rennison, Winifred Jessop]
    what: Miss Rennison cuts off the bracelet, and lends her a mackintosh with a bus pass in it.
  - when: 16 July 2026 05:26
    where: Ward 7
    who: [Jean Mawer]
    what: She hooks the bracelet and the exercise book out of the drawer.
  - when: 16 July 2026 05:32
    where: The back gate
    who: [Winifred Jessop, Zelma Berzina]
    what: Six cleaners go off shift. Odling, lying low in his van, does not see her.
  - when: 16 July 2026 05:40
    where: Ward 7
    who: [Wayne Eastoe]
    what: He finds the bed stripped, and takes Odling the sheets.
  - when: 16 July 2026 06:40
    where: Ward 7
    who: [Jean Mawer]
    what: She rings Odling, and ten minutes later Carrick.
  - when: 16 July 2026 06:50 to 13:15
    where: Market Lound
    who: [Winifred Jessop]
    what: She wipes the tea van's tables, and buys the dog's meat.
  - when: 16 July 2026 13:40 to 22:00
    where: Tothby
    who: [Winifred Jessop]
    what: She sleeps in the church, and in the evening goes up to 2 Mill Lane.
