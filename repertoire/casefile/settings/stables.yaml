plan: wings
starts: 19

words:
  title: [Dead Heat, The Going, Weighed In, A Stewards' Inquiry, Also Ran, Under Orders, Pulled Up, The Form Book, A Short Head, Non-Runner, Evening Stables, Long Odds]
  blurb: A racing yard gives its owners a party, and the trainer fails to finish.
  venue: Skelder House
  opening:
    - Skelder House has forty horses in training, of which about six are any good. Last night it gave its annual party for the people who own the other thirty-four.
    - A horse from Skelder House was second in the National in 1987, and the yard has been about to come back into form ever since. Last night the owners were asked in for a drink, the week before the bills go out.
    - Skelder House stands under the moor, and is usually in bed by eight. Last night it stayed up, to give its owners a drink and keep them from moving their horses.
    - Once a year the muck heap at Skelder House is squared off, the lads are put into ties, and the owners come to be told about next season. Last night was that night.
  circle: Five people had the run of the place. Everybody else has been cleared, at some cost in goodwill.
  cold: The horses are gone in a fortnight, in other people's lorries. Skelder House is now holiday cottages, each with a half-door.
  supper: [game pie, cold sausages and mustard, a plate of kedgeree]
  drink: [sloe gin, cherry brandy, Scotch]
  flowers: winner's carnations
  dirt: bran and hoof oil
  weapon:
    - {the: the bronze racehorse, home: on the bookcase, handled: "I picked it up by the legs, and said that it was the only sound one in the yard. Then I stood it back."}
    - {the: the iron boot jack, home: under the coat hooks, handled: "I fell over it going in. I picked it up and put it where it belonged."}

programme:
  - {event: the review of the season, sound: a man explaining that a great many horses were unlucky, sight: a man pointing at a very short list of winners}
  - {event: the race replays, sound: a commentator getting excited and a room joining in, sight: a crowd shouting at a race that it has already lost}
  - {event: the sweepstake, sound: a woman drawing horses' names out of a bucket, sight: a feed bucket going round full of folded tickets}
  - {event: the sale of shares, sound: an auctioneer asking who will give him five hundred for a leg, sight: a photograph of a colt being carried round the room}
  - {event: the lads' cabaret, sound: six voices and a hunting horn, sight: two stable lads inside a pantomime horse}

places:
  hub:
    name: the owners' room
    doing: [agreeing that next year would be better, topping up glasses, being asked for tips, hearing a race described from start to finish, handing round sausages, keeping two syndicates apart, thinking of names for somebody's filly, sitting under a spaniel, laughing at a bookmaker's jokes, trying to remember who owned what]
  post:
    name: the duty room
    rang: A horse transport firm
    doing: [reading tomorrow's runners, asking whether they had all eaten up, drinking stewed tea, going through the riding-out list]
  store:
    name: the medicine room
    locked: The medicine room has been kept locked since a jockey treated his own shoulder and slept for two days.
    doing: [counting wormers, rolling bandages, throwing out whatever was past its date, bringing the treatment book up to date]
  yard:
    name: the stable yard
    chore: filling water buckets
    doing: [getting some air, checking the gates, walking up and down, listening to a horse cough]
  scene:
    name: the trainer's office
    look:
      - The office has one door, one window with a blind, and a desk with a dog's basket where the knees should go. The form book has been read to pieces. A stuffed badger wears the hard hats, and a mounted hoof, once famous, holds the stamps.
      - Winners cover the walls, getting more recent and less important towards the door. The desk stands by the window and its blind. On it are the form book and a mounted hoof full of drawing pins, and a stuffed badger looks on from the safe.
  outbuilding:
    name: the feed house
    doing: [measuring out the morning feeds, folding empty sacks, setting mousetraps]
  room1:
    name: the lads' canteen
    doing: [wiping down the tables, washing up after the lads, reading an old sales catalogue]
  room2:
    name: the tack room
    doing: [soaping a bridle, pairing up stirrup leathers, looking over the girths]
  room3:
    name: the colours room
    doing: [looking through the old silks, matching caps to jackets, packing the bag for Saturday]

meetings: [going through next week's entries, arguing about a mare's off fore, working out the lads' share of the prize money]

victim:
  one of:
    - name: Gerald Metcalfe
      sex: m
      sketch: Gerald Metcalfe had trained here for thirty-five years, and had never been known to raise his voice to a horse or lower it to anyone else.
      papers: Metcalfe made his notes in the margins of racecards. Five have the corner turned down, and are not about horses.
    - name: Rosamund Charlton
      sex: f
      sketch: Rosamund Charlton, the trainer, had broken most of her bones at least once, and thought the less of people who had not.
      papers: Charlton dictated into a machine on the gallops, and had it typed. Five items are left when you take out the shouting.

host:
  name: Jean Alderson
  sex: f
  job: the yard's cook
  voices: [rambling, surly, gentle]
  meet:
    - Jean Alderson cooks for twenty people who are not allowed to eat, and looks forward to the owners all year. She stood behind the buffet from first to last, watching who had what.
    - Jean Alderson has made breakfast for twenty, and nobody has come in for it. She was behind the buffet all that evening, and did not sit down once.
porter:
  name: Idwal Rowlands
  sex: m
  job: the night man
  voices: [weary, clipped, gentle]
  meet:
    - Idwal Rowlands rode over fences for nineteen years, and sits down in stages. Having done so that night, he stayed in his room until it was time for his round.
    - Idwal Rowlands has been round the horses twice since it happened, for the company. He was in his room all evening, until it was time to lock up.
cleaner:
  name: Sunita Joshi
  sex: f
  job: the cleaner
  meet:
    - Sunita Joshi is getting straw out of a carpet. She has nothing against horses, and has never been to look at one.
    - Sunita Joshi has put newspaper down from the door to the stairs, and asks you to keep to it.
neighbour:
  name: Harold Kearton
  sex: m
  job: who has the bungalow over the wall
  meet:
    - Harold Kearton keeps binoculars on his windowsill. He says that they are for curlews, and he does remarkably well at the bookmaker's.
    - Harold Kearton is forking the yard's manure on to his roses. It comes over the wall, and he asks no questions.
junior:
  name: Tegan Lumsden
  sex: f
  job: the apprentice
  meet:
    - Tegan Lumsden is seventeen, weighs about as much as the barrow, and has been up since five.
    - Tegan Lumsden has four horses to do before lunch, and asks whether this will count as her break.
regular:
  name: Cecil Nattrass
  sex: m
  job: the oldest owner
  meet:
    - Cecil Nattrass has had a horse in training since 1968, and a winner in 1981. He feels that he is due.
    - Cecil Nattrass has driven over with a bag of carrots, as he does every morning, and does not know whom to ask.

suspects:
  - name: Rhodri Powell
    called: Mr Powell
    sex: m
    age: 35
    job: the stable jockey
    post: jockey
    voices: [breezy, clipped, weary, surly]
    rings: agent
    not with: [bad-heart, sham-injury]
    errands: {hub: watching other people eat, room2: going over my saddles}
    file: Six hundred winners and thirty-one fractures. Is five feet ten, and has been hungry since he was sixteen.
    meet:
      - Rhodri Powell is having lunch. He has cut it in half, and is saving the rest of the grape for later.
      - Rhodri Powell gets up to shake hands, and you hear both his knees. He guesses your weight, correctly.
    home: Three sets of scales, and a shelf of cookery books that have been read like novels. His X-rays are in an album.
    arrest: Powell asks what time they have dinner in there, and whether it is every day.
    stake:
      - ask: How did you get on with $victim?
        says: I came here at sixteen, and $victim.he weighed me every morning, in front of the lads. But when I broke my neck, it was $victim.his face I saw when I came round. Grey, it was. I've never known if that was for me or the horse. I never dared ask.
      - ask: What was $victim to you?
        says: The voice in my head, three from home. Sit still, you little fool. I've won a lot of races off that voice, and I've dreamt about shutting it up. I had two slices of toast this morning, with butter. I kept looking at the door.
    aside:
      - {ask: "Did you eat anything at the party?", says: "A cocktail onion. I dropped a second one, and I've been thinking about it since."}
      - {ask: "Did any of the owners give you anything?", says: "One gave me a cigar for a race that I didn't ride in. He said that it was my best yet."}
    motive:
      - paper: "*Powell.* Stopped the grey at Catterick, and two more since. I have the messages. Integrity people on Monday. It will be ten years."
        ask: What went wrong with the grey at Catterick?
        says: He didn't like the ground. I told the stewards that.
        row: I said that I'd lost three races on purpose in my life, and been frightened into all three. I asked to be allowed to retire.
        why: Rhodri Powell had been losing races to order, and $victim was taking the proof to the authorities.
      - paper: "*Powell.* Cannot see out of his left eye since the fall, and has learned the chart by heart. He will kill somebody. Tell the course doctor."
        ask: You had a bad fall in the spring.
        says: I've had worse. I was passed fit.
        row: I'm blind in one eye, and it had been noticed. I asked for one more season. I said that the horse can see, and that's the main thing.
        why: Rhodri Powell was half blind and knew no other life, and $victim was going to have his licence taken away.
  - name: Bhanwar Singh
    called: Mr Singh
    sex: m
    age: 54
    job: the head lad
    post: head lad
    voices: [formal, gentle, clipped, weary]
    rings: daughter
    not with: [sham-injury]
    errands: {yard: going round the boxes and feeling legs, outbuilding: mixing a mash for a bad feeder}
    file: Came from Jodhpur for one season, twenty-four years ago. Is generally believed to be the one who trains the horses.
    meet:
      - Bhanwar Singh has a hand on a horse's shin and his eyes shut. You are asked to wait until he has heard it out.
      - Bhanwar Singh watches you walk towards him, and tells you that you are a little short on the near side.
    home: Twenty-four diaries record what every horse ate. There is one very good suit, in a bag, for leading in a Gold Cup winner.
    arrest: Singh goes once round the yard, and says something at each door. The sergeant does not hurry him.
    stake:
      - ask: You worked with $victim for a long time.
        says: Every morning at five we walked round together, and I said what I thought, and at breakfast $victim.he told it to the owners. I did not mind at first. I was proud that it was good enough to steal. In twenty-four years I never sat down in that kitchen.
      - ask: What did you think of $victim?
        says: With a frightened horse $victim.he was the gentlest person I have ever seen. I stayed for that. I thought, it is in there, and one day it will be turned on one of us. I went to tell the horses. I did not know what expression to have.
    aside:
      - {ask: "Were the horses settled at the party?", says: "All but one. He can't bear to hear people clapping. He thinks that he has missed something."}
      - {ask: "Did the owners behave themselves?", says: "One had brought a pineapple for her gelding. I've put it by until I can think what to tell her."}
    motive:
      - paper: "*Singh.* Has applied for his own licence, and six owners would follow him. Have told the authority in confidence that he is rough with horses."
        ask: You applied for a licence to train.
        says: It was refused. They don't give reasons.
        row: The licensing people had been told that I am rough. I have never lifted my hand to a horse. I asked for it to be taken back.
        why: Bhanwar Singh had been refused a yard of his own, and had learned that $victim did it by calling him cruel to horses.
      - paper: "*Singh.* Knows now that I put his son up on the chestnut after I had been warned about it. The boy will not walk. Insurers say to admit nothing."
        ask: Your son used to ride out here.
        says: Until two years ago. He was going to be better than I was.
        row: I asked whether there had been a warning about the horse that crippled my son. I was told to speak to the insurers.
        why: Bhanwar Singh's son would never walk again, and $victim had known what the horse was before putting him on it.
  - name: Georgina Fenwick
    called: Miss Fenwick
    sex: f
    age: 32
    job: the assistant trainer
    post: assistant trainer
    voices: [breezy, anxious, clipped, rambling]
    rings: stepmother
    not with: [brother-inside, sham-injury]
    errands: {hub: breaking it gently to people about their horses, room1: chalking up the morning's riders}
    file: The trainer's niece. Is sent to the meetings where the yard expects to lose, and is well known at Sedgefield.
    meet:
      - Georgina Fenwick talks to you from the top of a horse, which is going round in small circles. You get every other sentence.
      - Georgina Fenwick has baler twine for a belt and her grandmother's pearls. She tells three dogs to get off you.
    home: Everything is either for a horse or has been chewed by a dog. The oven has a pair of boots in it.
    arrest: Miss Fenwick says "Right," as she does after any fall, and looks about for her hat.
    stake:
      - ask: What was $victim to you?
        says: $Victim.he took me in when Daddy died, and put me on a pony the same afternoon, and wouldn't let me get off until I'd stopped crying. It took till dark. I've always told that as a nice story. I told it to somebody lately, and they just stared at me.
      - ask: Were you fond of $victim?
        says: Terrified. Is that the same? I've never bought a coat without wondering what $victim.he would say. I took the string out this morning, and sent them up the other gallop, the one I've always wanted to. They went beautifully. Then I was sick in the hedge.
    aside:
      - {ask: "Did you lose anything at the party?", says: "My temper, with a man who wants to call his colt Tax Loss. He's going to, as well."}
      - {ask: "Was anyone drinking heavily?", says: "A dentist from one of the syndicates. He bought the same share twice, and I hadn't the heart."}
    motive:
      - paper: "*Fenwick.* Has worked ten years for pocket money because the yard will be hers. It will not. She has no eye. New will to be signed on Friday."
        ask: Who gets the yard now?
        says: I suppose that I do. It's always been understood.
        row: I'd heard that I was being cut out of the will. I asked what the last ten years had been for.
        why: Georgina Fenwick had worked ten years for the promise of the yard, and on Friday $victim was going to leave it elsewhere.
      - paper: "*Fenwick.* Has been asking how I came to buy her father out, the month before he shot himself. She has been to the bank. She had better not go on."
        ask: Your father was once a partner here.
        says: He sold his half when I was twelve. He died soon afterwards.
        row: I'd found out who got the bank to call in my father's loan. I wanted to see whether it would be denied. It wasn't.
        why: Georgina Fenwick had discovered that $victim ruined her father to get his half of the yard, and that he had died of it.
  - name: Anjali Deshpande
    called: Dr Deshpande
    sex: f
    age: 46
    job: the vet
    post: veterinary surgeon
    voices: [pedantic, weary, formal, clipped]
    rings: locum
    not with: [forged-certificate, sham-injury, smuggled-tortoise]
    errands: {store: checking the drugs against the register, hub: being shown an owner's bad knee}
    file: Has attended the yard for fourteen years. Is the only person in it who ever tells an owner the truth, and is not often left alone with one.
    meet:
      - Anjali Deshpande is peeling off a glove that goes up to the shoulder. You agree not to shake hands.
      - Anjali Deshpande is looking at an X-ray, and says that it is hopeless. It takes you a moment to be sure that she means the horse.
    home: The bones of a foreleg, wired together, hold her necklaces. There are a good many novels, each with a marker at about page nine.
    arrest: Dr Deshpande says that it was very quick, and that in her professional opinion there was no suffering.
    stake:
      - ask: What did you think of $victim?
        says: $Victim.he always held the head, when I had to put one down. Most of them go and look at their telephones. We have stood in a lot of fields together, afterwards, and I thought that I knew $victim.him better than anyone. It's a mistake to judge people by their best ten minutes.
      - ask: How did you get on with $victim?
        says: $Victim.he rang at all hours, and I came. I missed my sister's wedding for a colic. It's very flattering to be the only one who will do. I worked out recently that I have nobody else left who rings, and I did wonder whether that had been the idea.
    aside:
      - {ask: "Were you consulted about anything at the party?", says: "A goldfish. The man had a photograph. I don't think that it was floating like that for fun."}
      - {ask: "Did you come away with everything you brought?", says: "And more. There was somebody's hearing aid in my bag when I got home. I can't account for it."}
    motive:
      - paper: "*Deshpande.* Our ketamine is forty bottles short, and I have seen her arm. The Royal College must be told."
        ask: Does the drugs register balance?
        says: Near enough. Bottles get broken in a yard.
        row: I've been helping myself to the horses' drugs. I'd booked a clinic for January, and I asked not to be reported until then.
        why: Anjali Deshpande had been taking the horses' drugs herself, and $victim was going to have her struck off.
      - paper: "*Deshpande.* Has found out that I switched the X-rays, and that the colt she put down for the insurance was sound. Remind her whose name is on the certificate."
        ask: You put down a valuable colt in June.
        says: On the X-rays, there was no choice.
        row: I had destroyed a healthy horse because I was shown the wrong X-rays. I went to say that I knew who had changed them.
        why: Anjali Deshpande had been tricked by $victim into destroying a sound horse, and could not tell anyone without ruining herself.
  - name: Barry Hinchliffe
    called: Mr Hinchliffe
    sex: m
    age: 66
    job: the principal owner
    post: bed manufacturer
    voices: [surly, breezy, rambling, weary]
    rings: sister
    not with: [fake-scent, forged-certificate, job-interview, rival-payroll, selling-stock, sham-injury]
    errands: {hub: telling people what my horses cost, room3: having a look at my colours}
    file: Made his name in beds. Has had nine horses here, all called after mattresses, and treats the place as his own.
    meet:
      - Barry Hinchliffe has a dozen old racecourse badges on his binoculars, and rattles as he sits down. He asks what you sleep on.
      - Barry Hinchliffe tells you that he started with nothing, and settles back to tell you the rest.
    home: There is an oil painting of each of his horses, all by the same man and apparently of the same horse. The trophy cabinet was ordered in advance, and holds a cruet.
    arrest: Hinchliffe presses the cell mattress with his thumb, and says that it is one of his.
    stake:
      - ask: Was $victim a friend of yours?
        says: $Victim.he had me to Sunday lunch. In the kitchen, with the dogs, not the dining room like the other owners. I told everybody that. My dad delivered coal to houses like this. I'd get back in the car, after, and go over everything I'd said, and sweat.
      - ask: What did you make of $victim?
        says: When my wife died $victim.he rang at six next morning, and said to come and watch them work. Never mentioned her. We stood on that hill every day for a month. It saved my life, I think. It was on the bill, mind. 'Attendance at gallops.' I paid it.
    aside:
      - {ask: "What did you think of the party?", says: "The champagne had a different label underneath. I peeled one. The one underneath was better."}
      - {ask: "Did you have a bet on anything at the party?", says: "A fiver, with a vicar, on how many legs a lobster has. We've not been able to settle it."}
    motive:
      - paper: "*Hinchliffe.* Has learned that the horse he paid £300,000 for cost me £9,000, and that I tell the story at dinner. He will not sue. He would look a fool."
        ask: Have your horses been good value?
        says: I've always paid top price. I've been well advised.
        row: I'd been sold a cheap horse for a fortune, and it was being told as a joke. It wasn't the money. I'd thought that we were friends.
        why: Barry Hinchliffe had taken $victim for his best friend, and had found that he was only a story to be told at dinner.
      - paper: "*Hinchliffe.* Told me, drunk, how his first factory came to burn down. There was a watchman in it. I find that I cannot keep this to myself."
        ask: You had a fire at your first factory.
        says: Thirty years ago. It was all gone into at the time.
        row: I'd once let out how my factory came to burn down. I said that a man will say anything after a bottle of port. I offered to send six more horses.
        why: Barry Hinchliffe's business was founded on a fire in which a man died, and he had been drunk enough to tell $victim who lit it.
  - name: Nerys Gwatkin
    called: Mrs Gwatkin
    sex: f
    age: 57
    job: the racing secretary
    post: racing secretary
    voices: [gentle, anxious, pedantic, rambling]
    rings: son
    errands: {hub: mentioning to people that they hadn't paid, post: copying out the list for the morning}
    file: Has made the entries and sent out the bills for twenty-one years. Is allergic to horses, and knows them only by name.
    meet:
      - Nerys Gwatkin has red eyes and a box of tissues. She explains that she is always like this.
      - Nerys Gwatkin is telling an owner that his horse is very well and sends its love. She puts down the receiver, and looks up which one it is.
    home: China cats, a sewing machine and a great many antihistamines. The calendar is of lighthouses.
    arrest: Mrs Gwatkin makes Saturday's declarations first. By the second day in custody, her nose has cleared.
    stake:
      - ask: What was $victim like to work for?
        says: $Victim.he threw things, but never to hit. And when my husband left, $victim.he drove over and shouted through the letter box until I got dressed. I owe $victim.him that. I've had a pain just here every Sunday night for twenty-one years, and I'm wondering if I shall have it this week.
      - ask: Will you miss $victim?
        says: I've told so many lies for $victim.him. To owners, mostly, nice ones. I was a truthful person when I came, I taught Sunday school. $Victim.he used to listen to me on the telephone, and wink, and I'd go quite warm. I don't know who I'll be good at it for, now.
    aside:
      - {ask: "Did any of the owners pay you at the party?", says: "One did, in Scottish notes, out of his sock. They were exactly right."}
      - {ask: "Was there anyone there who hadn't been invited?", says: "A couple who had come about a caravan. They stayed, and I believe that they've bought part of a filly."}
    motive:
      - paper: "*Gwatkin.* Has sold a hundred and sixty per cent of the bay mare, and kept the difference. Safe until the mare won. Fraud squad."
        ask: How many people have shares in the bay mare?
        says: Quite a number. She's very popular.
        row: I'd sold more shares in a mare than there was mare, and then she won. I asked for time to buy some of them back.
        why: Nerys Gwatkin had sold far more of one mare than there was, and $victim had added up the owners.
      - paper: "*Gwatkin.* It was her son who left the gate open, the night the two colts got on the road and the motorcyclist died. She wiped the film. I have a copy."
        ask: Two horses got out on the road last year.
        says: It was a faulty latch. The camera wasn't working.
        row: There's a film of my son leaving a gate open, the night that a man was killed. I asked for it. I said that he was nineteen, and hadn't slept since.
        why: Nerys Gwatkin had destroyed the proof that her son caused a man's death, and $victim had kept a copy.
  - name: Seth Tunstall
    called: Mr Tunstall
    sex: m
    age: 43
    job: the farrier
    post: farrier
    voices: [surly, weary, breezy, clipped]
    rings: brother
    not with: [forged-certificate, sham-injury]
    errands: {yard: looking for a cast shoe, room1: lying flat on a bench for my back}
    file: The fourth of his family to shoe for the yard. Has been kicked by two Cheltenham winners, and will show you where.
    meet:
      - Seth Tunstall conducts the interview bent double, with a hoof between his knees. You address the back of his belt.
      - Seth Tunstall straightens up to meet you, which takes some time. He has already had a look at your shoes.
    home: The coat hooks, the wine rack and the toast rack are all made of horseshoes. So is something that may be a swan.
    arrest: Tunstall's wrists are too big for the handcuffs. He says that he could let them out, if there is no hurry.
    stake:
      - ask: How did you get on with $victim?
        says: $Victim.he held the first horse I ever shod. I was fifteen and shaking, and I made a right mess, and $victim.he told my father that it was the neatest job in years. So I know $victim.he could lie, and look you in the eye. I thought it was grand, at the time.
      - ask: What did you think of $victim?
        says: You see a lot from down there. People forget you've got ears. I've heard $victim.him be lovely to somebody, and then what $victim.he said when the car had gone. I used to laugh. It was years before I thought, I've got a van, and it goes down that same drive.
    aside:
      - {ask: "Did anyone want anything from you at the party?", says: "A woman asked for a lucky horseshoe. She brought it back later, and wouldn't say why."}
      - {ask: "How did you tear your jacket?", says: "I reached for a sausage. The jacket was my father's, and he was a smaller man."}
    motive:
      - paper: "*Tunstall.* I told the inquiry that a bad nail brought the favourite down. It was the tendon, and I knew. Eleven trainers have dropped him, and now he has seen the scan."
        ask: You were blamed for a fall at Wetherby.
        says: There was nothing wrong with that shoe. I've nothing more to say about it.
        row: My shoeing was blamed for a fall, and I'd seen the scan that shows it was a bad tendon. I wanted my name cleared, in the paper.
        why: Four generations of Seth Tunstall's family had been trusted with a horse's feet, until $victim needed somebody to blame for a fall.
      - paper: "*Tunstall.* Has been meeting an owner's wife in the forge. The husband is a violent man, but he has twelve horses with me. Tell him on Sunday."
        ask: Do you see much of the owners' wives?
        says: They come to watch the shoeing. People like a fire.
        row: I've been seeing an owner's wife, and he was going to be told. I said that she had to go home to him. I was told that he has twelve horses here.
        why: Seth Tunstall loved the wife of a violent man, and $victim was going to tell the husband, to keep his custom.
  - name: Lorna Wetherell
    called: Ms Wetherell
    sex: f
    age: 49
    job: the travelling groom
    post: travelling groom
    voices: [rambling, surly, gentle, weary]
    rings: mam
    not with: [no-licence, sham-injury]
    errands: {room3: packing the hamper for Saturday, room2: putting a shine on the parade bridle}
    file: Has taken the runners to every course in Britain, and seen none of the towns. Has won best turned-out two hundred times, for the horse.
    meet:
      - Lorna Wetherell has a mouthful of rubber bands and half a mane to do. She picks something off your shoulder, from habit.
      - Lorna Wetherell is asleep, upright, on a bale. She says that she is listening, and it turns out that she is.
    home: A mug from each of fifty-nine racecourses, and a bag that is never unpacked. A plait of grey tail hair is kept in a spectacle case.
    arrest: Wetherell walks straight up the step of the van without being asked. She has no patience with bad loaders.
    stake:
      - ask: What was $victim to you?
        says: We'd drive back from Perth or somewhere, in the night, and $victim.he'd sing, and feed me chips so that I could keep my hands on the wheel. I was happy as anything. Then in the yard it was 'Wetherell' again. I used to hope for roadworks.
      - ask: Did $victim treat you well?
        says: I came here at sixteen, with nothing, and $victim.he gave me a bed and a horse to do. First thing I ever had that was pleased to see me. So I'd not hear a word against $victim.him, for years. I hit a girl once. I'd like to find her and say sorry.
    aside:
      - {ask: "Did you dress up for the party?", says: "I did my shoes with hoof oil. A spaniel followed me about all night."}
      - {ask: "Did you find anything at the party?", says: "A betting slip from 1994, in a borrowed handbag. I looked it up, and it won."}
    motive:
      - paper: "*Wetherell.* Thinks that her old grey went to a good home in Devon. He went for meat, at £400. She has been asking for the address."
        ask: What became of the old grey that you looked after?
        says: He was retired to Devon. I've been meaning to visit.
        row: My old horse was supposed to have gone to a farm in Devon. There's no such farm. I wanted to be told where he went.
        why: Lorna Wetherell had loved one old horse, and $victim had sold him for meat and told her that he was in Devon.
      - paper: "*Wetherell.* Comes back from the Irish meetings with more under the straw than she took. I have had one of the parcels open. Customs, before the next trip."
        ask: You often take runners to Ireland.
        says: Five or six times a year. It's only horses and hay.
        row: I've been bringing parcels over from Ireland. I said that I'd never asked what was in them, and that I didn't dare stop.
        why: Lorna Wetherell had been carrying parcels for men who frightened her, and $victim was going to the customs.

case:
  sets:
    thing: [the form book, the mounted hoof, the stuffed badger]
