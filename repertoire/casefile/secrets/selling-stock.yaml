words:
  secret: selling what belongs to the house
  really: selling the fittings to a dealer
  tell: $Suspect.he pays for a tea from a roll of twenties, and has trouble getting it back into $suspect.his pocket. It is held by a rubber band from [Mott's Salvage](lead $lead.proof).
  confession: |
    **$suspect:** I had a dealer in, by the back way. Old fittings, brass, things that nobody's looked at in years. I thought of it as tidying. {high}
  checked: The dealer, on the telephone, remembers every minute of it, since he spent them all being beaten up on price.
  found_at_home: The spare room is full of brass door handles, each with a label saying which door of $venue it came from, and a price.
  afterwards: $suspect buys back the door handles, at a loss, and spends a weekend screwing them on again.
case:
  leads:
    $lead.proof:
      title: Ask at Mott's Salvage about $suspect
      hours: 2
      hint: One of them has come into some cash.
      text: |
        Mott has a yard full of other people's fireplaces. Just inside the gate is a crate of brass fittings, stencilled with the name of $venue.

        "Bought in good faith, off $suspect.name. Last night, $place.in, with a party going on. I got there at $time.spoken and I didn't get away till $time.until, and $suspect.he never took $suspect.his eyes off me. As if I was the thief."
