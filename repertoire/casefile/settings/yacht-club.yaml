plan: wings
starts: 21

words:
  title: [Laying Up, Members Only, Slack Water, Did Not Finish, Room at the Mark, The Commodore Regrets, A Falling Glass, Corrected Time, Neap Tides, Under Protest, The Last Gun, All Fast]
  blurb: A yacht club gives out the season's cups, and the Commodore does not come in.
  venue: the Yacht Club
  opening:
    - The Polwenna Yacht Club has three hundred members, of whom about forty have been seen afloat. Last night it held its laying-up supper, to mark the end of a season that the rest had watched from the bar.
    - The Polwenna Yacht Club has lost far more members to resignation than to the sea. Last night was the prize-giving, at which there are sixty-one cups and it is difficult not to win one.
    - Every autumn the Polwenna Yacht Club lifts its boats out of the water and gives a supper, at which the season is sailed again with more wind. That was last night.
    - The Polwenna Yacht Club stands at the end of the quay, behind a notice saying who may not come in. Last night ninety people who may were inside, in blazers, for the last party of the year.
  circle: Five people had the run of the clubhouse. Everybody else, member or not, has been cleared.
  cold: The flag stays at half mast until the halyard jams. Within two years the club is a marina, with a shop that sells striped jerseys.
  supper: [a plate of kedgeree, fish pie, a beef pasty]
  drink: [dark rum, gin, whisky]
  flowers: blue hydrangeas
  dirt: red antifouling paint
  weapon:
    - {the: the winch handle, home: on top of the chart chest, handled: "It was lying on the only spare chair. I put it where it belongs, and sat down."}
    - {the: the brass telescope, home: on the bookcase, handled: "I took it down and fiddled with it, so as not to have to look at anyone. Then I put it back."}

programme:
  - {event: the prize-giving, sound: the same name being read out again to thinner applause, sight: a table of silver cups and a queue}
  - {event: the toast to absent boats, sound: a bell struck eight times and chairs scraping, sight: everybody standing with a glass held out to sea}
  - {event: the slide show, sound: a man explaining that this one is also Brittany, sight: a screen with a crooked horizon on it}
  - {event: the knot-tying race, sound: a crowd counting down from ten and a whistle, sight: a row of people tying bowlines behind their backs}
  - {event: the shanty singing, sound: an accordion and a roomful of solicitors hauling away, sight: a line of blazers pulling on an imaginary rope}

