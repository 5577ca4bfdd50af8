words:
  secret: a gambling habit
  really: losing a month's pay at roulette
  tell: $Suspect.his telephone buzzes twice while you talk. Both times the screen shows a horseshoe and the name [Lucky Len's](lead $lead.proof), and both times $suspect.he turns it over.
  confession: |
    **$suspect:** I was playing roulette on my telephone. I told everyone in January that I'd stopped. I was nine hundred up at one point. {high}
  checked: $Suspect.he shows you the account. The table had a live dealer and a camera on each player, and $suspect.he is there for every spin.
  found_at_home: Behind the bread bin are four credit cards, each in a block of ice from the freezer, and one has been chipped out. The statements are all from a casino.
  afterwards: $suspect hands $suspect.his telephone to a friend every evening at six. It has been forty days.
case:
  leads:
    $lead.proof:
      title: Ring Lucky Len's about $suspect
      hours: 1
      hint: $Suspect had a message that $suspect.he did not want you to see.
      text: |
        Lucky Len is a call centre. Its compliance officer is delighted to be asked for something that she is allowed to give.

        The live tables film their players, by law. $suspect.name sat down to roulette at $time.plus2 and was cleaned out at $time.plus28, and is in the picture throughout, lit blue from below. You know the wall behind $suspect.him. It is $place.
