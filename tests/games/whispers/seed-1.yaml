game: whispers
format: 1
title: Unforeseen
difficulty: 2

prologue:
  text: |
    The fortune teller at Bellamy’s Circus has told forty people that they will meet a stout orange stranger. Her crystal ball has been swapped for a goldfish bowl.

    Bettina, Carlotta, Django, Gaspard, Mirela and Pavel **each have a different locker, numbered from 1 to 6**. Unhelpfully, the ringmaster keeps the register of lockers in cipher. **Each of six signs stands for a different number from 1 to 6**: the circle, the heart, the moon, the star, the triangle and the key.

    One of the six people is the thief.

sets:
  person: [Bettina, Carlotta, Django, Gaspard, Mirela, Pavel]
  sign: [the circle, the heart, the moon, the star, the triangle, the key]
  digit: [1, 2, 3, 4, 5, 6]
  total: [3, 4, 5, 6, 7, 8, 9, 10, 11]

unknowns:
  worth: {of: sign, is: digit, all different: yes, told as: <sign> stands for <digit>}
  locker: {of: person, is: digit, all different: yes, told as: <person> has locker <digit>}
  culprit: {is: person, told as: <person> is the thief}

sentences:
  <sign> stands for <digit>: worth(sign) = digit
  <sign> plus <sign 2> makes <sign 3>: worth(sign) + worth(sign 2) = worth(sign 3)
  <sign> and <sign 2> add up to <total>: worth(sign) + worth(sign 2) = total
  <sign> is twice <sign 2>: worth(sign) = worth(sign 2) + worth(sign 2)
  <sign> and <sign 2> differ by one: gap(worth(sign), worth(sign 2)) = 1
  <sign> is more than <sign 2>: worth(sign) > worth(sign 2)
  <sign> is an odd number: worth(sign) mod 2 = 1
  <person>’s locker number is <sign>: locker(person) = worth(sign)
  <person>’s locker number is one more than <sign>: locker(person) = worth(sign) + 1
  <person>’s locker number is less than <sign>: locker(person) < worth(sign)
  <person>’s and <person 2>’s locker numbers differ by two: gap(locker(person), locker(person 2)) = 2
  <person>’s locker number is either <sign> or <sign 2>: locker(person) = worth(sign) or locker(person) = worth(sign 2)
  <person>’s locker number is even: locker(person) mod 2 = 0
  the thief’s locker number is <sign> minus <sign 2>: locker(culprit) = worth(sign) - worth(sign 2)
  the thief’s locker number is <sign> plus <sign 2>: locker(culprit) = worth(sign) + worth(sign 2)

cards:
  Ines:
    text: |
      The counting horse stamps out, over an hour, that **Carlotta’s locker number is one more than the circle**. One sugar lump later, you have it that **the thief’s locker number is the star minus the circle**.
  Quill:
    text: |
      A clown tells you gravely, as his trousers fall, that **Mirela’s locker number is the key**. His buttonhole squirts that **the thief’s locker number is the moon plus the circle**.
  Uma:
    text: |
      The ventriloquist saw nothing, but his dummy says that **Django’s locker number is the triangle**. From its suitcase, it adds that **Pavel’s locker number is one more than the triangle**.
  Zeki:
    text: |
      The tightrope walker, on balance, is sure that **the heart stands for 5**.

questions:
  - ask: Who has locker 3?
    options:
      Bettina: locker('Bettina') = '3'
      Carlotta: locker('Carlotta') = '3'
      Django: locker('Django') = '3'
      Gaspard: locker('Gaspard') = '3'
      Mirela: locker('Mirela') = '3'
      Pavel: locker('Pavel') = '3'
    answer: Django
  - ask: What number does the key stand for?
    options:
      1: worth('the key') = '1'
      2: worth('the key') = '2'
      3: worth('the key') = '3'
      4: worth('the key') = '4'
      5: worth('the key') = '5'
      6: worth('the key') = '6'
    answer: 6
  - ask: Who swapped the crystal ball?
    options:
      Bettina: culprit = 'Bettina'
      Carlotta: culprit = 'Carlotta'
      Django: culprit = 'Django'
      Gaspard: culprit = 'Gaspard'
      Mirela: culprit = 'Mirela'
      Pavel: culprit = 'Pavel'
    answer: Django

epilogue:
  text: |
    Django wanted a private look at Saturday’s racing, and saw only a policeman getting larger.
