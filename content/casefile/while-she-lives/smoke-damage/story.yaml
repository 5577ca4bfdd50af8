# SPOILERS. What really happened; `inquest check` holds it against the campaign's cast.

cast:
  Noah Ellerby:
    also: Noah Grummitt
    born: 31 January 1953
    blood group: O
    address: 6 Ropewalk, Brantsea
    note: Night porter. Born in Sturney's church tower; survives the fire.
  June Ellerby:
    born: 1956
    note: His half-sister.
  Denis Lusby:
    born: 8 September 1962
    blood group: A
    address: 12 Albion Place, Brantsea
    note: Clerk of enrolments, born on Sturney. Does not know of the exchange. Leaves the court by Easter 2026.
  Rene Ireland:
    also: Irene Lusby
    born: March 1959
    address: The smokehouse, Sturney
    note: His sister.
  Judith Marfleet:
    born: 15 November 1967
    blood group: B
    address: 3 Minster Yard, Brantsea
    note: County archivist.
  Gethin Pryce:
    born: 24 March 1981
    blood group: O
    address: 40 Tallow Lane, Brantsea
    note: Conservator. Sells the maps.
  Temi Nwosu:
    born: 6 July 2001
    blood group: O
    note: Trainee archivist. Sleeps in the strongroom.
  Barbara Wintle:
    born: 19 December 1957
    blood group: A
    address: 8 Links Avenue, Brantsea
    note: Northgat's record agent.

map:
  The strongroom: {in: The record office}
  The record office: {in: Brantsea}
  The Sessions House: {in: Brantsea}
  Tallow Lane: {in: Brantsea}

timeline:
  - when: Saturday 31 January 1953
    where: St Guthlac's
    who: [Noah Ellerby]
    what: He is born to Ivy Grummitt during the flood. She marries in 1955.
  - when: Monday 1 December 2025
    where: The Sessions House
    who: [Denis Lusby]
    what: He reads Northgat's draft claim, and concludes that Miss Thurlby is dying.
  - when: Saturday 6 December 2025
    where: The record office
    who: [Denis Lusby, Judith Marfleet]
    what: On the Friends' tour he learns what one sprinkler does.
  - when: Wednesday 21 January 2026
    where: The strongroom
    who: [Judith Marfleet, Noah Ellerby]
    what: She shuts the main to stop a drip, and asks him not to mention it.
  - when: Friday 6 February 2026
    where: The Sessions House
    who: [PC Yeo, Denis Lusby]
    what: Yeo leaves the carton in Room 4. That evening Lusby adds the clock.
  - when: Monday 9 February 2026 15:00 to 17:30
    where: Brantsea cemetery
    who: [Carol Ulyatt]
    what: She takes snowdrops to Enid's grave, is locked in and loses the tide.
  - when: 9 February 2026 16:40
    where: The strongroom
    who: [Temi Nwosu]
    what: She photographs the trolley.
  - when: 9 February 2026 18:20 to 21:35
    where: The strongroom
    who: [Temi Nwosu]
    what: She is at home, until she goes out to dinner. Ellerby sees her leave.
  - when: 9 February 2026 22:20 to 22:35
    where: Tallow Lane
    who: [Gethin Pryce, Piers Carrick]
    what: Pryce sells Carrick a stolen sea chart.
  - when: 9 February 2026 23:02 to 23:11
    where: The record office
    who: [Noah Ellerby]
    what: The carton burns. He rings 999, and waits for water.
  - when: 9 February 2026 23:11 to 23:21
    where: The strongroom
    who: [Noah Ellerby]
    what: He goes in, and at 23:13 opens the main.
  - when: Tuesday 10 February 2026 05:00 to 06:00
    where: The record office
    who: [Denis Lusby, Frances Amory, Carol Ulyatt]
    what: Lusby puts the letter into bundle 9/4. Ulyatt drops the grave register in the gutter.
  - when: 10 February 2026 21:00
    where: The record office
    who: [Gethin Pryce]
    what: He finds the letter and the plan, and knows the notepaper.
