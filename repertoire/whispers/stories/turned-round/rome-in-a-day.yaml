setting: film-studio
lists:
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
  - {opens: "A tenant, who was shown over the whole palace, recalls that $facts.", adds: "Her husband, measuring for curtains, adds that $facts."}
  - {opens: "The man waiting to set fire to it all has noticed that $facts.", adds: "Striking a match, he adds that $facts."}
  - {opens: "From the camera crane, Rome having no ceilings, one could see that $facts.", adds: "A close-up shows that $facts."}
  - {opens: "The milkman, who already delivers to the palace, says that $facts.", adds: "With the cream comes word that $facts."}
