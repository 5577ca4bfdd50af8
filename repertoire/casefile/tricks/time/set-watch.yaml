# The smashed watch was wound on before it was broken, but it had a second dial.
half-hours: [[2, 4], [2, 5], [3, 4], [3, 5]]
words:
  belief:
    - $Victim's watch was smashed at $seeming.plus14. The inspector is satisfied that $victim was killed between $seeming.spoken and $seeming.until.
    - On $victim's wrist was a broken watch, which said $seeming.plus14. The inspector has written down $seeming.spoken to $seeming.until, and underlined it.
case:
  leads:
    $lead.scene:
      text: |
        [$Victim's watch](lead $lead.watch) has gone to a repairer, though a few crumbs of its glass are still on the corner of the desk. Beside them are a chessboard and a chess clock. $Victim played by text message, against [a retired dentist](lead $lead.chess), and pencilled the time against each move. They begin at $half1.until, and come every few minutes, down to $deed.plus9.
      shows: [glass on the desk]
      back:
        skill: perception
        offer: Lay a torch on the floor, and look along the beam.
        text: |
          It picks out a paper clip, a rubber band and a black pawn. Inside the tape, and for a yard all round, nothing else glitters.

          The corner of the desk has three small, new dents, close together. The first two were evidently not hard enough.
        shows: [glass on the desk]
    $lead.body:
      text: $Victim.he went down with the left arm folded under $victim.him, cushioned by the stomach, and there is not a scratch on it. The watch strap was fastened at the third hole. It is the fifth that is worn.
      shows: [wrist was unmarked]
      back:
        skill: research
        offer: Ask for the swabs from the left arm.
        text: |
          There is no glass in the skin or the sleeve. There is a thin line of blood round the wrist, which had run there from the scalp by way of the collar.

          It goes all the way round, unbroken, underneath where the watch was.
        shows: [wrist was unmarked]
    $lead.watch:
      title: See what the repairer makes of the watch
      hours: 1
      hint: The watch has been sent away, and nobody has asked after it.
      text: |
        The repairer has cleaned the watch every other year, and takes the damage personally. It was never a minute out.

        "A traveller's watch. That's your main dial, at $seeming.plus14, and under all that crazing is your little dial, for the time abroad. Each has its own winder. The little one's under the rim, and most people never find it. I set them both alike, by the pips, only last month."

        He pushes the big winder home with his thumb, out of habit, and it clicks.
      shows: [winder was out]
      back:
        skill: technology
        offer: Have him lift the broken glass off the little dial.
        text: |
          It comes away in eleven pieces, which he lays out in order. One spring drives both dials, he says, so they will have stopped together.

          The little dial says $deed.plus14.
        shows: [winder was out, dials disagree]
    $lead.chess:
      title: Ring $victim's chess opponent
      hours: 1
      hint: Somebody was in touch with $victim on the night.
      text: |
        The dentist had played $victim twice a week for eleven years, and they never met. She has not heard the news, and begins by saying that they are not on speaking terms.

        "I made a perfectly idiotic move at $deed.plus11, and saw it as soon as it had gone. Mate in one. A child would have found it, and $victim.first was not a gracious winner. I sat and waited for the crowing. I waited until bedtime."

        Had $victim ever been slow before? "$Victim.he once sent a move from a funeral."
      shows: [mate was never played]
    $culprit.search:
      text: A handkerchief has been put out for the wash. It is cut through in three places, close together, and something in the folds crunches. Under a lens it is curved glass, with a fleck of luminous paint.
      shows: [handkerchief was cut]
  sets:
    thing: [the main dial, the little dial, the chess clock]
  also called:
    the main dial: [watch]
  unknowns:
    wound on: {is: thing}
    glass on the desk: {}
    wrist was unmarked: {}
    winder was out: {}
    dials disagree: {}
    mate was never played: {}
    handkerchief was cut: {}
  rules:
    # Once the watch is in doubt, the other dial or the game gives the time.
    - if (glass on the desk or dials disagree or mate was never played) and glass on the desk + wrist was unmarked + winder was out + mate was never played >= 2 then when = $deed
    - if when = $deed and glass on the desk + wrist was unmarked + winder was out + mate was never played + handkerchief was cut + admitted >= 3 then wound on = the main dial
    - if when = $deed and handkerchief was cut then killer = $culprit.id
  questions:
    time:
      ask: When was it really done?
      part: 2
      fill in: $Victim died in the half-hour from <time>, and the killer made it seem later by altering <thing>.
      about: [when, wound on]
      answer: [$deed, the main dial]
  debrief: |
    The watch survived the fall. $culprit took it off, wound it on to $seeming.plus14, wrapped it in a handkerchief and broke it [on the corner of the desk](lead $lead.scene). The strap was done up again [at the wrong hole](lead $lead.body), on a wrist without a scratch.

    But it had two dials, and $culprit had moved only one. [The other](paper $lead.watch back) stopped at the true time, $deed.plus14. Three minutes before that, $victim had been offered [a mate in one](lead $lead.chess), in a game of chess by text message, and only death would have kept $victim.him from playing it.
  replay:
    $deed: {text: "$culprit kills $victim, winds $victim.his watch on, and breaks it."}
    $seeming: {text: "This is the time that the watch shows. $culprit is in full view."}
