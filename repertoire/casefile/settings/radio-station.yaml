plan: corridor
starts: 20

words:
  title: [Dead Air, Forty Years On Air, And Now the Travel, Closedown, Long-Time Listener, Normal Service, The Small Hours, Off Mike, A Change to the Schedule, For Everyone Who Knows Me, Poor Reception, After the Pips]
  blurb: A local radio station turns forty, and its controller goes off the air.
  venue: Radio Brue
  opening:
    - Radio Brue has been telling the same two hundred square miles about the same roadworks for forty years. Last night it left a computer to play the records, and gave itself a birthday party.
    - Radio Brue broadcasts from a former dairy, to anyone who has not found out how to retune. Last night it turned forty, and put out a repeat so that the staff could meet seventy listeners, who had all imagined them taller.
    - On a clear day Radio Brue can be heard in three towns. Last night it was forty years old, and seventy listeners who had won a competition came in to help it celebrate.
    - For its fortieth birthday Radio Brue cleared the big studio, ordered a cake and put the evening's programmes on a machine. The machine was still playing requests when the police arrived.
  circle: Five people had passes for the whole building. Everybody else, staff or listener, has been cleared.
  cold: Radio Brue is sold to a chain. The programmes now come from Leeds, where they are very sorry to hear about the roadworks.
  supper: [coronation chicken, a slice of quiche, two sausage rolls]
  drink: [vodka, cider brandy, whisky]
  flowers: birthday carnations
  dirt: blue icing from the cake
  weapon:
    - {the: the old microphone, home: on the filing cabinet, handled: "I picked it up and said my piece into it, since that's the only way to be listened to here. Then I put it back."}
    - {the: the glass trophy, home: on the bookshelf, handled: "I took it down to see whether my name was on it. It wasn't, and I put it back."}

