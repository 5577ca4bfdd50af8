plan: hall
starts: 21
not with: [rival-payroll]

words:
  title: [First Light, A Fixed Star, Poor Seeing, The Late Director, Dark Matters, Right Ascension, A Falling Body, Averted Vision, Peer Review, The Long Exposure, Opposition, Of the First Magnitude]
  blurb: A small university observatory entertains its Friends, and the director is not observed again.
  venue: Aderyn Observatory
  opening:
    - Aderyn Observatory was given to the university in 1891 by a slate magnate, who chose the hill for its view of his quarry. Last night it held its annual party for the Friends, who pay twelve pounds a year and expect a comet.
    - The university has tried three times to close Aderyn Observatory, and each time the papers have been lost by somebody who trained there. Last night it celebrated another year, with wine from a box.
    - It is cloudy over Aderyn Observatory on three hundred nights of the year, so its parties are held indoors. Last night fifty of its Friends drove up the hill for the annual one.
    - Aderyn Observatory has one great telescope, a dozen staff and a bucket under the dome. Once a year it asks in the people who pay for the bucket, and last night was the night.
  circle: Five people had the run of the building. Everybody else has been accounted for, even the undergraduates.
  cold: The university closes the observatory at the fourth attempt. The dome is now available for weddings.
  supper: [a cheese and leek pasty, two cold samosas, an egg sandwich]
  drink: [college port, Madeira, Welsh whisky]
  flowers: white freesias
  dirt: red polishing rouge
  weapon:
    - {the: the brass counterweight, home: on the bookcase, handled: "I picked it up without thinking. Everybody does, to see how heavy it is. I put it back by the books."}
    - {the: the iron meteorite, home: on a stand by the door, handled: "I lifted it off its stand, and said that it had more feeling than some people. Then I put it back."}

