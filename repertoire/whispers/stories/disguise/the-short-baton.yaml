setting: opera
lists:
  person: [Anatole, Bronwen, Casimir, Elfrida, Gustav, Ludwig, Mitzi, Wolfgang]
  thing: [the bassoon, the cello, the trombone, the horn, the oboe, the viola, the tuba]
words:
  title: The Short Baton
  opening: Somebody has cut nine inches off the conductor’s baton. The Municipal Opera now plays so quietly that the audience can be heard knitting.
  link: It lay all afternoon in its closed case, in the room where the players go singly to tune. The conductor did not look at it until the overture, and has not looked at anything else since. The missing inches left that room inside an instrument, which now rattles.
  turn: The way to the tuning room lies through the wardrobe, past four hundred wigs. It would have been a pity to waste them.
  villain: the saboteur
  figure: the one sprinkled with sawdust
  deed: shortened the baton
  evidence: the fretsaw
  ask_hour: When was the baton sawn?
  ask_thing: Which instrument hides the other nine inches?
  ask_dupe: Whose part did the saboteur play?
  reveal: The critic, who saw both, found $dupe the less convincing in the role.
  ending:
    - $Culprit sits in front of the cymbals. The conductor, who had thought that he was growing, is bitterly disappointed.
    - $Culprit has a baby asleep in the harp case. The company finishes the season on tiptoe.
witnesses:
  times:
    - The triangle player had ninety bars’ rest by the door. $Facts.
    - “$Facts,” hisses the prompter, who watches everybody’s entrances.
    - The orchestra’s manager fines latecomers on sight, and says that $facts.
    - $Facts. The librarian handed each player a part, going in.
  things:
    - The piano tuner, shut inside the piano, heard each instrument. $Facts.
    - “$Facts,” says the porter, who held the door for the cases.
    - You compare the scrapes on the doorpost with the cases. $Facts.
    - $Facts, according to the neighbour, who lists what he is complaining of.
  figure:
    - The stage carpenter noticed shavings that were not his. $Facts.
    - You follow a very small trail of sawdust. $Facts.
    - “$Facts,” says the dresser, who brushes coats from behind.
    - The charwoman swept after every player, and her dustpan shows that $facts.
