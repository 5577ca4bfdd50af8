words:
  secret: being afraid to sleep at home
  really: showing a visitor a hidden camp bed
  tell: $Suspect yawns until $suspect.his eyes run, and knows at what hour of the night the pipes of $venue begin to knock. The only person who need be told where $suspect.he is, $suspect.he says, is [a Mr Iqbal](lead $lead.proof).
  confession: |
    **$suspect:** I've been sleeping in there, most nights, and I'd let in a volunteer who visits the burgled, to show him the bed. I woke up at home one night with a man in the room. He only took a radio. I can be at home all day, but I can't shut my eyes there. I've run out of excuses. {high}
  checked: The volunteer has the half-hour in his diary, with a note to bring a better pillow.
  found_at_home: The bedroom door has three new bolts, and there is no pillow on the bed. A Mr Iqbal has left a leaflet, *After a Break-In*.
  afterwards: $suspect sleeps at home on a Tuesday, with the light on, and again on the Friday.
case:
  leads:
    $lead.proof:
      title: Find Mr Iqbal, who keeps an eye on $suspect
      hours: 2
      hint: One of them knows the building rather well by night.
      text: |
        Mr Iqbal is a retired postman who visits people after burglaries. He takes a flask.

        "$suspect.name hasn't been able to sleep at home since the break-in. I said that I'd like to see where $suspect.he did sleep, and the party was the one time that a stranger wouldn't be noticed. I walked in behind some guests. We were $place.in from $time.spoken until $time.until. There's a camp bed, folded up where you'd never look."

        You ask what he advised. "Oh, I don't advise. $suspect.first talked, and I poured."
