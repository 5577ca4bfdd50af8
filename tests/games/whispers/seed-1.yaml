game: whispers
format: 1
title: Rome in a Day
difficulty: 2

tricks: [turned-round]

prologue:
  text: |
    Colossal Pictures built ancient Rome on Monday, to burn it on Friday. Somebody has let it out as flats.

    The tenants signed in Nero’s palace, in a room with pillars, and saw their deposits put away inside an ornament. Unfortunately all the rooms have pillars, and the landlord wore a laurel wreath pulled well down. Some of the cast were in the palace then, learning their lines.

    Anthea, Boris, Claudette, Gloria, Lionel and Ronald were **each alone in one of these six rooms**, and **each room held one thing**: the helmet, the wine jar, the plaster goose, the eagle, the bust and the lyre. One of them is the swindler, whom your witnesses know only as the one jingling with latchkeys.

    Rome is on wheels, and is turned at noon to follow the light. Ines and Uma overslept, and came after lunch. **On the cards of Ines and Uma, north and south have changed places, and so have east and west.** The other two cards, and the plan, are right.

    Two rooms are *one door away* when a door joins them. *Further west* and *further east* compare the plan’s three columns, whatever the row.
  picture:
    description: A plan of six rooms in two rows. The north row, from west to east, has the lion pit, the banquet hall and the library. The south row has the throne room, the grape store and the baths. Doors join the lion pit and the banquet hall; the banquet hall and the library; the lion pit and the throne room; the banquet hall and the grape store; the grape store and the baths. There are rugs in the lion pit, the library and the grape store.
    svg: |
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 420 270" font-family="Georgia, serif" fill="#2b2620" text-anchor="middle">
      <rect width="420" height="270" fill="#f4ecd8"/>
      <text x="210" y="24" font-size="14" letter-spacing="2">NORTH</text>
      <text x="15" y="24" font-size="14" text-anchor="start">← west</text><text x="405" y="24" font-size="14" text-anchor="end">east →</text>
      <path d="M15 35H405V255H15ZM145 35V255M275 35V255M15 145H405" fill="#fffaf0" stroke="#2b2620" stroke-width="5"/>
      <g transform="translate(145 106)"><path d="M0-15V15" stroke="#fffaf0" stroke-width="8"/><path d="M-5-15H5M-5 15H24" stroke="#2b2620" stroke-width="2.5"/><path d="M0-15A30 30 0 0 1 24 15" fill="none" stroke="#8a7c62" stroke-dasharray="3 2"/></g><g transform="translate(275 106)"><path d="M0-15V15" stroke="#fffaf0" stroke-width="8"/><path d="M-5-15H5M-5 15H24" stroke="#2b2620" stroke-width="2.5"/><path d="M0-15A30 30 0 0 1 24 15" fill="none" stroke="#8a7c62" stroke-dasharray="3 2"/></g><g transform="translate(80 145) rotate(90)"><path d="M0-15V15" stroke="#fffaf0" stroke-width="8"/><path d="M-5-15H5M-5 15H24" stroke="#2b2620" stroke-width="2.5"/><path d="M0-15A30 30 0 0 1 24 15" fill="none" stroke="#8a7c62" stroke-dasharray="3 2"/></g><g transform="translate(210 145) rotate(90)"><path d="M0-15V15" stroke="#fffaf0" stroke-width="8"/><path d="M-5-15H5M-5 15H24" stroke="#2b2620" stroke-width="2.5"/><path d="M0-15A30 30 0 0 1 24 15" fill="none" stroke="#8a7c62" stroke-dasharray="3 2"/></g><g transform="translate(275 226)"><path d="M0-15V15" stroke="#fffaf0" stroke-width="8"/><path d="M-5-15H5M-5 15H24" stroke="#2b2620" stroke-width="2.5"/><path d="M0-15A30 30 0 0 1 24 15" fill="none" stroke="#8a7c62" stroke-dasharray="3 2"/></g>
      <g transform="translate(80 90)"><path d="M-24 17H34M-24 23H34M-24 29H34M-24 35H34" stroke="#8c2f24"/><rect x="-19" y="13" width="48" height="26" fill="#b5533f"/><path d="M5 17L21 26L5 35L-11 26Z" fill="#f4ecd8"/></g><g transform="translate(340 90)"><path d="M-24 17H34M-24 23H34M-24 29H34M-24 35H34" stroke="#8c2f24"/><rect x="-19" y="13" width="48" height="26" fill="#b5533f"/><path d="M5 17L21 26L5 35L-11 26Z" fill="#f4ecd8"/></g><g transform="translate(210 200)"><path d="M-24 17H34M-24 23H34M-24 29H34M-24 35H34" stroke="#8c2f24"/><rect x="-19" y="13" width="48" height="26" fill="#b5533f"/><path d="M5 17L21 26L5 35L-11 26Z" fill="#f4ecd8"/></g>
      <g font-size="14"><text transform="translate(80 90)" y="-8">The lion pit</text><text transform="translate(210 90)" y="-8">The banquet hall</text>
      <text transform="translate(340 90)" y="-8">The library</text><text transform="translate(80 200)" y="-8">The throne room</text>
      <text transform="translate(210 200)" y="-8">The grape store</text><text transform="translate(340 200)" y="-8">The baths</text></g></svg>

sets:
  person: [Anthea, Boris, Claudette, Gloria, Lionel, Ronald]
  room: [the lion pit, the banquet hall, the library, the throne room, the grape store, the baths]
  thing: [the helmet, the wine jar, the plaster goose, the eagle, the bust, the lyre]

