words:
  secret: passing for a dead cousin
  really: being a dead cousin for an old lady
  tell: Somebody within earshot calls out to a Pat, and $suspect looks round. $Suspect.he says that it is nothing, and asks whether $suspect.he will be free by the weekend, as $suspect.he is expected at [Ivy Lawns](lead $lead.proof).
  confession: |
    **$suspect:** I was on a video call to a nursing home, being my cousin Pat. Pat died. We told Pat's mother four times, and each time it was the first, so when she took me for Pat I let her. She's never asked what became of me. She did say once that I'd been a dull child. {high}
  checked: The assistant who held the screen for the old lady confirms the half-hour, and asks after Pat.
  found_at_home: A notebook headed *PAT* lists somebody else's schools, pets and allergies, as if for an examination. With it are that person's funeral card and a visitor's pass for Ivy Lawns.
  afterwards: The old lady dies in February, holding Pat's hand. $suspect is not mentioned in the will, and had not expected to be.
case:
  leads:
    $lead.proof:
      title: Ask at Ivy Lawns about $suspect
      hours: 2
      hint: One of them answers to another name.
      text: |
        Ivy Lawns is a nursing home. $suspect.name visits a very old cousin there, who has outlived her only child, Pat.

        "She thinks $suspect.first is Pat," says the night assistant, "and $suspect.first goes along with it. There's no money, if that's what you're thinking. She wouldn't settle, the night of that party, so I rang on the tablet and held it for her. $Time.spoken to $time.until. My arms were dead."

        The home saves the calls, to play again on bad days. There is $suspect, promising to be home before dark. You send a still to $host.name, $host.job, and $host.he recognises $place behind $suspect.him.
