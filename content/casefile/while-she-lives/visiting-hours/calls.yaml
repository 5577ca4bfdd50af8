tokens:
  Open line: {starts: 0, most: 1}

events:
  The call at nine:
    when: {from hour: 9}
    text: |
      The island's telephone lies on the boardroom table with a wire in it. It rings on the stroke. The voice is a
      machine's, a pleasant young American, and reads out whatever is typed for him.

      "Good morning. I said no police but I suppose that could not be helped. She has not been hurt. Used notes please
      and you have while nine tonight. I will tell you where at dinner time."

      There is a gap, of about the length that it takes to type with one finger.

      "I am not a toerag."

      "*While* means *until*, round here," Drury tells the negotiator. "So he's local. And he heard what I said by that
      bed. That nurse was at my elbow, and so was the porter, and I want the place swept for bugs." He points at you.
      The line is open.
    gain: 1 open line
    shows: [overheard Drury]
  The call at noon:
    when: {from hour: 12}
    text: |
      On the stroke again.

      "Good afternoon. She had a jigsaw with her, of Venice. Take the pieces out and put the money in, both lots. Tape
      it up well. Leave it in the crate for donations outside the Friends shop in the front hall. Do not lose the
      pieces. They can go in a bag."

      "Both lots?" says Drury. "What does he mean, both lots?"

      He starts moving men to the front hall, which has five ways out. The line is open.
    gain: 1 open line
    opens: [432, 414]
  The call at three:
    when: {from hour: 15}
    text: |
      Three o'clock, and nothing. Ten past. Somebody checks the wire. The blinds are down and the jug of water on the
      table is as warm as tea.

      It rings at 15:25.

      "I am sorry to have kept you. It was not up to me. I hope you have been to the bank as they shut at half past
      four. Everything is the same as before. She is quite comfortbale."

      The young American pronounces this just as it is spelt. The line is open.

      Tip: The board counts whole hours, so the wait has cost you nothing.
    gain: 1 open line
    opens: [433, 435, 436, 431]
    shows: [late call]
  The call at six:
    when: {from hour: 18}
    text: |
      It rings on the stroke, and for a while there is only the hiss.

      "It said on the news thirty four degrees. Has anybody been in touch. From the island or anywhere."

      Nobody in the boardroom answers.

      "I only mean that you should not stop looking on my account. It would look more natural if you looked. Nine
      o'clock as arranged."

      The line is open, for the last time.
    gain: 1 open line
  No answer at nine:
    when: {from hour: 10, before hour: 12, has: 1 open line}
    text: Nobody spoke for you. Drury filled the silence himself, and the caller rang off.
    lose: 1 open line
    gain: 1 stress
  No answer at noon:
    when: {from hour: 13, before hour: 15, has: 1 open line}
    text: The caller waited for you, said "Well I cannot hang on," and was gone.
    lose: 1 open line
    gain: 1 stress
  No answer at three:
    when: {from hour: 16, before hour: 18, has: 1 open line}
    text: The line closed with nothing asked. Mrs Hoyle would like to know where you were.
    lose: 1 open line
    gain: 1 stress
  No answer at six:
    when: {from hour: 19, has: 1 open line}
    text: The caller said "Hello" four times, and will not ring again.
    lose: 1 open line
    gain: 1 stress
  Five o'clock:
    when: {from hour: 17}
    text: |
      Mrs Hoyle has had the car brought round, with water in it. "Eleven hours," she says. "If you know where, say so
      now, and leave the rest. If you don't, be quick."

      Tip: Your final report sends the car. You take 1 Stress at 18:00, and 1 more at each hour after.
  Twelve hours out:
    when: {from hour: 18}
    text: The ward sister rings down. The morning tablet is ten hours late, and she wants to know what to have ready.
    gain: 1 stress
  Thirteen hours out:
    when: {from hour: 19}
    text: It is still thirty-one degrees. Carol Ulyatt has set off along the Lincoln road on foot, and been brought back.
    gain: 1 stress
  Fourteen hours out:
    when: {from hour: 20}
    text: The bell goes for the end of visiting. The ward's doctor has asked his consultant how long somebody of that weight can go without drinking, and will not repeat the answer.
    gain: 1 stress
  Fifteen hours out:
    when: {from hour: 21}
    text: The box of Venice is in the crate, and nobody has looked at it. The light is going. Mrs Hoyle has got into the car.
    gain: 1 stress

