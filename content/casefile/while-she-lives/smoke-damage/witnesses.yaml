witnesses:
  Judith Marfleet:
    speaks as: Marfleet
    picture: pictures/marfleet.svg
    replies:
      - "**Marfleet:** I have read it. It does not bear upon what I said."
      - "**Marfleet:** Further enquiries should be addressed to the county solicitor, in writing."
  Gethin Pryce:
    speaks as: Pryce
    picture: pictures/pryce.svg
    replies:
      - "**Pryce:** What's that, now? No, I don't follow, sorry, I've not slept, see. Mind, you're dripping on it."
      - "**Pryce:** Leave me be, will you? There's four hundred years going mouldy by here."
  Temi Nwosu:
    speaks as: Nwosu
    picture: pictures/nwosu.svg
    replies:
      - "**Nwosu:** Sorry, I don't get it. Am I in trouble?"
      - "**Nwosu:** Can I ring my mum before I say anything else?"
  Denis Lusby:
    speaks as: Lusby
    picture: pictures/lusby.svg
    replies:
      - "**Lusby:** I do not think that the two are inconsistent. I can make you a copy, if you wish."
      - "**Lusby:** The counter is now closed. There is a form for further enquiries."
  Piers Carrick:
    speaks as: Carrick
    picture: pictures/carrick.svg
    replies:
      - "**Carrick:** I'm not seeing the issue there, to be honest."
      - "**Carrick:** I'm going to have to loop in Legal."
  Barbara Wintle:
    speaks as: Wintle
    picture: pictures/wintle.svg
    replies:
      - "**Wintle:** That's very nice, dear, but it's nothing to do with me. Who did you say your father was?"
      - "**Wintle:** I've something on the stove, dear."
  Frances Amory:
    speaks as: Amory
    replies:
      - "**Amory:** I fail to see the relevance, and so would a judge."
      - "**Amory:** I have nothing to add, and should like that noted."
  Len Odling:
    speaks as: Odling
    picture: pictures/odling.svg
    replies:
      - "**Odling:** What's that, then? I've told you what I know."
      - "**Odling:** I've a barrel to change."
  Carol Ulyatt:
    speaks as: Ulyatt
    picture: pictures/ulyatt.svg
    replies:
      - "**Ulyatt:** I don't know anything about that."
      - "**Ulyatt:** That's the bell. I've to go up."

confrontations:
  Marfleet on the sprinklers:
    line: [It was in full working order, I look at them every Friday]
    with: [201, 202, 203 back, 211, 213, 214, 215, 217, Report on the burns, Nwosu on the porter]
    text: |
      She squares it with the edge of the desk.

      **Marfleet:** It passed its inspection. The room has not been quite as it was inspected. {medium}

      **You:** Since when?

      **Marfleet:** The twenty-first of January. There was damp over the bishop's registers, from the air or the pipes.
      I took the steps to the far end and turned a wheel. Mr Ellerby held the steps. {high}

      **You:** Which wheel?

      **Marfleet:** I am advised not to say. It was not minuted. It is the only thing that I have ever not minuted. {high}
    shows: Marfleet turned something
  Pryce on Monday night:
    line: Never stirred
    with: [231, 230, Carrick on the lane]
    text: |
      He switches off one hairdryer, and then the other.

      **Pryce:** Quarter of an hour, that's all, in my slippers. A man wanted something for a present. I never went
      near the door, I'd not even my fob on me. {high}

      **You:** Something of yours?

      **Pryce:** Something nobody had asked to see since 1974. It's going to be *looked* at, now. {high}
    opens: 230
  Pryce on the map chest:
    line: not a crumb left to count
    with: [205 back, 222 back, 230, Pryce on Monday night, Carrick on the lane]
    text: |
      **Pryce:** It was empty. It's been getting emptier for six years. It's the fees, see, she's doing so well there,
      she's in a play. {high}

      **You:** So the fire was lucky for you.

      **Pryce:** I came down those steps and I thought, thank God. With him still on the stretcher. I've to live with
      that. But I only wrote the label. {high}
    opens: 230
  Nwosu on her visits:
    line: [Forgot my phone, Is it maybe an exhibit]
    with: [201, 202 back, 211, 215, 216 back, 231, Temi Nwosu, The print on the plug]
    text: |
      **Nwosu:** Okay. It's one in and one out. I live there. Please don't put that. {high}

      **You:** So you were three hours in the room with that trolley.

      **Nwosu:** Doing my hair. Nobody came, nobody touched it. Whatever was in it was in it when I wheeled it down.
      If he'd cancelled I'd have been asleep. {high}
  Nwosu on the porter:
    line: He thought there was somebody in there
    with: [201, 214, 215, 231]
    text: |
      She reads it three times.

      **Nwosu:** He knew I'd gone? He was *there*? I did the whole corridor in my tights. {high}

      **You:** So what else is at the far end?

      **Nwosu:** Nothing. Wheels. He'd started standing under them, the last few weeks, just looking up. I had to
      hold my breath. {medium}
    shows: he knew the bed was empty
  Carrick on the lane:
    line: [I'd pulled in to take a call, It was the Chairman]
    with: [231, 230, 222 back, Pryce on Monday night]
    text: |
      **Carrick:** It was Chairman-related. I acquired a heritage item from a local supplier. He sails, and it has all
      the depths on. {medium}

      **You:** For cash, in a lane.

      **Carrick:** I didn't drill down into the provenance. Look, if I were going to burn the place, would I bring
      the car with our name on? {high}
    opens: 230
  Wintle on Box 9:
    line: Every sheet, dear
    with: [207, 223 back, 212, 212 back, The foreshore plan, The Flood Letter, Two finds]
    text: |
      **Wintle:** I had them all *up*, dear. I had every one of them up. It's only that they're tied so tight, and it's
      my thumbs, and I'd just got on to such a promising Wintle. {high}

      **You:** Did you undo any?

      **Wintle:** Box 1. So there might have been anything in Nine, or nothing, I couldn't tell you. Need Mr Carrick
      know? I've had the conservatory done. {high}
  Amory on the suitcase:
    line: [Spent conveyances, There was no hurry]
    with: [206, 216, 217, 224, 226 back]
    text: |
      **Amory:** Very well. They were my client ledgers, which I preferred not to have inspected. Having completed the
      form I came upon one more, of about two pounds, and put that in as well. {high}

      **You:** And at two o'clock?

      **Amory:** I was trying the straps. I had to shift the other things to get at them, so you would have found my
      prints on all five. I am aware of how that sounds. I should advise a client not to say it. {high}
    shows: a ledger explains the suitcase
  Lusby on the porter:
    line: we should hardly coincide
    with: [229, 229 back]
    text: |
      He reads the card without touching it.

      **Lusby:** It is a common enough expression. I said hardly. The number 6 leaves from the same shelter as my own,
      and one cannot help noticing when a man has no hat. {low}

      **You:** Since December?

      **Lusby:** It was a cold December. Did they say whether he is taking nourishment? {high}
    shows: [Lusby courted the porter, it began by December]
  Ulyatt on Monday:
    line: [There was a queue, She's not failing]
    with: [232, 233, 219 back, 210, Northgat's letter]
    text: |
      You hear her shut a door.

      **Ulyatt:** I was up the cemetery, looking at plots, and he locked me in. I'd tidied one or two while I was
      there. You can't tell them that on Sturney. They'd think it was tomorrow. {high}

      **You:** Has your aunt had a stroke?

      **Ulyatt:** I never said that. That's you saying it. It was eight years ago, and she's no worse now than she
      was. {high}
