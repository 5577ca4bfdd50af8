leads:
  101:
    title: Read the night's log
    place: headquarters
    hours: 1
    hint: The first hour of the police inquiry is in a folder on your desk.
    text: |
      PC Yeo writes in capitals and leaves nothing out.

      | Time | Entry |
      | 03:12 | 999 from Dr Stott, on the Wath. Car in the gutter, man dead. |
      | 03:34 | On scene. Male at foot of refuge ladder, in shirtsleeves, fastened to it by own belt. Face covered. |
      | 03:41 | Climbed ladder. HATCH PADLOCKED. |
      | 03:50 | Small female in good headscarf passed on foot, making for town. Wet through. Would not stop. |
      | 04:05 | Miss Ulyatt, of Sturney, at the tape with bicycle. Wet to knees. Asked was he quite dead. |
      | 04:20 | Padlock cut. Refuge empty. |
      | 05:10 | Car recovered. Widow told. |

      The dead man is [Alec Ruddock](record). Yeo has attached [the council's tide notice](record Tide notice) and the
      first page of the doctor's statement. What he saw before anything was moved is in his pocket book, which went
      off duty with [him](lead 122).

      A sergeant has added a line in green: *Whoever put that lock on killed him. Find out who drove past
      on Tuesday.* By Wednesday night he had arrested the man who looks after the road.
    read: Stott's statement
    opens: [106, 107, 108, 109, 110]

  102:
    title: "On the tide: climb to the refuge"
    place: field
    hours: 2
    needs: {has: 1 crossing}
    otherwise: The Wath is under water.
    hint: You have not yet stood where he died. Go early, while the road is dry.
    text: |
      Halfway over, the road dips to cross Pan Gutter, and there stands a white shed on four legs. The constable
      who taped it off tells you that on Wednesday morning he found its hatch padlocked, with
      the dead man underneath.

      ![The refuge from the side. Its floor is 3.5 metres above the road, and Tuesday's water reached 2.1 metres. A fixed ladder rises to a hatch in the floor, which opens upwards. The hasp is on the underside. The window is a sealed pane. The car, 1.5 metres tall, stood 40 metres away.](pictures/refuge.svg)

      Twelve rungs. The seventh has weed on it, where the water stood; the waves, the constable says, were
      breaking clean over the tenth. At the top you put one hand flat above your head and the
      hatch goes up like the lid of a school desk. Inside are four walls, a sealed window and a notice
      telling you to remain calm.

      From here you can see both shores, and the kitchen windows on each. The padlock has gone to
      [the laboratory](lead 111). Nobody has [searched the inside](lead 112), since he never got there.
    shows: [hatch lifts easily, car went under]
    back:
      shows: [lock came later, hands bled]
      skill: perception
      offer: Go down two rungs, shut the hatch and look up.
      text: |
        The paint is printed all over with the heels of his hands, in brown.

        The hasp is a steel flap as long as a paperback, and hangs down as the police left it. You swing it up
        over its staple, as it would be with a lock on. It covers most of one handprint. You let it
        fall, and there is the print again, whole, with the creases of the palm running through. You
        [swab that part](signature hasp blood).

  103:
    title: Attend the post-mortem
    place: laboratory
    hours: 2
    hint: The pathologist has finished with him, and has something she dislikes.
    text: |
      Dr Quartey talks to the dead and lets the living overhear.

      "You were sober, weren't you? One half of bitter and some goose. Good heart, nothing in your blood,
      nobody hit you. You stood on that ladder an hour or more with the sea going over you, and when you
      felt your hands giving up you did your belt round the rail. That was sensible. It made no difference,
      but it was sensible."

      She turns his left hand over and lays it down on a folded towel.

      "And then there's this, which you haven't explained. And what had you been doing to get so dirty?
      You came from a dinner."

      She pushes the report along the bench with her elbow.
    read: Post-mortem
    opens: 107
    back:
      shows: [weight on the hatch, fingers caught]
      skill: research
      offer: Work out what it takes to do that to a hand.
      text: |
        The council's drawing gives the hatch as nine kilograms of plywood, with an edge 18 millimetres
        thick. Quartey finds the tables and runs a nail down them.

        "If it dropped on you from wide open you'd swear and lose a nail. For three bones I want fifty
        kilos, sixty. And I want it kept there, because you pulled them out, didn't you? That's where the
        skin went."

  104:
    title: Question the lengthsman
    place: station
    hours: 2
    hint: The police have a suspect, and you have not heard him.
    text: |
      The council still calls the post *lengthsman*: one man, one van, two kilometres of road that has to
      be shovelled clear of weed twice a day. [Dean Gathercole](record) has held it for nineteen years.
      He is on bail, and is fetched in again every morning. He has started bringing a toothbrush.

      The sergeant shows you a letter that Ruddock sent the council in September, about the state of the
      refuge. It is two pages long, scrupulously fair, and would have had Gathercole before a disciplinary
      panel next week.

      "Hatch was padlocked, and who's got the key to everything out there?" the sergeant says. "Motive, van,
      sweating. Don't be long. I want him charged before your inquest."
    read: Gathercole's questioning
    opens: [109, 111, 113]
    back:
      shows: [lock was left open]
      skill: questioning
      offer: Send the sergeant for tea, and wait.
      text: |
        "It's mine. Kids go up there weekends, and it's me has to clean it. So I lock it Friday and undo it
        Monday. Only I never went Monday. I signed, but I never went.

        "So I went Tuesday, half four. I undid it and hung it on its nail, by the top rung, open. I can see
        it on the nail. But I've done it that many times. What if it's some other day I'm seeing?"

  105:
    title: "On the tide: the Punt Gun, where he dined"
    place: field
    hours: 2
    needs: {has: 1 crossing}
    otherwise: The Wath is under water.
    hint: Forty people watched him eat his last meal, on the island.
    text: |
      Every [Martinmas](lookup Martinmas) the Estate's agent comes to see that Miss Thurlby is alive, and
      afterwards the island gives him goose and does not speak to him. The day she dies, the Estate gets
      all sixty-one houses back.

      [Len Odling](record) keeps the pub, and the fund that keeps Miss Thurlby. He is bailing his cellar.

      "Sat there. Ate it all, said it was very good. Asked could he see the Fund's books, which he's no
      right to, and I told him where he could look instead. Then he has words with the bird girl. Then
      nine o'clock, coat on, goodnight all. Fifty minutes in hand, and it's a four-minute drive! So you
      tell me."

      He hands up a bucket. You seem to be helping.
    opens: [114, 115, 117]
    back:
      shows: [tyre mended]
      text: |
        His daughter, drying glasses, remembers the order of going. Ruddock's young man never stayed to eat.
        Ruddock's wife came at six and talked to him in her car. The bird warden walked out at half past
        eight. Carol from Miss Thurlby's looked in, asking was anyone going across, as she wanted the late chemist.
        The doctor went at five to nine, and so did [Mrs Amory](record Frances Amory), the solicitor, who had booked
        a room and never slept in it.

        "And he came back, Dad. Five past, at the kitchen door. Could he trouble me for two spoons and a
        washing-up bowl with some water in. He went off up [Pump Lane](lead 116) with it, ever so level."
      read: Odling's questioning

  106:
    title: Examine the car
    place: laboratory
    hours: 2
    needs: {from day: 4}
    otherwise: The car is in a queue of two hundred flooded ones, and reaches the laboratory on Sunday, day 4.
    hint: Nobody has looked inside his car.
    text: |
      "Volvo," says Fiske, the technician. "Nothing wrong with it. Drove into half a metre of sea and
      breathed in. Then the tide went over it, roof and all."

      ![The car from above, as recovered. Both front doors are shut but unlocked. The driver's seat is far back and the passenger seat far forward. The rear seats are folded flat. Three box files are wedged behind the driver's seat. The load space is empty, with a curved row of black tooth marks on its carpet.](pictures/car.svg)

      There is silt in the roof lining and a shore crab in the door pocket. Ruddock's telephone is in its
      cradle, dead. His road atlas and three box files have turned to porridge; Fiske has tried to lift one
      page and given up. A tartan rug weighs as much as a child.

      "One thing the sea didn't shift." He has cut a square from the carpet behind the seats:
      [a curve of black dots](signature boot wax), evenly spaced. "Waxy. Pressed in. Don't ask me when."
    opens: [119, 134]
    shows: [car went under, seats folded, small passenger seat, chainwheel marks]
    back:
      shows: [two aboard]
      skill: technology
      offer: Dry out the airbag module and read it.
      text: |
        The module is sealed in resin, and remembers its last journey.

        | Time | Event |
        | 21:32 | Unlocked. Tailgate opened. |
        | 21:34 | Tailgate shut. |
        | 21:36 | Engine started. Belts fastened: 2. |
        | 21:38 | 44 km/h, falling to 9. |
        | 21:40 | Engine stalled. |

        "Could be a briefcase," Fiske says. "Some people strap them in. Stops the chime."

  107:
    title: Go through his clothes and pockets
    place: laboratory
    hours: 1
    hint: What he had with him has been bagged, and nobody has looked twice.
    text: |
      Fiske, the technician, has laid him out on brown paper, everything but the man.

      Shirt, with the sleeves rolled and the tie tucked in between the buttons. Trousers, stiff as card. In
      the left pocket, a wallet whose receipts have become one grey pellet. In the right, two dessert
      spoons, their handles scratched and bent back near the tip.

      Last, from over his face, a [charcoal overcoat](signature coat wool), thirty years old and good for
      thirty more. Fiske squeezes along the hem and stops. "Hole in the pocket. Something's gone down."

      He works it back up through the lining like a man delivering a lamb. It is
      a pocket notebook, kept in fountain pen, in a beautiful small hand.
    read: Ruddock's notebook
    opens: [119, 133]
    shows: [coat stayed dry, bent spoons]
    back:
      shows: [coat stayed dry]
      skill: technology
      offer: Run the routine tests on each garment.
      text: |
        A snip from each, a tube for each, a drop of [silver nitrate](lookup silver nitrate test) in each
        tube. Salt turns it white.

        | Sample | Result |
        | Shirt collar | Like milk |
        | Trouser pocket | Like milk |
        | Overcoat, hem | Like milk |
        | Overcoat, shoulder | Faint haze |
        | Overcoat, back lining | Clear |

        Fiske holds the last one to the light, frowns, and washes the dropper.

  108:
    title: Call on the widow
    place: field
    hours: 2
    hint: His wife has been told, but not asked.
    text: |
      [Noreen Ince](record) kept her name when she married, because it was already on the shop. The shop
      sold hats, and shut in June. The stock is in the front room, on every surface, and you talk among it.

      The carpet is wet for a yard inside the door. His slippers have been put on the third stair, out of
      harm's way.

      "People thought he was cold," she says. "He wasn't cold, he was *correct*. He walked on the outside
      of the pavement. He once drove to Lincoln to give back a pen. You try being married to it, when
      you've done something."

      She hears what she has said, and straightens a hat.
    read: Ince's questioning
    opens: [120, 133]
    back:
      skill: questioning
      offer: Ask what she had done.
      text: |
        "Forty thousand, on the house, to keep the shop going. I did his signature. The bank wrote on
        Tuesday and I couldn't sit here with it, so I drove over and told him in the pub car park.

        "He read it twice. He said it was a very fair copy, and that if the bank asked he would find he
        couldn't be sure. Then he said I had better get back before the tide."

  109:
    title: Watch the shore camera
    place: headquarters
    hours: 1
    hint: Everything that uses the Wath passes one camera.
    text: |
      One camera watches the mainland end. Nothing can get on or off the road there without passing under
      it. This is all of Tuesday, from the afternoon ebb, apart from islanders' cars that crossed without
      time to stop.

      | Time | Going | Who |
      | 14:50 | out | Ruddock's Volvo, two aboard |
      | 15:02 | out | Dr Stott, cycling |
      | 15:40 | out | The island's bird warden, cycling |
      | 16:05 | out | Mrs Amory, solicitor, cycling |
      | 16:22 | out | Council van; back at 16:44 |
      | 17:20 | ashore | Ruddock's assistant, on a folding bicycle |
      | 17:25 | out | Miss Ulyatt, of Sturney, cycling; came ashore at 16:30 |
      | 17:35 | out | The island pub's van, from the cash-and-carry |
      | 17:55 | out | Ruddock's wife's Fiat; back at 18:50 |
      | 21:09 | ashore | Cyclist, hood up (the doctor, per [her statement](record Stott's statement)) |

      Nothing else moves but water. At 23:10 the surge reaches the junction box, and the picture stays
      black until noon on Wednesday.

      ![The frame from 21:09. A hooded cyclist rides past a lamp post, face hidden. The rider is small, and the bicycle has full-sized wheels. Something long, perhaps an umbrella, is slung across the back.](pictures/camera.svg)
    opens: [119, 121, 131]
    shows: [one cyclist, doctor claims the crossing]
    back:
      skill: technology
      offer: Stack the frames and clean them up.
      text: |
        Eleven frames make one fair picture. There is still no face, but there is only one rider, and no lamp follows.

        In the last frame the rider puts out an arm, to an empty road, and turns left along the Parade. That is the
        sheltered way round to Coastguard Terrace and the Old Rectory, and it passes [the Marine Hotel](lead 121),
        whose night porter has a view of the street.

  110:
    title: See the doctor who found him
    place: field
    hours: 2
    hint: The first person at the scene was also at the supper.
    text: |
      [Dr Stott](record Mandy Stott) fits you in between a wart and a baby. She is grey and
      quick, and has the same cold as her waiting room.

      The room has not been decorated since she took it: a couch, an eye chart, a Leeds diploma too
      faded to read, thirty years of children's drawings of a lady with a bag. She has
      been Sturney's doctor so long that she delivered the man who delivers its post.

      "You'll want to know if he suffered," she says. "The family get told no. Sit there, the other one
      wobbles. I can give you nine minutes."
    read: Stott's questioning
    opens: [122, 114]
    back:
      skill: perception
      offer: Read her desk upside down.
      text: |
        The thickest folder is marked THURLBY. A leaflet sticks out of it, soft with age: *Caring for Someone After a
        Stroke*. She sees you looking, and puts the telephone on it.

        "I never heard that word in this building," says the receptionist, when the door has shut, "and nor did you.
        There's sixty-one families over there would never sleep again."

  111:
    title: Have the padlock examined
    place: laboratory
    hours: 1
    hint: The whole police case hangs on one piece of brass.
    text: |
      "Brass, forty mil, six pounds ninety-nine. Snaps shut. You only need the key to open it."

      Fiske, the technician, has fumed it and got [a thumb](signature padlock thumb), a good one, a little smeared on one
      side as though by a cloth or a glove. "Sergeant's delighted. Sent me a biscuit."

      He has also borrowed an identical lock, gone out on Wednesday's ebb and tried it on the hatch. With
      the lock on, the hatch lifts four millimetres. He could just get a coin in.

      "Blood?" you ask.

      "On the lock? No." He checks. "No. Ladder, yes. Hatch, all over. Lock's clean as a whistle." He
      looks at it a while. "I'd have pulled at it," he says. "Wouldn't you?"
    shows: [lock allows no gap, lock is clean]

  112:
    title: "On the tide: have the inside of the refuge searched"
    place: field
    hours: 2
    costs: 1 authority
    needs: {has: 1 crossing}
    otherwise: The Wath is under water.
    hint: The police searched only what the dead man could reach.
    text: |
      It takes the coroner's signature to get two examiners out to a room that the victim never entered.
      They go up in paper suits, complaining, and call things down.

      No furniture. No bolt, bar or bracket on the upper side of the hatch, and no screw holes where one has
      been. Nothing loose at all. The dust round the walls is a summer thick and has had nothing stood in it
      or dragged through it.

      "Middle's clean, though."

      "How clean?"

      "Polished. Just the hatch, really."

      They tape it anyway, and the tape comes up [furred with something dark](signature hatch wool). The
      visitors' book hangs on a string. Its last entry is from August, and says that the view is lovely.
    shows: [nothing to bar it, hatch polished]

  113:
    title: Visit the council depot
    place: field
    hours: 2
    hint: The lengthsman says that he had company on Tuesday night.
    text: |
      The foreman is counting sandbags back in, and is forty short.

      "Dean? On my lorry. Ten past eight till gone four. Sandbags. Never out of my sight. I told the sergeant.
      Sergeant says never mind the night, where was he at teatime. Well, I don't know where he was at teatime.
      Mind your feet."

      The refuge inspection sheets hang by the kettle. Gathercole has ticked every day this year, including
      a week when he was in Tenerife.

      "He's idle," the foreman says. "That's all he is. You want who was where, ask the flood
      wardens. They [knocked up the whole front](lead 135)."

  114:
    title: "On the tide: call at Miss Thurlby's"
    place: field
    hours: 2
    needs: {has: 1 crossing}
    otherwise: The Wath is under water.
    hint: He went to the island to visit one house.
    text: |
      It is the best-kept house on Sturney. The neighbours do the gutters unasked. Nobody with a cough may
      use this side of the street.

      [Carol Ulyatt](record), the niece, keeps you on the mat, between a bicycle and a pair of small boots
      stuffed with newspaper.
      "He had his ten minutes with [Auntie](record Enid Thurlby),
      same as every year. Only he put his hat down on her alarm, on the red button, and he was that
      mortified. Would wait, to apologise to the nurse when she came on. Stood there a quarter of an hour
      with his hat in his hand. I said, they'll be busy. At least he never wished her dead. Northgat ring every
      Monday to ask how she is, and you can hear them hoping."

      **Ulyatt:** Me? I never left the house on Tuesday night. {high}

      She looks at the barometer.

      **Ulyatt:** Now, she's had one upset this week. You can see her, or you can go poking about with her things while
      I give her her bath. I'm not having both, and I'm not having you in again.

      Tip: Either choice takes one more hour.
    choose: [123, 124]
    shows: [alarm went unanswered]

  115:
    title: "On the tide: find the bird warden"
    place: field
    hours: 2
    needs: {has: 1 crossing}
    otherwise: The Wath is under water.
    hint: Somebody walked out of the supper after words with him.
    text: |
      The observatory is a hut at the island's north end, held down with cables. [Kasia Wrobel](record) is counting [knot](lookup red knot) and does not stop.

      A chart on the wall shows her microphones, which listen all night for migrating birds. One is on a
      marker post in Pan Gutter, downwind of the refuge. Its memory card is on the table, and when you
      have finished talking she puts her hand over it.

      "This belongs to the university, and it has also my voice notes. If you take it, I call their lawyer
      and I say nothing more, ever. Or I wipe it, you close that notebook, and maybe I remember Tuesday
      differently."

      Tip: Hearing her out takes one more hour. The card must go to the laboratory, and cannot be heard before day 4.
    read: Wrobel's questioning
    choose: [125, 126]

  116:
    title: "On the tide: walk up Pump Lane"
    place: field
    hours: 2
    needs: {has: 1 crossing}
    otherwise: The Wath is under water.
    hint: He carried a bowl of water somewhere.
    text: |
      Pump Lane runs behind the pub between two blind walls, out of the wind. Visitors leave things here
      that they don't want blown over. It has the island's one street lamp, and a hawthorn hedge that was
      flailed on Monday and is lying all over the road.

      Under the lamp, on top of the wall, is a washing-up bowl. It has been emptied and turned upside down,
      with a stone on it.

      At the foot of the wall you find a scrap of sandpaper the size of a stamp, a stub of yellow crayon and
      a little oval of silver foil. Somebody has spread a copy of the *Estates Gazette* to kneel on. There
      are two dents in it, side by side.
    opens: 134
    shows: [tyre mended]
    back:
      skill: questioning
      offer: A boy is watching you from a bathroom window.
      text: |
        He is seven, and was supposed to be in bed.

        "It was the Landlord Man. He was putting a snake in the bowl, a bit at a time. He took ages. I
        couldn't see who was holding his coat, they were under the wall. He said, *There's the culprit*, and
        then later on he said, *Good heavens, is that the time?*"

  117:
    title: Send for the Life Fund's books
    hours: 1
    hint: The island keeps a fund, and the fund keeps accounts.
    text: |
      The treasurer is Len Odling, of the island's pub. His daughter photographs the pages while he is out. Each
      of the sixty-one
      houses pays eighty pounds a month towards keeping Miss Thurlby alive. Nobody has ever been in arrears.

      | October | £ |
      | C. Ulyatt, housekeeping | 1,100 |
      | Lanthorn Telecare, 24-hour nurse monitoring | 2,900 |
      | Heating oil | 410 |
      | Fish, fresh, daily | 186 |
      | Chiropodist | 45 |
      | Flu jabs for neighbours | 168 |
      | Candle, St Guthlac's | 2 |

      Every month is much the same. Odling signs the cheques and adds up the columns, wrongly, as often
      against himself as not. He has a receipt for the candle. Each year is certified correct by the honorary
      auditor, [Frances Amory](record), who takes your call between clients, and
      between sneezes.
    read: Amory's questioning
    opens: 118
    shows: [Fund pays Lanthorn, a nurse was promised]
    back:
      skill: research
      offer: Go back through the minutes.
      text: |
        Until 2018 the Fund paid £95 a month to a national alarm firm. Then:

        > Miss T. having had a turn (not to be minuted), and a second being likely to carry her
        > off, it was felt that she should have something better. Name of a firm was handed to the Treasurer. Mr Odling
        > queried the cost. Mr Odling was asked what price he put on his roof. Carried.

  118:
    title: Look up Lanthorn Telecare
    place: headquarters
    hours: 1
    hint: A firm's name has come up, and firms have to file papers.
    text: |
      Lanthorn Telecare Limited is seven years old. It has no website, no entry with the care
      regulator and no listed number. Its accounts, filed on the first permitted day each year, show a
      turnover of £34,800, which has never varied by a pound. Average number of employees: nil.

      There is one director and shareholder, Mrs Olive Pask, whose occupation is given as
      *retired*. Her signature on the first return wanders off its line. On later ones it has become
      brisk and nearly illegible.

      The registered office is Room 11, Seaholme, Cliff Road, Brantsea. All this is on the
      [Companies House](lookup Companies House) website, and would take anyone five minutes. It does not say where
      the money goes. For that you must ask [at Seaholme](lead 127), or get [the bank statements](lead 128).
    shows: [Lanthorn is a shell, Lanthorn has no staff]

  119:
    title: Visit Ruddock's office
    place: field
    hours: 2
    hint: He had an office, and one employee.
    text: |
      Two rooms over a building society. In the front one, [Jaspal Bains](record) has already moved his
      monitor to the desk by the window, and is sorry that you noticed. A folding bicycle stands under the
      coat hooks, spotless. It has a rubber belt where you expected a chain.

      The back room is Ruddock's. One shelf holds the Daubney Estate's rent books, another a row of slim
      black volumes labelled *Sturney: Views*. On the blotter is a brochure from Northgat Ports, in which the
      island has been coloured grey and has cranes on it. It comes with the compliments of
      [Piers Carrick](record). Ruddock has corrected its boundary.

      "Ask me anything," says Bains. "Totally transparent. Do you want a coffee? We've only got his."
    read: Bains's questioning
    opens: [129, 130]
    back:
      skill: technology
      offer: Look at the scanner's history.
      text: |
        Since July the scanner has sent thirty-one documents to an address at Northgat Ports, among them the
        Estate's private valuation of Sturney. All went after six in the evening, under the user code JB.

        Somebody printed this same list on Monday, under the code AR. The last message, on Tuesday, has no
        attachment: *He knows. Need to talk about that job. [Marine Hotel](lead 121), tonight?*

  120:
    title: Pull the telephone records
    place: headquarters
    hours: 1
    hint: The widow says that she spent the night on the telephone.
    text: |
      One mast serves the seafront, the Wath and the island, so a mobile can tell you nothing about where it
      was. But the Ruddocks have a landline, in the hall, on a cord.

      It rang his mobile at 21:50, and every ten minutes after that. Between times it rang the Punt Gun,
      where nobody picked up; the hospital; and a sister in Louth, for fifty minutes, who confirms it at
      similar length. At 00:40 it rang the coastguard, who had two hundred calls waiting. The last attempt
      on his mobile was at 05:02, with the constable already on the path.

      Ruddock's own last call was at 16:55 on Tuesday, to [the police fraud desk](lead 133).

  121:
    title: Ask at the Marine Hotel
    place: field
    hours: 2
    needs: {from day: 4}
    otherwise: The hotel is being pumped out, and its night porter is off until Sunday, day 4.
    hint: The port company keeps a suite on the Parade, and has evening visitors.
    text: |
      Northgat Ports keeps the first-floor suite by the month. The night porter disapproves of it, and has
      a memory.

      "Tuesday they had two callers, kept apart, like the dentist's. A young Mr Bains from eight, who wanted
      a job. Then at a quarter past nine a foreign young lady, very wet, with a telescope, who had just ridden over the Wath and
      wanted to bring the bicycle into my lobby. I understand she was selling them some geese. Or rather, fewer geese."

      At half past eleven the sea came into the ballroom and he took a roll-call on the stairs. He shows you
      it. Both callers are there, in their own writing, under Mr Carrick of Northgat. He gave them blankets, and
      neither left before six.
    shows: [warden rode ashore]
    back:
      text: |
        As you go, [Piers Carrick](record), Northgat's land director, crosses the lobby with a tube of plans. He
        is sorry about Ruddock;
        he had hoped to bring him round.

        "But we're in no hurry. We have an option on the whole island, from the day it falls in. She's ninety-two, and I'm told she had a stroke that nobody mentions." He smiles. "We've asked for a medical, actually. Our actuary would
        like to know how long. One bad night would do it, he thinks."
      plot: Northgat's letter

  122:
    title: Talk to the constable who was first there
    place: station
    hours: 2
    needs: {from day: 4}
    otherwise: PC Yeo is on rest days until Sunday, day 4.
    hint: The log says what the constable did, but not all that he noticed.
    text: |
      PC Yeo is twenty-three and it was his first. He is hosing out the van.

      "I keep thinking I should have been quicker, but the road only cleared at three. I nearly ran her over.
      She was just stood there, no lights. The paramedic couldn't get a reading off her at first. He said,
      how long have you been out, Doc, and she said half an hour."

      Her bicycle is in the property cage: a black roadster with a basket. Neither lamp works.

      "I laid it down in the back and it wet itself. Out of the frame, pints of it. That's what I'm hosing.
      And [this muck off the chain](signature chain wax) won't come out at all."

      He dries his hands, and finds you the page in his pocket book.
    read: Yeo's pocket book
    opens: 134
    shows: [bicycle drowned, doctor was frozen]
    back:
      shows: [new patch]
      skill: perception
      offer: Turn the bicycle over.
      text: |
        The chain has begun to go orange between the links. There is fine grey silt inside the bell, and a
        thread of green weed wound through the wicker at the very top of the basket.

        The back rim has fresh bright scratches, in pairs. You let the tyre down and ease out the tube. It has
        one patch, new, dead centre on a cross of yellow crayon, and dusted with chalk as the instructions advise.

  123:
    title: Sit with Miss Thurlby
    hours: 1
    text: |
      She is by the window in a bed-jacket, pink and scrubbed, doing a jigsaw of Venice with her left hand. The
      right lies under the rug, where the niece has tucked it.
      On the table beside her a beige box shows a steady green light.

      "Is it the gentleman? No. He's been." She tries a piece of sky. "He always brings me a quarter of
      humbugs. You'll excuse my not getting up. I had a bit of a turn, and it's left me all down one side. We're not
      to say what it was."

      You ask if he seemed worried.

      "He didn't like my box. He looked and looked at it. He said, suppose you were taken bad in the night? He
      said there's people would be glad."

      "You're tiring her," says the niece, from the door.
    plot: A quarter of humbugs
    opens: 117
    shows: [alarm troubled him]

  124:
    title: Look at Miss Thurlby's alarm
    hours: 1
    text: |
      Taps run overhead. The alarm is a beige box with a red button, a loudspeaker grille and a steady green
      light. Its label says LANTHORN TELECARE: A NURSE IS ALWAYS LISTENING.

      You press the button. You say good morning. After five minutes you follow the wire down behind the
      table, and find that there is only the one, and it goes to the mains.

      Four screws. Inside are a green bulb, a telephone charger and a bar of kitchen soap, for weight. The
      button is not connected to anything. The soap has been fixed in place with paper surgical tape, torn
      neatly, off the same roll as the dressings on the windowsill. On the edge of the tape, where anyone who had handled
      the roll might have left it, is [a fingerprint](signature tape print).
    opens: [117, 118]
    shows: [alarm is a dummy]

  125:
    title: Close your notebook and let her talk
    hours: 1
    text: |
      She formats the card in front of you. Whatever it heard is gone.

      "Four thousand brent geese winter here. If it is under two thousand, the marsh is not protected and
      they can build their port. So I counted one thousand nine hundred. For this I get three years'
      funding. Mr Ruddock, who is not even a birdwatcher, went out on a Sunday with opera glasses and
      counted them himself.

      "He said I can correct it quietly. He said there is only one thing he must take to the police, and he found it
      that afternoon, at the old lady's house. So he is kind, and I hate him, and I walk out."

      Did she see anything as she left?

      "Bicycles, in [Pump Lane](lead 116). Black, with baskets, the kind all these English ladies have. One had the back
      tyre flat. The rest is my business and Northgat's. Ask at [their stupid hotel](lead 121)."
    shows: [one matter for the police, found at the house]

  126:
    title: Seize the card
    hours: 0
    text: |
      She is dialling before you have bagged it. The card has been under the sea with its microphone, and wears a
      green fur. The laboratory thinks that it can get [something off it](lead 136) by Sunday.

  127:
    title: Call at Room 11, Seaholme
    place: field
    hours: 2
    needs: {from day: 4}
    otherwise: Seaholme is shut to visitors with a stomach bug until Sunday, day 4.
    hint: A company has an address, and somebody lives there.
    text: |
      Seaholme is a nursing home, the good one. The managing director of Lanthorn Telecare is in a reclining
      chair, folding and unfolding a napkin. She has not spoken for years.

      "Post? Yeah, loads," says the care assistant. "It goes in the drawer and then it's gone. I don't know who,
      sorry. There's a daughter comes. There's the solicitor, Mrs Amory, she does half of them here. There's Carol
      off the island, that used to do nights. Or Matron might. Sorry."

      You ask for the daughter's name. The assistant is from an agency and doesn't know, sorry. The office is
      locked, and the matron, [Helen Verrall](record), has been in Portugal since the first of the month.

      "They nearly lost the room once, somebody said. Over the fees. It's two thousand three hundred a month, on top of
      the council. But it comes from that Lanthorn now, so I think it's all right?"
    shows: [Lanthorn pays the home]
    back:
      shows: [Lanthorn is a shell]
      skill: perception
      offer: Look round the room.
      text: |
        One photograph: a girl in a gown and hood, squinting, on the steps of a white clock tower. On the
        mount, *Our clever girl, Leeds, 1987.*

        In the bedside drawer is a pad of Lanthorn invoices, made out in advance as far as next June. Whoever wrote them
        was in a hurry, and is used to it.

  128:
    title: Apply for Lanthorn's bank statements
    place: court
    hours: 2
    costs: 2 authority
    needs: {from day: 4}
    otherwise: The duty judge cannot hear you before Sunday, day 4.
    hint: A judge could show you where that company's money goes.
    text: |
      The judge reads your application for a [production order](lookup production order) with his coat on,
      asks whether this has anything to do with a drowning, and signs when you admit that you don't know.

      The account has had one customer in its life. Every month is the same.

      | Day | Item | £ |
      | 1st | In: Sturney Life Fund | 2,900 |
      | 3rd | Out: Seaholme, top-up of fees, Room 11 | 2,300 |
      | 5th | Out: postal order, payee not recorded | 600 |

      Nothing has ever been spent on a nurse, a telephone line or a holiday. The second signatory is the
      director's daughter, under a power of attorney made out long ago to Miss Pask. The bank sends
      the original mandate, which has [an inky fingerprint](signature mandate print) in its margin.
    plot: Six hundred a month
    shows: [Lanthorn pays the home, Lanthorn is a shell, Fund pays Lanthorn]

  129:
    title: Read the Sturney Deed
    place: court
    hours: 2
    hint: The island's whole quarrel with the Estate is on one sheet of parchment.
    text: |
      The clerk brings it flat, in both hands. In 1936 the last Lord Daubney, who disliked his heirs, gave
      the islanders their houses rent-free [for three lives](lookup pur autre vie), and picked three
      children out of the Sunday school.

      > ...during the lives of Arthur Leggott, Harold Kime and Enid Thurlby and the life of the longest liver
      > of them, the said life to be shown yearly at Martinmas to the Estate's agent.

      Leggott died in 1991. Against Kime someone has pencilled *1979, presumed*.

      You had wondered whether an islander might gain by the agent's death. The clerk thinks not. "They'll
      only send another, and he had signed for this year."
    plot: The pencilled word

  130:
    title: Read ten years of Views
    place: headquarters
    hours: 1
    hint: Ruddock wrote up every visit that he made to the island.
    text: |
      Ruddock took over the View in 2016. Each year has a page, mostly about gutters. You skim.

      > **2017.** I have this day seen Miss Enid Thurlby, living. Thinner. Threw a slipper (right arm still good).
      >
      > **2018.** I have this day been shown the lady, living. Likes humbugs.

      A note from the niece is pinned there: *Please put nothing about her arm or her speech, as it would only
      encourage them.* He never did. He always left at nine. In ten years he
      never crossed with less than forty minutes in hand, except in 2021, when he stopped to help a man
      look for a dog.
    plot: The form of words

  131:
    title: Ring the coastguard
    hours: 1
    hint: Somebody was watching the water that night, if only on a screen.
    text: |
      The watch officer has slept since Tuesday, but not enough.

      "I'll read from the log. Wind north, gale eight. [Surge](lookup storm surge), one metre above prediction.
      Road flooded ten minutes before the table and cleared twenty minutes after it. The published notice was correctly copied. Road impassable to vehicles and
      persons from 21:40 until 03:00. That is continuous."

      Could a boat have reached the refuge?

      "Negative. The wind-farm radar covers the whole area. One contact all night. Craft of five metres, left the
      Punt Gun's mooring in [North Creek](lead 132) at 23:50, proceeded three hundred metres along the back of the
      island, returned 01:00. At no time within one mile of the Wath. For persons ashore you would need the
      [flood wardens](lead 135)."

  132:
    title: "On the tide: look into North Creek"
    place: field
    hours: 2
    needs: {has: 1 crossing, from day: 4}
    otherwise: The creek can be reached only from Sunday, day 4, and only while you hold the Crossing.
    hint: One boat went out on the worst night of the year.
    text: |
      One boat in the creek has been used this week. She is called *Last Orders*.

      Three hundred metres along the sea bank is a wartime pillbox with a new door, and a tidemark above the
      lintel. It is empty. The next building is St Guthlac's, where the verger is sitting on the vestry
      steps in a manner meant to look casual. Behind him, drying on the hassocks, are ninety kilos of
      Belgian rolling tobacco.

      "Six of us, it took, in a chain," he says at last. "Len Odling in the boat, straight from calling time.
      Carol Ulyatt came down with a torch, and got her feet wet. And Mrs Amory." He goes red. "She was with me
      from nine. She generally is, Martinmas. That's her bicycle behind the organ. Len thought Mr Ruddock had smelt
      it, you see. But Mr Ruddock bought his pipe tobacco there."
    shows: [islanders cleared]

  133:
    title: Ask at the fraud desk
    place: station
    hours: 2
    hint: Ruddock had an appointment that he did not live to keep.
    text: |
      The fraud desk is one detective and a spider plant. She had Ruddock down for Thursday at ten, and
      waited for him.

      "So, it's logged as an initial contact, no crime number. Caller states he's come across several matters
      and can sort all but one of them informally. The one is somebody getting paid, ongoing, for something
      they're not doing. Caller feels a person could die of it. I've ticked *vulnerable*."

      Did he say who?

      "No suspect details. He'd got a name off a register and couldn't put a face to it. I gave the standard advice,
      don't discuss it. He said he might just take one opinion first, from a professional person who knew the
      island. Oh, and he asked could we make a charity show its books. Which, no."
    opens: 117
    shows: [one matter for the police, paid for nothing]

  134:
    title: Ring the cycle shop
    hours: 1
    hint: Only one shop in Brantsea knows about wheels without engines.
    text: |
      The owner talks with something in his mouth, probably a spoke, and does not stop.

      "Who rides the Wath? Oh, well, now, there's the lad from the land agent's, there's the bird woman, there's
      the doctor, there's Mrs Amory since her bit of trouble, there's Carol Ulyatt, she's got her auntie's old post
      bike, and they'll all have been getting punctures, because they've done the hedges, they do it every year
      and they never sweep up, I've written about it.

      "Mend their own? No, no, no. They've all got the little tin, patches and crayon and that, but there's no
      levers in it, is there, my dad used to do it with the cutlery. And never lay one down in a car, I tell them,
      you'll have the chainwheel printed on your carpet for good, and they all put different muck on, wax, oil,
      dripping, no two alike, your laboratory would tell you. There's [that young constable](lead 122) got some
      in his van on Wednesday and rang me to ask what shifts it, you could start with that. Hello? Are you still there?"

  135:
    title: Read the flood wardens' door list
    place: station
    hours: 2
    needs: {from day: 4}
    otherwise: The sheets are being dried, and will be ready on Sunday, day 4.
    hint: Volunteers knocked at every house on the seafront that night.
    text: |
      Between eleven and midnight on Tuesday, volunteers went to every door below the five-metre line, with
      orders to hammer until somebody came. The sheets have dried crinkled.

      | Address | Result |
      | 2 Samphire Road | Lady on telephone in hall. Will not leave, husband expected. |
      | 4 Samphire Road | Two adults, one parrot, to the school. |
      | Flat 3, Pier Mansions | No reply. Neighbour says went out in a suit. |
      | 17 Gas Street | Wife and boys upstairs. Husband out with the sandbags. |
      | The Old Rectory | Judge, in pyjamas. Went to wake wife and could not find her. |
      | 7 Coastguard Terrace | No reply. Found later, asleep, had taken a tablet. |
      | 8 Coastguard Terrace | Refused, abusive. |
      | 9 Coastguard Terrace | No reply. Cat on step. Out on a call? |

      The siren on Coastguard Terrace sounded from 23:15 until one. There have been complaints.
    shows: [doctor was out]

  136:
    title: Listen to the warden's recording
    place: laboratory
    hours: 2
    needs: {from day: 4}
    otherwise: The card is being cleaned, and will be ready on Sunday, day 4.
    hint: A microphone was listening in Pan Gutter.
    text: |
      Most of the night is wind, and the software has labelled what it can.

      | Time | Sound |
      | 21:40 | Engine, stopping |
      | 21:42 | Car door. Car door. |
      | 21:47 | Hinge |
      | 21:48 | Wood on wood, hard. Unknown call, possibly fox. |
      | 21:49 | Knocking, on and off, for 31 minutes |
      | 22:58 | Curlew |
      | 23:05 | Microphone submerged |

      Under the knocking is Ruddock's voice. He does not shout for help. He speaks in an ordinary tone, and
      leaves gaps. You get three scraps in an hour: "...had no idea it was..." and, much later, "...never
      have said a word about her..."

      The last, at 22:51, is "Do keep it buttoned."
    shows: [two aboard, he spoke to someone]
