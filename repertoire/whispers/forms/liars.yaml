layouts:
  - {difficulties: [1], size: 5, words: {count: five, last: "8:00", liars: 2, liars_told: two}}
  - {difficulties: [2], size: 6, words: {count: six, last: "9:00", liars: 2, liars_told: two}}
  - {difficulties: [3], size: 6, words: {count: six, last: "9:00", liars: 3, liars_told: three}}
  - {difficulties: [4], size: 7, words: {count: seven, last: "10:00", liars: 3, liars_told: three}}

lists:
  time: ["4:00", "5:00", "6:00", "7:00", "8:00", "9:00", "10:00"]

words:
  hours:
    - Whoever $deed did it on the stroke of an hour, from 4:00 to $last, and $evidence is now in one of $count places
    - Somebody $deed just as a clock struck, at 4:00, at $last or at some hour between. There are $count places where $evidence could be now
  hearsay:
    - Your own witnesses only repeat what they heard.
    - All that your cards can tell you is who said what.
    - The people you talk to pass on these claims word for word, and vouch for none.
  puzzle: |
    $hours: $room_list.

    $Person_list all know the whole story, and one of them is $villain. **Exactly $liars_told of the $count are liars, whose every claim is false. The rest are honest.** So if a liar claims “this or that”, it is neither, and if “both”, it is one at most. $Villain may be honest or a liar. $hearsay

world:
  sets:
    person: [$person_set]
    room: [$room_set]
    time: [$time_set]
    kind: [honest, a liar]

  unknowns:
    nature: {of: person, is: kind, told as: <person> is <kind>}
    hidden: {is: room, told as: $evidence is in <room>}
    done: {is: time, told as: it was done at <time>}
    culprit: {is: person, told as: <person> is $villain}

  definitions:
    truthful(<person>): nature(person) = honest
    frank(<person>, <agent>): truthful(person)

rules: ["count(p in person, not truthful(p)) = $liars"]

# The kinds of witness that a story supplies, and how to tell the clues that each could know.
sources:
  claims: [claims, calls]
  characters: <person

clues:
  <person> is <kind>:
    means: nature(person) = kind
    offered: 2 1 1 1
  <person> calls <person 2> a liar:
    means: frank(person, me) iff not truthful(person 2)
    offered: 3 3 3 3
  <person> claims <person 2> is honest:
    means: frank(person, me) iff truthful(person 2)
    offered: 3 3 3 3
  <person> claims <person 2> and <person 3> are both liars:
    means: frank(person, me) iff (not truthful(person 2) and not truthful(person 3))
    offered: 0 1 2 3
  at least one of <person> and <person 2> is a liar:
    means: not truthful(person) or not truthful(person 2)
    offered: 0 1 2 2
  <person> claims $evidence is in <room>:
    means: frank(person, me) iff hidden = room
    offered: 5 3 1 0
  <person> claims $evidence is not in <room>:
    means: frank(person, me) iff hidden != room
    offered: 4 3 2 2
  <person> claims $evidence is in <room> or <room 2>:
    means: frank(person, me) iff (hidden = room or hidden = room 2)
    offered: 0 4 7 9
  <person> claims it was done before <time>:
    means: frank(person, me) iff done < time
    offered: 2 3 4 4
  <person> claims it was done after <time>:
    means: frank(person, me) iff done > time
    offered: 2 3 4 4
  <person> claims it was done at <time> or <time 2>:
    means: frank(person, me) iff (done = time or done = time 2)
    offered: 3 4 5 6
  <person> claims it was not done at <time>:
    means: frank(person, me) iff done != time
    offered: 4 2 1 1
  <person> claims <person 2> did not do it:
    means: frank(person, me) iff culprit != person 2
    offered: 4 3 3 3
  <person> claims $villain is <person 2> or <person 3>:
    means: frank(person, me) iff (culprit = person 2 or culprit = person 3)
    offered: 2 3 4 4
  <person> claims $villain is <kind>:
    means: frank(person, me) iff nature(culprit) = kind
    offered: 2 2 2 2

questions:
  culprit: {ask: "Who $deed?", blank: person 1, means: culprit = person 1}
  room: {ask: $ask_room, blank: room 1, means: hidden = room 1}
  hour: {ask: $ask_hour, blank: time 1, means: done = time 1}
