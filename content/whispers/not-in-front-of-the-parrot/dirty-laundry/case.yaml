game: whispers
format: 1
title: Dirty Laundry
blurb: In Naples, the Fancier's orders are hung out to dry.
cover: cover.svg
difficulty: 3

prologue:
  text: |
    The Fancier's people in Naples never say anything. They peg it out.

    Four washing lines cross the Alley of the Seven Aunts, and each spells a word of three letters. The code uses five
    things: a dress, a glove, a shirt, a sock and some trousers. Each always stands for the same letter, and between
    them they cover the vowels E and O and the consonants N, T and W.

    The gang's lookout sits at one end of the alley, you don't know which, and reads every line from his left to his
    right. A line's *word* is what he reads.

    You each take a different line, creep to one end of the alley or the other, and sketch what you see from there.
    Then a bell rings, and all the washing is whisked indoors.

    You ring London to say that you have seen the enemy's trousers and cannot make sense of them.

    “Well, go and look,” says Mrs Harbottle.
  rules:
    - every(a in agent, opening(a) = means(left peg(a)) or backwards(a))
    - every(a in agent, closing(a) = means(right peg(a)) or backwards(a))
    - every(a in agent, if backwards(a) then (opening(a) = means(right peg(a)) and closing(a) = means(left peg(a))))

sets:
  garment: [dress, glove, shirt, sock, trousers]
  letter: [E, N, O, T, W]
  side: [as the lookout does, from the far side]

unknowns:
  means: {of: garment, is: letter, all different: yes, told as: the <garment> must mean <letter>}
  left peg: {of: agent, is: garment}
  middle peg: {of: agent, is: garment}
  right peg: {of: agent, is: garment}
  view: {of: agent, is: side, told as: <agent> saw the washing <side>}
  opening: {of: agent, is: letter, told as: <agent>'s word starts with <letter>}
  closing: {of: agent, is: letter, told as: <agent>'s word ends with <letter>}

definitions:
  backwards(<agent>): view(agent) = from the far side
  spells(<agent>, <letter>, <letter 2>, <letter 3>): >-
    opening(agent) = letter and means(middle peg(agent)) = letter 2 and closing(agent) = letter 3
  pegs out(<garment>, <garment 2>, <garment 3>): means(garment) = W and means(garment 2) = E and means(garment 3) = T

sentences:
  I saw <garment>, <garment 2>, <garment 3>: left peg(me) = garment and middle peg(me) = garment 2 and right peg(me) = garment 3
  the <garment> means <letter>: means(garment) = letter
  the <garment> means a vowel: means(garment) = E or means(garment) = O
  the <garment> means a consonant: means(garment) != E and means(garment) != O
  my word starts like <agent>'s: opening(me) = opening(agent)
  my word ends like <agent>'s: closing(me) = closing(agent)
  <agent>'s word ends with <letter>: closing(agent) = letter
  <agent>'s word has no <letter>: opening(agent) != letter and means(middle peg(agent)) != letter and closing(agent) != letter
  I stood at the same end as <agent>: backwards(me) iff backwards(agent)
  I stood at the other end from <agent>: backwards(me) != backwards(agent)

cards:
  Ines:
    text: |
      Here is your line, as you saw it. You also watched the lookout, who moves his lips when he reads. **Your word
      starts with the same letter as Quill's**, and **Zeki's word has no W**.
    facts: [my word starts like Quill's, Zeki's word has no W]
    picture:
      file: ines.svg
      description: A washing line. From left to right hang a shirt, a dress and a sock.
      facts: ["I saw shirt, dress, sock"]
  Quill:
    text: |
      Here is your line, as you saw it. While you were being dripped on, a laundress complained to her sister that she
      is forever washing that glove, because **the glove means a vowel**.
    picture:
      file: quill.svg
      description: A washing line. From left to right hang a pair of trousers, a glove and a shirt.
      facts: ["I saw trousers, glove, shirt"]
  Uma:
    text: |
      Here is your line, as you saw it. Far away, somebody was eating a pizza: **you stood at the other end of the
      alley from Zeki**. Up a drainpipe you found one corner of the code book, which says that **the shirt means T**.
    facts: [I stood at the other end from Zeki, the shirt means T]
    picture:
      file: uma.svg
      description: A washing line. From left to right hang a dress, a sock and a pair of trousers.
      facts: ["I saw dress, sock, trousers"]
  Zeki:
    text: |
      Here is your line, as you saw it. **You stood at the same end as Ines**, who would not share your pizza. The man
      who baked it has lived under this code for years, and is sure that **Ines's word ends with O**.
    facts: [I stood at the same end as Ines, Ines's word ends with O]
    picture:
      file: zeki.svg
      description: A washing line. From left to right hang a sock, a pair of trousers and a glove.
      facts: ["I saw sock, trousers, glove"]

questions:
  - ask: What is Quill's word?
    options:
      NET: spells(Quill, N, E, T)
      NOT: spells(Quill, N, O, T)
      ONE: spells(Quill, O, N, E)
      TEN: spells(Quill, T, E, N)
      TON: spells(Quill, T, O, N)
      TWO: spells(Quill, T, W, O)
    answer: TEN
    solution: |
      Ines's word and Quill's start alike, and all that their lines share is the shirt, T. So Quill saw his from
      behind. The sock ends Ines's word and is O, which leaves E for the glove. Zeki's trousers are not W, so they are
      N. Quill saw NET, but the word is **TEN**.
  - ask: Which letter starts Uma's word?
    about: opening(Uma)
    answer: N
    solution: |
      Ines saw her line the right way round, and Zeki stood beside her. Uma was at the other end. She saw WON, but the
      lookout read NOW, which starts with **N**.
  - ask: Which washing, from his left to his right, would the lookout read as WET?
    options:
      Dress, glove, shirt: pegs out(dress, glove, shirt)
      Dress, trousers, sock: pegs out(dress, trousers, sock)
      Glove, sock, dress: pegs out(glove, sock, dress)
      Shirt, glove, dress: pegs out(shirt, glove, dress)
      Sock, trousers, glove: pegs out(sock, trousers, glove)
      Trousers, sock, shirt: pegs out(trousers, sock, shirt)
    answer: Dress, glove, shirt
    solution: |
      The shirt is T, the sock O, the glove E and the trousers N, which leaves W for the dress. From his left, the
      lookout must see **dress, glove, shirt**.

epilogue:
  text: |
    For one bad minute you thought that the gang had WON, and had a NET. But the four lines say TWO, ONE, TEN, NOW:
    two crates, one key, dock ten, and at once.

    Only the signal for rain can stop them, and you have no dress. Without a word, a woman on a balcony puts down two
    yards of red knitting and drops one on Quill. The gang read WET, look at the cloudless sky, and go home, orders
    being orders.

    At dock ten you open both crates, and sixty parrots leave for Africa, calling out the secrets of the Italian navy.
    But the new key has gone ahead by post, to a bird club in the Alps.

    On the line to London you can hear Crake whistling, like a canary. Then Mrs Harbottle comes on.

    “Wrap up warm,” she says. For once it is useful.
