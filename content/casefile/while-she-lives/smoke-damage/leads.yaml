leads:
  201:
    title: Read the alarm panel's log
    place: headquarters
    hours: 1
    hint: The building kept its own account of the night.
    text: |
      The panel prints on a till roll. The brigade has pencilled in its own part.

      | Time | Event |
      | 17:05 | Strongroom locked: J. Marfleet |
      | 18:20 | Strongroom opened, shut: T. Nwosu |
      | 21:35 | Strongroom opened, shut: T. Nwosu |
      | 23:02 | Smoke, door end |
      | 23:03 | Heat, door end |
      | 23:03 | *999 from porter's lodge. Says he's on his own. Told to leave.* |
      | 23:11 | Strongroom opened: N. Ellerby |
      | 23:13 | Air duct closed |
      | 23:13 | Sprinklers running |
      | 23:21 | *Casualty out. Far end, face down.* |

      Underneath is written *Sprinklers in working order run within ONE minute of heat. Query
      with [the archivist](lead 203).*

      Only four people have a fob for that door: the three named, and the conservator. Nobody else goes in, except on
      the Friends' Christmas tour.

      [Ellerby](record Noah Ellerby) left the receiver off. The operator heard him go down the cellar steps and stand
      there for some minutes, saying "Come on, come on."

      By five the [salvage volunteers](lead 220) had been rung. A woman in [Tallow Lane](lead 231) has complained of a
      car.
    shows: [water came after he entered, he waited for the water]
    opens: 216

  202:
    title: Go down to the strongroom
    place: station
    hours: 2
    hint: The fire investigator is in the cellar, and will not be there all week.
    text: |
      Jolliffe, the fire investigator, is standing in four inches of black water, eating a pear.

      "Fire goes up and it goes along. So find the lowest hole." Just inside the door, against the shelves of Daubney
      papers, is the trolley where each day's deliveries wait overnight. "Five things on it. I've chalked where they
      stood. One of them had a clock in it." You look from the doorway.

      ![A burnt trolley from the side, with its handle on the right. Five heaps of ash on its deck are chalked 1 to 5, from left to right. Under heap 4 the deck is burnt right through.](pictures/trolley-after.svg)

      The rest of the ash has gone to [the laboratory](lead 217). She wades you to the far end, where he was found.
      The air duct drew the heat here along the ceiling, and the paint has blistered down to your shoulder. On the
      floor, below the heat, are a sleeping bag and a fan heater. Four small geared wheels are set above head height.

      ![Four handwheels. Rolling racks: three straight spokes. Air duct: five curved spokes. Book hoist: six straight spokes. Rising main: five straight spokes.](pictures/wheels.svg)

      "Racks open, duct shut, hoist down, main on. That's now. Eleven minutes before the sprinklers ran, and I want to
      know why. Could be scale. Could be no water. Could be the duct, pulling the heat off the heads. What's the log
      say?"
    shows: [the hole is second from the handle, the main has five straight spokes]
    opens: [213, 216]
    back:
      skill: perception
      offer: Search the camp at the far end. Whoever slept there may be what he went in for.
      text: |
        Behind the sleeping bag are a toaster, a hot-water bottle and a box of matches, half used. Somebody has
        been living here, and for some time. The heater's plug has [a fingerprint](signature plug print) on it.

        Jolliffe holds out a bag. "No petrol," she says. "Thirty metres of dry paper to choose from, and they light it
        by the door. Amateur, or in a hurry."

  203:
    title: Question the county archivist
    place: station
    hours: 1
    hint: Somebody is in charge of the building, and was the last to lock it.
    text: |
      [Dr Marfleet](record Judith Marfleet) has set up her desk in the bicycle shed, and is listing what is lost, in
      order of reference number. She has been asking for a new building for eleven years. The latest refusal is pinned
      to the wall.

      You ask about security, and get all of it. "Readers are admitted by ticket, on two proofs of address. Coats and
      bags are surrendered. They sit in a glass room, with a pencil. Each bundle is weighed as it goes to them and
      weighed as it comes back, on a balance accurate to one gram, and both figures are entered on the slip. The slips
      are retained. I drafted the procedure myself, and it has been adopted in Rutland."

      Was there anything in the burnt bay that somebody might want destroyed?

      "The Daubney papers have never been listed. Northgat has had a woman in them since November. I cannot tell you
      what she found, or whom she told."
    shows: [readers could add nothing]
    read: Marfleet's questioning
    opens: [216, 220]
    back:
      skill: questioning
      offer: Ask why she has not been to the infirmary. She knows something about his Mondays.
      text: |
        "There was damp. Over the bishop's registers, in January. It might have been the pipes, or want of air; one is
        not a plumber.

        "An adjustment was made, at the far end." She puts the cap on her pen, and takes it off again. "I made an
        adjustment. It was to be until April, when there would be money. Mr Ellerby did not agree, and was asked not
        to mention it. I shall not say more without the county solicitor.

        "Does he know people? Is he asking for anyone?"
      shows: [Marfleet turned something]

  204:
    title: Go to the infirmary
    place: field
    hours: 3
    hint: The porter is alive, and his sister is with him.
    text: |
      You can see him through a window, a long shape under a frame. June Ellerby has the chair outside, and what is
      left of his jacket on her knee. She has been alone since midnight, and cannot stop talking.

      "He'll not die. We don't, Mam was a hundred and one. He was born up Sturney church tower, you know, the night of
      the flood, with the sea in the pews, and never a cold since. Dad was a sapper, he came to mend the sea wall,
      that's how they met, and then there was me. I've not fed the cat. He's never looked better, that's what's so
      daft, he's packed up smoking, he's had *oranges*. You want to [see his kitchen](lead 229). I thought he'd got a
      woman."

      The consultant could lighten the sedation for five minutes. It would do no lasting harm, and would hurt very
      much.

      June has her hand in the jacket. "He writes everything down. You can have his book, and let him be. Or you can
      wake him, and I'll put it in the boiler."

      Tip: Neither choice takes more time. Waking him costs 1 Stress.
    shows: [he was born under another name]
    choose: [214, 215]
    opens: 213

  205:
    title: Find the conservator
    place: station
    hours: 2
    hint: One man is deciding what can be saved.
    text: |
      The old trading floor is strung with washing line. [Gethin Pryce](record) goes up and down beneath it with a
      hairdryer in each hand, murmuring.

      Along one wall are the trestles where the night's work was done. The brigade passed crates up the steps, a chain
      of people got them across the yard, and at each trestle two volunteers untied the bundles, laid blotter between
      the sheets and tied them up again. There was one lamp, which belonged to the tea urn.

      "Blotter, sheet, blotter, sheet, don't read it. That's all the training there is. Lovely, some of them were.
      [Mrs Amory](record Frances Amory), now, in her pearls, wouldn't be moved off the Daubney table, and Northgat's
      researcher the same, and some others, I didn't get names. I could have kissed them, I may have
      done."

      On the floor lies an empty map chest, its drawers pulled out. He has already labelled it *Contents destroyed*.
    shows: [volunteers untied the bundles]
    read: Pryce's questioning
    opens: [220, 231]
    back:
      skill: perception
      offer: Look into the map chest, which he was quick to label, and at what he has pushed under his bench.
      text: |
        The outside is blistered. The drawers are lined with white tissue, and it is still white.

        Under his bench is a portfolio that he has not sent for drying, because it never got wet. It holds blank
        paper, cut from the backs of old volumes and sorted by decade, with prices in pencil. One folder, nearly
        empty, is marked *Country house, 1950s*. You take [a corner](signature stock paper).

        The portfolio has the name of an online shop on it. A judge could get you [the customers](lead 230).

  206:
    title: Read the accessions book
    place: laboratory
    hours: 1
    needs: {seen before today: [Freeze the accessions book]}
    otherwise: It will be dry on the day after you froze it.
    hint: One of your frozen books says what came into the building on Monday.
    text: |
      Fiske brings it from the dryer, still warm. Depositors fill in a form when they pack, and the office checks it
      on arrival. Monday's entries are the last.

      | From | What | Form says | Our scales |
      | Northgat Ports | Marsh surveys, in hamper | 7 kg | 7.0 kg |
      | Sturney Life Fund | Old accounts, in crisp box | A stone | 6.4 kg |
      | Mrs Amory | Clients' papers, in suitcase | 18 lb | 9.1 kg |
      | H.M. Coroner | Inquests, in carton | 11½ lb | 6.1 kg |
      | Daubney Estate | Rent books, in wine case | 8 kg | 8.0 kg |

      Each was weighed as it came through the door, before it was put down, and none was unpacked. A stone is fourteen
      pounds, and there are 2.2 pounds to the kilo. Three of the five came by [the county van](lead 224).
    shows: [two things were overweight]
    opens: 225

  207:
    title: Read the readers' slips
    place: laboratory
    hours: 1
    needs: {seen before today: [Freeze the readers' slips]}
    otherwise: It will be dry on the day after you froze it.
    hint: One of your frozen crates says who has been reading what.
    text: |
      Fiske slides them off the spike. Mrs Amory has been in twice, for tithe maps. Len Odling, the island's publican, came once, asked for
      "anything that helps" and left at opening time. All the rest of the Daubney slips are
      [Barbara Wintle's](lead 223), who was searching for Northgat. This is her 14 January.

      | Bundle | Out | Back | Weight out | Weight back |
      | 9/2 | 10:05 | 10:07 | 340 g | 340 g |
      | 9/3 | 10:08 | 10:10 | 188 g | 188 g |
      | 9/4 | 10:11 | 10:12 | 212 g | 212 g |
      | 9/5 | 10:13 | 10:15 | 401 g | 401 g |
      | Wintle family wills | 10:20 | 16:45 | 95 g | 95 g |

      Before that, nobody had asked for Box 9 since it came. In the whole winter no bundle has come back a gram out.
    shows: [readers could add nothing]

  208:
    title: Read the Sturney baptisms
    place: laboratory
    hours: 1
    needs: {seen before today: [Freeze the Sturney baptisms]}
    otherwise: It will be dry on the day after you froze it.
    hint: One of your frozen books has the porter's first appearance in it.
    text: |
      This is its second soaking, and the old tidemark shows through the new. It was got out of the vestry only last
      autumn, and has not been indexed or filmed. Nobody has asked to see it.

      | Baptised | Child | Parents | Father's trade |
      | 3 Jun 1951 | Mavis | Tom and Ada Odling | Publican |
      | 4 May 1952 | Roy | Bert and Elsie Cawkwell | Shepherd |
      | 1 Feb 1953 | Noah | Ivy Grummitt, spinster | |
      | 9 Oct 1955 | Peter | Sam and Joan Leggott | Wildfowler |

      Beside the third entry the vicar has written *Privately, in the ringing chamber, from a flask.*

      Of all the children born on the island in Lord Daubney's lifetime, this was the youngest.
    shows: [he was born under another name]
    back:
      skill: research
      offer: Read on, to see which of your suspects was christened on the island.
      text: |
        The island makes do with about nine surnames, and you read through twenty years of them.

        | Baptised | Child | Parents | Father's trade |
        | 2 Feb 1958 | Barbara (*m. Wintle, 1980*) | Bert and Elsie Cawkwell | Shepherd |
        | 5 Apr 1959 | Irene | Jack and Vi Lusby | Curer |
        | 2 Jul 1961 | Alan | Sam and Joan Leggott | Wildfowler |
        | 7 Oct 1962 | Denis | Jack and Vi Lusby | Curer |
        | 2 May 1965 | Frances | Hugh and Mary Amory | Solicitor, of Brantsea |
        | 3 Jul 1966 | Leonard | Tom and Ada Odling | Publican |

        The Amorys came over specially. The child has four godparents, all islanders.
      shows: [Lusby has kin at the smokehouse]

  209:
    title: Read the grave register
    place: laboratory
    hours: 1
    needs: {seen before today: [Freeze the grave register]}
    otherwise: It will be dry on the day after you froze it.
    hint: One of your frozen books was being used by somebody, not long ago.
    text: |
      "Somebody's dropped this one," says Fiske. Twenty leaves near the end have set into one, and he will have to
      send them away to be parted.

      The rest is legible: Brantsea cemetery, row by row, until the office there shut last year. Postal enquiries are
      copied inside the back board, in pencil, which does not run. The last is of 4 December.

      > Please give age at death of the mothers and grandmothers of these three.
      >
      > Mavis Odling, b. 1951. *61 and 58.*
      >
      > Roy Cawkwell, b. 1952. *70 and 66.*
      >
      > Noah Ellerby, b. 1953. *101 and 99!*

      The enquirer's name was on the covering letter, which has not been kept. The fee was paid in stamps.
    shows: [it began by December]
    plot: The grave register

  210:
    title: Read the parcel book
    place: laboratory
    hours: 1
    needs: {seen before today: [Freeze the parcel book]}
    otherwise: It will be dry on the day after you froze it.
    hint: One of your frozen books shows who on the mainland hears from the island.
    text: |
      It runs from 1998 to 2019, when the post office shut. Miss Thurlby had retired by then, and has gone through it
      correcting her successor.

      The island exported very little. Samphire went to a restaurant in July. Odling returned things to catalogues.
      Every Thursday [the smokehouse](lead 228) sent one pair of kippers to Brantsea, marked *Family*.

      Miss Thurlby herself posted one parcel a year, four pounds in weight, in the second week of December, and
      entered it with her own hand. There is one in the book's first December, and you count twenty in an unbroken
      run. The corrections stop a few weeks after the last, and her successor has put *Miss T. had a turn. Not to be
      talked about.*

      Where hers went you cannot tell. She wrote the address small and deep in the fold, and the fold has stuck. Fiske
      knows a woman in Dundee who can part it, by about May.
    plot: The parcel book

  211:
    title: Read the repairs book
    place: laboratory
    hours: 1
    needs: {seen before today: [Freeze the repairs book]}
    otherwise: It will be dry on the day after you froze it.
    hint: One of your frozen books lists what did not work.
    text: |
      Faults are entered on the left, mostly by Ellerby, and disposed of on the right by Dr Marfleet.

      | Date | Fault | Action |
      | 7 Oct | Hoist sticks. | Disconnected. Use stairs. |
      | 4 Nov | Duct wheel stiff. | It should shut by itself if the sprinklers run. Try oil. |
      | 6 Dec | Friends' tour asked what happens if a sprinkler goes off. | Told them: one bay is soaked and we ring round for helpers. |
      | 9 Dec | Far end of strongroom warm in mornings. Smell of toast. | Cannot be. |
      | 20 Jan | Wet patch, Bay 6. Man says £3,100. | Deferred to April. |
      | 21 Jan | Bay 6 drying out, since you were at the far end. | Good. |
      | 22 Jan | I don't like it. | Noted. |

      Ellerby has entered "As 22 Jan" every day since, including Mondays.
    shows: [Marfleet turned something, the duct shuts itself]

  212:
    title: See the bundle that held the two finds
    place: station
    hours: 1
    needs: {from day: 4}
    otherwise: The bundle must dry, and then go to Fiske for his tests. It is back on Friday, day 4.
    hint: Two papers are in the news, and you have not seen them, or what they were lying among.
    text: |
      Pryce has laid out the middle of Daubney bundle 9/4, Lord Daubney's last letters and bills, in the order in
      which it came apart. The boxes were gassed for vermin when they came, in 1961. Smoke has blackened whatever
      reached the edge of the bundle.

      ![Six papers in order: a bill, a note, the plan, a card, the letter and a receipt. All but the plan have dark edges; the plan is smaller, and clean but for one smudged corner. The note and the plan each have a short orange stripe at the top left. The bill, note, plan, card and receipt each have two tiny holes near the bottom right.](pictures/bundle.svg)

      [The plan](record The foreshore plan), being smaller, is clean but for one corner.
      [The letter](record The Flood Letter) is brown and cockled.

      Dr Marfleet sees no reason to doubt either. "A paper is believed because of where it has been, you see. These
      boxes have not been out of custody for one minute. A court will take our word without a witness."

      Behind her, people in wellingtons are carrying them back across the car park.
    shows: [the worm missed the letter, the office vouches for the finds]
    back:
      skill: research
      offer: Read the rest of the bundle.
      text: |
        Lord Daubney's last winter: wine, a truss, a quarrel about a hedge. The note before the plan is from the
        Crown's surveyor, and is about "the enclosed", whatever that was.

        The card is from his doctor, about the wine. The receipt is for a nurse. He died on 20 February.

  213:
    title: Ask Dr Quartey about the burns
    place: laboratory
    hours: 1
    needs: {seen: The laboratory rings}
    otherwise: His dressings will not be changed until 10:00 on Thursday, day 3.
    hint: The pathologist has been to look at a living man.
    text: |
      Dr Quartey has been over to the infirmary, and is put out.

      "You're not to come here, do you understand?" she tells his photograph. "I've no room.

      "Now. You put your jacket over your head, so you knew what you were doing. You went past the fire, because it's
      all down your left side, and you kept going. Thirty metres, and no bumps on you, no wandering. Right to the
      sleeping bag.

      "And then you reached up and took hold of something very hot. Anyone would let go. It's a reflex. But this is
      down to the tendon. What did you want so badly?"

      She has drawn the hand for her report.
    shows: [he gripped something hot]
    read: Report on the burns

  214:
    title: Have him woken
    hours: 0
    text: |
      June goes to stand in the car park. It takes twenty minutes for his eyes to open, and then you wish that they
      hadn't. You put your ear by the mask. Was anybody else down there?

      "No. Saw her off. Half nine."

      Then why did he go in?

      "Not to say. Promised Herself."

      Who knew that he would be in the building?

      "Nobody. Said I'd be home. Feet up." A long wait. "Asked me twice."

      Who did?

      "The Insurance. Don't know the name. Bus stop. Ever so... takes an interest. "
      His good hand has begun to beat on the rail, and the nurse is reaching past you. "Say I've not had one. Not one
      puff."
    shows: [Marfleet turned something, he knew the bed was empty]
    gain: 1 stress

  215:
    title: Take his pocket book
    hours: 0
    text: |
      It is this year's diary, from a bookmaker, cooked at one corner. June says that he has never been able to keep a
      name in his head, and makes up his own.

      > **21 Jan.** Herself has been at the far end with the steps. Not to say.
      >
      > **23 Jan.** Mrs Trees asked was I anything to the Louth Ellerbys. No.
      >
      > **26 Jan.** Came in anyway. Somebody should.
      >
      > **27 Jan.** The Insurance at bus stop. Oranges. Did I get breathless on stairs. Said I should wear a hat.
      >
      > **29 Jan.** Asked had I made a will. Gluepot out late again with something flat.
      >
      > **6 Feb.** The Insurance. Was Monday still my night off. Said yes, well it is. Was I sure.
      >
      > **9 Feb.** Came in. Dormouse up and about. Good coat. Hope he's nice. Quiet.
    shows: [Marfleet turned something, he knew the bed was empty]

  216:
    title: Talk to the trainee
    place: station
    hours: 2
    hint: The most junior member of staff took in Monday's deliveries.
    text: |
      [Temi Nwosu](record) is pegging wet workhouse ledgers on a line. She is wearing a good coat and party shoes, and
      has been since the night of the fire.

      "Deliveries is me. Five on Monday. Northgat, the Sturney fund, the Estate, Mrs Amory and, hang on, you, your
      lot. I weigh them at the door and then they just sit in the lobby till I've got a minute, which I know is bad,
      anyone can get at them. Mrs Amory came in at two and was fiddling about there for ages. Then I wheel them down
      and take a picture."

      In what order did they stand? She shuts her eyes, and gets three different answers. The picture is on her phone,
      which went into the cellar with her on Tuesday and is now [with Fiske](lead 236), in a bag of rice.

      "The crisps and the wine were dropped off first thing. The others came on [the van](lead 224). Mind the pegs,
      they're his. He brought them in from home."
    read: Nwosu's questioning
    opens: 225
    back:
      skill: questioning
      offer: Ask where she is sleeping tonight, and why she thinks that it is her fault.
      text: |
        "Since November. It's sixteen degrees and it's got no landlord. I thought nobody knew, and then one night
        there was a hot-water bottle.

        "And Monday I had a date. First one in a year. I crept out past the lodge with my shoes in my hand, so he
        wouldn't see, I was so pleased with myself. So he thought I was in there. Didn't he? He went right to the end,
        right to where my bag is. It's my fault, isn't it?"

  217:
    title: See what was in the ashes
    place: laboratory
    hours: 2
    needs: {seen: The laboratory rings}
    otherwise: The ash must dry before it is sieved. Fiske will ring at 10:00 on Thursday, day 3.
    hint: The floor of the strongroom has been sieved, and brought to Fiske.
    text: |
      Fiske has it in baking trays. The hoses stirred everything together, so he cannot say what came out of which:
      two suitcase catches, a buckle, nails, brass screws and paper clips.

      "And this." It is the works of an eight-day clock, wired to what was a lantern battery. "Sets off a few
      firelighters. Nine hundred grams, all told. Now, the day wheel's off a boiler timer, the old seven-day sort,
      lovely mechanism, they stopped making them in 1988. So it could have been set that afternoon or the week before.
      You can't tell. I've tried."

      Jolliffe has sent up two exhibits. One is a length of sprinkler pipe, sawn open: it has no scale in it, and a line
      of rust where it stood half empty for weeks. The other is the wheel of the air duct, seized so solid that she had
      to cut it off. Nobody has turned that in months. The duct closed on a spring, as it does whenever the sprinklers run.

      He has also kept a jar of [soot from the ceiling](signature cellar soot), which is mostly shelf paint and cable.
    shows: [the device weighed two pounds, the pipes had stood dry, the duct was seized, the duct shuts itself, the cellar soot is known]
    opens: 225
    back:
      skill: technology
      offer: Lift the battery. Something from the parcel that held it has melted into the underside.
      text: |
        Stuck to the underside, where no air could get, is a wafer of grey board. "Millboard. They make boxes of it,
        and they used to line cheap suitcases with it, so that's no use to you."

        Pressed into the melted casing is a little metal bar, as long as a fingernail, crimped round a stub of green
        cord. Fiske has been over the clock twice, and it is no part of that. It must have been lying next to the
        battery when the plastic went soft.
      shows: [a tag lay by the battery]

  218:
    title: Have the two finds tested
    place: laboratory
    hours: 2
    needs: {seen: The laboratory rings}
    otherwise: Testing means cutting, and both sides have until 10:00 on Thursday, day 3, to object.
    hint: Both sides say that the other's paper is false, and neither has asked a chemist.
    text: |
      Fiske has the two finds under glass, and the rest of the bundle in a drying cabinet.

      "Paper's old, both. Ink's [iron gall](lookup iron gall ink), both, and you can make that in a jam jar. The
      typing on the letter's a 1940s Imperial, of which every office in the county's got one on top of a cupboard."

      He has taken [a fibre of the letter](signature letter paper), and swabbed each for smoke. The letter gave
      [plenty](signature letter soot), front and back and inside the fold. The plan gave
      [a trace](signature plan soot), from one corner.

      The mortuary's cat has twice had to be lifted off the letter.
    shows: [smoke was inside the fold]

  219:
    title: Consult the Deed at the Sessions House
    place: court
    hours: 3
    hint: What the Deed allows is written in the Deed, and the court has a copy.
    text: |
      [Mr Lusby](record Denis Lusby), the clerk of enrolments, brings it flat, in both hands, to the table in Room 4,
      where readers sit and parcels wait for the county van. He turns it over. There is a line on the back.

      > ...and of one other child of the island, if I shall name one in writing.

      "It is an endorsement, strictly, and not a clause. The distinction is often missed. It is on the Estate's copy
      also, I understand, but not on the one in the public house. Mrs Amory had never seen it until she came here, and
      was quite struck."

      The three copies were signed separately. He shows you the register of those who have asked for this one, and
      explains how the columns are ruled. Apart from yourselves, these are the only readers in ten years.

      | Date | Reader |
      | 8 Jan | Mrs Amory |
      | 15 Jan | Mr Carrick, Mr Bains |
      | 6 Feb | Mrs Wintle |
      | 9 Feb, 09:30 | Mrs Amory |
    shows: [no reader came before January, Lusby keeps the parcel room, the carton waited at the court]
    read: Lusby's questioning
    opens: [221, 235]
    back:
      skill: research
      offer: Search the court file for what set all this going, and when.
      text: |
        He types you a summary while you wait, on a new computer, with two fingers, and leans on the seal. The fee is eleven pounds.

        Northgat's draft claim was lodged here on 1 December, and anybody may see it for the same sum. It says that
        Miss Thurlby is failing, and that her household is hiding how fast.

        "Will you want a receipt?" he asks. "It is a separate form."

  220:
    title: Go through the salvage rota
    place: headquarters
    hours: 2
    hint: Thirty people had their hands on the county's papers before dawn on Tuesday.
    text: |
      The record office keeps a list of people willing to be rung in the night, and had never used it. The
      *Standard's* photographer came too, and from his pictures PC Yeo has worked out who stood where.

      | Who | On the list since | Post |
      | [Mrs Amory](record Frances Amory), the island's solicitor | January | Daubney trestle, 05:00 to 07:00 |
      | [Mr Bains](record Jaspal Bains), the Estate's agent | Last year | Daubney trestle, 07:00 to 08:00 |
      | [Mr Carrick](record Piers Carrick), of Northgat | Not on it | Sent bacon rolls |
      | [Mr Lusby](record Denis Lusby), a court clerk | Last year | Daubney trestle, 05:00 to 06:00 |
      | [Mr Odling](record Len Odling), the island's publican | Not on it | Came at 11:00, to help |
      | Miss Ulyatt, of Sturney | Not on it | Chain, from 05:00 |
      | [Mrs Wintle](record Barbara Wintle), Northgat's researcher | January | Daubney trestle, 06:00 to 08:00 |

      The staff were all in the cellar.

      Yeo has circled [Carol Ulyatt](lead 232), Miss Thurlby's niece, who had missed the tide and so was in town when
      the fire began. The chain was worked in the dark, and she, like several others, dropped a book.
    shows: [volunteers untied the bundles, Lusby was at the trestle]

  221:
    title: Compare Lord Daubney's signatures
    place: headquarters
    hours: 1
    needs: {from day: 4}
    otherwise: The court allows no cameras without the judge's leave, and he is on circuit until Friday, day 4.
    hint: He signed the Deed three times, and is supposed to have signed a letter.
    text: |
      The Estate emails its copy of the Deed, as it does to anyone who asks. Odling's daughter stands on a stool and
      photographs the pub's. The court allows no cameras, and it takes a note from Mrs Hoyle to get the first picture
      of that one ever made. Readers may have it for half an hour, in office hours, and then it is locked up again.

      Fiske says that to get a signature right you would need the thing or a picture of it, a lamp, and several evenings.

      You print them at one size, with the letter's. He signed the three Deeds on one afternoon in 1936. The letter is
      dated seventeen years later, and eighteen days before his death.

      ![Four signatures, each reading Daubney. The pub's leans forward, with a long underline and no dot. The Estate's is upright, with a short underline and a dot. The court's leans a little, with a short underline and a dot; a crease in the parchment crosses the n, and the ink skips there. The letter's leans a little, with a short underline and a dot; its paper is smooth, and the ink skips in the n.](pictures/signatures.svg)
    shows: [traced from the court copy]

  222:
    title: Call on Northgat at the Marine Hotel
    place: field
    hours: 2
    hint: The whole town blames one company, and its man has not been asked.
    text: |
      The front steps are shut while the paint is steamed off, so you go round by the boating lake. A woman is creosoting the
      kiosk. A very old man in a striped scarf is bailing the pedalos, and asks you to pass him the peedie tin. Both
      think that Northgat did it.

      [Piers Carrick](record) has had a dead gull through the post. He talks with his back to you, watching the steam.

      "Let me be very clear. Northgat is a responsible partner to this community. We had no knowledge of any letter.
      As to the plan, we naturally welcome it, and it does resolve an issue around the foreshore which I had perhaps
      not fully surfaced with the board. But I didn't put it there. You may quote me on the first part."

      He did send something in on Monday: the company's marsh surveys, as a gift to the county, in a hamper that he
      had by him.
    read: Carrick's questioning
    opens: [231, 235]
    back:
      skill: perception
      offer: Go through the bedroom, for whatever he brought home on Monday night.
      text: |
        The second bed is covered with things for the Chairman's sixtieth, from which he has still to choose. There is
        an oil of a whaler in a gilt frame, which you can hardly lift; a photograph of the pier, the size of a
        paperback; and a roll of old drawing-office linen, still sealed, for wrapping.

        Under the pillow, between two big sheets of card, is a coast engraved in 1693, with small numbers all over the
        water and something spouting off Sturney. The card bears the name of [an online shop](lead 230).

  223:
    title: Ring Northgat's record agent
    hours: 2
    hint: One person was paid to read every Daubney paper before the fire.
    text: |
      [Barbara Wintle](record) traces families at forty pounds an hour, and has placed yours before you have finished
      saying who you are.

      Northgat engaged her in November to go through all sixty Daubney boxes for anything that might upset the port.
      Her report, delivered a fortnight ago, runs to two pages and says that there is nothing. She also looked up
      everyone born on Sturney before 1954, in case of surprises, and sent for their certificates.

      "So I had Mr Ellerby's, yes, dear. *Noah Ellerby, father a sapper*, all quite regular. It's a 1955 form, but
      they often are, for one reason or another. My own aunt was done twice."

      Had she told Northgat about him?

      "In January, dear, in the appendix. Mr Carrick rang up specially to ask how old he was. Now, was your mother a
      Dobson?"
    read: Wintle's questioning
    back:
      skill: questioning
      offer: Test her on Box 9. If she read it, she knows whether the finds were there before the fire.
      text: |
        There is a silence, with a clock in it.

        "Nine. Now, nine. That's game books, dear, mostly, from before the first war. Pheasants and so on. Very full.
        It took me the best part of a day, and his writing's like knitting, I had to have a lie down.

        "I'd look it out for you, only my notes are at my daughter's. It's been such a winter. I've got my own people
        back to 1580, did I say? One of them was hanged."

  224:
    title: Ring the county van driver
    hours: 1
    hint: Some of Monday's deliveries were fetched, and the driver knows from where.
    text: |
      He pulls over to find the sheet. You can hear the indicator going throughout.

      "Monday's my record office day, always has been, anyone'll tell you. Here we are."

      | Time | From | Item |
      | 09:40 | Marine Hotel, reception | Hamper |
      | 10:05 | Library | Nothing |
      | 10:30 | Sessions House | Carton, grey; 2 sacks internal mail |
      | 10:55 | Old Rectory, porch | Suitcase |
      | 11:20 | Record office | All off |

      "Locked in the back, never stopped. Ticking? It's a diesel, mate, I wouldn't hear a brass band.

      "The hamper was behind the desk with the girl. The suitcase was just stood in the porch with a label on, she was
      out. Anybody could've had that. And I'll tell you what, it was locked *and* strapped *and* taped, and I thought,
      that's never old wills."
    shows: [the carton waited at the court]
    opens: 225

  225:
    title: Ask what the coroner's office lost
    place: headquarters
    hours: 1
    hint: Your own office sent something to the record office on Monday.
    text: |
      PC Yeo has been waiting for someone to ask, and stands up to answer.

      "The 2010 inquests, A to K. They go after fifteen years. I packed them myself on Friday, thirty-one files. You
      have to take the clips out and put a treasury tag through, the green ones. Then I did the form, and walked it
      round to the Sessions House for the van, and got a receipt. Was that right? Nobody showed me.

      "There was a man who fell in a silo. I keep thinking that was all there was left of him, that file."

      L to Z are still under his desk, in the other grey carton. He asks whether he should send them.
    shows: [the carton waited at the court, the carton held tags]
    opens: 224

  226:
    title: Call on the islanders' solicitor
    place: field
    hours: 2
    hint: The island has a lawyer, who has been everywhere that matters this winter.
    text: |
      [Frances Amory](record) works in the dining room of the Old Rectory. There is an Imperial typewriter on the
      sideboard, under a fruit bowl.

      She acts for Sturney without a fee, and has been reading the Deed for loopholes since the autumn. She found the
      clause about one other child in January, and wrote to the island that it was a pity. She has also, it turns out,
      been to see Ellerby, whom she met at the record office, about making a will.

      "I approach a number of elderly persons. I may have spoken to him at the bus stop. As to the letter, had anyone
      simply produced it, the judge would have laughed. Coming from the record office, it is another matter, and I
      intend to rely upon it."

      On Monday she sent a suitcase to the record office, on condition that it stay closed for seventy-five years. She
      hears that it is entirely destroyed, and asks you to repeat the word *entirely*.
    shows: [custody earns belief]
    read: Amory's second questioning
    opens: 224
    back:
      skill: research
      offer: Read the letter that she has put under the teapot.
      text: |
        It is from the solicitors' regulator, who will call on 2 March to inspect her client ledgers for 2021 to 2024.

        "I should have had to tell them that the ledgers were on deposit, and closed. It was a perfectly good answer.
        I went to some trouble over it. And now I shall have to say that they were burnt, three weeks before the
        inspection, and what do you suppose that is going to look like?"

        The ledgers for 2025 are on the sideboard, bound with brass screws. You lift the fruit bowl. The typewriter
        has been oiled, and has a new ribbon.

  227:
    title: Cross to Sturney and call at the Punt Gun
    place: field
    hours: 3
    hint: The island sent a box to the record office, and has its own copy of the Deed.
    text: |
      A collecting jar has appeared on the bar, labelled NOAH. Under the Deed, in its frame over the fruit machine,
      some women are arguing about which house he should have, and whether it has too many stairs.

      [Len Odling](record) had not heard of him until this week.

      "Ellerby? There's no Ellerbys here, never was. There was a baby up the tower, everyone knows that, but she went
      off with it before I was thought of. Now I'm told my roof's on him, and they won't even say on the phone how he
      is. Have you seen him? Is he a big man? Does he look like a stayer?"

      The crisp box held the Life Fund's old accounts. Mrs Amory had told him to get them out of the cellar. He took
      it in himself with the flaps open, and anybody who liked could see to the bottom.

      The whole room smells of the smokehouse [over the road](lead 228).
    read: Odling's second questioning
    opens: 232

  228:
    title: Look into the Sturney smokehouse
    place: field
    hours: 2
    hint: There is more than one kind of smoke in this county.
    text: |
      It is a tarred brick tower with a louvre on top. The weather has had the name over the door. Rene Ireland is
      inside, threading herring on a rod.

      "Oak. Always oak."

      Who can get in?

      "Anybody. It's a latch."

      Who has been in lately?

      "Family." She hangs the rod and takes another. "Solicitor, about the lease. Estate lad, measuring."

      She is sixty-six and was born in the room above, like her brother, who went ashore. If the island
      goes she has been offered a flat in Grantham, on the fourth floor, all electric. She has not replied.

      The walls are an inch deep in something like toffee, and she lets you [scrape some](signature oak tar).
    back:
      skill: perception
      offer: Climb to the top rods, where something is hanging that is not a fish.
      text: |
        It is cool up here, and the smoke is thin. Behind the last row of fish, out of sight from the floor, a length
        of pink tape has been strung between two nails. On it hangs a small bulldog clip, with a scrap of blotting
        paper folded in its jaws so that they should not leave a mark. There is [a thumbprint](signature seal thumb) in the tar on it.

        "That's not mine," says Rene, from below. She has not looked up. "Whatever it is."
      shows: [something was hung up to smoke]

  229:
    title: Look round the porter's flat
    place: field
    hours: 2
    needs: {from day: 4}
    otherwise: He was found at a fire on his night off, so the police have sealed his flat. Their warrant runs out on Friday, day 4.
    hint: His sister thinks that something has changed in his life.
    text: |
      Two rooms in the Ropewalk, kept like a ship. For forty years he seems to have lived on tinned pies, and the
      cupboard is still full of them. Everything else is new.

      There is a bowl of oranges. There are nicotine patches, a bath mat with suckers, a carbon monoxide alarm and a
      tweed hat. On the calendar, against 16 December, he has written *Flu jab (the Insurance booked it)*, and against
      20 January *Chest X-ray, ditto*.

      His neighbour has never seen a visitor. "He gets them at the bus stop, on his way in. He thought it was somebody
      selling a policy, only they never got round to it. He or she, he didn't say, and I don't pry."

      The hat is still in its bag, with a card. *Between ourselves, it is the head that lets the cold in.
      With every good wish for a long and uneventful life.* It is not
      signed.
    shows: [it began by December, the card says between ourselves]
    back:
      skill: technology
      offer: Dust the card for the giver's prints.
      text: |
        It is good thick card, and has been held by the edges. But it had to be got into its envelope, and on the back
        is [one thumb](signature card thumb).

        The shop's receipt has been removed from the bag, and the price inked out. It is a seven and three-eighths,
        which is his size.

  230:
    title: Apply for the online shop's sales
    place: court
    hours: 2
    costs: 2 authority
    hint: Somebody at the record office has a business on the side, and a judge could open its books.
    text: |
      The shop is called Foxed & Lovely. The judge once bought a print from it, and signs with some force.

      It belongs to Gethin Pryce. In six years it has sold a hundred and twelve maps, and a good deal of old blank
      paper, to calligraphers, he hopes. This winter has been slow.

      | Date | Item | Buyer | Delivery |
      | 21 Nov | Endpapers, 1790s | A bookbinder | Oregon |
      | 5 Dec | Notepaper, crested, 1950s, 6 sheets | Guest, by gift card | Locker, Market Place |
      | 12 Jan | Tithe map | A dentist | Harrogate |
      | 19 Jan | Drawing linen, 1950s, 1 roll | PC1971 | By hand |
      | 9 Feb | No. 112, with soundings | PC1971 | By hand, cash |

      The money goes monthly to his former wife in Bala, and to his daughter's school.
    shows: [it began by December, the notepaper was sold lately]

  231:
    title: Knock on doors in Tallow Lane
    place: field
    hours: 2
    hint: A car was behind the record office shortly before the fire.
    text: |
      The lane runs behind the Corn Exchange. The woman at number 3 has a commode by the window and misses nothing.

      "Twenty past ten. Great grey thing, with NORTHGAT on the door, I ask you. Engine running. Then him from number
      40 comes down, the Welshman, in his slippers, with something flat. Big as a tea tray. No, bigger. As a card
      table, and the wind nearly had it off him.

      "They have it out under my lamp, and the car one says, *Is that a whale?* And then it's an envelope, and
      counting. And off he goes, and the Welshman goes home and puts his telly on. That's twenty-five to. I had the
      pair of them in view, and neither went near the door."

      Did anyone else?

      "Only the girl, earlier, going out with her shoes in her hand. The lodge blind was up, and there was somebody
      stood behind it with the light off. I notice a blind."
    shows: [he knew the bed was empty]

  232:
    title: Ring Miss Thurlby's niece
    hours: 1
    hint: Somebody who never leaves the island was in Brantsea all Monday night.
    text: |
      [Carol Ulyatt](record) answers on the first ring, in a whisper. Auntie is having her rest.

      "I only came over for an hour. I'd left Len's girl on the landing. I was held up, that's all, and then the road
      was under, and I'd no lamp for the night ebb, so I sat in the bus station. And I saw the engines and I thought
      I'd better be useful. I've never left her before. She never knew I'd gone. That's the bell, I've to go up."

      PC Yeo, who gave her tea at six, has noted that her knees were caked with yellow clay. She had a trowel in her
      basket, and a wet newspaper. There was brick dust down the front of her coat, and on the underside of her
      bicycle. The only clay in Brantsea is [on the hill](lead 233).
    read: Ulyatt's questioning

  233:
    title: Find where the yellow clay comes from
    place: field
    hours: 2
    hint: There is one hill in Brantsea, and a man works on it who notices visitors.
    text: |
      There are three things on the hill, and one man does the grass for all of them. He did not see any woman. He
      tells you about gates.

      "Allotments, that's a hedge and a five-bar. I lock that at four. Seaholme, the nursing home, that's railings,
      and I lock that at four and all, the garden side. Cemetery's the wall. That's four. It used to be half past, but
      they changed it. I do the allotments first, or sometimes I do them last. Monday I did them first."

      Does he look round before he locks up?

      "I give a shout."

      You walk round all three. The clay is the same everywhere, and so are the snowdrops: in rows on the allotments,
      in tubs at Seaholme and in jam jars on the graves. The road to Sturney was under water by five.

  234:
    title: Ring the Estate's new agent
    hours: 1
    hint: The Daubney Estate sent a box on Monday, and has views on its late lord.
    text: |
      [Jaspal Bains](record) has Ruddock's job, on probation, and has started saying "I should prefer not to
      speculate," though it does not suit him yet.

      "So the wine case was rent books. I nailed it down myself and drove it round. And I joined the salvage thing
      because I'm trying to be, like, more of a person? Northgat have ghosted me, so.

      "Honestly, a fourth life would be amazing for me. No sale, they need an agent for ever. I've basically read the
      Deed every night since Christmas, both sides. Which sounds bad, now I hear it."

      Has the Estate any record of the letter? He has looked. The agent of 1953 entered every letter that he received,
      and that week there are ninety, all about drowned sheep. It is not among them, but then it might never have been
      posted.

      "There's no notepaper left, either, I checked. It all went to the record office with everything else. Or, I
      mean, that's what it says on the list."

  235:
    title: Attend the directions hearing
    place: court
    hours: 2
    needs: {from day: 4}
    otherwise: It is listed for Friday, day 4.
    hint: Both sides are about to tell a judge what the two finds are worth.
    text: |
      You queue for twenty minutes. Since a man brought in a hatchet, every caller at the Sessions House has gone
      through an arch, and every bag and parcel that a caller brings is X-rayed. The guard has had nothing in a month
      but a corkscrew. Mrs Amory is made to take off her bicycle clips, as she is every time. An usher with a rucksack
      nods to her, and goes in at the side.

      She asks that the letter be declared good. Counsel for Northgat asks that it be declared a forgery. The judge
      asks about the plan.

      Counsel says that it is unsigned, and conveys nothing. His clients have had the Crown's price for that strip
      since October, and it is four thousand pounds. They will issue their claim against the island this afternoon.

      The judge adjourns, and asks whether anyone has news of the porter.
    shows: [callers are searched]

  236:
    title: Look at Monday's photograph of the trolley
    hours: 1
    needs: {seen: The laboratory rings}
    otherwise: The phone is still drying. Fiske will ring at 10:00 on Thursday, day 3.
    hint: The trainee photographed Monday's deliveries before they burnt.
    text: |
      Fiske sends it with four paragraphs on how he got it, and eleven other pictures that came off with it, all of
      the same coat in a shop mirror.

      It was taken in the strongroom at twenty to five on Monday. Nwosu says that she put the brake on, squeezed
      round by the shelves to get everything in, and did not move the trolley again.

      ![A trolley from the side, with its handle on the left. On its deck, from left to right: a wicker hamper, a grey carton, a crisp box, a brown suitcase and a wooden wine case.](pictures/trolley-before.svg)
    shows: [the carton stood second from the handle]
