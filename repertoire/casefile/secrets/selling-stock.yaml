words:
  secret: selling off the building's fittings
  really: selling the fittings to a dealer
  tell: $Suspect asks whether the police will be making an inventory of the building, and how far back it would go. $Suspect.he adds that $suspect.he has never had any dealings with [Yarrow's Salvage](lead $lead.proof). You had not asked.
  confession: |
    **$suspect:** I had a dealer in. I've been selling him the fittings, a few at a time. The first one came off in my hand, and I waited a month for somebody to notice. I was quite hurt for the place. After that I brought a screwdriver. {high}
  checked: A salvage dealer confirms every minute of it, and wants to know who is going to refund him.
  found_at_home: Under the bed are two dozen brass door handles, each with a label saying which door of $venue it came from, and what Yarrow's Salvage will give for it.
  afterwards: $suspect buys back the door handles, at a loss, and spends a weekend screwing them on again.
case:
  leads:
    $lead.proof:
      title: Ask at Yarrow's Salvage about $suspect
      hours: 2
      hint: One of them has denied something that nobody suggested.
      text: |
        Yarrow has a railway arch full of other people's fireplaces. He is sitting on a crate of brass handles from $venue, and tries to cover the label with his legs.

        "Bought in good faith, off $suspect.name. Put a tie on and come during the party, $suspect.he says, when one more face won't show. We were $place.in from $time.spoken till $time.until, and $suspect.he never took $suspect.his eyes off me. As if I was the thief."

        You ask whether he thought that they were $suspect's to sell. He says that he is not a philosopher.
