plan: ell
starts: 20
not with: [brother-inside, sleeping-there]

words:
  title: [Family Run, No Vacancies, Do Not Disturb, Half Board, Late Departure, The Low Season, Residents Only, All the Comforts of Home, Two Stars, Service Not Included, Under New Management, A Quiet Room at the Back]
  blurb: A family hotel holds its end-of-season dance, and the owner checks out.
  venue: the Glenarrick Hotel
  opening:
    - The Glenarrick Hotel has twenty-two bedrooms, nine bathrooms and a mile of river. It describes itself as family run, which the guests take for a promise. Last night it gave the dance with which it closes every season.
    - One family has had the Glenarrick Hotel for three generations, and none of them has been able to afford to leave. Last night the whole glen was asked to the Gillies' Ball, and it was understood that something would be said about the future.
    - The road ends at the Glenarrick Hotel, and so, last night, did the season. The carpet had been taken up in the ballroom, and everyone for ten miles had come to dance on what was under it.
    - Each October the Glenarrick Hotel gives a ball, drains its pipes and stops being polite until Easter. Last night it got as far as the ball.
  circle: Five people could go through the door marked Private. Everybody else in the hotel has been cleared.
  cold: The will is disputed, and the hotel stays shut while the lawyers eat it. Guests still write at Christmas, to ask for their usual room.
  supper: [a venison sandwich, cold grouse, smoked trout]
  drink: [malt whisky, ginger wine, sloe gin]
  flowers: Michaelmas daisies
  dirt: peat ash
  weapon:
    - {the: the salmon cosh, home: on the mantelpiece, handled: "I picked it up and slapped it in my palm while I talked. It sounds worse than it was. I put it back."}
    - {the: the iron doorstop, home: against the door, handled: "It was holding the door. I moved it, because there are some things that the guests needn't hear."}

programme:
  - {event: the piping-in, sound: a piper in a room too small for him, sight: a piper leading in a ham}
  - {event: the eightsome reel, sound: an accordion and a woman shouting that it is the other left, sight: rings of dancers colliding}
  - {event: the fishing awards, sound: a man reading out weights in pounds and ounces, sight: a plaster salmon being handed over}
  - {event: the recitation, sound: an old man getting through a long poem about a shipwreck, sight: a man in a kilt with one arm flung out}
  - {event: the last waltz, sound: a slow fiddle and a good deal of shuffling, sight: couples going slowly round under the antlers}

