setting: castle
lists:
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
  - {opens: "The headless lady had left it on the tower stairs, where it saw that $facts.", adds: "Turned to face you, it adds that $facts."}
  - {opens: "The butler, who handed out the lunches, coughs so as to convey that $facts.", adds: "His eyebrow adds that $facts."}
  - {opens: "A guest who has been seeking the bathroom since Friday has found that $facts.", adds: "Another landing taught him that $facts."}
  - {opens: "Right behind you, without any warning, the ghost says that $facts.", adds: "From your other side, he adds that $facts."}
