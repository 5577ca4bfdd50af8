records:
  Alec Ruddock:
    kind: person
    picture: pictures/ruddock.svg
    facts: {Born: 2 March 1961, Occupation: Land agent, Address: "2 Samphire Road, Brantsea", Height: 188 cm, Blood group: A}
    text: |
      Agent to the Daubney Estate since 2016; before that, thirty years with the drainage board. Married to
      [Noreen Ince](record), no children. One employee, [Jaspal Bains](record). No convictions. In 2009 he
      reported himself for reversing into a bollard. His car has been scratched on Sturney four times, and he
      has declined each time to make a complaint.

  Dean Gathercole:
    kind: person
    picture: pictures/gathercole.svg
    facts: {Born: 19 August 1978, Occupation: Council lengthsman, Address: "17 Gas Street, Brantsea", Height: 180 cm, Blood group: O}
    text: |
      Married, three sons. Clears the Wath and is meant to inspect its refuge daily. Two written warnings for
      timekeeping; a third would dismiss him and cost him the house, which goes with the job. Commended in
      2013 for carrying a family of four off the road. [Fingerprinted](signature Gathercole's prints) on arrest.

  Mandy Stott:
    kind: person
    picture: pictures/stott.svg
    facts: {Born: 27 January 1963, Occupation: General practitioner, Address: "9 Coastguard Terrace, Brantsea", Height: 157 cm, Blood group: B}
    text: |
      In single-handed practice since 1994, covering the seafront and Sturney. Widowed in 2006; lives alone.
      Attends the yearly View as Miss Thurlby's doctor. The practice was close to insolvency
      in 2017, and a petition to save it had 1,400 names. No convictions.

  Len Odling:
    kind: person
    picture: pictures/odling.svg
    facts: {Born: 5 June 1966, Occupation: Publican, Address: "The Punt Gun, Sturney", Height: 175 cm, Blood group: O}
    text: |
      Fifth of his family to keep the pub. Treasurer of the Sturney Life Fund, which pays for Miss Thurlby's
      care. Owns a van and a five-metre boat, *Last Orders*, which he lets nobody else start. Fined in 2004 over
      some brandy, when [his prints](signature Odling's prints)
      were taken. Bound over in 2019 after telling a public meeting that the Estate's agent would leave the
      island on the ebb, face down.

  Noreen Ince:
    kind: person
    picture: pictures/ince.svg
    facts: {Born: 30 September 1964, Occupation: Milliner, Address: "2 Samphire Road, Brantsea", Height: 168 cm, Blood group: A}
    text: |
      Married Alec Ruddock in 1998. Her shop closed in June owing £23,000. A second mortgage was registered on
      the house last year, in both names. She is the sole beneficiary of a life policy for £150,000, which
      pays double for an accident. Drives a Fiat. No convictions.

  Jaspal Bains:
    kind: person
    picture: pictures/bains.svg
    facts: {Born: 14 April 1995, Occupation: Assistant surveyor, Address: "Flat 3, Pier Mansions, Brantsea", Height: 185 cm, Blood group: B}
    text: |
      Came from Leicester in 2023, for a year. Has twice failed his professional assessment, and cannot sit it
      again without Ruddock's signature as supervisor. On Ruddock's death he becomes the Estate's acting
      agent. Paid off two credit cards in August. No convictions.

  Kasia Wrobel:
    kind: person
    picture: pictures/wrobel.svg
    facts: {Born: 8 December 1993, Occupation: Ornithologist, Address: "The Observatory, Sturney", Height: 163 cm, Blood group: AB}
    text: |
      Born in Gdynia; doctorate from Hull. Warden since 2021, on a grant that ran out in March and was replaced
      in May by an unnamed donor. Author of this year's official count of the marsh's wintering birds. Arrested
      in 2018 for chaining herself to a dredger, and [fingerprinted](signature Wrobel's prints); not charged.

  Enid Thurlby:
    kind: person
    picture: pictures/thurlby.svg
    facts: {Born: 3 February 1933, Occupation: Retired postmistress, Address: "1 Church Walk, Sturney", Blood group: O}
    text: |
      The last of the three lives named in [the Sturney Deed](lead 129). Unmarried. Kept the island's post
      office for forty-one years. Taken ill in her eighties, and nursed at home. The island was told pneumonia; the chiropodist thinks that it was a stroke.
      Housebound since. Northgat Ports gets the island when she dies, and has had her life valued twice.

  Carol Ulyatt:
    kind: person
    picture: pictures/ulyatt.svg
    facts: {Born: 22 July 1968, Occupation: Housekeeper, Address: "1 Church Walk, Sturney", Height: 160 cm, Blood group: A}
    text: |
      Miss Thurlby's niece and only relative. Has been a barmaid, a dinner lady and a night attendant at Seaholme,
      and now keeps house for her aunt. Owns nothing, and will be homeless on the day that the Deed ends. Was heard in
      October to say that the agent would be the death of them all. Does not drive. No convictions.

  Frances Amory:
    kind: person
    picture: pictures/amory.svg
    facts: {Born: 9 March 1965, Occupation: Solicitor, Address: "The Old Rectory, Brantsea", Height: 158 cm, Blood group: O}
    text: |
      Read law at Leeds. Sole practitioner, in wills and the affairs of the elderly. Honorary auditor of the Sturney Life Fund since
      2015. Married to a retired judge, who does not get on with her mother. Reprimanded in 2020 for borrowing from a client's savings, since repaid.
      Disqualified from driving in January, and has taken to a bicycle.

  Piers Carrick:
    kind: person
    picture: pictures/carrick.svg
    facts: {Born: 2 October 1971, Occupation: Land director, Address: "The Marine Hotel, Brantsea", Height: 181 cm, Blood group: A}
    text: |
      Chartered surveyor, with Northgat Ports since 2019. Drew the plan attached to its option on Sturney, which
      takes in forty yards of Crown foreshore. His bonus depends on the port. Has sent Ruddock three hampers, and
      had three back. No convictions.

  Helen Verrall:
    kind: person
    picture: pictures/verrall.svg
    facts: {Born: 28 May 1962, Occupation: Matron, Address: "Seaholme, Cliff Road, Brantsea", Height: 166 cm, Blood group: O}
    text: |
      Has run Seaholme since 2011, and signs for its residents' post. Bought a flat near Faro in 2019, without a
      mortgage, and says that an aunt died. Flew there on 1 November and has not re-entered the country.

  Tide notice:
    kind: report
    text: |
      ![A map. The Wath runs two kilometres from Brantsea, on the mainland, to the island of Sturney. The refuge is halfway, where the road crosses Pan Gutter. The camera is at the mainland end, with the Marine Hotel to the left of someone coming ashore and the town to the right. On the island are the Punt Gun, the observatory and, on the far side, North Creek.](pictures/map.svg)

      # The Wath: safe crossing times

      | Day | Road clears | Be across by |
      | Tuesday 11 November | 14:35 | 21:50 |
      | Wednesday 12 November | 02:40 | 10:15 |

      Times are predictions, and wind may alter them. There is no other way on or off the island. If caught,
      leave your vehicle and climb to the refuge, which is never locked. It has no telephone.
      [The coastguard](lead 131) keeps a record of actual levels.

  Post-mortem:
    kind: report
    text: |
      **Cause of death:** drowning, in a man already helpless from cold, at about 23:00. No drugs. Alcohol trivial.

      - Heels of both hands split and bled freely. Deep bruising across both shoulders and the back of the
        neck, as from pushing upwards, many times.
      - Left hand: three fingers broken at the middle joint, in one straight line, by an edge 18 mm wide. White
        paint in the wounds, on both the front and the back of the fingers. Skin dragged towards the tips.
      - [Black grease](signature nail wax) under the nails and on both forearms. A yellow, waxy mark on the right thumb.
      - No injury to the head. No grip marks.

      [A blood sample](signature Ruddock's blood) is on file.
    shows: [fingers caught, hands bled, greasy hands]

  Ruddock's notebook:
    kind: picture
    text: |
      The last page used.

      ![A notebook page in crisp blue fountain pen, without a blot. The entries are set out below.](pictures/notebook.svg)

      > **Tues. 11th. Martinmas.** Humbugs.
      >
      > J.B.: thirty-one times, since July.
      >
      > Geese: 4,100, not 1,900.
      >
      > D.G.: panel sits 18th. N.: the bank.
      >
      > P.C.'s red line is 40 yds out.
      >
      > Waited 15 mins. Nobody came.
      >
      > L.O. says no. Does F.A. ever look?
      >
      > All but one can be put right quietly.
      >
      > Thurs. 10.00.
    shows: [coat stayed dry, one matter for the police, alarm troubled him]

  Stott's statement:
    kind: questioning
    text: |
      Taken at the scene from [Dr Mandy Stott](record Mandy Stott).

      **Yeo:** What brought you out here, Doctor?

      **Stott:** I was going over to look at Miss Thurlby, after the gale. I set off from home as soon as the road
      had cleared. {low}

      **Yeo:** Did you move him?

      **Stott:** I felt for a pulse. He had been dead some hours. {low}

      **Yeo:** Anybody else about?

      **Stott:** There was a lamp at the island end, I thought. I couldn't swear to it. {low}

      **Yeo:** When did you last see him alive?

      **Stott:** At the supper. I left just before he did, and was ashore by ten past nine. {low}
    shows: [doctor claims the crossing]

  Yeo's pocket book:
    kind: questioning
    text: |
      The rest of what was said at the scene, in pencil.

      **Yeo:** Did you go up the ladder?

      **Stott:** There was nobody up there to treat. {low}

      **Yeo:** Was he covered like that when you came?

      **Stott:** No. I got his coat off the back seat and put it over his face. {low}

      **Yeo:** You shouldn't really have, Doctor.

      **Stott:** One doesn't like to leave them looking. {medium}
    shows: [doctor had the coat]

  Stott's questioning:
    kind: questioning
    text: |
      **You:** You passed the refuge on your way home. Was it locked?

      **Stott:** I had my head down. It was blowing a gale. {low}

      **You:** And then?

      **Stott:** Fed the cat, bed by ten. A quiet night, for once. I heard nothing until the alarm clock. {low}

      **You:** How did he seem at supper?

      **Stott:** Hungry. We did the weather and his knee, and then Frances Amory wanted him. {low}

      **You:** Did you like him?

      **Stott:** He was the most considerate man I ever met. {high} Excuse me. It's this cold.

      **You:** The police think it was Dean Gathercole.

      **Stott:** Then they're fools. That man couldn't drown a wasp. {medium}
    shows: [doctor claims the crossing]

  Gathercole's questioning:
    kind: questioning
    text: |
      **You:** Whose is the padlock?

      **Gathercole:** Never seen it. It's not allowed to be locked, that. It's on the sign. {high}

      **You:** Why did you drive out on Tuesday?

      **Gathercole:** Inspection. Same as every day. {medium}

      **You:** And how did you leave the hatch?

      **Gathercole:** Open. It was open. I pushed it up and I let it down and it was open, I swear on my
      lads. {high}

      **You:** You knew about his letter.

      **Gathercole:** He brought me a copy round himself. Said he didn't like to go behind my back. Who does
      that? {medium}

      **You:** Where were you that night?

      **Gathercole:** Sandbags. Ask at the depot. {low}

  Odling's questioning:
    kind: questioning
    text: |
      **You:** You once said he would leave here face down.

      **Odling:** I say all sorts. I said we'd get a bus. {low}

      **You:** Did you pass the refuge yourself on Tuesday?

      **Odling:** Twenty to six, with nine geese in the back and the oven on. I never looked up. {low}

      **You:** Why not show him the books?

      **Odling:** Because a man who starts on one set of books goes on to another. {medium}

      **Odling:** There's not a penny of that Fund stuck to me. {high}

      **You:** And after he left?

      **Odling:** Behind this bar till half eleven, in front of forty people. {low}

      **Odling:** Then bed. Never put my nose
      outside. {high}

  Ince's questioning:
    kind: questioning
    text: |
      **You:** When did you last see him?

      **Ince:** At six. I drove over to the island. He had forgotten his scarf. {high}

      **You:** And stayed how long?

      **Ince:** Three quarters of an hour. He had trouble with the knot. {medium}

      **You:** Was he careless about the tide?

      **Ince:** Alec? He was early for our wedding by a day, to see where to park. The only thing that ever made
      him late was other people. He couldn't pass anyone with a bonnet up. {low}

      **You:** He was found in his shirtsleeves.

      **Ince:** That I don't understand. He felt the cold dreadfully. He wouldn't have crossed the yard without
      that coat. {low}

      **You:** And you, that night?

      **Ince:** In the hall, ringing and ringing. {high}

  Bains's questioning:
    kind: questioning
    text: |
      **You:** How did you get to the island on Tuesday?

      **Bains:** In his car, and biked back before supper. It folds, it goes between my knees. I need the seat
      right back as it is. He hated anything in
      the boot, he had his files all laid out in there. {low}

      **You:** Why not stay and eat?

      **Bains:** I'm not really a goose person. There was no issue. We were in a great place. {high}

      **You:** Anything unusual when he called on Miss Thurlby?

      **Bains:** I wait outside. He came out kind of white, and borrowed my phone to look up some company. {low}

      **You:** And your evening?

      **Bains:** Just at home. Box set. {high} I mean, I might have popped into [the Marine](lead 121). {medium}
    shows: [found at the house]

  Amory's questioning:
    kind: questioning
    text: |
      **You:** Do you check what the Fund pays for?

      **Amory:** I satisfy myself as to the vouchers, to the extent appropriate to an honorary appointment. {high}

      **You:** Did Ruddock raise it with you?

      **Amory:** He indicated at supper that he might wish to consult somebody. He did not specify whom, or upon
      what. {medium}

      **You:** How did you get home?

      **Amory:** I did not. I had bicycled over, and in view of the weather I retired to my room at the Punt Gun
      at nine, and remained in it. {high}

      **You:** Can anyone confirm that?

      **Amory:** I should prefer that my husband were not troubled. {high}

  Wrobel's questioning:
    kind: questioning
    text: |
      **You:** What did you and Ruddock argue about?

      **Wrobel:** Geese. It was technical. {medium}

      **You:** Where did you go at half past eight?

      **Wrobel:** Here. I was here all the night, alone. I did not leave the island. {high}

      **You:** In that surge? The water must have been at the door.

      **Wrobel:** It did not come so high. {medium}

      **You:** There is seaweed in your bookcase.

      **Wrobel:** I collect it. {high}

      **You:** Did you want him dead?

      **Wrobel:** For about one hour, yes. {low}

lookups:
  Martinmas: The eleventh of November, once a day for settling rents and hiring servants, and for eating goose.
  silver nitrate test: A drop of silver nitrate turns water cloudy if it holds chloride, as sea water does.
  red knot: A dumpy wading bird that winters on British estuaries in flocks of many thousands.
  Companies House: The public register of British companies. Anyone may read a firm's accounts and the names of its directors.
  production order: A judge's order that makes a bank or other body hand over its records to an investigation.
  pur autre vie: A right to land that lasts as long as some other, named person lives. The holder may be made to prove that they do.
  storm surge: A rise of the sea above the predicted tide, driven by wind and low pressure. Northerly gales cause them in the North Sea.

signatures:
  padlock thumb: {kind: fingerprint, source: Dean Gathercole, label: Thumbprint on the padlock}
  Gathercole's prints: {kind: fingerprint, source: Dean Gathercole, label: Prints taken on arrest, person: Dean Gathercole}
  Stott's prints: {kind: fingerprint, source: Mandy Stott, label: Prints taken for elimination, person: Mandy Stott}
  Odling's prints: {kind: fingerprint, source: Len Odling, label: Prints taken in 2004, person: Len Odling}
  Wrobel's prints: {kind: fingerprint, source: Kasia Wrobel, label: Prints taken in 2018, person: Kasia Wrobel}
  tape print: {kind: fingerprint, source: Mandy Stott, label: Print on tape inside the alarm}
  mandate print: {kind: fingerprint, source: Mandy Stott, label: Print on a bank mandate}
  Ruddock's blood: {kind: dna, source: Alec Ruddock, label: Blood taken at the post-mortem, person: Alec Ruddock}
  hasp blood: {kind: dna, source: Alec Ruddock, label: Blood from beneath the hasp}
  coat wool: {kind: material, source: Ruddock's overcoat, label: Wool of the overcoat}
  hatch wool: {kind: material, source: Ruddock's overcoat, label: Fibres from the top of the hatch}
  boot wax: {kind: material, source: Stott's chain wax, label: Black marks on the car's carpet}
  nail wax: {kind: material, source: Stott's chain wax, label: Grease from under Ruddock's nails}
  chain wax: {kind: material, source: Stott's chain wax, label: Smear in the police van}

matches:
  The grease under his nails:
    of: [nail wax, boot wax]
    points: 0
    text: The grease under Ruddock's nails is the same as the marks on his car's carpet.
  The grease in the van:
    of: [nail wax, chain wax]
    points: 0
    text: The grease under Ruddock's nails is the same as the smear in the police van.
    shows: [he handled her chain]
  The thumb on the padlock:
    of: [padlock thumb, Gathercole's prints]
    points: 0
    text: The thumb on the padlock is Dean Gathercole's.
  The blood under the hasp:
    of: [hasp blood, Ruddock's blood]
    text: The blood beneath the hasp is Ruddock's own.
    points: 1
    shows: [lock came later]
  The fibres on the hatch:
    of: [hatch wool, coat wool]
    text: The fibres from the top of the hatch came from Ruddock's overcoat.
    points: 1
    shows: [coat was on the hatch]
  The marks on the carpet:
    of: [boot wax, chain wax]
    text: The marks on the car's carpet and the smear in the police van are the same chain wax.
    shows: [her bicycle was aboard]
  The print on the tape:
    of: [tape print, Stott's prints]
    text: The print on the surgical tape is Dr Stott's.
    points: 0
    shows: [doctor is Lanthorn]
  The print on the mandate:
    of: [mandate print, Stott's prints]
    text: The print on the bank mandate is Dr Stott's.
    points: 0
    shows: [doctor is Lanthorn]
  The tape and the mandate:
    of: [tape print, mandate print]
    text: The same finger touched the tape inside the alarm and Lanthorn's bank mandate.
    points: 0
