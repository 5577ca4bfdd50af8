witnesses:
  PC Yeo:
    speaks as: Yeo
    replies:
      - "**Yeo:** It's as I've written it. I can read it out, if it's the capitals."
      - "**Yeo:** I think I'd better have my Federation rep. Sorry."
  Carol Ulyatt:
    speaks as: Ulyatt
    picture: pictures/ulyatt.svg
    needs: {unseen: Ask for proof that she is alive}
    otherwise: She has gone to lie down, and will talk to nobody.
    replies:
      - "**Ulyatt:** That's an hour she's been without a drink."
      - "**Ulyatt:** I've nothing to say to that. Go and look for her."
  Anju Pothen:
    speaks as: Pothen
    picture: pictures/pothen.svg
    replies:
      - "**Pothen:** I am sorry, I do not understand. Is it a new complaint? Will it go to the agency?"
      - "**Pothen:** Please. I have told it the same way each time."
  Audrey Rennison:
    speaks as: Rennison
    picture: pictures/rennison.svg
    needs: {from hour: 17}
    otherwise: Sister will not have her upset before theatre. You may see her at 17:00.
    replies:
      - "**Rennison:** That does not follow. Go back a line, and find your mistake."
      - "**Rennison:** You are guessing. I could always tell. Nurse!"
  Jean Mawer:
    speaks as: Mawer
    picture: pictures/mawer.svg
    replies:
      - "**Mawer:** I've not got the right glasses for that, duck. Is it about Keith? Only he's not a bad lad, he was a lovely baby."
      - "**Mawer:** You do look hot. I'm going to shut my eyes now, but you stop as long as you like."
  Len Odling:
    speaks as: Odling
    picture: pictures/odling.svg
    replies:
      - "**Odling:** What's that got to do with the price of bloody fish?"
      - "**Odling:** Get away from this phone. He might be trying to ring."
  Wayne Eastoe:
    speaks as: Eastoe
    picture: pictures/eastoe.svg
    replies:
      - "**Eastoe:** I don't know. Sorry. Is that bad?"
      - "**Eastoe:** I think I will have that solicitor, if he's not busy."
  Zelma Berzina:
    speaks as: Berzina
    picture: pictures/berzina.svg
    needs: {from hour: 15}
    otherwise: The packhouse will not stop the line for you again before 15:00.
    replies:
      - "**Berzina:** This is paper. I have cauliflowers."
      - "**Berzina:** For this I lose three pounds. No more."
  Roger Lovell:
    speaks as: Lovell
    picture: pictures/lovell.svg
    needs: {unseen: 429}
    otherwise: His solicitor has told him to say nothing, and he is managing it.
    replies:
      - "**Lovell:** Ooh, now, you've stumped me there! Not one we have in the library, I'm afraid."
      - "**Lovell:** And that's all we've time for. Here's Mantovani."
  Piers Carrick:
    speaks as: Carrick
    picture: pictures/carrick.svg
    replies:
      - "**Carrick:** I note that, without accepting that it arises."
      - "**Carrick:** Anything further should go through counsel."
  Keith Ablett:
    speaks as: Ablett
    picture: pictures/ablett.svg
    replies:
      - "**Ablett:** No. Wrong. Ring her, she'll keep you an hour."
      - "**Ablett:** You're breaking up. I'm going in a tunnel."

