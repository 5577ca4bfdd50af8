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

      Drury points at you. The line is open.
    gain: 1 open line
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
    gain: 1 open line
    opens: [433, 435]
  The call at six:
    when: {from hour: 18}
    text: |
      It rings on the stroke, and for a while there is only the hiss.

      "It said on the news thirty four degrees. Has anybody been in touch. From the island or anywhere."

      Drury looks at the negotiator, who turns over a page of her manual.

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
  The bell:
    when: {from hour: 20}
    text: |
      All over the building a bell rings, and the visitors come down the stairs with other people's washing. The sun
      is on the gasworks. In the front hall, eleven officers are reading magazines.
  The hour of the ransom:
    when: {from hour: 21}
    text: |
      The box of Venice is in the crate, between a foot spa and a bag of wool. Nobody has looked at it. Outside, the
      swifts have come down low over the car park, and Mrs Hoyle is standing by the car with its door open. You have
      an hour.

actions:
  Ask for proof that she is alive:
    offer: "Stall: put a question that only she could answer."
    costs: 1 open line
    needs: {has: 1 open line}
    otherwise: Nobody is on the line.
    text: |
      Len Odling supplies one. Who taught her at Sunday school, and what did she do to him?

      "Wait."

      You wait for forty seconds. Something rustles, five or six times.

      "Mr Nundy. You shut his beard in the harmonium. It was 1941 and you were not sorry." A gap. "She was not sorry."

      "That's her!" says Odling, and has to sit down. "Oh, that's her all over."

      Carol Ulyatt has shut her eyes, and her lips were moving slightly ahead of the voice.
  Ask whether she has eaten:
    offer: "Stall: ask what she has had, and when."
    costs: 1 open line
    needs: {has: 1 open line}
    otherwise: Nobody is on the line.
    text: |
      "She had a good supper. She left the fish but she had her own sponge and Mrs Vessey's. She had cocoa at ten and
      it went down the wrong way."

      You say that you meant today.

      "She has had something."

      You ask what.

      "Something light."

      The ward's food chart, when you send for it, says *Fish, all. Sponge, 1.* It has nothing about cocoa. The fish
      is found later, in a vase.
  Offer more for more time:
    offer: "Stall: say that the money will be late, but there will be extra."
    costs: 1 open line
    needs: {has: 1 open line}
    otherwise: Nobody is on the line.
    text: |
      You say that the bank is being slow, but that if tomorrow would do, you could double it.

      "No thank you."

      Treble, then.

      "I do not want treble. What would I do with the rest. I have asked for what it comes to and it is only held at
      that price to the end of the month."

      The negotiator has been on a course at Hendon, and says that it was not covered.
    opens: [414, 431]
  Say nothing and listen:
    offer: "Stall: pretend that the line is bad."
    costs: 1 open line
    needs: {has: 1 open line}
    otherwise: Nobody is on the line.
    text: |
      "Hello," says the young American. "Hello. Is it me or you."

      Fiske turns everything up. The voice goes straight down the line, but a microphone has been left open behind it,
      under something soft. There is no traffic and no wind. A fingernail ticks on glass.

      A little way off, somebody is asleep. It is a long, dry breath that sticks halfway, and then comes with a rush.

      "That's her," Drury whispers. "He's doped her."
  Keep the line open for a trace:
    offer: "Stall: ask to have the instructions again, slowly."
    costs: 1 open line
    needs: {has: 1 open line}
    otherwise: Nobody is on the line.
    text: |
      You spell everything back. The caller corrects you twice, patiently, and it lasts six minutes.

      "Free app, no number," says Fiske. "But it's got to get on the internet somewhere." He reads his screen, and
      then looks at the ceiling. "It's ours. It's the infirmary's free wi-fi, east block."

      The east block has Wards 5 to 8, the porters' lodge, the cleaners' store and the hospital radio. The signal also
      reaches about half of the visitors' car park, and Drury sends men to look in the boots.
    opens: 427
  Warn that she needs her tablets:
    offer: "Stall: explain about her heart."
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
