witnesses:
  Carol Ulyatt:
    speaks as: Ulyatt
    picture: pictures/ulyatt.svg
    tries: 3
    replies:
      - "**Ulyatt:** I don't know what that is. I haven't got my glasses. Is it nearly five?"
      - "**Ulyatt:** I've said it on the Bible. I can't say it any harder."
      - "**Ulyatt:** Please. I've to ring that girl about the tablets."
  Helen Verrall:
    speaks as: Verrall
    picture: pictures/verrall.svg
    tries: 3
    replies:
      - "**Verrall:** That appears to be in order. Was there a query?"
      - "**Verrall:** I have given my evidence, and it has been taken down."
      - "**Verrall:** Any further concerns should be put in writing."
  Thomas Wragg:
    speaks as: Wragg
    picture: pictures/linklater.svg
    replies:
      - "**Wragg:** Aye, well. That's as may be."
      - "**Wragg:** I'm an old man, and I've come a long way. I'll just sit."
  The chiropodist:
    replies:
      - "**The chiropodist:** That is above the ankle, and I couldn't comment."
      - "**The chiropodist:** I have a lady soaking. You must excuse me."
  Len Odling:
    speaks as: Odling
    picture: pictures/odling.svg
    replies:
      - "**Odling:** What's that meant to be? Whose side are you on?"
      - "**Odling:** Drink up or get out."
  Mr Zeal:
    speaks as: Zeal
    picture: pictures/zeal.svg
    replies:
      - "**Zeal:** Now that's interesting, that puts me in mind of a man in Goole, no it doesn't, mind, she'll eat that."
      - "**Zeal:** I'd love to, only it's their dinner, and they know, you know, they can tell the time."
  Jaspal Bains:
    speaks as: Bains
    picture: pictures/bains.svg
    replies:
      - "**Bains:** Sorry, is that bad? I'm only saying what's in the file."
      - "**Bains:** Should I have a lawyer? I feel like I should have a lawyer."
  Piers Carrick:
    speaks as: Carrick
    picture: pictures/carrick.svg
    replies:
      - "**Carrick:** Do keep it. For once I've told you the exact truth, and I'm rather enjoying it."
      - "**Carrick:** I think that's one for our legal people."

