records:
  Noah Ellerby:
    kind: person
    picture: pictures/ellerby.svg
    facts: {Born: 31 January 1953, Occupation: Night porter, Address: "6 Ropewalk, Brantsea", Blood group: O}
    text: |
      Born on Sturney and taken off it as a baby. Thirty years a stoker on the dredgers, and porter at the record
      office since 2009, Tuesday to Sunday. On Mondays the county saves his wage and trusts to the alarm. Unmarried.
      Has been told that his post will end in April. Has claimed no overtime this year.

  Judith Marfleet:
    kind: person
    picture: pictures/marfleet.svg
    facts: {Born: 15 November 1967, Occupation: County archivist, Address: "3 Minster Yard, Brantsea", Blood group: B}
    text: |
      In post since 2014. Told the libraries committee in November that nothing short of a fire would get her a new
      building, and asked for the remark to be minuted. The collections are insured for nine million pounds. Has keys
      to everything, and often works alone among the boxes on Sundays. No convictions.

  Gethin Pryce:
    kind: person
    picture: pictures/pryce.svg
    facts: {Born: 24 March 1981, Occupation: Conservator, Address: "40 Tallow Lane, Brantsea", Blood group: O}
    text: |
      Trained in Aberystwyth and Florence. Can match any ink, and once made a facsimile charter that was returned to
      the shelf by mistake. Divorced, with a daughter at a school for the deaf. Takes boxes to his workshop
      unsupervised, for weeks at a time. The first full count of the map collection was to begin on 1 March.

  Temi Nwosu:
    kind: person
    picture: pictures/nwosu.svg
    facts: {Born: 6 July 2001, Occupation: Trainee archivist, Address: None known, Blood group: O}
    text: |
      From Peckham, on a one-year contract at £19,400. The house at her given address was sold in November. Has been
      refused an advance of salary, and wrote on the form that she hoped the place would fall down. Cautioned as a
      student for letting off a flare, when [her prints](signature Nwosu's prints) were taken.

  Barbara Wintle:
    kind: person
    picture: pictures/wintle.svg
    facts: {Born: 19 December 1957, Occupation: Record agent, Address: "8 Links Avenue, Brantsea", Blood group: A}
    text: |
      A retired teacher of needlework, widowed. Has held reader's ticket number 4 since 1988. Her contract with
      Northgat makes her liable for any loss caused by a paper that she overlooks. Asks everyone that she meets about
      their parents. A Friend of the record office. No convictions.

  Denis Lusby:
    kind: person
    picture: pictures/lusby.svg
    facts: {Born: 8 September 1962, Occupation: Clerk of enrolments, Address: "12 Albion Place, Brantsea", Blood group: A}
    text: |
      Joined the court service in 1981, and has twice declined promotion. Keeps the enrolled deeds. Once reported a
      judge for using a ballpoint. Single. A Friend of the record office. No convictions.
    shows: [Lusby works at the court]

  Frances Amory:
    kind: person
    facts: {Born: 9 March 1965, Occupation: Solicitor, Address: "The Old Rectory, Brantsea", Height: 158 cm, Blood group: O}
    text: |
      Sole practitioner, in wills and the affairs of the elderly. Acts for the Sturney householders, and has a close
      friend among them. Her firm's founder drew the Deed. Reprimanded in 2020 for borrowing from a client's savings.
      Goes everywhere by bicycle, and repairs it herself. Winds the church clock. Chairs the Friends of the record
      office, and leads their Christmas tour.

  Piers Carrick:
    kind: person
    picture: pictures/carrick.svg
    facts: {Born: 2 October 1971, Occupation: Land director, Address: "The Marine Hotel, Brantsea", Height: 181 cm, Blood group: A}
    text: |
      With Northgat Ports since 2019. His bonus depends on the port, and his plan for it takes in forty yards of
      foreshore that belong to the Crown. The board reviews the project, and him, in March. Drives a grey company car.

  Len Odling:
    kind: person
    picture: pictures/odling.svg
    facts: {Born: 5 June 1966, Occupation: Publican, Address: "The Punt Gun, Sturney", Height: 175 cm, Blood group: O}
    text: |
      Treasurer of the Life Fund, which pays for Miss Thurlby's care. Will lose his home and his living on the day
      that she dies. Fined in 2004 for selling smuggled brandy. Told the *Standard* at Christmas that the island had
      "something up its sleeve".

  Jaspal Bains:
    kind: person
    picture: pictures/bains.svg
    facts: {Born: 14 April 1995, Occupation: Land agent, Address: "Flat 3, Pier Mansions, Brantsea", Height: 185 cm, Blood group: B}
    text: |
      Agent to the Daubney Estate since the death of Alec Ruddock in November. Before that, passed the Estate's papers
      to Northgat in hope of a job. Holds the Estate's copy of the Deed. His post ends when the island is sold.
      Became a Friend of the record office in December.

  Carol Ulyatt:
    kind: person
    picture: pictures/ulyatt.svg
    facts: {Born: 22 July 1968, Occupation: Housekeeper, Address: "1 Church Walk, Sturney", Height: 160 cm, Blood group: A}
    text: |
      Miss Thurlby's niece, and since November her only nurse. The island pays her keep, and has twice discussed
      replacing her with somebody qualified. Has never held a reader's ticket.

  Report on the burns:
    kind: report
    text: |
      Burns to 31 per cent of the body, chiefly the left side and the back. Airway scorched. No blow or fall, and no
      alcohol. The clothes were soaked from above, after they had burnt. Nothing in the pockets but a diary and an
      orange.

      ![An outline of a right hand, palm up. Across the palm and fingers is a dark red ring, with a spot at its centre and five straight bars running from the spot to the ring.](pictures/hand.svg)

      The left hand is unmarked, and the arms show no sign of having carried or dragged anything.
    shows: [the burn has five straight bars, he gripped something hot]

  The Flood Letter:
    kind: report
    text: |
      One sheet of crested notepaper, typed, folded once and signed in ink.

      > Daubney Hall, 2nd February 1953
      >
      > To my agent. I have been over to Sturney in the boat and never saw such a mess. They showed me a boy who was born on
      > Saturday night in the church tower, with the sea in the nave, and appears to have thought nothing of it. That is the
      > sort we want. I believe the Deed allows me one more. I name Noah Ellerby.
      >
      > It will annoy Gerald.
      >
      > *Daubney*
    shows: [the letter calls him Ellerby]

  The foreshore plan:
    kind: report
    text: |
      Drawing-office linen, dated November 1952, and smaller than a sheet of notepaper. It shows the south end of
      Sturney at six inches to the mile, with a strip of foreshore forty yards wide washed in pink and lettered *To
      Lord Daubney*.

      The strip is, to the yard, the one that Northgat's own plan takes in without owning. There is no signature, seal
      or office stamp. The colours might have been put on last week.

  Marfleet's questioning:
    kind: questioning
    text: |
      **You:** The alarm went at two minutes past, and the sprinklers at thirteen minutes past.

      **Marfleet:** It was in full working order. {low}

      **You:** Who sees to the wheels at the far end?

      **Marfleet:** Nobody adjusts the plant but myself. There is a standing order, and I look at them every Friday. {medium}

      **You:** Why was Ellerby here on a Monday?

      **Marfleet:** It had not been authorised. {medium}

      **You:** You said that only a fire would get you a new building.

      **Marfleet:** I have lost the Quarter Sessions from 1740 to 1790. Every poor wretch who stole a hen. It was the
      only time anyone wrote their names down. I would sooner have lost a leg. {high}

      **You:** Could one of your staff interfere with a box?

      **Marfleet:** Any of us, on any day, and never be found out. {low}
    shows: [water came after he entered, only Marfleet works the wheels]

  Pryce's questioning:
    kind: questioning
    text: |
      **You:** Where were you on Monday night?

      **Pryce:** Home, with the snooker. Never stirred. {high}

      **You:** What was in the map chest?

      **Pryce:** Oh, everything, the best we had. Maps, charts, the tithe awards, the borough charter. Gone, the lot,
      not a crumb left to count. {high}

      **You:** They were about to be counted.

      **Pryce:** I know how it looks. But I couldn't put a match to paper, see. I never could, not as a boy even, you
      ask my mam. {high}

      **You:** How much would have been lost, if the sprinklers had come on at once?

      **Pryce:** Off the shelves? Hardly a thing. Wet, mind, the whole Daubney bay, we'd have been up all night
      just the same. We tell them that on the tour. {low}
    shows: [volunteers untied the bundles]

  Nwosu's questioning:
    kind: questioning
    text: |
      **You:** Your fob opened the strongroom at twenty past six, and again at twenty-five to ten.

      **Nwosu:** Forgot my phone. Then I forgot my charger. {medium}

      **You:** Whose is the sleeping bag?

      **Nwosu:** Is it maybe an exhibit? {high}

      **You:** Did you notice anything on the trolley, the second time?

      **Nwosu:** It was ticking. I know. I *know*. I thought it was the duct. I had my shoes in my hand, I wasn't
      listening. {high}

      **You:** Why do you think he went in?

      **Nwosu:** To get somebody out. He thought there was somebody in there. {high}

  Lusby's questioning:
    kind: questioning
    text: |
      **You:** Are readers left alone in here?

      **Lusby:** They are not supposed to be. I am sometimes called to the counter. {low}

      **You:** Mrs Amory was here on Monday, before the van.

      **Lusby:** From half past nine until ten to ten. I was away for some of that, about a fee. I am sure that she
      touched nothing. {medium}

      **You:** Who has a key at weekends?

      **Lusby:** The ushers, the cleaners, myself and the judge. Between ourselves, it is not a good lock. {low}

      **You:** Do you know the porter?

      **Lusby:** I keep office hours, so we should hardly coincide. {low} We have had a collection. {low}
    shows: [Lusby says between ourselves, Lusby keeps the parcel room, Lusby works at the court]

  Carrick's questioning:
    kind: questioning
    text: |
      **You:** Did you know that there was a letter?

      **Carrick:** I paid nine thousand pounds to be told that there wasn't. {medium}

      **You:** Had you heard of Ellerby?

      **Carrick:** I may have been briefed at a high level. {high}

      **You:** Your car was behind the record office at twenty past ten.

      **Carrick:** I'd pulled in to take a call. I didn't see a soul. {low}

      **You:** For a quarter of an hour?

      **Carrick:** It was the Chairman. It was commercially sensitive. {medium}

  Wintle's questioning:
    kind: questioning
    text: |
      **You:** Did you go through Box 9?

      **Wintle:** Every sheet, dear. I'm known for it. {low}

      **You:** Was there a letter about the flood?

      **Wintle:** I never saw any letter. I never saw any plan, either. I swear I never set eyes on them. {high}

      **You:** If you had missed one, Northgat could sue you.

      **Wintle:** Could they? Who says so? Has Mr Carrick said so? {high}

      **You:** Why did you join the salvage list?

      **Wintle:** Mr Carrick suggested it. {low}

  Amory's second questioning:
    kind: questioning
    text: |
      **You:** What was in the suitcase?

      **Amory:** Spent conveyances, of antiquarian interest only. {high}

      **You:** Why the hurry?

      **Amory:** There was no hurry. I merely called at two to satisfy myself that it had arrived. {medium}

      **You:** You spent two hours at the Daubney trestle.

      **Amory:** I was endeavouring to ascertain what had become of the trolley. I cannot say that I attended to the
      blotting, or to whoever was next to me. {medium}

      **You:** Is the letter genuine?

      **Amory:** It is my clients' case that it is. It is precisely what I should have wished him to write, down to
      the comma, and in thirty-five years that has never happened before. {low}
    shows: [volunteers untied the bundles]

  Odling's second questioning:
    kind: questioning
    text: |
      **You:** You said that the island had something up its sleeve.

      **Odling:** You have to say something. And then in January Mrs Amory said she'd had an idea, and I wasn't to
      ask. {low}

      **You:** Who has had your copy of the Deed out of its frame?

      **Odling:** Nobody, it's painted in. But they all take pictures. It's on the tea towels. {low}

      **You:** Did you know that Northgat was going to court?

      **Odling:** Not till this week. None of us did, nor Mrs Amory. We thought they'd gone off the idea. {medium}

      **You:** Has the island any friends ashore?

      **Odling:** Mrs Amory. She'd do anything for us, she's said so. And there's them that left, I suppose, but they
      don't drink here. {low}

  Ulyatt's questioning:
    kind: questioning
    text: |
      **You:** What did you come ashore for?

      **Ulyatt:** The chemist. There was a queue. {high}

      **You:** You were three hours at the chemist?

      **Ulyatt:** I had something to see to. It's private. You have to think ahead, with somebody that age. {high}

      **You:** How is your aunt?

      **Ulyatt:** She's just had her birthday. She had a cake. {medium} She's not failing, whatever they say. {low}

lookups:
  iron gall ink: The usual writing ink until the twentieth century, made from oak galls and iron salts. It is still sold, and easily made.

signatures:
  plug print: {kind: fingerprint, source: Temi Nwosu, label: Print on the fan heater's plug}
  Nwosu's prints: {kind: fingerprint, source: Temi Nwosu, label: Prints taken with a caution, person: Temi Nwosu}
  card thumb: {kind: fingerprint, source: Denis Lusby, label: Thumb on the card with the hat}
  seal thumb: {kind: fingerprint, source: Denis Lusby, label: Thumb on a bulldog clip}
  cellar soot: {kind: material, source: The strongroom fire, label: Soot from the strongroom ceiling}
  plan soot: {kind: material, source: The strongroom fire, label: Smoke on the plan}
  letter soot: {kind: material, source: Sturney smokehouse, label: Smoke on the letter}
  oak tar: {kind: material, source: Sturney smokehouse, label: Scraping from a wall on Sturney}
  letter paper: {kind: material, source: Daubney Hall notepaper, label: Fibre of the letter}
  stock paper: {kind: material, source: Daubney Hall notepaper, label: Paper from under Pryce's bench}

matches:
  The print on the plug:
    of: [plug print, Nwosu's prints]
    points: 0
    text: The print on the fan heater's plug is Temi Nwosu's.
  The paper under the bench:
    of: [letter paper, stock paper]
    points: 0
    text: The letter is on the same paper as the blank sheets under Gethin Pryce's bench.
    shows: [the paper is from Pryce]
  The smoke on the plan:
    of: [plan soot, cellar soot]
    points: 1
    text: The trace of smoke on the plan is the same as the soot on the strongroom ceiling.
    shows: [the plan met the fire]
  The smoke on the letter:
    of: [letter soot, oak tar]
    text: The smoke on the letter is the same as the tar on the smokehouse wall.
    shows: [the letter was smoked over oak]
  The thumb on the card:
    of: [card thumb, seal thumb]
    points: 1
    text: Whoever sent the porter his hat also hung something in the top of the smokehouse. The thumb is not on file.
    shows: [the giver used the smokehouse, something was hung up to smoke]
