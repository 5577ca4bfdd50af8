# Rooms 1 to 3 are the north row and 4 to 6 the south, each from west to east. A door is named for its two rooms.
layouts:
  - difficulties: [1, 2, 3, 4]
    size: 6
    world:
      tables:
        door: {rows: [[$room1, $room2], [$room2, $room3], [$room1, $room4], [$room2, $room5], [$room5, $room6]]}
        rug: {rows: [[$room1], [$room3], [$room5]]}
    words:
      doors_told: $room1 and $room2; $room2 and $room3; $room1 and $room4; $room2 and $room5; $room5 and $room6
      doors_drawn: $door12$door23$door14$door25$door56
      rugs_told: $room1, $room3 and $room5
      rugs_drawn: <g transform="$at1">$rug</g><g transform="$at3">$rug</g><g transform="$at5">$rug</g>
  - difficulties: [1, 2, 3, 4]
    size: 6
    world:
      tables:
        door: {rows: [[$room1, $room2], [$room1, $room4], [$room4, $room5], [$room5, $room6], [$room3, $room6]]}
        rug: {rows: [[$room2], [$room6]]}
    words:
      doors_told: $room1 and $room2; $room1 and $room4; $room4 and $room5; $room5 and $room6; $room3 and $room6
      doors_drawn: $door12$door14$door45$door56$door36
      rugs_told: $room2 and $room6
      rugs_drawn: <g transform="$at2">$rug</g><g transform="$at6">$rug</g>
  - difficulties: [1, 2, 3, 4]
    size: 6
    world:
      tables:
        door: {rows: [[$room1, $room2], [$room2, $room3], [$room2, $room5], [$room3, $room6], [$room4, $room5], [$room5, $room6]]}
        rug: {rows: [[$room3], [$room4]]}
    words:
      doors_told: $room1 and $room2; $room2 and $room3; $room2 and $room5; $room3 and $room6; $room4 and $room5; $room5 and $room6
      doors_drawn: $door12$door23$door25$door36$door45$door56
      rugs_told: $room3 and $room4
      rugs_drawn: <g transform="$at3">$rug</g><g transform="$at4">$rug</g>

words:
  puzzle: |
    $Person_list were **each alone in one of these six rooms**, and **each room held one thing**: $thing_list. One of them is $villain, whom your witnesses know only as $figure.
  key: Two rooms are *one door away* when a door joins them. *Further west* and *further east* compare the plan’s three columns, whatever the row.
  at1: translate(80 90)
  at2: translate(210 90)
  at3: translate(340 90)
  at4: translate(80 200)
  at5: translate(210 200)
  at6: translate(340 200)
  door: <path d="M0-15V15" stroke="#fffaf0" stroke-width="8"/><path d="M-5-15H5M-5 15H24" stroke="#2b2620" stroke-width="2.5"/><path d="M0-15A30 30 0 0 1 24 15" fill="none" stroke="#8a7c62" stroke-dasharray="3 2"/>
  door12: <g transform="translate(145 106)">$door</g>
  door23: <g transform="translate(275 106)">$door</g>
  door45: <g transform="translate(145 226)">$door</g>
  door56: <g transform="translate(275 226)">$door</g>
  door14: <g transform="translate(80 145) rotate(90)">$door</g>
  door25: <g transform="translate(210 145) rotate(90)">$door</g>
  door36: <g transform="translate(340 145) rotate(90)">$door</g>
  rug: <path d="M-24 17H34M-24 23H34M-24 29H34M-24 35H34" stroke="#8c2f24"/><rect x="-19" y="13" width="48" height="26" fill="#b5533f"/><path d="M5 17L21 26L5 35L-11 26Z" fill="#f4ecd8"/>
  plan: |
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 420 270" font-family="Georgia, serif" fill="#2b2620" text-anchor="middle">
    <rect width="420" height="270" fill="#f4ecd8"/>
    <text x="210" y="24" font-size="14" letter-spacing="2">NORTH</text>
    <text x="15" y="24" font-size="14" text-anchor="start">← west</text><text x="405" y="24" font-size="14" text-anchor="end">east →</text>
    <path d="M15 35H405V255H15ZM145 35V255M275 35V255M15 145H405" fill="#fffaf0" stroke="#2b2620" stroke-width="5"/>
    $doors_drawn
    $rugs_drawn
    <g font-size="14"><text transform="$at1" y="-8">$Room1</text><text transform="$at2" y="-8">$Room2</text>
    <text transform="$at3" y="-8">$Room3</text><text transform="$at4" y="-8">$Room4</text>
    <text transform="$at5" y="-8">$Room5</text><text transform="$at6" y="-8">$Room6</text></g>

