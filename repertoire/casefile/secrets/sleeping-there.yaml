words:
  secret: having nowhere to live
  really: showing a housing officer a camp bed
  tell: There is a toothbrush in $suspect.his breast pocket, behind the pens. $Suspect.he gives $suspect.his address after a moment's thought, and says that [the landlord](lead $lead.proof) is hard to get hold of.
  confession: |
    **$suspect:** I've been sleeping in there. Five weeks. I had the housing officer come round the back to see it, because they won't put you on the list unless they've seen. {high}
  checked: The housing officer has the visit in her diary, with both times and a photograph of the camp bed.
  found_at_home: It takes you a while to notice that nothing here has been touched for weeks. The lock is new, the landlord has had to let you in, and he is keeping the contents against the rent.
  afterwards: $host.name turns out to have a spare room, and will not discuss rent.
case:
  leads:
    $lead.proof:
      title: Find $suspect's landlord
      hours: 2
      hint: One of them had to think before giving an address.
      text: |
        The landlord changed the locks five weeks ago, and has kept the furniture. He sends you on to the council, who have been pestering him.

        A housing officer there has the file. She has to see where an applicant sleeps, and $suspect.name could only smuggle her in during the party. She was $place.in with $suspect.him from $time.spoken until $time.until, measuring a camp bed.
