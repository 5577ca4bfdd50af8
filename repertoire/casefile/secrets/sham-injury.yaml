words:
  secret: shamming a bad shoulder
  really: juggling with a supposedly ruined shoulder
  tell: $Suspect winces, and mentions $suspect.his left shoulder. Later $suspect.he winces again, and it is the right. It is all in the hands of [Ibex Mutual](lead $lead.proof), $suspect.he says.
  confession: |
    **$suspect:** I was juggling. I'm claiming on the insurance for a shoulder, and it got better in a fortnight. By then I'd filled in the form, and people had been so kind. You can't think what it's like, remembering to be in pain. I just wanted to throw something in the air. {high}
  checked: An insurer's investigator was at the window for all of it, and has the film.
  found_at_home: A copy of a claim to Ibex Mutual says that $suspect cannot reach a high shelf. It is on top of the wardrobe, under a set of dumb-bells.
  afterwards: $suspect withdraws the claim, and the next week puts the shoulder out in earnest. Nobody believes it.
case:
  leads:
    $lead.proof:
      title: Ask Ibex Mutual about $suspect's shoulder
      hours: 1
      hint: One of them has a pain that moves about.
      text: |
        $suspect.name is claiming forty thousand pounds from Ibex Mutual, for a fall that left $suspect.him unable to raise one arm above $suspect.his head. Their investigator, Mr Quigg, has followed $suspect for six weeks and had nothing but a cold.

        On the night of the party he got his lens to a window. He shows you the film, which runs from $time.spoken to $time.until, uncut. He has marked the window on a plan, and it belongs to $place. $suspect has three oranges. $Suspect.he stretches, looks at the door, and begins to juggle.

        "Behind the back, there," says Mr Quigg softly. "I've shown it to my wife."
