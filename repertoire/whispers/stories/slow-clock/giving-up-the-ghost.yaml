setting: castle
lists:
  person: [Araminta, Bertie, Cosmo, Dougal, Euphemia, Hamish, Lachlan, Ottoline]
  thing: [the kipper, the buttered bun, the sardine, the fried egg, the sausage, the doughnut, the mutton chop]
words:
  title: Giving Up the Ghost
  opening: The ghost of Castle Drear has rattled his chains every night since 1540. Somebody has oiled them, and now he keeps making people jump.
  link: By day he hangs them on a nail in the north tower, and rests in the wall. The stair is too narrow for two, so the family go up singly, to take their lunches in peace. Every lunch that went up today was greasy enough for the job.
  turn: $agent1 and $agent2 had their times from the tower clock, which loses an hour whenever the ghost walks through it.
  villain: the meddler
  figure: the one with rusty thumbs
  deed: oiled the ghost
  evidence: the oily rag
  ask_hour: When were the chains oiled?
  ask_thing: What were the chains greased with?
  reveal: The ghost is asked to go round the clock in future. He says that he has been working round it since 1540.
  ending:
    - $Culprit sleeps under the battlements, and had not had a full night since Easter. The ghost is fitted with a small bell.
    - $Culprit thought that he sounded stiff. He has since been seen on the stairs, taking them two at a time.
witnesses:
  times:
    - The headless lady had left it on the stairs, watching. $Facts.
    - “$Facts,” says the ghost, whom every arrival woke.
    - A footman stops the family meeting on the stair. $Facts.
    - $Facts. A guest, seeking the bathroom, asked each the way.
  things:
    - The butler handed out the lunches. $Facts.
    - You consult Cook’s slate of orders, where $facts.
    - “$Facts,” says the scullery maid, who scrubbed up each one’s drips.
    - The kennel boy’s spaniel followed every lunch upstairs. He followed too. $Facts.
  figure:
    - You dust the banister for rust. $Facts.
    - “$Facts,” says the maid, who keeps changing the tower towel.
    - From inside the wall, the ghost saw only hands. $Facts.
    - Orange prints on the stair rope, overlapping the others, show that $facts.
