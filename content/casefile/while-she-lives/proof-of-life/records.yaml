records:
  Enid Thurlby:
    kind: person
    picture: pictures/thurlby.svg
    facts: {Born: 3 February 1933, Occupation: Retired postmistress, Address: "1 Church Walk, Sturney", Blood group: O}
    text: |
      The third life in the Deed. Unmarried. Kept Sturney's post office for forty-one years. Her heart began to fail in
      December 2017, and in February she was not expected to last the week. She rallied. Her niece now admits to a
      stroke, which
      took her right hand, her temper and much of her memory. The photograph was taken in 2025.

  Carol Ulyatt:
    kind: person
    picture: pictures/ulyatt.svg
    facts: {Born: 22 July 1968, Occupation: Housekeeper, Address: "1 Church Walk, Sturney", Height: 160 cm, Blood group: A}
    text: |
      Miss Thurlby's niece. A night attendant at Seaholme until 2017, on the top corridor. Twice reprimanded there for
      sitting with residents. Does not drive.
      [Fingerprinted](signature Ulyatt's prints) on Friday, by order of the court.

  Helen Verrall:
    kind: person
    picture: pictures/verrall.svg
    facts: {Born: 28 May 1962, Occupation: Retired matron, Height: 166 cm, Blood group: O}
    shows: [Verrall has a flat]
    text: |
      Matron of Seaholme from 2011 until this spring, on £41,000 a year. Bought
      [a flat near Faro](lead 509) in 2019, without a mortgage. Brought up by foster parents; her birth certificate
      names a mother in Leeds, who died in 1990. No
      convictions.

  Thomas Wragg:
    kind: person
    about: Magnus Linklater
    picture: pictures/linklater.svg
    facts: {Occupation: Retired boatyard hand, Address: "Linklater's Yard, Stromness", Height: 171 cm}
    text: |
      Has paid tax in Orkney since 1979, and has no history there before it. The name is that of a camper who left
      Cammack's Holiday Camp early in the week of the wages raid. The pension book has no photograph, and has not been
      drawn on since February 2018. The witness has declined a blood test.

  Harold Kime:
    kind: person
    picture: pictures/kime.svg
    facts: {Born: 21 October 1932, Occupation: Driver, Height: 178 cm, Blood group: B}
    text: |
      The second life in the Deed. Bachelor, of 4 Creek Side, Sturney. Vanished with the holiday camp's wages on 17
      August 1979, leaving blood in the van that was not his. A man was tried for his murder and acquitted. Presumed
      dead in 1986, when the insurers paid £25,000 to Susan Maltby, who had lost an arm at twelve after he drove her
      home instead of to hospital. If alive he is ninety-four, and has all that to answer for.
      [His prints](signature Kime's prints) were taken by the army.

  Jaspal Bains:
    kind: person
    picture: pictures/bains.svg
    facts: {Born: 14 April 1995, Occupation: Land agent, Address: "Flat 3, Pier Mansions, Brantsea", Height: 185 cm, Blood group: B}
    text: |
      Agent to the Daubney Estate since Ruddock's death. Passed his professional assessment in June, at the third
      attempt, on a supervisor's form that Ruddock was found to have signed on the morning that he died. Must make this
      year's View by midnight on Wednesday.

  Noreen Ince:
    kind: person
    picture: pictures/ince.svg
    facts: {Born: 30 September 1964, Occupation: Retired milliner, Address: "2 Samphire Road, Brantsea", Height: 168 cm, Blood group: A}
    text: |
      Widow of Alec Ruddock, and his executor. His will ran to one page and had an index. It left nothing to be opened
      in the event of anything.

  Mandy Stott:
    kind: person
    picture: pictures/stott.svg
    facts: {Born: 27 January 1963, Occupation: Formerly a general practitioner, Height: 157 cm, Blood group: B}
    text: |
      Serving life for the murder of Alec Ruddock, whom she kept out of the causeway refuge by kneeling on its hatch. He
      had found that Miss Thurlby's alarm, for which she took £2,900 a month, was a dummy. Of that sum, £2,300 kept her
      mother at Seaholme; she has never said where the other £600 went. Certifying doctor at Seaholme in 2018. Does not
      drive.

  Len Odling:
    kind: person
    picture: pictures/odling.svg
    facts: {Born: 5 June 1966, Occupation: Publican, Address: "The Punt Gun, Sturney", Height: 175 cm, Blood group: O}
    text: |
      Treasurer of the Sturney Life Fund, to which each house pays eighty pounds a month for Miss Thurlby's keep. Has
      not been in a room with her since Christmas 2017. Has pledged the pub's fittings for the island's costs.

  Piers Carrick:
    kind: person
    picture: pictures/carrick.svg
    facts: {Born: 2 October 1971, Occupation: Land director, Address: "The Marine Hotel, Brantsea", Height: 181 cm, Blood group: A}
    text: |
      With Northgat Ports since 2019. Its option on Sturney runs out on 31 December 2026, and so does his contract.

  Colin Haxby:
    kind: person
    facts: {Born: 4 April 1962, Occupation: None, Address: "The Caravan, Garage Lane, Tothby", Height: 168 cm}
    text: |
      Unmarried. Sold a house in the village in 2014, under a power of attorney, and has lost the proceeds on horses.
      Has never been employed in any trade. Has been in arrears with his ground rent since last December.

  Mr Mumby:
    kind: person
    picture: pictures/mumby.svg
    facts: {Occupation: Confectioner, Address: "31 The Parade, Brantsea", Height: 175 cm}
    text: |
      Has given three different years of birth to three departments. Not on the electoral roll, at his own request.
      Crosses the road to avoid the Sturney bus.

  Mr Newlove:
    kind: person
    picture: pictures/newlove.svg
    facts: {Occupation: Cloakroom attendant, Address: "The Marine Hotel, Brantsea"}
    text: |
      Lives in. No one of this name and anything like his age was born in England or Wales. His references were from a
      hotel that had burnt down.

  Mr Elvidge:
    kind: person
    picture: pictures/elvidge.svg
    facts: {Occupation: Boatman, Address: "The Boating Lake, Brantsea", Height: 173 cm}
    text: |
      The lake has been let to Elvidge & Son since 1924. The rent is paid in coin, on the day, and the council has had
      no reason to write. Not registered with a doctor.

  Mr Zeal:
    kind: person
    picture: pictures/zeal.svg
    facts: {Occupation: Goat-cart proprietor, Address: "The Cemetery Lodge, Brantsea", Height: 176 cm}
    text: |
      Came to Brantsea in 2018, he says with a fair. Has no birth certificate, and gives his age as about ninety. Has
      been warned twice for keeping poultry on consecrated ground.

  The court's examination:
    kind: report
    shows: [she is another woman, the measurements]
    text: |
      | Item | Miss Thurlby, to 2017 | The woman examined |
      | Blood group | O | A |
      | Height | 173 cm | 152 cm |
      | Hand | Right | Left |
      | Ears | Pierced | Never pierced |
      | Children | None | One, at least |
      | Heart | Failing | A slight flutter; no scar, no device |

      Over eighty-five; I cannot say by how much. The scan is clear: she has never had a stroke. Memory poor, spirits
      good. Nothing in her
      blood but her morning tablet. Well nourished.

  Ulyatt's evidence:
    kind: questioning
    text: |
      **Counsel:** Whom do you look after?

      **Ulyatt:** My aunt, Enid Thurlby. {low}

      **Counsel:** What happened to her in February 2018?

      **Ulyatt:** She had a stroke, in the night. That's why she uses the other hand, and forgets. {medium}

      **Counsel:** And you hid it for eight years.

      **Ulyatt:** Doctor said you'd be over with the bulldozers. And here you are. {low}

      **Counsel:** You are fond of her?

      **Ulyatt:** She's all I've got. {low}

      **Counsel:** That night, did you give your aunt anything to make her sleep?

      **Ulyatt:** No. I never. It wasn't her that slept. {high}

      **Counsel:** Did she get out of bed, or leave the house?

      **Ulyatt:** She couldn't get to the commode. {high}

      **Counsel:** Did anybody call?

      **Ulyatt:** The feet, on the Thursday. Some old man, the week after, that I sent off. {low}

      **Counsel:** Do you blame yourself?

      **Ulyatt:** I only shut my eyes. {high}

  Verrall's evidence:
    kind: questioning
    shows: [Verrall names Garbutt]
    text: |
      **Verrall:** On Tuesday the sixth Miss Ulyatt gave her aunt the whole bottle of heart drops, and she died that
      night. {low}

      **Counsel:** And the lady on Sturney?

      **Verrall:** She is Mrs Edwina Garbutt. {low}

      **Counsel:** How do you know all this?

      **Verrall:** Dr Stott told me herself, that Easter, in drink. I was frightened of her. I think events have shown
      that I was right to be. {low}

      **Counsel:** Did you see the body that was cremated as Mrs Garbutt's?

      **Verrall:** I did not see it. {low}

      **The judge:** Have you seen the lady on Sturney?

      **Verrall:** I should find it too distressing. {medium}

      **The judge:** Has Northgat given or promised you anything?

      **Verrall:** Not one penny, my lady. {high}

      **The judge:** Then why now, after eight years?

      **Verrall:** I have retired, my lady, and had time to think. {low}

      **Verrall:** I was fond of her. I should like to have her
      with me. {high}

  Wragg's evidence:
    kind: questioning
    shows: [Kime was sent for]
    text: |
      **Wragg:** I am Harold Kime, of 4 Creek Side. {low}

      **Counsel:** You have acquired quite an accent, Mr Kime.

      **Wragg:** It's forty-seven years. It gets in. {low}

      **Counsel:** You understand that if you are believed you will very likely go to prison?

      **Wragg:** I do. And that'll be the end of it? You'll no be looking for anybody else? {high}

      **Counsel:** What was in the envelope?

      **Wragg:** She asked me to come. {medium}

      **Counsel:** In February 2018. And did you?

      **Wragg:** I'm here now. {medium}

      **Counsel:** Did you ever meet Mr Ruddock?

      **Wragg:** Who? {low}

      **Counsel:** Is there anybody living whom Harold Kime cares about?

      **Wragg:** I have sometimes thought so. {high}

signatures:
  Verrall's prints: {kind: fingerprint, source: Helen Verrall, label: Prints from a glass in the witness box, person: Helen Verrall}
  Ulyatt's prints: {kind: fingerprint, source: Carol Ulyatt, label: Prints taken for the court, person: Carol Ulyatt}
  Kime's prints: {kind: fingerprint, source: Harold Kime, label: Prints taken by the army, person: Harold Kime}
  tin print: {kind: fingerprint, source: Harold Kime, label: Print inside the lid of the witness's tin}
  voucher thumb: {kind: fingerprint, source: Harold Kime, label: Thumb on the back of eight tickets}
  jar print: {kind: fingerprint, source: Harold Kime, label: Print on a jar in the cemetery}
  form print: {kind: fingerprint, source: Helen Verrall, label: Print on a form sent to Jersey}
  tape finger: {kind: fingerprint, source: Carol Ulyatt, label: Print on the tape across the envelope}
  foot powder: {kind: material, source: The chiropodist's powder, label: The chiropodist's powder}
  envelope dust: {kind: material, source: The chiropodist's powder, label: Dust from the seams of the envelope}
  ticket smear: {kind: material, source: The boating lake's varnish, label: Brown smear on the tickets}
  boat varnish: {kind: material, source: The boating lake's varnish, label: Varnish from a goat cart}

matches:
  The print in the tin:
    of: [tin print, Kime's prints]
    points: 0
    text: The print in the tobacco tin that the island's witness brought is Harold Kime's.
  The print on the jar:
    of: [jar print, Kime's prints]
    points: 0
    text: The print on the jar that Mr Zeal fills is Harold Kime's.
  The tape on the envelope:
    of: [tape finger, Ulyatt's prints]
    points: 0
    text: The print on the tape is Carol Ulyatt's.
  The thumb on the tickets:
    of: [voucher thumb, Kime's prints]
    shows: [the thumb is his, the tickets]
    text: The thumb on all eight tickets is Harold Kime's.
  The smear on the tickets:
    of: [ticket smear, boat varnish]
    points: 0
    text: The smear on the tickets is the same varnish as is on Mr Zeal's carts.
  The dust in the envelope:
    of: [envelope dust, foot powder]
    shows: [the powders agree]
    text: The two powders are the same.
  The print on the form:
    of: [form print, Verrall's prints]
    shows: [Verrall answers Jersey, the widow is a hundred]
    text: The form that went back to Jersey was folded by Helen Verrall.
