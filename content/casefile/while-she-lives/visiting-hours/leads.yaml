leads:
  401:
    title: Look at the bed
    place: station
    hours: 1
    hint: You were hurried out of the bay before you had seen it.
    text: |
      Bay C has four beds, and three are occupied. [Miss Rennison](record Audrey Rennison) watches you over a detective
      story. [Mrs Mawer](record Jean Mawer) is eating grapes. Mrs Vessey, who is ninety-six, has not woken since Sunday;
      her breath goes in, sticks, and comes.

      ![The bay from above. Beds 1, Rennison, and 2, Vessey, are on one side of a wide aisle; beds 3, Mawer, and 4, Thurlby, are on the other. Each has a locker on the side nearer the door. The drawer of bed 4's is open. Each occupied bed has a long stick with blue jaws lying on it, and bed 1 has a laptop. Of four coat hooks by the door, only 2 and 3 have coats.](pictures/bay.svg)

      Bed 4 has been stripped. The blanket is folded in three with the pillow on top, and the frame has been wiped
      down, all but [one thumb](signature rail thumb) on the rail.

      "Trained," says Drury. "Cool as you like. That's staff."

      [Miss Thurlby](record Enid Thurlby) has gone in her nightdress and slippers. She has left a jigsaw,
      [a tooth-glass](signature glass prints) and [a hairbrush](signature brush hair). The locker is empty. A wire runs
      from the mattress to a box on the footboard. Taped under the bed table is a microphone no
      bigger than a bean, with an inch of aerial. It is stencilled [RADIO INFIRMARY](lead 427).
    opens: [407, 408, 409, 416, 418]
    shows: [bay plan, folded bedding]
    back:
      skill: perception
      offer: Get down beside the locker.
      text: |
        There are no fingerprints on the drawer's knob, only [pairs of small dark scuffs](signature drawer scuffs), such
        as rubber leaves. There are more inside. Talcum powder has been spilt there, and has left a clean oblong the
        size of a school exercise book.
      shows: [reacher marks]

  402:
    title: Play back the first call (minutes)
    place: headquarters
    hours: 0
    hint: The demand was recorded, and came with a picture.
    text: |
      The police have taken the boardroom, under the portraits of dead surgeons. The call came to [Len Odling](record),
      who keeps Sturney's pub and the fund that pays for Miss Thurlby's care. His telephone records everything. Fiske
      has typed up [what was said](record The first call).

      A photograph followed. By its own clock it was taken at 06:31.

      ![A hospital bracelet, cut through, reading THURLBY, Enid, with a grey plastic lump on its strap. It lies on a newspaper's number puzzle, half filled in with green ink. Each handwritten 7 has a bar through its stem.](pictures/bracelet.svg)

      "Last night's *Standard*," Fiske says. "They give it out on the wards. The lump's a tag, they put them on the ones
      who wander. There's [a firm](lead 415) runs it."

      He has also noticed that Odling, who lives across two kilometres of tidal road, took the call in a lay-by on
      this side of it.
    opens: 411
    read: The first call
    shows: [first sum, bracelet pictured]

  403:
    title: Read the constable's log (minutes)
    place: station
    hours: 0
    hint: Somebody sat outside the ward all night, writing things down.
    text: |
      Ward 7 has one door, and a fire exit whose paper seal is whole. PC Yeo came on at ten, after lights out, and has
      refused to go home.

      | Time | Entry |
      | 23:40 | COVERED TROLLEY OUT (GENTLEMAN, BAY A). STOOD. |
      | 02:15 | STRETCHER OUT. MRS THORLEY, FOR LINCOLN. |
      | 03:05 | WHEELCHAIR OUT, X-RAY. BACK 03:50. |
      | 04:35 | CLEANERS IN. |
      | 05:20 | CLEANERS OUT. HELD DOOR. |
      | 05:30 | MEALS WAGON OUT. |
      | 05:45 | PORTER OUT WITH LINEN CAGE. |
      | 06:00 | NURSE SCREAMED. |
      | 06:01 | LOCKED DOOR. SEARCHED WARD INCL. CUPBOARDS, BATHS, UNDER BEDS. TWICE. |

      **Yeo:** I never shut my eyes. I had a drawing pin in my hand.

      He shows you the hand.
    opens: [410, 413, 419]
    shows: [door log]
    back:
      skill: questioning
      offer: Sit down next to him, and go through it again.
      text: |
        "I never actually saw her. The curtains were round, and I didn't like to. I was told a frail lady of
        ninety-three, can't walk far.

        "The meals wagon I had open, it's all shelves. The cage I didn't, because he said it was foul linen. And I never
        lifted the sheet on the gentleman. I should have, shouldn't I? I can't see the fire door from my chair, either,
        and the nurse has a drawer full of those seals. The radio man came at quarter past six and I let him in, he'd
        got a pass. I held the door for him as well."

  404:
    title: See the niece
    place: headquarters
    hours: 1
    hint: One person has looked after her for eight years.
    text: |
      [Carol Ulyatt](record) has had her first night in a strange bed since 2018, and spent it at a guest house, on top
      of the covers. She has been put in the chaplain's office with a box of tissues, which she has moved to a shelf.
      Her bag is on her knees.

      The police have played her the first call. The officer who did it says that she bore up well at the threats, and
      went grey at the part about the cat.

      When you have asked your questions she stays as she is, looking at your pen.

      "If I was to tell you something," she says, "would it have to go to that judge?"

      Tip: Neither choice takes any more time.
    read: Ulyatt's questioning
    choose: [405, 406]

  405:
    title: Promise that it will go no further
    hours: 0
    text: |
      She waits until the pen is in your pocket.

      "She had a stroke. Eight years ago, and we never let on. She nursed that cat through two winters, and now she
      couldn't tell you there was a cat. So wherever he's had it from, it's not her."

      Then where?

      "I've said all I'm saying about that.

      "It's home she goes on about, now. Teatime, mostly, she gets her shoes. It's some lodgings she had ashore, at
      seventeen, when she'd fallen out with Grandad. There's a wall she sits on, and somebody called Bosun who's not
      been fed."

      You ask where these lodgings were.

      "I don't know. Mum would have. I only ever told her she was home already." She has hold of your sleeve. "She
      won't ask for a drink. You have to put it in her hand. Will you tell them that?"
    opens: [416, 422]

  406:
    title: Caution her, and search the bag
    hours: 0
    text: |
      She hands it over, and turns her chair to the wall.

      A purse, a tide table, a leaflet called *Memory After a Stroke: Make a Life Story Book*.
      A receipt for two red exercise books, and one red exercise book, marked *Rough*, with snapshots pasted in.

      > *Your mother was Ada, from Cawby. You had your holidays there.*
      >
      > *Your cat at the post office was Stanley Gibbons. You had him 19 years.*
      >
      > *Mr Nundy took Sunday school. You shut his beard in the harmonium.*

      There are forty pages of this. Inside the cover are Len Odling's number and Northgat's, and a note: *Best copy in
      her locker. Read it to her if she frets.*
    opens: [414, 416]

  407:
    title: Question the night nurse
    place: station
    hours: 1
    hint: One nurse had charge of the ward all night.
    text: |
      [Staff Nurse Pothen](record Anju Pothen) should have gone off at seven. She had twenty-six patients, one
      assistant who was lent to Ward 5 at midnight, and a death. She sits very upright in the linen room, with her
      telephone and her keys laid out in front of her as though for a customs officer.

      The chart for bed 4 is initialled every hour from ten until five, *asleep*, in one pen, at one slant.

      Drury has discovered that she owes money to the agency that brought her over, and that she is the only person on
      the night shift who holds the key for unfastening a patient's tag. She also keeps the spare seals for the fire
      door, and the packet is one short.

      "It was used in June, for the drill. I wrote it somewhere. Please, if they inform the agency, it is the whole
      amount at once. I have worked it out. It is four years."
    read: Pothen's questioning
    opens: [415, 417]
    back:
      skill: perception
      offer: Look at the telephone that she has laid out.
      text: |
        It has a free calling app, which she says is for Kerala, and a program that reads English aloud, which she
        says is for her examination. The last thing that she searched for, at ten past two, was *get 14000 pounds quickly*.

        In the back of its case is a child's drawing of an aeroplane, coming down.

  408:
    title: Hear the patient in bed 1, before eleven
    place: station
    hours: 1
    needs: {before hour: 11}
    otherwise: Miss Rennison was taken down at eleven, with her laptop, to wait her turn for theatre.
    hint: The woman by the door has a theory, and an operation at eleven.
    text: |
      [Miss Rennison](record Audrey Rennison) taught mathematics for thirty-eight years, and has an arrow drawn on her
      left knee. She has been starved since midnight and has put the time to use. There is a diagram on her laptop.

      "You are assuming that she went in the night. Why? Because a tired girl ticked a chart. Now, at eight a bell is
      rung, and thirty people leave together, of whom half are old women. The constable was not posted until ten. Put
      her in somebody's coat, take her arm, and leave a bolster. I saw Mrs Mawer's nephew go out with just such a
      person. I draw no conclusion."

      She has finished the *Standard*'s crossword, and its number puzzle, and has cut out the crossword, to send in,
      with a pair of nail scissors. Her hand is
      shaking so that her pen chatters on the table. She is using a letter from her bank as a bookmark, with the red
      part folded in. The laptop begins to say something aloud, and she shuts it. The list is running
      hours late, she has been told, and she means to take it down with her.
    read: Rennison's questioning
    opens: [410, 430, 434]

  409:
    title: Hear the patient in bed 3
    place: station
    hours: 1
    hint: Somebody slept a few feet from the empty bed.
    text: |
      [Mrs Mawer](record Jean Mawer) came in with a hip in April and has seen off eleven neighbours. She knows the names
      of the nurses' children. It takes two people and a hoist to get her into a chair, so she receives in bed, among
      get-well cards that have faded in the sun.

      "You'll have to come round this side, I'm no good on that one. Have a grape. They're Keith's, they've got pips."

      Taped to her locker is a snapshot of a great many dahlias.

      "That's last year. That's a Bishop of Llandaff, the red, and that one I had off Mrs Cole as a tuber and never knew
      its name. Keith's seeing to them. He's very good, he comes twice a week, and he was ever so interested in Miss
      Thurlby. He's had a lot of worry with money. Are you married?"
    read: Mawer's questioning
    opens: [430, 431]
    back:
      skill: research
      offer: Read the chart on the end of her bed.
      text: |
        *Medically fit for discharge* has been written on it every Monday since 11 May. Under *Aids* are listed
        spectacles, a [reacher](lookup reacher) and an upper plate. She is offered a sleeping tablet each night, and
        last night's box is marked *declined*.

        Miss Rennison's chart has been hung behind it by mistake. She has a reacher too, and she declined hers.

  410:
    title: Go through the cameras
    place: court
    hours: 1
    hint: The infirmary has cameras, and two of them work.
    text: |
      Two cameras work. The one in the front hall has the visitors leaving at 20:05, among them a heavy man who is
      hurrying a very small old woman along by the elbow. Security knows him from a dispute about parking:
      [Keith Ablett](record), who visits Ward 7.

      The other looks down on the back gate. It has the van of Sturney's pub arriving at three and standing with its
      lights off. At 05:52 a porter rolls a linen cage into it, and it leaves very slowly. The liner of the cage bulges
      low down on one side.

      Drury has taken the disc, and left the guard only those few frames. [The rest of the night](lead 436) is being
      copied, with whoever else used the gate: an ambulance crew, the kitchen staff, [the cleaners](lead 420).
    opens: [411, 412, 413, 422, 430]
    back:
      skill: technology
      offer: Follow Ablett's old woman through the hall, frame by frame.
      text: |
        She has a stick, a perm and laced shoes. By the doors she stops, takes her elbow back, and hits him on the arm
        with her handbag.

        You run the evening backwards. At 18:40 the same two come in, the same way, and she hits him in nearly the
        same place.

  411:
    title: Question the publican
    place: headquarters
    hours: 1
    hint: The man who took the call was on the wrong side of the water.
    text: |
      [Len Odling](record) will not leave the telephone, even to shave. There is a flask in one pocket of his jacket,
      and in the other a pair of pink bedsocks with the ticket still on.

      "They'd have done something to her," he says, before you have asked. "All them questions, at her age.
      Ninety-three years she's been all right, and they get her over here one night."

      He was born in the room over the bar, and she sold him his first stamp and told him that he had licked it wrong.
      She has never let him forget it.

      "I take her fish every morning. Every bloody morning, eight years. I've got today's in the van. What do I do with
      it?"
    read: Odling's questioning
    opens: [412, 413]
    back:
      skill: perception
      offer: See what else is in the jacket.
      text: |
        He turns it out for you. A tide table has this morning's crossing ringed, and *HOME BY 7* written against it.
        A page from the Fund's cash book shows £5,012 in hand, which is barely more than the caller wants.

        Who knows what the houses pay? "Anybody. It was in the *Standard*. They did a chart."

  412:
    title: Have the van examined
    place: laboratory
    hours: 1
    hint: A van left the back gate just before the alarm.
    text: |
      Behind the crisps is a steel linen cage, property of the infirmary, lashed upright with a great deal of rope.
      Somebody has padded its corners with bar towels. An armchair cushion has been put in the bottom, and air holes
      have been cut in the liner, which is made of net.

      Fiske lifts out nineteen pillowcases and two sheets. The sheets are marked for Ward 7, and he finds
      [three white hairs](signature cage hair) on one of them.

      "Roots on," he says. "That's head on cloth, for a good few hours. I'll have to tell Drury."

      He photographs the sheet as it came out, folded in half, in half again and then in three, and bags it. The liner
      is sound and the cage's latch works from outside only. The van's clock has it standing for thirty-five minutes in
      a lay-by, beside a row of lock-up garages.
    opens: 413
    shows: [folded sheets]
    back:
      skill: technology
      offer: Find out what the cushion has had on it.
      text: |
        It is old foam, and slow to recover. Fiske sits a forty-kilo drum of floor polish on it for ten minutes, and
        half an hour later the dent is still there.

        The photographs that he took on opening the van show it plump, with a peppermint laid in the middle.
      shows: [cage empty]

  413:
    title: Question the night porter
    place: field
    hours: 1
    needs: {from hour: 9}
    otherwise: He is being booked in at the police station until nine.
    hint: The police have arrested the man who pushed the cage.
    text: |
      [Wayne Eastoe](record) was arrested at eight, in the porters' lodge, with five hundred pounds in his sock. The
      notes smell of beer. His telephone has been in a bag on the custody sergeant's desk ever since, which Drury says
      only proves that there are two of them.

      He is a long, mild man who has been pushing people about the infirmary for fourteen years, and he keeps getting
      up to hold the door of the interview room for whoever is coming in. Offered the duty solicitor, he said that he
      didn't want to put anybody out.

      "Is anybody doing my bins?" he asks. "Only they'll not get done while Monday, else."
    read: Eastoe's questioning
    opens: 411
    back:
      skill: research
      offer: Read the custody sergeant's list of his property.
      text: |
        One telephone, one comb, twenty-five twenty-pound notes. One key, which he says is for a lock-up garage by the
        lay-by on the coast road.

        Drury has had the door off it. It holds sixty-four walking sticks and a commode.

  414:
    title: Call on Northgat
    place: field
    hours: 1
    hint: The island is not the only party that would pay to have her produced.
    text: |
      [Piers Carrick](record) has the suite at the Marine Hotel, a fan, and two barristers who came down for the test
      and have been with him since six-thirty, at nine hundred pounds an hour. He had hoped not to trouble the police.

      **Carrick:** Ten to seven. An American. I took it for a survey.

      He has written the figure on the hotel's pad, and turns it
      to face you: **£13,770**. "I said, is that dollars? It seems not. It isn't even a sum one would need to get
      signed."

      If she is never seen again, you observe, the island falls in at Martinmas.

      **Carrick:** After three years of appeals, with me as the man who did away with her. No, I want her in that bed,
      telling a psychiatrist who the Prime Minister is. It is the only outcome that I can take to my board.

      He has the money ready, in a laundry bag. He asks whether the island has been approached as well, and for how
      much.
    shows: [second sum]
    back:
      skill: research
      offer: Read the barristers' bundle while they are at the window.
      text: |
        Tab 14 is headed *Capacity*, and is empty except for a slip: *Audio of subject in unguarded conversation, to
        follow.* Tab 15 is the costs. Among the train fares is £750 in cash, drawn on Tuesday, for "local assistance
        (equipment)".
      opens: 427

  415:
    title: Ring the firm that runs the tags (minutes)
    hours: 0
    needs: {from hour: 16}
    otherwise: The help desk, which can say what the tag did all night, is in Oregon and opens at 16:00.
    hint: She wore something that was meant to ring a bell.
    text: |
      The help desk reads from a script, and will not be hurried through it.

      "A tag presenting at the ward door or the fire door generates a siren event. I am showing no siren events for Ward
      7 since Monday."

      Then where is it now?

      "The product is not a locator. It only talks to doors."

      Could one be carried out in silence?

      "The product is certified against foil, tins and bedpans. It has not been certified in the presence of a radio
      transmitter. I am not saying that it would be affected, I am saying that it has not been certified. Also a staff
      key releases the strap, without damage to the product. Can I take your postcode?"
    shows: [no siren]
    back:
      skill: technology
      offer: Ask what else a tag reports.
      text: |
        Only its battery and its temperature. She reads you the morning's.

        | From | Degrees |
        | Midnight | 34 |
        | 04:58 | 23 |
        | 05:30 | 33 |
        | 06:30 | 24 |
        | 06:35 | 34 |

        "A cut tag stops reporting after two hours. The ward itself is at 23. I am not able to interpret the data."
      shows: [tag kept warm]

  416:
    title: Read yesterday's memory test
    place: station
    hours: 1
    hint: A doctor talked to her for half an hour when she was admitted.
    text: |
      Dr Iqbal, who has been a doctor for eleven months, gave her the usual ten questions while the niece was at the
      desk. She got three. He wrote down exactly what she said, and [it runs to two sides](record The memory test).

      "She was lovely. She asked if I was getting enough to eat. And she's very good on her feet, actually, I don't know
      who said she wasn't. I put it in the notes, and underlined it. And I think there's been a stroke, years ago, that
      nobody's owning up to. It's textbook. The last sixty years go, and they're a girl again."

      At the end the patient is asked to copy two pentagons. Miss Thurlby looked at them, and said that she would do him
      something nicer.

      ![A shaky pencil drawing. In front are a low wall, a stick woman and a four-legged animal. Beyond them stands a small house, and farther off a tall, tapering tower with a cap and a large latticed cross.](pictures/drawing.svg)
    opens: 417
    read: The memory test
    shows: [windmill, railway]
    back:
      skill: questioning
      offer: Ask him what he makes of it.
      text: |
        "Well, there's no railway on Sturney. But it's the same every time, and I went back twice, so I think it's a real
        place. A stroke can take the top sixty years off, and leave somewhere that you only stayed for a while.

        "My consultant had a bishop who thought he still lived over a chip shop. She says it doesn't matter how long ago
        it was, if that's where they think they live then that's where they'll make for."
      opens: 422

  417:
    title: Ask about last night's blood
    place: laboratory
    hours: 1
    hint: The ward took a sample of its own, before the court could.
    text: |
      Everyone who is admitted gives a tube. Bed 4's came down at 22:41, and the senior technician, Mr Fenwick, has
      put it in a rack by itself.

      "The computer's thrown it out. Code 14, doesn't tally with records. That's a digit wrong, as a rule, or it's what
      we call a [wrong blood in tube](lookup wrong blood in tube). I've had thirty-four this month, and twenty-six were
      off nights. I have given a talk on it."

      The superintendent has a different idea: that by half past ten there was nobody in bed 4 to bleed, and the nurse
      made do with someone else.

      Fenwick says that he can only speak to the tube.

      He is about to drop it in the yellow bin. Then he remembers that the form calls for an inquiry into the nurse,
      which takes about sixteen weeks, and puts it back.
    plot: The ward's sample
    opens: [407, 418]

  418:
    title: Have the mattress read
    place: court
    hours: 1
    needs: {from hour: 13}
    otherwise: The county has one engineer who can read it, and he is mending a ventilator at Louth until 13:00.
    hint: The bed has a box on it, and the box has a memory.
    text: |
      The mattress pumps itself up and down against bedsores, and has to know what it is carrying. A man from Medical
      Engineering, in shorts, plugs it into something.

      | Time | Load |
      | Wed. 15:10 | 46 kg |
      | 19:22 | 46 kg, and 80 more on one edge, for nine minutes |
      | 22:30 | 46 kg, restless |
      | Thu. 04:36 | 46 kg, sitting up |
      | 04:52 | Nil |
      | 04:53 to 04:56 | Small pressures, corner by corner |

      "Same party right through," he says. "You can't fool it with a bolster, it can feel them breathing."

      Could anybody have tampered with it?

      "The load, no. The clock's set by hand, by whoever's on the ward." He checks it against his watch, writes *1 min.
      fast* on a label, and sticks that on the box.
    opens: 427
    shows: [abed till late]

  419:
    title: Account for the night's traffic (minutes)
    hours: 0
    hint: Several things left the ward on wheels, and each went somewhere.
    text: |
      You make three calls.

      The mortuary has one gentleman from Ward 7, and has been to look. He is the right gentleman, and alone.

      Lincoln has Mrs Thorley, who is fifty-eight and weighs nineteen stone. She comes to the telephone herself, to
      say that her dressing gown has not been sent on.

      X-ray did have a slip for Ward 7 at three in the morning, and it is true that nobody can read the signature. But
      they also have the picture, which is of a man's pelvis.

      Nobody answers in the kitchens, the laundry says that it is a cage short, and the cleaning contractor refers you
      to [its forewoman](lead 420).

  420:
    title: Find the cleaners' forewoman
    place: field
    hours: 1
    hint: Anybody who worked on the ward last night may have seen something.
    text: |
      From the infirmary [Zelma Berzina](record) goes straight to a packhouse on the bypass, where she trims
      cauliflowers from seven until six. She is given ten minutes for you, unpaid, and keeps the knife.

      Her gang have four languages among them, and by five in the morning are using none. They work with their heads
      down, a bay each, and latecomers use the front hall. Going home she walks in front. At the gate they scatter for
      their lifts, and she does not look round, because the packhouse van does not wait.

      She has filled in [the night's sheet](lead 421) for three years, she says, and there has never been one question.
      She looks at the clock, and tells you that you have had six of the ten.
    read: Berzina's questioning
    opens: 422
    back:
      skill: perception
      offer: Look at what she has been writing on the cauliflower box.
      text: |
        It is a month's wages for one night cleaner, divided by five. Underneath is a figure in euros, with the name
        of a lawyer in Riga, and that has been multiplied into pounds: a little over eighteen thousand.

        She turns the box round with her foot.
      shows: [ghost on sheet]

  421:
    title: Look in the cleaners' store
    place: court
    hours: 1
    needs: {from hour: 15}
    otherwise: The supervisor has the key, and comes on at 15:00.
    hint: The cleaners sign a sheet, and keep their things in the basement.
    text: |
      It is in the basement of the east block, between the boilers and the hospital radio. The day supervisor unlocks it.

      Last night's sheet has six names signed on at ten and six off at half past five. The last is *Maureen Smith*.
      Going back through the clip, you find that Maureen has not missed a night in three years, and that her
      handwriting is sometimes Latvian and sometimes Portuguese.

      The supervisor says that patients are always being handed things to hold, and that she can't answer for nights.

      Five mops have been dropped in the sink in a heap. The sixth has been rinsed, wrung and stood head upwards in the
      corner. Its handle has
      [a small, clear print](signature mop print).
    opens: [420, 422]
    shows: [ghost on sheet]

  422:
    title: Walk out by the back gate
    place: court
    hours: 1
    needs: {from hour: 12}
    otherwise: Drury's dog handler has Gasworks Road to himself until 12:00.
    hint: Nobody has looked at what lies outside the back gate.
    text: |
      The police tape stops at the gate. Beyond it are Gasworks Road, a wall with valerian growing out of it, and
      forty yards along, a bus shelter. The tar is soft enough to take your heel.

      Only the 6 stops here. The first is at 05:50, and goes inland to Market Lound, where it is market day and the
      village buses meet. There is [a map](record Bus map), behind scratched plastic.

      From the seat you can see the gate, the foot of the fire escape and a fresh oil stain just inside. Somebody
      short has leant on the timetable to read it, and Fiske lifts [four fingers](signature shelter prints) from the
      frame.

      "That's today's," he says. "It's on top of the paste from last night's poster. Could be anybody who
      was dropped off here, mind."
    opens: [423, 424]
    read: Bus map

  423:
    title: Get the bus company's ticket records (minutes)
    hours: 0
    costs: 1 authority
    needs: {from hour: 17}
    otherwise: The ticket machines do not report until 17:00.
    hint: The buses keep a list of passes, and the coroner can ask for it.
    text: |
      The company will tell you nothing without the coroner's name, and then sends everything it has. No pass has ever
      been issued to an Enid Thurlby. You look instead for any that was used at the infirmary's back gate before seven,
      and there is one.

      | Holder | Boarded | Route | Next boarded |
      | Miss A. Rennison | 05:50 | 6 | 13:15, Market Lound, route 22 |

      A pass is shown on getting on, and not on getting off. The clerk adds [a map](record Bus map), and says that the
      22 is one woman and a minibus, and that she should be back in the yard by now.
    opens: [425, 426, 434]
    read: Bus map
    shows: [on the loop, on foot]

  424:
    title: Ring the driver of the first bus
    hours: 1
    needs: {from hour: 14}
    otherwise: He is on the road until 14:00.
    hint: Somebody drove the 05:50.
    text: |
      The early driver has just come off shift, and takes the call lying down.

      "No patients. I'd not take a patient, we've had a memo. I'd only the one from there, and she was dressed, she'd a
      coat on."

      You ask what she was like.

      "Little. Getting on. Green mac, in this! She went to give me fourpence and I said, it's the card now, love, try
      your pocket, and there it was. Sat up the front. She knew all the stops, only she'd got them as things that have
      gone. Said, this is the Co-op, and it's a tyre place.

      "[Market Lound](lead 425), ten to seven. I said, is anybody meeting you? She said no, she'd a bit of shopping to
      get and then she'd have her usual. And she told me my windows wanted doing."
    opens: 423
    shows: [on foot]

  425:
    title: Drive to Market Lound (two hours)
    place: field
    hours: 2
    needs: {from hour: 15}
    otherwise: The road is shut for the cattle market until 15:00.
    hint: The 6 goes to a market town, where people notice things.
    text: |
      The market is over. Everybody who is left has seen an old woman, but the tea van had one in a raincoat from seven
      until noon, who had no money and wiped the tables, and was given three teas and a bun. She hung
      [her cup](signature cup print) on a nail round the back, for next week, and it is still there.

      The butcher is hosing his step.

      "Quarter of ox cheek and a bone for Bosun, and put it on the book. We've not had a book since Dad died. But she
      stood there so sure of it that I gave it her. She said he'd have been in the beck again, and she'd a floor to
      do.

      "It's been nagging at me, Bosun. I'll have a look in the loft, the old ledgers are up there."

      He saw her cross to the stands at about one. The 21, [the 22](lead 426) and the 23 all leave at a quarter past,
      and [the map](record Bus map) is no help as to which.
    plot: The dog's name
    read: Bus map
    shows: [beck, on foot]
    back:
      skill: perception
      offer: Look along the bus stands.
      text: |
        There are three, each with a bench and a litter of cups and chip papers. The sweeper has not been yet. The 21's
        bench is in full sun, and has had a drink spilt on it. By the 22's the cups have been stacked one inside
        another, and there are three spots of thin blood on the slats. Under the 23's is a dog's water bowl, dry.
      shows: [on the loop]

  426:
    title: Ring the driver of the 22
    hours: 1
    needs: {from hour: 17}
    otherwise: The minibus has no signal until it is back in the yard at 17:00.
    hint: One of the village buses may have had a passenger.
    text: |
      Denise Gosling says that she carried nobody on the quarter past one, and that she only sets down at marked
      stops. She says it twice. You tell her that you don't care where she sets down.

      "Oh, God. She said, *just here, dear, by the lane end*, and I lost my last job for that. I'd have walked her to
      the door, only I'd a tractor behind me. Is she all right? She had some meat."

      Which village?

      "I don't know their names, I'm agency, it's my first time on it. I just do what the satnav says. We'd been
      through one, and it was as you come into the next. It's all hedges. There was a church, she said she might have
      a sit in there first, out of the sun, and go up when he'd be expecting her."

      You have [the map](record Bus map) open. You ask if she could find the place again. Not without the satnav, she
      says, and that has wiped itself. "I'm going to get a proper map."
    shows: [second village, on the loop, on foot]

  427:
    title: Go down to the hospital radio
    place: court
    hours: 1
    needs: {from hour: 15}
    otherwise: The presenter has locked himself in. From 15:00 he is on the air, and the door has to be left open.
    hint: Somebody goes round the wards each evening with a microphone.
    text: |
      Radio Infirmary is a cupboard lined with egg boxes. [Roger Lovell](record) has run it for thirty-one years, and is
      live every afternoon from three until five. A survey in the spring found that he had four listeners. He has a new
      mixing desk, a computer that talks, and a reacher for the top shelf of records. A receiver on the bench is tuned
      to the microphone in Bay C, and switched off.

      He collects his requests in person, and sat on Miss Thurlby's bed last night for nine minutes. Behind him, a
      recorder has a card in it, marked *W7 all night*. He has been edging in front of it since you came in.

      "Now, that one I couldn't let you have. That would be, well, that would be an offence, I think, wouldn't it? On
      my part. I'd have to ring somebody and go quiet. Whereas if it went in the bin, I could play you our little
      chat, and be really very forthcoming."

      Tip: Neither choice takes any more time.
    read: Lovell's questioning
    choose: [428, 429]

  428:
    title: Let him bin it, and hear the chat
    hours: 0
    text: |
      He snaps the card in two, and then, being unable to help it, labels the halves.

      "A Mr Carrick. Seven hundred and fifty pounds, to get her rambling. It was put to me as oral history."

      > **And where's home, Enid?** Well, you go over the line, and over the beck, and it's up the lane on your left.
      >
      > **On the island, this is?** If you like, dear.
      >
      > **And is it your first time with us?** I shan't be stopping. There's a bus at ten to six, and I've
      > the shopping to get.
      >
      > **Marvellous. And what shall we play you?** Nothing loud. There's people poorly.

      "And that's very nearly all I got, listeners, I mean officer, because those little chaps only run ten hours on a
      battery. I did pop up to change it, but there was a policeman. And the money's spent, I'm afraid. You're leaning
      on it."
    opens: [414, 422]
    shows: [beck, railway, battery dead]

  429:
    title: Seize the night's recording
    hours: 0
    text: |
      He rings his solicitor and goes quiet. The microphone was under her bed table, and Fiske skips the silences.

      | Time | Sound |
      | 20:00 | Bell. Chairs. |
      | 22:30 | Nurse: "Sharp scratch." Miss Thurlby: "You're very good at it." |
      | 04:35 | Doors. Wheels. Water running. |
      | 04:51 | Miss Thurlby: "Is that the time? They've started without me." |
      | 04:53 | Linen, shaken out |
      | 04:57 | Two women whispering, across the room. Scissors. |
      | 05:01 | Slippers. Something small is put in a drawer. |
      | 05:04 | Miss Thurlby, farther off: "Give it here, dear. You do the other end." |
      | 05:26 | A click, a scrape, a click. The drawer, in jerks. |
      | 05:31 | Pages, turning steadily |

      The microphone is good enough to catch a slipper at the far end of the bay. There is nothing on the card after
      05:38, when its battery died.
    opens: [420, 434]
    shows: [abed till late, lent a hand, no footsteps, battery dead]

  430:
    title: Ring the visitor, Keith Ablett (minutes)
    hours: 0
    needs: {from hour: 16}
    otherwise: His telephone is switched off. His firm says that he rings in for his messages at 16:00.
    hint: One of last night's visitors left with an old woman on his arm.
    text: |
      [Keith Ablett](record) has been out of reach all day, and will not say where. He answers from his car. Behind
      him you can hear the infirmary's ticket machine.

      **Ablett:** That was my mother I left with. She's Auntie Jean's sister.
      I fetch her Wednesdays and they don't speak for an hour and I
      take her back. Do you want her? You can have her.

      You mention that he has been seen on the ward with papers.

      "That's private family business. Look, she can't go home. It's got stairs, it's got a step like the north face of
      the Eiger. There's a very nice place at Mablethorpe with a bed from the first of August, and if the house has to
      go to pay for it then it has to, and if there's a bit over, there's a bit over. She's no money, I've got her card.
      I've got people on at me, I've got while the end of the month. And now I've got a ticket. Thank you very much."
    opens: 431
    back:
      skill: questioning
      offer: Ask whether anybody has priced the stairs.
      text: |
        "Course they have. I'm not a monster. I know it to the pound, I've lain awake with it."

        He has [the thing](record The builder's estimate) in the glove box, and sends you a picture of it. The house has
        been under offer since Friday. His aunt has not been told.
      read: The builder's estimate

  431:
    title: See the discharge officer
    place: court
    hours: 1
    needs: {from hour: 15}
    otherwise: She has today's discharges to place, and their ambulances must be booked by 15:00.
    hint: Somebody in the building knows what everyone on Ward 7 is short of.
    text: |
      She has a clipboard, a fan, and forty-one people who are well enough to leave. Her office is also the store for
      crutches. She finds Bay C without looking.

      "Vessey won't be going anywhere. Rennison's home on Monday, ground-floor flat, though she's worried sick about
      paying for a carer. Mawer's ninety-four days. The nephew's had a copy of
      [the quote](record The builder's estimate), but the grant's been cut, so it'll be residential. Thurlby I was told
      not to touch.

      "I'm sorry, I can't give you long. I have to ring a man and tell him that his wife is being sent to Grimsby. Mr
      Lovell from the radio was in about money too, and the porter, and that nurse. They think that I have a fund. I had
      one until
      April."

      She moves something off the chair for you. It is a [reacher](lookup reacher), a yard long, with
      [blue rubber jaws](signature reacher jaws).

      "All the hips and knees get one. They go missing all over the building."
    read: The builder's estimate

  432:
    title: Look over the Friends' shop
    place: court
    hours: 1
    needs: {from hour: 16}
    otherwise: The volunteer and her book are going round the wards with the trolley, and reach the shop again at 16:00.
    hint: The caller chose an odd place for the money.
    text: |
      The shop sells squash, combs and knitted mice. A detective is pretending to choose between two cards. The crate
      for donations stands outside, and the volunteer in charge cannot see what the fuss is about.

      "Nobody *collects* it. The porter drags it in last thing, and the cleaners have a rummage, we know that. Mr Lovell
      has first go at any records. Then what's left goes up on the trolley in the morning, and if anyone's asked for
      something special they get it put by. We don't open things. Whoever's down for that sort of thing gets it, and if
      there's two, it's who asked last time, or is it who didn't? Margaret would know."

      The book of requests goes round with the trolley, and people write in it themselves. She finds you the page. The
      green pens were a gift from a building society, and she has been handing them out since Easter.

      ![A page of requests in four hands. Lovell, in green ink, wants records and jigsaws for prizes, on extension 7, with a plain 7. Rennison, Ward 7, in green ink, wants a murder or a hard jigsaw, and writes a 7 with a bar. Eastoe, in black, wants boots for a boy, size 7, with a plain 7. Mawer, Ward 7, in green ink, wants anything to pass the time, and writes a 7 with a bar.](pictures/requests.svg)
    opens: [409, 427]
    shows: [two hands]
    back:
      skill: research
      offer: Turn back through the book.
      text: |
        Lovell has asked for jigsaws every week since January. Miss Rennison and Mrs Mawer both wrote their lines at
        half past eight this morning, one after the other, and the volunteer cannot say which of them called the
        trolley over.

  433:
    title: Work out who was where for the calls
    place: headquarters
    hours: 1
    needs: {from hour: 16}
    otherwise: It needs the three o'clock call, and the ward's diary, which is written up at 16:00.
    hint: The caller is punctual, and was once late.
    text: |
      Drury's office manager has been keeping a list, since nobody told her not to. You add what you can from the
      ward's diary.

      | Who | Today |
      | Odling, Ulyatt | In this room for every call |
      | Eastoe | In a cell from 08:00 |
      | Pothen | With the superintendent, 08:40 to 09:30. Stayed on to do baths, 35 minutes each |
      | Carrick | With counsel throughout |
      | Berzina | Packhouse. Breaks at 09:00, 12:00 and when the line allows |
      | Ablett | Speed awareness course, 08:30 to 13:00, telephones locked up. Then the car park |
      | Lovell | Alone in his studio. On the air from 15:00; a long record at 15:23 |
      | Bed 1 | Waiting room from 11:00. Called 14:20; general anaesthetic; woke 16:00 |
      | Bed 2 | Turned every two hours |
      | Bed 3 | Chaplain 10:15. Bath list, second of two, from 14:10 |

      She has the calls at 06:40, 09:00, 12:00 and 15:25. Fiske says that none was recorded beforehand, since each one
      answered back, and that it need not have been a computer: every bed has a tablet in its locker, for ordering
      meals.
    shows: [diary, late call]
    back:
      skill: research
      offer: Check the list against its sources.
      text: |
        The course tutor had Ablett in the front row, and his telephone in a tin. The anaesthetist's chart has bed 1
        unconscious from 14:40. Nurse Pothen began the baths on time, and no patient takes anything in with her.

        Lovell's long record was *Bat Out of Hell*. He plays it most days, and it is believed that he goes to the
        lavatory.

  434:
    title: See Miss Rennison after her operation
    place: station
    hours: 1
    needs: {from hour: 17}
    otherwise: She will not be back on the ward until 17:00.
    hint: The patient in bed 1 will be less on her guard after the anaesthetic.
    text: |
      She is grey, and without her spectacles. The laptop is shut. You ask what she wore to come in, since there is
      nothing on her hook.

      **Rennison:** A green mackintosh. I dare say it has been stolen, with my bus pass in the pocket. They take anything.

      She shuts her eyes. "Have they said whether she's being kept somewhere cool?"

      You say that they have not.

      "One may be perfectly right in principle," says Miss Rennison, "and have left something out of the working."

      She has been sick twice, and asks if you would mind moving the bowl nearer. The laptop, she says, holds nothing
      but a novel, and you may not look.
    opens: 423
    back:
      skill: technology
      offer: Move the bowl, and the laptop with it.
      text: |
        It wakes when you lift it. It is a novel. Chapter nineteen was begun at ten past five this morning, and in it
        a duchess tells her gaolers that she is going home, over the beck, and is let go by a woman of principle.

        The laptop has a voice for reading drafts aloud. It has been asleep since 14:18.
      shows: [beck, Rennison cleared]

  435:
    title: Sift the day's calls from the public (minutes)
    place: headquarters
    hours: 0
    needs: {from hour: 17}
    otherwise: The control room will part with its log only when the shift ends, at 17:00.
    hint: There has been no appeal, but people ring the police anyway.
    text: |
      There has been no appeal, so these are only the old women that the county reports on any hot day.

      | Time | Place | Report |
      | 10:20 | Brantsea | On the boating lake, will not come in. Fetched by the old attendant in the scarf. Has been given an ice. |
      | 11:45 | Cawby | In the churchyard, lying down. Says she is choosing. Known. |
      | 13:50 | Girsby | In green, near the church, with shopping. Not attended. |
      | 14:30 | Keddle | In the beck. Paddling. |
      | 15:15 | Raithe | Asking the way to a station that shut in 1970. |

      The control room encloses [a map](record Bus map), with the places ticked. It has nobody free to send.
    back:
      skill: research
      offer: Trace the callers, and ring them back.
      text: |
        The woman at Raithe had a rucksack, and is writing a book about branch lines. The one at Keddle has been
        paddling there since 1950 and would like to know who reported her.

        The man at Girsby has since been introduced to his woman in green. She is the vicar, and had been to the
        cash-and-carry.

  436:
    title: See the rest of the gate camera's night (minutes)
    place: headquarters
    hours: 0
    needs: {from hour: 16}
    otherwise: Drury has the disc. Your copy is promised for 16:00.
    hint: You have seen only the frames that interested the superintendent.
    text: |
      Fiske runs it at sixteen times life. The ambulance for Lincoln backs in, and goes. There is a fox. Two kitchen
      hands come out to smoke, and two go in again. The foot of the fire escape is just out of the picture.

      He prints you the only crowds, which are the night cleaners. The contract calls for six, and the guard says that
      anybody who is late goes round by the front hall.

      ![Two grainy frames of the back gate. At 21:52 figures in tabards walk in: one, then two together, then one, then one. At 05:32 figures in tabards walk out past a parked van: one, then one, then two who overlap, then one, then one.](pictures/gate.svg)
    opens: [420, 421, 422]
    shows: [one extra]
