layouts:
  - {difficulties: [1], size: 5, words: {count: five}, world: {sets: {total: [3, 4, 5, 6, 7, 8, 9]}}}
  - {difficulties: [2, 3, 4], size: 6, words: {count: six}, world: {sets: {total: [3, 4, 5, 6, 7, 8, 9, 10, 11]}}}

lists:
  sign: [the circle, the heart, the moon, the star, the triangle, the square]
  digit: [1, 2, 3, 4, 5, 6]

words:
  puzzle: |
    $Person_list **each have a different $box, numbered from 1 to $size**. The list is in cipher, and **each of $count signs stands for a different number from 1 to $size**: $sign_list. One of the $count is $villain, whom your witnesses know only as $figure.

world:
  sets:
    person: [$person_set]
    sign: [$sign_set]
    digit: [$digit_set]

  unknowns:
    worth: {of: sign, is: digit, all different: yes, told as: <sign> stands for <digit>}
    locker: {of: person, is: digit, all different: yes, told as: <person> has $box <digit>}
    culprit: {is: person, told as: <person> is $villain}

  definitions:
    counted(<person>, <agent>): locker(person)

# The kinds of witness that a story supplies, and how to tell the clues that each could know.
sources:
  boxes: [<person, $figure]
  signs: <sign

clues:
  <sign> stands for <digit>:
    means: worth(sign) = digit
    offered: 1 1 1 1
  <sign> plus <sign 2> makes <sign 3>:
    means: worth(sign) + worth(sign 2) = worth(sign 3)
    offered: 2 2 2 1
    exhibit:
      found: The blotter has kept one of the list’s sums, which is correct.
      description: "A sum in signs: $word1 plus $word2 equals $word3."
      marks:
        - <circle r="26"/>
        - <path d="M0 27C-44-4-20-40 0-14C20-40 44-4 0 27Z"/>
        - <path d="M14-26A28 28 0 1 0 22 20A26 26 0 0 1 14-26Z"/>
        - <path d="M0-30L7-10L29-9L12 4L18 25L0 13L-18 25L-12 4L-29-9L-7-10Z"/>
        - <path d="M0-27L29 25H-29Z"/>
        - <path d="M-24-24H24V24H-24Z"/>
      svg: |
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 360 140">
        <rect width="360" height="140" fill="#f4ecd8"/>
        <path d="M12 18L346 10L340 40L350 66L341 96L348 124L16 130Z" fill="#fffaf0" stroke="#8a7c62"/>
        <path d="M110 70H134M122 58V82M224 64H248M224 76H248" stroke="#2b2620" stroke-width="4"/>
        <g fill="#24406b"><g transform="translate(64 70)">$mark1</g><g transform="translate(178 70)">$mark2</g>
        <g transform="translate(294 70)">$mark3</g><circle cx="30" cy="114" r="4"/><circle cx="39" cy="119" r="1.5"/></g></svg>
  <sign> and <sign 2> add up to <total>:
    means: worth(sign) + worth(sign 2) = total
    offered: 3 3 2 2
  <sign> is twice <sign 2>:
    means: worth(sign) = worth(sign 2) + worth(sign 2)
    offered: 2 2 1 1
  <sign> and <sign 2> differ by one:
    means: gap(worth(sign), worth(sign 2)) = 1
    offered: 1 2 3 3
  <sign> is more than <sign 2>:
    means: worth(sign) > worth(sign 2)
    offered: 1 2 3 4
  <sign> is an odd number:
    means: worth(sign) mod 2 = 1
    offered: 1 1 2 2
  <person>’s $box number is <sign>:
    means: counted(person, me) = worth(sign)
    offered: 4 3 2 2
  <person>’s $box number is one more than <sign>:
    means: counted(person, me) = worth(sign) + 1
    offered: 2 2 1 1
  <person>’s $box number is less than <sign>:
    means: counted(person, me) < worth(sign)
    offered: 0 2 3 4
  <person>’s and <person 2>’s $box numbers differ by two:
    means: gap(locker(person), locker(person 2)) = 2
    offered: 0 1 3 4
  <person>’s $box number is either <sign> or <sign 2>:
    means: counted(person, me) = worth(sign) or counted(person, me) = worth(sign 2)
    offered: 0 1 3 4
  <person>’s $box number is even:
    means: counted(person, me) mod 2 = 0
    offered: 0 1 2 2
  $figure has the number that is <sign> minus <sign 2>:
    means: counted(culprit, me) = worth(sign) - worth(sign 2)
    offered: 2 2 2 2
  $figure has the number that is <sign> plus <sign 2>:
    means: counted(culprit, me) = worth(sign) + worth(sign 2)
    offered: 2 2 2 2
  $figure has the $box next to <person>’s:
    means: gap(locker(culprit), locker(person)) = 1
    offered: 2 2 2 2
  <sign> is two more than <sign 2>:
    means: worth(sign) = worth(sign 2) + 2
    offered: 2 0 0 0
  <person>’s $box number is one less than <sign>:
    means: counted(person, me) + 1 = worth(sign)
    offered: 2 0 0 0

questions:
  culprit: {ask: "Who $deed?", blank: person 1, means: culprit = person 1}
  box: {ask: $ask_box, blank: digit 1, means: locker(culprit) = digit 1}
  sign: {ask: $ask_sign, blank: sign 1, means: worth(sign 1) = locker(culprit)}
