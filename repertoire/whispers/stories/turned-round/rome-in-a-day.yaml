setting: film-studio
lists:
  person: [Anthea, Boris, Claudette, Elissa, Fredric, Gloria, Lionel, Ronald]
  room: [the throne room, the baths, the banquet hall, the lion pit, the temple, the grape store, the library]
  thing: [the urn, the bust, the lyre, the eagle, the wine jar, the helmet, the plaster goose]
words:
  title: Rome in a Day
  opening: Colossal Pictures built ancient Rome on Monday, to burn it on Friday. Somebody has let it out as flats.
  link: The tenants signed in Nero’s palace, in a room with pillars, and saw their deposits put away inside an ornament. Unfortunately all the rooms have pillars, and the landlord wore a laurel wreath pulled well down. Some of the cast were in the palace then, learning their lines.
  turn: Rome is on wheels, and is turned at noon to follow the light. $agent1 and $agent2 overslept, and came after lunch.
  villain: the swindler
  figure: the one jingling with latchkeys
  deed: let out Rome
  evidence: the rent book
  ask_room: In which room were the leases signed?
  ask_thing: Where are the deposits hidden?
  reveal: The tenants, who were promised a south-facing Rome, agree that they get one for half the day.
  ending:
    - $Culprit points out that it has better drains than the town. The tenants will not budge, and Nero is rewritten as a caretaker.
    - $Culprit did mention that the buildings have no backs. The tenants say that they are airy, and have formed a senate.
witnesses:
  people:
    - A tenant was shown over the whole palace, and recalls that $facts.
    - “$Facts,” says the crane operator, Rome having no ceilings.
    - The prompter could hear who was forgetting lines where. $Facts.
    - $Facts. The milkman already delivers to every room.
  things:
    - You read the tenants’ inventory of fixtures and fittings. $Facts.
    - “$Facts,” says a wife who was measuring for curtains.
    - The man waiting to burn Rome has listed what will catch. $Facts.
    - $Facts, according to the set dresser’s photographs.
  figure:
    - The sound man had complained of keys, and traced them. $Facts.
    - “$Facts,” says the locksmith, who knows his own work by ear.
    - You follow a trail of dropped key labels. $Facts.
    - A slave, fanning behind a pillar, heard a toga clink. $Facts.
