words:
  secret: cheating at a pub quiz
  really: learning the answers to a pub quiz
  tell: While you look for your place, $suspect murmurs "Ulan Bator, 1789, the spleen." $Suspect.he denies it, and says that $suspect.he hardly knows [the Yawning Ox](lead $lead.proof), though you have seen $suspect.his name on its honours board.
  confession: |
    **$suspect:** I'd let in the man who sets the pub quiz, and I was buying the answers. I do it every week. I got one hard one by luck, once, and they all turned and looked at me. They call me the Oracle. I've never been called anything before. {high}
  checked: The man who sets the quiz confirms the half-hour, once he is sure that it is only about a murder.
  found_at_home: The quiz trophies from the Yawning Ox are turned to the wall. Under one is a list of forty answers, dated next Thursday.
  afterwards: $suspect's team comes ninth. They put it down to the shock.
case:
  leads:
    $lead.proof:
      title: Ask at the Yawning Ox about $suspect
      hours: 1
      hint: One of them has answers to questions that you did not ask.
      text: |
        The Yawning Ox is a public house. Mr Ivory, who sets its quiz, was once a deputy head, and holds out for about a minute.

        "$suspect.name gives me ten pounds a week for the answers. We can't be seen together, so I came to that party as a taxi driver, early for a fare. We were $place.in from $time.spoken until $time.until."

        You ask why it takes half an hour to hand over a list. "Because $suspect.first has to be drilled. And we rehearse the hesitations. $Suspect.he does a thing with the forehead, for rivers, that I'm really rather proud of."
