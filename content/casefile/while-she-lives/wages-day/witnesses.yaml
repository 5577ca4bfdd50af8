witnesses:
  Lynne Epton:
    speaks as: Epton
    picture: pictures/epton.svg
    needs: {seen: 302}
    otherwise: You must first call on her, and hear her story.
    replies:
      - "**Epton:** Oh dear. Is that important? I'm sorry, I haven't got the right glasses."
      - "**Epton:** I'm sorry, I've come over a bit hot. I think I'd like to stop now, if nobody minds."
  Mick Jacklin:
    speaks as: Jacklin
    picture: pictures/jacklin.svg
    replies:
      - "**Jacklin:** Had this in 1980. From a wig."
      - "**Jacklin:** No comment. Mind the step."
  Len Odling:
    speaks as: Odling
    picture: pictures/odling.svg
    tries: 3
    replies:
      - "**Odling:** That's a bit of paper, that is. I get a lot of them from the brewery."
      - "**Odling:** Are you drinking, or are you just taking up a stool?"
      - "**Odling:** Right. That's time. No, just for you."
  Carol Ulyatt:
    speaks as: Ulyatt
    replies:
      - "**Ulyatt:** I don't know anything about that. I've got her dinner on."
      - "**Ulyatt:** Please keep your voice down. Please. I've only just got her off."
  Mr Lumb:
    speaks as: Lumb
    replies:
      - "**Lumb:** I think you will find that I am correct. Volume two, appendix F."
      - "**Lumb:** I can only refer you to the carbon. I could read it again, more slowly."

confrontations:
  Epton on the journey:
    line: [I was in the passenger seat, A car came across us, They pulled me out, It was a dry ditch]
    with: [301, 302 back, 305, 309, 310, 325, 330]
    text: |
      She begins again from "I was in the passenger seat", and gets as far as the book.

      **Epton:** He had his paper there. And his flask. He did, didn't he? Nobody ever said. I've been waiting and
      waiting for somebody to say. {high}

      **You:** Were there three men?

      **Epton:** I wasn't there. {high} Not in the house, I'm sorry, my daughter's got a key. There's
      [a shelter on the front](lead 332).

  Jacklin on that morning:
    line: Asleep. Under the dodgems
    with: [303 back, 307, Ronnie Vamplew, The other staff's interviews]
    text: |
      He reads it, and wipes his hands, and reads it again.

      **Jacklin:** Ronnie's caravan. Ten till gone eleven. Him and me. They'd not have had him near a kiddies' talent
      show again, so I kept it shut and waited for him to come forward. {high}

      **You:** Did he?

      **Jacklin:** Sent a cake. We had twenty-six years, after. Bar the panto. I brought it up now and then. {low}

      **You:** Did he know what was coming?

      **Jacklin:** Knew something. Off his food since July. Kept looking at the clock. Never asked him, in case he told
      me. {medium}
    shows: [Vamplew was off the air, teacher != Ronnie Vamplew]

  Odling on his grandfather:
    line: [Very active man, It was sitting-down work]
    with: [304, 307, 311, 314, 317, 318, 320, 336, The thumb on the clock card]
    text: |
      **Odling:** All right. He never left his chair. {medium}

      **Odling:** There was a lot of old people on this island signed a paper, for a pound a week, and never asked what
      went on in their name. It's no good going round them. They're dead, and it's their families you'd be shaming. {high}

      **You:** A pound, out of thirty-eight. Who had the rest?

      **Odling:** It was Vera Blades brought the paper round. I'm not saying any more than that. {medium}
    shows: [the laundry hid something, the pensioners were unseen]

  Odling on the camp:
    line: Never set foot
    with: [336, The thumb on the clock card, 322, 334]
    text: |
      He lays his hands on the bar, backs up. Across the fingers is a row of old, shiny, parallel scars.

      **Odling:** That's the ironer. Everybody in the laundry had them. I was thirteen, and I wasn't the youngest. Four
      pound a week, up to the day of the van, and then never again. {high}

      **Odling:** I was saving for a Chopper. Purple. I'd got forty-four in a tin, and then Susan was stood next to me, and
      I didn't want it any more. I've still got the tin. {high}

      **You:** Who was in charge of you?

      **Odling:** Nobody was in charge. We thought of it ourselves, and nobody told anybody to do anything. {low}
    opens: 334
    shows: [children did the washing, the raid touched the laundry]

  Odling on who was in charge:
    line: Nobody was in charge
    with: [307, Vera Blades, 311, 320 back, 322, 326, 327, 328 back, 330, The thumb on the note, Odling on his grandfather, The other staff's interviews]
    text: |
      He has stood up straight, and put his hands behind his back.

      **Odling:** Sir. {high} We had him all winter in front of the blackboard, and all summer out of that loudspeaker.

      **Odling:** The Wednesday, I saw him give Harold half a sheet of paper, and make him say it back. Harold was
      crying. {high}

      **You:** His name?

      **Odling:** I'm sixty next month and I can't say it. Isn't that daft? It's not been said in this house since they
      buried him. {high}
    shows: [planner = teacher, the teacher ran the laundry, the teacher was an announcer, the raid touched the laundry]

  Ulyatt on her aunt:
    line: never had a day's illness
    with: [Enid Thurlby, 331, The parcel book]
    text: |
      She looks up at the bedroom window, and moves you behind the sheets.

      **You:** Was it a stroke?

      **Ulyatt:** Once that's written down, they assess her. Then it's the stairs, and then it's a home, and I've worked
      in one. They last about a winter. {high} She's got her window and she eats well. Can't that be enough? {low}

      She remembers something that she was going to tell you, to be rid of you.

      **Ulyatt:** It was Auntie had him made dead, you know. It's all [at the court](lead 333).
