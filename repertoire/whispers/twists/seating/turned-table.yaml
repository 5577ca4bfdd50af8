# The table top was turned after the drinks were poured.
words:
  twist: "**After the drinks were put down, $villain turned the table top clockwise, by one to five chairs.** Where a drink *went*, and whom it was *poured for*, are from before the turn. What people *drank* is from after it."
world:
  sets:
    turn: [one chair, two chairs, three chairs, four chairs, five chairs]
  unknowns:
    turned: {is: turn, told as: the table was turned by <turn>}
    served: {told as: the <drink> ended up at chair <chair>}
  definitions:
    poured(<drink>, <chair>): served(drink) - chair mod 6 = turned
clues:
  the <drink> went to chair <chair>:
    offered: 0 3 3 2
  the <drink> was poured for <person>:
    means: poured(drink, sat(person))
    offered: 0 2 2 2
questions:
  turned: {ask: $ask_turned, blank: turn 1, means: turned = turn 1, always: yes}