confrontations:
  Ulyatt and the scan:
    line: [She had a stroke, "My aunt, Enid Thurlby"]
    with: [503, The court's examination, Put in the court's examination, The infirmary's finding, 506, 520 back, 521, 522, 523, 529, 530, The chiropodist and the blanket]
    shows: [she is another woman]
    text: |
      She reads it with her finger. The finger stops, and stays there.

      **Ulyatt:** I never started it. Somebody said stroke in the shop, and I thought, oh, that's good. That does for
      everything. {high}

      **You:** Who is she?

      **Ulyatt:** She's somebody nobody had been to see since October. She had a sore you could put your thumb in. You
      find out her name and they'll send her back. {high}

      **You:** Is she Mrs Garbutt?

      **Ulyatt:** She likes the blue cup. That's all you're getting. {medium}
    opens: [506, 507, 520]

  Ulyatt and the stairs:
    line: She couldn't get to the commode
    with: [520 back, 522, 524 back, 525, 530, 532, The dust in the envelope]
    shows: [she died holding a letter]
    text: |
      **Ulyatt:** Thirteen stairs. I'd have sworn she couldn't. I did swear. {high}

      **You:** Where did you find her?

      **Ulyatt:** By the church gate, with no slippers on. She'd a letter in her fist, for her pen friend up north. She
      was going to the post, and she never got there, because I was asleep in a chair. {high}

      **You:** Which way was she facing?

      **Ulyatt:** What's that matter? She was facing down. {high}

      **You:** Did anything come of the letter?

      **Ulyatt:** There was that old man, the week after, with a hen. He said she'd sent for him, and I shut the door.
      I never looked at him. Ask [the station taxi](lead 537), she took him off somewhere. {medium}
    opens: [525, 532]

  Ulyatt and the box:
    line: [she never got there, She was facing down]
    with: [520 back, 522, 525, 532, The dust in the envelope]
    shows: [she died holding a letter, she was coming home]
    text: |
      **You:** She got as far as the pillar box, Miss Ulyatt.

      **Ulyatt:** She can't have. She'd still got it. {high}

      She shuts her eyes, and moves one hand about on her knee, putting the gate in its place, and then the house.

      **Ulyatt:** Her head was towards our door. I turned her round to get the eiderdown on. {high}

      **Ulyatt:** But what would she go all that way for, and bring it home again? {high}
    opens: [510, 525, 532]

  Verrall and the Tuesday:
    line: [On Tuesday the sixth, Dr Stott told me herself]
    with: [508, 510, 520, 524, 521, 522, 525, 530, Put in the cremation form, Ulyatt and the box, 506 back, 507 back, 520 back, 532, Put in the night nurse's log, Ulyatt and the stairs]
    shows: [Verrall names Garbutt]
    text: |
      **Verrall:** Then I have been misinformed as to the details. {low}

      **You:** You have accused a woman of murder.

      **Verrall:** I have reported a concern. If Miss Ulyatt and the doctor should now come out with some different
      name, the court will know what weight to give it. {medium}

      **You:** Nobody has mentioned a different name.

      She does up a button of her glove.

      **Verrall:** No. {high}
    opens: [520, 524]

  Verrall and the form:
    line: I did not see it
    with: [508, 520, Put in the cremation form]
    shows: [Garbutt was cremated, Verrall names Garbutt]
    text: |
      **You:** Miss Thurlby was five foot eight. The woman who was cremated was five foot, and somebody showed her to the
      second doctor.

      **Verrall:** One attends so many. It is a formality. {medium}

      **You:** Then why that name, out of four?

      **Verrall:** I managed thirty-four residents on the county's rate. I did their teeth, their letters and their
      banking, and their families sent a card. I will not be asked *why* by a person who has never done a night. {high}

      Their letters and their banking. Seaholme still has [a drawer for the one](lead 527), and
      [her flat](lead 509) may say something about the other.
    opens: [509, 526, 527]

  Verrall and the name:
    line: She is Mrs Edwina Garbutt
    with: [503, The court's examination, Put in the court's examination, 506, 507, 508, 520, 522, 526, 527, 528, 529, 536, Put in the cremation form, Verrall and the form]
    shows: [Verrall names Garbutt, Verrall wants the lady]
    text: |
      **You:** It won't fit. Would one of the other three do?

      **Verrall:** One of the others would be no use at all. {high}

      **You:** Use?

      **Verrall:** To the court. I require a finding in that name by December, and I shall then take charge of her.
      Her correspondence has always gone through me. {medium}

      It still does, perhaps. Seaholme has [a drawer for it](lead 527).
    opens: [508, 509]

  Verrall and the calendar:
    line: [had time to think, I was fond of her, I should find it too distressing]
    with: [502 back, 509, 526, 527, 534, Verrall and the name, The print on the form]
    shows: [Verrall wants the lady]
    text: |
      **You:** Eight years of thinking, and now it must all be done by December.

      **Verrall:** I had some correspondence in August, which brought it to mind. It was of a private nature. {high}

      **You:** And if the judge takes until Christmas?

      **Verrall:** She cannot. I was given to understand that she cannot. I have booked two seats. {high}
    opens: [509, 527]

  Wragg and the swallow:
    line: [I am Harold Kime, It's forty-seven years, I'm here now, She asked me to come]
    with: [511, Thomas Wragg, 537, Harold Kime, 512, 512 back, 514, 531, 533 back, A northern postmark, Put in the army papers, The thumb on the tickets, Odling and the train]
    shows: [the witness is false, the witness has a scarf, Kime was sent scarves, Kime was sent for]
    text: |
      He looks at his right wrist, and then at the left, as though the bird might have crossed over.

      **Wragg:** I said to him at the time, we should have had them the same side. {medium}

      **You:** Where is he?

      **Wragg:** If I kent that, would I be sitting here? She sent for him and he went. He'd the newest of her scarves
      on. She only ever knitted the one pattern, and this is an old one of his. Find its twin and you've found him.
      And he took a hen. [Whoever drove him](lead 537) from the train would mind that. {high}

      **You:** I shall have to tell the judge.

      **Wragg:** Aye. But you needna run. {medium}
    opens: [532, 535]

  The chiropodist and the blanket:
    line: [The feet have not changed, put it down to a stroke]
    with: [503, The court's examination, Put in the court's examination, The infirmary's finding, 506, 521, 522, 530, Ulyatt and the scan]
    shows: [she is another woman]
    text: |
      He sits down in the patient's chair.

      **The chiropodist:** Size eight, until that February. In March, three and a half. {high}

      **The chiropodist:** I turned back the blanket and there they were. Nobody had cut them for a year. They'd gone
      under, like a ram's. Miss Ulyatt was stood behind me, not breathing. And I thought, well, whoever you are, you
      can't be left like that. So I did them. And then it was April. {medium}
    gain: 1 authority

  Odling and the train:
    line: I knew him the minute
    with: [511, Harold Kime, 512, 512 back, 531, 533 back, 537, A northern postmark, Wragg and the swallow]
    shows: [the witness is false]
    text: |
      **Odling:** All right! I went up to the wrong man. I'd got a Belgian by the hand. {high}

      **You:** You swore to him.

      **Odling:** He rang up and said he was Harold. What d'you want me to do, ask for references? I was thirteen, and
      Harold was a beard. He could sell me a paper every day and I'd not know. Any of them old boys on the Parade could
      be him. [They had their picture took](lead 535), go and pick one. {medium}

  Zeal and the quarter:
    line: I never bought a humbug
    with: [515]
    text: |
      **Zeal:** Mumby wants to weigh his words like he weighs his sweets, short. A quarter, once a year, that's not
      buying, that's hardly shopping. {high}

      **You:** Who are they for?

      **Zeal:** They're for Mr Ruddock to take over the water, and who from is another matter, it might be from me, a
      man can have had a life, it might be from any of us on that bench, and if a person had done a thing a long time
      ago and been sorry ever since I don't see it's for the goats to say. {high}
    opens: [514, 516, 517]
