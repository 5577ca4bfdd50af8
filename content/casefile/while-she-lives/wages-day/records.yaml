records:
  Harold Kime:
    kind: person
    picture: pictures/kime.svg
    facts: {Born: 21 October 1932, Occupation: Driver, Address: "4 Creek Side, Sturney", Height: 178 cm}
    text: |
      The second of the three lives in the Sturney Deed. Unmarried. Drove for Cammack's in the summers from 1961, and
      did odd jobs on the island in the winters. Had worn a full beard since [the army](lead 323). No convictions, no
      debts and no passport. Presumed dead by [an order of 1986](lead 333).

  Lynne Epton:
    kind: person
    picture: pictures/epton.svg
    facts: {Born: 14 January 1960, Occupation: Retired school secretary, Address: "31 Links Avenue, Brantsea", Height: 161 cm, Blood group: A}
    text: |
      Junior wages clerk at Cammack's in 1979, having spent the winter with an aunt in Hull. Daughter of a Methodist
      lay preacher. Knew the van's route and what it carried. Received £500 from a Sunday newspaper. Married in
      1984, and went back to her own name afterwards. No convictions.

  Mick Jacklin:
    kind: person
    picture: pictures/jacklin.svg
    facts: {Born: 2 November 1956, Occupation: Amusement mechanic, Address: "Gasworks Yard, Brantsea", Height: 172 cm, Blood group: A}
    text: |
      Born on a fairground. Borstal in 1974, for taking cars. Worked Cammack's dodgems and did its dirty jobs; owed
      £300 on a motorcycle. [Fingerprinted](signature Jacklin's prints) on arrest in August 1979, and acquitted of
      murder and robbery in July 1980. Has reported criminal damage to his door on thirty-three occasions.

  Aubrey Cammack:
    kind: person
    picture: pictures/cammack.svg
    facts: {Born: 8 June 1914, Died: 20 January 1988, Occupation: Proprietor, Address: "The Lawns, Brantsea"}
    text: |
      Served in the Catering Corps. Built the camp out of an army one. By 1979 he owed the bank £310,000 and was
      trying to sell. Had twice claimed on his insurers for fires. Bankrupt in 1982.

  Stanley Dring:
    kind: person
    picture: pictures/dring.svg
    facts: {Born: 11 December 1921, Died: 2 April 1983, Occupation: Cashier, Address: "6 Alma Street, Brantsea", Blood group: O}
    text: |
      Cashier from 1955. Widower. Held one key to the wages box; the other stayed at the camp. Often seen at Market
      Rasen races. Was Superintendent Pocklington's choice for the inside man, and was followed for a year. Left £212.

  Walter Grice:
    kind: person
    picture: pictures/grice.svg
    facts: {Born: 25 February 1925, Died: 14 October 1991, Occupation: Head of security, Address: "The Gate Lodge, Cammack's", Blood group: O}
    text: |
      A police sergeant in Grimsby until 1969, when he resigned during a bribery inquiry. Chose the van's route, kept
      the key of the gun, and was supposed to look inside every vehicle at the gate. First suggested Jacklin's name.
      Bought a bungalow for cash in 1980.

  Vera Blades:
    kind: person
    picture: pictures/blades.svg
    facts: {Born: 30 August 1919, Died: 21 February 1997, Occupation: Housekeeper, Address: "12 Church Walk, Sturney", Blood group: O}
    text: |
      Born on Sturney, and in service at thirteen. In charge of the chalets, the linen and the laundry. A cousin of
      Kime's, who had ordered him about since he could walk. Left £4,000 in cash, which her family could not account
      for.

  Ita Nolan:
    kind: person
    picture: pictures/nolan.svg
    facts: {Born: 1 May 1930, Died: 27 June 2004, Occupation: Nurse, Address: "The Sick Bay, Cammack's", Blood group: B}
    text: |
      Trained in Cork. A theatre sister in Sheffield until 1972, when the drugs cupboard was found to be short; the
      camp did not take up references. Walked out with Kime for two summers. Left the town in 1996, for a hospice run
      by nuns.

  Geoffrey Sizer:
    shows: [Sizer had Harrogate, Sizer died that winter, two announcers]
    kind: person
    picture: pictures/sizer.svg
    facts: {Born: 16 September 1924, Died: 3 December 1996, Occupation: Announcer, Address: "Staff Row, Cammack's"}
    text: |
      One of the camp's two announcers from 1968, and called the bingo. Unmarried, with a mother at Harrogate. Was once
      accused by a guest of palming the numbers, and cleared. Left his books to the lifeboat.

  Ronnie Vamplew:
    shows: [teacher != Ronnie Vamplew]
    kind: person
    picture: pictures/vamplew.svg
    facts: {Born: 4 July 1938, Died: 18 March 2007, Occupation: Entertainer, Address: "The Caravan, Cammack's", Blood group: O}
    text: |
      Uncle Ron to some forty thousand children, and one of the camp's two announcers. Did voices, and pantomime in
      Sunderland from November to March. Had a conjuring act with ropes, and a key to the property store. Drew £400 from his savings in the week after the raid, and would not
      say what for; it reached Jacklin's solicitor in a plain envelope. Went into a home for old performers in
      January 1997.

  Enid Thurlby:
    kind: person
    picture: pictures/thurlby.svg
    facts: {Born: 3 February 1933, Occupation: Retired postmistress, Address: "1 Church Walk, Sturney", Blood group: O}
    text: |
      The last of the three lives. Kept Sturney's post office, and on summer mornings a counter at Cammack's, where
      guests complained of her. Shared a desk with Kime at the island's school, and did his sums. Lives
      [at home](lead 329) with her niece. Her memory has been patchy since an illness, by all accounts a small stroke.

  Len Odling:
    kind: person
    picture: pictures/odling.svg
    facts: {Born: 5 June 1966, Occupation: Publican, Address: "The Punt Gun, Sturney", Height: 175 cm, Blood group: O}
    text: |
      Fifth of his family to keep [the island's pub](lead 328), which he had from his father, and his father from old
      Wilf Odling, who died in 1981. [His prints](signature Odling's prints) were taken in 2004, when he was fined for
      selling smuggled brandy.

  Epton's statement:
    kind: questioning
    text: |
      Recorded on 17 August 1979, at 16:00.

      **Pocklington:** From the beginning, my dear.

      **Epton:** I was in the passenger seat with the book on my knee, like always. {high} A car came across us at the
      bridge. There were three men, in stockings. {medium}

      **Pocklington:** And then?

      **Epton:** They pulled me out and put me in the ditch and said to count to a thousand. I heard it go off. {medium}

      **Pocklington:** You've kept your frock nice.

      **Epton:** It was a dry ditch. {high}

      **Pocklington:** What's that on the shoulder?

      **Epton:** Milk. {high} I didn't know anything was going to happen to him. I didn't, I didn't know. {high}

  Epton's questioning:
    kind: questioning
    text: |
      **You:** Where were you sitting?

      **Epton:** I was in the passenger seat with the book on my knee, like always. A car came across us at the
      bridge. There were three men, in stockings. {low}

      **You:** What sort of car?

      **Epton:** A car came across us. I'm sorry, I'm no good at cars. {medium}

      **You:** Did the box seem as heavy as usual?

      **Epton:** I never lifted it. Mr Dring wouldn't let anyone, that day. He looked as if he'd been crying. {low}

      **You:** You picked out Mick Jacklin, through a stocking.

      **Epton:** They said I'd done very well. {high}

  Jacklin's questioning:
    kind: questioning
    text: |
      **You:** Your thumb was on the gun.

      **Jacklin:** I cleaned it. Mondays. {low}

      **You:** Where were you, if you weren't buying a postal order?

      **Jacklin:** Asleep. Under the dodgems. On my own. {high}

      **You:** Did you know Kime?

      **Jacklin:** Washed his van. Wouldn't let me do the back, only the once, end of July. He'd had a go himself
      already. Wanted it doing again. {low}

      **You:** What was in it?

      **Jacklin:** Couple of planks. Sweet papers. {low} I used a lot of water. {medium}

      **You:** Did you kill him?

      **Jacklin:** No. {high}

  The front office's interviews:
    kind: questioning
    text: |
      # [Aubrey Cammack](record)

      **Pocklington:** Was anything different about this Friday?

      **Cammack:** Some woman from the brewery wanted to play shop with the pay. Rang me up about it. Didn't tell a
      soul, clean forgot. {low}

      **Pocklington:** And the loss?

      **Cammack:** Nineteen thousand. Call it twenty. {low}

      # [Stanley Dring](record)

      **Pocklington:** Was the money in that box when you locked it?

      **Dring:** Eleven thousand, three hundred and forty pounds. It was all there. This week it was all there. {high}

      **Pocklington:** This week?

      **Dring:** As in other weeks. {high}

      # [Walter Grice](record)

      **Pocklington:** When did you hear that the pay was to be given out differently?

      **Grice:** Ten thirty-five hours, sir, in the ballroom, where I remained with the lady until your call. {low}

      **Pocklington:** You check Kime's van in each morning?

      **Grice:** I satisfy myself from the outside, sir. {high} Have you considered the lad Jacklin?

  The other staff's interviews:
    shows: [two announcers, Sizer took the call]
    kind: questioning
    text: |
      # [Vera Blades](record)

      **Pocklington:** You sign for the laundry's packets.

      **Blades:** I signs and I passes them on. {medium} They're old, they don't like the stairs. {low}

      **Pocklington:** You were seen having words with Kime on Wednesday.

      **Blades:** I told him to do as he was told and it'd all blow over. That was family. {high} Nobody said
      nothing about a gun. {high}

      # [Ita Nolan](record)

      **Pocklington:** Had Kime anything on his mind?

      **Nolan:** He had not, no more than the rest of us. {high} He'd do what he was bid, God help him, by anyone at
      all. {medium}

      # [Geoffrey Sizer](record)

      **Pocklington:** You answered when we rang the camp.

      **Sizer:** I happened to be passing the instrument. It was the first that I had heard of any difficulty. {low}

      **Pocklington:** There's a good deal of blood, sir. Did you know him?

      **Sizer:** Blood? {high} Poor fellow. Yes, everybody did. {low}

      # [Ronnie Vamplew](record)

      **Pocklington:** Where were you between ten and eleven?

      **Vamplew:** On the air, chief, on the old wireless, ask anyone, it's on the rota. {high} They've never taken
      young Michael? What's he saying? Has he said anything? {high} And Harold, did they tie him up?

      **Pocklington:** Who mentioned tying?

      **Vamplew:** They do, though, don't they? In the pictures. {high}

  Odling's questioning:
    kind: questioning
    text: |
      **You:** Did you ever go to Cammack's?

      **Odling:** Never set foot. We couldn't afford it. {low}

      **You:** Your grandfather was on its payroll.

      **Odling:** Very active man. {medium}

      **You:** He had lost a leg.

      **Odling:** It was sitting-down work. {high}

      **You:** So somebody drew his wages for nothing?

      **Odling:** For nothing? Don't you come in here and say for nothing. {high}

lookups:
  blood groups: A person of group O can be given only O. Group A can take A or O, group B can take B or O, and group AB can take any.
  citrate: Sodium citrate stops blood from clotting. With dextrose, it was put in the bottles in which donors' blood was stored.
  presumption of death: A court may treat a person as dead who has not been heard of for seven years. The order falls if they turn up.

signatures:
  gun thumb: {kind: fingerprint, source: Mick Jacklin, label: Thumbprint on the shotgun}
  Jacklin's prints: {kind: fingerprint, source: Mick Jacklin, label: Prints taken in 1979, person: Mick Jacklin}
  card thumb: {kind: fingerprint, source: Len Odling, label: Thumbprint on a laundry clock card}
  Odling's prints: {kind: fingerprint, source: Len Odling, label: Prints taken in 2004, person: Len Odling, held: yes}
  envelope print: {kind: fingerprint, source: Harold Kime, label: Print on an envelope from chalet K14}
  Kime's prints: {kind: fingerprint, source: Harold Kime, label: Prints taken by the army, person: Harold Kime}
  note thumb: {kind: fingerprint, source: Geoffrey Sizer, label: Thumbprint on a pencilled note}
  register thumb: {kind: fingerprint, source: Geoffrey Sizer, label: Thumbprint in the school register}
  van blood: {kind: dna, source: Enid Thurlby, label: Blood from the van's seat}
  flap saliva: {kind: dna, source: Enid Thurlby, label: Saliva from an envelope of 1986}

matches:
  The thumb on the gun:
    of: [gun thumb, Jacklin's prints]
    points: 0
    text: The thumb on the shotgun is Mick Jacklin's.
  The thumb on the clock card:
    shows: [children did the washing, the laundry hid something]
    of: [card thumb, Odling's prints]
    points: 1
    text: The thumb on the clock card belongs to [Len Odling](record), of the Punt Gun, who was born in 1966.
  The print on the envelope:
    shows: [hide = chalet K14]
    of: [envelope print, Kime's prints]
    points: 1
    text: The print inside the envelope is Harold Kime's.
  The thumb on the note:
    shows: [planner = teacher]
    of: [note thumb, register thumb]
    points: 1
    text: One thumb marked both the pencilled note and the register.
  The blood on the seat:
    of: [van blood, flap saliva]
    points: 0
    text: The blood in the van came from the person who licked the envelope.
