questions:
  who:
    ask: Who is answerable?
    fill in: Alec Ruddock died by the act of <person>.
    about: [culprit]
    answer: [Mandy Stott]
    citations: 5
  refuge:
    ask: How did that person spend Tuesday night?
    part: 2
    fill in: At half past ten that person was <whereabouts>, having last travelled by <transport>.
    about: [position, last ride]
    answer: [at the refuge, the Volvo]
    citations: 5
  why:
    ask: What was his death meant to keep hidden?
    part: 2
    fill in: There had been dishonesty over <matter>, and most of the proceeds went on <expense>.
    about: [secret, proceeds]
    answer: [the alarm, nursing home fees]
    citations: 5

additional questions:
  late:
    ask: What was Ruddock doing at a quarter past nine on Tuesday evening?
    part: 2
    options:
      - Bailing out a boat
      - Burying a goose
      - Cutting a ewe out of a fence
      - Mending a puncture
      - Pacing out a boundary
      - Putting a clock right
      - Rewriting a certificate
      - Searching the vestry
      - Sitting by a sickbed
      - Waiting for a telephone call
    answer: Mending a puncture
    evidence:
      - [105 back, 116]
      - [107, Post-mortem, 134]
      - [105 back, 107, Post-mortem]
  warden:
    ask: Where was Kasia Wrobel at midnight?
    part: 2
    options: [At the observatory, At the Punt Gun, At St Guthlac's, At the Marine Hotel, At Seaholme, At North Creek]
    answer: At the Marine Hotel
    evidence:
      - [109, 121]
      - [115, 121]
  solicitor:
    ask: Where was Frances Amory at ten?
    part: 2
    options: [At the Punt Gun, At the Old Rectory, At Seaholme, At the Marine Hotel, At St Guthlac's, At the observatory]
    answer: At St Guthlac's
    evidence:
      - [Amory's questioning, 132]
  lock:
    ask: When was the padlock put on the hatch?
    part: 3
    options: [At about 14:50 on Tuesday, At about 16:30, At about 17:40, At about 21:00, At about 21:45, At about 23:50, At about 03:00]
    answer: At about 03:00
    evidence:
      - [101, Post-mortem, 111]
      - [101, 102 back]

epilogues:
  - outcome: passed
    right: who
    text: |
      Dr Stott asks if she may finish her list, and you sit in the waiting room through two ears and a
      verruca. She comes out with her coat buttoned to the neck.

      In April she pleads guilty to everything, so promptly that no evidence is called. Her own counsel looks
      surprised. From prison she sends the locum forty pages on her patients, the island first.
  - outcome: failed
    right: who
    text: |
      Mrs Hoyle reads your report twice. "I believe you," she says, "and I can't use it." The verdict is open.
      A week later Dr Stott gives up her practice and goes to a sister in Fife, leaving eleven pages of
      instructions on the care of Miss Thurlby.
  - outcome: passed
    wrong: who
    text: |
      You have given Mrs Hoyle enough to throw out the police's theory, and nobody to put in its place who
      will stay there. She records an unlawful killing by a person unknown. The file stays on her desk,
      under the stapler.
  - outcome: failed
    wrong: who
    text: |
      The inquest takes a day and finds misadventure, contributed to by neglect. The council takes the hasp off
      the hatch and puts up a larger notice. Eleven people go to the funeral, and one of them knows better.
  - outcome: passed
    right: refuge
    text: |
      You go to tell Dean Gathercole yourself. He makes you say it again. "So it *was* on the nail," he says,
      and goes out to the yard, and his wife says to give him a minute.
  - wrong: refuge
    text: |
      Dean Gathercole loses the job and the house that goes with it. He is sometimes seen on the Wath at low
      water, going up the ladder to try the hatch, coming down, and going up again.
  - answered: {who: Noreen Ince}
    text: The insurers read your report and withhold payment. Noreen Ince sells the house with the hats in it.
  - answered: {who: Len Odling}
    text: Len Odling is held for three days and let go. No door on Sturney opens to you at the first knock again.
  - answered: {who: Kasia Wrobel}
    text: Kasia Wrobel is cleared by a hotel porter, and dismissed by the university. Her count stands.
  - answered: {who: Frances Amory}
    text: Frances Amory is cleared by a verger, in open court, with her husband in the second row.
  - answered: {who: Carol Ulyatt}
    text: Carol Ulyatt is held overnight. She asks every hour who is sitting with her aunt.
  - answered: {who: Jaspal Bains}
    text: Jaspal Bains proves where he was, at the price of saying why. Northgat no longer returns his calls.
  - outcome: passed
    right: why
    text: |
      The Life Fund has been robbed of £269,700. The island meets about it in the Punt Gun and votes to buy
      Miss Thurlby a real alarm. Mrs Hoyle is not comforted. "Seven years with no way to call for help, and her death
      worth a port," she says. "I should like to know who else was counting on that."
  - wrong: why
    text: On Sturney, sixty-one households go on paying their eighty pounds a month.
  - outcome: passed
    right: [who, late]
    text: |
      When the exhibits are released, Noreen Ince asks for the spoons. She has them straightened, and drives
      over on a morning tide to give them back.

debrief: |
  The refuge was not locked. Somebody was kneeling on the hatch.

  **The lock.** With the padlock on, [the hatch lifts four millimetres](lead 111), yet
  [Ruddock's fingers were broken in it](record Post-mortem), by [far more than its own weight](paper 103 back).
  He bled on everything but the lock, even [beneath the hasp](paper 102 back). There was
  [no bolt inside and nothing to drag across](lead 112). Gathercole lied about owning the padlock, but his
  frantic "it was open" was true: [he had left it on its nail](paper 104 back). It was snapped shut at three in
  the morning, by someone on the way down.

  **The passenger.** Dr Stott left the supper and found a hawthorn in her tyre. Ruddock
  [borrowed two spoons and a bowl](paper 105 back) and [mended it](lead 116). By then it was too late to ride, so
  he [folded the seats](lead 106) and put the bicycle in the back. On the way he
  [took one opinion](lead 133): he told her that Miss Thurlby's alarm was a fraud, and that he was going to the
  police. Then the surge stopped the car. He gave her his coat and sent her up the ladder first.

  **The coat.** She said, calmly, that she [took it from the back seat](record Yeo's pocket book). That seat was folded flat, the car had been under water and [every paper in it was pulp](lead 106), but the coat held
  [a notebook in fountain pen, without a blot](record Ruddock's notebook). It had spent the night
  [above the tide](paper 107 back), on her. She did not find the body; she climbed down to it, and took
  [a drowned bicycle](lead 122) out of the car.

  **The others.** Whoever held the hatch was there from twenty to ten [until three](lead 131). Gathercole was
  [filling sandbags](lead 113), Ince was [on her landline](lead 120), Odling was
  [rescuing his tobacco](lead 132) by Ulyatt's torch, in the boat that
  [the radar saw leave his mooring](lead 131). Amory was with the verger, and walked home in her headscarf. Verrall was abroad. Carrick, Bains and
  Wrobel were [at the Marine Hotel](lead 121).
  [The one cyclist on the camera](lead 109) was Wrobel, with her telescope, and her lie left a crossing free for
  anyone who needed one. The doctor claimed it, and [so did Mrs Amory](paper Amory's second account). At the doctor's house
  [nobody came to the door](lead 135), on a "quiet night" with the siren going.

  **The reason.** [The alarm was a bulb and a bar of soap](lead 124), and cost the island
  [£2,900 a month](lead 117). Its maker's only director was [Olive Pask](lead 118), of
  [Seaholme nursing home](lead 127), whose fees it paid. The daughter who [signed the mandate](lead 128) was
  born Mandy Pask. Ruddock had caught a good many people out that autumn and meant to forgive all but one. He
  did not know that he was giving that one a lift.

recap: |
  Alec Ruddock, agent to the Daubney Estate, drowned beneath the refuge on the Wath on 11 November 2025. He had
  just made the yearly View of Miss Enid Thurlby, aged 92. While she lives, Sturney's sixty-one households keep
  their homes; when she dies, Northgat Ports means to have the island. She has been housebound since an
  illness in 2018, which some say was a stroke. Her niece, Carol Ulyatt, keeps house for her.

walkthroughs:
  By the coat:
    - [101, 102, dig 102, 103, 111]
    - [105, 116, 117, confront Amory's second account]
    - [114, choose 124, 118, 107]
    - [106, 122, confront Stott and the coat]
    - [127, 134]
  By the camera:
    - [101, 105, 117, 110]
    - [114, choose 124, 109, 118]
    - [102, 103, dig 103, 111, 131]
    - [132, 121, 127]
    - [135, confront Stott and the quiet night, 106]
  By the recording:
    - [101, 105, 117, report, confront Amory's second account]
    - [115, choose 126, 114, choose 123, report]
    - [102, 103, 107, 118]
    - [136, 122, confront Stott and the coat]
    - [128, 109, 121]
