leads:
  301:
    title: Read the superintendent's summary
    place: headquarters
    hours: 1
    hint: One folder never went into store, and it is on your desk.
    text: |
      Superintendent Pocklington wrote it the week he retired, and is still cross.

      | Friday | 17 August 1979 |
      | 10:00 | Van leaves Cammack's town office with 214 pay packets, £11,340. Driver [Harold Kime](record), escort [Lynne Epton](record). |
      | 10:35 | Due at camp. |
      | 11:10 | Epton rings 999 from a call box. [Three men and a gun](record Epton's statement). |
      | 11:15 | Police reach van, behind the pump house at Gowt Bridge. No box, no driver. |
      | 11:20 | Camp informed. |
      | 11:30 | Both roads out of Brantsea closed, until Monday. |

      ![The van's cab, seen through the windscreen. The back of the driver's seat is pierced by a complete, even circle of small holes. A red stain runs down it from the very top, in thin streams. On the passenger seat lie an open newspaper, a flask and a cup standing upright. On the floor is a red ring, as wide as a jam jar.](pictures/cab.svg)

      The blood was group O, and so, by a card in his jacket, was Kime. The notes were new, and not one was ever spent.
      Pocklington charged a dodgem hand, [Mick Jacklin](record), and lost. He never doubted that one of the seven with
      office keys had put Jacklin up to it: [Cammack](record Aubrey Cammack), [Dring](record Stanley Dring),
      [Grice](record Walter Grice), [Blades](record Vera Blades), [Nolan](record Ita Nolan),
      [Sizer](record Geoffrey Sizer) or [Vamplew](record Ronnie Vamplew). His own belief was that the box had been empty
      all along.

      An appendix lists what the public told him. The camp was a nest of bookmakers, of smugglers, of Borstal boys, of
      runaway wives, of refugees. It got its chalet maids cheap from a home for unmarried mothers.
      The body had lain in the cold store, the boiler house or the ghost train, and had left in a
      hearse, a swill lorry or a shrimp boat. He looked into all of it, as far as he was allowed.
    opens: [323, 327]

  302:
    title: Call on the woman who rode in the van
    place: field
    hours: 2
    hint: The only person who says that she saw the raid still lives in the town.
    text: |
      [Lynne Epton](record) has got out the best cups and a cutting from the *Brantsea Standard*, in case you
      hadn't seen it. She was nineteen. She has told it to the police, a jury, two Rotary clubs and a podcast.

      "They all want the gun. I'm sorry, is your tea all right? I can put more water in. Nobody asks about Mr Kime,
      and he was ever so nice, he never said anything. He always had a clean cushion for me. Do have the pink wafer."

      She shops in Louth, fourteen miles off, because Mick Jacklin uses the Co-op.

      When you ask her to go through it, she puts down the pot, folds her hands and looks at a place above the door.
    read: Epton's questioning
    back:
      skill: perception
      offer: Look along the mantelpiece while she fetches the milk.
      text: |
        Two daughters, at every age from the font onwards. And one man, who begins at about thirty, on a
        doorstep, with her chin.

        Tucked behind him is a snapshot of a baby in a pram, beside a gate with a wagon wheel set in it. On the back:
        *Aug. 79.*

  303:
    shows: [Jacklin hid his morning, sweet papers]
    title: Find the man who was tried for it
    place: field
    hours: 2
    hint: A jury let one man go, and the town never has.
    text: |
      [Mick Jacklin](record) mends fruit machines in a lock-up behind the gasworks. The door has been painted
      many times, in patches, always at about the height of a word. The parks department sees to it, with whatever is
      left over: railing green, bandstand cream, pedalo blue.

      "Eleven months on remand. Not guilty in fifty minutes. Forty-six years of *that's him.*" He blows into a
      coin slot. "Could've moved. Didn't see why."

      He has one question, and has been saving it for somebody official.

      "Last day of the trial, up gets the postmistress from Sturney. Swears I was at her counter on the camp from
      ten till half past, buying a postal order and giving her lip. Did the lip and all. Jury loved it. I'd never
      spoke to the woman. I went over after, with chocolates, and she said, we're shut. So what was that?"
    read: Jacklin's questioning
    opens: 329
    back:
      shows: [Vamplew was off the air]
      skill: perception
      offer: He keeps glancing at a funeral card over the bench. Look inside it.
      text: |
        *Ronald Vamplew, 1938 to 2007. No flowers.* It has been taken down and put back so often that there is a ring
        of pinholes.

        Folded inside is a Cammack's meal ticket for August 1979, written on in eyebrow pencil. *Caravan, Friday, ten.
        Come round by the bins.*

  304:
    shows: [the laundry hid something, low pegs]
    title: Walk round what is left of the camp
    place: field
    hours: 2
    hint: The camp shut in 1981, but nobody has paid to knock it down.
    text: |
      Northgat has bought it for a lorry park. The chalets stand in lettered rows with elder growing through them, and
      the pool is full of tyres.

      Behind the last row, K, is the service yard, with its own loudspeaker on a pole and a wicket gate on to the
      drain bank. The laundry takes up one side. It was the Kiddies' Club until 1975, and a painted rabbit shows
      through the whitewash on the windows. The machines were
      too heavy to steal, and nothing has been moved since the last sheet went through. The floor drain is
      too small, and has left a tidemark round the walls at the height of your ankle.

      ![Inside the laundry. A door, marked two metres high, gives the scale. Beside it is a row of coat pegs at the height of a man's head, and beneath that a second row, of twelve nails, no higher than the door handle. An upturned beer crate stands at the sink, and two more at the long ironing machine, their tops worn pale. A loop of rope hangs down from the machine's stop lever.](pictures/laundry.svg)

      Over the yard, up an iron stair, is a door marked RADIO CAMMACK: SILENCE.
    back:
      skill: technology
      offer: Climb to the radio room, and find what could be heard from it.
      text: |
        One chair, one microphone, a set of dinner chimes. A row of switches lets the announcer speak to the whole
        camp or to any part of it: BALLROOM, POOL, ROWS, YARD.

        At his elbow is a small switchboard, labelled *All lines come here after 6 p.m.* It has a key for listening
        in. The other keys have kept their nickel, but this one is down to the brass.

  305:
    title: Drive the van's route
    place: field
    hours: 2
    hint: Nobody seems to have timed the journey.
    text: |
      From the Market Place to the camp gates is four miles, and takes eleven minutes behind a tractor. The van was
      allowed thirty-five, and by the gate book always used them.

      There are five gates on the way, and a directory of 1979 says whose they were. The iron one was Dr Moody's, who
      held a baby clinic on Fridays. The one with a wagon wheel in it was Mrs Cole's, who boarded children for the
      council. The farm gate led to Mr Tointon's caravans, which he let to the camp's waiters. Miss Frow, behind the
      white one, taught shorthand, and Mrs Zelley, behind the turnstile, sold goat's milk.

      Half a mile on is Gowt Bridge. Anything left on it would be seen from three parishes, and in 1979 the baker's
      van crossed daily at half past ten. The wages van had been backed in behind the pump house, out of sight of the
      road.

      The drain is deep here, and belongs to [the drainage board](lead 324). A path along its bank runs straight to
      the back of the camp.

  306:
    shows: [Leicester was full, bay four was Leicester]
    title: "Police box: the roadblock log"
    place: headquarters
    hours: 2
    needs: {seen before today: [Order the police papers]}
    otherwise: The box comes on the morning after you order it.
    hint: For three days, everything that left the town was written down.
    text: |
      Cars were emptied, boots and all, and the harbour was chained. Coaches were counted against the camp's
      booking lists by a constable with a photograph of a bearded man. These are the larger vehicles that left the
      camp.

      | Day | Vehicle | Remarks |
      | Fri | Blood donor lorry | Searched, bar the refrigerator |
      | Fri | Royal Mail van | Not searched (Crown property) |
      | Fri | Donkey lorry | Searched from the tailboard |
      | Fri | Swill lorry | Stirred with a pole |
      | Sat | Bradford coach, bay 1 | Booked 40, aboard 40 |
      | Sat | Paisley coach, bay 2 | Booked 44, aboard 45 |
      | Sat | Sheffield coach, bay 3 | Booked 38, aboard 37 |
      | Sat | Leicester coach, bay 4 | Booked 41, aboard 41 |
      | Sat | Nottingham coach, bay 5 | Booked 36, aboard 36 |

      Two hundred men searched the marsh, the dunes and every shed on Sturney. At Major Cammack's request, the
      guests were not disturbed. The lists themselves went back to [the coach firm](lead 335).
    back:
      skill: research
      offer: Rule some of them out, from the constables' pocket books.
      text: |
        Pocklington had the same thoughts, a week late. The donor lorry's refrigerator was all shelves, nine
        inches apart. The mail van had given a lift to a dog handler, who rode in the back with the dog. The donkeys
        were unloaded at Louth in front of an inspector from the RSPCA, and the swill went through a mincer with
        nothing in it larger than a loaf.

        Paisley's extra passenger was a Maureen Tasker, chalet maid, who wrote to her mother from there in September.
        Nobody else on any coach was asked for a name.

  307:
    shows: [the laundry hid something, the raid touched the laundry, two announcers, Sizer took the call, the pensioners were unseen]
    title: "Police box: the staff interviews"
    place: headquarters
    hours: 2
    needs: {seen before today: [Order the police papers]}
    otherwise: The box comes on the morning after you order it.
    hint: The senior staff are all dead, but they were recorded.
    text: |
      Pocklington recorded his interviews. Fiske bakes the reels in a low oven and runs them through the stress
      analyser. Behind every voice, a long way off, people are doing the hokey-cokey.

      That afternoon he saw the seven who had keys to the offices. [The front office](record The front office's interviews) is
      on one reel: the owner, the cashier and the head of security.
      [The rest](record The other staff's interviews) are on another: the housekeeper, the nurse and the two
      announcers.

      He meant to go on to the other two hundred, and began with the kitchens. By the time he reached the laundry,
      on Monday, the whole department had given notice. *Elderly, and upset by events*, says the note. *Not pursued.*
      They were all from Sturney. The first on his list is an Odling, whose grandson keeps [the Punt Gun](lead 328).

  308:
    title: "Police box: the trial"
    place: headquarters
    hours: 2
    needs: {seen before today: [Order the police papers]}
    otherwise: The box comes on the morning after you order it.
    hint: The case against Jacklin fell down in one afternoon.
    text: |
      Lincoln Crown Court, July 1980. The Crown had a thumbprint and a girl who pointed. The defence had nothing
      until the fourth day, when [Miss Enid Thurlby](record Enid Thurlby) came in on the bus.

      > *You have waited eleven months to mention this?* I thought you would have the sense to drop it.
      >
      > *Your counter book shows no postal order.* Then I made a mistake. Write it down, you won't get another.
      >
      > *You were at school with the deceased.* I was at school with Harold Kime.
      >
      > *And you would not wish his murderer to go free.* I should be very surprised if he did.
      >
      > *Do you know who killed him, Miss Thurlby?* Nobody in this room. Is there a window that opens?

      The judge told the jury that they might find her an unattractive witness, but hardly one who was anxious
      to please.
    opens: [329, 333]

  309:
    title: "Exhibits: the seat cover"
    place: laboratory
    hours: 3
    needs: {seen before today: [Order the exhibits]}
    otherwise: The crate comes on the morning after you order it.
    hint: In 1979 they could tell a blood group, and very little else.
    text: |
      Dr Quartey has it pinned out on a table, and has brought in a student, so you get the lecture.

      "The police surgeon estimated five pints. Blood goes a long way on vinyl, and he did not weigh it. I have. It is
      one pint, almost exactly, of group O.

      "Second, two hundred pellets have been through this cover, and I find no cloth in the holes, no skin and no
      hair. Third, it never clotted. It ran down into the springs and lay there. One sees that in haemophilia, in
      liver failure and after certain drugs. Was he a drinker? Does anybody know what he was taking?"

      She cuts a square from a seam, where the light has not reached, and gets [most of a profile](signature van blood).
    opens: 323
    back:
      skill: technology
      offer: Run the square for everything else.
      text: |
        The stain is loaded with [citrate and dextrose](lookup citrate), in a proportion that Quartey remembers
        from an examination.

        She goes back to the profile, and scrolls to the end, where the sex is. She looks at it for some time.

        "I do beg your pardon, madam," she says.

  310:
    title: "Exhibits: the gun and the jacket"
    place: laboratory
    hours: 2
    needs: {seen before today: [Order the exhibits]}
    otherwise: The crate comes on the morning after you order it.
    hint: Two things were left at the scene, and the prosecution rested on them.
    text: |
      "Four-ten, single barrel," says Fiske. "The camp's own, for gulls. Lived in the van shed. Found on the grass
      with the breech open." There is [a thumb](signature gun thumb) under the fore-end, where you would hold it to
      take it apart.

      The jacket was hanging on the door mirror. It has no holes in it. In the breast pocket, with nothing else,
      is a blood donor's card: *H. Kime, group O*, one attendance, 16 August 1979. The writing is upright and
      presses hard.

      From under the seat come two lengths of new washing line, one with a slip knot ready tied, and a strip of
      sticking plaster about as wide as a mouth. The backing is still on.

      "That's a bowline on the other one," Fiske says. "No, it isn't. It's a sort you can pull tight with your teeth.
      Who had a rope act?"

  311:
    shows: [the laundry hid something, the raid touched the laundry, the time sheet, the pensioners were unseen]
    title: "Wages box: the payroll"
    place: headquarters
    hours: 2
    needs: {seen before today: [Order the wages books]}
    otherwise: The box comes on the morning after you order it.
    hint: Two hundred and fourteen packets had two hundred and fourteen names on them.
    text: |
      Students, mostly, and the same Irish waiters every year. It takes an hour to notice the laundry.

      It has twelve hands, at £38 a week, all from Sturney and all past pension age, so that no insurance cards were
      needed. The youngest is sixty-seven. Ada Maltby is eighty-four. None of them was ever sick, or asked for an
      advance, or signed for anything. Their packets go over in one bundle, signed for by the housekeeper,
      [Vera Blades](record).

      Other departments send in their hours on a printed form. The laundry's come ruled by hand, unsigned, and
      stop for good on the day of the raid.

      ![A hand-ruled sheet headed Laundry, week of 30 July, with a column for each day from Monday to Friday. The names are Leggott J., Odling W., then after a gap Leggott M., Maltby A. and Odling F. Each day has two red strokes that lean together, making a herringbone along the line. Maltby's line has one stroke on Tuesday, and then only small circles.](pictures/timesheet.svg)
    opens: 328
    back:
      skill: technology
      offer: Have the laundry's clock cards treated for prints.
      text: |
        One person could have punched all twelve: they are always within a minute or two of each other.

        Card holds a print for ever if it is kept dry, but one so old takes its time to come up. Fiske shuts them in
        the damp cabinet, and says to [ask him on Friday](lead 336).

  312:
    title: "Wages box: the cashier's private book"
    place: headquarters
    hours: 2
    needs: {seen before today: [Order the wages books]}
    otherwise: The box comes on the morning after you order it.
    hint: The cashier kept one more book than he was asked to.
    text: |
      A red memorandum book has slipped down inside the cover of the ledger. In it [Stanley Dring](record) has
      recorded every pound that he stole, with the date, the horse and the going.

      It runs for three summers. He took from the wages float, and covered each week out of the next. By August
      1979 he was £2,915 behind, and had begun to work sums in the margin: the weight of 214 packets; the price of
      a ream of bank paper; the times of trains.

      He made up the packets alone, on Thursday nights, and locked the box himself. Nobody else saw inside it.

      The last entry is for Thursday 16 August. *Saw Miss A., 4 p.m.* Under that he has ruled a double line.
    back:
      skill: research
      offer: Follow the float into the bank statements.
      text: |
        On Thursday morning the bank paid out £11,340, in new notes and coin, and Dring carried it away himself. On
        the following Monday he paid £2,915 into the float, in cash. The slip does not say where he got it.

        The numbers of the new notes had been circulated by then, and the teller did not check.

  313:
    shows: [the raid touched the laundry, the shopkeeper left K14, K14 was used]
    title: "Housekeeping box: the chalet book"
    place: headquarters
    hours: 2
    needs: {seen before today: [Order the housekeeping books]}
    otherwise: The box comes on the morning after you order it.
    hint: The housekeeper inspected every chalet on the Saturday, and the police did not.
    text: |
      [Mrs Blades](record Vera Blades) went round on Saturdays, after the coaches, and wrote down the damage.

      | Chalet | 18 August |
      | B6 | Blood on pillow. Them two was fighting all week. |
      | D11 | Extra blanket took, and two cups used, and him a single. Somebody been hid in here. |
      | F2 | Wife says keep his case, he is in the Infirmery with his apendix. |
      | G9 | Crab in wardrobe. |
      | H20 | Window forced. Mud on sill and bed slep in with boots. |
      | K14 | Gent went Weds. about his shop. Bed been slep in and made again, blanket square like a box. Basin stopped up. |
      | K15 | Kiddy had chickenpox all week and they never said. Wants fumigating. |

      Across the foot of the page: *No laundry Monday. Who is to do 4,000 sheets. Not me.*

      She gives no names. Those were on [the coach lists](lead 335).
    back:
      shows: [hide = chalet K14]
      skill: perception
      offer: Something is pinned behind the page.
      text: |
        Tips were pooled, and the envelopes thrown away. This one she has kept, with its pound note still in it, and
        pinned where nobody would look. It is marked *K14* in her pencil. In another hand it says, *Sorry about the
        basin duck.*

        It has lain shut in the dark ever since, and Fiske's chemicals bring up
        [a fingerprint](signature envelope print) inside the flap.

  314:
    shows: [the laundry hid something, the raid touched the laundry, the work was done]
    title: "Housekeeping box: linen and canteen returns"
    place: headquarters
    hours: 2
    needs: {seen before today: [Order the housekeeping books]}
    otherwise: The box comes on the morning after you order it.
    hint: Every department was charged for what it used.
    text: |
      The Major believed that he was being robbed in small ways, and had everything counted. This is Monday 30 July
      to Friday 3 August.

      | | Kitchens | Gardens | Laundry |
      | Hands | 48 | 9 | 12 |
      | Dinners | 236 | 44 | 56 |
      | Soap, pounds | 60 | 2 | 410 |

      He has ringed the laundry's column, and written *Who is having all this?*

      That week it washed and ironed 4,100 sheets. Until 1975 the work had gone to a firm in Grimsby, at twice the cost, and
      no sheet was sent out again until 20 August 1979.

  315:
    shows: [two announcers]
    title: "Entertainments box: the programme and the rota"
    place: headquarters
    hours: 2
    needs: {seen before today: [Order the entertainments box]}
    otherwise: The box comes on the morning after you order it.
    hint: At a holiday camp, every half hour is accounted for.
    text: |
      *It's Friday, Campers!*

      | Time | Event |
      | 9:30 | Keep Fit with Pam |
      | 10:30 | Glamorous Grandmother (doors shut 10:40) |
      | 11:30 | Knobbly Knees |
      | 12:15 | Donkey Derby |
      | 2:30 | Bonny Baby |

      Two men shared the microphone: [Ronnie Vamplew](record), who was also Uncle Ron, and
      [Geoffrey Sizer](record), who also did the bingo. In the evenings they and the head of security,
      [Walter Grice](record), settled it among themselves. The rota was typed in May, for the whole of the high season.

      | Radio room | Morning | Afternoon |
      | Mon | Sizer | Vamplew |
      | Tue | Vamplew | Vamplew |
      | Wed | Sizer | Sizer |
      | Thu | Sizer | Vamplew |
      | Fri | Vamplew | Sizer |

      Vamplew's scripts are here too. He could do the Major, the Queen and a stern headmaster, and once cleared
      the pool by doing the Chief Constable.

  316:
    shows: [a swallow at bay four]
    title: "Entertainments box: the photographer's negatives"
    place: headquarters
    hours: 2
    needs: {seen before today: [Order the entertainments box], from day: 5}
    otherwise: The box comes on the morning after you order it. The rolls have stuck together, and must soak until day 5.
    hint: The camp's photographer took everybody, whether they liked it or not.
    text: |
      The camp's photographer worked on commission, and on Saturdays he stood in the coach park and took every
      guest who left, in the hope of a postal order. There are nineteen rolls for 18 August. The police asked him
      only for Friday's.

      Nine hundred people wave at you. It had been a hot month, and every third face is peeling, or patched with
      calamine. None of them would have known the van driver, who kept to the service yard.

      Only three did not want their picture taken. You print those.

      ![Three snapshots of men beside numbered posts, each with one hand raised against the camera. At post 2, a man with a full dark beard and an anchor on his wrist. At post 4, a man whose face is dark above and pale from the cheeks down, with a small fork-tailed bird on his wrist. At post 5, a man in dark glasses and a hat, whose face is also pale from the cheeks down, with a watch on his wrist.](pictures/coaches.svg)
    opens: [323, 335]

  317:
    shows: [the laundry hid something, the pensioners were unseen]
    title: "Entertainments box: the staff photograph"
    place: headquarters
    hours: 1
    needs: {seen before today: [Order the entertainments box]}
    otherwise: The box comes on the morning after you order it.
    hint: Once a year, the whole staff was made to sit still.
    text: |
      It is a yard long, and has been rolled since it was printed. You hold it down with a stapler and two mugs.
      *Cammack's, 25 July 1979. One Big Family.* It was taken in the service yard, by departments, and attendance
      was compulsory.

      You count it twice, with a pin. Leaving out the Major and the postmistress, who was not his to pay, there are
      202 people. Apart from the Major, nobody looks much over sixty.

      This is the right-hand end.

      ![Part of a long photograph. Staff sit behind boards marked Gardens and Transport, one of them a big bearded man. Behind a board marked Laundry is an empty bench. A tall woman stands at the end. In the wall behind is a whitewashed window.](pictures/staff.svg)
    back:
      shows: [Kime had a swallow]
      skill: perception
      offer: Have the bearded man and the tall woman enlarged.
      text: |
        He is Kime. His sleeves are rolled, and he has a swallow tattooed on his left wrist.

        The tall woman at the end is [Enid Thurlby](record), who ran the camp's post counter on summer mornings and
        has evidently been fetched from it. She comes up sharp.

        ![A woman in her forties with a long jaw, dark eyes and scraped-back hair. She wears a small ring through each ear, and holds up a date stamp in her right hand.](pictures/thurlby-1979.svg)
      plot: The staff photograph

  318:
    shows: [the laundry hid something, the raid touched the laundry, the call was overheard, the pensioners were unseen]
    title: "Liquidator's box: the buyer's audit"
    place: headquarters
    hours: 2
    needs: {seen before today: [Order the liquidator's papers]}
    otherwise: The box comes on the morning after you order it.
    hint: Somebody was thinking of buying the camp that August, and sent a person to look.
    text: |
      A brewery had offered £400,000 for the camp, and sent a Miss Acheson to see what it was getting. Her notes
      are in green.

      > **Tues. 14th.** Payroll heavy. Twelve pensioners in laundry, never about when I call. Dead men? Shall
      > pay out myself on Friday, each packet into its owner's hand. Rang Major C. at his house, 7.15 p.m., from my
      > chalet. He is to tell nobody. Line hollow. Somebody's chimes.
      >
      > **Thurs. 16th.** Cashier came to me and wept. £2,915. Gave him until Monday. Did not mention Friday, but
      > he may have had it from the Major.
      >
      > **Fri. 17th.** Table in ballroom. 10.35, told Grice what for, and sent up a note to have laundry called
      > first. Nobody came. 11.20, police.
      >
      > **Mon. 20th.** Laundry has left in a body, unseen. I believe that they do not exist. Advise we do not proceed.

      The brewery withdrew. The camp lasted two more seasons. Her list of the twelve is all Sturney names, and the grandson
      of one of them keeps [the Punt Gun](lead 328). He should know whether the old man ever went to work.

  319:
    title: "Liquidator's box: the insurance claim"
    place: headquarters
    hours: 2
    needs: {seen before today: [Order the liquidator's papers]}
    otherwise: The box comes on the morning after you order it.
    hint: The wages were insured, and so was the man who carried them.
    text: |
      [Major Cammack](record Aubrey Cammack) claimed for £19,000. The assessor pointed out that the payroll was
      £11,340. The Major said that there had been other money in the box, and would not say whose. They settled at the
      lower figure. A letter to his bank, written on the Wednesday, says that the sale is the only thing between him
      and the street, and that he is praying for a quiet week.

      The policy has a second clause, which he had not read: £25,000 to the estate of any servant killed in
      defence of the money. The insurers declined to pay without a body, or [an order of the court](lead 333).

      Their file notes one earlier enquiry. On 15 August 1979 a woman rang from a call box to ask whether that clause
      was still in force. Asked for her name, she said that it was not a social call.

  320:
    shows: [the laundry hid something, an accident at the camp]
    title: "Sick bay box: the nurse's day book"
    place: headquarters
    hours: 2
    needs: {seen before today: [Order the sick bay books]}
    otherwise: The box comes on the morning after you order it.
    hint: The camp's nurse wrote down every splinter.
    text: |
      [Sister Nolan](record Ita Nolan) saw sixty people a day, mostly for sunburn and wasps, and gave each a line.
      She passed all new staff as fit. The twelve laundry certificates are signed in one ink, and the spaces for
      height and weight are blank.

      The page for Tuesday 31 July has been cut out with a blade. The stock list at the back has not. On that day
      she used a tourniquet, every burn dressing in the cupboard, and a quarter of an ampoule of morphine,
      throwing the rest away.

      On the Wednesday she has written up forty wasps as usual. On the Thursday she gave a month's notice, and
      on the Friday took it back.
    opens: 334
    back:
      shows: [Kime was given orders]
      skill: perception
      offer: Hold the next page to a low light.
      text: |
        She pressed hard, for once.

        > 11.40. R. hand and forearm, ironer. Said Infirmary AT ONCE. Was overruled. Home first, and they can ring
        > from there, it will be the same thing. Said to me as if I were slow. H.K. looked at me. I said nothing.
        > H.K. carried her out.

  321:
    title: "Sick bay box: the donor session"
    place: headquarters
    hours: 2
    needs: {seen before today: [Order the sick bay books]}
    otherwise: The box comes on the morning after you order it.
    hint: The transfusion service called at the camp on the day before the raid.
    text: |
      The transfusion service came on Thursday 16 August, and bled sixty people in the Hawaiian Bar. Sister Nolan
      did the tea. The postmistress, as every year, took the desk and wrote out the cards.

      The sixty are listed, and Kime is not among them. Against his name on the staff list somebody has put
      *Never will. Faints.*

      Fifty-five bottles reached Sheffield. The service wrote to ask about the others, and was sent this.

      | Donor | Group | Bottle |
      | Mrs Blades | O | Stopped at a quarter; had work to do |
      | Miss Epton | A | Full; label came off |
      | Sister Nolan | B | Full; left in the sun |
      | Miss Thurlby | O | Full; dropped |
      | Mr Vamplew | O | Full; dropped |

      The five donors' cards are pinned behind it.
    plot: The donor card

  322:
    shows: [the register, the laundry hid something, the teacher paid Harrogate]
    title: "Parish box: the island's school"
    place: headquarters
    hours: 2
    needs: {seen before today: [Order the Sturney parish box], from day: 5}
    otherwise: The box comes on the morning after you order it, or on day 5 if that is later, since it must be dried.
    hint: Sturney's own papers went into store when its school closed.
    text: |
      Under the flower rotas are the books of Sturney school, which had one room and one teacher, and kept its pupils
      until they were fourteen and could board ashore. Kime was its caretaker in the winters.

      ![A page of a school register for a week in September 1979. The names are Leggott Barry and Odling Leonard, then after a gap Leggott Jane, Maltby Susan and Odling Dawn. Each day has two red strokes that lean together, making a herringbone along the line. Susan Maltby's line is all small circles.](pictures/register.svg)

      The log is not signed, and the managers' minutes say only "the teacher".

      > **25 May.** Applied again for a rise. The fees at Harrogate have gone up.
      >
      > **20 July.** Closed for the summer. Spoke to the top class on Thrift.
      >
      > **4 Sept.** Reopened. No caretaker. Lit the stove myself.
      >
      > **5 Nov.** S.M. returned. Have moved her to the back, where she will be less conspicuous.
      >
      > **6 Nov.** Miss Thurlby called, and moved her to the front.
    opens: [328, 334]
    back:
      skill: perception
      offer: Go through the register leaf by leaf.
      text: |
        It is faultless for eleven years, until the first morning of that autumn term, when the pen has been put down on
        the page and left to bleed. Whoever picked it up again has steadied the book with
        [a red thumb](signature register thumb).

  323:
    shows: [Kime had a swallow, Kime made square beds]
    title: Send for Kime's army papers
    hours: 2
    hint: Every man of Kime's age was measured once, by the army.
    text: |
      The clerk in Glasgow says that it takes twelve weeks. Then he asks what it's for, and goes and gets it, and
      reads you every line.

      "22461907 Kime, Driver, Service Corps, 1951 to '53. Five foot ten. Swallow, left wrist. Teeth, fair. Boots,
      nine. Blood group, now that's a shame, the mice have had the corner, all I've got is *pos.* Best-made bed in the
      depot, three months running, there's a wee certificate.

      "One charge. Drove a three-tonner into a canal in Egypt. Asked why, he said the officer told him to go straight
      on. He was cut about, and they gave him [a transfusion](lookup blood groups), group A, and it near killed him,
      they'd to stop. Then two pints of B, from a corporal, and he was up in a week. Do you want his vaccinations?"

      They took [his prints](signature Kime's prints) for the charge. The clerk sends them over.

  324:
    title: Ask the drainage board about Gowt Bridge
    hours: 1
    hint: The police dragged the drain for a body. Others have cleaned it out since.
    text: |
      The board keeps a card for every bridge. Gowt Bridge has a memorandum stapled to it, in a beautiful
      small hand that you have seen before.

      > 9 March 1994. In dredging below the pump house we raised a steel box, locked, stencilled CAMMACK. It lay
      > behind the intake grating, where no drag could reach, and had been let down on a cord. I did not
      > think it my place to open it. Handed in at Brantsea police station, receipt 4471.
      >
      > 9 June. Wrote to ask whether it had been of use.
      >
      > 9 September. Wrote again.
      >
      > A. Ruddock, Assistant Surveyor.

      Receipt 4471 is in the register of found property. The entry says *Toolbox*.
    opens: 325

  325:
    shows: [the raid touched the laundry]
    title: Have the found-property cellar turned out
    place: station
    hours: 2
    costs: 1 authority
    needs: {seen before today: [324]}
    otherwise: The cellar is full of bicycles, and the station wants a night's notice of the receipt number.
    hint: Something was handed in at the police station in 1994, and never claimed.
    text: |
      It takes the coroner's name and two hours of PC Yeo. The box has been holding up a shelf.

      Both locks are shut and unscratched, and the cashier's lead seal is on the hasp. Fiske goes in through the
      hinge. Inside is a grey brick, which smells of eels.

      He washes it through a sieve. First come the coins, in 214 little rusted clumps. Then something like a
      handful of tinsel, which he lays out strand by strand on a towel.

      "Paper rots. Thread doesn't." He counts for a long while, and does a sum. "Fives and ones. All Bank of
      England, all one printing. That's your eleven thousand, to about a tenner."

      Yeo asks who would shoot a man for a box and then not look in it.

  326:
    shows: [the laundry hid something, the raid touched the laundry, the announcer knew, the shopkeeper left K14]
    title: Listen to a listener's cassette
    place: headquarters
    hours: 1
    hint: Somebody has answered the coroner's appeal with a tape.
    text: |
      In 1979 Deborah Imrie was nine, and spent her holiday in chalet K15 with chickenpox, making a tape for her
      father on the rigs. She has marked the place.

      > "...and it's Friday and I've got forty-one spots. Nan's just this minute gone to be a Glamorous Grandmother,
      > she had to run. All I can see is the bins. The man next door in K14 went home on Wednesday because his
      > shop got wet, so I can be as loud as I like. It's twenty to eleven on my new watch. Here is my recorder."

      Some way into "London's Burning" there are three chimes, very close, and a man's voice, so flattened by the
      loudspeaker that it might be anybody's.

      > "Yard only. Laundry, stay where you are, please. You will not be wanted in the ballroom, as there will be no
      > wages today. There is no need for anyone to talk."

      Deborah waits for him to finish, and begins again from the top.

      Her covering letter says that she was sick all the way home on [the coach](lead 335).
    back:
      shows: [hide = chalet K14]
      skill: technology
      offer: Recover what is under the hiss at the end of the side.
      text: |
        She has left it running, after dark, and is whispering.

        > "Dad, there's a ghost next door. It's been doing scissors for ages. Now it's running the tap." A long gap.
        > "Now it's crying. It's a man one."

  327:
    shows: [the planner used Sturney post office]
    title: Go through the local paper
    place: headquarters
    hours: 2
    hint: The town's newspaper is on microfilm, and needs no ordering.
    text: |
      The *Standard* had the raid on its front page for five weeks.

      You wind forward to the anniversary. Nothing in the news; but on page 14, under In Memoriam, between two
      verses about God's garden:

      > **KIME, H.** 17 August 1979. It was I who asked him.

      It is there in 1981, and in 1982. In 1987 the compositor makes it *It was me*, and the next week there is a
      correction. It appears for the last time in August 1996.

      The advertising ledger shows no name. The money came by postal order, always bought at Sturney, so that one
      person at least knew who it was, and took the eighty pence.
    opens: 329
    back:
      shows: [an island girl was mangled]
      skill: research
      offer: Wind back, for whatever happened in the weeks before the raid.
      text: |
        3 August 1979, at the foot of a column:

        > **ISLAND ACCIDENT.** Miss S. Maltby, of Creek Side, Sturney, is [in the Infirmary](lead 334) after catching her
        > arm in a mangle at home on Tuesday. Mrs Ada Maltby, who has been bedridden for some years, was too distressed
        > to comment.

  328:
    title: Ask about 1979 at the Punt Gun
    place: field
    hours: 2
    hint: The island's publican has lived there all his life.
    text: |
      [Len Odling](record) is pleased to see you until you say the year.

      "Harold Kime? Beard. Bantams. Took the camp's van home every night and brought it back every morning, and that's
      all I know, and you've had a wasted crossing."

      Four men of about sixty are playing dominoes. They have stopped putting any down.

      He has been ironing the bar towels, and goes on. He folds each in three, with a flick, without looking, and
      squares the pile with the sides of his hands. He does the same one twice.
    read: Odling's questioning
    opens: 329
    back:
      skill: questioning
      offer: Buy the domino players a round.
      text: |
        It takes two rounds, and only one of them speaks.

        "Vera Blades come round with a paper, one Easter, all the old folks' doors. I'll say that much. And Harold'd
        jump in the creek if she told him.

        "They was all over here, that lot from the camp. The nurse, after Harold. Uncle Ron with his rabbit. Grice, for
        the brandy. There wasn't one of the seven couldn't have found his door in the dark."

        Somebody knocks, though it is not his turn.

  329:
    title: Call at Miss Thurlby's
    place: field
    hours: 3
    hint: One person who knew Kime all his life is still on Sturney.
    text: |
      Carol Ulyatt, the niece, takes you straight up. Miss Thurlby is watching the snooker. Asked about Harold Kime, she
      says that she did his sums. Asked about 1979, she says that it was a long time ago, and that you are in front of the
      table. You have known witnesses of forty do the same.

      **Ulyatt:** That's all you'll get. She muddles the years, and she doesn't like to be caught at it.

      **Ulyatt:** It's only her age. She's never had a day's illness, you can tell Northgat that.

      But the court's letter has frightened her, and she wants you to have had something. When the
      post office shut, its fittings were put in the wash-house. She stands among them with two keys.

      **Ulyatt:** That's Auntie's own drawer, that I've never been in. And that's the cupboard, with the books from her
      counter at the camp, and whatever's come for her since. One or the other. If you have both it's a search, and
      I'd want a solicitor.

      Tip: Neither choice takes more time.
    choose: [330, 331]

  330:
    shows: [the raid touched the laundry, the pencilled orders]
    title: Open the drawer
    hours: 0
    text: |
      Sealing wax, knitting needles, a presentation tin of humbugs that she has labelled *Filthy things*.
      Seventeen counterfoils for postal orders, one
      for each August from 1980, on a spike. And half a sheet of ruled paper, in pencilled capitals:

      > 1. SET THE GIRL DOWN AS USUAL.
      >
      > 2. THE BOX IN THE DRAIN. IT IS NOT STEALING IF NOBODY HAS IT.
      >
      > 3. STOP ON THE BRIDGE. ANKLES FIRST, THEN MOUTH, THEN WRISTS.
      >
      > 4. THE BAKER WILL FIND YOU AT HALF PAST TEN.
      >
      > NOBODY WILL BE HURT. REMEMBER THAT IT WAS YOU WHO DROVE.

      There is [a smudged thumb](signature note thumb) at the fold. Across the bottom, in ink, an upright hand that
      presses hard has added: *Harold, we can do better than this. Come to the back door.*

  331:
    shows: [the shopkeeper left K14, the key was kept]
    title: Open the cupboard
    hours: 0
    text: |
      The camp counter's day book for 1979 is mostly postcards. In the week of the raid there are three telegrams.

      | Day | For | Message, and her note |
      | Mon | Baird, D11 | MOTHER SAYS NO. *Took it well.* |
      | Wed | Wragg, K14 | SHOP FLOODED COME AT ONCE. *Went by the 2.10 train. Left key and coach ticket with me, to hand in.* |
      | Thu | Platt, H20 | IT IS A BOY. *Asked whose.* |

      Everything else that she was given to hand in has a tick against it. She does not say which
      [coach](lead 335).

      On the shelf below is a box of seed catalogues and appeals. "It all got on top of me when she was poorly," Carol
      says. One envelope has stuck to a catalogue, and its postmark is too faint to read without a lamp. She is looking at
      her watch, and lets you take it.
    plot: A northern postmark

  332:
    title: Hear Lynne Epton out
    place: field
    hours: 2
    hint: She has offered to tell it differently, away from the house.
    text: |
      She is in the last shelter on the front, in a rain hat, and starts before you have sat down.

      "He used to put me down at the gate, and go on to the bridge and have his flask, and come back for me. Twenty
      minutes. I'm not saying what for. It's not only my secret, and it was nothing to do with any robbery. My dad
      would have put me out.

      "And that day he said, take as long as you like, duck. And he never came. So I walked, and I saw the seat.
      And I thought, they'll ask where I was.

      "I only said one man, to start with. They said it couldn't have been one. Then they showed me some
      photographs, and kept putting the same one back on top."

      She asks whether Mick Jacklin will have to be told, and then whether she might do it.
    back:
      skill: questioning
      offer: Ask who else knew about her Fridays.
      text: |
        "Nobody. I never told a soul. I only ever rang up about it from the camp, evenings, when the office had gone
        home. Tuesdays, that was, when Mrs Cole was in. You could hear somebody breathing, but it was a bad line.

        "Mr Kime had been funny for a fortnight. He'd been sick out of the window once, going by the Infirmary. I
        said was it something he ate, and he said it was something he was told."

  333:
    shows: [the raid touched the laundry]
    title: Read the order presuming Kime dead
    place: court
    hours: 2
    hint: Somebody went to the trouble of having Kime declared dead.
    text: |
      A person may be [presumed dead](lookup presumption of death) after seven years. The application was lodged on
      18 August 1986, when the office opened, by [Enid Thurlby](record), as executrix. It cost Sturney one of its two
      remaining lives, and she was not spoken to until Easter.

      Her affidavit says that she has not seen Harold Kime since 1979, and that she has made all the enquiries that
      she thinks necessary.

      The will is on a sixpenny form, dated 15 August 1979. It leaves the bantams to Miss Thurlby, his savings to his
      cousin Vera, *and anything that may come to me by my death to the passenger I had on 31 July, Enid knows who.*
      He had £61. The executrix's account shows one receipt, from an insurance company, of £25,000.
    opens: 334
    back:
      skill: technology
      offer: Borrow the envelope that her application came in.
      text: |
        It was slit along the top, so the flap has not been disturbed since she licked it. Fiske steams up one corner,
        and gets [a full profile](signature flap saliva).

        The address is in an upright hand that presses hard.

  334:
    shows: [a child was burnt, the laundry hid something]
    title: Trace an Infirmary patient of July 1979
    hours: 2
    needs: {from day: 6}
    otherwise: The Infirmary's old notes are down the same mine, and its van comes once a week, on Saturday, day 6.
    hint: Somebody from Sturney was badly hurt, a fortnight or so before the raid.
    text: |
      The Infirmary admitted one person from Sturney that summer. Dr Quartey has read the notes twice before she rings
      you, and does not say good morning.

      "Susan Maltby, born February 1967. Brought in at ten past six on 31 July, as soon as the road was clear. *Caught
      in mangle at home, about noon.* The arm was crushed to the elbow, and burnt to full thickness on both sides. A
      mangle is cold. The tourniquet had been put on by somebody trained, and was left for six hours. At one o'clock
      they would have saved the arm. The surgeon has written that, and crossed it out.

      "Nobody reported it. I should like to know who was driving."

      The rest is in an obituary of 2021. She worked in a chemist's, read law, and for twenty-five years was one of
      Her Majesty's Inspectors of Factories.

  335:
    shows: [the shopkeeper came from Leicester, bay four was Leicester]
    title: Ring the coach firm's historian
    hours: 2
    needs: {from day: 5}
    otherwise: Mr Lumb has the firm's papers in his loft, and is at a bus rally until Friday, day 5.
    hint: Somebody still has the lists by which Saturday's coaches were counted.
    text: |
      Mr Lumb has written the history of the firm in three volumes, and is glad that you rang.

      **Lumb:** Now, your 1979 vehicle would be the Bedford, with the Duple body. People say Plaxton. It was not Plaxton.

      **Lumb:** Guests were housed by town, and each had a return seat on the town's coach. Bay 1 Bradford, 2 Paisley,
      3 Sheffield, 4 Leicester, 5 Nottingham. It had been alphabetical until 1974. I go into that.

      **Lumb:** The lists were typed in advance. I hold the actual carbon of what the police were given, and I shall now
      read it to you.

      | Rows | Coach, 11 to 18 August |
      | A and B | Nottingham |
      | C and D | Paisley |
      | E and F | Sheffield |
      | G and H | Bradford |
      | J | Leicester |

      Row K backed on to the bins, and took late bookings from anywhere. They are listed without chalet numbers.

      | Row K | Occupation | Coach |
      | Mr Gaunt | Miner | Nottingham |
      | Mrs Imrie and grandchild | Widow | Paisley |
      | Mr Orme | Bus conductor | Bradford |
      | Mr Tranter | Furnaceman | Sheffield |
      | Mr Wragg | Tobacconist | Leicester |

      There are no alterations. A guest who left early was supposed to hand in his key and ticket at Reception, and be
      struck off; that week nobody did.

  336:
    shows: [the laundry hid something, school holidays]
    title: See what has come up on the clock cards
    place: laboratory
    hours: 1
    needs: {from day: 5}
    otherwise: The cards must stay in the cabinet until Friday, day 5.
    hint: Fiske has had the laundry's clock cards in his cabinet.
    text: |
      He has pegged them on a string, in order, and they have gone violet at the corners. Hung up like that they show
      something else. They begin at Easter, with weekends only, and are daily from 23 July.

      "Soap," he says. "Cleanest hands I ever met. Two hundred cards, and I've got you one."

      It is on that of *Odling, W., aged 74*: [a whole thumb](signature card thumb), rather small.
    opens: 328
