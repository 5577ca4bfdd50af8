# Two agents have their times from a wrong clock.
words:
  twist: "**Wherever the cards of $agent1 and $agent2 give a time of day, the truth is one hour later.** The other two cards are right."
world:
  sets:
    minutes: [0, 60]
  tables:
    slow: {of: agent, is: minutes, rows: [[$agent1, 60], [$agent2, 60], [$agent3, 0], [$agent4, 0]]}
clues:
  <person> came at <time>:
    means: came(person) = time + slow(me)
    offered: 0 4 3 2
  <person> came later than <time>:
    means: came(person) > time + slow(me)
    offered: 0 3 3 4
  <thing> arrived at <time>:
    means: brought(thing) = time + slow(me)
    offered: 0 4 3 2
