words:
  secret: selling gossip to a reporter
  really: selling gossip to a reporter
  tell: $Suspect asks whether this is off the record, and then looks as if $suspect.he wished $suspect.he had put it some other way. [The evening paper](lead $lead.proof) has been very well informed about $venue this year.
  confession: |
    **$suspect:** I'd let a reporter in. I sell her gossip, at fifty pounds a story. I hardly spend it. She writes down what I say, you see, and asks what happened next. Nobody else has ever done that. {high}
  checked: A reporter on the evening paper confirms the half-hour, and asks whether she can quote you.
  found_at_home: A biscuit tin holds eleven cuttings about $venue, all quoting "an insider", and eleven remittance slips from the evening paper.
  afterwards: The evening paper's account of the case is remarkably full.
case:
  leads:
    $lead.proof:
      title: Ask the evening paper whether it knows $suspect
      hours: 1
      hint: Somebody has been talking to the press.
      text: |
        The reporter, Imogen Yule, would go to prison to protect a source, and has always rather hoped to. On learning that it is a murder, and that nobody is going to send her, she sighs and plays you the tape.

        $suspect.name let her in by a fire door. The tape runs from $time.spoken to $time.until without a break. "We're all right $place.in," says $suspect, "nobody comes here," and goes on to be unkind about everyone you have met. Near the end there is a rustle of banknotes.

        "I can use about a tenth of it," says Yule. "$suspect.first does tend to editorialise."
