# The liars take two of the agents for friends.
words:
  twist: "**On the cards of $agent1 and $agent2, everybody tells the truth, even the liars.**"
world:
  tables:
    trusted: {of: agent, rows: [[$agent1], [$agent2]]}
  definitions:
    frank(<person>, <agent>): truthful(person) or trusted(agent)
