records:
  Enid Thurlby:
    kind: person
    picture: pictures/thurlby.svg
    facts: {Born: 3 February 1933, Occupation: Retired postmistress, Address: "1 Church Walk, Sturney", Blood group: O}
    text: |
      The last life in the Sturney Deed. Unmarried. Housebound since an illness in 2018, said to have been a stroke.
      Admitted at 15:00 on Wednesday, by
      order of the High Court. The ward has her at 46 kg,
      and lists her property as one nightdress,
      one pair of pale pink slippers, one jigsaw and "reading matter". Takes digoxin
      each morning. Her niece describes her as barely able to stand.

  Carol Ulyatt:
    kind: person
    picture: pictures/ulyatt.svg
    facts: {Born: 22 July 1968, Occupation: Housekeeper, Address: "1 Church Walk, Sturney", Height: 160 cm, Blood group: A}
    text: |
      Miss Thurlby's niece and only relative. Has sworn that her aunt's mind is as sharp as ever and needs no examining,
      and on Monday asked
      the court what would happen if her aunt were simply not there. Was refused leave to sleep on the ward. Will be
      homeless on the day that the Deed ends. No convictions.

  Len Odling:
    kind: person
    picture: pictures/odling.svg
    facts: {Born: 5 June 1966, Occupation: Publican, Address: "The Punt Gun, Sturney", Height: 175 cm, Blood group: O}
    text: |
      Treasurer of the Sturney Life Fund, to which sixty-one houses pay £80 a month. The lawyers have had most of it.
      Drew out £500 on Tuesday, as "sundries". Told a meeting in June that they would take Miss Thurlby off the island
      over his
      dead body. Owns a van.

  Piers Carrick:
    kind: person
    picture: pictures/carrick.svg
    facts: {Born: 2 October 1971, Occupation: Land director, Address: "The Marine Hotel, Brantsea", Height: 181 cm, Blood group: A}
    text: |
      Has run Northgat's suit since February. The company's board has given him until the end of the year. If Miss
      Thurlby cannot be shown to the Estate's agent on 11 November, for whatever reason, Northgat may ask to have her
      treated as dead. Was seen at the infirmary on Tuesday, on the stairs to the basement.

  Anju Pothen:
    kind: person
    picture: pictures/pothen.svg
    facts: {Born: 4 August 1994, Occupation: Staff nurse, Address: "Nurses' Home, Brantsea Infirmary", Height: 158 cm, Blood group: B}
    text: |
      Trained at Kottayam, in Kerala; came to Brantsea in 2024. Owes a recruiting agency about £14,000, which falls
      due at once if she is dismissed. A daughter of five lives with her parents. Has reported the night staffing on
      Ward 7 as unsafe nineteen times. [Prints](signature Pothen's prints) taken for elimination.

  Wayne Eastoe:
    kind: person
    picture: pictures/eastoe.svg
    facts: {Born: 23 March 1988, Occupation: Night porter, Address: "31 Gasworks Road, Brantsea", Height: 190 cm, Blood group: A}
    text: |
      Separated, one son. Owes nearly £5,000 to a man who calls on Fridays. Warned in 2022 for selling lost property,
      chiefly walking sticks. Plays darts for a team that visits the Punt Gun.
      [Fingerprinted](signature Eastoe's prints) on arrest.

  Audrey Rennison:
    kind: person
    picture: pictures/rennison.svg
    facts: {Born: 28 February 1942, Occupation: Retired teacher, Address: "Flat 1, Links Court, Brantsea", Height: 163 cm, Blood group: B}
    text: |
      Ward 7, bed 1. Admitted on Tuesday for a new knee; can get about with a stick. Senior mathematics mistress at the
      High School until 2002. Lost £18,000 to a fraud in March, most of it borrowed; the bank has given her until
      August. Born in Brantsea. Has written three detective novels,
      unpublished, in one of which a duchess is held to ransom. Fined in 1983 for cutting the fence at an air base.

  Jean Mawer:
    kind: person
    picture: pictures/mawer.svg
    facts: {Born: 9 October 1944, Occupation: Retired clerk, Address: "14 Alma Avenue, Brantsea", Height: 161 cm, Blood group: O}
    text: |
      Ward 7, bed 3. Admitted on 13 April with a broken hip, which has mended badly; cannot stand. Widow. Forty years
      in the office of a seed merchant. Secretary of the ward's sweepstake. Next of kin, a nephew,
      [Keith Ablett](record). No convictions.

  Keith Ablett:
    kind: person
    picture: pictures/ablett.svg
    facts: {Born: 12 December 1971, Occupation: Conservatory salesman, Address: "5 The Paddocks, Brantsea", Height: 178 cm, Blood group: O}
    text: |
      Visits Ward 7 on Wednesdays and Sundays, and generally stays on in the car park, using the wi-fi. Two county
      court judgments, together £19,000. Holds a power of attorney for his aunt. Asked the ward clerk yesterday
      whether that was the famous one, and what she was worth.

  Roger Lovell:
    kind: person
    picture: pictures/lovell.svg
    facts: {Born: 30 January 1957, Occupation: Hospital broadcaster, Address: "2 Marine Crescent, Brantsea", Height: 172 cm, Blood group: A}
    text: |
      Born in Brantsea. Formerly sold hi-fi. Unpaid, and has a pass for every ward. The infirmary means to close his
      station unless he can raise some £19,000 this month. Uses a computer voice for his jingles. Was on Ward 7 from
      06:15 today until the police cleared it.

  Zelma Berzina:
    kind: person
    picture: pictures/berzina.svg
    facts: {Born: 15 September 1969, Occupation: Cleaning forewoman, Address: "Caravan 8, Bypass Farm, Brantsea", Height: 176 cm, Blood group: AB}
    text: |
      Born in Daugavpils, where she was a pharmacist. Has led the east block's night cleaners since 2023, and holds
      keys to all of it. Her staff stay longer than any other forewoman's, and the contractor has wondered why. Sends
      money to a son in prison. No convictions.

  The first call:
    kind: report
    text: |
      Received by Len Odling at 06:40. The caller types, and a program reads it aloud.

      **Voice:** Is that Mr Odling. I have got Miss Thurlby. It will be four thousand eight hundred and eighty pounds.
      That is one month from each house so nobody should go short.

      **Odling:** Wayne? Is that you, you streak of piss?

      **Voice:** There is no need for that. If you do not pay something may happen.

      **Odling:** Put her on. How do I know you've got her? Ask her what the post office cat was called.

      **Voice:** Wait.

      *(Fifty seconds.)*

      **Voice:** Stanley Gibbons. Nineteen years.

      **Odling:** Oh, my God.

      **Voice:** No police. I will ring at nine and every three hours. Thank you.
    shows: [first sum]

  The memory test:
    kind: report
    text: |
      Wednesday, 15:40. Dr Iqbal.

      | Asked | Said |
      | Name | "Enid Thurlby. Miss." (Correct.) |
      | Age | "Oh, getting on." |
      | Date of birth | "Third of February. I don't give out the year." (Allowed.) |
      | Where are we? | "The Infirmary, dear." (Correct.) |
      | Year | "You've got it written there." |
      | Address | "It's just over the line. You used to have to wait for the gates, but they've had the rails up." |
      | Work | "There's the post office, but that's later on." |
      | Prime Minister | "Is it still that one?" |
      | Any pets? | "Is he outside? He won't have had anything." |
      | Count back from twenty | "You do it, you're young." |

      *Pleasantly confused. Takes herself for about seventeen. Old stroke, surely. Niece will not discuss.*
    shows: [railway]

  The builder's estimate:
    kind: report
    text: |
      **Hewson & Daughter, Builders.** For Mrs J. Mawer, 14 Alma Avenue. Page 1 of 2.

      | Work | £ |
      | Stairlift, with one turn | 4,950 |
      | Coal-house made into shower and W.C. | 11,300 |
      | Ramp to front door, avoiding dahlias | 2,400 |

      No VAT is payable. Prices are held until 31 July. Copies to the client, her attorney and the infirmary. The second
      page is missing.
    shows: [estimate]

  Bus map:
    kind: picture
    text: |
      ![A bus map. Route 6 runs from Brantsea to Market Lound. From there the 21 goes north to Cawby and Aswick, and the 23 south to Keddle and Raithe. The 22 is a loop, with arrows from Market Lound to Fulby, Girsby, Oxby, Tothby, Dalling and back. A note says that after noon the 22 runs the other way. An old railway passes through Aswick, Girsby, Tothby and Raithe. One beck passes Oxby, Girsby and Cawby, and another Oxby, Tothby and Keddle. Windmills are marked at Aswick, Fulby, Oxby, Tothby, Keddle and Raithe.](pictures/map.svg)

      *Explore the Wolds by bus!* Services 21, 22 and 23 run on Thursdays only. No village has a shop or a police
      house. There is no longer any service to Maidenwell, Old Thurlby, Sloothby or Wragby.
    shows: [bus map]

  Ulyatt's questioning:
    kind: questioning
    text: |
      **You:** What was in her locker?

      **Ulyatt:** Nothing. A hanky. {low}

      **You:** The ward's list says reading matter.

      **Ulyatt:** Then it's wrong. She doesn't read. {low}

      **You:** Could she have got far by herself?

      **Ulyatt:** I told the judge she can't stand. {medium}

      **You:** The police need a recent photograph.

      **Ulyatt:** Take one off the ward's file, then. Only not the side that's dropped. She'd hate that. {high}

      **You:** Has she any connection with anywhere but Sturney?

      **Ulyatt:** Her mother was from Cawby. {low}

      **You:** Did you arrange this, to stop the test?

      **Ulyatt:** I thought of it. I never did it. And you can stop sitting round that telephone, you want to be out
      *looking*. {high}

  Pothen's questioning:
    kind: questioning
    text: |
      **You:** You saw her every hour?

      **Pothen:** It is in the chart. {high}

      **You:** Did you take blood from her?

      **Pothen:** At half past ten, from the right arm. I scanned the band and I wrote the tube at the bedside. They
      are saying that I mixed it. I have never mixed a tube, not once, not in my life. {high}

      **You:** Did you strip the bed?

      **Pothen:** No. We put everything in a bag. Is that wrong? It is how I was shown. {low}

      **You:** Who came to see her?

      **Pothen:** The niece, the day staff said, and the [radio uncle](lead 427). And Dr Iqbal did
      [her memory](lead 416). {low}

      **You:** Who was in the bay when the superintendent looked at the bed?

      **Pothen:** Myself, Wayne, the niece. The radio uncle had been sent downstairs. Nobody else was standing there.
      {low}

  Rennison's questioning:
    kind: questioning
    text: |
      **You:** Did you see her after eight o'clock?

      **Rennison:** I saw a shape. One sees what one expects to. {medium}

      **You:** Did you wake in the night?

      **Rennison:** I did not stir. {high}

      **You:** Did you speak to her at all?

      **Rennison:** She admired my coat. We were not otherwise acquainted. {high}

      **You:** You have written about a kidnapping.

      **Rennison:** In mine they asked for half a million. I can't think what sort of person asks for four thousand
      eight hundred and eighty. One would hardly trouble to get out of bed. {low}

  Mawer's questioning:
    kind: questioning
    text: |
      **You:** Did you hear anything in the night?

      **Mawer:** Not a thing. I have my tablet at ten and that's me till the tea. {low}

      **You:** What did you make of her?

      **Mawer:** She's had a stroke, whatever they tell you. My Ron was just the same, he thought he was back in the
      Navy. She did my water jug. {low}

      **You:** Did anyone take an interest in her?

      **Mawer:** Keith asked a few questions, but he's like that. Him from the wireless. And Audrey was always looking
      across. {low}

      **You:** We'll do all we can to find her.

      **Mawer:** I hope you do. I keep looking at that bed. I've had eleven go from there, one way and another, and you
      never get used to it. {high}

  Odling's questioning:
    kind: questioning
    text: |
      **You:** Why were you ashore at that hour?

      **Odling:** Cash-and-carry. {high}

      **You:** It opens at eight.

      **Odling:** I like to get a space. {high}

      **You:** You called the kidnapper Wayne.

      **Odling:** It's an expression. {medium}

      **You:** When did you last see her, to speak to?

      **Odling:** She's not been one for talking, since she was took bad. I get a wave. Yesterday we all stood along the
      road with our hats off. {low}

      **You:** Do you know where she is?

      **Odling:** I wish to Christ I did. {high}

  Eastoe's questioning:
    kind: questioning
    text: |
      **You:** Where did you get five hundred pounds?

      **Eastoe:** Darts. {high}

      **You:** Why put a linen cage in a publican's van?

      **Eastoe:** He said he'd drop it at the laundry for me. {high}

      **You:** Did you go near bed 4?

      **Eastoe:** Never been in that bay. {medium}

      **You:** Was she in the cage?

      **Eastoe:** No! There was nobody in it! I never touched her, I never even saw her, it was just washing! {high}

  Berzina's questioning:
    kind: questioning
    text: |
      **You:** How many of you were there last night?

      **Berzina:** Six. It is always six. {low}

      **You:** Six came, and six left?

      **Berzina:** How else? {low}

      **You:** Their names?

      **Berzina:** Myself, Fatima, two Anas, a new girl. Maureen. {medium}

      **You:** Did you clean Bay C?

      **Berzina:** I did the toilets. One of the others did Bay C. It was done well. {low}

      **You:** Did you see a patient out of bed?

      **Berzina:** No patient. {low}

  Lovell's questioning:
    kind: questioning
    text: |
      **You:** Why Miss Thurlby?

      **Lovell:** I like to give a big Radio Infirmary welcome to all our new arrivals. {medium}

      **You:** Who paid for the desk?

      **Lovell:** A listener. {high}

      **You:** Why were you on the ward so early today?

      **Lovell:** I'd left something. A pen. And there were policemen all round it. {high}

      **You:** You have a computer that talks.

      **Lovell:** That's Samantha, bless her, with the time checks. She does come with a gentleman's voice as well, but
      I've never had him out. {medium}

lookups:
  reacher: A light stick with a trigger at one end and a pair of jaws at the other, lent to patients who cannot bend or get up.
  wrong blood in tube: A laboratory's term for a sample that bears one patient's label and holds another's blood. It is commonest on busy wards at night.

signatures:
  glass prints: {kind: fingerprint, source: Winifred Jessop, label: Prints on the tooth-glass of bed 4}
  brush hair: {kind: dna, source: Winifred Jessop, label: Hair from the brush of bed 4}
  cage hair: {kind: dna, source: Winifred Jessop, label: Hairs from the cage in the van}
  mop print: {kind: fingerprint, source: Winifred Jessop, label: Print on a mop handle}
  shelter prints: {kind: fingerprint, source: Winifred Jessop, label: Prints on the bus shelter's timetable}
  cup print: {kind: fingerprint, source: Winifred Jessop, label: Print on a cup at Market Lound}
  rail thumb: {kind: fingerprint, source: Wayne Eastoe, label: Thumbprint on the rail of bed 4}
  Eastoe's prints: {kind: fingerprint, source: Wayne Eastoe, label: Prints taken on arrest, person: Wayne Eastoe}
  Pothen's prints: {kind: fingerprint, source: Anju Pothen, label: Prints taken for elimination, person: Anju Pothen}
  drawer scuffs: {kind: material, source: Reacher rubber, label: Scuffs on the locker drawer}
  reacher jaws: {kind: material, source: Reacher rubber, label: Rubber from a reacher's jaws}

matches:
  The thumb on the rail:
    of: [rail thumb, Eastoe's prints]
    points: 0
    text: The thumb on the bed rail is Wayne Eastoe's.
  The hairs in the van:
    of: [cage hair, brush hair]
    points: 0
    text: The hairs in Len Odling's van came from the same head as those in the hairbrush.
  The print on the mop:
    of: [mop print, glass prints]
    points: 1
    text: The print on the mop is the same as one on the tooth-glass.
    shows: [held a mop]
  The prints in the shelter:
    of: [shelter prints, glass prints]
    points: 1
    text: The prints on the timetable are the same as those on the tooth-glass.
    shows: [on foot]
  The print on the cup:
    of: [cup print, glass prints]
    points: 1
    text: The print on the tea van's cup is the same as one on the tooth-glass.
    shows: [on foot]
  The scuffs on the drawer:
    of: [drawer scuffs, reacher jaws]
    points: 0
    text: The scuffs on the locker drawer were made by the jaws of a reacher.
    shows: [reacher marks]
