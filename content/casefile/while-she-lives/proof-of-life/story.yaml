# SPOILERS. What really happened; `inquest check` holds it against the campaign's cast.

cast:
  Magnus Linklater: {born: 1939, blood group: O, height: 171 cm, address: "Linklater's Yard, Stromness", note: Comes to court as Thomas Wragg.}
  Colin Haxby: {born: 4 April 1962, height: 168 cm, address: "The Caravan, Garage Lane, Tothby", note: Winifred's son by her first marriage.}
  Edwina Garbutt: {born: 14 December 1926, died: 7 February 2018, blood group: A, height: 153 cm, note: Cremated. Jersey still pays her.}
  Doris Winn: {born: 1937, died: 9 February 2018, blood group: A, height: 151 cm, note: Plot K 39.}
  Bronwen Dace: {born: 1935, died: 9 February 2018, blood group: O, height: 171 cm, note: Plot K 42.}
  Mr Mumby: {height: 175 cm, address: "31 The Parade, Brantsea", note: A bigamist.}
  Mr Newlove: {height: 160 cm, address: "The Marine Hotel, Brantsea", note: A pickpocket.}
  Mr Zeal: {height: 176 cm, address: "The Cemetery Lodge, Brantsea", note: Tends plot K 41 without knowing who is in it.}

map:
  The boating lake: {in: Brantsea}
  The Winter Gardens: {in: Brantsea}

timeline:
  - when: September 1979 to 12 February 2018
    where: Stromness
    who: [Harold Kime, Magnus Linklater]
    what: Kime lives over Linklater's boat shed, as Thomas Wragg.
  - when: Wednesday 7 February 2018
    where: Seaholme
    who: [Edwina Garbutt, Helen Verrall]
    what: Mrs Garbutt dies. Verrall sees the body, and does not tell the widows' fund.
  - when: Thursday 8 February 2018 16:10
    where: Sturney
    what: The chiropodist posts Enid's letter to Kime.
  - when: 9 February 2018 00:10 to 00:45
    where: Sturney
    who: [Enid Thurlby]
    what: She takes the letter back from the pillar box, and dies by the church gate.
  - when: 9 February 2018 04:20
    where: Seaholme
    who: [Mandy Stott, Carol Ulyatt, Winifred Jessop]
    what: They bring Enid in her wheelchair, and Winifred leaves in it. Carol then mends the letter and posts it.
  - when: 9 February 2018 09:10
    where: Seaholme
    who: [Helen Verrall]
    what: She sees a stranger in Winifred's bed, and says nothing, having her own reason to want no inquiry.
  - when: 14 February 2018
    where: 1 Church Walk
    who: [Harold Kime, Carol Ulyatt]
    what: He is told that Miss Thurlby is better. He takes the boating lake, and is called Elvidge after its hut.
  - when: 11 November 2018 21:15 to 01:45
    where: The boating lake
    who: [Harold Kime, Alec Ruddock]
    what: Kime hears that she liked the humbugs, and says who he is. Ruddock views him, as he will every Martinmas.
  - when: 2 September 2026
    who: [Helen Verrall, Piers Carrick]
    what: She offers Northgat the exchange that she saw in 2018, with Mrs Garbutt's name put in.
  - when: Monday 9 November 2026
    where: The Winter Gardens
    who: [Carol Ulyatt, Helen Verrall, Magnus Linklater, Len Odling]
    what: All four commit perjury.
