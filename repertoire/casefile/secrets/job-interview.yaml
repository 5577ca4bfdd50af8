words:
  secret: applying for a job in Canada
  really: being interviewed for a job in Canada
  tell: Asked to describe the evening, $suspect says that it was a challenge, but one that $suspect.he learned from. $Suspect.he then asks whether you will be taking up references, and whether [Ingleby & Zorn](lead $lead.proof) need be told.
  confession: |
    **$suspect:** I was being interviewed, by video, for a job in Canada. I haven't told a soul, here or at home. I woke up one day and knew what I'd be doing on every Tuesday until I died. {medium}
  checked: You ring Canada. Three people saw $suspect for the whole half-hour, and thought $suspect.him a little nervous.
  found_at_home: Inside a guide to living in Toronto is a letter from Ingleby & Zorn, and a list headed *My weaknesses*, with everything crossed out but "perfectionist".
  afterwards: Canada offers $suspect the job. $Suspect.he is still thinking about it.
case:
  leads:
    $lead.proof:
      title: Ask Ingleby & Zorn what they want with $suspect
      hours: 1
      hint: One of them has been practising answers, though not for you.
      text: |
        Ingleby & Zorn find people for jobs, and would rather not say whom. You mention murder, and Mr Zorn says that it need not be a bar.

        He put $suspect.name before a panel in Toronto on the night of the party, by video, from $time.spoken to $time.until, our time. Toronto chose the hour, and recorded it. On the recording, $suspect begins by apologising for being $place.in, shows the panel round it, and never leaves the frame.

        "Watch this," says Mr Zorn, with a breeder's pride. $suspect is asked how soon $suspect.he could start, and answers before the end of the question.
