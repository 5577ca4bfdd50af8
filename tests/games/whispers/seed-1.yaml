game: whispers
format: 1
title: "The Hollow Marrow"
difficulty: 2

prologue:
  text: |
    The favourite at Nether Sopwell’s flower show weighed four stone at breakfast. By the judging it weighed three pounds, and rang when tapped.

    Barnaby, Clement, Dilys, Godfrey, Mabel and Norris **each have a different locker, numbered from 1 to 6**. Unhelpfully, the show secretary keeps the register of lockers in cipher. **Each of six signs stands for a different number from 1 to 6**: the circle, the heart, the moon, the star, the triangle and the key.

    One of the six people is the saboteur.

sets:
  person: [Barnaby, Clement, Dilys, Godfrey, Mabel, Norris]
  sign: [the circle, the heart, the moon, the star, the triangle, the key]
  digit: [1, 2, 3, 4, 5, 6]
  total: [3, 4, 5, 6, 7, 8, 9, 10, 11]

unknowns:
  worth: {of: sign, is: digit, all different: yes, told as: <sign> stands for <digit>}
  locker: {of: person, is: digit, all different: yes, told as: <person> has locker <digit>}
  culprit: {is: person, told as: <person> is the saboteur}

sentences:
  "<sign> stands for <digit>": "worth(sign) = digit"
  "<sign> plus <sign 2> makes <sign 3>": "worth(sign) + worth(sign 2) = worth(sign 3)"
  "<sign> and <sign 2> add up to <total>": "worth(sign) + worth(sign 2) = total"
  "<sign> is twice <sign 2>": "worth(sign) = worth(sign 2) + worth(sign 2)"
  "<sign> and <sign 2> differ by one": "gap(worth(sign), worth(sign 2)) = 1"
  "<sign> is more than <sign 2>": "worth(sign) > worth(sign 2)"
  "<sign> is an odd number": "worth(sign) mod 2 = 1"
  "<person>’s locker number is <sign>": "locker(person) = worth(sign)"
  "<person>’s locker number is one more than <sign>": "locker(person) = worth(sign) + 1"
  "<person>’s locker number is less than <sign>": "locker(person) < worth(sign)"
  "<person>’s and <person 2>’s locker numbers differ by two": "gap(locker(person), locker(person 2)) = 2"
  "<person>’s locker number is either <sign> or <sign 2>": "locker(person) = worth(sign) or locker(person) = worth(sign 2)"
  "<person>’s locker number is even": "locker(person) mod 2 = 0"
  "the saboteur’s locker number is <sign> minus <sign 2>": "locker(culprit) = worth(sign) - worth(sign 2)"
  "the saboteur’s locker number is <sign> plus <sign 2>": "locker(culprit) = worth(sign) + worth(sign 2)"

cards:
  Ines:
    text: |
      The constable licks his pencil and reads out that **the star is an odd number**.

      The blotter has kept one of the register’s sums, which is correct.
    picture:
      description: "A sum in signs: the key plus the star equals the heart."
      svg: |
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 360 140">
        <rect width="360" height="140" fill="#f4ecd8"/>
        <path d="M12 18L346 10L340 40L350 66L341 96L348 124L16 130Z" fill="#fffaf0" stroke="#8a7c62"/>
        <path d="M110 70H134M122 58V82M224 64H248M224 76H248" stroke="#2b2620" stroke-width="4"/>
        <g fill="#24406b"><g transform="translate(64 70)"><path d="M-6 0H30V15M19 0V12M-6 0A12 12 0 1 0-6 0.1" fill="none" stroke="#24406b" stroke-width="7"/></g><g transform="translate(178 70)"><path d="M0-30L7-10L29-9L12 4L18 25L0 13L-18 25L-12 4L-29-9L-7-10Z"/></g>
        <g transform="translate(294 70)"><path d="M0 27C-44-4-20-40 0-14C20-40 44-4 0 27Z"/></g><circle cx="30" cy="114" r="4"/><circle cx="39" cy="119" r="1.5"/></g></svg>
      facts: ["the key plus the star makes the heart"]
  Quill:
    text: |
      The jam judge, holding a jar to the light, rules that **the moon plus the key makes the triangle**. She further finds that **Barnaby’s and Mabel’s locker numbers differ by two**.
  Uma:
    text: |
      The postmistress happens to know, envelopes being so thin, that **the triangle stands for 5**. With your change comes word that **the saboteur’s locker number is the moon plus the star**.
  Zeki:
    text: |
      The vicar, who never gossips, asks you to pray over the news that **Barnaby’s locker number is the triangle**.

questions:
  - ask: "Who has locker 5?"
    options:
      "Barnaby": "locker('Barnaby') = '5'"
      "Clement": "locker('Clement') = '5'"
      "Dilys": "locker('Dilys') = '5'"
      "Godfrey": "locker('Godfrey') = '5'"
      "Mabel": "locker('Mabel') = '5'"
      "Norris": "locker('Norris') = '5'"
    answer: "Barnaby"
  - ask: "Which sign stands for 3?"
    options:
      "The circle": "worth('the circle') = '3'"
      "The heart": "worth('the heart') = '3'"
      "The moon": "worth('the moon') = '3'"
      "The star": "worth('the star') = '3'"
      "The triangle": "worth('the triangle') = '3'"
      "The key": "worth('the key') = '3'"
    answer: "The key"
  - ask: "Who hollowed out the marrow?"
    options:
      "Barnaby": "culprit = 'Barnaby'"
      "Clement": "culprit = 'Clement'"
      "Dilys": "culprit = 'Dilys'"
      "Godfrey": "culprit = 'Godfrey'"
      "Mabel": "culprit = 'Mabel'"
      "Norris": "culprit = 'Norris'"
    answer: "Mabel"

epilogue:
  text: |
    Mabel meant only to see whether it was solid all through. “And it was,” the committee is told, with real admiration.
