plan: hall
starts: 19

words:
  title: [Sold as Seen, The Private View, Fair Warning, Some Restoration, Property of a Gentleman, Without Reserve, Bought In, The Buyer's Premium, In the Manner Of, Other Effects, Wear Consistent with Age, Lot Withdrawn]
  blurb: A country saleroom holds a private view, and the senior partner is withdrawn from the sale.
  venue: Luxmoore's
  opening:
    - Luxmoore's has been selling the contents of the county back to the county since 1868. Last night it gave a private view of its Fine Sale, at which eighty people drank its wine and looked underneath things.
    - Sooner or later everything within thirty miles passes through Luxmoore's, generally a month after the funeral. Last night the firm had the furniture from Stallcombe Court on show, and asked the neighbours in to see how little it would fetch.
    - There are six hundred lots in the autumn sale at Luxmoore's, and most of them have been through it before. Last night eighty customers were let in early, with a glass each, to decide what they would pretend not to want.
    - Luxmoore's occupies a former corn exchange, and smells of other people's houses. Last night was the private view, for which the best things are moved under the lights and the buckets are taken away.
  circle: The spoons have been counted, and all but five of those present have been cleared. Those five could go behind the scenes.
  cold: The sale goes ahead a month late, and does well out of the publicity. Luxmoore's is bought by a London firm, which wants only the mailing list.
  supper: [a crab sandwich, a slice of game pie, cold ham and pickle]
  drink: [Madeira, brandy, whisky]
  flowers: bronze chrysanthemums
  dirt: dark furniture wax
  weapon:
    - {the: the marble obelisk, home: on the mantelpiece, handled: "I picked it up and looked at the underside. Everybody does, here. Then I put it back."}
    - {the: the brass pestle, home: on the filing cabinet, handled: "I rapped on the desk with it, to get a word in. Then I put it back in its mortar."}

programme:
  - {event: the talk on teapots, sound: a woman saying that the spout is a later replacement, sight: a teapot being held upside down before a row of chairs}
  - {event: the string trio, sound: three people playing Haydn at two speeds, sight: a cellist wedged between two wardrobes}
  - {event: the guessing game, sound: people shouting out what they think a thing is for, sight: a wooden object with a crank being passed along}
  - {event: the charity auction, sound: a man asking who will start him at twenty for a day's fishing, sight: numbered paddles going up round the room}
  - {event: the toast to the firm, sound: eighty people saying the name of the firm and then coughing, sight: raised glasses under the founder's portrait}

places:
  hub:
    name: the saleroom
    doing: [getting glasses off the French polish, handing out catalogues, being told what somebody's aunt had thrown away, asking people not to sit on the lots, agreeing that brown furniture will come back, taking round the cheese straws, watching the small silver, opening drawers for people, being shown photographs of a sideboard, propping up a longcase clock]
  post:
    name: the porters' lodge
    rang: A firm of carriers
    doing: [reading the trade paper, putting the bidding paddles in order, drinking the porters' tea, tying string on to labels]
  store:
    name: the strongroom
    locked: The strongroom has been taken seriously since a dozen napkin rings came out of it as eleven.
    doing: [looking at the silver, hunting for the lid of a tureen, counting medals, going through a box of odd cruets]
  yard:
    name: the van yard
    chore: folding removal blankets
    doing: [getting the smell of polish out of my head, looking over the garden statuary, reading the labels on the staddle stones, walking up and down]
  scene:
    name: the partners' room
    look:
      - Everything in the room failed to reach its reserve. There is a partners' desk, with one side in use, and a window with a holland blind. A stuffed otter looks down from the bookcase, an ear trumpet holds the pencils, and the ivory gavel lies in a case that was made for a flute.
      - One door, one window with a blind, and a century and a half of catalogues, bound in green. The desk still has a lot number on its leg. On it are the ivory gavel and an ear trumpet, and under it is a stuffed otter that the buyer never came back for.
  outbuilding:
    name: the furniture barn
    doing: [matching keys to wardrobes, looking for woodworm, trying to make up a set of six chairs, going through a house clearance]
  room1:
    name: the valuation room
    doing: [looking up a hallmark, reading old price lists, resting my back on a chaise longue]
  room2:
    name: the picture room
    doing: [straightening the watercolours, reading the backs of pictures, sticking lot numbers on frames]
  room3:
    name: the book room
    doing: [making up job lots of sermons, shaking books to see what fell out, reading somebody's war memoirs]

meetings: [going through the estimates, arguing about the order of the lots, disagreeing about the date of a jug]

victim:
  one of:
    - name: Aubrey Chenoweth
      sex: m
      sketch: Aubrey Chenoweth, the senior partner, had been on the rostrum for thirty-four years, and could not visit the sick without pricing the bed.
      papers: Chenoweth wrote a condition report on everything, on the firm's printed form. Five of this week's are on people.
    - name: Honor Vosper
      sex: f
      sketch: Honor Vosper had risen from typing the labels to senior partner, and had once taken a bid from a man who was only having a stroke.
      papers: Vosper had her own copy of each catalogue, bound with blank leaves for what she really thought. At the back of this one are five notes.

host:
  name: Merle Alleyne
  sex: f
  job: the saleroom clerk
  voices: [formal, gentle, pedantic]
  meet:
    - Merle Alleyne has sat beside the rostrum for twenty-two years, and can see an eyebrow move at forty feet. She had the guest list and the corkscrew that night, and did not leave her table.
    - Merle Alleyne is writing POSTPONED across a pile of catalogues, with a ruler. Her table faces the whole saleroom, and she sat at it all evening.
porter:
  name: Denzil Uren
  sex: m
  job: the head porter
  voices: [surly, weary, clipped]
  meet:
    - Denzil Uren wears a brown apron, and thinks of furniture chiefly in terms of stairs. The insurers require him to be in his lodge whenever the public is in, and he never stirred from it until the end.
    - Denzil Uren has carried a good many things out of that building, and did not like watching other men do it that night. He had been in his lodge all evening, until the end.
cleaner:
  name: Ilona Szabo
  sex: f
  job: the cleaner
  meet:
    - Ilona Szabo is dusting round the lots. She has been told that on some of them the dust is worth money.
    - Ilona Szabo is washing a chandelier in a bucket, one drop at a time. She dries her hands for you.
neighbour:
  name: Fergal Mulqueen
  sex: m
  job: who frames pictures across the lane
  meet:
    - Fergal Mulqueen's bench faces the side of Luxmoore's. He works late, and likes to see what is coming to him.
    - Fergal Mulqueen is cutting a mitre, and asks you to wait until it is past saving.
junior:
  name: Tamsin Jelbert
  sex: f
  job: the trainee porter
  meet:
    - Tamsin Jelbert is twenty-two, and has a degree in the history of art. So far she has been allowed to carry it.
    - Tamsin Jelbert has a lot number stuck to her elbow. You decide not to mention it.
regular:
  name: Hector Wedderburn
  sex: m
  job: the firm's oldest customer
  meet:
    - Hector Wedderburn has come to every sale for sixty years, with a cushion. He last bought something in 1987.
    - Hector Wedderburn has turned up for the sale, in case it was only a rumour, and is sitting in his usual place.

suspects:
  - name: Piers Fortescue
    called: Mr Fortescue
    sex: m
    age: 57
    job: the picture specialist
    post: picture specialist
    voices: [theatrical, formal, weary, pedantic]
    rings: sister
    errands: {hub: standing people at the right distance from a seascape, room2: going over a portrait with a torch}
    file: Came down from a London house eighteen years ago, for reasons that both sides call his health. Has discovered one Constable, briefly.
    meet:
      - Piers Fortescue takes your warrant card to the light, and then looks at the back. He seems to think that it is a copy, but a period one.
      - Piers Fortescue is sitting on lot 212, with his feet on lot 213. He waves you to something of no importance.
    home: Forty empty frames, all good, and a dinner jacket gone green at the seams. He has pencilled an estimate under each of the plates.
    arrest: Fortescue says that the case is at best attributed to him, and goes down the steps with his hat on.
    stake:
      - ask: Why did $victim take you on?
        says: Because nobody else would, and I came cheap. $Victim.he met me off the train, and carried one of my bags, and never once asked what had happened in London. I thought that was delicacy. It was years before I understood that $victim.he already knew, and was keeping it.
      - ask: What did you think of $victim?
        says: We found a drawing together once, in a farmhouse, behind a calendar. We sat on the stairs and passed it back and forth, and neither of us mentioned money for quite ten minutes. I kept waiting for that person to come back. I gave it eighteen years.
    aside:
      - {ask: "What happened to your tie?", says: "Red wine. I put salt on it, and it turned out to be sugar."}
      - {ask: "Did you lose anything at the party?", says: "My magnifying glass. It came back with butter on it."}
    motive:
      - paper: "*Fortescue.* Told a widow that her picture was a copy, and had a friend buy it for £400. It is now in Geneva at £900,000. I shall go and see her."
        ask: Have you ever undervalued a picture?
        says: Everybody has. It's only an opinion.
        row: I'd had a widow's picture bought cheap, as a copy, and it wasn't one. I offered to go halves, and that made it worse.
        why: Piers Fortescue had cheated a widow out of a masterpiece, and $victim was going to call on her and explain how.
      - paper: "*Fortescue.* Can no longer tell blue from green. The girl in the office has been doing his looking for a year. I must announce it, and have every picture seen again."
        ask: How is your eyesight?
        says: An eye is a matter of experience. It has very little to do with seeing.
        row: I can't tell blue from green any more. I asked to retire without that being announced, and was asked what colour the blotter was.
        why: Piers Fortescue had nothing in the world but his eye. It was failing, and $victim meant to tell the trade.
  - name: Morag Dalgleish
    called: Miss Dalgleish
    sex: f
    age: 61
    job: the cashier
    post: cashier
    voices: [clipped, pedantic, weary, formal]
    rings: niece
    errands: {store: putting the deposits away, post: seeing who had registered to bid}
    file: Has paid the vendors on the twenty-eighth day for twenty-six years. Owns nothing older than her dishwasher.
    meet:
      - Morag Dalgleish talks to you through the cashier's grille, although the door beside it is open.
      - Morag Dalgleish is bagging pound coins. She holds up a finger until she gets to twenty, and then you may speak.
    home: The furniture is Swedish, and she has kept the instructions. There is one photograph, of a staff outing, with the other end folded back.
    arrest: Miss Dalgleish rules off the day's page, initials it, and fetches her coat.
    stake:
      - ask: What was $victim like to work for?
        says: We cashed up together after every sale, with the door shut, and split a bun. $Victim.he always took the top half. I don't care for the bottom, but I had said once that I did. I bought one this morning. I was at the till before I thought.
      - ask: What will you do without $victim?
        says: I haven't considered it. I know $victim.his shoe size and $victim.his blood group, and what $victim.he couldn't digest. The constable asked me for the next of kin, and I had it all ready, and then he asked who I was. I said, the cashier.
    aside:
      - {ask: "Was the cash right at the party?", says: "It was over, by one Maltese coin. It has never been over before."}
      - {ask: "Did anybody behave oddly?", says: "Somebody registered to bid in the name of a spaniel. I know the spaniel."}
    motive:
      - paper: "*Dalgleish.* Has been paying this month's vendors with next month's money. I make the hole £140,000. The bank is sending a man on Thursday."
        ask: Are the vendors always paid?
        says: Every one of them has been paid, so far.
        row: The client account is short, and it's my doing. I asked for two more good sales to get it straight. I was refused.
        why: Morag Dalgleish had left a hole of £140,000 in the clients' money, and $victim had asked the bank to come and look.
      - paper: "*Dalgleish.* I have let her think for twenty years that I should marry her when I retired. It kept her salary down. Told her on Monday about Portugal, and who is coming."
        ask: Were you and $victim close?
        says: We had worked together for a long time. I had thought so.
        row: I'd thought for twenty years that we were to be married. I went to give back a brooch, and was told what it would make at auction.
        why: Morag Dalgleish had waited twenty years to marry $victim, and had just learned that the promise was a way of saving on her wages.
  - name: Radek Kucera
    called: Mr Kucera
    sex: m
    age: 52
    job: the restorer
    post: furniture restorer
    voices: [surly, gentle, clipped, weary]
    rings: son
    not with: [sham-injury]
    errands: {outbuilding: easing drawers that had stuck, hub: listening for the sound of a chair going}
    file: Trained in Brno, on altars. Has mended for the firm for fifteen years, and is offended if you can see where.
    meet:
      - Radek Kucera is holding two halves of a chair together, and must go on doing so for ten minutes. You have his attention.
      - Radek Kucera offers you a wrist to shake, the hand being walnut-coloured. He has already noticed that your chair rocks.
    home: Ninety chisels in order of width, and a drawer of veneers sorted by century. His own table is propped on a beer mat.
    arrest: Kucera runs a thumb along the bench in the cell, and says that it has been made to look older than it is.
    stake:
      - ask: How did you come to work for $victim?
        says: I had ten words of English. $Victim.he put a broken chair in front of me and went to lunch, and came back, and could not find the break. $Victim.he laughed out loud. I have been trying to get that laugh again for fifteen years. I am ashamed how hard.
      - ask: Did you trust $victim?
        says: $Victim.he came to my house once, when we were new here, and ate my wife's dumplings, and asked for more. I was so proud. Afterwards my wife said, did you see $victim.him turn over the plate? I shouted at her. She was always quicker than me.
    aside:
      - {ask: "How did you cut your thumb?", says: "On a cheese straw. Thirty years of chisels, and it was a cheese straw."}
      - {ask: "Was anything damaged at the party?", says: "A castor went missing from a sofa. Just one. Who wants one?"}
    motive:
      - paper: "*Kucera.* Have had the back off the Queen Anne bureau. It is four years old. That makes nine that I have sold for him. Fraud squad, before somebody else calls them."
        ask: How much of a piece can you replace before it's a new one?
        says: That's a question for a philosopher. I do what it needs.
        row: It was about an antique bureau that I'd made myself. I said that it was better than the real ones, and it is.
        why: Radek Kucera had made nine of the firm's finest antiques himself, and $victim had taken the back off one.
      - paper: "*Kucera.* His boy did eight months for the missing snuffboxes. They have turned up in my own cupboard, where I put them. Least said. But I think that K. saw."
        ask: Your son used to work here.
        says: For one summer. He doesn't work anywhere now.
        row: I asked for a letter to say that my son was not a thief. One line. I had brought the paper.
        why: Radek Kucera's son had gone to prison over some snuffboxes that $victim had merely mislaid, and would never admit to mislaying.
  - name: Celeste Boisselle
    called: Mrs Boisselle
    sex: f
    age: 46
    job: the jewellery valuer
    post: jewellery valuer
    voices: [breezy, formal, theatrical, gentle]
    rings: mother
    errands: {store: putting the rings back in their slots, hub: getting bracelets back off the guests}
    file: Born in Trinidad and trained in Antwerp. Has told some four thousand people that their grandmother was lied to.
    meet:
      - Celeste Boisselle glances at your hands as you come in, and is a little kinder afterwards.
      - Celeste Boisselle is untangling a heap of gold chains with two pins. She wears no jewellery at all, as a confectioner eats no sweets.
    home: Good shoes, a pair of scales in a glass case, and a shelf of detective stories in which she has corrected the diamonds.
    arrest: Mrs Boisselle lists her own belongings for the custody sergeant, and strikes out his word "gold".
    stake:
      - ask: How did you get on with $victim?
        says: My first week, a client asked for somebody English to look at her rings. $Victim.he showed her the door, and it lost us the whole house. I adored $victim.him for that. I've been reminded since what the house would have made. To the pound, most Christmases.
      - ask: Were you and $victim friends?
        says: I thought so. $Victim.he was such a good listener, that was the trouble. You'd be driving back from some valuation in the dark, with the heater on, and you'd hear yourself. I've got into the way of taking my own car.
    aside:
      - {ask: "Did all the jewellery come back at the party?", says: "All of it, and one earring more. It's plastic. Nobody has claimed it."}
      - {ask: "Was anybody drinking heavily?", says: "A retired judge. He tried on a tiara, and had to be talked out of it."}
    motive:
      - paper: "*Boisselle.* The Stallcombe sapphires were sapphires when they came in. I had them tested on Tuesday, and now they are not. Only she has had them out."
        ask: Tell me about the Stallcombe sapphires.
        says: They're a lovely colour. They've been much admired.
        row: I'd swapped a client's sapphires. I said that I could have the real ones back in a week, and was asked to put that in writing.
        why: Celeste Boisselle had changed a client's sapphires for glass, and $victim had had them tested.
      - paper: "*Boisselle.* A client's husband has written her a very warm letter, which I have. If she leaves us to set up alone, it goes to Mr Boisselle."
        ask: Have you thought of setting up on your own?
        says: I did look at a shop. I was persuaded to stay.
        row: I asked for a love letter that my husband mustn't see. It was read out to me, in the voice used for selling.
        why: $Victim was keeping Celeste Boisselle at the firm by means of a love letter, which would have ended her marriage.
  - name: Con Hanratty
    called: Mr Hanratty
    sex: m
    age: 64
    job: the dealer
    post: antique dealer
    voices: [rambling, breezy, surly, weary]
    rings: shipper
    not with: [forged-certificate, job-interview, rival-payroll]
    errands: {hub: running down the things that I mean to buy, yard: measuring stone troughs}
    file: Buys a fifth of every sale, and was given his own fob to stop him ringing the bell at dawn. Two cautions, both for parking.
    meet:
      - Con Hanratty says that he doesn't suppose you would part with that pen, and that it isn't worth anything anyway.
      - Con Hanratty is on his back under a dining table. He says that he can hear you perfectly well from there.
    home: There is a path through it. Every object has a ticket on it in code, including the toaster.
    arrest: Hanratty hears the charge, sucks his teeth, and offers manslaughter.
    stake:
      - ask: How long had you known $victim?
        says: Most of my life, and I never had the better of $victim.him. $Victim.he could tell when I'd one more bid in me, when I didn't know it myself. My own wife never looked at me so closely. I don't know who I'll be getting up early to spite.
      - ask: Was $victim a friend of yours?
        says: When I had my operation $victim.he came to the hospital, the only one who did. Sat an hour. I was very touched, I cried a bit. Then $victim.he asked had I thought who'd be handling my stock. And do you know, I'd still sooner $victim.he came than not.
    aside:
      - {ask: "Did you do any business at the party?", says: "I was offered a glass eye, by a man who had two good ones. I said that I'd think about it."}
      - {ask: "Why is there chalk on your sleeve?", says: "I put a mark under what I fancy. Somebody had been round before me, with the same mark."}
    motive:
      - paper: "*Hanratty.* He and four others do not bid against each other, and share out afterwards in a lay-by. I have it on film. Trading Standards, and barred for life."
        ask: Do the dealers ever agree not to bid?
        says: We can't agree on where to have lunch.
        row: I'd heard that there was a film of me in a lay-by, sharing out after a rigged sale. I went to ask what it would cost.
        why: Con Hanratty ran the ring that had been robbing the saleroom for years, and $victim had filmed the share-out.
      - paper: "*Hanratty.* Has found out that it was I who sold up his mother's farm, and who had the dresser for myself at £30. It was all quite legal. He keeps asking to see the dresser."
        ask: How did you come into the trade?
        says: We were sold up when I was a young man. I stood at the back and saw how it was done.
        row: I asked for my mother's dresser, at any price. I was told that it had been cut down for a drinks cabinet.
        why: Con Hanratty's mother had lost her farm, and he had learned at last that it was $victim who sold her up, and kept the dresser.
  - name: Jocelyn Trevanion
    called: Miss Trevanion
    sex: f
    age: 69
    job: the county representative
    post: county representative
    voices: [formal, rambling, gentle, theatrical]
    rings: cousin
    not with: [job-interview]
    errands: {hub: introducing people who have known each other for years, room3: looking for my family's bookplate}
    file: Is paid a small commission for knowing who is ill. Has been to more funerals than the archdeacon.
    meet:
      - Jocelyn Trevanion asks whether you are one of the Shropshire ones, and on learning that you are not, goes on being nice to you.
      - Jocelyn Trevanion is already in black. She keeps it in the car.
    home: Six pieces of furniture, all meant for much higher ceilings. The county directory has been kept up to date with a ruler and red ink.
    arrest: Miss Trevanion remarks that her grandfather built the prison, and that she has never seen over it.
    stake:
      - ask: How did you come to work with $victim?
        says: $Victim.he came to value my own house, when it had to go, and found me in the larder, not being very brave. $Victim.he offered me a job there and then. It was the address book that was wanted, of course. One did so like to be asked, all the same.
      - ask: What did you think of $victim?
        says: I taught $victim.him which fork, you know, and whom to call what. It took years. And then at some lunch I heard my own voice coming down the table, being amusing about me. I thought, I made you. I'm afraid that I broke a glass.
    aside:
      - {ask: "Did you know all the guests?", says: "All but one. He kissed me on both cheeks, and called me Daphne."}
      - {ask: "Have you lost anything?", says: "My hat. I put it down, and somebody stuck a lot number on it. I shall have to bid."}
    motive:
      - paper: "*Trevanion.* Visits the dying, and something small is always missing from the probate list. I have matched eleven. The families ought to know whom they have had to tea."
        ask: Do people ever give you keepsakes?
        says: Sometimes, towards the end. They don't always remember to tell anyone.
        row: I've taken little things from the dying. I asked that the families shouldn't be told. They are the only people I know.
        why: Jocelyn Trevanion had been taking things from the houses of the dying, and $victim was going to tell the families.
      - paper: "*Trevanion.* Her father's letters were in the bureau. The war hero spent that night in a cellar, and another man did it. She wants them burned. I have put them in the spring sale."
        ask: Your father was decorated, I think.
        says: There's a window to him in the church. I do the flowers under it.
        row: My father's letters show that he was no hero. I asked for them, and was told that I was welcome to leave a bid.
        why: Jocelyn Trevanion had lived all her life on her father's medal, and $victim was about to auction the letters that showed who had earned it.
  - name: Ewan Rintoul
    called: Mr Rintoul
    sex: m
    age: 38
    job: the second auctioneer
    post: auctioneer
    voices: [anxious, breezy, weary, rambling]
    rings: wife
    errands: {room1: practising the names of the Chinese dynasties, hub: learning the buyers' faces}
    file: Began in sheep. Is given the lawnmowers and the box lots, and gets through two hundred an hour.
    meet:
      - Ewan Rintoul is sucking a throat pastille. When you scratch your ear he nods at you, and then apologises.
      - Ewan Rintoul has spent the morning on the telephone, telling callers that the sale is postponed and not, so far as he knows, cheaper.
    home: A shelf of price guides, a tweed suit still in the tailor's bag, and a breadboard dented all over by practice.
    arrest: Rintoul asks whether you are all done, looks once round the room, and holds out his wrists.
    stake:
      - ask: What was $victim to you?
        says: $Victim.he heard me selling ewes, and said that I was wasted. Nobody had ever said that I was wasted. I've got $victim.his way of holding a pen now, and $victim.his cough. My wife says that I do it at breakfast. She's asked me to stop, and I can't find where I left off.
      - ask: Did $victim treat you well?
        says: $Victim.he stood godparent to our eldest, and held her all through the service. I've got the photograph by the bed. I turned it round a while ago, I forget why. This morning I turned it back, in case any of you came to the house.
    aside:
      - {ask: "You sound hoarse.", says: "I swallowed a cocktail stick, or part of one. I'm told that it will sort itself out."}
      - {ask: "Did you hear anything unusual?", says: "A man told a grandfather clock that he'd be back for it. Quite softly. He hasn't registered to bid."}
    motive:
      - paper: "*Rintoul.* Has paid me £90,000 towards a partnership, out of his wife's parents. Nothing was signed. Have sold to London instead, and shall regard it as a gift."
        ask: Were you to be made a partner?
        says: It had been mentioned. We'd shaken hands.
        row: I'd paid ninety thousand for a partnership. I asked for that or the money. I was asked whether I had a receipt.
        why: Ewan Rintoul had given $victim his wife's parents' savings for a partnership, and was to have neither back.
      - paper: "*Rintoul.* Had been drinking when he backed the van over old Perrin's legs. I said then that I was at the wheel. He has begun to argue with me, so I may remember it differently."
        ask: There was an accident with the firm's van.
        says: That was three years ago. I was only the passenger.
        row: I once ran a man over, after a drink, and it was hushed up. I asked how long that was going to be held over me. I was told for as long as it was useful.
        why: Ewan Rintoul had crippled a man while drunk, and $victim, who had covered for him, was threatening to stop.
  - name: Daria Petrescu
    called: Dr Petrescu
    sex: f
    age: 33
    job: the cataloguer
    post: cataloguer
    voices: [pedantic, anxious, clipped, formal]
    rings: brother
    errands: {room3: checking footnotes, room1: counting the chips on a dinner service}
    file: Was taken on as an authority on icons, and describes six hundred lots a month, of which about ninety are toby jugs.
    meet:
      - Daria Petrescu is tapping a plate with her fingernail, and listening. She puts it on the left, with the liars.
      - Daria Petrescu asks whether you want what she knows, what she thinks probable, or what is traditionally said. She has a form of words for each.
    home: Reference books in four languages, and one cup, riveted. She has catalogued the contents of the freezer, with dates.
    arrest: Dr Petrescu reads the charge, and asks for "murder" to be followed by a question mark in brackets.
    stake:
      - ask: What did you think of $victim?
        says: $Victim.he read every entry that I wrote, and once rang at midnight to say that a sentence was beautiful. I was alone in this country, and I walked round and round my room. It was cut from the catalogue, for space. I know that both things happened.
      - ask: Had $victim been kind to you?
        says: $Victim.he found me a flat, and a dentist, and signed all my forms. Whenever we disagreed, $victim.he would ask how I was liking the flat. Nothing more than that. I grew up with people who asked such questions, and I had thought that I'd come a long way from them.
    aside:
      - {ask: "Did anybody complain about the catalogue?", says: "One man. He said that lot 90 was upside down, and it is, but so is the photograph."}
      - {ask: "Did you find anything out of place?", says: "Half a sausage roll, in a tea caddy. The caddy was locked, and we have never had the key."}
    motive:
      - paper: "*Petrescu.* Says that lot 301 was stolen from her grandmother's church, and that the priest died of it. Very likely. It goes to a buyer in Dubai on Friday, privately."
        ask: What can you tell me about lot 301?
        says: It's an icon of Saint Nicholas. I was christened under one very like it.
        row: We're selling an icon that was stolen from my grandmother's church. I took in a photograph of it there. I was thanked, and told that it would help the price.
        why: Daria Petrescu had found the icon that was stolen from her family's church, and $victim was selling it abroad before it could be claimed.
      - paper: "*Petrescu.* Wrote to her university for a line to put in the brochure. They have no record of any doctorate. Shall tell the museum that has just shortlisted her, and the Home Office."
        ask: Where did you take your doctorate?
        says: In Cluj. Their records are in a poor state.
        row: I'd been found out in not having my doctorate. It's finished, all but the examination. I asked for six months.
        why: Daria Petrescu's job and her right to stay both rested on a degree that she had never taken, and $victim had written to ask.

case:
  sets:
    thing: [the stuffed otter, the ear trumpet, the ivory gavel]
