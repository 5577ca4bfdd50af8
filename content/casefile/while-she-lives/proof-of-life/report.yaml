questions:
  woman:
    ask: Who lives with Carol Ulyatt at 1 Church Walk?
    fill in: She is <woman>.
    about: [lady]
    answer: [Mrs Jessop]
  kime:
    ask: What has become of Harold Kime?
    fill in: This week he is <man>.
    about: [second life]
    answer: [Mr Elvidge]
  night:
    part: 2
    ask: What did Enid Thurlby set out to do on the night of 8 February 2018?
    fill in: She meant to <deed> <thing>.
    about: [errand, object]
    answer: [retrieve, a letter to Orkney]
  matron:
    part: 2
    ask: What lies behind Helen Verrall's evidence?
    fill in: It comes down to <matter>, and concerns <woman>.
    about: [income, source]
    answer: [a pension, Mrs Garbutt]

additional questions:
  alarm:
    part: 2
    ask: What did the household fear about Miss Thurlby's first alarm?
    options: [Its bed pad, Its camera, Its door sensor, Its engineer, Its keyholder, Its night staff, Its pulse monitor, Its yearly medical]
    answer: Its night staff
    evidence:
      - [503, 524]
  hundreds:
    part: 2
    ask: Dr Stott never accounted for six hundred pounds a month. Where does the person who had it live?
    options: [In Alberta, In Brantsea, In Faro, In Leeds, In Ludlow, In Penang, In St Helier, In Stromness, In Tothby, On Sturney]
    answer: In Tothby
    evidence:
      - [520, 529]
      - [528, 529]
      - [520 back, 528 back]
  grave:
    part: 3
    ask: Where is Enid Thurlby now?
    options:
      - In Sturney churchyard
      - Under the wash-house at Church Walk
      - In the marsh beside the Wath
      - In the garden of ashes
      - In plot K 35
      - In plot K 36
      - In plot K 37
      - In plot K 38
      - In plot K 39
      - In plot K 40
      - In plot K 41
      - In plot K 42
    answer: In plot K 41
    evidence:
      - [507, 520, 536]
      - [503, 507, 528, 536]
      - [507, 520, 528]
      - [503, 520, 536]
  sign:
    part: 3
    ask: What news of the lady first told Harold Kime how things stood at 1 Church Walk?
    options:
      - That she had apologised to the vicar
      - That she had asked for a dog
      - That she had eaten some sweets
      - That she had given up knitting
      - That she had had her hair done
      - That she had left off her key
      - That she had sung a hymn
      - That she had taken sugar in her tea
      - That she had waved to a neighbour
    answer: That she had eaten some sweets
    evidence:
      - [513, 511]
      - [513, 533 back]

