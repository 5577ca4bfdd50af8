words:
  secret: a gambling habit
  really: losing a month's money at roulette
  tell: $Suspect offers you six to four that you never catch anybody, and then asks you not to write that down. You are also to ignore any message from [Lucky Len's](lead $lead.proof).
  confession: |
    **$suspect:** I was playing roulette on my mobile, at one of those tables where they can see you. I told everyone in January that I'd stopped, and they gave me a cake. It isn't the winning. While the ball is going round, nobody can want anything from me. {high}
  checked: The casino keeps film of its players, and confirms that $suspect was there for every spin.
  found_at_home: Four credit cards have been frozen in a tub of water, and one has since been chipped out. The statements are all from a casino called Lucky Len's.
  afterwards: $suspect hands $suspect.his mobile to a friend every evening at six. It has been forty days.
case:
  leads:
    $lead.proof:
      title: Ring Lucky Len's about $suspect
      hours: 1
      hint: One of them thinks in odds.
      text: |
        Lucky Len's is an online casino. Its compliance officer is delighted to be asked for something that she is allowed to give.

        The live tables film their players, and she sends over the night of the party. $suspect.name joined the roulette at $time.spoken, was cleaned out at $time.until, and is in the picture throughout, lit blue from below. You hold the picture beside the police photographs of the building, and the background matches $place.

        "$suspect.first is with us most nights," she says. "We did send a message asking whether it was still fun." You ask what happened when $suspect did not reply. "We sent ten free spins."