unknowns:
  stood: {of: person, is: room, all different: yes, told as: <person> was in <room>}
  lay: {of: thing, is: room, all different: yes, told as: <thing> was in <room>}
  culprit: {is: person, told as: <person> is the swindler}

tables:
  door: {of: [room, room], both ways: yes, rows: [[the lion pit, the banquet hall], [the banquet hall, the library], [the lion pit, the throne room], [the banquet hall, the grape store], [the grape store, the baths]]}
  rug: {of: room, rows: [[the lion pit], [the library], [the grape store]]}
  misled: {of: agent, rows: [[Ines], [Uma]]}

definitions:
  column(<room>): room - 1 mod 3
  joined(<room>, <room 2>): door(room, room 2)
  bears(<room>, <room 2>): room = room 2

sentences:
  <person> was in <room>: bears(stood(person), room)
  <person> was one door away from <person 2>: joined(stood(person), stood(person 2))
  <person> was one door away from <room>: some(r in room, joined(stood(person), r) and bears(r, room))
  <person> was due north of <person 2>: (misled(me) and stood(person) = stood(person 2) + 3) or (not misled(me) and stood(person) + 3 = stood(person 2))
  <person> was one room east of <person 2>: (misled(me) and stood(person 2) = stood(person) + 1 and column(stood(person 2)) > 0) or (not misled(me) and stood(person) = stood(person 2) + 1 and column(stood(person)) > 0)
  <person> was further west than <person 2>: (misled(me) and column(stood(person)) > column(stood(person 2))) or (not misled(me) and column(stood(person)) < column(stood(person 2)))
  <person> was in a room with a rug: rug(stood(person))
  <person> was in the south row: (misled(me) and stood(person) <= 3) or (not misled(me) and stood(person) > 3)
  <thing> was in the same room as <person>: lay(thing) = stood(person)
  <thing> was due south of <person>: (misled(me) and lay(thing) + 3 = stood(person)) or (not misled(me) and lay(thing) = stood(person) + 3)
  <thing> was one door away from <person>: joined(lay(thing), stood(person))
  <thing> was further east than <thing 2>: (misled(me) and column(lay(thing)) < column(lay(thing 2))) or (not misled(me) and column(lay(thing)) > column(lay(thing 2)))
  <thing> was in the north row: (misled(me) and lay(thing) > 3) or (not misled(me) and lay(thing) <= 3)
  the one jingling with latchkeys was one door away from <person>: joined(stood(culprit), stood(person))
  the one jingling with latchkeys was due north or south of <thing>: gap(stood(culprit), lay(thing)) = 3
  the one jingling with latchkeys was further east than <person>: (misled(me) and column(stood(culprit)) < column(stood(person))) or (not misled(me) and column(stood(culprit)) > column(stood(person)))
  <thing> was in <room>: bears(lay(thing), room)
  the one jingling with latchkeys was one door away from <thing>: joined(stood(culprit), lay(thing))
  <thing> was one door away from <thing 2>: joined(lay(thing), lay(thing 2))
  <thing> was in a room with a rug: rug(lay(thing))
  <person> and <person 2> were in diagonally opposite corners: stood(person) + stood(person 2) = 7 and column(stood(person)) != 1
  the one jingling with latchkeys was due north or south of <person>: gap(stood(culprit), stood(person)) = 3
  the one jingling with latchkeys was one room east or west of <thing>: gap(stood(culprit), lay(thing)) = 1 and stood(culprit) + lay(thing) != 7

cards:
  Ines:
    text: |
      The prompter could hear who was forgetting lines where. **Gloria was further west than Lionel**, and **Claudette was one door away from Anthea**.
  Quill:
    text: |
      “**The helmet was in the same room as Boris**,” says a wife who was measuring for curtains. A slave, fanning behind a pillar, heard a toga clink. **The one jingling with latchkeys was one door away from Lionel**.
  Uma:
    text: |
      You read the tenants’ inventory of fixtures and fittings. **The bust was in the throne room**. The sound man had complained of keys, and traced them. **The one jingling with latchkeys was one door away from Boris**.
  Zeki:
    text: |
      The man waiting to burn Rome has listed what will catch. **The wine jar was one door away from Lionel**. “**The one jingling with latchkeys was one door away from the bust**,” says the locksmith, who knows his own work by ear.

questions:
  - ask: In which room were the leases signed?
    options:
      The lion pit: stood(culprit) = 'the lion pit'
      The banquet hall: stood(culprit) = 'the banquet hall'
      The library: stood(culprit) = 'the library'
      The throne room: stood(culprit) = 'the throne room'
      The grape store: stood(culprit) = 'the grape store'
      The baths: stood(culprit) = 'the baths'
    answer: The lion pit
  - ask: Where are the deposits hidden?
    options:
      The helmet: lay('the helmet') = stood(culprit)
      The wine jar: lay('the wine jar') = stood(culprit)
      The plaster goose: lay('the plaster goose') = stood(culprit)
      The eagle: lay('the eagle') = stood(culprit)
      The bust: lay('the bust') = stood(culprit)
      The lyre: lay('the lyre') = stood(culprit)
    answer: The wine jar
  - ask: Who let out Rome?
    options:
      Anthea: culprit = 'Anthea'
      Boris: culprit = 'Boris'
      Claudette: culprit = 'Claudette'
      Gloria: culprit = 'Gloria'
      Lionel: culprit = 'Lionel'
      Ronald: culprit = 'Ronald'
    answer: Ronald

epilogue:
  text: |
    The tenants, who were promised a south-facing Rome, agree that they get one for half the day.

    Ronald points out that it has better drains than the town. The tenants will not budge, and Nero is rewritten as a caretaker.