programme:
  - {event: the dean's welcome, sound: a man saying how exciting the challenges are, sight: the dean reading from the wrong card}
  - {event: the slide show, sound: a projector clacking and a voice asking for the next one, sight: Saturn upside down on a screen}
  - {event: the quiz, sound: a woman repeating a question about moons, sight: teams hunched over their answer sheets}
  - {event: the harp recital, sound: a harp going slowly through Holst, sight: a harpist with a ring of empty chairs round her}
  - {event: the cutting of the cake, sound: fifty people counting down from ten, sight: a cake in the shape of Jupiter with a knife in it}

places:
  hub:
    name: the lecture room
    doing: [being nice to the Friends, hearing a theory about the pyramids, squeezing the last out of the wine box, explaining that we don't do horoscopes, keeping out of the dean's way, handing round cheese on sticks, looking at somebody's photographs of the moon, selling tea towels, sitting at the back, being asked what it was all for]
  post:
    name: the porter's lodge
    rang: A minibus firm
    doing: [looking through the pigeonholes, filling in a form for a new form, asking after a parcel from Chile, sharing a flask of tea]
  store:
    name: the plate archive
    locked: The plate archive has been kept locked since part of Andromeda was found glazing a cold frame.
    doing: [putting glass plates back in their envelopes, looking for the spring of 1926, checking the shelves against the catalogue, dusting the plate boxes]
  yard:
    name: the terrace
    in: on the terrace
    chore: putting out signs for the car park
    doing: [getting some air, walking up and down, picking up plastic cups, scraping moss off the sundial]
  scene:
    name: the director's study
    look:
      - The study has one door, one window with a thin blind, and a desk last seen in full in about 2009. An orrery stands on the offprints, short of Neptune. The slide rule is for show, and the moon globe has a blank side, having been made before anyone went to look.
      - Journals go up three walls, and the fourth has the window and its blind. On the desk are a slide rule, a moon globe worn bald by pointing, and an orrery in which the Earth has been replaced by a bead.
  outbuilding:
    name: the transit house
    doing: [oiling the old instrument, sweeping up dead ladybirds, putting the dust sheets back on]
  room1:
    name: the common room
    doing: [washing other people's mugs, reading the noticeboard, lying across three chairs]
  room2:
    name: the library
    doing: [reshelving journals, looking up a reference, reading the same page over and over]
  room3:
    name: the instrument shop
    doing: [sorting washers into tobacco tins, cleaning eyepieces, untangling cables]

meetings: [going over the observing rota, rewording a grant application, arguing about who has which room]

victim:
  one of:
    - name: Gwilym Prydderch
      sex: m
      sketch: Professor Gwilym Prydderch had directed the observatory for twenty-two years, and had an asteroid named after him, which was also small and hard to deflect.
      papers: Prydderch wrote up his staff in an observing log, with the date and the conditions. There are five objects for this week.
    - name: Kamala Venkatesan
      sex: f
      sketch: Professor Kamala Venkatesan, the director, studied things that take a billion years, and could not wait for the end of a sentence.
      papers: Venkatesan used up the observatory's old punched cards for notes. Five of them were in the top drawer, in a bulldog clip.

host:
  name: Bronwen Howells
  sex: f
  job: the secretary of the Friends
  voices: [gentle, rambling, formal]
  meet:
    - Bronwen Howells has recorded the same variable star every night for forty years. She sat at the membership table all evening, facing the room.
    - Bronwen Howells has brought in a tin of Welsh cakes, not knowing what else to do. Her table was just inside the lecture room, and she never left it.
porter:
  name: Norman Tattersall
  sex: m
  job: the night porter
  voices: [weary, surly, pedantic]
  meet:
    - Norman Tattersall has worked nights at an observatory for sixteen years without feeling any need to look up. He was in his lodge all evening, until he went on his round.
    - Norman Tattersall has stayed on past his shift, and does not care for the place by daylight. He sat in his lodge all evening, until it was time to lock up.
cleaner:
  name: Shirin Wadud
  sex: f
  job: the cleaner
  meet:
    - Shirin Wadud is washing a blackboard, all but a corner that has said DO NOT ERASE since before she came.
    - Shirin Wadud is going round the desks with a duster, lifting each heap of paper and putting it back exactly.
neighbour:
  name: Dilwyn Jarman
  sex: m
  job: who farms next door
  meet:
    - Dilwyn Jarman's kitchen looks straight at the observatory. He has been written to so often about his yard light that he takes an interest in theirs.
    - Dilwyn Jarman switches off the quad bike, but stays on it.
junior:
  name: Ffion Eynon
  sex: f
  job: the student helper
  meet:
    - Ffion Eynon is twenty, and is doing this for her curriculum vitae. She asks whether helping the police can go on it.
    - Ffion Eynon is still wearing her badge from the party, which says ASK ME ANYTHING.
regular:
  name: Olwen Maddocks
  sex: f
  job: the oldest of the Friends
  meet:
    - Olwen Maddocks is eighty-eight. She thought little of Halley's Comet, and intends to give it another chance.
    - Olwen Maddocks has the Friends' newsletter on her knee, and is correcting it.

suspects:
  - name: Anil Raghavan
    called: Dr Raghavan
    sex: m
    age: 51
    job: the deputy director
    post: astronomer
    voices: [formal, weary, pedantic, anxious]
    rings: sister
    errands: {hub: steering the dean away from the students, room2: drafting the strategic plan}
    file: Deputy for thirteen years. Sits on nineteen committees, and last used a telescope to show it to a mayor.
    meet:
      - Anil Raghavan has drawn up a short agenda for your conversation. The death is item three.
      - Anil Raghavan is wearing three lanyards, and has to look through them to tell you which he is today.
    home: Conference bags, about seventy, each inside the last. At the back of a cupboard is a boy's telescope, in very good order.
    arrest: Dr Raghavan sends his apologies to all nineteen committees. He looks ten years younger.
    stake:
      - ask: What was $victim to you?
        says: My supervisor, to begin with. $Victim.he showed me my first galaxy, with a hand on my shoulder, and I thought that I would follow this person anywhere. As it turned out, I followed $victim.him down one corridor. I tried the chair this morning. I only wanted to see if it adjusted.
      - ask: How did you and $victim get on?
        says: I wrote $victim.his letters of apology. I was good at it, because I knew just what the injured party would have liked to hear. I used to read them over, in the evening, and imagine that one had come for me. That is not a thing I have told anybody.
    aside:
      - {ask: "Did anything go wrong with the arrangements?", says: "We were sent forty napkins printed with Happy Retirement, Keith. We have never had a Keith."}
      - {ask: "Did the dean enjoy himself?", says: "He kept calling it the conservatory. I saw him put a whole cheese in his pocket."}
    motive:
      - paper: "*Raghavan.* Cambridge asked me in confidence whether he was up to their chair. Said no, as I did to Durham and Leiden. Somebody has sent him the letters."
        ask: You've been deputy for a long time.
        says: Other things have come up. They have never quite come off.
        row: I had read the three references that cost me three professorships. I went to ask which part had been meant.
        why: Anil Raghavan had lost three professorships, and had just learned that $victim had spoken against him for every one.
      - paper: "*Raghavan.* Raised his son's finals mark from 38 to 68, on my password. The boy is now teaching on it. Registrar on Monday."
        ask: Your son took his degree here.
        says: He did. I took no part in the examining, naturally.
        row: I had altered my son's marks. I offered to resign, if he could keep his degree. He thinks that he earned it.
        why: Anil Raghavan had forged his son's degree result, and $victim was going to tell the registrar, and so the son.
  - name: Helen Sowerby
    called: Dr Sowerby
    sex: f
    age: 37
    job: the research fellow
    post: astronomer
    voices: [clipped, anxious, weary, pedantic]
    rings: dad
    errands: {room1: answering a referee, store: measuring an old plate}
    file: On her seventh one-year contract. Found a planet four years ago, and was on the radio between a recipe and the travel news.
    meet:
      - Helen Sowerby keeps astronomer's hours, and is having breakfast. It appears to be noodles.
      - Helen Sowerby has a program running, and glances at it whenever you pause. It has got to four per cent.
    home: Most of it is in boxes, with the labels of four universities stuck one over another. She has unpacked a coffee pot and a pair of fell shoes.
    arrest: Dr Sowerby asks how long she is likely to get, and says that it is the first permanent thing she has been offered.
    stake:
      - ask: What did you think of $victim?
        says: The cleverest person I ever met. The night I first saw the signal I rang $victim.him at three, and $victim.he came in pyjamas, and we danced. Actually danced. I keep wanting that night back. Nearly everything that's wrong with my life started about ten minutes later.
      - ask: Was $victim good to work for?
        says: Every June I'd be called in and told that there was money for one more year. $Victim.he always left it until the last week. I'd cry, and $victim.he had the tissues ready, and I'd feel that I loved $victim.him. I've read since that it's the same with hostages.
    aside:
      - {ask: "Did any of the guests speak to you?", says: "One gave me a drawing of a craft that he'd seen over Bala. It had curtains."}
      - {ask: "What is that on your hand?", says: "A number. I wrote it there that night so as not to forget. I don't know what it's the number of."}
    motive:
      - paper: "*Sowerby.* Her planet is a fault in the drive. She has known for three years, and has been trimming the data. I shall retract over her head."
        ask: Has anyone else seen your planet?
        says: Not yet. It's a difficult observation.
        row: The planet that I discovered was about to be declared a fault in the telescope. I asked for one more season. I said that it might still be there.
        why: Helen Sowerby's planet did not exist, and $victim was about to tell the world how long she had known.
      - paper: "*Sowerby.* The prize committee takes the discovery to be mine. It would only confuse them to mention her. Contract ends in June; let it."
        ask: There is talk of a prize for the planet.
        says: So I hear. I expect that I'll be told.
        row: I'd seen the citation for a prize, for my own discovery. I went to ask where my name was.
        why: Helen Sowerby had made one great discovery, and $victim was taking the prize for it and letting her contract lapse.
  - name: Geraint Bevan
    called: Mr Bevan
    sex: m
    age: 59
    job: the instrument maker
    post: technician
    voices: [surly, gentle, clipped, weary]
    rings: brother
    errands: {room3: turning a new knob for the focuser, outbuilding: levelling the old mounting}
    file: Has kept the great refractor going for thirty-four years, partly with pieces of a milking machine. Has no degree, and is consulted by those who have.
    meet:
      - Geraint Bevan has heard your pen click, and holds out his hand for it. It comes back working better.
      - Geraint Bevan is cleaning a lens with a feather, and asks you to do your breathing somewhere else.
    home: A lathe, a bed and a half-ground mirror, in that order of importance. Nothing squeaks, drips or sticks.
    arrest: Bevan looks at the handcuffs, and tells the constable that the left one needs a drop of oil.
    stake:
      - ask: How did you get on with $victim?
        says: We had the big lens out once, the two of us, and carried it down the stairs like a baby. $Victim.he was crying with fright. I thought, there, you do love it. I made a lot of allowances on the strength of that. More than I'd any right to.
      - ask: Did $victim appreciate your work?
        says: I'm thanked in one paper, in 2004. It's spelt wrong. But $victim.he would bring me things from home to mend, a toy engine once, and stand there while I did it, quite humble. I've got $victim.his barometer on the bench now. It's been ready a month. I didn't feel like saying.
    aside:
      - {ask: "Were you asked to mend anything at the party?", says: "A hearing aid and the clasp of a handbag. I've a small spring left over, and I don't know which it's from."}
      - {ask: "Did you hear anything unusual?", says: "Somebody had a shoe that creaked. A left one. I never found out whose."}
    motive:
      - paper: "*Bevan.* The great refractor goes to a hotel in Dubai, for the foyer. They do not need the insides. He can dismantle it, and then he can go."
        ask: What is the future of the big telescope?
        says: It's good for another hundred years, if it's let alone.
        row: The great telescope had been sold, and I said that I wouldn't take it apart. I was told that a scrap man would, then.
        why: Geraint Bevan had tended one telescope for thirty-four years, and $victim had sold it to be gutted for an ornament.
      - paper: "*Bevan.* Has found out that I knew about the mercury under the floor, the years his wife worked over it. Admit nothing."
        ask: Your late wife worked here.
        says: Twenty years, in the darkroom. She was ill for the last six.
        row: My wife worked for years over spilt mercury, and I'd found out that it was known. I wanted to hear it said that she could have been moved.
        why: Geraint Bevan's wife had worked for years in a poisoned room, and he had learned that $victim knew it all along.
  - name: Farah Naqvi
    called: Ms Naqvi
    sex: f
    age: 27
    job: the doctoral student
    post: research student
    voices: [anxious, breezy, rambling, weary]
    rings: mother
    errands: {room2: moving commas about in chapter four, hub: eating as much as I decently could}
    file: In the fifth year of a three-year thesis on dust. Teaches most of what the prospectus says is taught by professors.
    meet:
      - Farah Naqvi says that you may ask her anything except how the thesis is going.
      - Farah Naqvi has been marking, and has green ink on her chin. She gives your first question a small tick.
    home: Eleven drafts of a thesis, each marked FINAL. There is a rice cooker, and a great deal of very complicated knitting.
    arrest: Naqvi asks whether she will be allowed books, and whether there is any teaching. She submits in eight months.
    stake:
      - ask: What was $victim like as a supervisor?
        says: $Victim.he wrote 'Good' in my margin once, in my second year. I've got a photograph of it on my phone. I know the sound of $victim.his shoes, and I hide in the toilets, and then I'm hurt if $victim.he doesn't look for me. Didn't. I keep doing that.
      - ask: What was $victim to you?
        says: $Victim.he told my mother, at an open day, that I was like a daughter. Mum's had it embroidered, practically. So I could never say at home what it was like. Mum rang when she heard, crying, and I had to go and run a tap so that she'd think I was too.
    aside:
      - {ask: "Did you take anything from the party?", says: "Nine bread rolls. I only remember taking eight."}
      - {ask: "Did anything strike you as odd at the party?", says: "Somebody had put the planets on the cake stand in the wrong order. I changed them, and later they'd been changed back."}
    motive:
      - paper: "*Naqvi.* The thesis is finished, and has been for two years. But who would do my reductions? Shall ask for another chapter. She has seen this note."
        ask: When do you expect to submit?
        says: Soon. There's always one more chapter.
        row: My thesis has been ready for two years. I took in the form and a pen. All it needed was a signature. I stood there holding the pen.
        why: Farah Naqvi had found out that her thesis was finished two years ago, and that $victim never meant to let her go.
      - paper: "*Naqvi.* Her first university has no record of her graduating. The certificate is her cousin's, altered. Inform the registry, and the family."
        ask: Where did you take your first degree?
        says: It's all on my file. It seems a long time ago.
        row: My degree certificate isn't mine. I said that I'd missed one examination, the week my father died, and that I'd done the work ever since. It made no difference.
        why: Farah Naqvi had come to the observatory on a forged certificate, and $victim was writing to the registry and to her family.
  - name: Desmond Ollerenshaw
    called: Professor Ollerenshaw
    sex: m
    age: 76
    job: the former director
    post: emeritus professor
    voices: [theatrical, pedantic, rambling, formal]
    rings: granddaughter
    not with: [job-interview]
    errands: {hub: telling people how it used to be done, store: visiting my old plates}
    file: Retired some time ago, and has come in every day since. Does not accept the Big Bang, and is waiting for it to blow over.
    meet:
      - Desmond Ollerenshaw takes you for a student, and tells you that you are late.
      - Desmond Ollerenshaw asks you to state your assumptions. He disagrees with the second.
    home: Four hundred copies of his own book serve as a table, a bedhead and a step. His letters to the journals are in one file, and their replies in a much thinner one.
    arrest: Professor Ollerenshaw says that it is an attractive theory, and that he has seen plenty of those come and go.
    stake:
      - ask: You appointed $victim, I believe.
        says: Against advice. $Victim.he was the best pupil I ever had, and the first to tell me that I was wrong. I was so proud that I could hardly speak. I had assumed that $victim.he would do my obituary, and be obliged to say something nice. Now I have been asked for six hundred words.
      - ask: How did $victim treat you?
        says: With patience. You are too young to know what that is like. $Victim.he used to fight me, you see, for hours, with the chalk flying, and then one day I said something outrageous and $victim.he said, 'I expect so, Desmond.' I would far rather have been struck.
    aside:
      - {ask: "Did you meet any old friends at the party?", says: "One whose obituary I wrote in 2015. He was very decent about it."}
      - {ask: "Did you lose anything?", says: "A piece of chalk. It was Japanese, and they've stopped making it."}
    motive:
      - paper: "*Ollerenshaw.* His desk and key to go at the end of term, and his fifty years of notebooks to be pulped. We need the shelf for a printer."
        ask: Do you still have a desk here?
        says: I have, and I expect to die at it.
        row: Fifty years of my notebooks were to be pulped, and I asked for them to be spared. I was told that I might choose one.
        why: Desmond Ollerenshaw's whole life was in his notebooks, and $victim was having them pulped to make room for a printer.
      - paper: "*Ollerenshaw.* The 1979 log shows that he was in Tenby on the night of his comet. His assistant found it, and she is still alive. Have it renamed."
        ask: You have a comet named after you.
        says: I have. It comes back in 2071, and people will say the name.
        row: My comet was really found by my assistant. I asked for the announcement to wait until I was dead. I said that it needn't be long.
        why: Desmond Ollerenshaw had put his name on his assistant's comet, and $victim was going to have it taken off.
  - name: Lowri Cadwaladr
    called: Mrs Cadwaladr
    sex: f
    age: 42
    job: the outreach officer
    post: outreach officer
    voices: [breezy, theatrical, gentle, rambling]
    rings: aunt
    errands: {hub: showing people the scale of things with fruit, yard: pacing out the solar system for a school visit}
    file: Takes an inflatable planetarium round sixty schools a year, in two languages. Has twice been trapped in it.
    meet:
      - Lowri Cadwaladr is wearing Saturn in each ear. She tells you that that is a really good question.
      - Lowri Cadwaladr is patching the planetarium with a bicycle repair kit, and gives you Orion to hold.
    home: Papier-mâché planets hang at the height of your forehead. There are some hundreds of thank-you letters, most of them about black holes and lunch.
    arrest: Mrs Cadwaladr asks somebody to ring a primary school in Corwen, and say that space is cancelled.
    stake:
      - ask: What did $victim think of your work?
        says: Called it the Punch and Judy. But I caught $victim.him in my planetarium once, after hours, flat on the floor with the stars going round. $Victim.he said that it was how it used to look. I thought that we'd be friends after that. It made $victim.him much worse.
      - ask: How did you get on with $victim?
        says: $Victim.he came to my school when I was nine, and let me hold a bit of the moon. It's why I'm here. I told $victim.him so, when I got the job, and $victim.he said that it had been gravel. I still tell the children the story. I leave off the end.
    aside:
      - {ask: "Did anything of yours go missing at the party?", says: "The grapefruit that I use for the sun. I found the peel, all in one piece."}
      - {ask: "Were there any children at the party?", says: "One. He asked me when the world would end, and wrote down the answer."}
    motive:
      - paper: "*Cadwaladr.* Her husband's lawyers ask whether she was really at the telescope on all those nights. She was not. I shall say so. It will decide who has the children."
        ask: You put in a good many nights at the telescope.
        says: It's in the book. I like to keep my hand in.
        row: My husband's lawyers had written to ask where I spent my nights. I begged for them not to be told. I'd lose my daughters.
        why: Lowri Cadwaladr stood to lose her daughters in court, and $victim was going to give her husband the evidence.
      - paper: "*Cadwaladr.* Has claimed from the lottery for ninety school visits that never took place. Two of the schools are reservoirs. Police."
        ask: How many schools did you visit last year?
        says: I'd have to look. They do run together.
        row: I'd claimed for school visits that I never made. I said that I'd make up every one, in my own time. It was too late for that.
        why: Lowri Cadwaladr had drawn a grant for ninety visits that she never made, and $victim had looked up the schools.
  - name: Nuwan Gunasekera
    called: Dr Gunasekera
    sex: m
    age: 45
    job: the computer officer
    post: computer officer
    voices: [pedantic, surly, breezy, clipped]
    rings: cousin
    not with: [brother-inside]
    errands: {room3: taking a dead disk to pieces, post: collecting a box of cables}
    file: Came to study galaxies, and was found to be able to work the printer. That was eighteen years ago.
    meet:
      - Nuwan Gunasekera asks whether you have raised a ticket. He agrees to see you without one, this once.
      - Nuwan Gunasekera has three screens in front of him, and turns one of them slightly so as to have a view of you.
    home: Nine computers, none with its lid on. The only thing with no wire coming out of it is a curry-leaf plant, which is doing well.
    arrest: Dr Gunasekera is asked for the observatory's passwords, and says that he has the right to remain silent.
    stake:
      - ask: What was $victim to you?
        says: $Victim.he brought me over from Colombo, and met me at the airport with a coat. I was going to be an astronomer. Then it was just the printer, just this once. I don't think that $victim.he ever decided to waste me. I'd mind less if it had been decided.
      - ask: Did you see much of $victim?
        says: Every day. $Victim.he could never remember a password, so I chose them. For some years they were rather rude, in Sinhala, and $victim.he typed them in every morning with two fingers, so carefully. I had to close the account today. I found that I couldn't press the key.
    aside:
      - {ask: "Did the equipment behave at the party?", says: "The projector did. It has never worked for a dean before, and I'd like to know what it's up to."}
      - {ask: "Did anyone ask you for help?", says: "A lady wanted her telephone put back into English. It was in Finnish, and she'd been managing since Easter."}
    motive:
      - paper: "*Gunasekera.* Has been reading everybody's mail for years, mine included. I set a trap and he walked into it. Dismissal, and then the police."
        ask: Can you read the staff's mail?
        says: In theory. I can't imagine wanting to.
        row: I'd been caught reading everybody's mail. I said that I only liked to know how people were. It sounded worse out loud.
        why: Nuwan Gunasekera had been reading his colleagues' letters for years, and $victim was going to tell them and the police.
      - paper: "*Gunasekera.* Blames me for his brother's breakdown. I did fail the thesis unread, but it was a busy term. He has found the file, never opened."
        ask: Your brother was a student here.
        says: For four years. He didn't get the degree, and he hasn't been well.
        row: I could prove that my brother's thesis had been failed without being opened. I asked what it was about. Just the subject.
        why: Nuwan Gunasekera's brother had never recovered from failing his doctorate, and $victim had failed him without reading a page.
  - name: Pauline Kershaw
    called: Miss Kershaw
    sex: f
    age: 62
    job: the administrator
    post: administrator
    voices: [formal, clipped, gentle, pedantic]
    rings: nephew
    errands: {hub: ticking off who had come, room1: counting the coffee money}
    file: Has run the office under three directors, and is the only person in the building who knows what day it is.
    meet:
      - Pauline Kershaw has you sign for your visitor's badge, and then for the pen.
      - Pauline Kershaw has already cancelled the director's engagements, as far ahead as an eclipse in 2031.
    home: A shelf of jigsaws, with the time taken written on each lid. There is nothing at all to do with the sky.
    arrest: Miss Kershaw finds the right form for a member of staff who has been arrested. She had ordered some in.
    stake:
      - ask: What was $victim like to work for?
        says: Impossible. $Victim.he would stand at my door and say 'Where am I?', and I would say. I have not taken more than three days' leave together since $victim.he came. It was never asked of me. I should like that understood. Nothing was ever asked of me at all.
      - ask: Will you miss $victim?
        says: $Victim.he took me up to see Saturn once, after a late meeting, and held the steps. I said that it was very nice. I have thought of a number of better things since. I don't suppose that $victim.he remembered it by the morning, and I have sometimes been very angry about that.
    aside:
      - {ask: "Did everyone come who was expected?", says: "All but a Mr Pugh. He accepts every year, and nobody has ever seen him."}
      - {ask: "Was anything handed in at the party?", says: "One ear muff and a stick insect. I have had to open a file for the insect."}
    motive:
      - paper: "*Kershaw.* Has written me a letter of a personal kind, eight pages, after all these years. Read the best parts out at high table. Move her to Estates."
        ask: Were you fond of $victim?
        says: We had a good working relationship.
        row: I had written a love letter, and I asked for it back. I had heard that it had been read aloud, with voices.
        why: Pauline Kershaw had at last put her love for $victim into a letter, and $victim had read it out at dinner.
      - paper: "*Kershaw.* We have been paying a night assistant who died in 2016. It goes to her mother's nursing home. Audit must be told."
        ask: Who is the night assistant on the payroll?
        says: He's part-time. You wouldn't be likely to meet him.
        row: I've been drawing a dead man's wages, to pay for my mother's nursing home. She's ninety-four. I asked for one more year.
        why: Pauline Kershaw had kept a dead man on the payroll to pay for her mother's care, and $victim was going to tell the auditors.

case:
  sets:
    thing: [the orrery, the slide rule, the moon globe]
