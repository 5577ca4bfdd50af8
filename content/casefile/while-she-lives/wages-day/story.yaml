# SPOILERS. What really happened; `inquest check` holds it against the campaign's cast.

cast:
  Harold Kime: {height: 178 cm}
  Lynne Epton: {born: 14 January 1960, blood group: A, height: 161 cm, address: "31 Links Avenue, Brantsea"}
  Mick Jacklin: {born: 2 November 1956, blood group: A, height: 172 cm, address: "Gasworks Yard, Brantsea"}
  Aubrey Cammack: {born: 8 June 1914, died: 20 January 1988}
  Stanley Dring: {born: 11 December 1921, died: 2 April 1983, blood group: O}
  Walter Grice: {born: 25 February 1925, died: 14 October 1991, blood group: O}
  Vera Blades: {born: 30 August 1919, died: 21 February 1997, blood group: O}
  Ita Nolan: {born: 1 May 1930, died: 27 June 2004, blood group: B}
  Geoffrey Sizer: {born: 16 September 1924, died: 3 December 1996, note: Sturney's schoolmaster.}
  Ronnie Vamplew: {born: 4 July 1938, died: 18 March 2007, blood group: O}
  Susan Maltby: {born: 12 February 1967, died: 2021, note: On the payroll as her grandmother Ada.}
  Miss Acheson: {note: The brewery's auditor.}

map:
  Cammack's: {in: Brantsea}
  The laundry: {in: Cammack's}
  The radio room: {in: Cammack's}
  The ballroom: {in: Cammack's}
  Vamplew's caravan: {in: Cammack's}
  Chalet K14: {in: Cammack's}

timeline:
  - when: Tuesday 31 July 1979 11:40
    where: The laundry
    who: [Susan Maltby, Len Odling, Ita Nolan, Geoffrey Sizer, Harold Kime]
    what: Susan is caught in the ironer, and Sizer tells Kime to drive her home.
  - when: Tuesday 14 August 1979 19:15
    where: The radio room
    who: Geoffrey Sizer
    what: He overhears that Friday's wages will be paid by hand.
  - when: Wednesday 15 August 1979
    who: [Harold Kime, Enid Thurlby]
    what: She rings the insurers and has him make a will. A guest leaves her his key and coach ticket.
  - when: Thursday 16 August 1979
    where: Cammack's
    who: Enid Thurlby
    what: She gives a pint of blood, keeps it, and writes Kime a donor's card.
  - when: 17 August 1979 10:00 to 11:10
    where: Vamplew's caravan
    who: [Mick Jacklin, Ronnie Vamplew]
    what: The alibi that neither will give.
  - when: 17 August 1979 10:00 to 11:20
    where: The radio room
    who: Geoffrey Sizer
    what: He sits in for Vamplew, and at 10:40 tells the laundry that there will be no wages.
  - when: 17 August 1979 10:05 to 10:45
    where: Mrs Cole's
    who: Lynne Epton
    what: She visits her baby.
  - when: 17 August 1979 10:10 to 10:30
    where: Gowt Bridge
    who: Harold Kime
    what: He hides the van, sinks the box, shoots the seat and pours the blood.
  - when: 17 August 1979 10:35 to 11:20
    where: The ballroom
    who: [Miss Acheson, Walter Grice]
    what: They wait for the laundry.
  - when: 17 August 1979 11:15 to 09:00
    where: Chalet K14
    who: Harold Kime
    what: He shaves, and in the morning takes the Leicester coach.
  - when: July 1980
    where: Lincoln
    who: [Mick Jacklin, Enid Thurlby, Lynne Epton]
    what: Jacklin is acquitted, on an alibi that Enid invents.
  - when: 6 October 1986
    who: [Enid Thurlby, Susan Maltby]
    what: Kime is presumed dead, and the insurers' £25,000 goes to Susan.
