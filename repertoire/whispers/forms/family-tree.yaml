layouts:
  - difficulties: [1, 2]
    size: 7
    world: {tables: {parent: {rows: [[1, 2], [1, 3], [2, 4], [2, 5], [3, 6], [3, 7]]}}}
    words:
      count: seven
      parents_told: 1 is the parent of 2 and 3; 2 of 4 and 5; and 3 of 6 and 7
      last_child: 3
      branches: M210 45V90M110 135V90H310V135M110 135V180M60 225V180H160V225M310 135V180M260 225V180H360V225
      at2: translate(110 135)
      at3: translate(310 135)
      at4: translate(60 225)
      at5: translate(160 225)
      at6: translate(260 225)
      at7: translate(360 225)
      more_frames: ""
  - difficulties: [3, 4]
    size: 8
    world: {tables: {parent: {rows: [[1, 2], [1, 3], [1, 4], [2, 5], [2, 6], [3, 7], [4, 8]]}}}
    words:
      count: eight
      parents_told: 1 is the parent of 2, 3 and 4; 2 of 5 and 6; 3 of 7; and 4 of 8
      last_child: 4
      branches: M210 45V90M110 135V90H360V225M260 90V225M110 135V180M60 225V180H160V225
      at2: translate(110 135)
      at3: translate(260 135)
      at4: translate(360 135)
      at5: translate(60 225)
      at6: translate(160 225)
      at7: translate(260 225)
      at8: translate(360 225)
      more_frames: <g transform="$at8">$oval<text y="7">8</text></g>

lists:
  frame: [1, 2, 3, 4, 5, 6, 7, 8]

words:
  puzzle: |
    $Person_list **each belong in one frame** of the family tree. Lines run down from parent to child, and **the frames are numbered by age, with 1 the oldest**. **One of them is $role1, another is $role2, and a third is $villain**, whom your witnesses know only as $figure.
  at1: translate(210 45)
  oval: <ellipse rx="24" ry="29" fill="#fffaf0" stroke="#a07c2c" stroke-width="5"/>
  tree: |
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 420 275" font-family="Georgia, serif" fill="#2b2620" text-anchor="middle">
    <rect width="420" height="275" fill="#f4ecd8"/>
    <path d="$branches" fill="none" stroke="#2b2620" stroke-width="2"/>
    <g font-size="22"><g transform="$at1">$oval<text y="7">1</text></g><g transform="$at2">$oval<text y="7">2</text></g>
    <g transform="$at3">$oval<text y="7">3</text></g><g transform="$at4">$oval<text y="7">4</text></g>
    <g transform="$at5">$oval<text y="7">5</text></g><g transform="$at6">$oval<text y="7">6</text></g>
    <g transform="$at7">$oval<text y="7">7</text></g>$more_frames</g>

picture:
  description: A family tree of $count empty frames in three generations. $parents_told.
  svg: $tree</svg>

world:
  sets:
    person: [$person_set]
    frame: [$frame_set]
    part: [$role1, $role2]

  unknowns:
    hangs: {of: person, is: frame, all different: yes, told as: <person> belongs in frame <frame>}
    plays: {of: part, is: person, all different: yes, told as: <person> is <part>}
    culprit: {is: person, told as: <person> is $villain}

  tables:
    parent: {of: [frame, frame]}

  definitions:
    known(<person>): hangs(person)
    siblings(<frame>, <frame 2>): frame != frame 2 and some(f in frame, parent(f, frame) and parent(f, frame 2))
    aunt(<frame>, <frame 2>): some(f in frame, siblings(frame, f) and parent(f, frame 2))
    cousins(<frame>, <frame 2>): some(f in frame, parent(f, frame) and aunt(f, frame 2))

rules: ["every(p in part, plays(p) != culprit)"]

# The kinds of witness that a story supplies, and how to tell the clues that each could know.
sources:
  roles: [<part, $figure]
  ages: [older, in age, frame]
  kin: <person

clues:
  <person> belongs in frame <frame>:
    means: hangs(person) = frame
    offered: 2 1 1 1
    exhibit:
      found: Behind one frame, its owner’s label has been overlooked.
      description: The family tree, with the label “$word1” on frame $word2.
      marks: [$at1, $at2, $at3, $at4, $at5, $at6, $at7, $at8]
      svg: |
        $tree
        <g transform="$mark2"><rect x="-48" y="15" width="96" height="25" fill="#fff" stroke="#24406b" stroke-width="2"/>
        <text y="33" font-size="17" font-style="italic" font-weight="bold" fill="#24406b">$word1</text></g></svg>
  <person> is <person 2>’s parent:
    means: parent(known(person), known(person 2))
    offered: 4 3 3 2
  <person> and <person 2> are siblings:
    means: siblings(known(person), known(person 2))
    offered: 3 2 3 2
  <person> and <person 2> are cousins:
    means: cousins(known(person), known(person 2))
    offered: 2 3 3 4
  <person> is <person 2>’s aunt or uncle:
    means: aunt(known(person), known(person 2))
    offered: 2 3 3 4
  <person> is older than <person 2>:
    means: hangs(person) < hangs(person 2)
    offered: 3 5 5 6
  <person> is next in age below <person 2>:
    means: hangs(person) = hangs(person 2) + 1
    offered: 2 1 2 1
  <person> has no children:
    means: known(person) > $last_child
    offered: 1 1 1 1
  <person> is in frame <frame> or <frame 2>:
    means: hangs(person) = frame or hangs(person) = frame 2
    offered: 1 3 4 5
  <part> is <person>’s cousin:
    means: cousins(known(plays(part)), known(person))
    offered: 1 1 2 2
  <part> is <person>’s parent or child:
    means: parent(known(plays(part)), known(person)) or parent(known(person), known(plays(part)))
    offered: 2 2 2 2
  <part> is older than <person>:
    means: hangs(plays(part)) < hangs(person)
    offered: 0 2 3 3
  <part> is younger than <person>:
    means: hangs(plays(part)) > hangs(person)
    offered: 0 2 3 3
  $figure is <person>’s cousin:
    means: cousins(known(culprit), known(person))
    offered: 1 2 2 2
  $figure is <person>’s child:
    means: parent(known(person), known(culprit))
    offered: 1 1 1 1
  $figure is <person>’s sibling:
    means: siblings(known(culprit), known(person))
    offered: 1 1 0 0
  $figure is older than <person>:
    means: hangs(culprit) < hangs(person)
    offered: 2 2 3 3
  $figure is younger than <person>:
    means: hangs(culprit) > hangs(person)
    offered: 2 2 3 3
  <part> is <person>’s sibling:
    means: siblings(known(plays(part)), known(person))
    offered: 2 1 0 0
  <part> is next in age below <person>:
    means: hangs(plays(part)) = hangs(person) + 1
    offered: 2 1 0 0
  $figure is <person>’s parent:
    means: parent(known(culprit), known(person))
    offered: 1 1 0 0
  $figure is next in age below <person>:
    means: hangs(culprit) = hangs(person) + 1
    offered: 1 1 0 0

questions:
  culprit: {ask: "Who $deed?", blank: person 1, means: culprit = person 1}
  first: {ask: $ask_first, blank: person 1, means: plays("$role1") = person 1}
  second: {ask: $ask_second, blank: person 1, means: plays("$role2") = person 1}