picture:
  description: >-
    A plan of six rooms in two rows. The north row, from west to east, has $room1, $room2 and $room3. The south row has
    $room4, $room5 and $room6. Doors join $doors_told. There are rugs in $rugs_told.
  svg: $plan</svg>

world:
  sets:
    person: [$person_set]
    room: [$room_set]
    thing: [$thing_set]

  unknowns:
    stood: {of: person, is: room, all different: yes, told as: <person> was in <room>}
    lay: {of: thing, is: room, all different: yes, told as: <thing> was in <room>}
    culprit: {is: person, told as: <person> is $villain}

  tables:
    door: {of: [room, room], both ways: yes}
    rug: {of: room}

  definitions:
    column(<room>): room - 1 mod 3
    joined(<room>, <room 2>): door(room, room 2)
    bears(<room>, <room 2>): room = room 2

# The kinds of witness that a story supplies, and how to tell the clues that each could know.
sources:
  figure: $figure
  things: <thing
  people: <person

clues:
  <person> was in <room>:
    means: bears(stood(person), room)
    offered: 2 2 1 1
    exhibit:
      found: Somebody has pencilled on a plan where one suspect stood.
      description: The plan, with the name $word1 pencilled in $word2.
      marks: [$at1, $at2, $at3, $at4, $at5, $at6]
      svg: |
        $plan
        <g transform="$mark2"><rect x="-52" y="-49" width="104" height="25" rx="12" fill="#fffaf0" stroke="#24406b" stroke-width="2"/>
        <text y="-31" font-size="17" font-style="italic" font-weight="bold" fill="#24406b">$word1</text></g></svg>
  <person> was one door away from <person 2>:
    means: joined(stood(person), stood(person 2))
    offered: 3 4 4 4
  <person> was one door away from <room>:
    means: some(r in room, joined(stood(person), r) and bears(r, room))
    offered: 2 2 2 2
  <person> was due north of <person 2>:
    means: stood(person) + 3 = stood(person 2)
    offered: 2 2 2 1
  <person> was one room east of <person 2>:
    means: stood(person) = stood(person 2) + 1 and column(stood(person)) > 0
    offered: 2 1 0 0
  <person> was further west than <person 2>:
    means: column(stood(person)) < column(stood(person 2))
    offered: 2 3 3 4
  <person> was in a room with a rug:
    means: rug(stood(person))
    offered: 2 2 2 2
  <person> was in the south row:
    means: stood(person) > 3
    offered: 1 1 2 2
  <thing> was in the same room as <person>:
    means: lay(thing) = stood(person)
    offered: 2 2 2 2
  <thing> was due south of <person>:
    means: lay(thing) = stood(person) + 3
    offered: 2 1 0 0
  <thing> was one door away from <person>:
    means: joined(lay(thing), stood(person))
    offered: 1 3 4 4
  <thing> was further east than <thing 2>:
    means: column(lay(thing)) > column(lay(thing 2))
    offered: 0 1 2 3
  <thing> was in the north row:
    means: lay(thing) <= 3
    offered: 1 1 2 2
  $figure was one door away from <person>:
    means: joined(stood(culprit), stood(person))
    offered: 2 2 2 2
  $figure was due north or south of <thing>:
    means: gap(stood(culprit), lay(thing)) = 3
    offered: 1 1 1 1
  $figure was further east than <person>:
    means: column(stood(culprit)) > column(stood(person))
    offered: 1 1 1 1
  <thing> was in <room>:
    means: bears(lay(thing), room)
    offered: 1 1 1 1
  $figure was one door away from <thing>:
    means: joined(stood(culprit), lay(thing))
    offered: 1 1 1 1
  <thing> was one door away from <thing 2>:
    means: joined(lay(thing), lay(thing 2))
    offered: 2 1 1 1
  <thing> was in a room with a rug:
    means: rug(lay(thing))
    offered: 1 1 1 1
  <person> and <person 2> were in diagonally opposite corners:
    means: stood(person) + stood(person 2) = 7 and column(stood(person)) != 1
    offered: 2 1 0 0
  $figure was due north or south of <person>:
    means: gap(stood(culprit), stood(person)) = 3
    offered: 1 1 0 0
  <thing> was one room west of <person>:
    means: lay(thing) + 1 = stood(person) and column(stood(person)) > 0
    offered: 2 0 0 0
  $figure was one room east or west of <thing>:
    means: gap(stood(culprit), lay(thing)) = 1 and stood(culprit) + lay(thing) != 7
    offered: 1 1 0 0

questions:
  culprit: {ask: "Who $deed?", blank: person 1, means: culprit = person 1}
  room: {ask: $ask_room, blank: room 1, means: stood(culprit) = room 1}
  thing: {ask: $ask_thing, blank: thing 1, means: lay(thing 1) = stood(culprit)}
