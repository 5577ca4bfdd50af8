questions:
  where:
    ask: Where do you send the car?
    options: [Aswick, Cawby, Dalling, Fulby, Girsby, Keddle, Oxby, Raithe, Tothby]
    answer: Tothby
    evidence:
      - [416, The memory test, 428, Bus map]
      - [416, The memory test, 425, Bus map]
      - [423, 426, Bus map]
      - [425 back, 426, Bus map]
      - [416, The memory test, 423, Bus map]
  door:
    ask: How did Miss Thurlby get out of Ward 7?
    options:
      - With the evening visitors, in another woman's coat
      - With the mortuary trolley, in a dead man's place
      - With the ambulance crew, under a name like her own
      - With the X-ray porter, on a slip that nobody signed
      - With the night cleaners, in a spare tabard
      - With the meals wagon, behind its stack of trays
      - With the foul linen, beneath her own sheets
      - With the search party, having hidden until six
      - With a nurse, by a fire door that was sealed again
    answer: With the night cleaners, in a spare tabard
    evidence:
      - [403, 410, 418, 412]
      - [403, 401, 421, The print on the mop]
      - [403, 429, 420 back]
  caller:
    ask: Who has been making the calls?
    options:
      - Keith Ablett
      - Zelma Berzina
      - Piers Carrick
      - Wayne Eastoe
      - Roger Lovell
      - Jean Mawer
      - Len Odling
      - Anju Pothen
      - Audrey Rennison
      - Carol Ulyatt
    answer: Jean Mawer
    evidence:
      - [The first call, 414, The builder's estimate, 433]
      - [402, The call at noon, 432]
      - [401, The call at three, 433, 428]
      - [401, The call at three, 433, 429]

additional questions:
  proof:
    ask: Where did the caller learn the name of the post office cat?
    options:
      - From something that the patient had said
      - From something that the patient had written
      - From something that the doctor had written
      - From something that the niece had said
      - From something that the niece had written
      - From something that the publican had said
      - From something that Northgat's lawyers had written
      - From something that the hospital radio had recorded
    answer: From something that the niece had written
    evidence:
      - [The first call, 406]
      - [405, 401 back, Ulyatt's questioning]
  bracelet:
    ask: Who cut off Miss Thurlby's bracelet?
    options:
      - Keith Ablett
      - Zelma Berzina
      - Piers Carrick
      - Wayne Eastoe
      - Roger Lovell
      - Jean Mawer
      - Len Odling
      - Anju Pothen
      - Audrey Rennison
      - Miss Thurlby herself
      - Carol Ulyatt
    answer: Audrey Rennison
    evidence:
      - [434, 434 back]
      - [429, 423]
  northgat:
    ask: Who had taken Northgat's money?
    options:
      - Keith Ablett
      - Zelma Berzina
      - Piers Carrick
      - Wayne Eastoe
      - Roger Lovell
      - Jean Mawer
      - Len Odling
      - Anju Pothen
      - Audrey Rennison
      - Carol Ulyatt
    answer: Roger Lovell
    evidence:
      - [427, 428]
      - [427, 414 back]
  born:
    ask: In which year does the patient herself believe that she was born?
    options: ["1929", "1931", "1933", "1935", "1937", "1939", "1941", "1953"]
    answer: "1937"
    evidence:
      - [The memory test, 421]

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

      "Now, which one am I to be?" she asks, in the car.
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
      The judge puts off his test until November, on medical advice. Mrs Hoyle asks the niece why a woman who has
      never lived off Sturney should have gone where she did.

      "She did a relief there," says Carol Ulyatt. "For the post office. One summer." It comes out all in one piece.

      Mrs Hoyle writes it down, and waits until the niece has gone.

      "I don't believe that, and nor do you. But I'm not going to put sixty-one families on the road on the word of a
      confused woman. We have until November. Find out whom I signed for."
  - outcome: failed
    text: |
      The judge puts off his test until November, and has some things to say about the coroner, which are printed.
      Miss Thurlby goes back over the causeway in the headscarf and the dark glasses.

debrief: |
  Nobody ever had her. She went to work, and then she went home; and the kidnapper has not stood up since April.

  **The door.** She was in bed [until 04:52, and got off it by herself](lead 418), which disposes of the visitors and of
  [most of what left on wheels](lead 419). She had heard buckets. She [stripped her bed](lead 401), had Miss Rennison
  [cut off her tag and lend her a coat](paper 434 back), and took the spare tabard from the cleaners' trolley. It
  belonged to [Maureen, who does not exist](paper 420 back), so the sheet was right for once.
  [Five came in and six went out](lead 410), and [the constable held the door](lead 403). She
  [put her mop away](lead 421) and was [at the bus stop](lead 422) before the van had been loaded. Her hairs were in the
  van because [her sheets were, still folded](lead 412). Len Odling had [paid the porter](paper 411 back) to rescue her,
  and was waiting at the gate when she wished him good morning. Odling had seen only a hand at a curtain for eight
  years, and was watching for a cage.

  **The road.** She took the 6 on [Miss Rennison's pass](lead 423), [did her shopping](lead 425), and caught the 22 at a
  quarter past one. She got down at [the second village](lead 426), and
  [after noon the 22 runs backwards](record Bus map): Dalling, then Tothby. Or you could have believed her. Home was
  [over an old railway](record The memory test), [by a beck](lead 425) and [under a windmill](lead 416), and only Tothby
  has all three.

  **The voice.** The proofs of life were too good. Miss Thurlby [could not have named the cat](lead 405); the caller
  read it from [the book that her niece had been drilling her in](lead 406). The caller had heard Drury say "toerag" at
  the bedside. Lovell's microphone would explain that, but [its battery had died at 05:38](lead 429), and he does not
  bar his sevens. The tag [never passed the ward door](lead 415), and was
  [against somebody's skin by 05:30](paper 415 back), before he came; the police searched under the beds, and not in
  them. The drawer was opened [with a reacher](paper 401 back), by someone who
  [made no footsteps on the night's recording](lead 429). Keith Ablett had no telephone all morning, and at 15:25 Miss
  Rennison was [under anaesthetic](lead 433). That call was late because Jean Mawer was in the bath. She typed them all
  under the covers, on her tablet.

  She writes [in green, and bars her sevens](lead 432), and she had put her name down for a pastime, so that the Friends
  would bring the ransom to her bed. She asked [the island for £4,880](record The first call) and
  [Northgat for £13,770](lead 414). Together that is £18,650:
  [a stairlift, a shower and a ramp](record The builder's estimate). She had watched one old woman go home, and she let
  the police look the wrong way all day.

  **The rest.** Roger Lovell's microphone was Northgat's idea: he was paid [to record her rambling](lead 428). Nobody
  has asked you where a postmistress learnt to wring a mop. She told Dr Iqbal that she was born
  [five days after the old King's Coronation](record The memory test), which was [in May 1937](lead 421). Enid Thurlby
  was born in 1933. [The blood was the wrong group](lead 417), too. Either could be a mistake, but Mrs Hoyle does not
  think that both are. She has had the tube kept, and has written to the judge.

recap: |
  On 16 July 2026, brought ashore for the court's blood test, Miss Thurlby vanished from Brantsea Infirmary. A ransom
  was asked, but never collected. She was found alive twenty miles inland, outside a stranger's house, asking for a
  dog. The ward's own sample of her blood did not agree with her records, and was put down to a wrong label. The test
  was put off until the hearing in November.

walkthroughs:
  By what she said:
    - [402, 403, 401, 404, choose 406, do Ask for proof that she is alive, 415, 410, 416, 422,
       do Say nothing and listen, 418, 412, 414, do Ask whether she has eaten, 432, 433, 423]
  By the market:
    - [402, 403, 401, 416, do Ask for proof that she is alive, 410, 422, 420, dig 420, do Ask whether she has eaten,
       413, 424, 427, choose 429, do Say nothing and listen, 425, dig 425, 433, do Offer more for more time, 426]
  By the mop:
    - [402, 403, 401, 416, do Ask for proof that she is alive, 410, 422, 420, do Ask whether she has eaten, 414, dig 414,
       421, 427, choose 428, do Say nothing and listen, 432, 433, 423]
  By the sum:
    - [402, 403, 401, 409, do Ask for proof that she is alive, 410, 422, 420, dig 420, do Keep the line open for a trace,
       414, 427, choose 429, do Warn that she needs her tablets, 431, 433, 423, 426, do Say nothing and listen, 434, dig 434]
