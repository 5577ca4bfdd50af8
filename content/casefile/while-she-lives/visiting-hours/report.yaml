questions:
  where:
    ask: Where is Miss Thurlby?
    fill in: Send the car to <place>.
    about: [found at]
    answer: [Tothby]
  door:
    ask: How was she got past the constable?
    fill in: She went out of Ward 7 with <party>.
    about: [left with]
    answer: [the cleaners]
  caller:
    ask: Who is on the telephone?
    fill in: The calls were made by <person>.
    about: [caller]
    answer: [Jean Mawer]

additional questions:
  proof:
    part: 2
    ask: From whom did the caller get the name of the post office cat?
    options: [Piers Carrick, Wayne Eastoe, Dr Iqbal, Roger Lovell, Len Odling, Anju Pothen, Enid Thurlby, Carol Ulyatt]
    answer: Carol Ulyatt
    evidence:
      - [The first call, 406]
      - [The first call, Ulyatt on the locker]
      - [405, 401 back, Ulyatt's questioning]
  bracelet:
    part: 2
    ask: Who cut off the bracelet?
    options:
      - Keith Ablett
      - Zelma Berzina
      - Wayne Eastoe
      - Roger Lovell
      - Jean Mawer
      - Len Odling
      - Anju Pothen
      - Audrey Rennison
      - Enid Thurlby
      - Carol Ulyatt
    answer: Audrey Rennison
    evidence:
      - [402, 408, Rennison shows her working]
      - [429, Rennison shows her working]
      - [429, 423]
  bed:
    part: 2
    ask: Who stripped bed 4?
    options:
      - Keith Ablett
      - Zelma Berzina
      - Wayne Eastoe
      - Roger Lovell
      - Jean Mawer
      - Len Odling
      - Anju Pothen
      - Audrey Rennison
      - Enid Thurlby
      - Carol Ulyatt
    answer: Enid Thurlby
    evidence:
      - [401, 429]
      - [418, Rennison shows her working]
      - [418, Eastoe thinks again]

epilogues:
  - right: where
    text: |
      Fiske drives, and Yeo will not be left behind. The mill at Tothby has been made into a holiday let, and the lane
      beside it has three houses. She is on the wall of the second, in a green mackintosh, with a parcel on her knee
      that has begun to leak. The people are away. They have a trampoline.

      "He's not come," she says. "He generally hears the bus."

      You say that he may have gone down to the beck. She thinks that very likely. She drinks all of Yeo's water, and
      calls twice more, not loudly, because of the neighbours, and then she unwraps the bone and leaves it just inside
      the gate.

      "Is it Carol's day?" she asks, in the car.
  - right: where
    unseen: Thirteen hours out
    text: She needs a drink, her tablet and some calamine, and is eating her supper by nine.
  - right: where
    seen: Thirteen hours out
    text: |
      She faints on the way back, and is six days on a drip. The consultant says that an hour or two would have made the
      difference, and asks when you knew.
  - wrong: where
    text: |
      The car finds a green, a shut church and some people having a barbecue. She is found at five the next morning,
      by the driver of a milk tanker, twenty miles inland. She is lying against a stranger's garden wall with a parcel
      of meat, and he thinks at first that she is a coat. She is nineteen days in the infirmary, and asks every
      evening whether anyone has fed him.
  - outcome: passed
    right: caller
    text: |
      You draw the curtains round bed 3. Mrs Mawer feels under the covers and hands you the bracelet, and then the
      exercise book, both warm.

      "I thought she'd be back by breakfast," she says. "And then I'd said it, and I couldn't think how to stop."

      Drury cannot find a cell with a hoist. In October she is given two years, suspended, and a curfew, and the judge
      asks at what address. On being told that there isn't one, he says that he will sit until there is. The nephew's
      sale falls through, and the council does the work in nine days.
  - outcome: failed
    right: caller
    text: |
      Drury reads the name that you have given him, reads it again, and asks whether you have been drinking enough
      water. The caller is never charged, and never rings again.
  - wrong: caller
    text: |
      The box of Venice lies in the crate all night, watched by eleven officers, and nobody comes for it. In the
      morning Drury takes the money out and stands his men down. The file is still open. Weeks later a red exercise
      book arrives at 1 Church Walk, second class, with a slip that says *Sorry for any inconvenience*.
  - answered: {caller: Audrey Rennison}
    text: Miss Rennison is interviewed under caution, with a drain in her knee. She says that it is no more than she deserves, which delays matters.
  - answered: {caller: Anju Pothen}
    text: Anju Pothen is suspended while it is looked into. By the time that she is cleared, her visa has lapsed.
  - answered: {caller: Wayne Eastoe}
    text: Wayne Eastoe is held until somebody asks how he rang from the cell. He has missed Friday, and the man has been round.
  - answered: {caller: Roger Lovell}
    text: The police take away Roger Lovell's equipment. The station does not open again.
  - answered: {caller: Carol Ulyatt}
    text: Carol Ulyatt listens to the accusation with something like relief, and asks if that is all.
  - outcome: passed
    right: door
    text: |
      Your report says that she left among the cleaners. Mrs Hoyle sees no need to send the contractor a copy, and they
      keep their jobs. PC Yeo is cleared of having slept.
  - wrong: door
    text: The infirmary's inquiry finds that the constable must have slept. PC Yeo is reprimanded, and keeps the drawing pin.
  - outcome: passed
    text: |
      The judge puts off his test until November, on medical advice. Mrs Hoyle asks the niece why the
      postmistress of Sturney should have gone where she did.

      "She ran off at seventeen," says Carol Ulyatt. "She was a ward maid here, one summer, and lodged by the mill, and
      they had a dog. Then Grandad fetched her back to the counter. Since the stroke it's all she's got left."

      Mrs Hoyle puts the cap on her pen.

      "Eight years of hiding that she's lost her wits," she says afterwards. "The Deed only asks that she be alive. I
      wish that somebody had told them."
  - outcome: failed
    text: |
      The judge puts off his test until November, and has some things to say about the coroner, which are printed.
      Miss Thurlby goes back over the causeway on her stretcher.

debrief: |
  Nobody ever had her. She thought that she was seventeen, and went home; and the kidnapper has not stood up since
  April.

  **The door.** She was in bed [until 04:52, and got off it by herself](lead 418), which disposes of the visitors and of
  [most of what left on wheels](lead 419). She had heard buckets. She [stripped her bed](lead 401), had Miss Rennison
  [cut off her tag and lend her a coat](paper Rennison shows her working), and took the spare tabard from the cleaners'
  trolley. It
  belonged to [Maureen, who does not exist](paper Berzina counts again), so the sheet was right for once.
  [Five came in and six went out](lead 436), and [the constable held the door](lead 403). She
  [put her mop away](lead 421) and was [at the bus stop](lead 422) before the van had been loaded. Her hairs were in the
  van because [her sheets were, still folded](lead 412). Len Odling had [paid the porter](paper Odling thinks again) to
  rescue her,
  and was lying low in his van when she walked past it. The thumb on the rail was the porter's: he came for her forty
  minutes late, found the bed stripped, and [leant there to think](paper Eastoe thinks again).

  **The road.** She took the 6 on [Miss Rennison's pass](lead 423), [did her shopping](lead 425), and caught the 22 at a
  quarter past one. She got down at [the second village](lead 426), and
  [after noon the 22 runs backwards](record Bus map): Dalling, then Tothby. Or you could have believed her. Home was
  [over an old railway](record The memory test), [by a beck](lead 425) and [under a windmill](lead 416), and only Tothby
  has all three. The woman in green at Girsby was [the vicar, back from the cash-and-carry](paper 435 back).

  **The voice.** The proofs of life were too good. Miss Thurlby [could not have named the cat](lead 405); the caller
  read it from [the book of old stories that her niece reads to her](lead 406). The caller had heard Drury say "toerag"
  at
  the bedside. Lovell's microphone would explain that, but [its battery had died at 05:38](lead 429), and he does not
  bar his sevens. The tag [never passed the ward door](lead 415), and was
  [against somebody's skin by 05:30](paper 415 back), before he came; the police searched under the beds, and not in
  them. The drawer was opened [with a reacher](paper 401 back), by someone who
  [made no footsteps on the night's recording](lead 429). Keith Ablett had no telephone all morning, and at 15:25 Miss
  Rennison was [under anaesthetic](lead 433). That call was late because Jean Mawer was in the bath. She typed them all
  under the covers, on her tablet.

  Like Miss Rennison she writes [in green, and bars her sevens](lead 432). She had put her name down for a pastime, so
  that the Friends
  would bring the ransom to her bed. She asked [the island for £4,880](record The first call) and
  [Northgat for £13,770](lead 414). Together that is £18,650:
  [a stairlift, a shower and a ramp](record The builder's estimate). She had watched one old woman go home, and she let
  the police look the wrong way all day.

  **The rest.** Roger Lovell's microphone was Northgat's idea: he was paid [to record her rambling](lead 428). What
  he got, and what [Dr Iqbal put down to an old stroke](lead 416), is what the niece has been keeping from the judge.

recap: |
  On 16 July 2026, brought ashore to be examined for the court, Miss Thurlby vanished from Brantsea Infirmary. A ransom
  was asked, but never collected. She was found alive twenty miles inland, at Tothby, asking for a
  dog. Her niece says that she lodged there when young, and that a stroke has left her little else. The examination
  was put off until the hearing in November.

walkthroughs:
  By what she said:
    - [402, 403, 401, 416, do Ask for proof that she is alive, 410, 413, confront Eastoe thinks again,
       do Warn that she needs her tablets, 422, 418, 414, do Ask whether she has eaten, 427, choose 428, 436, 433]
  By the recording:
    - [402, 403, 401, 416, do Ask for proof that she is alive, 410, 411, confront Odling thinks again,
       do Warn that she needs her tablets, 420, dig 420, 422, 418, do Ask whether she has eaten, 427, choose 429,
       confront Berzina counts again, 423]
  By the sum:
    - [402, 403, 401, 404, choose 406, do Ask for proof that she is alive, 408, 410, 407,
       do Warn that she needs her tablets, confront Pothen on the chart, 422, 414, do Say nothing and listen, 431, 436, 433,
       423, confront Rennison shows her working, 426]
  By the coat:
    - [402, 403, 401, 408, do Ask for proof that she is alive, 416, 410, 420, do Warn that she needs her tablets,
       422, 418, 424, do Ask whether she has eaten, 427, choose 429, 436, 433, confront Rennison shows her working]