epilogues:
  - outcome: passed
    right: kime
    text: |
      The judge gives you until midnight, since it is still Martinmas. There is a light in the hut at the boating lake.
      He is sitting on the camp bed in a collar and tie, with a quarter of humbugs on his knee. He changed as soon as it
      was too dark to varnish.

      "I didn't know who to give them to," he says.

      In the Winter Gardens he takes off one mitten. He is told that he need not say anything, and says it: the child's
      arm, the van, the money, the man who was tried. The man himself is in the balcony, and stays to the end. Then Kime
      says that Mr Ruddock asked him every year if he was ready, and every year he said next year, and Mr Ruddock said
      that sixty-one houses were paying for the delay, and that he would ask again. It takes forty minutes, and is more
      than anyone has heard from him in his life.

      At eight minutes to twelve Jaspal Bains walks round to the front of the witness box, looks at him, and unscrews
      his pen.
  - outcome: passed
    right: kime
    text: |
      The judge holds that a life was shown in every year, and that the Estate had notice of it, having paid for the
      sweets. Northgat's option runs out at New Year. The Estate, left with no buyer and a sea wall to mend, offers the
      islanders their freeholds, and they are still arguing about the price.

      Kime gets two years, suspended. Some on Sturney will not have him in the house, and he thinks that they are right.
      He has 4 Creek Side again. A man from Orkney, bound over for perjury, has come for a week.
  - outcome: passed
    wrong: kime
    text: |
      You have told the court the truth, as far as you had it, and it is enough for Northgat. The Deed is declared to
      have ended on 9 February 2018. The islanders are given until Lady Day. They leave the houses clean.

      In April, when the council comes to fill the boating lake, the hut is found bolted on the inside. The old man has
      been dead about a week. He is wearing a collar and tie. Dr Quartey, turning back his mitten, stops talking, and
      then asks for somebody to ring you.
  - outcome: failed
    right: kime
    text: |
      You give the judge a name, and too little else that will stand. By the time she is persuaded to send a constable
      along the Parade it is ten past midnight, and Martinmas is over. Whether ten minutes can end a deed will be for
      the Court of Appeal, in about two years. On Sturney nobody paints anything.
  - outcome: failed
    wrong: kime
    text: |
      The judge thanks you, and finds that no life has been proved. The islanders are given until Lady Day. On the last
      morning they cross in one line, at walking pace, with the wardrobes roped on, and some old men in the shelter on
      the Parade take off their caps.
  - answered: {kime: Mr Wragg}
    text: The man from Stromness is charged with everything that Harold Kime did. He seems content, until they take his fingerprints.
  - outcome: passed
    right: [kime, night]
    text: |
      You tell Kime about the key. He has always understood that she sent for him, and that he came five days late.

      "Fetch it *back*," he says. "In her nightdress." He works it through. "So I wasn't to come."

      You say no. She had thought it over, and she would sooner have lost the island.

      He gets out the letter, which has worn through at the folds, and looks for a while at the tear. "She never said
      anything," he says. "Fifty years. She only ever threw things."
  - outcome: passed
    right: night
    text: |
      Carol Ulyatt gets a year. You go to tell her that her aunt did reach the box, and had not gone out for want of
      trusting her.

      "Then I posted it when she didn't want it posting," says Carol. "She'd have *killed* me."
  - outcome: passed
    right: matron
    text: Helen Verrall is stopped at the airport, with two tickets. She has had £651,000 from the widows' fund.
  - wrong: woman
    text: |
      The lady cannot stay, having no name that the court can accept. A place is found for her in a home forty miles
      inland, where she is entered as *Unknown Female* and called Winnie, to save time. She has a bed near the window.
      She waves.
  - outcome: failed
    right: woman
    text: |
      The lady is given her own name back, and with it her next of kin. He finds somewhere reasonable. She asks the
      staff, politely, for some weeks, what has happened to the fish.
  - outcome: passed
    right: woman
    wrong: kime
    text: |
      The stone in Row K is recut. Winifred Jessop is declared alive, and is sent a bill for eight years' council tax.
      There is a bed for her at Seaholme, but when the ambulance comes she has gone: Len Odling has a flat over a
      betting shop in Brantsea now, with a box room, and sixty households have his new address for the eighty pounds.
  - outcome: passed
    right: [kime, woman]
    text: |
      Enid Thurlby is brought home in December, on the morning ebb. That night the Life Fund meets to wind itself up,
      since the woman at 1 Church Walk is no relation to anyone and no use to them at all. There is a bed for her at
      Seaholme. The minute is in Odling's writing.

      > Mr Odling asked who was going to tell her. Nobody was. Mr Odling asked what about her fish. After discussion it
      > was felt that the Fund had better go on as it is, while she lives. Carried. Any other business: a dog.

      Next Martinmas, when he has been to Creek Side and signed, Bains finds that he has a paper bag in his pocket and
      an hour before the tide. She is by the window. She has finished Venice. Something black and white has been in the
      creek, and is all over the floor.

      "Is it the gentleman?"

      He says that it is. He has read Ruddock's Views often enough to know what comes next. "And how are we to call you
      today?"

      She looks at Carol. Carol nods.

      "Winnie," she says.

      "That's right."