confrontations:
  Eastoe thinks again:
    line: [Never been in that bay, Darts, drop it at the laundry, There was nobody in it]
    with: [The thumb on the rail, The hairs in the van, 412, Len Odling, Odling thinks again]
    text: |
      He looks at it for a long time, and then he says that he is sorry.

      **Eastoe:** Len gave me the money. I was meant to fetch her at five, only I got held up with the oxygen. {high}

      **Eastoe:** Twenty to six I put my head round, and it's all stripped, and I thought, oh no, she's died. I leant on
      the rail a bit. Drawer was open already. {medium}

      **Eastoe:** And I thought, he'll want it back. So I put her sheets in and took him them. I don't know what I
      thought would happen. {high}

      **You:** Was anyone awake?

      **Eastoe:** Number one. She shut her laptop quick. I didn't look at the others. {low}
    shows: [cage empty]
    opens: [411, 418]
  Odling thinks again:
    line: [Cash-and-carry, I like to get a space, It's an expression]
    with: [410, 411 back, 412, The hairs in the van, 413, Eastoe's questioning, Eastoe thinks again, Len Odling, 436]
    text: |
      He takes out the bedsocks, and puts them on the table.

      **Odling:** Five hundred, I gave that porter. Bring her down in the washing, and I'd have her home before the
      tide. {high}

      **Odling:** So he loads me up, and off I go, fifteen miles an hour. And I talked to her. I said some things about
      what she's meant to us. I got as far as the lay-by and I thought, she's quiet. {high}

      **You:** And when you looked?

      **Odling:** Pillowcases. And then the phone goes. {medium}

      Could she have come out by that gate while he waited? He says that he was lying across the seats, because of the
      camera, and saw only some staff's feet going by.
    shows: [cage empty]
    opens: [413, 422]
  Pothen on the chart:
    line: It is in the chart
    with: [407, 418, 429, Rennison shows her working, Mawer thinks again]
    text: |
      **Pothen:** I wrote it at five to six. All together. After the X-ray came back I sat down to do my notes, and I
      put my head on my arm. It is my sixth night. {high}

      **Pothen:** But at four I did see her, that one is true. She was awake. She said, they have changed the lights.
      I said yes, Auntie, go to sleep. And she told me to go to sleep myself, I looked done in. {medium}

      **You:** And your keys, while you slept?

      **Pothen:** On the desk. Next to the seals. {high}
    shows: [abed till late]
    opens: 418
  Pothen on the tube:
    line: I have never mixed a tube
    with: [417]
    text: |
      She reads the laboratory's form several times.

      **Pothen:** I remember writing it. But I remember writing it every night. The gentleman was dying, and the bell
      was going. If the laboratory says so. {high}

      **Pothen:** But it was her arm, and she was in that bed. Tell the superintendent that. For the label I will sign
      whatever it is. {high}
    opens: 418
  Ulyatt on the locker:
    line: [A hanky, She doesn't read]
    with: [401 back, 406, 429, Enid Thurlby]
    text: |
      **Ulyatt:** It's an exercise book. It's all her old stories, that she used to tell me. I read it to her when she
      frets. You're meant to do them one, it's in the leaflet. {high}

      **You:** Is the cat in it?

      **Ulyatt:** He's got a page. And Len's telephone, and Northgat's, inside the cover. I put it in that drawer at
      eight o'clock, and I told her not to let anybody see. {high}
    opens: 414
  Ulyatt on her aunt:
    line: [she can't stand, Her mother was from Cawby]
    with: [416, The memory test, 405, 418, 424, 428, 429, The prints in the shelter, Rennison shows her working]
    text: |
      **Ulyatt:** There's nothing wrong with her legs. I said it so they'd leave her at home. {medium}

      **You:** The doctor thinks that she has had a stroke.

      **Ulyatt:** Then he's said it, and I haven't. Sixty-one houses, on somebody who can't tell you what year it is.
      What do you think Northgat would do with that? {high}

      **Ulyatt:** She had a time ashore, when she was young, and she's gone back to it. It wasn't Cawby. It's somewhere
      you had to wait for a train to go by. {medium}
    shows: [railway]
    opens: [416, 422]
  Mawer thinks again:
    line: I have my tablet at ten
    with: [409 back]
    text: |
      **Mawer:** Oh, they've never written that down. I don't like to take it, duck, it gives me dreams about Ron. I put
      my good ear in the pillow, so I'd not hear a bomb. {low}

      **You:** But you had your eyes open.

      **Mawer:** On and off. I don't want to get anybody in trouble. Only Audrey had her computer lit from five o'clock,
      going like a woodpecker, and she's been crying in the toilet since. {medium}
    opens: [408, 434]
  Berzina counts again:
    line: [It is always six, How else, a new girl. Maureen, No patient]
    with: [420 back, 421, 436, The print on the mop, 429]
    text: |
      She trims a cauliflower down to nothing.

      **Berzina:** They pay for six and it is work for eight. So there is Maureen. Maureen's money we divide. Three
      years, never sick. {high}

      **Berzina:** She has a tabard. It hangs on the trolley, in case somebody comes to count. The girls know this, all
      except the new one. {medium}

      **You:** Where is it now?

      **Berzina:** Before Ward 7 it was on the trolley. After, no. You will write this down? Then it is five women with
      no work. {high}
    shows: [ghost on sheet, tabard gone]
    opens: [421, 422]
  Lovell thinks again:
    line: [A pen, A listener, a big Radio Infirmary welcome]
    with: [401, 414 back, 428]
    text: |
      He fades up a record, and takes off his headphones.

      **Lovell:** Not a pen as such, no. I went up for Mr Carrick's little microphone, and I spent twenty minutes behind
      the door of Bay C, waiting for the constable to look away. {high}

      **Lovell:** And here's a funny thing! Half past six, nobody on their feet in there, and I heard a camera. That
      pretend click they do. Muffled. I couldn't tell you which side, I'm only in mono since the ear. {low}
    shows: [shutter heard]
    opens: 433
  Rennison shows her working:
    line: [I did not stir, We were not otherwise acquainted, I saw a shape, it has been stolen]
    with: [409 back, 418, 423, 424, 429, 434 back, Eastoe thinks again, Mawer thinks again]
    text: |
      **Rennison:** A woman who has committed no crime may leave a building. {high}

      **Rennison:** It was three minutes to five, and nobody had been near us for an hour. She came across on her own
      two feet, and asked so politely for the loan of something. I shall not say what. {medium}

      **Rennison:** She said that she was going home, over the beck. I supposed that she meant the island. I thought,
      good for you, and told her to take my coat. {medium}

      **Rennison:** Then I heard that she had been seized, and I thought, at the gate, in my coat. So I invented the
      visitors. Has it cost you much time? {high}
    shows: [beck, on foot, abed till late]
    opens: 423
