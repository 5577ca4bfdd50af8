game: casefile
format: 1
title: The Quiet Hives
blurb: Six beehives have gone from an allotment overnight. A ten-minute case that teaches the game.
cover: pictures/cover.svg
days: 2
stress limit: 3
authority: 1
pass mark: 7
citations: 4
points: {match: 1}
files: [leads.yaml, records.yaml, witnesses.yaml, logic.yaml]

briefing:
  text: |
    On the night of Sunday 11 May, six beehives left plot 14 of the Tenter Lane allotments. Their keeper,
    Edda Voss, has won the county honey cup nine years running, and the chief constable has a jar of it
    on her desk.

    You have two days. Find out who took the hives, and what has become of the bees. She will want it
    proved.

    Tip: Pick a lead. You see where it is, and roughly how long it will take. Going to another place costs an
    hour, and each hour after 16:00 costs a Stress. You cannot follow them all.
  opens: [1, 2]

special rules: |
  Once you have seen the plot, you may ring the county bee inspector. The call takes an hour.

actions:
  Ring the bee inspector:
    offer: He visits every apiary in the county each spring.
    costs: 1 hour
    needs: {seen: 1}
    text: |
      He is up a ladder. "Voss? I've not been let in this year. She put me off in March and twice in
      April, and she used to have the kettle on before I'd parked. No, nobody's offered six colonies
      for sale. I'd have heard."

questions:
  who:
    ask: Who took the hives from the plot?
    about: taker
    answer: Edda Voss
  bees:
    ask: What has become of the bees?
    fill in: The bees were lost to <cause> in <time>.
    about: [lost to, season]
    answer: [hunger, the winter]

additional questions:
  gate:
    ask: Whose thumb was on the padlock?
    options: [Gordon Pell, Mina Sayer, Lucan Toft, Edda Voss]
    about: thumb
    answer: Mina Sayer

epilogues:
  - outcome: passed
    text: |
      Edda Voss withdraws her claim before you have finished your tea. "Forty years," she says, "and I
      was too proud to ask anyone to feed them. I could have borne being robbed."
  - outcome: failed
    text: |
      The file goes into a drawer. In June the insurer pays out, and plot 14 is put down to potatoes.
  - answered: {who: Mina Sayer}
    text: Mina Sayer is questioned twice more and never charged. She sells her bee suit.
  - outcome: passed
    seen: Sayer thinks again
    text: In July, Mina Sayer takes a swarm from the churchyard and leaves it, boxed, at Voss's door.

debrief: |
  Edda Voss's bees starved in the winter. She hid it until the inspector could be put off no longer,
  then wheeled the empty hives home, burnt them and reported a theft.

  Nothing had flown from the plot all spring: [the entrances were cobwebbed](paper 1 back),
  [the neighbour went unstung](lead 5), and she was [buying honey by the bucket](lead 7). She had been
  [in hospital](paper 4 back) when they needed feeding, and
  [the syrup stayed at the shop](lead 7).

  [The padlock was opened with a key](lead 1), and [three people had one](lead 2). Sayer left her
  thumbprint on Saturday and was [on a night shift](paper Sayer thinks again) on Sunday, and Pell
  [cannot lift](paper 5 back). [The ash in Voss's yard](lead 9) held the hives' paint. Sayer lied under
  stress about something harmless; Voss lied calmly.

walkthroughs:
  By the keys:
    - [2, 1, dig 1, confront Voss thinks again, 3]
    - [4, confront Sayer thinks again, 5, choose 7]
  By the paint:
    - [2, 1, dig 1, 5, choose 7]
    - [3, 8]