debrief: |
  Nobody was ever trying to kill Miss Thurlby, who had been dead for eight years. And nobody need have hidden it,
  because the Deed was safe the whole time.

  **The stroke.** There was none. People thought of it for themselves, and Carol let them, because it explained the
  hand, the memory and the net curtains. It lasted until [somebody looked](record The court's examination).

  **The letter.** On 8 February 2018 Enid knew that she was dying, and that the island had one other life. She wrote to
  Harold Kime to [come and be looked at](lead 531), and [the chiropodist posted it](lead 510) at ten past four. That
  evening Carol read her the paper, and she learnt [what is done to old men for old crimes](lead 524). She had kept
  [the key of the pillar box](paper 501 back). She [walked there barefoot and knelt](lead 522), took the letter out,
  [left the key in the door](lead 525) and had [torn it halfway through](lead 532) when her heart stopped. Carol found
  it in her hand, [mended it and posted it](lead 530). There was only one letter in the box for Orkney, and it had the
  chiropodist's powder in its seams: it was posted twice.

  **The exchange.** Carol and Dr Stott took Enid over the Wath in [her wheelchair](paper 506 back), put her in a bed at
  Seaholme, and brought back its occupant. That woman is
  [small, left-handed and group A](record The court's examination). Of [the four who were certified](lead 507), Mrs Dace
  was tall, Mrs Garbutt was right-handed, and Mrs Winn used her left only [because of a stroke](lead 528), which the
  lady has never had. Winifred Jessop was five feet tall, and the body in [her grave](lead 536) is
  [five feet eight](lead 520). Her son by a first marriage noticed, and [charged six hundred a month](lead 529).

  **The matron.** Verrall [saw the tracks](paper 507 back) and [the body](paper 520 back) that morning, and kept quiet,
  because she wanted nobody looking into that week. Two days before, she had
  [identified Mrs Garbutt for cremation](lead 508), and had not told [the fund in Jersey](lead 526) that paid the old
  lady's pension through her. Now its trustees were [coming to visit](lead 527). An attorney who has held money for a
  living woman has only accounts to render; one who has drawn it for a dead woman goes to prison. So she told the true
  story with the wrong name in it, and added poison, so that neither of the women who knew better would be believed.
  With [a judgment, and the lady in her own care](lead 534), she would have had a Mrs Garbutt to show.

  **The other life.** The island's witness had [the swallow on his right wrist](lead 504), and Kime's was
  [on the left](lead 511). He was Magnus Linklater, who had [shared a boat with Kime for thirty-eight years](lead 512)
  and meant to go to prison for him. Kime himself came when he was sent for, and was
  [told on the step that she was better](paper 530 back). He stayed where he could see the church, and was called by
  [the name on a hut](lead 537). Brantsea remembered a big man with a beard, and knew that he was dead. He wears
  [the scarf that Enid knitted every year](lead 535). Zeal has only caught an Orkney word from him, and borrows his
  varnish and runs
  his errands. Ruddock's [half tickets](lead 514) have [a hole, so they are not for coats](lead 519), and go up to eleven:
  there are [twelve boats](lead 517), and [three goats](lead 518).

  **What you had already seen.** *Likes humbugs*, Ruddock wrote in 2018, and it looked like a note on an old woman's
  tastes. Enid [told the police in 1979 that she could not abide them](lead 511), and
  [threw them at Kime every Saturday](paper 533 back). Kime had sent them over to be thrown at somebody, and
  [when he heard that she liked them](lead 513) he knew that she was dead. He told Ruddock who he was, in confidence.
  Ruddock made the true View every year at the boating lake, [certified it to his employers](lead 514), and begged Kime
  to come forward. He hated the rest. But the Fund would feed the lady only while it thought that it had to, so he let
  it think so, paid his own eighty pounds, and [rehearsed her in her name](lead 505).

  The dummy alarm looked like plain theft, but the real one had to go because [its nurses knew Enid's voice](lead 524).
  The woman who sat on a stranger's wall at Tothby had made no mistake: it was her wall.

  On the night that he drowned, Ruddock told Dr Stott that [it did not depend on the lady](lead 523). She asked what it
  did depend on. He said that he would have to ask permission, in the morning. He had known her for years, and it did
  not occur to him that she would stay where she was.

recap: |
  In November 2026 the High Court sat at Brantsea to decide whether any life was
  left in the Sturney Deed. You were its last witness.

walkthroughs:
  By the tickets:
    - [501, 504, 502, do Put in the tide table, report, 507, 510]
    - [503, confront Ulyatt and the scan, 524, 508, confront Verrall and the form, do Put in the night nurse's log, report, 505, 514]
    - [511, 526, 528, 519, do Put in the army papers, 517, 532]
  By the scarf:
    - [501, 504, 502, do Put in the tide table, 534, 511, confront Wragg and the swallow, 509]
    - [503, 524, 508, 507, do Put in the court's examination, 520, dig 520, 510, 530]
    - [535, 536, 525, 527, do Put in the undertaker's daybook, 529]
  By the taxi:
    - [501, 504, 502, do Put in the tide table, 512, 507, 510]
    - [503, 508, 524, dig 524, confront Ulyatt and the stairs, do Put in the cremation form, 520, 518]
    - [537, 536, 525, confront Ulyatt and the box, do Put in the night nurse's log, 527]
