plan: corridor
starts: 20

words:
  title: [Last Night at the Alhambra, A Poor House, The Get-Out, Notices, Dark on Monday, No Second Act, The Half, Beginners Please, House Lights, Returns Only, The Safety Curtain, A Limited Run]
  blurb: A repertory theatre throws its end-of-season party, and the manager misses the speeches.
  venue: the Alhambra
  opening:
    - The Alhambra has been about to close since 1974. Last night it reached the end of another season, and gave a party in the stalls bar for sixty subscribers and anyone who had been paid less than they were promised.
    - Every year the Alhambra ends its season with a party, at which the company is told who will be wanted in the autumn. Last night the list was never read out.
    - The Alhambra seats six hundred, and on a good night knows most of them by name. Last night the season ended, and the subscribers were asked to stay behind for a drink with the company.
    - The set of the last play was still standing at the Alhambra last night, with the van booked for the morning. In the stalls bar, sixty subscribers were telling the actors which parts they had preferred them in.
  circle: Five people had the run of the building. Everybody else, on either side of the curtain, has been cleared.
  cold: The Alhambra stays dark that autumn. By spring it is a carpet warehouse, and the file is in a basement.
  supper: [a ham sandwich, a slice of pork pie, cold salmon]
  drink: [whisky, dry sherry, gin]
  flowers: last-night roses
  dirt: gold glitter from the pantomime
  weapon:
    - {the: the bronze award, home: on the mantelpiece, handled: "I took it down and asked who had really earned it. Then I put it back."}
    - {the: the stage weight, home: against the door, handled: "It was propping the door. I shifted it so that we shouldn't be overheard."}

