layouts:
  - {difficulties: [1, 2], size: 5, words: {count: five, last: "5:00"}}
  - {difficulties: [3, 4], size: 6, words: {count: six, last: "6:00"}}

lists:
  time: ["1:00", "2:00", "3:00", "4:00", "5:00", "6:00"]

words:
  puzzle: |
    $Person_list came **one at a time, on the hour, from 1:00 to $last**. **Each brought a different thing**: $thing_list. One of them is $villain, whom your witnesses know only as $figure.

world:
  sets:
    person: [$person_set]
    time: [$time_set]
    thing: [$thing_set]

  unknowns:
    came: {of: person, is: time, all different: yes, told as: <person> came at <time>}
    brought: {of: thing, is: time, all different: yes, told as: <thing> was brought at <time>}
    culprit: {is: person, told as: <person> is $villain}

  definitions:
    had(<person>, <thing>): came(person) = brought(thing)

# The kinds of witness that a story supplies, and how to tell the clues that each could know.
sources:
  figure: $figure
  things: <thing
  times: <person

clues:
  <person> came at <time>:
    means: came(person) = time
    offered: 2 2 1 1
    exhibit:
      found: You find somebody’s pass, which was stamped on arrival.
      description: A visitor’s slip in the name of $word1. Its clock shows $word2 as the time of arrival.
      marks: [30, 60, 90, 120, 150, 180]
      svg: |
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 360 180" font-family="Georgia, serif" fill="#2b2620">
        <rect width="360" height="180" fill="#f4ecd8"/>
        <rect x="10" y="10" width="340" height="160" rx="6" fill="#fffaf0" stroke="#2b2620" stroke-dasharray="7 4"/>
        <text x="28" y="48" font-size="14" letter-spacing="3">VISITOR</text>
        <text x="28" y="100" font-size="28" font-style="italic" fill="#24406b">$word1</text>
        <path d="M28 110H180" stroke="#2b2620"/>
        <text x="180" y="148" font-size="14" letter-spacing="3" text-anchor="end">CAME AT</text>
        <g transform="translate(268 90)" fill="#8c2f24" font-size="14" text-anchor="middle">
        <circle r="68" fill="none" stroke="#8c2f24" stroke-width="3"/>
        <text y="-49">12</text><text x="27" y="-42">1</text><text x="47" y="-22">2</text><text x="54" y="5">3</text>
        <text x="47" y="32">4</text><text x="27" y="52">5</text><text y="59">6</text><text x="-27" y="52">7</text>
        <text x="-47" y="32">8</text><text x="-54" y="5">9</text><text x="-46" y="-22">10</text><text x="-27" y="-42">11</text>
        <g stroke="#2b2620" stroke-linecap="round"><path d="M0 0V-44" stroke-width="2"/>
        <path d="M0 0V-32" stroke-width="6" transform="rotate($mark2)"/></g></g></svg>
  <person> came before <person 2>:
    means: came(person) < came(person 2)
    offered: 3 4 5 5
  <person> came exactly an hour after <person 2>:
    means: came(person) = came(person 2) + 60
    offered: 3 2 2 2
  <person> and <person 2> came two hours apart:
    means: gap(came(person), came(person 2)) = 120
    offered: 1 2 3 3
  <person> came either first or last:
    means: came(person) = 1:00 or came(person) = $last
    offered: 1 1 2 2
  <person> came later than <time>:
    means: came(person) > time
    offered: 1 2 2 3
  <person> carried <thing>:
    means: had(person, thing)
    offered: 3 2 2 2
  <person> carried either <thing> or <thing 2>:
    means: had(person, thing) or had(person, thing 2)
    offered: 0 2 3 4
  <person> did not carry <thing>:
    means: not had(person, thing)
    offered: 0 1 2 3
  <thing> arrived exactly an hour before <person>:
    means: brought(thing) + 60 = came(person)
    offered: 2 2 2 2
  <thing> arrived earlier than <thing 2>:
    means: brought(thing) < brought(thing 2)
    offered: 1 2 4 4
  $figure came directly before or after <person>:
    means: gap(came(culprit), came(person)) = 60
    offered: 2 2 1 1
  $figure came later than whoever brought <thing>:
    means: came(culprit) > brought(thing)
    offered: 1 2 2 2
  $figure came before <person>:
    means: came(culprit) < came(person)
    offered: 1 2 2 2
  <thing> arrived at <time>:
    means: brought(thing) = time
    offered: 1 1 1 1
  $figure brought either <thing> or <thing 2>:
    means: came(culprit) = brought(thing) or came(culprit) = brought(thing 2)
    offered: 1 1 1 1
  <thing> arrived exactly an hour after <thing 2>:
    means: brought(thing) = brought(thing 2) + 60
    offered: 2 1 1 0
  <thing> and <thing 2> arrived two hours apart:
    means: gap(brought(thing), brought(thing 2)) = 120
    offered: 2 1 1 1
  $figure came exactly an hour after whoever brought <thing>:
    means: came(culprit) = brought(thing) + 60
    offered: 1 1 0 0
  $figure came two hours before or after whoever brought <thing>:
    means: gap(came(culprit), brought(thing)) = 120
    offered: 2 1 1 1

questions:
  culprit: {ask: "Who $deed?", blank: person 1, means: culprit = person 1}
  hour: {ask: $ask_hour, blank: time 1, means: came(culprit) = time 1}
  thing: {ask: $ask_thing, blank: thing 1, means: came(culprit) = brought(thing 1)}
