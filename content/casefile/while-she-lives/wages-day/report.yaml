questions:
  who:
    ask: Who first thought of it?
    fill in: The plan was first made by <person>.
    about: [planner]
    answer: [Geoffrey Sizer]
    citations: 5
  how:
    ask: Why did the police never find Kime?
    fill in: Dead or alive, he lay that night in <spot>, and was carried past the roadblocks in <vehicle>.
    about: [hide, ride]
    answer: [chalet K14, the Leicester coach]
  why:
    part: 2
    ask: What lay behind it?
    fill in: The plan was made because of what <people> had been doing at <place>.
    about: [cause, scene]
    answer: [children, the laundry]

additional questions:
  clerk:
    part: 2
    ask: Where was Lynne Epton at a quarter past ten that morning?
    options: [At Gowt Bridge, At Mrs Cole's, At Miss Frow's, At Dr Moody's, At Mr Tointon's, At Mrs Zelley's, At the town office]
    answer: At Mrs Cole's
    evidence:
      - [305, 302 back]
      - [305, 332 back]
  blood:
    part: 2
    ask: What did the police find in the cab?
    fill in: The blood was that of <person>.
    answer: [Enid Thurlby]
    evidence:
      - [309 back, 321]
      - [309, 333, The blood on the seat]
  money:
    part: 2
    ask: Who did best out of Kime's will?
    options:
      - Vera Blades
      - Lynne Epton
      - Deborah Imrie
      - Mick Jacklin
      - Barry Leggott
      - Jane Leggott
      - Susan Maltby
      - Ita Nolan
      - Dawn Odling
      - Maureen Tasker
      - Enid Thurlby
    answer: Susan Maltby
    evidence:
      - [333, 334]
      - [333, 327 back]
  spur:
    part: 3
    ask: When, that week, did the planner learn that something would have to be done?
    options:
      - On Monday morning
      - On Monday evening
      - On Tuesday morning
      - On Tuesday evening
      - On Wednesday afternoon
      - On Wednesday evening
      - On Thursday afternoon
      - On Thursday evening
      - On Friday morning
    answer: On Tuesday evening
    evidence:
      - [318, 304 back]
      - [318, 315]

epilogues:
  - outcome: passed
    text: |
      Mrs Hoyle writes to the High Court that she cannot hold an inquest on Harold Kime, having no reason to think
      that anything happened to him. Northgat's counsel replies that he would be ninety-three, that no Harold Kime has
      drawn a pension or troubled a doctor since, and that men who run away seldom make old bones. Even the island's
      counsel supposes that he is in a pauper's grave somewhere. The judge lets the order of 1986 stand, and rises for lunch.
  - outcome: failed
    text: |
      Mrs Hoyle writes to the High Court that she can add nothing safely to the order of 1986. The boxes go back down
      the mine. The judge thanks her, and rises for lunch.
  - outcome: passed
    right: who
    text: |
      There is a bench outside the old school on Sturney, with a plate: *Geoffrey Sizer, who gave this island's
      children their start.* Nobody has ever been seen to sit on it. In June the plate is found to have been unscrewed,
      and by August it is a popular bench.
  - outcome: passed
    right: why
    text: |
      Nine people of about sixty come to the coroner's office on the same morning, without an appointment, and ask
      to make statements. Len Odling goes first. He gives his occupation in 1979, and has to be asked to say it again
      for the tape.
  - wrong: why
    text: Len Odling hears what you have put, says that it sounds about right, and goes down to see to the barrels.
  - outcome: passed
    right: how
    text: |
      The coach company is long gone, but its driver is in a home at Oadby. He remembers a man who did not sing, and
      who asked at the depot which way was north.
  - outcome: passed
    right: clerk
    text: |
      Lynne Epton goes to Gasworks Yard on a Sunday, and is inside for ten minutes. Neither will say what passed.
      She has since been seen in the Co-op.
  - outcome: passed
    right: blood
    text: |
      You send word to Church Walk that nobody means to prosecute a woman of ninety-three over a pint of her own blood.
      Carol Ulyatt sends a jar of samphire.
  - answered: {who: Mick Jacklin}
    text: The *Standard* gets hold of your report. Mick Jacklin buys another tin of paint.
  - answered: {who: Stanley Dring}
    text: Stanley Dring has nobody left to mind. Superintendent Pocklington's daughter writes to thank you.
  - answered: {who: Ronnie Vamplew}
    text: Mick Jacklin comes to the office, in a tie, to tell you where Ronnie Vamplew was. He says it at the front desk, loudly.
  - answered: {who: Vera Blades}
    text: Vera Blades's grandchildren take her photograph off the stairs, and then, after a week, put it back.
  - answered: {who: Enid Thurlby}
    text: Sturney takes your finding as a compliment. Nobody there believes that a plan of hers would have needed a second draft.

debrief: |
  Nobody wanted the money. The van was stopped so that twelve children should not have to queue for it.

  **The laundry.** On paper it was worked by [twelve pensioners](lead 311), whom nobody ever saw, and the auditor took
  them for a fiction. But [the sheets were washed and the dinners eaten](lead 314), by people who
  [stood on crates](lead 304), came only at weekends and in the school holidays, and left
  [a thirteen-year-old's thumb](lead 336) on a clock card. They were Sturney's top class, under their
  grandparents' names. Each packet held £38, and each child got £4. The [school's register](lead 322) begins with the
  same surnames as [the laundry's time sheet](lead 311), in the same order, and has the same one absent. On 31 July the
  ironer crushed Susan Maltby's arm. Kime [was told to drive her home](paper 320 back), so that it could have happened
  there, and he did, and [the tide shut behind him](lead 334). By evening the arm could not be saved.

  **The man who told him.** Geoffrey Sizer read the camp's notices in summer, and for the rest of the year was the
  island's schoolmaster, who needed the money for [the fees at Harrogate](lead 322), where
  [his mother](record Geoffrey Sizer) lived. He marked [the laundry's hours](lead 311) like a register. On Tuesday
  evening he was taking [his turn in the radio room](lead 315), through which [all calls passed](paper 304 back), when Miss Acheson rang
  to say that she would [put each packet into its owner's hand](lead 318). He [wrote out a harmless robbery](lead 330)
  for Kime, and [Len Odling saw it handed over](paper Odling on who was in charge). On Friday he was sitting in for Vamplew, who was [with Jacklin](paper Jacklin on that morning), and he
  [told the laundry that there would be no wages](lead 326) some forty minutes before [the camp was told](lead 301).
  Blades, Grice and Nolan knew about the children, but not about the auditor. Cammack needed a quiet week. Dring had
  [already confessed](lead 318), and sold his car to repay it; [the box was full](lead 325).

  **The improvement.** Kime showed his orders to Enid Thurlby. She found that the camp's insurers would pay
  [£25,000 for a dead driver](lead 319), and had him [make a will](lead 333). At Thursday's donor session she
  ["dropped" her own pint](lead 321), and wrote him [a card to match it](lead 310); a man who is
  [harmed by A and saved by B](lead 323) is group B. He set Lynne Epton down [at Mrs Cole's](lead 305), to see
  [her baby](paper 302 back), sank the box, shot [an empty seat](lead 301) and [poured](lead 309). The three men were
  Lynne's own work. When they turned into Mick Jacklin, Enid let him wait eleven months, and then
  [perjured herself](lead 308). Kime stayed away, and let her.

  **The coach.** Thomas Wragg had been [called home on Wednesday](lead 331), leaving his key and ticket with the
  postmistress. Kime walked up the drain bank to [chalet K14](lead 313), shaved, and made the bed. Wragg, the only
  shopkeeper in Row K, had a seat on [the Leicester coach](lead 335), which should have been one short, and
  [was not](lead 306). He is [at bay 4](lead 316), with a white chin and a swallow on his wrist. Paisley's extra
  passenger was [a chalet maid](paper 306 back). He left [a tip and an apology](paper 313 back) in the chalet; Vera
  Blades knew her cousin's writing, and hid them. She never told Sizer, whom she had not forgiven for the arm.

  Seven years later the money sent Susan Maltby to university. Nobody told Sizer that the plan had been changed. He
  believed until he died that he had sent a man to be murdered, and [said so in the paper](lead 327) every August.
  Enid sold him the postal orders.

recap: |
  Harold Kime, the second of Sturney's three lives, vanished with a holiday camp's wages van on 17 August 1979. No body
  was found. Enid Thurlby, who had known him since school, had him presumed dead in 1986.
  That order stands. Northgat's suit goes on, and the court wants a sample of Miss
  Thurlby's blood.

walkthroughs:
  By the books:
    - [301, do Order the wages books, do Order the housekeeping books, 304, 323]
    - [311, dig 311, 313, dig 313, 314]
    - [do Order the police papers, 327, dig 327]
    - [306, 333]
    - [335, 336]
    - [328, confront Odling on the camp, confront Odling on who was in charge]
  By the tape:
    - [301, do Order the entertainments box, do Order the police papers, 303, confront Jacklin on that morning]
    - [315, 306, 323]
    - [do Order the sick bay books, 302, dig 302, 305]
    - [320, 333, 307]
    - [316, 335]
    - [326, dig 326, 334]
  By the island:
    - [301, do Order the wages books, do Order the housekeeping books, 327, 323]
    - [311, 313]
    - [do Order the Sturney parish box, 328, 329, choose 330]
    - [333, confront Odling on his grandfather]
    - [322, dig 322, confront Odling on the camp, 335]
    - [334]
