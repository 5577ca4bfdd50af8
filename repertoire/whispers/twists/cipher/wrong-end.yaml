# Two agents count from the other end of the row.
words:
  twist: "**On the cards of $agent1 and $agent2, every $box is counted from the wrong end, so that 1 means 6, 2 means 5, and so on.** What the signs stand for is the same on every card."
world:
  sets:
    end: [0, 7]
  tables:
    start: {of: agent, is: end, rows: [[$agent1, 7], [$agent2, 7], [$agent3, 0], [$agent4, 0]]}
  definitions:
    counted(<person>, <agent>): gap(locker(person), start(agent) + 0)
clues:
  <sign> plus <sign 2> makes <sign 3>:
    offered: 0 2 2 2
  <sign> and <sign 2> add up to <total>:
    offered: 0 3 3 3
  <person>’s $box number is <sign>:
    offered: 0 3 3 3
