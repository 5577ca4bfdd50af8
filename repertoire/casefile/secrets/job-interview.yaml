words:
  secret: an interview for another job
  really: being interviewed for a job in Canada
  tell: $Suspect.he has had a haircut, and there is still a shop's fold in $suspect.his collar. A card from [Harbin & Low](lead $lead.proof) is marking $suspect.his place in a book.
  confession: |
    **$suspect:** I was being interviewed, by video, for a job in Canada. It was the only time that they could do. If it got out here I'd have neither. {medium}
  checked: You ring Canada. Three people saw $suspect.him for the whole half-hour, and thought $suspect.him a little nervous.
  found_at_home: On the table is a guide to living in Toronto, and a list headed *My weaknesses*, with everything crossed out but "perfectionist".
  afterwards: Canada offers $suspect the job. $Suspect.he is still thinking about it.
case:
  leads:
    $lead.proof:
      title: Ask Harbin & Low what they want with $suspect
      hours: 1
      hint: One of them has smartened up for somebody.
      text: |
        Harbin & Low find people for jobs, and would rather not say whom. You mention the word murder.

        They had $suspect.name in front of a panel in Toronto last night, by video, from $time to $time.end, our time. They record these things. $Suspect.he has propped the camera on something $place.in, and is explaining where $suspect.he expects to be in five years.
