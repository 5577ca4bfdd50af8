witnesses:
  Edda Voss:
    speaks as: Voss
    picture: pictures/voss.svg
    tries: 3
    replies:
      - |
        **Voss:** I have read it twice, and I agree with every word. I taught for thirty years, and I know
        when a child has put up its hand with nothing to say.

        Tip: A miss costs the hour. Look for a paper that cannot be true if her words are.
      - |
        **Voss:** No. Think it through, and then try again.
      - |
        **Voss:** That will do. You may put the rest in writing.
  Mina Sayer:
    speaks as: Sayer
    picture: pictures/sayer.svg
    tries: 3
    replies:
      - |
        **Sayer:** I don't get it. What's that got to do with what I said?
      - |
        **Sayer:** I've been up all night. Is that it?
      - |
        **Sayer:** I'm going back to bed. Don't ring again.

confrontations:
  Voss thinks again:
    line: [They were flying beautifully, two men to lift one]
    with: [1, 1 back, 5, 7, Sayer thinks again]
    text: |
      She reads it with her glasses on, and then with them off.

      **Voss:** Very well. I have not lifted a box this year, nor stood and watched them. I have had other
      things on my mind, and one does not care to say so. {medium}

      **You:** So they may have been light?

      **Voss:** They wanted syrup before the winter, and they did not get it. The girl had a key all that
      time, and she has it still. You might ask why she was so anxious to get at them. {low}

      Tip: This is a new paper. At the end you will cite up to four papers for each main answer, which
      together must leave no other. The proof earns more than the answer, so bookmark what matters.
    shows: [not fed, Voss lied]
  Sayer thinks again:
    line: I haven't been near it
    claims: thumb != Mina Sayer
    text: |
      She looks at her own thumb.

      **Sayer:** Saturday. I only wanted to see they were all right. I put my ear to every one, and it was
      warm out, and there wasn't a sound. {high}

      **You:** And on Sunday night?

      **Sayer:** Work, eight till eight. Ring them.

      You ring them, and she was.
    shows: [thumb = Mina Sayer, taker != Mina Sayer, not flew this spring]
