name: seating

layouts:
  - {difficulties: [1, 2, 3, 4], size: 6}

lists:
  drink: [cocoa, ginger beer, lemonade, milk, sherry, tea]

words:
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

prologue: |
  On the day of the crime, $person_list sat down to $meal at **a round table, with six chairs numbered clockwise**. Nobody changed places, and **each had a different drink**: $drink_list.

  One of the six is $villain.

picture:
  description: A round table with chairs 1 to 6 going clockwise. Chair 1 is opposite 4, 2 is opposite 5, and 3 is opposite 6.
  svg: $table</svg>

world:
  sets:
    person: $person_set
    chair: [1, 2, 3, 4, 5, 6]
    drink: $drink_set

  unknowns:
    sat: {of: person, is: chair, all different: yes, told as: <person> sat in chair <chair>}
    served: {of: drink, is: chair, all different: yes, told as: the <drink> went to chair <chair>}
    culprit: {is: person, told as: <person> is $villain}

  definitions:
    beside(<chair>, <chair 2>): gap(chair, chair 2) = 1 or gap(chair, chair 2) = 5
    opposite(<chair>, <chair 2>): gap(chair, chair 2) = 3
    follows(<chair>, <chair 2>): chair - chair 2 mod 6 = 1

clues:
  - says: <person> sat in chair <chair>
    means: sat(person) = chair
    offered: [2, 2, 2, 2]
    exhibit:
      found: One place card is still on the chair where its owner sat.
      description: The round table, with a place card for $word1 on chair $word2.
      marks: [$at1, $at2, $at3, $at4, $at5, $at6]
      svg: |
        $table
        <g transform="$mark2"><g transform="rotate(-4)"><rect x="-50" y="11" width="100" height="25" fill="#fff" stroke="#24406b" stroke-width="2"/>
        <text y="29" font-size="17" font-style="italic" font-weight="bold" fill="#24406b">$word1</text></g></g></svg>
  - says: <person> sat opposite <person 2>
    means: opposite(sat(person), sat(person 2))
    offered: [2, 2, 2, 1]
  - says: <person> sat next to <person 2>
    means: beside(sat(person), sat(person 2))
    offered: [3, 4, 4, 4]
  - says: <person> did not sit next to <person 2>
    means: not beside(sat(person), sat(person 2))
    offered: [1, 2, 3, 4]
  - says: <person> sat one chair clockwise from <person 2>
    means: follows(sat(person), sat(person 2))
    offered: [2, 2, 2, 1]
  - says: <person> sat two chairs clockwise from <person 2>
    means: sat(person) - sat(person 2) mod 6 = 2
    offered: [2, 1, 0, 0]
  - says: <person> had an odd-numbered chair
    means: sat(person) mod 2 = 1
    offered: [1, 1, 1, 2]
  - says: <person> drank <drink>
    means: sat(person) = served(drink)
    offered: [2, 2, 2, 1]
  - says: <person> drank neither <drink> nor <drink 2>
    means: sat(person) != served(drink) and sat(person) != served(drink 2)
    offered: [0, 1, 2, 3]
  - says: <person> sat next to whoever drank <drink>
    means: beside(sat(person), served(drink))
    offered: [1, 3, 4, 5]
  - says: <person> sat opposite whoever drank <drink>
    means: opposite(sat(person), served(drink))
    offered: [2, 1, 0, 0]
  - says: the <drink> was served opposite the <drink 2>
    means: opposite(served(drink), served(drink 2))
    offered: [1, 2, 2, 2]
  - says: the <drink> went to chair <chair> or <chair 2>
    means: served(drink) = chair or served(drink) = chair 2
    offered: [0, 1, 2, 2]
  - says: $villain sat next to <person>
    means: beside(sat(culprit), sat(person))
    offered: [2, 2, 2, 1]
  - says: $villain sat opposite whoever drank <drink>
    means: opposite(sat(culprit), served(drink))
    offered: [1, 1, 1, 1]
  - says: $villain sat one chair clockwise from <person>
    means: follows(sat(culprit), sat(person))
    offered: [1, 1, 0, 0]
  - says: $villain drank either <drink> or <drink 2>
    means: sat(culprit) = served(drink) or sat(culprit) = served(drink 2)
    offered: [0, 1, 2, 2]

questions:
  - {ask: "Who $deed?", answer: person 1, means: culprit = person 1}
  - {ask: "Who sat in chair <chair 1>?", answer: person 1, means: sat(person 1) = chair 1}
  - {ask: "Who sat opposite <person 1>?", answer: person 2, means: "opposite(sat(person 1), sat(person 2))"}
  - {ask: "What did <person 1> drink?", answer: drink 1, means: sat(person 1) = served(drink 1)}
  - {ask: "Which chair had the <drink 1>?", answer: chair 1, means: served(drink 1) = chair 1}
