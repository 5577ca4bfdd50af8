words:
  secret: talking to a reporter
  really: selling gossip to a reporter
  tell: $Suspect.he asks whether this is off the record, and then looks as if $suspect.he wished $suspect.he had put it some other way. [The evening paper](lead $lead.proof) has been very well informed about $venue this year.
  confession: |
    **$suspect:** I let a reporter in by the side, and we talked. I've been doing it since the spring. Fifty pounds a story. Everyone thinks that it's one of the cleaners. {high}
  checked: The reporter, on the telephone, confirms the half-hour, and asks whether she can quote you.
  found_at_home: A biscuit tin holds eleven cuttings about $venue, all quoting "an insider", and eleven remittance slips from the evening paper.
  afterwards: The evening paper's account of the arrest is remarkably full.
case:
  leads:
    $lead.proof:
      title: Ask the evening paper whether it knows $suspect
      hours: 1
      hint: Somebody has been talking to the press.
      text: |
        The reporter protects her sources until she understands that this one may be charged with murder. Then she plays you the tape.

        It runs from $time.plus1 to $time.plus29 without a break. "We're all right $place.in," says $suspect.name's voice, "nobody comes here," and goes on to be unkind about everyone you have met.
