witnesses:
  Frances Amory:
    speaks as: Amory
    picture: pictures/amory.svg
    replies:
      - "**Amory:** I note the document. I do not accept that it bears the construction which you place upon it."
      - "**Amory:** Any further enquiries should be addressed to me in writing."
  Jaspal Bains:
    speaks as: Bains
    picture: pictures/bains.svg
    replies:
      - "**Bains:** Great question. I'm just not seeing how it's, like, about me?"
      - "**Bains:** I've actually got a hard stop now. Sorry."
  Dean Gathercole:
    speaks as: Gathercole
    picture: pictures/gathercole.svg
    replies:
      - "**Gathercole:** What's that? Is it bad? I don't know what that is."
      - "**Gathercole:** I've told you. I keep telling everybody."
      - "**Gathercole:** I want to ring my wife."
  Noreen Ince:
    speaks as: Ince
    picture: pictures/ince.svg
    replies:
      - "**Ince:** I'm sorry. I've read it, and it won't go in."
      - "**Ince:** The undertaker is coming at any minute. Please."
  Len Odling:
    speaks as: Odling
    picture: pictures/odling.svg
    replies:
      - "**Odling:** And? Either hold that bucket or shift."
      - "**Odling:** You're barred."
  Mandy Stott:
    speaks as: Stott
    picture: pictures/stott.svg
    replies:
      - "**Stott:** Yes. And what seems to be the trouble with it?"
      - "**Stott:** I have eleven people waiting, and some of them are ill."
      - "**Stott:** That's your nine minutes."
  Carol Ulyatt:
    speaks as: Ulyatt
    picture: pictures/ulyatt.svg
    replies:
      - "**Ulyatt:** I've not got my glasses and I've a pan on."
      - "**Ulyatt:** I'm shutting this door. You're letting the cold in on her."
  Kasia Wrobel:
    speaks as: Wrobel
    picture: pictures/wrobel.svg
    needs: {unseen: [126]}
    otherwise: You took her card, and she has kept her word.
    replies:
      - "**Wrobel:** This is not evidence of anything. Now I have lost count."
      - "**Wrobel:** No. Go away, you are frightening the birds."

