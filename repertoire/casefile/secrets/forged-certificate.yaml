words:
  secret: a forged fire warden's certificate
  really: sitting the fire wardens' exam, years late
  tell: You ask, for the form, where people are meant to gather if the alarm goes. $Suspect, who is on the list of fire wardens, says that it depends on the fire, and asks whether [the Yelland Institute](lead $lead.proof) has been in touch.
  confession: |
    **$suspect:** I was sitting the fire wardens' exam, online, with a camera on me. The certificate that I've got, I made myself. I let off an extinguisher at the instructor on the first morning of the course, and couldn't face going back. Every time that somebody burns the toast I think, this is it, and they'll all turn to me. {high}
  checked: An examiner's recording has $suspect in view for the whole paper, and rather pale.
  found_at_home: There are six fire warden's certificates in $suspect's name, with the crest a little straighter on each. Under them is a real timetable from the Yelland Institute.
  afterwards: $suspect passes at the next sitting, and now holds a drill every week.
case:
  leads:
    $lead.proof:
      title: Ask the Yelland Institute about $suspect
      hours: 1
      hint: One of them is vague about fire drills.
      text: |
        The Yelland Institute examines fire wardens. Its registrar noticed that $suspect.name's certificate bore the number of a dead scoutmaster, and offered a choice between the next sitting and the police.

        The next sitting was online, on the night of the party. Candidates must say where they are, show the camera the whole room, and then stay in front of it. On the recording, $suspect gives a slow tour of $place, and sits there from $time.spoken until $time.until.

        "Thirty-eight per cent," says the registrar. "I should not care to catch light near $suspect.called. It was a lovely forgery, though."
