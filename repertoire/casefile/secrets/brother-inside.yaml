words:
  secret: a brother in prison
  really: visiting a brother in prison, by video
  tell: $Suspect knows how long the police may hold a person, and gives the figure wearily. $Suspect.he asks whether your computer talks to the one at [Yaxmoor](lead $lead.proof).
  confession: |
    **$suspect:** It was a video visit. I have a brother in prison, for something that he did do. I tell people that he's in Dubai. I've had to give him a flat there, and a promotion. I'm ashamed of him, and he's the only one who makes me laugh. {high}
  checked: The prison records its video visits, and confirms that this one ran its full length.
  found_at_home: A bundle of letters, on lined paper with a number at the top, comes from Yaxmoor prison. They all begin "Dear Titch", and ask for stamps.
  afterwards: $suspect mentions Yaxmoor to somebody, in passing, and nothing happens.
case:
  leads:
    $lead.proof:
      title: Ask Yaxmoor about $suspect
      hours: 1
      hint: One of them knows the procedure.
      text: |
        Yaxmoor is a prison. $suspect.name has a brother there, who is serving a long sentence for armed robbery, and is allowed one video visit a month, at an hour that the prison chooses.

        The officer who monitors them finds you the recording from the night of the party. If the visitor leaves the picture, the line cuts. Visitors must also say where they are, and show it. $suspect names $place, turns the camera round to prove it, and reads out crossword clues from $time.spoken to $time.until.

        "Never misses, that one," says the officer. "Most of them drop off after the first Christmas." He lets it play on a little. "Nine down was *marmoset*. I'm not allowed to say."
