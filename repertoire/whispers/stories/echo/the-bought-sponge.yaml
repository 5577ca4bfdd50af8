setting: flower-show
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
  - {opens: "The vicar, who never gossips, asks you to pray over the news that $facts.", adds: "He would hate it known that $facts."}
  - {opens: "The baker’s girl hears it all across the counter, including that $facts.", adds: "Making up the dozen, she adds that $facts."}
  - {opens: "Washing the committee’s cups, the verger gathered that $facts.", adds: "Drying, he learned that $facts."}
  - {opens: "The fortune teller, who is also the committee’s chiropodist, foresees that $facts.", adds: "The other foot tells her that $facts."}