confrontations:
  Gathercole and the padlock:
    line: [Never seen it, Same as every day]
    with: [111, The thumb on the padlock, 104 back, 113]
    text: |
      He puts his hands under the table.

      **Gathercole:** I don't go every day. I tick it. And it's my lock, for weekends, for the kids. Oh, God. {high}

      **Gathercole:** But I took it off Tuesday. I hung it on the nail by the top rung, not shut. You'd not see it going
      up. It's coming down you get it in the face. {high}
    shows: [lock was left open]

  Amory's second account:
    line: I retired to my room at the Punt Gun
    with: [105 back, 132]
    text: |
      You hear her get up and close a door.

      **Amory:** I wish to amend that answer. The room was engaged but was not, in the event, occupied. {high}

      **Amory:** I bicycled home, and slept there. {high}

      **Amory:** I understand that your camera shows a person in a hood, at about ten past nine. I am that person. {medium}

      **You:** Your husband will have heard you come in.

      **Amory:** My husband takes out his hearing aids at eight. {high}
    opens: [109, 131]

  Amory stands on her evidence:
    line: I am that person
    with: [109, Stott's statement, Stott's questioning, 121, 132, 135, Wrobel and the hotel]
    text: |
      **Amory:** I do not insist upon the camera. It shows one cyclist, and I gather that the doctor has a prior
      claim. I insist only that I went home. {high}

      **You:** Where is your bicycle now?

      **Amory:** It is not presently to hand. {high}
    opens: [121, 132]
    shows: [one cyclist, doctor claims the crossing]

  Amory's third account:
    line: I bicycled home
    with: [121, 132, 135, Wrobel and the hotel]
    text: |
      There is a long silence, and a nose is blown.

      **Amory:** His name is Colin. He is the verger. It has been one night a year for eleven years, and this year I
      spent it passing tobacco up a bank with Len Odling and Carol Ulyatt. {high}

      **Amory:** I walked home at ten to four, in a headscarf. I heard that there was a cyclist, and I borrowed her. {low}
    shows: [islanders cleared]

  Amory and the vouchers:
    line: I satisfy myself as to the vouchers
    with: [118, 124, 127, 128]
    text: |
      **Amory:** There is an invoice. There is a cheque. They agree. I have never conceived it to be my function to
      ascertain whether there is a nurse. {high}

      **You:** The firm's address is Seaholme.

      **Amory:** I am there most weeks. So are a number of people. Mr Ruddock made the same observation, over the goose,
      and said that it was the one thing which he could not overlook. {high}
    opens: 118
    shows: [one matter for the police, alarm troubled him]

  Odling and the boat:
    line: Never put my nose outside
    with: [131, 132, Amory's third account]
    text: |
      **Odling:** Radar! For a wind farm! Nobody asked us. {high}

      **Odling:** I had some stock in a low place and I moved it to a high one. Round the back, nowhere near the road.
      Who helped is their affair. Go and look at [the creek](lead 132) Sunday, when it's fit to walk on. {medium}

  Ince and the scarf:
    line: He had forgotten his scarf
    with: [108 back, 105 back, 107, Ruddock's notebook, Noreen Ince]
    text: |
      **Ince:** He never forgot a thing in his life. I'd put his name to a mortgage, and I went to tell him. {high}

      **Ince:** He said I wasn't to upset myself, I was only fifth on his list. He said there was just the one he
      couldn't let go, and he'd come on it that afternoon, at Miss Thurlby's. {low}
    shows: [one matter for the police, found at the house]

  Bains and Northgat:
    line: [There was no issue, Just at home]
    with: [119 back, Ruddock's notebook, 121, 135]
    text: |
      **Bains:** Okay. So I shared some documents with Northgat, and he'd counted them. He wasn't even angry. He said
      I could resign at Christmas, so it would look natural. I went round to the Marine to ask for a job. {high}

      **Bains:** It's not me he was reporting, though. It was whatever he saw at the old lady's. It's still in my
      history, look. [Lanthorn something](lead 118). {low}
    opens: 121
    shows: [one matter for the police, found at the house]

  Ulyatt and the chemist:
    line: I never left the house on Tuesday night
    with: [101, 105 back, 132, Amory's third account]
    text: |
      She comes out on the step and pulls the door to behind her.

      **Ulyatt:** I went to the pub, after a lift. I wanted her tablets. I get them in town, where they don't know us. If folk here saw what she's on
      they'd say she'd had a stroke, and it'd be at Northgat by dinner time. {high}

      **You:** Did anyone give you a lift?

      **Ulyatt:** I'd have asked Mr Ruddock, if it came to it. He never said no to anybody. {medium}

      **You:** And how did you get so wet?

      **Ulyatt:** That was later, and it's somebody else's business. {high}

  Wrobel and the hotel:
    line: [I did not leave the island, It did not come so high]
    with: [121]
    text: |
      **Wrobel:** That porter. Yes. I went to give them back their telescope and tell them it is finished. I left at
      nine, and I am the one on your camera. {medium}

      **You:** Who else was on the road?

      **Wrobel:** Nobody. No lamp in front, no lamp behind. It's flat, you would see a cigarette. {low}
    shows: [warden rode ashore, one cyclist]

  Stott and the other claimant:
    line: was ashore by ten past nine
    with: [Amory's second account, Amory stands on her evidence, 121, Wrobel and the hotel]
    text: |
      **Stott:** Somebody else came over at that time? Then your camera missed one of us. I never said that I was on
      it. Your constable did. {low}

      **You:** Did anyone see you get home?

      **Stott:** The cat. People are generally indoors, in a flood. {low}
    opens: [121, 135]
    shows: [doctor claims the crossing]

  Stott and the quiet night:
    line: [bed by ten, I heard nothing, I set off from home, I had my head down]
    with: [135, 121, 122, Wrobel and the hotel]
    text: |
      She reads it as she would an X-ray, at arm's length, towards the light.

      **Stott:** Then I was called out. Half the front was having palpitations. I had been up two nights, and I may
      have run one into another. {low}

      **You:** Called to whom?

      **Stott:** You know that I can't tell you that. {low}

      She signs the note that you have made, and the pen gives Fiske [her fingerprints](signature Stott's prints).
    opens: [122, 135]
    shows: [doctor changed her story, doctor claims the crossing]

  Stott and the coat:
    line: I got his coat off the back seat
    with: [106, 107, 107 back, Ruddock's notebook, The fibres on the hatch]
    text: |
      She stops writing.

      **Stott:** Then it was somewhere else. It was dark. It was to hand. {low}

      **You:** Everything within reach of that road had been under the sea. Was it wet?

      **Stott:** It was a very good coat. {high}

      She gets up in two stages, without bending her knees, to give you [her fingerprints](signature Stott's prints).
    opens: 106
    shows: [doctor had the coat, doctor lied about the coat]