programme:
  - {event: the chairman's speech, sound: a man thanking the sponsors by name, sight: the chairman on a chair with his notes}
  - {event: the singsong, sound: a piano and sixty people missing the same note, sight: a crowd round the open piano}
  - {event: the raffle, sound: a woman calling out ticket numbers, sight: a hamper being held up over people's heads}
  - {event: the auction of props, sound: a gavel and somebody bidding for a stuffed pike, sight: a stuffed pike held aloft}
  - {event: the dancing, sound: a dance record with a scratch in it, sight: couples dancing with the chairs pushed back}

places:
  hub:
    name: the stalls bar
    doing: [being nice to subscribers, handing round crisps, nursing a warm drink, hearing what was wrong with the season, giving out programmes, avoiding the critic from the Echo, collecting glasses, propping up a pillar, being told about somebody's niece, looking as if I were enjoying it]
  post:
    name: the stage door lodge
    rang: A florist
    doing: [waiting for a parcel, going through the lost property, drinking tea, sorting the company's post]
  store:
    name: the wardrobe store
    locked: The wardrobe store has been kept locked since a set of hussars' jackets turned up at a wedding.
    doing: [counting hired costumes back into their hampers, pairing up boots, putting down mothballs, bagging up the laundry]
  yard:
    name: the loading yard
    chore: putting out bottles
    doing: [getting some air, seeing what had been put in the skip, walking up and down, keeping out of the way]
  scene:
    name: the manager's office
    look:
      - The office was once a box, and still has the cherubs. There is a desk, a sash window with a blind, and forty years of posters, each pasted over the last. A prop dagger holds down the bills. A fire bucket is full of old tickets, and the prompt book lies open on the safe.
      - One desk, one window with a blind, one chair for visitors with its legs sawn short. The walls are all signed photographs. A prop dagger does for a paperknife, a fire bucket for a bin, and the prompt book of the last production is already under a leg of the desk.
  outbuilding:
    name: the paint shop
    doing: [washing out brushes, looking over next season's backcloths, putting lids back on tins]
  room1:
    name: the green room
    doing: [lying on the sofa with my shoes off, washing up the company's mugs, reading the notices]
  room2:
    name: the band room
    doing: [sorting band parts, stacking music stands, enjoying the quiet]
  room3:
    name: the dressing room
    doing: [clearing the shelves, taking down good-luck cards, sewing on buttons]

meetings: [going through the hire returns, arguing about the autumn tour, writing the card for the cleaners' collection]

victim:
  one of:
    - name: Vernon Ashby
      sex: m
      sketch: Vernon Ashby had managed the place for twenty-six years, and could tell the size of a house from the sound of its coughing.
      papers: Ashby wrote on the backs of old posters, cut into quarters. Five of the slips are from this week.
    - name: Maud Verrall
      sex: f
      sketch: Maud Verrall came to manage the Alhambra for one season, nineteen years ago, and had not yet found anyone fit to hand it to.
      papers: Verrall kept a folder marked AUTUMN, and took it home at night. It has five dividers.

host:
  name: Dolly Hackett
  sex: f
  job: who runs the bar
  voices: [rambling, gentle, theatrical]
  meet:
    - Dolly Hackett has run the stalls bar for thirty years on the principle that actors do not pay unless watched. She is counting tonic bottles into a crate, and she did not leave the counter once.
    - Dolly Hackett has washed every glass in the bar, and is starting on them again. She was behind the counter from the first guest to the last.
porter:
  name: Stan Pocock
  sex: m
  job: the stage doorkeeper
  voices: [surly, weary, clipped]
  meet:
    - Stan Pocock sits behind a hatch with a board of keys, and did not stir from it until he went on his round. He has never seen a play here, and knows how long each of them is.
    - Stan Pocock has not been home, and somebody has put a cloak from the wardrobe round him. He was in his lodge all evening, until it was time to lock up.
cleaner:
  name: Rita Sowden
  sex: f
  job: the cleaner
  meet:
    - Rita Sowden is doing the stalls, row by row, and talks without straightening up.
    - Rita Sowden is scraping gum from under row F. She sits back on her heels to hear you.
neighbour:
  name: Sam Okafor
  sex: m
  job: who keeps the chip shop across the alley
  meet:
    - Sam Okafor's fryer faces the theatre, and he knows how a play is going by what the interval buys.
    - Sam Okafor is chipping potatoes, with the shutter half down out of respect.
junior:
  name: Kit Jessop
  sex: m
  job: the assistant stage manager
  meet:
    - Kit Jessop is nineteen, has tape stuck all down one leg for later, and does whatever the last person told him.
    - Kit Jessop is sweeping a stage that nobody is going to use. He has not been told what else to do.
regular:
  name: Enid Wyatt
  sex: f
  job: the oldest subscriber
  meet:
    - Enid Wyatt has had seat C7 since the Coronation. She receives you in it.
    - Enid Wyatt has come to ask whether her tickets for the autumn will be honoured, and has been given a chair.

suspects:
  - name: Lionel Bellingham
    called: Mr Bellingham
    sex: m
    age: 63
    job: the leading man
    post: actor
    voices: [theatrical, formal, rambling, weary]
    rings: agent
    errands: {hub: letting the subscribers have a look at me, room3: resting my voice}
    file: Has played the lead here for fourteen seasons. Was once a doctor on television, and is still asked about rashes.
    meet:
      - Lionel Bellingham receives you in a dressing gown, with the lamp behind him. He has had black tea sent for, and a black tie.
      - Lionel Bellingham has been trying out ways of hearing the news, and gives you the second of them.
    home: There are five mirrors, and a portrait of him as Lear. His scripts are in the bath, and his own lines are the only ones not crossed out.
    arrest: Bellingham asks whether there will be photographers, and on hearing that there will not, goes quietly.
    stake:
      - ask: How did you come to work for $victim?
        says: Nobody had rung for two years. $Victim.he found me selling saucepans in a shop, and watched the whole demonstration, and offered me Prospero. I have been grateful every day since. You have no idea how a person can come to hate being grateful.
      - ask: Did $victim think much of your acting?
        says: $Victim.he stood at the back on first nights, and never came round. Once there was a note under my door that said 'Yes.' It's in my wallet. I have played everything to that bit of wall, and I don't know where I shall look now.
    aside:
      - {ask: "Did anyone ask for your autograph at the party?", says: "One woman. She looked at it for some time, and asked who I'd thought she meant."}
      - {ask: "Did you lose anything at the party?", says: "Half a moustache. I'd had it in my pocket since the matinée."}
    motive:
      - paper: "*Bellingham.* Dried eleven times this month. Has been wearing an earpiece. Tell him, then tell the other managements."
        ask: How are you with your lines, these days?
        says: I have never been more secure. A pause is not a lapse.
        row: I can't remember my lines, and every management was to be told. I begged. One more season, small parts, butlers. I actually knelt.
        why: Lionel Bellingham could no longer learn a part, and $victim was about to tell every management in the country.
      - paper: "*Bellingham.* Benefit night for the actors' home took £6,200. The home has had £900. Ask him once, then the police."
        ask: You organised the benefit night?
        says: I gave my services. The adding up I left to others.
        row: I'd borrowed the takings of a charity night, and I asked for a month to find them. I was offered until Monday.
        why: Lionel Bellingham had kept the takings of a charity night, and $victim was ready to go to the police.
  - name: Cora Dunmore
    called: Ms Dunmore
    sex: f
    age: 44
    job: the stage manager
    post: stage manager
    voices: [clipped, weary, pedantic, surly]
    rings: brother
    not with: [forged-certificate, sham-injury]
    errands: {yard: checking the van against my list, store: ticking off the hired costumes}
    file: Twelve years in the prompt corner. Holds the first-aid certificate, the firearms certificate and most of the keys.
    meet:
      - Cora Dunmore is coiling cable, and goes on coiling it. She wears black from habit, and a stopwatch on a bootlace.
      - Cora Dunmore has put a cross of white tape on the floor where she would like you to stand.
    home: Everything is labelled, including the drawer of labels. There are eleven torches, all working, and no clothes that are not black.
    arrest: Dunmore hands over her keys one at a time, and says what each is for.
    stake:
      - ask: What was $victim like to work for?
        says: When my dad died I called the show that night, and $victim.he came and sat in the corner with me, on the floor. Never said a word. Then docked me the day of the funeral. I've been trying for years to make that one person.
      - ask: Will you miss $victim?
        says: I put $victim.his chair out this morning, for the meeting. I'd squared it up before I thought. Twelve years I've known where $victim.he was in this building, every minute, by the back of my neck. It's stopped. I hadn't known that my shoulders could go down so far.
    aside:
      - {ask: "Was anything out of its place at the party?", says: "A rubber haddock, from the farce. It's been signed back in, and nobody ever signed it out."}
      - {ask: "Did you hear anything unusual?", says: "Somebody whistling. You don't, in a theatre. I never found out who."}
    motive:
      - paper: "*Dunmore.* Signed for the flying gear in May without testing it. The boy who fell has a solicitor now. I shall not cover for her."
        ask: There was an accident in May.
        says: There was an inquiry. It found a faulty shackle.
        row: I'd signed for the flying gear without testing it, and a boy fell. I wanted that sheet back. It was in the safe, and it stayed there.
        why: Cora Dunmore had signed for a safety test that she never made, and $victim was going to leave her to an injured boy's solicitor.
      - paper: "*Dunmore.* The National has asked for a reference. Cannot spare her. Have said that she drinks."
        ask: You had applied for another job.
        says: I've applied for six. I never seem to get them.
        row: Somebody had sent me a copy of my reference, which says that I drink. I read it aloud.
        why: Cora Dunmore had found out why the National would not have her. $Victim had told them that she drank.
  - name: Felix Garrity
    called: Mr Garrity
    sex: m
    age: 36
    job: the resident playwright
    post: playwright
    voices: [anxious, pedantic, weary, rambling]
    rings: mother
    errands: {room1: cutting my second act, post: seeing whether anything had come for me}
    file: Came on a six-month bursary four years ago. One of his plays has transferred to London, and the rest to a drawer.
    meet:
      - Felix Garrity has a notebook open before you do. He writes down your first question, looks at it, and changes a word.
      - Felix Garrity is sharpening pencils. He has done fourteen, and says that he is nearly ready to start.
    home: Index cards cover every upright surface. One wall is a play, and he has got as far as the light switch.
    arrest: Garrity corrects two commas in the charge sheet, and signs it.
    stake:
      - ask: What did $victim make of your work?
        says: $Victim.he read it with me in the room. I used to watch the pencil. Once it stayed still for nine whole pages, and I went and was sick, from happiness, I think. I wrote something this morning, and I thought, good, $victim.he won't see that.
      - ask: Were you and $victim friends?
        says: I had Christmas with $victim.him, my first year, because I'd nowhere else. We did a jigsaw. I thought that it was the start of something, and I told $victim.him all sorts of things about myself. I do wish that I hadn't. $Victim.he never forgot anything.
    aside:
      - {ask: "Did you overhear anything at the party?", says: "A woman said, 'And that was the second time that he'd been buried.' I missed the rest."}
      - {ask: "Did anybody talk to you about your work?", says: "A man told me the whole plot of one of my plays. He'd got it wrong, and his was better."}
    motive:
      - paper: "*Garrity.* Found the typescript of his London play in our archive. It is dated 1961, and is by a Miss Tull."
        ask: Where did the idea for your London play come from?
        says: Where does anything come from? It was in the air.
        row: I'd been shown my own play, typed by somebody else in 1961. I went to say that it was a coincidence, all ninety pages.
        why: Felix Garrity's one success was copied from a dead woman's typescript, and $victim had found it in the archive.
      - paper: "*Garrity.* Film people have offered for his play. Under clause 9 it is ours, not his. He has not read clause 9."
        ask: I hear that there's to be a film.
        says: There's talk. I'm told that I shall be thanked in the credits.
        row: I had just learned from my contract that my work belongs to the theatre. I said some things that I'd been saving for a play.
        why: A film company wanted Felix Garrity's play, and by a clause that he had never read, every penny would go to $victim.
  - name: Nadia Lascelles
    called: Miss Lascelles
    sex: f
    age: 29
    job: the leading lady
    post: actor
    voices: [breezy, theatrical, anxious, gentle]
    rings: sister
    errands: {hub: being kissed by the committee, yard: getting away from the committee}
    file: In her second season. The Echo has called her luminous three times, once in a thriller set in a power cut.
    meet:
      - Nadia Lascelles is sitting on a packed suitcase in the foyer, eating cereal out of the box. She was to have caught the 9:12.
      - Nadia Lascelles is lying on the floor, humming, with a book on her stomach. She says that it is for the breath, and to carry on.
    home: Two years' belongings are still in their suitcases. She has got out a steam inhaler, a yoga mat and every notice that mentions her.
    arrest: Lascelles takes it without a flicker. The sergeant, who saw her Juliet, says that it is the best thing she has done.
    stake:
      - ask: How did you get on with $victim?
        says: I froze at my audition, and $victim.he sent everybody out and just asked me about my mum until I could breathe. I'd have done anything for $victim.him after that. I think that's why $victim.he did it. Is that a horrible thing to think?
      - ask: Was $victim good to you?
        says: $Victim.he called me 'my discovery', in front of people, with a hand on the back of my neck. I loved it, the first year. I used to go and stand where it would happen. Lately I'd been wearing a lot of scarves.
    aside:
      - {ask: "Were you given anything at the party?", says: "A jar of pickled walnuts, with no card. It's the third this season."}
      - {ask: "Did you lose anything?", says: "An eyelash. I saw it later on a subscriber's cuff, and didn't like to say."}
    motive:
      - paper: "*Lascelles.* Has a television series, starting in August. Is under contract to us for three more years. No."
        ask: You've been offered television.
        says: It's only six years' work and a house. I try not to brood.
        row: I asked to be let out of my contract. I cried, properly, and was given a note on it.
        why: Nadia Lascelles had been offered the part of her life, and $victim was holding her to three more years of weekly rep.
      - paper: "*Lascelles.* It was she who was driving the van at Buxton, not the electrician. He wants his licence back. I have said that I will speak up."
        ask: What happened at Buxton?
        says: We had a bump, on tour. I was asleep in the back.
        row: I once let another person take the blame for my driving. I asked what good the truth would do anybody now.
        why: Nadia Lascelles had let another man lose his licence and his job for her crash, and $victim was going to say so.
  - name: Hugh Tennant
    called: Mr Tennant
    sex: m
    age: 58
    job: the treasurer
    post: accountant and honorary treasurer
    voices: [pedantic, formal, clipped, weary]
    rings: wife
    errands: {hub: keeping an eye on the free drink, room2: adding up the season}
    file: A partner in a firm in the High Street. Has done the theatre's books for nothing for nine years, and mentions it.
    meet:
      - Hugh Tennant has brought his own biscuit. He asks whether the police will be paying for the electricity while the building is sealed.
      - Hugh Tennant is going through the corks from the party, and comparing them with the invoice.
    home: The furniture is dry and brown. He has kept every programme, and written in each what the evening lost.
    arrest: Tennant asks for a receipt for his belt and shoelaces.
    stake:
      - ask: Why did you work for $victim for nothing?
        says: I was asked to stay for a drink, after my first meeting, with the actors. $Victim.he introduced me as 'one of us'. I am not a person to whom that is said. I knew perfectly well what it was saving the theatre, and I still went home the long way.
      - ask: What did you think of $victim?
        says: We had lunch on the first Monday of the month, for nine years, and I paid. $Victim.he did an imitation of me, I'm told. I once asked to see it. It was a small thing with the mouth, and I have not been able to stop feeling myself do it.
    aside:
      - {ask: "Did the party pay its way?", says: "Very nearly. There was a hundred-peseta piece in the raffle money. There is one every year."}
      - {ask: "Did anyone drink more than they should?", says: "Somebody got through a whole jar of cocktail cherries. They are not on the free list."}
    motive:
      - paper: "*Tennant.* The roof fund stands at £84,000 in his accounts and £3,000 at the bank. Auditors on the 14th."
        ask: How is the roof fund?
        says: It is invested for the long term.
        row: The roof fund is not all that I have reported. I went to propose that the audit be put off until the spring. It was not well received.
        why: Hugh Tennant had spent the roof fund, and $victim had sent for the auditors.
      - paper: "*Tennant.* The unsigned love letters that have gone to our actresses for nine years are off his printer. I shall read one to the board, and send the rest to his wife."
        ask: Some of the company have had unsigned letters.
        says: So I understand. I'm told that they are rather well expressed.
        row: I had written some unsigned letters to actresses, and I asked for them back. I said that they had never been meant to be answered.
        why: Hugh Tennant had put his whole heart into nine years of unsigned letters, and $victim was going to read them to the board.
  - name: Bea Rushworth
    called: Mrs Rushworth
    sex: f
    age: 67
    job: the wardrobe mistress
    post: wardrobe mistress
    voices: [gentle, rambling, surly, weary]
    rings: daughter
    not with: [job-interview]
    errands: {store: putting the season to bed, room3: picking costumes up off the floor}
    file: Joined at fifteen, as a dresser. Has not had a holiday since the building was rewired, and spent that one taking up curtains.
    meet:
      - Bea Rushworth looks at your jacket, and then at you, with sympathy. She answers through a mouthful of pins.
      - Bea Rushworth is unpicking a doublet. She tells you your inside leg, by way of good morning.
    home: There are eleven dummies, each the shape of an actor, and she has kept the dead ones. The buttons are in sweet jars, by reign.
    arrest: Mrs Rushworth asks for ten minutes to finish a hem, and is given them.
    stake:
      - ask: You must have known $victim a long time.
        says: I did all $victim.his mending. Nobody knew that. I've turned that one collar twice, so that the board shouldn't see how things were. You can't do that and not be fond. I've $victim.his good coat on my table now, half done, and I've a good mind to leave it.
      - ask: What was $victim to you?
        says: When my husband went, $victim.he had me make forty pairs of fairy wings that we didn't need, so that I'd have somewhere to be. I found them in a skip after. It was kindly meant. But I'd done them properly, and $victim.he might have kept one pair.
    aside:
      - {ask: "Did you notice anything about the guests?", says: "One of them was wearing our curtains from the Chekhov. They went to a jumble sale. She'd made them up nicely."}
      - {ask: "Did you mislay anything at the party?", says: "My thimble. It turned up in the peanuts."}
    motive:
      - paper: "*Rushworth.* To retire at the end of the month. We shall hire in future, and her stock can go for rags. A clock, or a voucher?"
        ask: Were you thinking of retiring?
        says: I wasn't, no. It seems that it was being thought of for me.
        row: I was being retired. I asked what I was supposed to do with myself. I was given a leaflet.
        why: Bea Rushworth had given the Alhambra her whole life, and $victim was retiring her at the end of the month and selling her stock for rags.
      - paper: "*Rushworth.* The Edwardian gowns are copies. She has been selling the real ones for years. Insurers must be told."
        ask: Tell me about the Edwardian gowns.
        says: They're as good as the day they were made. Better.
        row: I'd sold our best gowns, and made copies. I said that nobody had known the difference in ten years, and that it ought to count for something.
        why: Bea Rushworth had sold the theatre's antique gowns and sewn copies, and $victim was going to tell the insurers.
  - name: Marcus Eyre
    called: Mr Eyre
    sex: m
    age: 41
    job: the director
    post: theatre director
    voices: [breezy, surly, weary, theatrical, pedantic]
    rings: husband
    errands: {hub: explaining the last production to people, outbuilding: looking at the model for the autumn}
    file: Associate director for five years. Set last spring's farce in an abattoir, and has a letter about it from the bishop.
    meet:
      - Marcus Eyre moves your chair a foot to the left before he lets you sit in it. He is right; it is better there.
      - Marcus Eyre listens to your first question with his eyes shut, and asks whether you could try it again with less.
    home: He owns one chair, six identical jerseys, and a great many books in German with the spines unbroken.
    arrest: Eyre says that it is all a bit obvious, and that he would have had you come in from the other side.
    stake:
      - ask: What did you owe $victim?
        says: Everything, ask anyone. $Victim.he used to come into my rehearsals for ten minutes, and say one thing, and it was always the thing. I'd lie awake trying to get there first. Five years, and I never did. Well, I will now, won't I?
      - ask: Did you and $victim see eye to eye?
        says: We screamed at each other every Tuesday, and then had chips. I've never talked to anyone so much. My husband used to ask which of them I'd married. I thought of a really good answer to something afterwards, in bed, and then I remembered.
    aside:
      - {ask: "Did anyone complain to you at the party?", says: "A man gave me back his ticket for the spring farce. He'd had it laminated."}
      - {ask: "What did you have to drink?", says: "Something brown out of a jug. I found out afterwards that it was left over from Act Two."}
    motive:
      - paper: "*Eyre.* Believes that he is to succeed me. I did say so. Have now asked the board to advertise."
        ask: Who will run the theatre now?
        says: There was an understanding. I haven't given it a thought.
        row: I'd seen an advertisement for the job that I'd been promised. I'd turned down Glasgow for that job.
        why: Marcus Eyre had been promised the theatre, and $victim was having the post advertised.
      - paper: "*Eyre.* Three of the company have now complained, in writing. I shall send all three letters to the union."
        ask: Are you hard on your actors?
        says: I ask a lot. The good ones thank me later.
        row: Three of the company had complained about me, and I wanted to know which. I may have raised my voice.
        why: Three actors had put in writing how Marcus Eyre treated them, and $victim was sending the letters to the union.
  - name: Parveen Mirza
    called: Ms Mirza
    sex: f
    age: 52
    job: the musical director
    post: musical director
    voices: [weary, gentle, formal, clipped]
    rings: father
    errands: {room2: rubbing out pencil marks in the hired scores, hub: being asked whether I knew anything from the shows}
    file: Came to conduct a band of twelve, and is now the band. Can put any song into whichever key an actor has arrived at.
    meet:
      - Parveen Mirza is playing the same four bars over and over. She tells you that you ask questions in B flat.
      - Parveen Mirza has both hands in a basin of warm water, and nods you to the piano stool.
    home: A piano takes up most of the floor, and sheet music the rest. She does not own a single recording of a musical.
    arrest: Mirza shuts the piano and locks it. She says that she will not have to do the pantomime, then.
    stake:
      - ask: How well did you know $victim?
        says: $Victim.he used to come down after the house had gone, and ask for the same Schubert, and cry. In the morning $victim.he would cut another player from my band. I went on playing it. Towards the end I took it a little too fast, on purpose.
      - ask: Did you like $victim?
        says: $Victim.he drove me to Leeds once, in the night, when my mother was dying, and waited six hours in the car park. I have often wished that it had been somebody else. It would be so much simpler, today, if I had nothing to set against the rest.
    aside:
      - {ask: "Was the piano all right at the party?", says: "The top F was dead. There was a boiled sweet in it, still wrapped."}
      - {ask: "Did you have any requests?", says: "A man hummed me something that he's been trying to name since 1980. Now I've got it too."}
    motive:
      - paper: "*Mirza.* Is going deaf, and has been following the singers by their lips. Recordings from the autumn. I must warn the people who send her pupils."
        ask: Do you have any trouble hearing the stage?
        says: None. With some of them I wish that I did.
        row: I'm going deaf. I asked for that to be kept between ourselves. I had to have the answer repeated.
        why: Parveen Mirza was going deaf, and $victim was about to tell everyone who might ever employ her.
      - paper: "*Mirza.* Has found out why her daughter gave up the stage, and what I said to the girl. It was for her own good. I did not know about the tablets."
        ask: Your daughter was in the company once.
        says: For one season. She's much better now.
        row: I had read in my daughter's diary what was said to make her give up the stage. I went to ask whether those were the actual words.
        why: Parveen Mirza had nearly lost her daughter, and had just found out what $victim did to bring it about.

case:
  sets:
    thing: [the prop dagger, the fire bucket, the prompt book]
