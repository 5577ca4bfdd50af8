# Two agents have the table back to front.
words:
  twist: "**On the cards of $agent1 and $agent2, *clockwise* really means anticlockwise.** The other two cards are right, and so are all the chair numbers."
world:
  tables:
    misled: {of: agent, rows: [[$agent1], [$agent2]]}
clues:
  <person> sat one chair clockwise from <person 2>:
    means: (misled(me) and follows(sat(person 2), sat(person))) or (not misled(me) and follows(sat(person), sat(person 2)))
    offered: 0 4 3 3
  <person> sat two chairs clockwise from <person 2>:
    means: (misled(me) and sat(person) - sat(person 2) mod 6 = 4) or (not misled(me) and sat(person) - sat(person 2) mod 6 = 2)
    offered: 0 3 2 2
  $figure sat one chair clockwise from <person>:
    means: (misled(me) and follows(sat(person), sat(culprit))) or (not misled(me) and follows(sat(culprit), sat(person)))
    offered: 0 1 1 1
