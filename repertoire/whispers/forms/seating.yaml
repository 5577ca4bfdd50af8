layouts:
  - {difficulties: [1, 2, 3, 4], size: 6}

lists:
  drink: [cocoa, ginger beer, lemonade, milk, sherry, tea]

words:
  puzzle: |
    $Person_list sat at **a round table, with six chairs numbered clockwise**. **Each had a different drink**: $drink_list. One of them is $villain, whom your witnesses know only as $figure.
  at1: translate(180 40)
  at2: translate(275 95)
  at3: translate(275 205)
  at4: translate(180 260)
  at5: translate(85 205)
  at6: translate(85 95)
  chair: <circle r="23" fill="#8c2f24" stroke="#2b2620" stroke-width="2"/>
  table: |
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 360 310" font-family="Georgia, serif" text-anchor="middle">
    <rect width="360" height="310" fill="#f4ecd8"/>
    <circle cx="180" cy="150" r="82" fill="#fffaf0" stroke="#2b2620" stroke-width="3"/>
    <circle cx="180" cy="150" r="64" fill="none" stroke="#c9bb9a" stroke-width="19" stroke-linecap="round" stroke-dasharray="0 67.02" transform="rotate(30 180 150)"/>
    <path d="M150 134A36 36 0 0 1 210 134M211 122L210 134L199 130" fill="none" stroke="#2b2620" stroke-width="2"/>
    <text x="180" y="160" font-size="15" font-style="italic" fill="#2b2620">clockwise</text>
    <g font-size="22" fill="#fffaf0">
    <g transform="$at1">$chair<text y="7">1</text></g><g transform="$at2">$chair<text y="7">2</text></g>
    <g transform="$at3">$chair<text y="7">3</text></g><g transform="$at4">$chair<text y="7">4</text></g>
    <g transform="$at5">$chair<text y="7">5</text></g><g transform="$at6">$chair<text y="7">6</text></g></g>

picture:
  description: A round table with chairs 1 to 6 going clockwise. Chair 1 is opposite 4, 2 is opposite 5, and 3 is opposite 6.
  svg: $table</svg>

world:
  sets:
    person: [$person_set]
    chair: [1, 2, 3, 4, 5, 6]
    drink: [$drink_set]

  unknowns:
    sat: {of: person, is: chair, all different: yes, told as: <person> sat in chair <chair>}
    served: {of: drink, is: chair, all different: yes, told as: the <drink> went to chair <chair>}
    culprit: {is: person, told as: <person> is $villain}

  definitions:
    beside(<chair>, <chair 2>): gap(chair, chair 2) = 1 or gap(chair, chair 2) = 5
    opposite(<chair>, <chair 2>): gap(chair, chair 2) = 3
    follows(<chair>, <chair 2>): chair - chair 2 mod 6 = 1
    placed(<person>, <chair>): sat(person) = chair
    poured(<drink>, <chair>): served(drink) = chair

# The kinds of witness that a story supplies, and how to tell the clues that each could know.
sources:
  figure: $figure
  drinks: <drink
  seats: <person

clues:
  <person> sat in chair <chair>:
    means: placed(person, chair)
    offered: 2 2 2 2
    exhibit:
      found: One place card is still on its chair.
      description: The round table, with a place card for $word1 on chair $word2.
      marks: [$at1, $at2, $at3, $at4, $at5, $at6]
      svg: |
        $table
        <g transform="$mark2"><g transform="rotate(-4)"><rect x="-50" y="11" width="100" height="25" fill="#fff" stroke="#24406b" stroke-width="2"/>
        <text y="29" font-size="17" font-style="italic" font-weight="bold" fill="#24406b">$word1</text></g></g></svg>
  <person> sat opposite <person 2>:
    means: opposite(sat(person), sat(person 2))
    offered: 2 2 2 1
  <person> sat next to <person 2>:
    means: beside(sat(person), sat(person 2))
    offered: 3 4 4 4
  <person> did not sit next to <person 2>:
    means: not beside(sat(person), sat(person 2))
    offered: 1 2 3 4
  <person> sat one chair clockwise from <person 2>:
    means: follows(sat(person), sat(person 2))
    offered: 2 2 2 1
  <person> sat two chairs clockwise from <person 2>:
    means: sat(person) - sat(person 2) mod 6 = 2
    offered: 2 1 0 0
  <person> had an odd-numbered chair:
    means: placed(person, 1) or placed(person, 3) or placed(person, 5)
    offered: 1 1 1 2
  <person> drank <drink>:
    means: sat(person) = served(drink)
    offered: 2 2 2 1
  <person> drank neither <drink> nor <drink 2>:
    means: sat(person) != served(drink) and sat(person) != served(drink 2)
    offered: 0 1 2 3
  <person> sat next to whoever drank <drink>:
    means: beside(sat(person), served(drink))
    offered: 1 3 4 5
  <person> sat opposite whoever drank <drink>:
    means: opposite(sat(person), served(drink))
    offered: 2 1 0 0
  the <drink> was served opposite the <drink 2>:
    means: opposite(served(drink), served(drink 2))
    offered: 1 2 2 2
  the <drink> went to chair <chair> or <chair 2>:
    means: poured(drink, chair) or poured(drink, chair 2)
    offered: 0 1 2 2
  $figure sat next to <person>:
    means: beside(sat(culprit), sat(person))
    offered: 2 2 2 1
  $figure sat opposite whoever drank <drink>:
    means: opposite(sat(culprit), served(drink))
    offered: 1 1 1 1
  $figure sat one chair clockwise from <person>:
    means: follows(sat(culprit), sat(person))
    offered: 1 1 0 0
  $figure drank either <drink> or <drink 2>:
    means: sat(culprit) = served(drink) or sat(culprit) = served(drink 2)
    offered: 0 1 2 2
  the <drink> went to chair <chair>:
    means: poured(drink, chair)
    offered: 1 1 1 1
  <person> sat in chair <chair> or <chair 2>:
    means: placed(person, chair) or placed(person, chair 2)
    offered: 0 1 1 1
  $figure sat opposite <person>:
    means: opposite(sat(culprit), sat(person))
    offered: 1 0 0 0
  $figure sat next to whoever drank <drink>:
    means: beside(sat(culprit), served(drink))
    offered: 2 1 1 1
  the <drink> was served next to the <drink 2>:
    means: beside(served(drink), served(drink 2))
    offered: 2 1 1 1
  <person> sat one chair clockwise from whoever drank <drink>:
    means: follows(sat(person), served(drink))
    offered: 2 0 0 0
  the <drink> was served one chair clockwise from the <drink 2>:
    means: follows(served(drink), served(drink 2))
    offered: 2 0 0 0
  $figure sat two chairs clockwise from whoever drank <drink>:
    means: sat(culprit) - served(drink) mod 6 = 2
    offered: 1 0 0 0

questions:
  culprit: {ask: "Who $deed?", blank: person 1, means: culprit = person 1}
  chair: {ask: $ask_chair, blank: chair 1, means: sat(culprit) = chair 1}
  drink: {ask: $ask_drink, blank: drink 1, means: sat(culprit) = served(drink 1)}
