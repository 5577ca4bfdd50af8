words:
  secret: a weakness for shoplifting
  really: being talked out of shoplifting
  tell: When you have finished, $suspect gives you back your pen, which you had not missed. $Suspect.he says, to nobody in particular, that $suspect.he will have to tell [Yvonne](lead $lead.proof) about that.
  confession: |
    **$suspect:** I was on a video call to my sponsor. I take things from shops. Never anything that I want. I'd gone two hundred days, and then on the way to the party there was a stand of bicycle clips. For about a minute I felt wonderful. {high}
  checked: The sponsor confirms the half-hour, and asks how $suspect seems to you.
  found_at_home: One drawer is full of egg timers, shoehorns and dog whistles, all with the tags on. Taped inside it is a telephone number, and *RING YVONNE FIRST*.
  afterwards: Nineteen shops receive parcels, with no sender's name. One of them writes to the paper.
case:
  leads:
    $lead.proof:
      title: Ask Yvonne about $suspect
      hours: 1
      hint: One of them had your pen.
      text: |
        Yvonne has not stolen anything for twelve years, and sponsors other shoplifters. She asks to meet you somewhere with nothing on the tables.

        "$suspect.name rang my mobile in a state. I only do video, because I like to see their hands. First I make them show me the door, and what's written on it, and all round. It was $place. Then $suspect.first turned out every pocket, and we talked."

        Her mobile has the call, from $time.spoken to $time.until. "$suspect.first never left my sight. People don't. I spent twenty years watching for store detectives."
