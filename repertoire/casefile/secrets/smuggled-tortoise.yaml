words:
  secret: a smuggled tortoise
  really: holding a smuggled tortoise for the vet
  tell: $Suspect asks whether you work at all closely with Customs, and whether there are dandelions behind the police station. $Suspect.he would like to be finished in time to ring [a Mr Zielinski](lead $lead.proof).
  confession: |
    **$suspect:** I had a vet in, to see my tortoise. He's not legal. He was in a bucket in a market, under some others, and I brought him home in a sponge bag. I know that he doesn't feel anything for me. I find it restful. {medium}
  checked: A vet confirms the half-hour, and says that the patient has since eaten a strawberry.
  found_at_home: What you take for a pie, under a lamp at the bottom of the wardrobe, puts out its head. It has no papers, apart from a bill from a Mr Zielinski.
  afterwards: The tortoise is seized by the Crown, which has nowhere to put it, and asks $suspect to carry on.
case:
  leads:
    $lead.proof:
      title: Ask Mr Zielinski how he knows $suspect
      hours: 1
      hint: One of them has an interest in dandelions.
      text: |
        Mr Zielinski is a vet, for reptiles only, and blinks about once a minute.

        "$suspect.name has an Egyptian tortoise. Protected, and it didn't swim here. It had stopped eating, and $suspect.he wouldn't be seen at the surgery or leave it at home, so it went to the party in a cake tin. I was let in at the back. We were $place.in from $time.spoken to $time.until."

        You ask whether $suspect could have slipped out. "No. I needed both $suspect.his hands." You ask what took half an hour. "We were waiting for it to open its mouth."
