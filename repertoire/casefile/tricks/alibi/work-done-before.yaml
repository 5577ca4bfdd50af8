# Half an hour's signwriting was handed over on time, and the paint was already dry.
claims: outbuilding
words:
  alibi:
    doing: painting the names of the guests of honour on a board
case:
  records:
    $culprit's statement:
      text: |
        **You:** Had you made a start on the board beforehand?

        **$culprit:** How could I? It was brought to me bare. I did all twenty names in the green gloss, and finished the last as the door opened. {low}
      shows: [painted it all that night]
  leads:
    $lead.host:
      text: |
        $host points out a board with twenty names on it, in green.

        **$host:** $Culprit.called volunteered to paint it. I sent [$junior.name](lead $lead.a_bearer), $junior.job, out to [$outbuilding](lead $lead.a_tins) with it at $deed.spoken. $Junior.he took it away bare, and brought it back finished just before $deed.until. A signwriter couldn't do it in less. It was hardly through the door before people were finding their own names, and putting a finger on them.
      shows: [board was handled, 'if not forged then at($culprit.id, $deed) = $alibi_place.id']
      back:
        skill: perception
        offer: Look closely at the board.
        text: |
          There is not a smudge on it. You press a thumbnail into the last name, and it leaves no dent. Some fluff has set in the gloss, of a soft, domestic kind, with a thread of bedroom carpet.
        shows: [board was handled]
    $lead.a_bearer:
      title: Ask $junior.name about the name board
      place: field
      hours: 1
      hint: Somebody was sent out with a board, and sent to fetch it.
      text: |
        $junior.meet The white shirt that $junior.he wore for the party was borrowed, and is on a hanger to go back. $Junior.he is proud that it needs no washing.

        "That board was bare wood when I left it $outbuilding.in, and had twenty names on when I went back. The brush was only just being put down. I was told to carry it by the edges, but it's an awkward size, and my hands were cold. So once I was round the corner I got my arms round it and hugged it. Writing side in, so as not to spoil the surprise."
      shows: [shirt stayed white]
    $lead.a_tins:
      title: See where the board was painted
      place: field
      hours: 1
      hint: Some work was done outside the main building on the night.
      text: |
        Everything has been left tidy. There is a faded stencil, a jar of turpentine with one brush in it, and a tin of Brunswick Green, a third gone.

        You read the tin, as one does. It is an oil gloss for outdoor use, harmful to fish. It is wet for four hours, touch dry in six and hard in a day, and should be kept from children.

        The newspaper on the bench has one green ring on it, from the tin, and is otherwise fit to read. You try a stroke yourself, and get it on both cuffs.
      shows: [gloss takes six hours]
      back:
        skill: perception
        offer: Look behind things.
        text: |
          Pushed down behind the bench is a board, the twin of the painted one, but quite bare. It has none of the dust that is on everything else.

          On the back somebody has pencilled "$junior.first, take this out at $deed".
        shows: [gloss takes six hours]
    $culprit.search:
      text: The spare room smells of paint. On the carpet is last weekend's newspaper, freckled with green round a clean oblong. A timber merchant's receipt is for two boards, cut alike.
      shows: [bought two boards]
  confrontations:
    $culprit thinks again:
      line: [It was brought to me bare]
      with: [$lead.a_bearer, $lead.a_tins, $lead.a_tins back, $lead.host back, $culprit.search]
      text: |
        **$culprit:** $culprit.relents I blew on it, to hurry it along. {low}

        **You:** On an oil gloss. And people could handle it at once?

        **$culprit:** I put it on thinly. {low}

        You have brought the tin, and a piece of wood. You offer to wait while $culprit.he does one name, and then to lean on it.

        **$culprit:** $culprit.unmoved {medium}
      shows: [would paint nothing]
  sets:
    condition: [dry, wet, faded, cold, smudged]
    object: [the name board, the stencil, the turpentine, the white shirt, the newspaper]
  also called:
    the name board: [board]
    dry: [gloss, paint]
  unknowns:
    made beforehand: {is: object}
    betrayed by being: {is: condition}
    painted it all that night: {}
    board was handled: {}
    shirt stayed white: {}
    gloss takes six hours: {}
    bought two boards: {}
    would paint nothing: {}
  rules:
    # Paint that marks nobody was not put on in the last half-hour.
    - if (bought two boards or shirt stayed white or (gloss takes six hours and (board was handled or would paint nothing))) and painted it all that night + board was handled + shirt stayed white + gloss takes six hours + bought two boards + would paint nothing >= 3 then forged
    - if forged then made beforehand = the name board and betrayed by being = dry
  questions:
    alibi:
      ask: What was wrong with the alibi?
      part: 2
      fill in: The killer's work on <object> was too <condition> to have been done that evening.
      about: [made beforehand, betrayed by being]
      answer: [the name board, dry]
  debrief: |
    There were two boards. $culprit painted one [at home, last weekend](lead $culprit.search), and hid it $outbuilding.in. When the bare one arrived it went [behind the bench](paper $lead.a_tins back), and $culprit.he had the half-hour free, and [twenty names to show for it](record $culprit's statement).

    But that paint [stays wet for four hours](lead $lead.a_tins). $junior.name [hugged the board to a white shirt](lead $lead.a_bearer) a minute after it was supposed to have been finished, and it was [fingered by the guests](lead $lead.host). Nobody got a mark.
  replay:
    $deed: {text: "A board that was painted last weekend waits $outbuilding.in to be fetched."}