places:
  hub:
    name: the members' bar
    doing: [hearing about somebody's new engine, being shown a race with the salt and pepper, selling club ties, agreeing that it had been a poor season, reading the names on the cups, passing the peanuts, keeping two members apart, being told how to anchor, signing people's guests in, making one drink last]
  post:
    name: the launch office
    rang: The harbour office
    doing: [copying out the tide tables, reading the shipping forecasts, going through the box of lost hats, looking over the list for the crane]
  store:
    name: the bosun's store
    locked: The bosun's store has been locked since the club's outboard motor was recognised in France.
    doing: [checking the dates on the flares, counting lifejackets, looking for a shackle of the right size, rolling up the signal flags]
  yard:
    name: the dinghy park
    chore: stacking launching trolleys
    doing: [tying down boat covers, stopping halyards from rattling, looking at the harbour, reading the names on the abandoned dinghies]
  scene:
    name: the Commodore's room
    look:
      - The room is panelled to resemble a cabin, and is about as convenient. There is a desk with a rail round it, and one window, with a blind. A ship in a bottle stands over the door, the foghorn is kept by the blotter, and a signal flag has been hung over a stain.
      - Twenty-three past Commodores look down on one desk, all with their eyes screwed up. The blind at the window is made of old sailcloth. The foghorn does duty for a bell, a signal flag for a tablecloth, and the mast has come down on the ship in a bottle.
  outbuilding:
    name: the boat shed
    doing: [rubbing down a rudder, looking at the rot in the club launch, coiling mooring lines, scraping weed off a racing buoy]
  room1:
    name: the chart room
    doing: [planning a cruise that I shall never make, putting the charts back in order, rubbing out other people's pencil lines]
  room2:
    name: the reading room
    doing: [looking at boats for sale, reading the suggestions book, dozing over a pilot guide]
  room3:
    name: the drying room
    doing: [pairing up sea boots, clearing out the lockers for the winter, working candle wax into zips]

meetings: [drawing up next year's fixtures, going through the waiting list for moorings, arguing about the handicaps]

victim:
  one of:
    - name: Alasdair Urquhart
      sex: m
      sketch: Alasdair Urquhart had been Commodore for sixteen years, under a rule that allows three, and could be heard across the harbour without a loudhailer.
      papers: Urquhart kept a log ashore as well as afloat, with a column for Remarks. There are five this week.
    - name: Rosalind Carlyon
      sex: f
      sketch: Rosalind Carlyon, the Commodore, had twice sailed the Atlantic alone, and had never since seen the point of a committee.
      papers: Carlyon drafted her business on the backs of protest forms, and kept them in a waterproof bag. Five have not yet been dealt with.

host:
  name: Winston Greenidge
  sex: m
  job: the club steward
  voices: [formal, gentle, weary]
  meet:
    - Winston Greenidge was twenty years in banana boats, and is the only person in the club who has been through a hurricane. He has never been asked about it. He was behind the bar all evening.
    - Winston Greenidge is putting the members' tankards back on their hooks, and has one left over. He did not come out from behind the bar all evening.
porter:
  name: Bridie Tuohy
  sex: f
  job: who drives the club launch
  voices: [surly, clipped, rambling]
  meet:
    - Bridie Tuohy has towed in most of the committee, and remembers what each of them said. She was on radio watch that night, and did not leave the set until the end.
    - Bridie Tuohy is pumping out the launch, harder than it needs. She sat by the radio in her office all evening, until it was time to lock up.
cleaner:
  name: Zofia Wojcik
  sex: f
  job: the cleaner
  meet:
    - Zofia Wojcik is sweeping up sand. She reckons to have given the beach back twice over.
    - Zofia Wojcik has sixty-one cups to get the fingermarks off, and does not see why she should stop for you.
neighbour:
  name: Jago Nankivell
  sex: m
  job: who lives in the old pilot's cottage
  meet:
    - Jago Nankivell had a view of the sea until the club built its extension. Now he has a view of the club, and makes full use of it.
    - Jago Nankivell is tarring his front step. He says that he is not a member, before you can ask.
junior:
  name: Orla Devaney
  sex: f
  job: the cadet captain
  meet:
    - Orla Devaney is eighteen, can beat any member in any boat, and is therefore given the chairs to stack.
    - Orla Devaney is sitting on an upturned dinghy, with her revision. She is glad of the interruption.
regular:
  name: Peregrine Oglander
  sex: m
  job: the senior member
  meet:
    - Peregrine Oglander is ninety-one, and sold his last boat to pay for a hip. He has you sit on his port side, where the ear is.
    - Peregrine Oglander is on the club veranda under a rug, where he is put every morning. He has outlived nine Commodores, and had not expected this one.

suspects:
  - name: Giles Amphlett
    called: Mr Amphlett
    sex: m
    age: 66
    job: the Vice-Commodore
    post: retired solicitor
    voices: [formal, theatrical, pedantic, anxious]
    rings: wife
    not with: [job-interview]
    errands: {hub: standing where the Commodore would have stood, room2: going over a few words in case I was called on}
    file: Has been next in line for sixteen years. Owns the best-kept yacht in the harbour, and is thought to have moved it once.
    meet:
      - Giles Amphlett has been looking up who takes over, and has left a finger in the place.
      - Giles Amphlett is supervising the lowering of the flag to half mast. He has had it measured.
    home: Three blazers, a barograph, and a drawer of seasickness pills. A Commodore's pennant is still in the maker's tissue, which has yellowed.
    arrest: Amphlett asks that it be minuted that he was, for some days, Acting Commodore.
    stake:
      - ask: You worked closely with $victim.
        says: I held $victim.his coat. I mean that I actually held it, at every regatta, for sixteen years. $Victim.he once said, not looking round, 'I don't know what I'd do without you, Giles,' and I lived on it for a season. I think now that it was about the coat.
      - ask: What did you think of $victim?
        says: $Victim.he was not afraid of anything, and could smell it on other people. I would have given my right arm to be like that. I used to practise the walk. It's a dreadful thing to admire somebody so much, and to feel ill whenever they come into the room.
    aside:
      - {ask: "Your blazer is short of a button.", says: "It went during the evening. I heard it land in something, but I never found out what."}
      - {ask: "Did everything go according to plan?", says: "Somebody had changed the place cards, so that all the Davids were together. We don't know why."}
    motive:
      - paper: "*Amphlett.* Dines out on bringing his boat through the great gale. I have met the man who did. A. was locked in the lavatory, and the boy who went overboard was calling for him. It will go in my speech."
        ask: You were in the great gale, I believe.
        says: I don't care to talk about it. People do insist.
        row: I was to be called a coward in a speech, and I asked for that paragraph to be left out. I was told that it was the only good one.
        why: Giles Amphlett had hidden below while one of his crew drowned, and had passed for a hero ever since. $Victim was going to tell the club.
      - paper: "*Amphlett.* Drew up old Mrs Vane's will, which left £200,000 to the lifeboat. The lifeboat has not heard of it. He has new teak decks. I have written to the Law Society."
        ask: You acted for a Mrs Vane?
        says: It's a complicated estate. These things take years.
        row: I had kept a legacy that was meant for the lifeboat. I offered to sell my yacht. I was told that it wouldn't fetch half.
        why: Giles Amphlett had spent a legacy that was meant for the lifeboat, and $victim had written to the Law Society.
  - name: Shona McAteer
    called: Ms McAteer
    sex: f
    age: 34
    job: the chief instructor
    post: sailing instructor
    voices: [breezy, clipped, weary, surly]
    rings: sister
    not with: [brother-inside, sham-injury]
    errands: {yard: counting the training dinghies, room3: hanging up thirty small wetsuits}
    file: Learned on the Clyde, and regards this coast as indoors. Has taught six hundred children to capsize.
    meet:
      - Shona McAteer is bailing a dinghy with half a milk bottle. She hands you the other half.
      - Shona McAteer has a whistle round her neck and a white stripe where her sunglasses go. She speaks as if you were some way off.
    home: Most of her clothes are rubber. There is a box of thank-you cards in crayon, and a bicycle with seaweed in the chain.
    arrest: McAteer counts the officers into the car, from habit, and says that they are one short.
    stake:
      - ask: How did you get on with $victim?
        says: $Victim.he took me out in a full gale, my first month, to see if I'd scream. I didn't, and $victim.he gave me the helm coming home. Best hour of my life. I've never met a better sailor. I used to think that had to make you a decent person.
      - ask: What was $victim to you?
        says: The one I wanted to tell, when a kid finally got it. Daft, because $victim.he never knew their names. I'd go along that passage dripping, and come back feeling about nine. I started along it this morning. I don't know what I was going to say.
    aside:
      - {ask: "Where is your other whistle?", says: "I lent it to somebody's grandmother. I kept hearing it, but I never caught up with her."}
      - {ask: "Did the cadets behave themselves?", says: "They put a live crab in the Ladies' Cup. It's been presented now, so it's out of my hands."}
    motive:
      - paper: "*McAteer.* The day that the child was in the water for forty minutes, she was ashore, and wrote up the safety boat's log afterwards. I have the café's receipt. The parents shall have it."
        ask: A child was nearly lost in July.
        says: She was picked up, and she's fine. It's all in the log.
        row: I was ashore in a café when a child nearly drowned. One coffee, in nine years. I asked for the receipt, and didn't get it.
        why: Shona McAteer had left her post on the day that a child nearly drowned, and $victim could prove that she had faked the log.
      - paper: "*McAteer.* Has learned who passed her brother's boat as fit for the night race. I was busy, and did not go aboard. The coroner never asked. She has asked twice."
        ask: You lost a brother at sea.
        says: Six years ago. The boat had been inspected. I've seen the form.
        row: I asked whether anyone had really inspected my brother's boat, before the race that he didn't come back from. I was told that the sea is a dangerous place.
        why: Shona McAteer's brother had drowned in a boat that $victim passed as sound without going aboard, and she had just found out.
  - name: Perran Bolitho
    called: Mr Bolitho
    sex: m
    age: 59
    job: the boatbuilder
    post: shipwright
    voices: [surly, rambling, gentle, weary]
    rings: daughter
    not with: [sham-injury]
    errands: {outbuilding: sticking a knife into the club launch, hub: being asked when things would be ready}
    file: The fifth of his family to look after the members' boats, and the first to be let in by the front door. Everything will be ready by Easter.
    meet:
      - Perran Bolitho has shavings in his eyebrows. He says that he could fit you in a week on Tuesday, and then sees the warrant card.
      - Perran Bolitho is looking along a plank with one eye shut. He looks along you in the same way.
    home: Half-models of hulls, his great-grandfather's adze, and a spike of bills that he has not liked to send. None of the shelves has been finished.
    arrest: Bolitho asks how long it is likely to be, and on being told, says that it always comes to more than the estimate.
    stake:
      - ask: You looked after $victim's boat?
        says: Built her. Two winters. $Victim.he came every evening and held the other end of things, and we hardly spoke, and I never had a better friend. Day she was launched, there was a lunch. I watched it through the window, while I cleared away the props.
      - ask: What did you think of $victim?
        says: $Victim.he knew good work, and there's not many left that do. $Victim.he'd run a thumb along a seam and just nod. I'd have done it for the nod, and some years I very nearly did. I've been asked about the coffin. I said that I was busy.
    aside:
      - {ask: "Are those your own shoes?", says: "One is. I don't know when that happened. It's a better shoe than mine."}
      - {ask: "Did anyone talk business to you?", says: "A woman asked what I'd charge for a coffin, clinker-built. She looked well enough."}
    motive:
      - paper: "*Bolitho.* The club owns his slipway, it turns out, and always has. Five generations and no deed. I want it for parking. Notice to quit by Christmas."
        ask: How long has your family had the slipway?
        says: Since 1871. Nobody ever thought to write it down.
        row: I'd had notice to quit my yard, and I asked what would be put there. I was shown a drawing of eleven cars.
        why: The Bolithos had built boats on one slipway for five generations, and $victim was taking it for a car park.
      - paper: "*Bolitho.* Charged nine members for new keel bolts. I have drawn one of mine, and it is the old one, painted. Those boats go to Biscay. I shall tell all nine, and the police."
        ask: You renewed some keel bolts last winter.
        says: I renewed what needed it.
        row: I'd charged for keel bolts that I never fitted. I said that I'd do them this winter for nothing, if it was kept quiet. It wasn't going to be.
        why: Perran Bolitho had sent nine boats to sea with rotten keel bolts and charged for new, and $victim had drawn one.
  - name: Marguerite Laronde
    called: Mrs Laronde
    sex: f
    age: 55
    job: the club secretary
    post: club secretary
    voices: [pedantic, formal, gentle, clipped]
    rings: son
    errands: {hub: noting who had not paid for a ticket, post: sorting out the noticeboard}
    file: Came from a bank in St Lucia, and has run the club for twelve years without setting foot in a boat. Calls the bow the front.
    meet:
      - Marguerite Laronde asks you to sign in, and to put the name of the member whose guest you are. You settle on the deceased.
      - Marguerite Laronde is typing a notice, which regrets the death and reminds members about trailers.
    home: Nothing in it has an anchor on it. There are two hundred books about mountains, and a calendar with the committee meetings blacked out.
    arrest: Mrs Laronde leaves a note of where everything is. It runs to nine pages, and the club never recovers.
    stake:
      - ask: What was $victim like to work for?
        says: $Victim.he shouted, and I took it down and sent out something civil. After twelve years I could write $victim.him better than $victim.he could. People have kept those letters. They tell me how kind $victim.he was underneath, and I have to stand there. There was no underneath. That was me.
      - ask: Were you and $victim friends?
        says: We had a glass together on Fridays, with our shoes off. I am not a confiding person, and I had nobody else in this country to be foolish with. I washed both the glasses this morning. One of them broke. I was holding it rather hard.
    aside:
      - {ask: "Did the numbers come out right?", says: "We sold ninety tickets and served ninety-one puddings. I have been through it twice."}
      - {ask: "Was anything handed in?", says: "An upper set of teeth, in a napkin. Nobody has rung, but perhaps they can't."}
    motive:
      - paper: "*Laronde.* The wait for a mooring is eleven years, or a fortnight if one gives her £5,000. I sent a friend to try. General meeting on the 20th."
        ask: How does one get a mooring here?
        says: There is a list. It moves at different speeds.
        row: I had taken money for moorings, and I offered to resign quietly. I was told that it would be done loudly.
        why: Marguerite Laronde had been selling places on the list for moorings, and $victim had sent a friend to buy one.
      - paper: "*Laronde.* Her son is engaged to my goddaughter. I have told the girl's father about the boy's time in the clinic, which Mrs L. once told me in confidence. That should end it."
        ask: Your son was to be married.
        says: In June. It has been put off. He isn't at all well.
        row: I had told one person about my son's illness, in twelve years. I went to ask that person why.
        why: Marguerite Laronde had trusted $victim with her son's secret, and it had been used to stop the boy's wedding.
  - name: Tibor Halasz
    called: Mr Halasz
    sex: m
    age: 49
    job: the club's sponsor
    post: company director
    voices: [breezy, theatrical, surly, rambling]
    rings: accountant
    not with: [fake-scent, forged-certificate, job-interview, rival-payroll, selling-stock, sham-injury]
    errands: {hub: buying drinks for people who call me Trevor, room1: finding out where the Azores are}
    file: Made his money in frozen pastry. Paid for the new roof, the crane and the showers, and is still a temporary member.
    meet:
      - Tibor Halasz is dressed for the Southern Ocean, and has just come from the car park.
      - Tibor Halasz asks whether the police need anything. He means a minibus, or a scanner, and it would have his name on it.
    home: Everything is large and white, and still has the film on it. By the bed is a child's book of knots, with a marker in the first chapter.
    arrest: Halasz observes that this is the first place in the town that has wanted him without a seconder.
    stake:
      - ask: What was $victim to you?
        says: The first one here who used my right name. $Victim.he took me out in the boat, and let me steer, and said that I had hands. I rang my mother in Hungary to tell her. Fifty people work for me, and I stood on that pontoon like a dog outside a shop.
      - ask: How did you get on with $victim?
        says: I had $victim.him to dinner eleven times. I got in a cook. I was never asked back, and I told myself, it's a small house, $victim.he is embarrassed. Then I drove past it one night. It isn't small. I sat outside for quite a long time.
    aside:
      - {ask: "Did you win anything at the party?", says: "An ashtray, for Most Improved. It has somebody else's name on it, and 1994."}
      - {ask: "Did anyone ask you for money?", says: "Only four people. One of them wanted it for a lighthouse, and wouldn't say which."}
    motive:
      - paper: "*Halasz.* Blackballed again. He supposes that he has enemies, and comes to me for advice, and I suggest another gift. The ball is always mine. I fear that the steward's boy has talked."
        ask: Why aren't you a full member?
        says: One person votes against me, every year. I've often wondered who.
        row: I had found out who had been keeping me out of the club. I asked if I had been funny, all those years, and was told yes.
        why: Year after year $victim had taken Tibor Halasz's money, consoled him for being blackballed, and cast the ball.
      - paper: "*Halasz.* His last boat did not strike a container. She is in a shed in Spain under another name, and I have seen her. The underwriters paid £600,000. I lunch with one on Friday."
        ask: You lost a yacht two years ago.
        says: We hit something in the night. She went down in minutes.
        row: I'd claimed the insurance on a boat that never sank. I offered the club a new pontoon.
        why: Tibor Halasz had been paid for a yacht that never sank, and $victim had seen her in Spain.
  - name: Niamh Scanlon
    called: Miss Scanlon
    sex: f
    age: 27
    job: the club champion
    post: professional sailor
    voices: [clipped, breezy, anxious, surly]
    rings: coach
    not with: [bad-heart, sham-injury]
    errands: {yard: polishing the bottom of my boat, hub: trying not to eat anything}
    file: Fourth in Europe in a class of dinghy that is about to be abolished. Has won the club championship five times, and been spoken to about her language.
    meet:
      - Niamh Scanlon is sitting against the wall with no chair under her. She has another four minutes to do, and says to go ahead.
      - Niamh Scanlon is winding tape round her fingers. There is not much of them that is not tape.
    home: A rowing machine, a set of scales and a mast, which goes in diagonally. The medals are in a saucepan.
    arrest: Scanlon asks what the time limit is for an appeal, and sets her watch.
    stake:
      - ask: Did $victim help your career?
        says: Bought me my first proper boat, when I was twelve. Stood on the wall at every race, and I could feel it from a mile out. If I won, it was 'we'. I've been sick before every start for fifteen years. I went out this morning, and I wasn't.
      - ask: What did you think of $victim?
        says: $Victim.he told me that I was the only one here who wanted it enough. That we were the same. I was fourteen, and I wrote it on my wall. I've seen a bit more of $victim.him since, and what scares me is that I think it's true.
    aside:
      - {ask: "What have you done to your knee?", says: "That's a cup. The big one. It has a spike on the lid that nobody warns you about."}
      - {ask: "Did anybody say anything strange to you?", says: "An old lady told me that I had her husband's forearms. She seemed to want them back."}
    motive:
      - paper: "*Scanlon.* I had her boat weighed while she was at lunch. Nine kilos light, and the lead is painted balsa. The selectors meet next week, and will have my letter."
        ask: Is your boat within the rules?
        says: She's got a certificate. They all have.
        row: My boat had been found to be under weight. I asked for the selectors not to be told until after the trials. I've worked for this since I was eight.
        why: Niamh Scanlon had been racing an illegal boat, and $victim was writing to the national selectors.
      - paper: "*Scanlon.* Her father did not resign. I had him thrown out over the bar takings, knowing that it was the till. He has not left the house since. She has been reading the old minutes."
        ask: Your father was a member here.
        says: He taught me to sail here. He doesn't come down now.
        row: My father was thrown out of this club for a theft that never happened. I wanted his name put back on the board. I was told that there wasn't room.
        why: $Victim had ruined Niamh Scanlon's father over a theft, knowing that there had been none. His daughter had found it in the minutes.
  - name: Clement Fontenelle
    called: Captain Fontenelle
    sex: m
    age: 71
    job: the race officer
    post: retired master mariner
    voices: [formal, weary, clipped, pedantic]
    rings: granddaughter
    not with: [job-interview]
    errands: {store: locking up the starting cartridges, room1: working out the season's points again}
    file: Thirty years in command of tankers. Starts the races from a hut on the wall, and has never been known to change his mind or his cap.
    meet:
      - Clement Fontenelle said ten o'clock, and has been looking at his watch since five to. He lets the second hand come round before he speaks.
      - Clement Fontenelle is ironing a flag. He stands the iron on its heel, and himself at ease.
    home: It is all stowed, as if the street might roll. There is a sextant in a box, and a tomato plant lashed to a cane with a perfect hitch.
    arrest: Captain Fontenelle asks for the exact time, and corrects the sergeant by eleven seconds.
    stake:
      - ask: How long had you known $victim?
        says: Thirty years. $Victim.he met my ship once, at four in the morning, to tell me that my mother had gone, so that I should not have it from a stranger. I called that friendship. I have been going back over the log, lately, and I cannot make it all agree.
      - ask: Did you get on with $victim?
        says: We played chess on Sundays, and $victim.he cheated. I saw it every time, and said nothing, because the house is very quiet now and I wanted $victim.him to come again. I despised us both. The board is still set up. It is my move, as it happens.
    aside:
      - {ask: "Was the starting cannon fired at the party?", says: "It was not. But somebody has put a Scotch egg down it, and it's a very close fit."}
      - {ask: "Did you notice anything amiss?", says: "The flags were hung up anyhow. Four of them together said that we had cholera."}
    motive:
      - paper: "*Fontenelle.* Did not retire. Lost his ticket for putting a tanker on a reef, asleep, and has no right to the Captain. I shall have it taken off the boards, and say why."
        ask: Why did you leave the sea?
        says: It was time. One knows.
        row: I lost my master's ticket years ago. I asked to be called Captain until I die. My granddaughter has written about it for school.
        why: Clement Fontenelle had lost his ship and his rank, and had passed it off as retirement. $Victim meant to tell the club.
      - paper: "*Fontenelle.* His late wife's letters to me have turned up in the club safe. Eleven years of them, all while he was at sea. I thought that he had better have them. He has not thanked me."
        ask: Did your wife know $victim well?
        says: I was away a great deal. I understand that she was not lonely.
        row: I had been handed my late wife's love letters, which were not to me. I asked why. I was told that the space was needed.
        why: Clement Fontenelle had mourned his wife, until he was handed eleven years of her love letters. They had been written to $victim.
  - name: Elspeth Kinnaird
    called: Dr Kinnaird
    sex: f
    age: 52
    job: the cruising captain
    post: general practitioner
    voices: [weary, gentle, clipped, pedantic]
    rings: locum
    errands: {hub: being shown people's knees, store: restocking the first-aid boxes}
    file: Doctor to half the membership. Leads the summer cruise, which she has three times got as far as the next harbour.
    meet:
      - Elspeth Kinnaird tells you to take a seat, and asks what seems to be the trouble. Then she remembers.
      - Elspeth Kinnaird is stitching a sail, with very small knots, of a kind that will not leave a scar.
    home: Charts of the Pacific, soft with handling, and a year's tinned food with the labels varnished. The dates on the tins have all gone by.
    arrest: Dr Kinnaird tells the arresting officer to have that mole looked at, and turns out to be right.
    stake:
      - ask: Was $victim a patient of yours?
        says: For twenty years. I once had to tell $victim.him that a lump might be something, and $victim.he held on to my sleeve like a child. It was nothing. I was never forgiven for having seen that. I kept $victim.him in excellent health, and I have sometimes wondered why I took such trouble.
      - ask: What did you think of $victim?
        says: $Victim.he really went, you see. The rest of us buy the charts. $Victim.he used to ask me every spring, in front of the whole bar, whether this was the year, and I'd laugh. I loved hearing about those voyages. I'd go home afterwards and not be able to eat.
    aside:
      - {ask: "Were you needed professionally?", says: "One fish bone, and a man who had got his finger stuck in a trophy. He'd won it, so he took it home."}
      - {ask: "Is that your own bag?", says: "Yes, but somebody has put a lemon in it. I've asked around."}
    motive:
      - paper: "*Kinnaird.* Old Tozer left her his ketch, and died nine days later, with only her there. I have been talking to his nurse about the morphine. Coroner."
        ask: How did you come by your boat?
        says: A patient left her to me. I was very surprised.
        row: A patient left me his boat, and died of my morphine. I said that he had begged me, and that the boat had nothing to do with it. I wasn't believed.
        why: Elspeth Kinnaird had eased a patient out of the world and inherited his boat, and $victim was going to the coroner.
      - paper: "*Kinnaird.* Means to sail off in May with the harbour master's wife. They think that nobody knows. He has a temper and a shotgun, but I feel that he ought to be told."
        ask: Are you planning a long voyage?
        says: Everybody here is. It doesn't mean that they'll go.
        row: I'm going away with another man's wife. I explained what he would do to her if he was told. I've treated her, so I know. It made no difference.
        why: Elspeth Kinnaird was about to get the woman she loved away from a violent husband, and $victim proposed to warn him.

case:
  sets:
    thing: [the ship in a bottle, the foghorn, the signal flag]
