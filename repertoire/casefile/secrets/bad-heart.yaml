words:
  secret: a serious heart condition
  really: lying still for a heart nurse
  tell: Between questions $suspect lays two fingers on $suspect.his wrist, and seems to be counting. If $suspect.he should be detained, $suspect.he says, somebody had better tell [Sister Quaife](lead $lead.proof).
  confession: |
    **$suspect:** I'd let a nurse in, to look at my heart. It's bad, and they want to operate. I haven't told anyone, because they'd start taking things out of my hands. I've been buying the small tubes of toothpaste. I didn't notice that I was doing it. {high}
  checked: A cardiac nurse confirms the half-hour, and asks you not to make $suspect jump.
  found_at_home: A tea caddy is full of heart pills. Behind it are three letters from a Sister Quaife, offering a date for an operation, and a new will.
  afterwards: $suspect has the operation in the spring, and is astonished by the number of grapes.
case:
  leads:
    $lead.proof:
      title: Ask Sister Quaife about $suspect
      hours: 1
      hint: One of them keeps counting something.
      text: |
        Sister Quaife runs the cardiac unit's home visits, and regards a missed appointment as a declaration of war.

        "$suspect.name has a valve like a wet paper bag, and has dodged me three times. So I rang to say that I was outside, and I could come in quietly with my coat buttoned, or loudly in uniform. I had my patient flat on the floor $place.in from $time.spoken until $time.until, wired up."

        She unrolls thirty minutes of trace along a corridor, and shows you a spike. "That's where $suspect.called thought that somebody was at the door."