actions:
  Ask for proof that she is alive:
    offer: "Stall: put a question that only she could answer. The niece will have to listen, and will talk to nobody afterwards."
    costs: 1 open line
    needs: {has: 1 open line}
    otherwise: Nobody is on the line.
    text: |
      Len Odling supplies one. Who taught her at Sunday school, and what did she do to him?

      "Wait."

      You wait for forty seconds. Something rustles, five or six times.

      "Mr Nundy. You shut his beard in the harmonium. It was 1941 and you were not sorry." A gap. "She was not sorry."

      "That's her!" says Odling, and has to sit down. "Oh, that's her all over."

      Carol Ulyatt does not look comforted. She asks to go and lie down.
    closes: 404
  Ask whether she has eaten:
    offer: "Stall: ask what she has had. Checking it will take the discharge officer off your list."
    costs: 1 open line
    needs: {has: 1 open line}
    otherwise: Nobody is on the line.
    text: |
      "She had a good supper. She left the fish but she had her own sponge and Mrs Vessey's. She said it was as good as
      a hotel."

      You say that you meant today.

      "She has had something."

      You ask what.

      "Something light."

      The food chart says *Fish, all. Sponge, 1,* but the fish is found in a vase. Supper was cleared at half past
      seven, during visiting. The discharge officer is set to checking every other chart in the block.
    closes: 431
  Offer more for more time:
    offer: "Stall: say that the money will be late, but there will be extra. It needs the coroner's name."
    costs: [1 open line, 1 authority]
    needs: {has: 1 open line}
    otherwise: Nobody is on the line.
    text: |
      You say that the bank is being slow, but that if tomorrow would do, you could double it.

      "No thank you."

      Treble, then.

      "I do not want treble. What would I do with the rest. I have asked for what it comes to. I have it in writing and
      I have only got to the end of the month."

      "Somebody's had a letter," says the negotiator. "It's generally the bank."
    opens: [414, 431]
    shows: [price held]
  Say nothing and listen:
    offer: "Stall: pretend that the line is bad. Drury will raid whatever he hears, and you will lose the hospital radio."
    costs: 1 open line
    needs: {has: 1 open line}
    otherwise: Nobody is on the line.
    text: |
      "Hello," says the young American. "Hello. Is it me or you."

      Fiske turns everything up. The voice goes straight down the line, but a microphone has been left open behind it,
      somewhere with no echo. There is no traffic and no wind.

      Very small and close, as if from headphones that have been taken off, a record is playing on Radio
      Infirmary. Farther off something goes by on castors, and a lift arrives.

      Drury has the studio sealed, and its one presenter taken away to wait.
    closes: 427
    shows: [called from inside]
  Keep the line open for a trace:
    offer: "Stall: ask to have the instructions again, slowly. The trace will take an hour."
    costs: [1 open line, 1 hour]
    needs: {has: 1 open line}
    otherwise: Nobody is on the line.
    text: |
      You spell everything back. The caller corrects you twice, patiently, and it lasts six minutes.

      "Free app, no number," says Fiske. "But it's got to get on the internet somewhere." He reads his screen, and
      then looks at the ceiling. "It's ours. It's the infirmary's free wi-fi, east block."

      The east block has Wards 5 to 8, the porters' lodge, the cleaners' store and the hospital radio. The signal also
      reaches about half of the visitors' car park, and the theatre waiting room.
    opens: 427
    shows: [called from inside]
  Warn that she needs her tablets:
    offer: "Stall: explain about her heart. A packet will be left at the Friends' shop, which the police will then shut."
    costs: 1 open line
    needs: {has: 1 open line}
    otherwise: Nobody is on the line.
    text: |
      You read out what the doctor has written. Without the white one she will grow breathless and muddled, and in
      this heat she must be made to drink. You offer to leave a packet anywhere that the caller likes.

      The gap is so long that Fiske checks the connection.

      "Nobody said about tablets."

      You repeat the offer.

      "That would not be any use." And then, when you think that it is over: "She has not got a hat."
    closes: 432
