leads:
  501:
    title: Hear the niece
    place: court
    hours: 1
    hint: The island's case rests on one woman's oath.
    text: |
      [Carol Ulyatt](record) has bought a jacket for it. The shop's plastic thread is still in the cuff, and she winds
      it round one finger until the tip goes white.

      She takes the oath from the card, then holds on to the Testament, and the usher has to ask for it. She has been up
      since four. There is a list on the kitchen table, she tells the judge, in case she should be kept: what
      [Auntie](record Enid Thurlby) has, and when, and which cup.

      Northgat's counsel is gentle with her. He establishes that in eight years she has had two nights away, neither by
      choice, and that, July apart, the only other people to come near the old lady have been the doctor, the agent and
      [a chiropodist](lead 510). He asks why the island's own neighbours have had to make do with a shape in a chair,
      behind net curtains.

      "I didn't want them seeing her like it," Carol says. "And she catches things.
      She's got a chest. You don't know what people bring in, they come straight from
      the boats, they don't wash. Can I go soon? Only the girl that's with her has never done the stairs."
    read: Ulyatt's evidence
    opens: 506
    back:
      skill: perception
      offer: Watch her when she thinks that it is over.
      shows: [she kept the key]
      text: |
        She sits on a gilt chair by the fire exit. Counsel is reading out the agreed dates, and at *February 2018* her
        hand goes to her own throat and feels along the collarbone, for something on a string.

        "Her key," she says, when you bring her a tea. "Off the pillar box. She never handed it in. Wore it in the bath.
        It went missing when she was poorly, and I've had that house up by the roots." She puts the tea down untasted.
        "It was on red wool. I'd know it anywhere."

  502:
    title: Hear Northgat's witness
    place: court
    hours: 2
    hint: Somebody has flown a long way to say what happened in 2018.
    shows: [Verrall names Garbutt]
    text: |
      [Helen Verrall](record) was matron of [Seaholme](lead 507) nursing home for fifteen years, and has come from
      Portugal in navy blue. She gives dates without looking them up, and waits for the judge's pen.

      Her story takes twenty minutes, and has no stroke in it. In the first week of February 2018 there was influenza at
      Seaholme, and [Dr Stott](record Mandy Stott)
      was in and out at all hours, signing certificates. On Sturney, Carol Ulyatt had not slept for a month. On Tuesday
      the sixth she gave her aunt the whole bottle of heart drops. Next morning the doctor certified a resident, Mrs
      Edwina Garbutt, who was not dead. Mrs Garbutt went out by the side door and over to the island, and Miss Thurlby
      went to the crematorium in her place. She remembers the wet on the linoleum.

      So there is no body, says the judge. No, my lady, says Verrall. She is afraid not.

      Somebody laughs, and then most of the stalls. The judge asks whether Northgat has anything besides this lady's word
      for what a murderess said when drunk. It has not.

      The usher lets you have [her water glass](signature Verrall's prints).
    read: Verrall's evidence
    opens: [508, 509, 521, 534]
    back:
      skill: questioning
      offer: In the corridor, show her six photographs of old ladies.
      shows: [Verrall wants the lady]
      text: |
        You have borrowed five from the Darby and Joan club. The sixth is the woman at Church Walk, who was on every
        front page in July.

        She has it in three seconds. "She's put on weight. Top corridor, by the sluice. She used to follow the cleaner
        about." You ask her for the name. "I have given the name in evidence."

        She squares the photographs and hands them back.

        "I take it that nobody will be troubling her with questions. She would say anything, you know. She needs to be
        somewhere quiet, with a person who understands her affairs."

  503:
    title: Collect the court's examination
    place: laboratory
    hours: 1
    needs: {from day: 2}
    otherwise: Dr Quartey is waiting for the scan, which should show how bad the stroke was. It comes on Tuesday, day 2.
    hint: The test that was put off in July has been done at last.
    shows: [she is another woman, the measurements]
    text: |
      Dr Quartey went over on Friday with a court order, a tape measure and a van with a scanner in it.

      "I want this in the record, whatever else goes in. There isn't a sore on her. Eight years in a bed and a chair,
      and her skin is whole. I see what comes out of the nursing homes in this county, and I have never seen that.
      Somebody has turned that woman every three hours since 2018, and I should like to know when she slept."

      She has set [her findings](record The court's examination) beside what is known of Miss Thurlby from before 2018.
      Nobody else has seen them. She has been through them three times, hoping for a mistake.

      "If you put this in, they will arrest the niece. Who is going to turn her then?"
    read: The court's examination
    opens: [506, 507, 521, 524]

  504:
    title: Hear the island's witness
    place: court
    hours: 2
    hint: The island has produced somebody at the last moment.
    shows: [the witness has a scarf]
    text: |
      He came on Saturday, by two ferries and four trains, in a red scarf. He has a pension book in the name of
      [Thomas Wragg](record), of Stromness in Orkney, and he says that he was born Harold Kime.

      The room stands up to look. [Len Odling](lead 533), who was thirteen when Kime vanished, swears that he would know
      him anywhere. The old man names the Sunday school teacher and the camp's van. He has brought
      [a tobacco tin](signature tin print), engraved *H.K.*, and [an envelope](lead 532) that Miss Thurlby addressed to
      him. Asked if he has any marks, he pushes back both cuffs and holds his hands up to the judge.

      ![The witness, facing you, with both forearms raised and the palms forward. A blue swallow is tattooed on the wrist that is on your left. His scarf is red, with thin cream stripes in pairs and a black end.](pictures/swallow.svg)

      Northgat's counsel says that it hardly matters. A life must be shown every year, and nobody has been showing this
      one.
    read: Wragg's evidence
    opens: [511, 512]

  505:
    title: Find the Estate's agent
    place: court
    hours: 1
    hint: Somebody has to make this year's View, and he has been reading the old ones.
    text: |
      [Jaspal Bains](record) is in the projection box, hiding from both sides. He has taken to a fountain pen.

      **Bains:** So on Wednesday I have to go and look at somebody and sign. And if the judge says the old ones don't
      count, it's not just this year, is it? *Shown yearly at Martinmas.* Miss one and it's void. Even if the Scottish
      guy's real, that's eight missed.

      He has Ruddock's Views with him, soft with handling.

      > **2017.** I have this day seen Miss Enid Thurlby, living. Thinner. Threw a slipper (right arm still good).
      >
      > **2018.** I have this day been shown the lady, living. Likes humbugs. Asked how we were to call her today. Right at
      > the second attempt.

      "That's the stroke, right? She couldn't say her name, so he wouldn't put it. But this is a man who reported
      himself for a bollard, and every year he tells the Estate the Deed's in force. No ifs. How was he so sure?"

      **Bains:** I've asked [his wife](lead 513). I've asked the office for his files, and they want a court order. What
      do I sign?
    opens: 514
    back:
      skill: questioning
      offer: Ask what Ruddock told him about the job.
      text: |
        "Nothing. Carry a spare sock. Oh, and last year, driving over, he'd just told me he knew about me and Northgat,
        and I'm basically dying, and he says, *If you should ever have to do this without me, get the humbugs first.* I
        said, where from? He said he'd have to ask permission to tell me that."

        He caps the pen. "I thought it was a joke. Was it not a joke?"

  506:
    title: Sit with the lady at 1 Church Walk
    place: field
    hours: 2
    needs: {from day: 2}
    otherwise: The judge will have nobody go near her until the doctor has reported, on Tuesday, day 2.
    hint: Everybody is arguing about her, and she is at home.
    shows: [the knitting, she is another woman]
    text: |
      The island is all but empty. Church Walk has one house, the church and a slipway. A girl of twelve has been left
      in charge, with the list.

      The lady has got as far as the gondolas. She fits a piece with her left hand and pats it. You ask what she was
      called when she was small.

      "Winnie," she says, and then, "Oh, I've done it wrong. Don't tell Carol." You ask Winnie what, and she looks at
      you kindly. "It's gone, dear. I had it when I came."

      Is she happy here?

      "I was in a place before where they did you in rows. Here there's fish every day. People wave." She waves, to show
      you. "I don't know what I've done to deserve it. I think they may have me mixed up with somebody."

      On top of the wardrobe, out of her reach, is a workbag marked *E.T.* You lift it down. Nobody has touched it for
      years.

      ![A foot of knitting, still on its needles. It begins with a black band, and goes on in red, crossed by thin cream stripes in pairs. A luggage label tied to it says Xmas 2018, No. 39.](pictures/knitting.svg)
    opens: 525
    back:
      skill: perception
      offer: Look in the wash-house.
      text: |
        Behind the mangle, under a tablecloth, is a folding wheelchair. Its bearings are solid with salt, and there is
        dry weed wound round both axles. Somebody has tied a cushion to the back at the height of a tall woman's head,
        and then, with different string, another one lower down.

        On a shelf is a bottle of heart drops, dispensed on 29 January 2018. It is two-thirds full.

  507:
    title: Go through Seaholme's books
    place: field
    hours: 2
    hint: The nursing home lost several residents in one week.
    shows: [the ledger]
    text: |
      The new manager gives you the linen room and a box. Dr Stott certified four women in that week of February 2018.
      Their files have been shredded, and what is left is the fee ledger, which has no first names. Each account was
      closed on the day of the death, and the balance sent back. An old cook thinks that one of them was
      a Winnie, and cannot say which.

      | Resident | Born | Came | Height | Group | Died |
      | Mrs Garbutt | 1926 | 2012 | 153 | A | 7th |
      | Mrs Winn | 1937 | 2014 | 151 | A | 9th |
      | Mrs Jessop | 1937 | 2014 | 152 | A | 9th |
      | Mrs Dace | 1935 | 2016 | 171 | O | 9th |

      Mrs Garbutt was [cremated](lead 508). The others went by way of [the undertaker](lead 520) to
      [the cemetery](lead 518). The visitors' book has nobody for any of them after October, though each had
      [a next of kin](lead 528). Letters still come for some of them, and go into
      [a locked drawer](lead 527), under an arrangement of the old matron's.

      There is one photograph, from their last Christmas, taken to show the relatives that residents fed themselves.

      ![Four women sit in a row, facing you across a table, cut off at the chin. From your left the place cards say Dace, Garbutt, Winn and Jessop. Dace and Garbutt hold their spoons in the hand on your left. Winn and Jessop hold theirs in the hand on your right.](pictures/pudding.svg)
    opens: 527
    back:
      skill: research
      offer: Read the night book for the 8th and 9th.
      text: |
        One attendant was on, for thirty-four beds. The tides were neaps, and the Wath was dry from midnight until
        nearly seven.

        > **01.30** Phone for Dr S. She has gone out on her bike.
        >
        > **04.20** Dr S. back. Says go and lie down, she will do the top corridor.
        >
        > **06.00** Three gone in the night, Dr S. has laid them out herself. Who has had the side door open? Wet tracks
        > all up the lino, two thin ones side by side, in and out again. No car heard. Two hot bottles missing.
        >
        > *Seen. H.V., 09.10. Nothing to report.*

  508:
    title: Trace the cremation form
    hours: 1
    needs: {from day: 2}
    otherwise: The crematorium's old forms are down the county's salt mine, and come by the night van on Tuesday, day 2.
    hint: Nobody was cremated in 2018 on the word of one doctor.
    shows: [Garbutt was cremated]
    text: |
      A burial needed one doctor. A cremation needed two, and the second had to see the body. The form is at the
      crematorium, and the second doctor is in a conservatory in Ludlow, and delighted to be rung.

      "Seventh of Feb, noon. I expect I looked. One was supposed to look, it was eighty pounds. I didn't know the lady,
      you understand, one went by the wristband, and I did three hundred a year. Is it in the papers? I shouldn't like
      to be in the papers. What did I put?"

      You read it to him.

      > Female, about 5 ft. Pacemaker removed. Pearl studs removed, and handed to Matron, who was present and identified.

      "Then that's what there was. I never invented anything, I hadn't the imagination. Ask my wife."

      That shows that Verrall lied, but not what she gains by keeping Mrs Garbutt alive. If anybody else believes that
      she is, they will have been writing to her, and it will be in [Seaholme's post drawer](lead 527).
    opens: [507, 527]

  509:
    title: Look into the flat at Faro
    place: headquarters
    hours: 1
    hint: A matron's pay does not run to the Algarve.
    shows: [Verrall has a flat, Verrall answers Jersey]
    text: |
      The flat cost 140,000 euros in December 2019. Verrall has always said that an aunt died. You find three aunts, of
      whom two died in council houses and one answers the telephone.

      The probate index is more promising. Residents of Seaholme have remembered their matron in eleven wills, all drawn
      by the same solicitor, and one of the eleven is Doris Winn, who died in the February in question. You send for it.
      It takes most of the hour to come.

      > To Matron, who was always so busy, my clock.

      The other ten are much the same, and none is worth fifty pounds.

      The Portuguese notary is happy to say where the money came from: a sterling account in St Helier, Jersey. He did
      not note whose. The lady held a power of attorney. It was in order, he says, but he warned her, as he warns
      everybody, that such a paper dies with the person who gave it.
    opens: 526
    back:
      skill: research
      offer: See whether the other three left wills.
      shows: [a death went unreported]
      text: |
        Mrs Dace left four hundred pounds to a nephew. For Mrs Garbutt and Mrs Jessop there is no grant at all.

        The registrar offers to notify banks and pension funds of a death, and the informant need only tick a box. In
        that week Verrall was the informant four times, and ticked it three. The index does not say which.

  510:
    title: See the chiropodist
    place: field
    hours: 1
    hint: One outsider has been going to Church Walk for twenty years.
    shows: [the chiropodist took the post]
    text: |
      He sees you between patients, in a room that smells of [his own pink powder](signature foot powder). He makes it
      up himself. It is in his eyebrows, and in the seams of his bag.

      **The chiropodist:** Second Thursday of the month, since 2004. I have always put it down to a stroke. They often
      mellow.

      **The chiropodist:** The feet have not changed at all. One doesn't look at faces, in my line.

      February 2018 would have been the eighth. He has it in his book.

      **The chiropodist:** She was very low. Propped up. She waited till Miss Ulyatt went to fill the bowl, and then I had
      my orders, as usual.

      **The chiropodist:** There was a library book, large print, and a message for the vicar, and two or three things for
      the post. I put it all in my bag. I don't read people's envelopes.

      **The chiropodist:** I saw to them on the way to the car, at ten past four. I make a note of the time, for the
      mileage. There is only the one collection, at nine in the morning. [The postman](lead 525) could tell you what was in it.

      He has a new extension, you notice, and a new chair. He looks at your shoes, and tells you that you will be back.
    opens: [524, 525]
    back:
      skill: questioning
      offer: Ask who paid for the extension.
      shows: [she kept the key]
      text: |
        "Verrucas," he says. "The new swimming bath." He shows you the books, and he has never had a penny from Church
        Walk over the twenty-eight pounds.

        Turning the pages, he comes on a note of his own from that Thursday. "She had a brass key round her neck, on red
        wool, and it swung in my light. I wasn't to touch. She said that it was Crown property."

  511:
    title: Get Kime's army and police papers, sealed for the court
    place: headquarters
    hours: 1
    hint: The army measured Harold Kime once, and never throws anything away.
    shows: [Kime says little, the witness is false]
    text: |
      Driver [Kime](record Harold Kime), 22461907, served from 1951 to 1953 without attracting notice. The court's copy
      is from the depot's duplicate, which has his fingerprints and no mouse holes.

      | Item | Entry |
      | Height | 5 ft 10 |
      | Blood group | B |
      | Marks | Swallow, inner left wrist |
      | Conduct | Very good. Does as the last man told him. |

      Pinned behind is what the police gathered in 1979 from people who had known him all his life. It comes to five
      lines. He kept bantams. He called everybody *duck*. He could not be got to say much else. He had worn a full beard
      since the army, and nobody could say what was under it.

      The fifth line is from the postmistress, asked if she had anything to add. "He is a humbug, and I can't abide
      them."

  512:
    title: Ring Stromness
    hours: 1
    hint: The island's witness has neighbours.
    shows: [Kime worked on boats, Kime was sent scarves]
    text: |
      The woman at the post office has time.

      "Tom Wragg, at Linklater's boatyard? He came for a week in 1979 and Magnus Linklater gave him the room over the
      shed. And that was that, really. You never said the one without the other. They'd the same bird on their arms, for
      a bet, so it would touch when they sat in the boat. Tom got a parcel every Christmas, poste restante. A scarf, and
      always the same scarf. Magnus got the old ones. Tom was never seen without it, or far from a boat."

      You ask how Mr Wragg has been keeping.

      She takes some time to answer.

      "Who did you say you were? Only there's been just the one of them up there since 2018, and I saw him on to
      Friday's boat myself, with his good suit in a peedie case. If he's told you who he is, I'm sure he knows best."
    opens: 511
    back:
      skill: research
      offer: Look up the word that she used.
      text: |
        *Peedie*: small. It is Orkney's own, and is not said in Caithness, twenty miles off, let alone in England.
        Incomers pick it up, and pass it on.

        You try the ferry company too. A T. Wragg went south as a foot passenger on 12 February 2018, with a single
        ticket and one hen.

  513:
    title: Call on Ruddock's widow
    place: field
    hours: 2
    hint: Noreen Ince knows how her husband spent his Martinmas mornings.
    shows: [the four old men, Kime is nearby]
    text: |
      [Noreen Ince](record) has sold the hats. The overcoat has come back from the police, and hangs in the hall, done
      up.

      "He went out at nine and walked the length of the Parade, and came back with the humbugs. It took him two hours.
      He'd a word for all those old men, you see, [Mumby at the sweet shop](lead 515),
      [Newlove at the hotel](lead 516), [Elvidge at the boats](lead 517), [Zeal with the goats](lead 518). They sit in
      the shelter like a jury.
      [The paper did them](lead 535) once. He went in the lockdown, even. He said it was work that couldn't be done from
      home."

      When did it start?

      "The year she was ill. Somebody tapped on the car window as he was going over, and asked would he take her a
      quarter of sweets. And coming home he stopped to say that she'd had three straight off, and sent her thanks.

      "He didn't get in till two. He'd been sitting with someone, he said, who'd had a bereavement. After that he paid
      into their Fund, eighty pounds a month, the same as a house. And every Martinmas night he'd say, *Not this year*,
      and go to bed. I never got any more than that, and I had a way of getting things."
    opens: 514
    back:
      skill: questioning
      offer: Ask whether he ever stopped for coffee at the Marine.
      text: |
        "He'd stand in the lobby. They wanted your coat off you, to go in, and he never gave that coat up to anybody."
        She stops. "Well. Once."

        She takes a thread off its sleeve.

        "He claimed for them, you know. The humbugs. Ninety-five pence, from the Estate, with a voucher. He never
        claimed for petrol. I said, Alec, it's *mean*, and he said he liked them to have it in writing."

  514:
    title: Make the Estate produce Ruddock's papers
    place: court
    hours: 2
    costs: 1 authority
    needs: {from day: 2}
    otherwise: The crates are in the Estate's London cellar, and cannot be here before Tuesday, day 2.
    hint: Whatever Ruddock told his employers, they have filed it.
    shows: [Kime is nearby, the tickets]
    text: |
      The Estate's accountant brings four crates, and would like a receipt for each. The rent books, the letters and the
      diaries say nothing.

      That leaves expenses. In ten years Ruddock made eight claims, one each November from 2018, for *Sundries,
      necessary to the View*. All were stamped and paid. Pinned to each, as a receipt, is the torn half of a ticket. The
      pins have rusted in, and she has to fetch pliers before you can turn one over.

      ![Four half tickets, each torn away on the left, with square corners and a round hole at the right. Three lie face up, and read OAT 7, OAT 11 and OAT 9. The fourth is face down. It bears an inky thumbprint and, in blue fountain pen: Martinmas 2025. Shown, and seen. A.R.](pictures/vouchers.svg)

      All eight backs are alike but for the year, and all have [the same thumb](signature voucher thumb).

      The accountant says that items under a pound are not examined, that this is in accordance with the Estate's
      procedures, and that she would like that noted.
    opens: [519, 511]
    back:
      skill: technology
      offer: Put the tickets under the lamp.
      text: |
        The ink of the thumb is the ink of the pen. He must have unscrewed it and used the filler.

        The writing has aged by eight different amounts, so they were not done at a sitting. The earliest has been wet,
        in a few round spots. Five of them have stuck to something at one time, and carry
        [a smear of it](signature ticket smear), hard and brown.

  515:
    title: Try the sweet shop
    place: field
    hours: 1
    hint: Only one shop in Brantsea still weighs out humbugs.
    text: |
      [Mr Mumby](record) is past ninety, long and stooped, and serves in paper cuffs. He came to Brantsea from Leicester
      some time in the eighties, and is vague about before.

      "Mr Ruddock? Put his head in every Martinmas, duck, and asked after my chest. Never bought so much as a chew. I
      used to think, there he goes with a bag of my humbugs in his hand, and he's not had them off me."

      He sells very few. They pull the plate out.

      "There's a quarter goes every tenth of November, to Zeal, with the goats. But he does the errands for all of us,
      duck, he's the one with the knees. He's been in for this year's already. I said, who's that for, now the
      gentleman's dead? He said he was only told to get them."

      You ask if he was ever on Sturney. He knocks over the scoop, and says that he has never heard of it, and then that
      he has to shut.
    opens: [518, 535]
    back:
      skill: questioning
      offer: Help him pick up the pear drops.
      text: |
        "I married a girl from there. In 1958. And I married one in Leicester in 1961, and it's never been the right
        moment."

        The first is in the fourth row at the Winter Gardens. She comes in on Fridays for mint imperials, and neither
        has ever said anything. He pushes up both cuffs to get under the counter. His wrists are as white as lard.

  516:
    title: Try the cloakroom at the Marine Hotel
    place: field
    hours: 1
    hint: The oldest employee in Brantsea takes coats.
    text: |
      [Mr Newlove](record) stands behind a mahogany flap with two hundred pegs at his back, nine of them in use. He
      wears white cotton gloves that button well above the wrist. His window has the best view of Sturney in the town,
      and he has placed his stool for it.

      "Mr Ruddock was good enough to pass the time of day. Annually. I could not say on what subjects."

      How long has he been here?

      "I came in the spring of 2018, from the north."

      Whereabouts in the north?

      "It was thought well of."

      The hotel has him down as seventy-nine, and had him down as seventy-nine when he came. He has given no next of kin
      and takes his wages in an envelope. When a constable comes through the revolving door, for the lavatory, Mr
      Newlove is found to be some way back among the coats.
    opens: [519, 535]
    back:
      skill: perception
      offer: Leave your coat, and watch him hang it.
      shows: [Newlove is short]
      text: |
        He has to use a step. In his built-up shoes he is five foot three, and was never more. His hand goes through
        your pockets so lightly that you would have missed it but for the mirror; he looks at your warrant card, sighs,
        and puts back your ten pounds.

        "Durham," he says, handing you a ticket with clipped corners. "Seven years. One keeps one's hand in, but one
        doesn't keep anything."

  517:
    title: Try the boating lake
    place: field
    hours: 1
    hint: The lake is drained for the winter, but somebody is there.
    shows: [twelve boats]
    text: |
      The water has been let out, and twelve boats lie upside down on the bank. The hut says ELVIDGE & SON.
      [Mr Elvidge](record) is working along a keel with a brush, in mittens. A lad from the council does the lifting.

      Did he know Mr Ruddock?

      "To nod to."

      Has he been following the case?

      "No."

      Has he had the lake long?

      "It's on the hut."

      You try Martinmas, and humbugs, and get the sound of the brush. He says that you want to ask Zeal, who talks, or
      Newlove, who has been about. Does he get many people from Sturney?

      "They've boats of their own."
    opens: [519, 535]
    back:
      skill: perception
      offer: Put your head into the hut.
      shows: [Kime is nearby]
      text: |
        Oars, a stove, a camp bed with a good many blankets. Four mugs hang by the kettle, marked M, N, E and Z.
        A list on the door shows who has borrowed the varnish, and all of them have.

        There is no letter, photograph or bill in the place. The bed has been set across the corner, where it does not
        fit, under the one window. Lying there, you would see the sea wall and the top of Sturney church.

  518:
    title: Walk round the cemetery
    place: field
    hours: 2
    hint: Three of that February's dead were buried, and somebody looks after the grass.
    shows: [the four old men, three goats]
    text: |
      The council has given up mowing, and lets [Mr Zeal](record) winter his goats here: Duchess, Monty and the Other
      One, the only three that he has ever had. In summer they pull children along the Parade in carts. He is a big old
      man with a sack over his shoulders and bantams roosting in his barrow, and he talks like a tap left on.

      **Zeal:** Row K, that's the flu, that's all Seaholme along there, nobody comes, well, there's a woman brings
      snowdrops and throws them over, and there's a peedie jar turns up that I fill, only Duchess has had it over again so
      it's in the barrow, and Mr Ruddock never missed, he'd stand just where you are with his hat off, and I tell her the
      news, I'm fond of her.

      **Zeal:** And I've not always been in goats, you know, I've been all over, I've been up north, I've driven vans,
      I've been things I shan't tell you.

      **Zeal:** Peedie, did I say peedie, that's not mine, I've caught that off the bench, there's four of us, there's
      [Mumby](lead 515) and [Newlove](lead 516) and [Elvidge at the boats](lead 517), not that you get ten words a week
      out of some, I do all their errands, [the paper took our picture](lead 535) in our scarves, you want to see
      that, you can tell a lot from a scarf.

      **Zeal:** Humbugs, no, I never bought a humbug in my life, not with my teeth, who's been saying humbugs?

      Row K is a bank of brambles, higher than the stones. He will put the goats on it, and you may
      [come back on Wednesday](lead 536).

      You ask which lady. He looks at you, shuts his mouth for the first time, and says that he was asked not to say.
    opens: [520, 535]
    back:
      skill: perception
      offer: Look at the jar, and the carts.
      text: |
        The flowers are sea lavender, dried. It grows on Sturney, and on every marsh for forty miles. The jar has
        [a clear print](signature jar print) under the rim.

        Zeal comes back with his sleeves rolled and takes it from you to fill. He has a hula girl on his right forearm
        and a leather strap round his left wrist, for a sprain. He will not be fingerprinted, having been
        once. His carts are in the lodge porch, tacky with [brown varnish](signature boat varnish).

  519:
    title: Ask the jobbing printer
    place: field
    hours: 1
    needs: {from day: 3, seen: 514}
    otherwise: Follow lead 514 first, since she must see what is in Ruddock's papers. She cannot see you before Wednesday, day 3.
    hint: Every ticket on the Parade comes from one press.
    shows: [the four old men, the sample book]
    text: |
      She is running off placards for both sides, and has to shout.

      "Ending in *what*? Oh, that'll be one of Grandad's. We've still got the formes. There's three on the front that
      won't go over to card machines, because they'd have to have a bank."

      She wipes her hands and finds the sample book, and holds it open against her chest.

      ![Three tickets. COAT 148, for the Marine Hotel, has clipped corners and no hole. BOAT 5, for the lake, and GOAT 2, for the Parade, both have square corners and a round hole at the right.](pictures/tickets.svg)

      "Colour's whatever's left over. And it's not a serial number, it's which one you've got. Which peg, or whatever.
      So they only go up as far as they go. They tear it and give you half and keep half, that's all I know. Mind your
      sleeve on that roller."
    opens: [516, 517, 518]

  520:
    title: Read the undertaker's daybook
    place: field
    hours: 1
    needs: {from day: 2}
    otherwise: The daybook is at the undertaker's father's, and must be got out while the old man is at his club on Tuesday, day 2.
    hint: Somebody measured all four of them.
    shows: [the daybook]
    text: |
      "We were run off our feet that week, if that's not disrespectful. Dad did the tape and I did the van. We didn't
      know the ladies personally. You go by the label."

      His father did not hold with names in a book that lay about the workshop. He went by where they were going.

      | From Seaholme | Length | For | Remarks |
      | 7 Feb | 5 ft 0 | Crem. | Second doctor attended |
      | 9 Feb | 4 ft 11 | K 39 | Not viewed |
      | 9 Feb | 5 ft 8 | K 41 | Viewed by family |
      | 9 Feb | 5 ft 7 | K 42 | Not viewed |

      "Five foot is a hundred and fifty-two centimetres. We allow an inch either way. I hope nothing was unsatisfactory.
      We have never had a complaint, and I shouldn't like Dad to hear of one, he's not strong."

      Whose name is over each plot he cannot say. You would have to [read the stones](lead 536).
    opens: [518, 536]
    back:
      skill: questioning
      offer: Ask what his father said at the time.
      shows: [paint under her nails]
      text: |
        "He said it was a funny sort of flu. One of the tall ones. She'd grit in her knees, and the soles of her feet
        were black. And rust and red paint under the nails of her right hand, as if she'd been getting something open.

        "Matron came down herself to see that one into the van. She had the sheet back a good while, and then she told
        Dad to get on. And whoever it was came from the family asked for the doctor's address. People do, sometimes, to
        say thank you."

  521:
    title: Visit Dr Stott in prison
    place: field
    hours: 2
    costs: 1 authority
    needs: {from day: 3}
    otherwise: The prison wants two days' notice. The visiting order is for Wednesday, day 3.
    hint: One person who was there that February has nothing left to lose.
    text: |
      [Dr Stott](record Mandy Stott) works in the laundry, and holds an unofficial surgery behind the driers. She has
      looked at your colour before you have sat down.

      "Who's turning her? Is it still three-hourly? She gets a place on her left heel."

      You tell her what Helen Verrall has sworn.

      "In *drink*? I've never had a conversation with that woman that wasn't about parking. I never told her anything. I
      didn't have to, she could count. I waited eight years for her to go to the police, or ask me for something, and
      she never did either. She didn't want that week looked at any more than I did. I've often wondered why." She rubs
      her knees. "Carol never gave anybody anything but cocoa. And I shan't give you a name, so don't waste your time.
      If she has a name, she has a next of kin, and he'll have her back in a row by Christmas.

      "There are two nights that I think about. They ring a bell here at twenty past. I can do you one."

      Tip: Neither choice takes any more time.
    choose: [522, 523]

  522:
    title: Ask about the night in February
    hours: 0
    shows: [she knelt at the box, she is another woman]
    text: |
      "Thursday the eighth. Carol rang Seaholme at half past one and I rode over. Eight degrees of frost. Enid was in
      the lane in her nightdress, and Carol had put an eiderdown on her and got under it too. Heart. She hadn't been
      downstairs since Christmas. I'd have sworn that she couldn't.

      "I was going to do it properly, you know. I got as far as a sketch for the coroner."

      She does it again on the back of your visiting order, without having to think.

      ![A plan of Church Walk. From the house, on the left, the lane passes a telephone box, the churchyard gate and a pillar box, and ends at a slipway. Bare footprints go from the house straight to the pillar box, where there are two round marks side by side. A second line of prints comes back, and stops at a cross by the gate. There are no other marks.](pictures/lane.svg)

      "Carol had a yard brush over it all afterwards, and nobody else lives up there. Enid had something in her hand,
      and Carol took that. Then Carol said, *Sixty-one houses.* And I'd just come from a corridor where a woman with
      nothing the matter with her had been lying since teatime in a wet bed. It didn't feel like a crime. It felt like a
      transfer."
    opens: 525

  523:
    title: Ask about the night on the Wath
    hours: 0
    text: |
      "I told him all of it, through the floor. I thought he should know what it was for. I said, if they look at the
      alarm they'll look at her. And he said, *Oh, my dear Doctor, I've known for years. I would never have said a word
      about her.*

      "I said that he'd have to, once it was police. I said, it's sixty-one houses. And he said, *It doesn't depend on
      her. It hasn't for some time. I see to it in the morning, before I come over.*

      "So I said, what does it depend on? I'd have got up. I've been into it very thoroughly, and I believe I would. He
      had only to tell me.

      "He said that he would have to ask, and he would do it first thing. He thought I was going to get up anyway, you
      see. He was quite sure of me. By the time he knew better he couldn't speak."

      The bell goes. She stands, in two stages.

      "The last thing was, *Do keep it buttoned.* I have, you see. I pleaded guilty. And then some nights I think that
      he only meant the coat."
    opens: 513

  524:
    title: Ring the old alarm company
    hours: 1
    needs: {from day: 2}
    otherwise: Only one nurse is left from 2018, and only she can open her log. Her next shift is on Tuesday, day 2.
    hint: Until February 2018 Miss Thurlby had an alarm that worked.
    shows: [second thoughts]
    text: |
      They have one night nurse left from that time, and she does not need the account number.

      "Enid! Ah, stop. She pressed it every night for six years to tell us she didn't need it. Hold on till I get the
      log.

      "Here's the last. Thursday the eighth, twenty to midnight. She wasn't herself, she said please. She'd had the
      paper read to her, some old fellow of ninety put away for a thing he did in the seventies, and it had got her
      stirred up. Was that usual, and would it go easier if somebody wrote to the police first, or was a man better
      stopping where he was. I said, who, pet? She said nobody. Then was it freezing out, and what time did I make it,
      and was I sure.

      "And that's all, God love her. The niece cancelled on the Friday. I never laid eyes on her, none of us did, it's
      only a button and a loudspeaker and it comes in the post. I still look up at twenty to twelve."

      The next outsider in Church Walk was [the postman](lead 525), at nine.
    back:
      skill: technology
      offer: Have her play the rest of that night's recording.
      shows: [she kept the key]
      text: |
        Miss Thurlby did not hang up; she never did. There is a long quiet, with Carol snoring through a wall. At ten
        past twelve the bed creaks, and goes on creaking for six minutes. Something small and metal swings against the
        microphone, twice, as if from a neck.

        Thirteen stairs, sitting down. A bolt.

        "I'd gone to another call," the nurse says. "I never heard that till now."

  525:
    title: Catch Sturney's postman
    place: field
    hours: 1
    needs: {from day: 3}
    otherwise: With the island empty, he has been lent to a round in the Wolds. He brings Sturney's post on Wednesday, day 3.
    hint: The postman was in Church Walk at nine every morning, including that one.
    shows: [the box was unlocked]
    text: |
      He is eating a pasty in the van, at the shore end, with nobody to deliver to.

      "Am I in trouble? Because I did fill in the form. I just never sent it.

      "Friday, that big frost. I go to do the box in Church Walk, and there's a key in it already. Round the side, low
      down, you'd not see it in the dark. Old brass one, on a bit of red wool. Door's shut, but it's not locked. I
      thought I'd left it myself, and then I saw the wool.

      "So you have to list the contents. Two pools coupons, a seed order, the vicar's thing to the bishop, one for
      Orkney. That's the lot. I'd swear to it, I counted twice. And I shut it up and said nothing, because it's my box,
      it's me that's responsible, and I'd eighteen months to my long service."

      Anything for the police, or a solicitor? Anything on the ground?

      "No. I've told you what there was. I got the long service. It's a clock." The key is still in his glove box.
    opens: [510, 532]

  526:
    title: Make enquiries in Jersey
    hours: 1
    costs: 1 authority
    needs: {from day: 3}
    otherwise: An English order must be registered by Jersey's own court, which next sits on Wednesday, day 3.
    hint: Money has been coming from St Helier, where they will talk to a court.
    shows: [the widow is a hundred]
    text: |
      The Straits and Orient Bank has not existed since 1984, but its widows' fund has an office in St Helier, with one
      young man in it and four widows to go.

      "I can't give a name, even with the order, I'm so sorry. But we do have a lady at Brantsea. Six thousand two
      hundred a month, paid to her attorney. We send a little form each January, to say that she's still with us, and
      back it comes by return."

      Has he been following the case?

      "We don't get the English local news. Should I be? It's only that we're hoping to meet her. She's a hundred on the
      fourteenth of December, and the trustees want to come over with a cake. I wrote in August. They've ordered the
      candles."

      He sends you this year's form, with the names blacked out. It has been folded by somebody with
      [sun cream on one finger](signature form print).

  527:
    title: Look in Seaholme's post drawer
    place: field
    hours: 1
    needs: {from day: 3}
    otherwise: The drawer is locked, and the assistant who does the post comes in on Wednesday, day 3.
    hint: Letters go on coming to a nursing home for years.
    shows: [the fund is calling, Verrall answers Jersey]
    text: |
      The agency assistant on the desk has been about to leave for some years.

      "The dead ones? We put *deceased* and send it back, sorry. Except there's a list." It is taped inside the drawer,
      in a firm round hand, and goes by room numbers, which have since been changed. Anything from the Channel Islands
      is to go unopened into one of these big envelopes, which are already stamped, for Faro.

      "I just do it, sorry. It's on the list."

      One came on Friday, and has not gone yet. It is a card with a gold edge, and the flap has lifted.

      > The Trustees of [the Widows' Fund](lead 526), St Helier, having had no reply to theirs of August, September and
      > October, will give themselves the pleasure of calling on 14 December.

      Down the corridor Dr Stott's mother is folding her napkin. She has been moved to a smaller room. You ask who pays
      for it, and the assistant says a Mrs Ince, by standing order.

  528:
    title: Ring the four next of kin
    hours: 1
    needs: {from day: 3}
    otherwise: The numbers in Seaholme's books are eight years old. PC Yeo will have traced them by Wednesday, day 3.
    hint: Each of the four women had somebody's number on her file.
    shows: [the kin]
    text: |
      Mrs Garbutt's number is a solicitor's in Penang, and has become a noodle bar.

      Mrs Winn's daughter is in Alberta, and has it all ready, as if she had been waiting eight years to be accused. It
      was the fare. It was the children's exams. She sent a cardigan. Mum was never the same after the stroke, she had
      to learn to do everything with the other hand, and she hated the phone, so what was the good of ringing? Everybody
      called her Winnie, yes. From the surname.

      Mrs Dace's nephew remembers a great height, and being made to sing. He did not get to the funeral.

      Mrs Jessop's number is answered by a man with the racing on. He says that it was all gone into at the time, that
      she looked very peaceful, and that he has nothing to reproach himself with. He asks if there is any money in this.
    back:
      skill: questioning
      offer: Tell the last one that there might be.
      text: |
        He turns the racing down. He says that he is not saying anything on the telephone, but that he has been let down
        very badly by a professional person, and is out of pocket since last November. He is
        [at home most days](lead 529).

  529:
    title: Call at a caravan in Tothby
    place: field
    hours: 2
    needs: {from day: 2}
    otherwise: There is racing at Market Lound, and he will not be home until Tuesday, day 2.
    hint: A man inland has been short of money since last November.
    shows: [Haxby saw her]
    text: |
      [Colin Haxby](record) lives behind the garage, with the racing on. He will not say which of the ladies he was
      connected with, or how. He has read that you don't have to.

      "I went and paid my respects, and I signed what I was given. If a professional person chooses to keep in touch
      afterwards, by post, that's sympathy. I never asked for anything. I mentioned a figure."

      You ask what he noticed in the chapel of rest. He says that he's not good with faces. You ask whether he has ever
      been over to Sturney, and he says, what for? Then he says that he did walk over once, for the air, and there was
      an old girl at a window doing a jigsaw.

      "Looked well," he says. He picks at the table. "Had her hair done. She never had her hair done."

      As you go he asks whether, if a person turned out not to be dead, the family would be liable for the fees.

  530:
    title: See Carol Ulyatt in the cells
    place: station
    hours: 1
    hint: The niece has been arrested, and has stopped swearing to things.
    shows: [she died holding a letter, she is another woman, Kime was sent scarves]
    text: |
      She has been asleep, for four hours together, and it has made her ill.

      "I'd read her the paper and done her pillows, and I thought, I'll just shut my eyes. And when I woke up the front
      door was open.

      "She was by the church gate. She'd a letter in her fist, all stamped. It had got torn, with her falling, I
      suppose. She'd gone out in that frost to post it, because she didn't trust me to, and she never got there. That's
      what I did. I don't care what else they say I did.

      "We took her over in her chair, with her hat on, and brought the other one back, in the eiderdown, with two hot
      bottles. She'd not been outdoors in three years. She kept saying, look at the stars. And when I'd got her to bed I
      taped the letter up and went and put it in the box. I never read it. It was only to her pen friend, that she
      knitted for. It was the last thing Auntie wanted, and I thought, well, she shall have that."
    opens: [525, 532]
    back:
      shows: [Kime is nearby]
      text: |
        "There was an old man came, the week after. With a hen in a basket. He said she'd sent for him. I'd had the
        television and all sorts, I said Miss Thurlby's much better, thank you, and she doesn't want anybody.

        "He said, *No, she wouldn't.* He said he'd stop nearby, in case. I didn't look at him, I was looking up the
        street. He'd [the station taxi](lead 537) waiting."

  531:
    title: Sit with the man from Stromness
    place: court
    hours: 1
    hint: The island's witness has been found out, and is waiting in a dressing room.
    shows: [the witness has a scarf, Kime is nearby, Kime was sent scarves, Kime was sent for, the witness is false]
    text: |
      They have put him in a dressing room, with bulbs round the mirror. His name is Magnus Linklater.

      "I thought, they'll jail whoever it is, and I'm the younger. And I'd heard it all that often. He only ever told
      the one story.

      "It came on the Monday. *Harold. I am going, and there is only you. Come and be looked at. E.* He knew fine what
      it meant, he'd have to say about the lassie's arm, and the man that was tried. He was sick in the yard. Then he
      went for the boat. He took the letter and the one scarf, and left me the envelope.

      "I'd a postcard to say she was better and he'd bide a while. Then nothing. He'd be ashamed, you see. He'll have
      got as far as he could, and stuck. He'll be somewhere he can see it from, with the marrow of this on."
      He holds out the end of his scarf: red, with thin cream stripes in pairs, and a black end. "Find that, on
      [any old man in the town](lead 535). And he'd never walk from the train with a hen. Somebody
      [drove him](lead 537)."

      He turns his wrist over and looks at the bird.

      "I did think he might come to see who I was."
    opens: [532, 535]

  532:
    title: Have the Orkney envelope examined
    place: laboratory
    hours: 1
    needs: {from day: 3}
    otherwise: It is an exhibit, and stays in court until both sides have done with the witness. You may have it on Wednesday, day 3.
    hint: The island's witness brought an envelope, and it has been through a good deal.
    shows: [the torn envelope]
    text: |
      "No letter," says Fiske. "Just the wrapper. Her writing, her spit."

      ![An envelope addressed to Mr T. Wragg, Poste Restante, Stromness, and postmarked Sturney, 9 Feb 2018. A tear runs from the middle of the top edge halfway down, and has been taped. On each side of the tear, at the top, is a dark thumb mark. The corners are not crushed.](pictures/envelope.svg)

      "Licked once, opened once, in Orkney, with a knife. Nobody's steamed it. Tape's surgical, with
      [a print on the sticky side](signature tape finger). The two smudges are rust and old red paint, no ridges to
      speak of. Very cold hands."

      He has been over it with a small brush, and has got [a pinch of something pink](signature envelope dust) from
      under the flap and all down the seams.

      "Rust on top of the pink, tape on top of the rust. I can give you the order. I can't give you times."
    opens: [510, 525]
    back:
      skill: technology
      offer: Ask him to tear some envelopes.
      text: |
        He drops on to one, twice, off a stool. He shuts one in a door and snags one on a nail. They crumple, or lose a
        corner.

        He tries opening one in a hurry, and it goes along the flap. Then he takes one by the top edge, with his thumbs
        together, and pulls. It is thin paper, and a child could do it, but not by accident. He lays all six beside the
        exhibit and lets you choose; only the last is anything like it.

  533:
    title: Have a word with Len Odling
    place: field
    hours: 1
    hint: The man who swore to Kime's face is running a bar in the Methodist hall.
    text: |
      [Odling](record Len Odling) has moved the Punt Gun to the Methodist hall, and is serving it out of a tea urn.

      **Odling:** Course it's him. I knew him the minute he got off the train. He's shrunk, that's all. And gone Scotch.

      February 2018 he remembers for the frost. His boat was out of the water till Easter, and the van had a cracked
      block. Nothing with an engine left the island that week after dark, or he'd have heard; he sleeps over the road
      end. Something did go by one night, on wheels, not fast. He took it for the fish barrow.

      "We all thought it was a stroke. You didn't say. Forty years she called me Leonard, like something she'd trodden
      in, and after that she waves. Just a hand, round the nets, every morning when I take the fish."

      He holds a cup up to the light.

      **Odling:** I thought, she's come round to me. I was that pleased.
    back:
      skill: questioning
      offer: Ask whether she had a sweet tooth.
      text: |
        "Enid? She wouldn't stock them. Peppermint especially, she said it was for people with something to hide. Harold
        Kime used to leave a quarter of humbugs on her counter every Saturday, for devilment, and every Saturday she
        threw them at him. Twenty years. My mam thought they'd marry."

        He lowers his voice. "I asked him about that, on Sunday. He said, *Did she?*"

  534:
    title: Ask Northgat what it paid
    place: court
    hours: 1
    hint: A witness as good as that usually costs something.
    shows: [Verrall wants the lady]
    text: |
      [Piers Carrick](record) is eating a sandwich in the royal box, and has been hoping that somebody would ask.

      **Carrick:** Nothing. I offered, naturally, within the guidelines. She wouldn't have her air fare.

      **Carrick:** We were perfectly happy with the stroke, you know. Then on the second of September this woman rings up
      out of the blue with a murder. I don't say that I believe it. I'm not required to.

      He shows you the file. Northgat's first dealing with Verrall is that call. Its first with Sturney is 2019, and its
      accounts, which he has had gone over by people who dislike him, show nothing to Faro.

      **Carrick:** Conscience, I suppose. One reads about it. She's made two stipulations. The judge has to say who the
      lady is, in full, by the first week of December. And she'd like to take her home to Portugal, and look after her
      herself. One wonders if there's some family connection.
    opens: [509, 527]

  535:
    title: Look out the photograph of the four old men
    place: headquarters
    hours: 1
    needs: {from day: 3}
    otherwise: The paper's whole staff is at the hearing until it goes to press. Somebody can search on Wednesday, day 3.
    hint: Four old men who cannot prove who they are were once photographed in their scarves.
    shows: [the four old men, the four scarves]
    text: |
      The *Brantsea Standard* ran it last February, when the football club got to a third round. It is headed 365 YEARS
      OF LOYAL SUPPORT, and was taken in the shelter on the Parade, where the reporter found four old men wearing red
      and assumed the rest.

      ![Four old men on a bench, each in a striped scarf, with names beneath. Mumby's is red, with broad single cream stripes and a black end. Elvidge's is red, with thin cream stripes in pairs and a black end. Newlove's is red, with thin cream stripes in pairs and a cream end. Zeal's is red, with thin cream stripes in threes and a black end.](pictures/shelter.svg)

      > They have shared the same bench every morning for eight years, and say that the secret is not to get to know
      > each other. Asked for a forecast, [Mr Mumby](lead 515) (confectioner) said two-nil. [Mr Newlove](lead 516)
      > (hospitality) asked not to be photographed. [Mr Elvidge](lead 517) (boats) had not heard that there was a match,
      > and the views of [Mr Zeal](lead 518) (goats) are continued on page 9.

  536:
    title: Read the stones in Row K
    place: field
    hours: 1
    needs: {from day: 3}
    otherwise: The row is under brambles. The goats will be through them by Wednesday, day 3.
    hint: The undertaker went by plot numbers, and the mason went by names.
    shows: [the stones]
    text: |
      The goats have eaten down to the kerbs, and are lying about with their eyes shut. The council numbered only every
      fifth plot, to save pegs. It supplied the stones too, all of one size, with a surname and a year.

      ![Six graves in a row. A peg at the left end says K 38, and one at the right end K 43. From the left the stones read Abel, Winn, Coy, Jessop, Dace and Orme. All are overgrown.](pictures/graves.svg)

      Eight years of snowdrops, thrown from the path, have taken root along the whole row.
    opens: 520

  537:
    title: Ring the driver who took an old man to Sturney
    hours: 1
    needs: {from day: 3}
    otherwise: She drives coaches now, and is on her way back from the Rhine. She will answer on Wednesday, day 3.
    hint: An old man with a hen called at Church Walk in February 2018, and was set down somewhere afterwards.
    shows: [he took a hut]
    text: |
      "The hen! Yes. Off the Doncaster train, over to Sturney, two minutes on a doorstep and back. I've had more chat
      out of parcels. I said, station? He said no, duck. So I dropped him on the Parade.

      "There was a fellow there with goats, and he gave him the hen, and got the fellow's whole life story for it. I
      had my sandwich and watched. Then he went and stood in front of some hut with a To Let card on it. I took him
      his change, and he said it was work he knew, and he needn't even alter the name.

      "Which hut? It's all huts, love. I moved to Leeds that Easter."
    opens: [515, 516, 517, 518, 535]