places:
  hub:
    name: the ballroom
    doing: [talking to whoever had been left over, hearing about a fish, taking round the shortbread, being told that nothing had changed, finding chairs for people, apologising for the hot water, keeping a dog away from the buffet, admiring photographs of grandchildren, being asked about the weather, standing in a draught]
  post:
    name: the reception office
    rang: A coach company
    doing: [putting the room keys in order, looking through next year's bookings, making up the list for the morning papers, folding brochures]
  store:
    name: the wine store
    locked: The wine store has been locked since a guest in search of a bathroom was found there two days later.
    doing: [counting the claret, marking the levels on the malts, looking for something fit to drink, putting the empties into crates]
  yard:
    name: the stable yard
    chore: bringing in logs
    doing: [getting away from the noise, gathering kindling, looking for the hotel cat, stretching my legs]
  scene:
    name: the private parlour
    look:
      - The parlour is furnished with whatever has become too bad for the bedrooms. It has a roll-top desk, and one window, with a tartan blind. The dinner gong is in here to be mended, a stag's head is waiting for an eye, and the fishing register lies open at a blank week.
      - There is one door, and one window with a blind. From the desk a person could hear every tap in the house, and know who was running it. A stag's head wears somebody's hat, the fishing register goes back to 1926, and the dinner gong is kept here so that guests cannot ring it.
  outbuilding:
    name: the rod room
    doing: [taking down the rods for the winter, hanging up waders, sorting flies into their boxes, picking a tangle out of a reel]
  room1:
    name: the writing room
    doing: [filling up the notepaper, doing the sky of the hotel jigsaw, sitting with my eyes shut]
  room2:
    name: the billiard room
    doing: [picking fluff off the cloth, knocking the balls about, reading the old score books]
  room3:
    name: the breakfast room
    doing: [laying up for the morning, filling the marmalade pots, folding napkins into fans, matching cups to saucers]

meetings: [making a list of the winter repairs, arguing about next year's prices, sharing out the season's tips]

victim:
  one of:
    - name: Murdo Abernethy
      sex: m
      sketch: Murdo Abernethy had owned the hotel for forty years, and employed his relations because they could not give notice.
      papers: Abernethy kept an index card on every guest, with what they had complained of. Behind Z are five on people nearer home, by surname like the rest.
    - name: Isobel Farquhar
      sex: f
      sketch: Isobel Farquhar was born in Room 6 and had owned the hotel since she was thirty. She altered her will each autumn, when the chimneys were done.
      papers: Farquhar was writing to her solicitor, on the hotel's second-best paper. There are five headings, and she gives nobody a first name, related or not.

host:
  name: Linford Sealy
  sex: m
  job: the head waiter
  voices: [formal, theatrical, gentle]
  meet:
    - Linford Sealy came from Barbados for one summer in 1989, and is now the only person who knows how the dances go. He stood behind the buffet all evening, facing the room.
    - Linford Sealy has served breakfast as usual, since people had paid for it, and only now sits down. He was at the buffet, facing the floor, for the whole of the dance.
porter:
  name: Vasil Georgiev
  sex: m
  job: the night porter
  voices: [weary, clipped, pedantic]
  meet:
    - Vasil Georgiev is most of the way through a degree, which he has taken between midnight and six. He came on early for the dance, and did not leave his desk until it was over.
    - Vasil Georgiev should have been in bed hours ago, and has a textbook open that he is not reading. He was at his desk from before the dance until the end of it.
cleaner:
  name: Bernadette Hourihan
  sex: f
  job: the chambermaid
  meet:
    - Bernadette Hourihan does twenty-two bedrooms and the parlour, and has no illusions left. She gives you the other end of a sheet.
    - Bernadette Hourihan is stripping beds, and talks to you from inside a quilt cover.
neighbour:
  name: Angus Ewart
  sex: m
  job: who has the cottage across the drive
  meet:
    - Angus Ewart gave up sheep four years ago, and has had to find something else to stand and look at.
    - Angus Ewart is mending a gate that no longer keeps anything in. He leans on it, to try it.
junior:
  name: Lenka Novotna
  sex: f
  job: the kitchen help
  meet:
    - Lenka Novotna is twenty, and came to improve her English. She can now say that the soup is off in the accent of the glen.
    - Lenka Novotna is on the back step with a sack of potatoes. She has looked up the word "alibi", to be ready.
regular:
  name: Cicely Wadham
  sex: f
  job: the longest-standing guest
  meet:
    - Cicely Wadham has taken Room 9 every autumn for fifty-three years, and is still deciding whether she likes it.
    - Cicely Wadham is in the chair by the lounge window, which the other guests know better than to take.

suspects:
  - name: Fiona Kerslake
    called: Mrs Kerslake
    sex: f
    age: 47
    job: the owner's elder daughter
    post: hotel receptionist
    voices: [weary, clipped, anxious, gentle]
    rings: son
    errands: {post: making up the morning's bills, hub: remembering everybody's name}
    file: Got as far as Devon once, and married there. Came back for a fortnight to help on the reception desk, nineteen years ago.
    meet:
      - Fiona Kerslake smiles as you come in, and hopes that you had a good journey. It is some seconds before she can get it to stop.
      - Fiona Kerslake is ringing round the people who have booked for Easter. She says "a bereavement" in the voice that she uses for "a supplement".
    home: The towels, the plates and the soap all have the hotel's name on them. There is a set of good luggage, which has never been scratched.
    arrest: Mrs Kerslake asks whether somebody else will be making the breakfast, and on hearing that they will, shuts her eyes.
    stake:
      - ask: I'm sorry. Were you close to $victim?
        says: When I was six I had measles, and $victim.he shut the dining room and read to me for three days. Shut it, in August. I've been living on that ever since. I woke this morning and there was no bell, and I lay there till seven. It was lovely.
      - ask: What was $victim like, as a parent?
        says: I wasn't to hang on $victim.him in front of the guests, and there were always guests. When the constable told me, I said that I would let the family know. I haven't cried. I keep going to, and then the telephone rings.
    aside:
      - {ask: "Were there any complaints at the party?", says: "Room 12 said that there was a noise like breathing in the wardrobe. There always is."}
      - {ask: "Did any of the guests ask for anything?", says: "One wanted an early call for Room 31. We only go up to 22. I said that I'd see to it."}
    motive:
      - paper: "*Kerslake.* Has worked nineteen years for pocket money, on the understanding that it will all be hers. It will not. I sign with the golf people on Friday."
        ask: Who gets the hotel now?
        says: I was always told that I would. I've never seen it written down.
        row: I'd found out that the hotel was being sold, when it was to have been mine. I asked what my nineteen years had been for, and was told that I'd had my meals.
        why: Fiona Kerslake had given up her life for a hotel that she was promised, and $victim was selling it on Friday.
      - paper: "*Kerslake.* Has found her husband's letters, which I kept back when she came home. He wrote for two years, asking her to join him. I could not have managed the season without her."
        ask: What became of your marriage?
        says: I came up to help, and I didn't hear from him. He died in the spring.
        row: I put thirty-one letters on the desk. They were from my husband, and they'd been opened and kept from me. I asked why.
        why: Fiona Kerslake believed that her husband had dropped her. He had written for two years, and $victim had kept the letters so as not to lose her for the season.
  - name: Rory Dunphy
    called: Mr Dunphy
    sex: m
    age: 43
    job: the owner's son-in-law
    post: bar manager
    voices: [breezy, rambling, anxious, theatrical]
    rings: brother
    errands: {store: bringing the bar book up to date, hub: telling Americans which clan they belong to}
    file: Came from Waterford with a band, married the younger daughter, and was given the bar to run. Wears the kilt for business reasons.
    meet:
      - Rory Dunphy asks what you will have, and when you say nothing, asks whether you would like ice in it.
      - Rory Dunphy is polishing a glass that was clean when you arrived. He has a black armband on, and it is plainly a sock.
    home: A guitar with four strings, and the prospectuses of a distillery, a llama trek and a ghost walk, each with his name as director.
    arrest: The family lets it be known that Dunphy was never really one of them. He says that it is the first time that he has been glad to hear it.
    stake:
      - ask: How did you get on with $victim?
        says: $Victim.he called me 'the band' for eleven years. Then one night in the bar, after closing, $victim.he asked would I sing the one about the boat, and sat with $victim.his eyes shut. I thought, that's it, I'm in. Next morning I was the band again.
      - ask: Did $victim approve of your marriage?
        says: $Victim.he paid for the wedding and gave me the bill to look at. But when our first was born dead it was $victim.him that dug the place, and wouldn't let me help. So I never could hate $victim.him comfortably. I've had a good try.
    aside:
      - {ask: "Who was drinking most?", says: "The minister's wife, but she was taking it away in a hot-water bottle, so I can't say who had it."}
      - {ask: "Where is the knife from your stocking?", says: "It's only a handle, with a bottle opener on it. I lent it to somebody, and got back a fork."}
    motive:
      - paper: "*Dunphy.* The thirty-year-old malt at £40 a glass is supermarket blend and cold tea. So are the casks that he has sold to eleven guests. I shall prosecute, family or not."
        ask: You sell casks of whisky to the guests?
        says: As an investment. They're not meant to be opened for years.
        row: I'd been selling cheap whisky as old malt. I asked if that could be kept in the family. I was told that I wasn't in it.
        why: Rory Dunphy had sold the guests casks of rare whisky that were half cold tea, and $victim was going to prosecute.
      - paper: "*Dunphy.* Has a wife living, in Waterford. She rang to book a room. So he is not married to my daughter at all, and I shall tell her so on Sunday, with pleasure."
        ask: Is this your first marriage?
        says: It's the only one that I think of as a marriage.
        row: I married at nineteen, and never got a divorce. I said that I love my wife, this one. I asked to be the one to tell her.
        why: Rory Dunphy had never divorced his first wife, and $victim was looking forward to telling his second.
  - name: Hamish Tulloch
    called: Mr Tulloch
    sex: m
    age: 66
    job: the owner's half-brother
    post: handyman
    voices: [surly, weary, gentle, clipped]
    rings: cousin
    not with: [job-interview, sham-injury]
    errands: {yard: rodding a drain, room2: seeing to a loose floorboard}
    file: Son of the late owner's father and a housemaid, whose name he goes by. Does the repairs, and is the only person who understands the boiler.
    meet:
      - Hamish Tulloch has his ear against a pipe. He hits it once, somewhere else, and a distant bath begins to run.
      - Hamish Tulloch has the nose of all the portraits on the stairs, and a boiler suit. Guests tip him, and then look puzzled.
    home: Washers in jam jars, and a plan of the hotel's pipes that he has drawn from memory. One silver hairbrush has the family's crest on it.
    arrest: Tulloch leaves by the front door. He says that he has often wondered what it was like.
    stake:
      - ask: What was $victim to you?
        says: We'd a den in the boathouse, as children, until it was noticed. After that I was to use the back stairs. $Victim.he took to it quicker than I did. But $victim.he never would have another man near that boiler, and I used to think that meant something.
      - ask: Did $victim treat you as family?
        says: There was an envelope at Christmas, the same as the waitresses. But $victim.he would come down to the boiler room some nights, and just sit on the step. We've the same hands. I'd see $victim.him looking at them. I'd have liked to be asked to dinner the once.
    aside:
      - {ask: "Did anything need mending at the party?", says: "The accordion. There was a pea in it. Dried, so it wasn't one of ours."}
      - {ask: "How did you tear your pocket?", says: "On an antler. There are ninety-four in this house, and it's always the same one."}
    motive:
      - paper: "*Tulloch.* Has been in the attic, and I think has seen Father's second will, which left him half. I ought to have burned it forty years ago. Shall do so this week."
        ask: Did your father leave you anything?
        says: His tools. That's what I was told.
        row: I said that I'd read our father's will. I didn't even ask for the half. I asked to be called a brother, and I wasn't.
        why: Hamish Tulloch had been the handyman for forty years in a house that was half his, and $victim had hidden the will.
      - paper: "*Tulloch.* The couple in Room 4 did not both have weak hearts. He had blocked that flue to stop a draught, and cleared it before the doctor came. Their daughter has written again. I am tired of lying."
        ask: Two guests died here, some years ago.
        says: In their sleep. They were a good age.
        row: A couple died in Room 4, of a flue that I'd blocked. I asked for their daughter not to be told. I've checked every flue, every night, since.
        why: Two guests had died of a flue that Hamish Tulloch blocked, and $victim had decided to tell their daughter.
  - name: Euphemia Ormiston
    called: Mrs Ormiston
    sex: f
    age: 74
    job: the owner's widowed sister
    post: linen keeper
    voices: [formal, rambling, theatrical, pedantic]
    rings: bridge partner
    not with: [job-interview]
    errands: {room3: looking over the tablecloths for darns, hub: seeing who had let themselves go}
    file: Was married to a tea planter, and had eleven servants. Has been in charge of the linen since his death, and calls it helping.
    meet:
      - Euphemia Ormiston receives you as if the hotel were a private house, and you had come about the drains.
      - Euphemia Ormiston is turning a sheet sides to middle. She says that there has been no need for any of this, and bites the thread.
    home: Brass tables, an elephant's foot, and a great many very small soaps. The photographs are all of a verandah.
    arrest: Mrs Ormiston runs a finger along the top of the cell door, and shows it to the sergeant.
    stake:
      - ask: Were you and $victim close?
        says: We shared a nursery, and I was bitten regularly. There is nobody else now who remembers the pony's name, or what our mother smelt of. I had not bargained for that. One can long for a person to be quiet, and not have thought it through.
      - ask: Was $victim good to you, when you were widowed?
        says: I was given the room over the kitchens, and told that it was for as long as I liked. I have said thank you at every meal since. This morning I had the top of the toast rack, where it's hot. I am sorry to say that I enjoyed it.
    aside:
      - {ask: "Has anything gone missing?", says: "A pillowcase. It is always one, at every dance, and it always comes back at Easter."}
      - {ask: "Did you talk to any of the guests?", says: "To a dentist. He addressed all his remarks to my lower jaw."}
    motive:
      - paper: "*Ormiston.* Left a tap running again, and called me by Mother's name. Two doctors are coming on Wednesday, as guests. There is a bed at Craigview, and I have her power of attorney."
        ask: How is your memory?
        says: Perfectly good. I am asked that a great deal lately.
        row: I had seen a brochure for a nursing home, with my name pencilled on it. I said that I would sooner die, and was told not to be dramatic.
        why: Euphemia Ormiston had found out that $victim was having her put in a home on Wednesday, and taking charge of her money.
      - paper: "*Ormiston.* I was on the landing on the night that her husband fell downstairs, and have never said what I saw. Now she will not sign over her share. I have mentioned the landing."
        ask: How did your husband die?
        says: He fell. He had been dining.
        row: I was to sign away my share, or have it told how my husband came to fall. I said that a person who knew what he was like might have been kinder.
        why: Euphemia Ormiston had pushed her husband downstairs. $Victim had seen it, and had at last found a use for it.
  - name: Lachlan Buchan
    called: Mr Buchan
    sex: m
    age: 31
    job: the owner's nephew
    post: marketing manager
    voices: [breezy, theatrical, anxious, rambling]
    rings: girlfriend
    errands: {room1: answering the reviews, hub: getting people to look as if they were enjoying it}
    file: Orphaned at nine, and brought up in whichever room was not let. Does the hotel's advertising, and calls the damp "heritage".
    meet:
      - Lachlan Buchan asks whether you could avoid the word "murder", and wonders how you feel about "mystery weekend".
      - Lachlan Buchan is photographing a scone. He has been at it for some time, and it has had to be replaced once.
    home: Nine pairs of white shoes, a drone with heather in it, and a drawing of the hotel with a glass box on the side. He has kept a child's suitcase.
    arrest: Buchan looks round the cell, and says from habit that it is cosy and full of character.
    stake:
      - ask: I believe that $victim brought you up.
        says: $Victim.he came to the school to tell me about the crash, and couldn't, and took me for a bun instead. We had three each. It's the best afternoon that I ever had with $victim.him, and I've never known what to do about that.
      - ask: What was $victim to you?
        says: All I had, really. I used to leave my reports on the desk, and find them later with the laundry list on the back. I'm thirty-one, and I was still doing it, with the bookings. I'd worked out a whole speech for when $victim.he was finally pleased.
    aside:
      - {ask: "Has anybody reviewed the party?", says: "One has. Four stars. They took one off for the parking."}
      - {ask: "Why is there a feather in your turn-up?", says: "It's off somebody's brooch. It was a whole grouse's foot, and it got hold of me."}
    motive:
      - paper: "*Buchan.* Has asked to see the accounts of his parents' trust, now that he is over thirty. There is no trust. It is the east wing roof. He has been to a solicitor in Perth."
        ask: Did your parents leave you provided for?
        says: I was always told that there was just enough for my shoes.
        row: I'd found out what my parents left. I asked where it was, and was told that I'd been sleeping under it.
        why: $Victim had spent Lachlan Buchan's inheritance on the roof, and had brought him up to be grateful for charity.
      - paper: "*Buchan.* Has taken deposits for fourteen weddings next June, in a spa that we do not have. £112,000, and not in my bank. The first bride comes to look on Saturday. I shall let her, and then ring the police."
        ask: I see that the hotel has a spa.
        says: That's an artist's impression. It does say so, if you enlarge it.
        row: I'd spent the deposits for fourteen weddings, and I asked for a loan. I was reminded what I'd cost already.
        why: Lachlan Buchan had sold fourteen weddings in a building that did not exist, and $victim was going to hand him to the police.
  - name: Anca Marinescu
    called: Ms Marinescu
    sex: f
    age: 39
    job: the chef
    post: chef
    voices: [surly, clipped, theatrical, weary]
    rings: mother
    not with: [sham-injury]
    errands: {store: finding something cheap enough to cook with, yard: sitting on a crate with my clogs off}
    file: Trained in Bucharest and Lyon. Has been allowed to change one dish in seven years, and there were letters.
    meet:
      - Anca Marinescu is taking a deer apart. She points with the knife to where you may stand.
      - Anca Marinescu puts a spoon in your mouth before you have spoken, and watches. She says that you are right, it needs salt.
    home: A roll of knives, a shelf of menus from places that she means to beat, and nothing to eat but cornflakes.
    arrest: Marinescu says that the stock is to come off at four, and that she will know if it doesn't.
    stake:
      - ask: What did you think of $victim?
        says: Every night $victim.he came to the kitchen and ate standing up, out of my pan, the real food, that I may not put on the menu. $Victim.he understood it. That is what I can't forgive. If $victim.he had been stupid I could have gone years ago, and not looked back.
      - ask: How did you get on with $victim?
        says: My first winter I had pneumonia, and $victim.he brought soup up three flights. From a tin. I ate it all. I thought, so, I have somebody here. Afterwards I heard it told to a guest, as what one has to do to keep a cook.
    aside:
      - {ask: "Was anything sent back?", says: "One oatcake. With a note, in verse."}
      - {ask: "Are all your knives accounted for?", says: "The knives, yes. I have lost a ladle. It is two feet long, so somebody walked out very upright."}
    motive:
      - paper: "*Marinescu.* The girl who died after the wedding had asked about nuts, and was told no. M. had changed the oil and not the card. I kept the bottle. If she leaves, as she says, it goes to the Fiscal."
        ask: A guest was taken ill at a wedding here.
        says: It was looked into. Nothing was found in my kitchen.
        row: I gave my notice. I was reminded of a guest who died of my cooking, and I took my notice back.
        why: A guest had died of Anca Marinescu's mistake, and $victim was using the evidence to keep her in that kitchen for life.
      - paper: "*Marinescu.* Has put her savings into a restaurant in the village. I have had a word with the licensing board, the bank and her landlord. It will not open. She thinks that it is bad luck."
        ask: You were going to open a place of your own.
        says: I have bought the chairs. There have been difficulties.
        row: The man from the bank had told me who put a stop to my restaurant. I went to hear it said to my face, and it was.
        why: Anca Marinescu had put all that she had into a restaurant, and $victim had killed it with three telephone calls.
  - name: Odette Jemmott
    called: Miss Jemmott
    sex: f
    age: 50
    job: the general manager
    post: general manager
    voices: [formal, pedantic, clipped, weary]
    rings: father
    errands: {post: going over the week's takings, room3: checking the tables against the room list}
    file: Has run hotels of four hundred rooms in Antigua and Dubai. Was brought in by the bank two years ago, and has so far got the family to wear badges.
    meet:
      - Odette Jemmott has put you in the diary, given you a room to work in, and opened an account for the coffee.
      - Odette Jemmott straightens a picture as she comes in. It goes back as soon as she lets go, and she gives it a look.
    home: Four grey suits, an electric blanket on top of an electric blanket, and a report on the hotel in ninety pages, of which she has the only opened copy.
    arrest: Miss Jemmott is kept waiting eleven minutes at the custody desk, and suggests how it could be done in four.
    stake:
      - ask: How did $victim take to being managed?
        says: $Victim.he called me Miss Bank for a year. Then one night we went through the books until three, and $victim.he put $victim.his head down on them and asked me whether it had all been wasted. I very nearly took $victim.his hand. I had not come here intending to like anybody.
      - ask: What did you make of $victim?
        says: $Victim.he never once got my name right, and yet noticed that I was cold, and had a rug put in my office. I have worked for far worse, and felt nothing whatever. I don't know why it should be this one that I argued with in the bath.
    aside:
      - {ask: "Did anything irregular happen?", says: "A guest paid his bill with a salmon. I am told that there is a precedent."}
      - {ask: "Did the dance keep within its budget?", says: "All but the piper. It appears that he is paid by the yard, and he went round twice."}
    motive:
      - paper: "*Jemmott.* Has been running us down on purpose, for the benefit of the chain that wants us cheap. They have promised her Edinburgh. I have her messages, and so will the bank."
        ask: Bookings have fallen since you came.
        says: It is a difficult market. I have said so in my reports.
        row: I'd been caught working for a chain that wants to buy us. I offered to go at once, with no fuss. I was told that there would be as much fuss as could be managed.
        why: Odette Jemmott had been ruining the hotel on behalf of a buyer, and $victim had read her messages.
      - paper: "*Jemmott.* I thought that I knew the name. Her mother was the waitress whom we put out in the snow in 1988, over a ring that I later found. She never worked again. The daughter did not come here by chance."
        ask: Why did you take so small a hotel?
        says: My mother once worked in these parts. I wanted to see it.
        row: My mother was sacked from here for a theft that never happened. I asked for an apology, to take to her grave. I was offered a weekend for two.
        why: Odette Jemmott's mother had been ruined by a false charge of theft, and $victim had found the ring and said nothing.
  - name: Petroc Retallack
    called: Mr Retallack
    sex: m
    age: 56
    job: the head gillie
    post: gillie
    voices: [gentle, surly, clipped, weary]
    rings: wife
    not with: [medium, sham-injury]
    errands: {outbuilding: oiling the guests' reels, hub: agreeing that it would have been a twenty-pounder}
    file: A Cornishman, who has been on this river for twenty-eight years and says as little as possible in case the guests notice.
    meet:
      - Petroc Retallack is tying a fly out of something that he found on the stair carpet. He says that you should have been here last week.
      - Petroc Retallack stands a little behind you and to the left, as he would on the bank, and waits for you to make a mess of it.
    home: Feathers in envelopes, a hat full of hooks, and a book of the river's height on every morning for twenty-eight years. The tins are all of meat.
    arrest: Retallack says that you gave him plenty of line, and that it was nicely done.
    stake:
      - ask: You must have spent a lot of time with $victim.
        says: Twenty-eight years in the one boat. I pulled $victim.him out of the Long Pool once, by the collar, and we lay on the stones and laughed till it hurt. It was never spoken of again. I've thought lately how easy it would have been to be slower.
      - ask: What sort of person was $victim?
        says: Different, on the water. $Victim.he would share a sandwich, and ask what I thought about God. Then we'd come in sight of the house, and $victim.he would hand me the bag to carry. I knew the very tree where it happened. I used to walk slow, coming up to it.
    aside:
      - {ask: "Were you tipped at the party?", says: "A jar of chutney, by a man I've had on the river all week. It had been opened."}
      - {ask: "What happened to your hat?", says: "Somebody sat on it. There are forty hooks in that hat, and nobody has said a word."}
    motive:
      - paper: "*Retallack.* No wonder that the guests catch nothing. He nets the Long Pool at night, and it goes to Glasgow in a bread van. Ten years of it. The bailiffs will be waiting on Monday."
        ask: Why is the fishing so poor?
        says: Seals. And the water's been wrong.
        row: I've been netting the river, and I'd heard that the bailiffs had been told. I asked to be sacked instead.
        why: Petroc Retallack had been netting the hotel's salmon for ten years, and $victim had arranged for the bailiffs to catch him at it.
      - paper: "*Retallack.* His old dog growled at a guest, so I had the vet to it while he was on the river. Told him that it was the heart. The vet's girl has been talking."
        ask: You lost a dog this summer.
        says: Fourteen years I had her. She was well when I went out.
        row: I asked whether it was true that my dog had been put down behind my back. I was told that the vet's bill would come out of my wages.
        why: $Victim had had Petroc Retallack's dog put down behind his back, to please a guest. Retallack had just been told.

case:
  sets:
    thing: [the dinner gong, the stag's head, the fishing register]
