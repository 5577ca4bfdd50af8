# Two agents have their compass points the wrong way round.
words:
  twist: "**On the cards of $agent1 and $agent2, north and south have changed places, and so have east and west.** The other two cards, and the plan, are right."
world:
  tables:
    misled: {of: agent, rows: [[$agent1], [$agent2]]}
clues:
  <person> was due north of <person 2>:
    means: (misled(me) and stood(person) = stood(person 2) + 3) or (not misled(me) and stood(person) + 3 = stood(person 2))
  <person> was one room east of <person 2>:
    means: (misled(me) and stood(person 2) = stood(person) + 1 and column(stood(person 2)) > 0) or (not misled(me) and stood(person) = stood(person 2) + 1 and column(stood(person)) > 0)
  <person> was further west than <person 2>:
    means: (misled(me) and column(stood(person)) > column(stood(person 2))) or (not misled(me) and column(stood(person)) < column(stood(person 2)))
  <person> was in the south row:
    means: (misled(me) and stood(person) <= 3) or (not misled(me) and stood(person) > 3)
  <thing> was due south of <person>:
    means: (misled(me) and lay(thing) + 3 = stood(person)) or (not misled(me) and lay(thing) = stood(person) + 3)
  <thing> was further east than <thing 2>:
    means: (misled(me) and column(lay(thing)) < column(lay(thing 2))) or (not misled(me) and column(lay(thing)) > column(lay(thing 2)))
  <thing> was in the north row:
    means: (misled(me) and lay(thing) > 3) or (not misled(me) and lay(thing) <= 3)
  $figure was further east than <person>:
    means: (misled(me) and column(stood(culprit)) < column(stood(person))) or (not misled(me) and column(stood(culprit)) > column(stood(person)))
