setting: opera
lists:
  person: [Amalia, Bruno, Carlotta, Enrico, Fritzi, Ludmilla, Orlando, Tito]
  thing: [the spear, the sceptre, the dagger, the fan, the trident, the crook, the magic wand]
words:
  title: Exit, by Swan
  opening: The Municipal Opera’s clockwork swan should glide. Tonight it crossed the stage at forty miles an hour, and the tenor has since wired from the next town.
  link: Its own key is too small to do any harm, so somebody used a lever. The swan spent the afternoon in the rehearsal room, where the singers were called in turn to practise with their props. Any of those props would fit the hole.
  turn: $agent1 and $agent2 got their times from the call boy’s clock. It is kept an hour slow, so that the soprano may believe she is punctual.
  villain: the saboteur
  figure: the one with feathery trousers
  deed: overwound the swan
  evidence: the bent spring
  ask_hour: When was the swan wound up?
  ask_thing: What was used to wind the swan?
  reveal: The soprano is told about the clock, and says that in that case she has been coming far too early.
  ending:
    - $Culprit had a last train to catch, and thought that the third act dragged. The new tempo is kept, and the tenor is given goggles.
    - $Culprit has had the tenor’s breath, at close range, through ninety duets. The swan is let off with a caution.
witnesses:
  times:
    - The rehearsal pianist accompanied each of them. $Facts.
    - “$Facts,” says the répétiteur, who ticks off the singers.
    - The tenor, who rehearsed with everyone, wires from Crewe that $facts.
    - $Facts. The lady upstairs has complained of each voice separately.
  things:
    - The property master signs out everything pointed. $Facts.
    - “$Facts,” says the chorus master, who was poked with each.
    - You go through the prop labels, and find that $facts.
    - $Facts, according to a stagehand stuck overhead on a cloud.
  figure:
    - From the prompter’s box one sees only legs. $Facts.
    - You follow the swansdown along the passage. $Facts.
    - “$Facts,” says the dresser, who was kneeling at a hem.
    - Feathers make the doorkeeper sneeze, so he is certain that $facts.
