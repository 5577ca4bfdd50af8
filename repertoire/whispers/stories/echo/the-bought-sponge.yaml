setting: flower-show
lists:
  person: [Audrey, Beryl, Cicely, Dorothy, Freda, Madge, Olive, Phyllis]
words:
  title: The Bought Sponge
  opening: The winning sponge at Nether Sopwell’s show was slipped onto the table without a name. On being cut, it was found to contain a price ticket.
  link: The Cake Committee meets at the window opposite the baker’s, and misses nothing. Its members have now split, as they did over the seed cake. One party holds that the truth must come out, and the other that Upper Sopwell must never hear a word of it.
  turn: One member has never had an opinion at home, and always borrows one from a neighbour.
  villain: the cheat
  deed: entered a shop cake
  evidence: the baker’s box
  ask_room: Where is the baker’s box?
  ask_hour: When was the shop cake slipped in?
  ask_dupe: Who swallowed the cheat’s story whole?
  reveal: $Dupe resolves never again to repeat what other people say, having been told to.
  ending:
    - $Culprit breaks down, and names the shop. The other eleven entrants look at the floor, having met in the queue.
    - $Culprit did bake one, and produces it. The committee withdraws all charges, and uses it to mend the step.
witnesses:
  claims:
    - The vicar never gossips, but asks you to pray because $facts.
    - The baker’s girl hears it all across the counter. $Facts.
    - The verger washed the committee’s cups with the hatch open. $Facts.
    - “$Facts,” says the chiropodist, who has had them all in.
  characters:
    - The secretary counted hands when the committee split. $Facts.
    - You try the recipes that they gave their friends. $Facts.
    - “$Facts,” says the doctor, who has both asked and weighed them.
    - The grocer knows who says “all butter” and buys margarine. $Facts.