programme:
  - {event: the mayor's tribute, sound: a woman congratulating the wrong radio station, sight: the mayor in her chain reading from a card}
  - {event: the jingle quiz, sound: five seconds of close harmony about carpets and then a buzzer, sight: two teams with their hands over buzzers}
  - {event: the cutting of the cake, sound: seventy people singing Happy Birthday to a frequency, sight: a knife going into a cake shaped like a transmitter}
  - {event: the steel band's set, sound: a school steel band playing the travel theme, sight: a row of children behind oil drums}
  - {event: the disco, sound: a man talking over the start of a record, sight: pensioners dancing under a mirror ball}

places:
  hub:
    name: the big studio
    doing: [being asked what the weatherman is really like, giving out car stickers, hearing about the old wavelength, keeping drinks off the equipment, writing down requests, finding seats for the older listeners, handing round cheese on sticks, being nice to advertisers, explaining where the signal goes in the valley, blowing up balloons]
  post:
    name: the front office
    rang: A listener in Wedmore
    doing: [opening the listeners' birthday cards, untangling lanyards, reading the complaints book, putting prizes into padded envelopes]
  store:
    name: the record library
    locked: The record library has been locked since most of the letter B was seen at a car boot sale.
    doing: [putting records back in the right sleeves, looking for the first day's tapes, hunting for a request, weeding out the Christmas singles]
  yard:
    name: the car park
    chore: tying balloons to the gate
    doing: [resting my ears, peeling old stickers off the radio car, looking up at the mast, walking round in circles]
  scene:
    name: the controller's room
    look:
      - The walls are lined with pegboard, and the listening figures go down one of them like a staircase. There is a desk, and a window with a slatted blind. A pair of headphones hangs on the door, a gold disc hides the fuse box, and the station mascot, a plush cow, has the visitor's chair.
      - One desk, one door, and one window, with a blind in the colours of the last logo but two. There are nine hundred unclaimed mugs, in cartons. A plush cow sits on top of them wearing a pair of headphones, under a gold disc that was awarded to somebody else.
  outbuilding:
    name: the roadshow garage
    doing: [folding up the roadshow banners, untangling cable, looking for the puncture in the inflatable cow]
  room1:
    name: the newsroom
    doing: [reading tomorrow's council agenda, clearing my messages, writing up the lost pets, looking through the local papers]
  room2:
    name: the editing room
    doing: [taking the coughs out of an interview, putting old programmes in order, labelling things that should have been labelled]
  room3:
    name: the staff kitchen
    doing: [throwing out old milk, washing up forty years of mugs, having a sit-down in peace]

meetings: [working out the Christmas rota, going through the listening figures, choosing clips for the anniversary programme]

victim:
  one of:
    - name: Aldous Prideaux
      sex: m
      sketch: Aldous Prideaux, the controller, had spoken the station's first words, which were "Is it on?", and had insisted on the last word ever since.
      papers: Prideaux thought in running orders, with a duration against each item. Monday's has five, at ten minutes apiece.
    - name: Catriona Galbraith
      sex: f
      sketch: Catriona Galbraith had been controller for seventeen years, and listened to every minute of the output, in the bath if necessary.
      papers: Galbraith sent her staff a yellow memo whenever they displeased her, and kept the carbons. Five are still on the pad, in draft.

host:
  name: Verna Applewhaite
  sex: f
  job: who answers the phone-in
  voices: [gentle, rambling, breezy]
  meet:
    - Verna Applewhaite has screened the callers for twenty-five years, and can tell a crank by the way he breathes in. She had charge of the punch bowl, and did not leave it for a moment.
    - Verna Applewhaite has every line lit up, and takes off her headset with both hands. She was at the punch bowl, in the middle of the room, from start to finish.
porter:
  name: Malachy Tierney
  sex: m
  job: the night security man
  voices: [weary, surly, pedantic]
  meet:
    - Malachy Tierney has a desk, a screen and a small radio, on which he listens to another station. He was at the desk all evening, until he went on his round.
    - Malachy Tierney has written the evening up in the incident book, under a blocked sink from March. He did not leave his desk until it was time for his round.
cleaner:
  name: Bogdan Vasile
  sex: m
  job: the cleaner
  meet:
    - Bogdan Vasile has learned to vacuum in bursts of three minutes, while the records are on. He talks in the same way.
    - Bogdan Vasile is getting icing out of a mixing desk with a paintbrush. He lowers his voice, from habit.
neighbour:
  name: Jolanta Kowalik
  sex: f
  job: who runs the launderette opposite
  meet:
    - Jolanta Kowalik faces the station across a row of dryers. She gets it on the dryers too, whether she likes it or not.
    - Jolanta Kowalik is folding somebody's sheets, and holds a corner under her chin while she looks at your card.
junior:
  name: Struan Ogilvie
  sex: m
  job: the trainee
  meet:
    - Struan Ogilvie came for a week's work experience at seventeen. That was two years ago, and nobody has told him to stop.
    - Struan Ogilvie has been put on to answering the door, and is relieved that you are somebody he is allowed to let in.
regular:
  name: Winifred Luscombe
  sex: f
  job: the station's most faithful caller
  meet:
    - Winifred Luscombe is eighty-eight, and has rung in every day since the first. She begins by saying hello to everyone who knows her.
    - Winifred Luscombe has never been interviewed face to face before, and asks whether she should turn her radio down.

suspects:
  - name: Ronnie Huxtable
    called: Mr Huxtable
    sex: m
    age: 62
    job: the breakfast presenter
    post: broadcaster
    voices: [breezy, theatrical, weary, rambling]
    rings: agent
    errands: {hub: signing photographs of myself at thirty, room2: listening to some of my best links}
    file: Has got up at four for thirty-one years. Was on national radio for a fortnight in 1996, and has the jacket.
    meet:
      - Ronnie Huxtable tells you the time, twice, in different ways. He cannot leave a silence of more than two seconds.
      - Ronnie Huxtable is smaller and greyer than you expect, until he speaks, when it seems to come from somebody standing behind him.
    home: Five alarm clocks, and a pair of giant scissors from the opening of a supermarket. He has every one of his own programmes on tape.
    arrest: Huxtable talks all the way to the car, and finishes exactly as the door shuts.
    stake:
      - ask: What was $victim to you?
        says: My audience, if I'm honest. They tell you to talk to one person, and mine was $victim.him, lying there at six in the morning with a pencil. I did the show today, and it just went out into nothing. I've never been so relaxed, or so bad.
      - ask: How did you get on with $victim?
        says: I had a bad year once, with the drink, and $victim.he came round at four every morning and drove me in. Never told a soul. But $victim.he would look at me sometimes, in meetings, and jingle the car keys. I hear keys now and my stomach goes.
    aside:
      - {ask: "Did the listeners bring you anything?", says: "A knitted model of me. It has no mouth. I'm trying not to read anything into it."}
      - {ask: "What is that on your hand?", says: "A telephone number, one digit short. I don't remember whose."}
    motive:
      - paper: "*Huxtable.* Off breakfast from the first of the month. I have had his voice copied by a computer, under his contract, and it is better, and knows the time."
        ask: How long will you go on doing breakfast?
        says: I'm told that my voice will be there for years.
        row: I'd been played the computer that was to do my programme, in my voice. I asked what was supposed to be left for me.
        why: Ronnie Huxtable was nothing but a voice, and $victim had had it copied by a machine and was dismissing the original.
      - paper: "*Huxtable.* The Mystery Noise jackpot has been won four times by his wife's relations. £38,000. I must report it to the regulator before they notice."
        ask: Who knows the answer to the Mystery Noise?
        says: Only me. It's kept in an envelope.
        row: I'd let my wife's relations win our jackpot. I offered to pay it back, so much a week. We worked out that I'd be a hundred and four.
        why: Ronnie Huxtable had been giving the competition answers to his in-laws, and $victim was reporting him.
  - name: Siobhan Ferriter
    called: Ms Ferriter
    sex: f
    age: 45
    job: the news editor
    post: news editor
    voices: [clipped, surly, weary, pedantic]
    rings: sister
    not with: [informant]
    errands: {room1: writing the morning bulletin, hub: getting a councillor to say too much}
    file: Is the news department. Won an award for the floods, most of which she reported from inside them.
    meet:
      - Siobhan Ferriter has put a recorder on the table next to yours. Hers is better.
      - Siobhan Ferriter has already broadcast the death, in forty seconds, between the headlines and the price of lambs. She asks how you spell your name.
    home: Waders, a police scanner, and twenty years of notebooks in a shorthand of her own. The oven has the guarantee in it.
    arrest: Ferriter asks for her one telephone call, and uses it to file the story.
    stake:
      - ask: Did you respect $victim?
        says: I did once. A minister rang to have me sacked, and $victim.he put him on the speaker and ate an apple. I'd have gone through a wall. I wrote the obituary myself, and that's the only story in it. It's fifteen years old. I did look for a later one.
      - ask: What was $victim like as an editor?
        says: Right, mostly. $Victim.he could hear the one weak word in a bulletin from two rooms off. I've had that voice in my head so long that I can't tell it from my conscience. It was still going this morning. I'd rather counted on its stopping.
    aside:
      - {ask: "Did you pick up any stories at the party?", says: "A man told me that his hens can predict by-elections. I've taken his number."}
      - {ask: "Was your recorder running?", says: "For a few seconds, in my pocket, by accident. It's mostly a zip."}
    motive:
      - paper: "*Ferriter.* The drowning farmer in her prize flood report was her cousin, in a bath. I have the uncut tape. The award people shall hear it."
        ask: Tell me about your flood report.
        says: It gave a true picture of what it was like.
        row: I faked a flood report once, in a bathroom. I asked for the uncut tape. It was played to me, taps and all.
        why: Siobhan Ferriter had faked the report that made her name, and $victim had the tape.
      - paper: "*Ferriter.* The care home wants to know which nurse talked to her. They are our largest advertiser. I have found the name in her desk, and shall pass it on at lunch on Monday."
        ask: Who was your source for the care home story?
        says: I gave my word. I wouldn't tell a judge.
        row: My desk had been gone through, for the name of a nurse who'd talked to me. I said what would happen to her, and was told what the advertising was worth.
        why: Siobhan Ferriter had sworn to protect a frightened nurse, and $victim was about to trade the name to an advertiser.
  - name: Milan Jelinek
    called: Mr Jelinek
    sex: m
    age: 58
    job: the engineer
    post: broadcast engineer
    voices: [pedantic, surly, anxious, clipped]
    rings: wife
    errands: {outbuilding: running up the spare generator, room2: tracing a hum}
    file: Built most of the station out of other stations. Has not listened to a programme since 1998, except for faults.
    meet:
      - Milan Jelinek asks you to say what you had for breakfast, and moves your recorder four inches.
      - Only the legs of Milan Jelinek are showing, under a mixing desk. A hand comes out, and you put a screwdriver in it.
    home: Eleven radios with their backs off, and valves in egg boxes. A tobacco tin is marked FUSES, BLOWN.
    arrest: Jelinek mentions that the transmitter will stop on Thursday unless somebody kicks it, and does not say where.
    stake:
      - ask: How did you get on with $victim?
        says: We spent a night up at the transmitter once, in a gale, holding a door shut. $Victim.he told me things, and I told some too. I thought that afterwards we would be different. On Monday there was a memo about my overtime. I have it still. I don't know why.
      - ask: What will you remember about $victim?
        says: The breathing. $Victim.he had a small catch, before saying something unkind, about a quarter of a second. I have cut it out of so many recordings. I could hear it coming in a corridor, and I would stand there and wait. I never once walked off.
    aside:
      - {ask: "Were there any faults at the party?", says: "The coastguard kept coming through on the toaster. It does that about once a year."}
      - {ask: "Are any of your tools missing?", says: "My spirit level. I'm told that it was used on the cake."}
    motive:
      - paper: "*Jelinek.* Has been letting space on our mast to three telephone companies since 2011, and the rent goes to him. I have been up with binoculars. Police."
        ask: What are all those aerials on the mast?
        says: They are technical. It would take a long time to explain.
        row: I'd been letting space on our mast. I said that I had kept it standing for years with my own money, and was shown what I'd made in rent.
        why: Milan Jelinek had been letting the station's mast as if it were his own, and $victim had counted the aerials.
      - paper: "*Jelinek.* Cleared the old tapes out of his cupboard to make room for mugs. It seems that they were his late daughter reading the children's story, and that there are no copies. He is being odd about it."
        ask: Your daughter used to broadcast here.
        says: On Sundays, when she was nine. She had a very good level.
        row: The only tapes of my daughter's voice had been thrown out. I asked which tip they had gone to. $Victim.he couldn't remember, and went on writing.
        why: Milan Jelinek had kept the only recordings of his dead daughter's voice, and $victim had thrown them away to make room for mugs.
  - name: Patrice Belgrave
    called: Miss Belgrave
    sex: f
    age: 41
    job: the late-night presenter
    post: broadcaster
    voices: [gentle, theatrical, weary, anxious]
    rings: mother
    errands: {store: picking out something slow for Sunday, hub: being confided in}
    file: Presents Brue After Dark, for lorry drivers and the recently left. Gets two proposals a month.
    meet:
      - Patrice Belgrave is not used to the daytime, and looks at it with interest. Within a minute you have nearly told her about your father.
      - Patrice Belgrave is stirring honey into hot water. She speaks so low that the constable has stopped chewing.
    home: Blackout curtains, three thousand soul records, and a sack of listeners' letters, each marked with the date when she answered it.
    arrest: Miss Belgrave says that this one is for everybody who is going to be away for a while, and stands up.
    stake:
      - ask: What was $victim to you?
        says: I came here with one bag, and $victim.he gave me the night shift and didn't ask me anything. I slept in that office for a week. I thought it was the safest place I had ever been. You should never let anybody see you as grateful as that.
      - ask: Did you know $victim well?
        says: $Victim.he used to ring the programme, at two or three, under another name, and not go on air. Just talk. I never let on that I knew the voice. I don't think that anyone was ever so lonely, and in the daytime $victim.he made me pay for having heard it.
    aside:
      - {ask: "Did any of your admirers come?", says: "One sent a cheese. There was no note, but a piece had been cut out in the shape of a heart."}
      - {ask: "Have you lost an earring?", says: "I gave it to a woman who said that she had the other one. It seemed simplest."}
    motive:
      - paper: "*Belgrave.* Came here under a new name to get away from a husband. Wonderful story. She says no, but I have given it to the Sunday paper for the anniversary, with a photograph."
        ask: You never allow photographs.
        says: It's radio. People like to imagine.
        row: I'm hiding from my husband, and my picture had been given to a newspaper. I said that he would be here by Monday. I was told that it was good for the station.
        why: Patrice Belgrave was in hiding from her husband, and $victim had given her story and her picture to a newspaper.
      - paper: "*Belgrave.* Three of her lonely old men have now changed their wills. She rings them after the programme, on our bill. A nephew has written, and I shall give him the dates."
        ask: Do you keep in touch with your callers?
        says: Some of them have nobody else.
        row: Three old listeners have put me in their wills. I said that I'd made them happy, and that their families had never rung once. It didn't help.
        why: Patrice Belgrave had been talking lonely listeners into leaving her their houses, and $victim had the telephone bills.
  - name: Gavin Meiklejohn
    called: Mr Meiklejohn
    sex: m
    age: 48
    job: the sales manager
    post: sales manager
    voices: [breezy, anxious, rambling, theatrical]
    rings: ex-wife
    errands: {hub: laughing at a man who sells conservatories, yard: sorting the brochures in my boot}
    file: Sells the air in lengths of thirty seconds. Wrote the carpet warehouse jingle, and has been shouted at in the street.
    meet:
      - Gavin Meiklejohn has your first name before you have sat down, and uses it like a handrail.
      - Gavin Meiklejohn wonders whether the police have thought of a radio appeal. He could do you the afternoons.
    home: Everything in it came from an advertiser, in lieu. There are four carpets, one on top of another, and a hot tub in its crate.
    arrest: Meiklejohn listens to the caution, and says that it could be got down to ten seconds.
    stake:
      - ask: How did you get on with $victim?
        says: Great, great. Well. $Victim.he let me sleep in the garage here when my marriage went, and brought me a towel. And then told it at the sales dinner, with actions. I laughed more than anyone. I had to go and sit in the car afterwards.
      - ask: Did $victim value you?
        says: I paid for every programme on this station, and $victim.he used to wipe the telephone after I'd used it. Not nastily. I don't think $victim.he knew. I brought in the biggest order we ever had, once, and $victim.he said 'Good boy,' and I was happy all weekend. I was forty-four.
    aside:
      - {ask: "Did you sell anything at the party?", says: "A week of afternoons, to an undertaker. He wants something with a bit of bounce."}
      - {ask: "Why does your badge say Maureen?", says: "They got mixed up. Somebody has gone home as me, and I hear that she was very popular."}
    motive:
      - paper: "*Meiklejohn.* Our forty thousand listeners are nine thousand. He has been filling in the survey diaries himself, in different pens. Every advertiser was overcharged, and I shall tell them by whom."
        ask: How many listeners do you have?
        says: Forty thousand, according to the survey.
        row: I'd been inventing our listening figures. I said that they had paid everyone's wages for six years. I was told that I'd be taking the blame alone.
        why: Gavin Meiklejohn had invented three-quarters of the audience, and $victim was going to hand him to the advertisers.
      - paper: "*Meiklejohn.* His ex-wife's solicitor has asked me whether he was really at work on those Saturdays when he had the children. He was in a wine bar, and they were in the car. I shall say so."
        ask: Do you see much of your children?
        says: Every other weekend. There's a hearing about it soon.
        row: I asked for one small lie, to my ex-wife's solicitor, so that I could go on seeing my children. I've told hundreds for this place.
        why: Gavin Meiklejohn stood to lose his children by one letter, and $victim had decided to write it.
  - name: Una Nesbitt
    called: Canon Nesbitt
    sex: f
    age: 64
    job: the station chaplain
    post: priest and station chaplain
    voices: [gentle, formal, rambling, weary]
    rings: curate
    errands: {room3: trying to think of tomorrow's thought, hub: being apologised to for people's language}
    file: Has given A Moment to Reflect at ten to seven for nineteen years. Can get from anything to God in ninety seconds.
    meet:
      - Una Nesbitt says that a police inquiry is, in a way, rather like life. She makes a note of it.
      - Una Nesbitt is eating leftover cake off a hymn book. She has been comforting people all morning, and would like a rest.
    home: Concordances, walking boots, and eleven jars of other people's marmalade. A notebook lists things that life has not yet been like.
    arrest: Canon Nesbitt is silent for some time, and then says that she can't think what it is rather like.
    stake:
      - ask: Did you know $victim well?
        says: $Victim.he didn't believe a word of it, and was the only person who ever really listened. We argued every Friday for years. I have been trying ever since to pray for $victim.him, and I get as far as the name, and find that I'm still arguing.
      - ask: How has $victim's death left you?
        says: I have sat with a great many of the bereaved, and I always tell them that relief is quite normal. I had no idea how it would feel. It's like taking off a shoe. And $victim.he brought me soup, you know, all one winter, when I was ill.
    aside:
      - {ask: "Did anyone confide in you at the party?", says: "A man asked me to bless his hearing aid. I did, and it whistled."}
      - {ask: "Did you have much to drink?", says: "Only the fruit cup. I have since been told that there were two fruit cups."}
    motive:
      - paper: "*Nesbitt.* Our Christmas appeal has built an orphanage every year for eight years. I have had somebody go and look. It is a field. Bishop first, then police."
        ask: Have you ever visited the orphanage?
        says: I have always meant to. One sees the photographs.
        row: The orphanage in our Christmas appeal doesn't exist. I said that I'd been deceived myself, the first year, and hadn't known how to stop. I was asked about the other seven.
        why: Una Nesbitt had raised eight years of Christmas money for an orphanage that did not exist, and $victim had sent somebody to see it.
      - paper: "*Nesbitt.* Left her microphone on, and told the engineer that she has not believed a word since 2009. And what the churchwarden told her in confession. Best thing we have ever recorded. I may use it."
        ask: Have you ever said more than you meant to, in a studio?
        says: One is told to treat every microphone as live. It's good advice generally.
        row: I'd repeated a confession, near a live microphone, and I asked for the recording to be wiped. It isn't for my own sake. There is a man who trusted me.
        why: Una Nesbitt had given away her own secret and a penitent's in the same minute. $Victim had it on tape, and thought it good radio.
  - name: Jethro Chudleigh
    called: Mr Chudleigh
    sex: m
    age: 73
    job: the gardening expert
    post: nurseryman and broadcaster
    voices: [rambling, surly, gentle, weary]
    rings: grandson
    not with: [job-interview]
    errands: {hub: being handed diseased leaves, yard: looking at what they've done to the hedge}
    file: Has answered listeners' questions every Sunday since the station opened. The answer is usually to cut it hard back.
    meet:
      - Jethro Chudleigh is taking a cutting from somebody's geranium. He says that it's only theft if you have the root.
      - Jethro Chudleigh has string round his trousers and a very good watch. He looks at you as if you had been planted too deep.
    home: Seed trays on every flat surface, and forty years of rosettes in a sack. The only thing in a pot that is doing badly was a present.
    arrest: Chudleigh asks which way the cells face, and says that you could do tomatoes.
    stake:
      - ask: You go back a long way with $victim.
        says: I gave $victim.him a pear tree, years ago, and planted it myself. Never watered, never pruned. I used to go round when $victim.he was out and see to it. And $victim.he would tell people how it thrived on neglect. I suppose $victim.he thought the same about me.
      - ask: What did you think of $victim?
        says: $Victim.he came to my wife's funeral, and stood at the back in the wet, and had two minutes' quiet put out on the air. I've not forgotten that. I've tried to, lately. It gets in the way when you want to be angry with somebody.
    aside:
      - {ask: "What is in the matchbox?", says: "A grub that a lady gave me to name. There were two when she gave it to me."}
      - {ask: "Did you notice anything about the buffet?", says: "That wasn't parsley on the sandwiches. It won't hurt anybody, but it wasn't parsley."}
    motive:
      - paper: "*Chudleigh.* Told a caller in April that hemlock was wild chervil, and she died of the soup. The family think that she misheard. I have listened again, and she did not. They should have the tape."
        ask: Have you ever given a caller bad advice?
        says: It's hard to tell a plant over the telephone.
        row: I told a caller that a plant was safe to eat, and she died. I asked to hear the tape. Then I asked for it to be lost.
        why: A listener had died of Jethro Chudleigh's advice, and $victim was sending the recording to her family.
      - paper: "*Chudleigh.* Put up his nursery to save us in a bad year, and I promised to release it. Never did. The bank may as well take that as this building. They have written to him."
        ask: You once helped the station out, I hear.
        says: I signed something. It was only to be for a year.
        row: I'd pledged my land to save this station, and now the bank was taking it. There's trees on that ground that my wife planted, and she's under one.
        why: Jethro Chudleigh had once pledged his land to save the station, and $victim was letting the bank take it.
  - name: Katya Rusu
    called: Ms Rusu
    sex: f
    age: 30
    job: the senior producer
    post: radio producer
    voices: [anxious, clipped, pedantic, breezy]
    rings: girlfriend
    errands: {post: ticking off the guest list, room2: cutting forty years down to an hour}
    file: Produces five programmes a day, and is senior to nobody. Once filled eleven minutes with a man who had come about the drains.
    meet:
      - Katya Rusu can give you six minutes. At five and a half she begins to make a winding motion with one finger.
      - Katya Rusu has fetched you water, found you a chair and told you what she is likely to be asked, all before you remember who is interviewing whom.
    home: Three stopwatches, a wall planner, and a shelf of notebooks marked IDEAS. She does not own a radio.
    arrest: Rusu says that she has somebody lined up for tomorrow at ten past eight, and that he will need ringing.
    stake:
      - ask: What was $victim like to work for?
        says: $Victim.he taught me everything. $Victim.he sat with me for a whole night over one four-minute piece, and at the end it was perfect, and I couldn't find anything in it that was mine. I thanked $victim.him. I was always thanking $victim.him. I've got a mouth ulcer from it.
      - ask: Were you close to $victim?
        says: $Victim.he used to ring at any hour, and I'd answer. I answered at my own birthday dinner, under the table. My girlfriend says that I have a special voice for it. I kept the telephone on the pillow that night, the same as ever, and I slept for nine hours.
    aside:
      - {ask: "Did all your guests turn up?", says: "All but the clairvoyant. She rang to say that something had come up."}
      - {ask: "Did the evening run to time?", says: "To the minute, which worries me. I left out a whole item, and it made no difference."}
    motive:
      - paper: "*Rusu.* The series that she made in her own time has been bought by America. I sent it in under my name, as head of the station. She has seen the contract on the printer."
        ask: You made a series of your own.
        says: It took three years of weekends. It's about my grandmother. I gather that it's doing well.
        row: I asked for my name to be put on my own series. I was offered a thank-you at the end, if there was time.
        why: Katya Rusu had made a series in her own time, and $victim had sold it and taken the credit.
      - paper: "*Rusu.* It was she who put the hoax call through, knowing, for the figures, and the headmaster who was named in it has since killed himself. I have her message. The inquest resumes on the 9th."
        ask: There was a call about a headmaster.
        says: It sounded genuine. We get so many.
        row: I put a hoax call on the air, and a man killed himself. I asked for the proof to be deleted. I said that I think about him every day.
        why: Katya Rusu had knowingly broadcast the lie that destroyed a man, and $victim was taking the proof to his inquest.

case:
  sets:
    thing: [the plush cow, the headphones, the gold disc]
