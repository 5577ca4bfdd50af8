# A devoted friend swears to half an hour of cribbage, and spent it in the street with somebody else's dog.
claims: room
words:
  alibi:
    doing: playing cribbage with $regular.name
case:
  records:
    $culprit's statement:
      text: |
        **You:** Who won the cribbage?

        **$culprit:** $regular.first, by four holes, with a jack in the last box. Neither of us left the table. {low}
      shows: [told the same game]
  leads:
    $lead.host:
      text: |
        **You:** Did any of the guests leave the party?

        **$host:** Only [$regular.name](lead $lead.a_player), $regular.job, from $deed.spoken to $deed.until, to play cribbage $alibi_place.in with $culprit.called. I was told all about it afterwards, twice. There isn't a more truthful soul in the county.
      shows: [game was vouched for, 'if not forged then at($culprit.id, $deed) = $alibi_place.id']
      back:
        skill: questioning
        offer: Ask how $regular seemed, afterwards.
        text: |
          "Out of breath, for cribbage. And $regular.he went off in a green scarf, and came back without it."

          $host had not known that $regular played. "But $regular.he would take up the trombone, if $culprit.called asked. There was that winter in hospital, you see, with one visitor, who came every day."
        shows: [game was vouched for]
    $lead.porter:
      shows: [beagle sent thanks]
      text: A begonia has been handed in, with [a card](lead $lead.a_owner) that has a beagle on it and says "To the kind person from the party, with love from Biscuit". There is a telephone number on the back. $porter does not know what to do with it.
    $lead.a_player:
      title: Hear $regular.name's account of the evening
      place: field
      hours: 1
      hint: One guest was away from the party for a while.
      text: |
        $regular.meet

        "I played cribbage with $culprit.first, from $deed.spoken to $deed.until, $alibi_place.in. I won by four holes, with a jack in the last box. Neither of us left the table." $Regular.he has kept the score sheet, and has it ready in an envelope.

        You ask who dealt first. $Regular.he says that $regular.he won by four holes, with a jack in the last box, and picks some short white hairs off one knee. There is a pink weal across $regular.his palm.
      shows: [player has it by heart]
      back:
        skill: perception
        offer: Look at the score sheet.
        text: |
          Both columns are in one writing, which is not the writing on the envelope. The figures run down the page without a correction, like a fair copy.

          You mention that you once held nineteen, which is a score that no hand can make. $Regular.he says how nice.
        shows: [player has it by heart]
    $lead.a_owner:
      title: Find out who sent the begonia
      hours: 1
      hint: A present has been left for somebody with no name.
      text: |
        Biscuit is a beagle. He got under the gate on the night of the party, and was found down the road from $venue by an old $regular.man in party clothes, who rang the number on his collar.

        "That was at $deed.plus5," says his owner, "and I didn't get there till $deed.plus24. Hanging on to him all that time, with a scarf for a lead! And wouldn't have a lift back, or be seen to the door. Only out for a walk, and I wasn't to make a fuss."

        She has washed the scarf, which is green.
      shows: [player held the beagle]
      back:
        skill: questioning
        offer: Ask whether she got a name.
        text: |
          "Only $regular.first, and I had to ask twice. $Regular.he kept looking at $regular.his watch, and muttering. Something about four holes."
        shows: [player held the beagle, finder was named]
    $culprit.search:
      text: A cribbage board is on the kitchen table, with both hands dealt face up. The pad beside it has lost its top sheet. The next is dented with two columns of figures, and under them, "By four holes. Jack in the last box. Just go for a walk, bless you."
      shows: [game was scripted]
  confrontations:
    $culprit thinks again:
      line: [Neither of us left the table]
      with: [$lead.a_owner, $lead.a_player, $lead.a_player back, $lead.host back, $culprit.search]
      text: |
        **$culprit:** $culprit.relents $regular.first may have stepped out for a moment, between hands. {low}

        **You:** For how long?

        **$culprit:** I was shuffling. I didn't notice. {low}

        **You:** $Regular.he could go to prison for this, and I believe that $regular.he would.

        **$culprit:** Yes, I believe $regular.he would. $culprit.unmoved {medium}
      shows: [gave up the player]
  sets:
    helper: [$regular.name, $junior.name, $host.name, $porter.name, $scapegoat.name]
    object: [the beagle, the begonia, the score sheet, the envelope, the trombone]
  unknowns:
    lied from devotion: {is: helper}
    really minded: {is: object}
    told the same game: {}
    game was vouched for: {}
    player has it by heart: {}
    player held the beagle: {}
    finder was named: {}
    game was scripted: {}
    gave up the player: {}
    beagle sent thanks: {}
  rules:
    # The witness was elsewhere, or was given a part to learn.
    - if (game was scripted or finder was named or (player held the beagle and (game was vouched for or player has it by heart))) and told the same game + game was vouched for + player has it by heart + player held the beagle + game was scripted + gave up the player >= 3 then forged
    - if player has it by heart and told the same game and gave up the player then forged
    - if forged then lied from devotion = $regular.id
    - if forged and (player held the beagle or (beagle sent thanks and player has it by heart)) then really minded = the beagle
  questions:
    alibi:
      ask: How was the alibi made?
      part: 2
      fill in: <helper> swore to the killer's alibi, but spent most of that half-hour holding <object>.
      about: [lied from devotion, really minded]
      answer: [$regular.name, the beagle]
  debrief: |
    There was no cribbage. $culprit [wrote out a game](lead $culprit.search) beforehand, and asked $regular.name to learn it and go for a walk. $regular had [an old kindness](paper $lead.host back) to repay, and did not ask why.

    So [the witness](lead $lead.a_player) and [the killer](record $culprit's statement) told it in the very same words, and [$host believed it](lead $lead.host). But $regular could not walk past a lost dog. From $deed.plus5 to $deed.plus24 $regular.he was down the road, [holding a beagle](lead $lead.a_owner) by a scarf.
  replay:
    $deed: {text: "Nobody is playing cribbage $alibi_place.in. $regular.name is down the road, with a beagle."}
