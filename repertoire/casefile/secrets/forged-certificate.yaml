words:
  secret: a forged first-aid certificate
  really: sitting a first-aid exam, years late
  tell: You nick your thumb on your notebook. $Suspect, who is on the list of first-aiders, studies the ceiling until you have dealt with it, and asks whether [the Yelland Institute](lead $lead.proof) has been in touch.
  confession: |
    **$suspect:** I was sitting the first-aid exam. The certificate that I've got, I made myself. I fainted on the first morning of the course and couldn't face going back. Every time that somebody coughs over a sandwich I think, this is it, and they'll all turn to me. {high}
  checked: An examiner's recording has $suspect in view for the whole paper, and rather pale.
  found_at_home: There are six first-aid certificates in $suspect's name, with the crest a little straighter on each. Under them is a real timetable from the Yelland Institute.
  afterwards: $suspect passes in the autumn, lying down for part of it.
case:
  leads:
    $lead.proof:
      title: Ask the Yelland Institute about $suspect
      hours: 1
      hint: One of them did not care for the sight of your thumb.
      text: |
        The Yelland Institute examines first-aiders. Its registrar noticed that $suspect.name's certificate bore the number of a dead scoutmaster, and offered a choice between the next sitting and the police.

        The next sitting was online, on the night of the party. Candidates must show the camera the whole room, and then stay in front of it. $suspect gives you a slow tour of $place, and sits there from $time.spoken until $time.until.

        "Thirty-eight per cent," says the registrar. "I should not care to be taken ill near $suspect. It was a lovely forgery, though."
