plan: ell
starts: 19

words:
  title: [Last Orders, The Bitter End, Small Beer, A Family Concern, Trouble Brewing, Mild, The Long Pull, Left to Settle, Tied Houses, Founder's Night, Short Measure, The Dregs]
  blurb: A family brewery taps its winter ale, and the head of the firm does not come back to try it.
  venue: Ormondroyd's
  opening:
    - Ormondroyd's has brewed the same three beers since 1868, and regards the third as an experiment. Last night was Founder's Night, when the firm gives its landlords supper in the sample room and tells them about the rents.
    - There were once nine breweries in the valley, and Ormondroyd's has been to all eight funerals. Last night it held its yearly party for the tenants and the family, who were told apart by their badges.
    - When the wind is in the west, the whole town smells of Ormondroyd's. Last night eighty of its landlords and pensioners came in to drink the founder's health, at the one party of the year where the beer is free.
    - The first cask of Ormondroyd's winter ale is tapped on Founder's Night, and nobody may go home until it is empty. Last night there was some left.
  circle: Five people had the run of the brewery. Everybody else, down to the night shift, has been cleared.
  cold: Ormondroyd's is sold within the year. The bitter is now made in Northampton, and the brewery is forty flats.
  supper: [meat and potato pie, cold beef and pickled onions, a slice of ham and egg pie]
  drink: [brandy, dark rum, malt whisky]
  flowers: bronze chrysanthemums
  dirt: black malt dust
  weapon:
    - {the: the cooper's mallet, home: on two hooks over the desk, handled: "I took it off its hooks, to have something to do with my hands. I hung it up again."}
    - {the: the brass pump handle, home: on the filing cabinet, handled: "I picked it up and said that it was the only thing in the firm that had ever done any work. Then I put it back."}

programme:
  - {event: the toast to the founder, sound: a man reading out a list of dead relations, sight: eighty pints raised to an oil painting}
  - {event: the blind tasting, sound: a woman calling for glass number four, sight: a row of landlords with tea towels over their eyes}
  - {event: the long-service awards, sound: names being read out and a little clapping after each, sight: an old man being handed a tankard}
  - {event: the band's selection, sound: a cornet and two euphoniums in too small a room, sight: bandsmen in maroon with their elbows in}
  - {event: the darts final, sound: three thuds and a man shouting a number, sight: a crowd standing well back from the dartboard}

places:
  hub:
    name: the sample room
    doing: [hearing landlords on the subject of rent, holding other people's glasses, handing round pork scratchings, hearing that the mild used to be better, finding chairs for the pensioners, being told how to keep a cellar, dodging the man from the real ale society, looking at photographs of somebody's new lavatories, collecting empties, admiring the buffet]
  post:
    name: the weigh office
    rang: A haulage firm
    doing: [waiting for a delivery of finings, looking through the weighbridge tickets, drinking tea, helping with the crossword]
  store:
    name: the hop store
    locked: The hop store has been kept locked since a home brewer on the guided tour left fatter than he came.
    doing: [counting sacks, reading the dates on last year's hops, looking for signs of mice, moving the old stock to the front]
  yard:
    name: the dray yard
    chore: rolling out empties
    doing: [getting some air, counting other breweries' casks, reading the names on the kegs, walking up and down]
  scene:
    name: the counting house
    look:
      - The counting house has one door, one window with a brown blind, and a desk built for two brothers who did not speak. A hydrometer stands among the pens. The recipe book is chained to the wall, and a china shire horse pulls a load of paper clips.
      - Five generations look down on the desk, all with the same chin. The window and its blind face the lane. A china shire horse has the sill to itself, a hydrometer lies in a velvet case, and the recipe book is shut with a strap.
  outbuilding:
    name: the cooperage
    doing: [sweeping up shavings, sorting hoops by size, looking over the casks for repair]
  room1:
    name: the mess room
    doing: [washing up pint pots, reading the union noticeboard, sitting with my feet up]
  room2:
    name: the yeast room
    doing: [rinsing flasks, copying up the week's gravities, enjoying the quiet]
  room3:
    name: the boardroom
    doing: [putting the old minutes in order, straightening the portraits, signing certificates for the tenants]

meetings: [going through the Christmas orders, arguing about the new pump clips, settling who would judge the cellar competition]

victim:
  one of:
    - name: Clifford Akroyd
      sex: m
      sketch: Clifford Akroyd was the founder's great-great-grandson, and in thirty years as chairman had changed nothing but the locks.
      papers: Akroyd did his thinking on beer mats, round the edge. Five have been kept back under a rubber band.
    - name: Hilary Uttley
      sex: f
      sketch: Hilary Uttley had the brewery from her mother, who was an Ormondroyd, and could tell across a room whose pipes wanted cleaning.
      papers: Uttley kept a cellar book, in which she entered people as they went off. There are five entries on the last page.

host:
  name: Maureen Duckworth
  sex: f
  job: who pulls the pints
  voices: [rambling, breezy, gentle]
  meet:
    - Maureen Duckworth knows everyone in the valley by what they drink, and has you down as a half of shandy. She was behind the pumps all evening, and never once lifted the flap.
    - Maureen Duckworth is running water through the pumps, and has been crying into the drip tray. She served all evening without a break.
porter:
  name: Gurdev Sandhu
  sex: m
  job: the weighbridge man
  voices: [formal, pedantic, weary]
  meet:
    - Gurdev Sandhu has weighed everything that has entered the brewery for twenty-eight years, and has never tasted any of it. He did not leave his stool until it was time to lock up.
    - Gurdev Sandhu has put on a black turban, and has written down what he means to say. He was in the weigh office all evening, until it was time to lock up.
cleaner:
  name: Nasreen Kausar
  sex: f
  job: the cleaner
  meet:
    - Nasreen Kausar is doing the brass, of which there is a quarter of a mile. You may walk along with her.
    - Nasreen Kausar is mopping a floor that has been sticky since 1868. She shows you where to stand.
neighbour:
  name: Emrys Vaughan
  sex: m
  job: who has the cottage across the lane
  meet:
    - Emrys Vaughan is a retired Methodist minister. He has lived opposite the brewery for nine years, and has not given up hope of it.
    - Emrys Vaughan comes to the door with his finger in a book. He has signed the pledge, and hopes that you will not hold it against his evidence.
junior:
  name: Callum Nuttall
  sex: m
  job: the apprentice
  meet:
    - Callum Nuttall is eighteen, and is the one who fits inside the copper. He climbs out to talk to you.
    - Callum Nuttall is hosing out casks, and is wet to the armpits. He turns it off at the second attempt.
regular:
  name: Wilf Eccleston
  sex: m
  job: the oldest tenant
  meet:
    - Wilf Eccleston has kept the Fleece for fifty-four years, and is still not sure that he will take to it.
    - Wilf Eccleston sees you in his own tap room, before opening time, with the chairs still on the tables.

suspects:
  - name: Judith Barraclough
    called: Mrs Barraclough
    sex: f
    age: 56
    job: the head brewer
    post: brewer
    voices: [clipped, pedantic, weary, surly]
    rings: sister
    not with: [fake-scent]
    errands: {room2: seeing to the yeast, store: rubbing the new hops and smelling them}
    file: Head brewer for seventeen years. Has her nose insured, and regards a cold as a professional disgrace.
    meet:
      - Judith Barraclough holds a glass of bitter up to the window, and gives it the attention that you had hoped for.
      - Judith Barraclough makes you walk through a trough of disinfectant before she will say good morning.
    home: There are six hundred bottles, all full and all dated, and a shelf of medals in their boxes. A jar at the back of the refrigerator is labelled NOT YOGHURT.
    arrest: Mrs Barraclough writes out what must be done to number three vessel, hour by hour, until Sunday. Then she is ready.
    stake:
      - ask: What did you think of $victim?
        says: $Victim.he had the best palate I ever met. We'd taste at seven every morning, the two of us, and never need to speak. I wasn't that close to my husband. I drew two glasses today. I drank both, and it was a very good brew, and I was glad $victim.he'd missed it.
      - ask: How did you get on with $victim?
        says: $Victim.he made me head brewer when no woman was, and faced down the whole family to do it. I heard about that most weeks. You can be given a thing so often that it wears out. I'd have liked, just once, to be told that I had earned it.
    aside:
      - {ask: "Was the beer as it should be at the party?", says: "One cask tasted faintly of pears. Nobody else noticed, and I haven't got to the bottom of it."}
      - {ask: "Did you lose anything at the party?", says: "An argument, about whether mild is coming back. It was with a man who drinks cider."}
    motive:
      - paper: "*Barraclough.* The bitter to be brewed under contract from April, with syrup. Her name stays on the label. I own that too."
        ask: Are there to be changes to the bitter?
        says: It's been talked about. It won't happen while I'm here.
        row: My bitter was to be made with syrup. I said that they could ruin the beer or use my name, but not both. I was shown my contract.
        why: Judith Barraclough had given her life to one beer, and $victim was going to have it made out of syrup and sold under her name.
      - paper: "*Barraclough.* It was she who sent the lad into number two vessel without testing the air. I have found the permit. The coroner should see it."
        ask: A man died here, six years ago.
        says: He went into a vessel without telling anyone. I think about it every day.
        row: A lad died in one of our vessels, on a permit that I'd signed. I asked for the permit. I said that it wouldn't bring him back.
        why: Judith Barraclough had sent a lad to his death in an untested vessel, and $victim was taking the permit to the coroner.
  - name: Rupert Fawcett
    called: Mr Fawcett
    sex: m
    age: 38
    job: the sales director
    post: sales director
    voices: [breezy, theatrical, anxious, rambling]
    rings: godmother
    not with: [brother-inside]
    errands: {hub: slapping landlords on the back, room3: practising a few words of thanks}
    file: One of the family, on the side without the votes. Has been tried in every department, and does least harm in sales.
    meet:
      - Rupert Fawcett has given you a bottle opener and a key ring before you can show him your card.
      - Rupert Fawcett is wearing a quilted waistcoat with the firm's name on it, in case he should be asked.
    home: Skis, a saxophone and a rowing machine, each used once. There are also ninety cases of a mango lager that was his own idea.
    arrest: Fawcett asks whether somebody could have a word with somebody. It is explained to him that this is the word.
    stake:
      - ask: What was $victim to you?
        says: Head of the family. $Victim.he taught me to ride a bike, in the yard, running along behind. I looked round, and $victim.he had let go ages ago and gone in to take a call. I went straight into the wall. I've been more or less looking round ever since.
      - ask: Did $victim think much of you?
        says: Not a lot, no. There was a sigh that $victim.he did when I came in. I used to do it myself, first, to save time. But $victim.he never sacked me, and I took that for love. Well, you have to take something, don't you?
    aside:
      - {ask: "Did you talk to anyone you didn't know?", says: "A man who called me Simon and asked after my knee. I said that it was much better."}
      - {ask: "What did you have to drink?", says: "Cold tea, in a pint glass. I don't really like beer. I'd be glad if that stayed between us."}
    motive:
      - paper: "*Fawcett.* The test has come back. He is no more an Ormondroyd than the cat is. The trust is for blood only. Tell the trustees, and his mother."
        ask: You have an income from the family trust?
        says: We all do. You only have to be born.
        row: A test had shown that I'm not my father's son. I asked for my mother to be left out of it. She's eighty, and she thinks that nobody knows.
        why: Rupert Fawcett had nothing in the world but his family, and $victim could prove that he did not belong to it.
      - paper: "*Fawcett.* Have now driven to eleven of his new accounts. Nine are fields. Three years' commission. Police on Monday."
        ask: You've opened a lot of new accounts.
        says: It's been a good year. They're mostly country places.
        row: I'd been drawing commission on customers who don't exist. I offered to pay it back. I was asked what with.
        why: Rupert Fawcett had drawn three years' commission on public houses that did not exist, and $victim had gone to look at them.
  - name: Meera Chauhan
    called: Dr Chauhan
    sex: f
    age: 33
    job: the chemist
    post: chemist
    voices: [pedantic, anxious, clipped, formal]
    rings: father
    errands: {room2: counting cells down the microscope, hub: explaining that beer is mostly water}
    file: Came from a university five years ago to modernise the laboratory, and has so far obtained a second socket.
    meet:
      - Meera Chauhan swabs the table where you have leaned on it, and writes the date on the tube.
      - Meera Chauhan is labelling small bottles. She finishes the row, and tells you that you have until the timer goes.
    home: The spices are in specimen jars, in order of heat. There is a cricket bag, and a thesis holding up one end of a shelf.
    arrest: Dr Chauhan watches her mouth swab being bagged, and points out that it has been done wrongly.
    stake:
      - ask: What did you make of $victim?
        says: $Victim.he looked down my microscope once, and stayed for an hour, asking good questions. $Victim.he had never seen the yeast, after all those years. $Victim.he said 'Hello' to it. I was annoyed, because I had made up my mind about $victim.him, and I don't like to have a result spoiled.
      - ask: What was $victim to you?
        says: My father was a tenant, so $victim.he was the car that came at Christmas. We were washed for it. I kept the coin I was given for years. I still stood up whenever $victim.he came into the laboratory. I am thirty-three, and I could not make my knees stop.
    aside:
      - {ask: "Did you notice anything unusual at the party?", says: "Somebody had taken one bite out of five different sausage rolls. It was the same person. You could tell by the teeth."}
      - {ask: "How did you get that plaster on your thumb?", says: "My name badge. It said Moira, so it wasn't even mine."}
    motive:
      - paper: "*Chauhan.* Has passed the well water as pure for two years without testing it. It is not. Her name is on every sheet, and I shall see that it is the only one."
        ask: How often is the well tested?
        says: Monthly. It's all on the sheets.
        row: I'd been passing our well water untested. I said that I'd asked four times for the equipment. I was told that nobody remembered it.
        why: Meera Chauhan had signed for two years of tests that were never made, and $victim meant her to answer for the well alone.
      - paper: "*Chauhan.* Has learned why her father lost the Woolpack. I did tell the magistrates that he watered the beer. We needed the site for a car park."
        ask: Your father kept one of the firm's houses.
        says: For nineteen years. He doesn't go out much now.
        row: My father lost his pub over a tale that he watered the beer. I wanted it in writing that he never did. One line would have done.
        why: Meera Chauhan's father had been broken by a lie, and she had found out that $victim told it, for the sake of a car park.
  - name: Trevor Hepworth
    called: Mr Hepworth
    sex: m
    age: 61
    job: the horsekeeper
    post: horsekeeper
    voices: [surly, gentle, weary, clipped]
    rings: daughter
    not with: [sham-injury]
    errands: {yard: greasing the wheels of the show dray, room1: polishing harness}
    file: Forty-four years with the firm. Looks after its last two shire horses, which deliver to three pubs and every wedding.
    meet:
      - Trevor Hepworth is plaiting a tail, and stands where you cannot get round the horse.
      - Trevor Hepworth says "Stand" as you come in. It was not meant for you, but you do.
    home: Rosettes cover one wall and have started on the ceiling. There are eight very large horseshoes, each with a name painted on it, and one photograph of a person.
    arrest: Hepworth asks to go out by the front, so that the horses will not see.
    stake:
      - ask: You'll have known $victim a long time.
        says: I put $victim.him up on a shire when we were both young, and led $victim.him round the yard, hanging on to the mane and yelling for more. It's the same person. That's what I can't get over. I kept looking for that one, right up to this week.
      - ask: What did you think of $victim?
        says: $Victim.he sat up with me all one night when the old mare was foaling, in evening dress, holding the lamp. Cried when it stood. Then come morning $victim.he asked what it would fetch. I've known horses like that. You get fond, but you don't walk behind them.
    aside:
      - {ask: "Did you bring anything away from the party?", says: "Eleven carrot sticks, in a napkin. Nobody else was going to eat them."}
      - {ask: "Were you dressed for the occasion?", says: "I had the firm's bowler on. A landlord's wife took it for an ashtray, and I didn't like to move."}
    motive:
      - paper: "*Hepworth.* The horses cost £31,000 a year. Too old to sell. Have booked the man for Thursday, when Hepworth is at the dentist."
        ask: What is to become of the horses?
        says: They'll go out to grass. I was promised that.
        row: I'd heard that the horses were to be put down. I offered to take them both and do without my pension.
        why: Trevor Hepworth lived for the brewery's horses, and $victim had arranged to have them shot while he was at the dentist.
      - paper: "*Hepworth.* It is his grandson who has been taking the spirits off the lorries, and H. who has been altering the tickets. Prosecute both."
        ask: Your grandson works here too.
        says: On the lorries. He's had his troubles, but he's settled now.
        row: My grandson's been thieving off the lorries. I asked for it all to be put down to me, and the lad left out.
        why: Trevor Hepworth's grandson had been robbing the lorries, with his help, and $victim was going to prosecute them both.
  - name: Carys Llewellyn
    called: Ms Llewellyn
    sex: f
    age: 47
    job: the tied house manager
    post: tied house manager
    voices: [breezy, clipped, rambling, weary]
    rings: mother
    errands: {hub: being cornered by one tenant after another, room3: going through the leases}
    file: Looks after the firm's forty-one public houses. Has been barred from two of them, and still collects the rent.
    meet:
      - Carys Llewellyn looks at the ceiling as she comes in, then at the skirting board, and only then at you.
      - Carys Llewellyn empties her bag to find a pen. There are forty-one keys in it, and a ballcock.
    home: Seven old inn signs are stacked with their faces to the wall. There is a choir folder, and not a drop of anything to drink.
    arrest: Llewellyn looks round the cell, and tells the custody sergeant that he has damp.
    stake:
      - ask: What was $victim like to work for?
        says: Hard. We did the rounds of the houses together, Thursdays, and $victim.he would sleep in the car coming back, with $victim.his mouth open. I used to go round by the reservoir so as not to wake $victim.him. It adds nine miles. I never claimed for them.
      - ask: Will you miss $victim?
        says: I did $victim.his dirty work. I've put families out at Christmas, and been spat at, and then I'd go back and $victim.he would say 'Good girl,' and pour me a lemonade. I'm trying to think what I did it for. There must have been more to it than that.
    aside:
      - {ask: "Did any of the tenants give trouble?", says: "The Black Bull gave me a roof slate, gift-wrapped. I think that it's a hint."}
      - {ask: "Did you hear anything out of the way?", says: "Somebody kept whistling the first half of a hymn. I was waiting all night for the rest."}
    motive:
      - paper: "*Llewellyn.* Eleven years is long enough. Have told her that it is over, and that she cannot very well stay on here afterwards. She took it quietly."
        ask: How well did you know $victim?
        says: We worked together. I had a card at Christmas.
        row: We'd been together eleven years, and nobody knew. I went to ask whether I was really getting a month's notice for that as well.
        why: Carys Llewellyn had loved $victim in secret for eleven years, and had been dismissed from that and from her job in one conversation.
      - paper: "*Llewellyn.* The fire certificates for six houses are all in her handwriting. One was the Malt Shovel, where the lodger was burned. Write to the brigade."
        ask: There was a fire at the Malt Shovel.
        says: It was the wiring. The paperwork was all in order.
        row: I'd forged the fire certificates for six pubs, and I asked for a fortnight to get real ones. The letter to the brigade was already stamped.
        why: Carys Llewellyn had forged the fire certificate for a house that burned, and $victim had recognised the handwriting.
  - name: Tariq Mahmood
    called: Mr Mahmood
    sex: m
    age: 52
    job: the finance director
    post: finance director
    voices: [formal, weary, pedantic, gentle]
    rings: brother
    errands: {post: checking the week's tickets against the duty return, hub: working out what the evening was costing}
    file: The only director who is not a relation. Has saved the firm twice, and been given a tankard each time. Does not drink.
    meet:
      - Tariq Mahmood keeps his pencils in a presentation tankard. He selects one, in case you should say anything with a figure in it.
      - Tariq Mahmood has already had three calls from the bank, and seems to find you restful.
    home: A model railway fills two trestle tables. It has a brewery on it, with a new roof and a proper loading bay.
    arrest: Mahmood runs the month's wages first, so that nobody will be kept waiting.
    stake:
      - ask: How did you get on with $victim?
        says: On the worst night, when the bank had given us until morning, $victim.he took hold of my hand across the desk and called me brother. I believe that it was meant. I have noticed that people do not like to be reminded of what they meant when they were frightened.
      - ask: What was $victim to you?
        says: $Victim.he came to my daughter's wedding, and stayed to the end, and danced. My family still speak of it. They think that I am very highly valued here, and I have let them. I find that I am chiefly dreading their condolences.
    aside:
      - {ask: "Was anything wrong with the arrangements?", says: "We paid for ninety pickled eggs, and I make it ninety-four. I don't like it when it's over."}
      - {ask: "Did anyone give you anything at the party?", says: "An old lady gave me a pound and told me not to spend it on drink. I've put it through the books."}
    motive:
      - paper: "*Mahmood.* Reminds me that he was promised a tenth of the shares for saving us. Nothing in writing. Have told him that it is a family firm."
        ask: Do you hold shares in the firm?
        says: Not at present. There has been an understanding for some time.
        row: I went to ask for the shares that I was promised twelve years ago. I was offered another tankard.
        why: Tariq Mahmood had saved the firm on the promise of a share in it, and $victim had decided not to remember it.
      - paper: "*Mahmood.* Has been telling the Revenue that the strong ale is weak. Says that it was to keep us open. I shall say that I knew nothing."
        ask: Who signs the duty returns?
        says: I do. They have never been queried.
        row: I said that I'd altered the tax returns to save sixty jobs, and that we had both known. I was asked whether I could prove it.
        why: Tariq Mahmood had cheated the Revenue to keep the brewery open, and $victim was going to let him go to prison for it.
  - name: Audrey Pickersgill
    called: Miss Pickersgill
    sex: f
    age: 72
    job: the family archivist
    post: archivist
    voices: [formal, theatrical, rambling, pedantic]
    rings: niece
    not with: [brother-inside, job-interview]
    errands: {room3: dusting the founder's bust, hub: putting people right about the family}
    file: A cousin, with four per cent. Has been writing the history of the firm since 1998, and has reached the Boer War.
    meet:
      - Audrey Pickersgill asks who your people were, and is kind about it.
      - Audrey Pickersgill is in mourning already. She has had it by her for some time, in case of any of them.
    home: Sixty box files, a christening mug, and a family tree on a roll of wallpaper. Several of the living have been pencilled in, lightly.
    arrest: Miss Pickersgill says that she is the first of the family to be arrested since 1911, and asks for a copy of the form.
    stake:
      - ask: You grew up with $victim?
        says: I was the big cousin, and had to push the pram. I let go of it once, on Chapel Hill, just for a moment, to see how it would feel. I caught it again, naturally. I have been devoted to $victim.him ever since. Everybody will tell you so.
      - ask: What did you think of $victim?
        says: $Victim.he got the firm, and never cared for it, and I cared, and got the boxes. I gave $victim.him my first nine chapters to read. I found them two years later, under a plant. And yet $victim.he had Grandfather's voice exactly. I used to ring up about nothing, to hear it.
    aside:
      - {ask: "Was it like other years?", says: "Not quite. The mustard was French. I've made a note of it."}
      - {ask: "Did you mislay anything at the party?", says: "My place card. It turned up on top of a trifle, and I didn't care to claim it."}
    motive:
      - paper: "*Pickersgill.* Have agreed to sell to the Dutch. Brewery to close, archive to go in a skip. I have the votes without her. Sign on Friday."
        ask: Would the family ever sell?
        says: Never. It has been ours for five generations.
        row: I had heard that we were being sold to the Dutch. I read out what the founder said on his deathbed, all of it.
        why: Audrey Pickersgill had lived for nothing but Ormondroyd's, and on Friday $victim was going to sign it away.
      - paper: "*Pickersgill.* The nurse has written to me. Aunt Edith's last will was not lost. Audrey put it in the boiler. Solicitors next week."
        ask: You inherited your shares from an aunt.
        says: I nursed her for nine years. She left no other instructions.
        row: I was accused of burning my aunt's will, on the word of her nurse. I said that my aunt had not been herself, and that a nurse will say anything.
        why: Audrey Pickersgill had burned her aunt's will, and the nurse had written to tell $victim.
  - name: Joel Ramsden
    called: Mr Ramsden
    sex: m
    age: 31
    job: the cooper
    post: cooper
    voices: [surly, anxious, gentle, clipped]
    rings: gran
    not with: [sham-injury]
    errands: {outbuilding: shaving a stave that had been bothering me, yard: sniffing the returned casks}
    file: One of the last coopers in the country. Is photographed at work about twice a week, and has been asked to grow a beard.
    meet:
      - Joel Ramsden goes on driving down a hoop, so that you have to put your questions between the blows.
      - Joel Ramsden offers you a seat on a firkin, and watches with some concern to see how it takes the weight.
    home: He has made all the furniture himself, and none of it has a straight side. The bookcase would hold water.
    arrest: Ramsden oils his tools and wraps each in its cloth. He asks that nobody should be allowed to borrow them.
    stake:
      - ask: How did you come to work for $victim?
        says: $Victim.he took me on when I'd have had a job getting anything else. Shook my hand, and said that we'd say no more about it. And then every so often $victim.he'd stop by the shop and just watch me, smiling. I've spoiled a lot of oak that way.
      - ask: What was $victim to you?
        says: I'd a bike off $victim.him when I was seven, for being the cooper's lad. I thought $victim.he was the king, or God, or something. My dad still takes his cap off to the car. I had to tell Dad, and he wept, and I could have shaken him.
    aside:
      - {ask: "Did anybody ask you anything odd?", says: "A man wanted to know if I could do him a barrel to go over a waterfall in. He said that it was for a friend."}
      - {ask: "What happened to your shoe?", says: "The sole came away at the party. They're my wedding and funeral pair. It's held on with a cask nail."}
    motive:
      - paper: "*Ramsden.* Wants to marry my god-daughter. Have found out where he spent the two years before he came to us. She shall have the cuttings."
        ask: I hear that you're engaged.
        says: Since the summer. We don't have any secrets.
        row: I've been in prison, and the girl I want to marry doesn't know. I asked to tell her myself. I only wanted a week.
        why: Joel Ramsden had never told the woman he loved about two years of his past, and $victim was going to give her the cuttings.
      - paper: "*Ramsden.* Has been asking for the old dust reports on the cooperage. His father's claim dies with his father. Our solicitors can spin it out until spring."
        ask: Your father was cooper here before you.
        says: Thirty-five years. It's gone to his chest.
        row: The dust here ruined my dad's lungs. I asked for his claim to be settled while he could still spend it. I was told that these things take time.
        why: Joel Ramsden's father was dying of the firm's dust, and $victim was dragging out the claim until it should die with him.

case:
  sets:
    thing: [the hydrometer, the recipe book, the china shire horse]
