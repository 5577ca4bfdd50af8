# A message from the victim's mobile was written in advance, and tells of something that did not happen.
half-hours: [[2, 4], [2, 5], [3, 5]]
words:
  belief:
    - $Victim's goddaughter had a message from $victim.him at $seeming.plus2, and rang back at $seeming.plus25, but got no answer. The inspector puts the death between the two.
    - At $seeming.plus2 $victim's mobile sent a message to $victim.his goddaughter. When she rang back, at $seeming.plus25, nobody answered. The inspector looks for the murder in between.
case:
  leads:
    $lead.scene:
      text: |
        $Victim.his mobile was found square on the blotter, and has [gone to be read](lead $lead.phone). The kettle is cold. A desk diary is open at the day of the party, and says only "Fireworks, rugby club, $seeming.spoken. Shut window." The window, which looks towards [$neighbour.name's place](lead $lead.neighbour), is open.
      shows: [window left open]
    $lead.body:
      text: There is a hearing aid in the left ear, and what looks like a bruise on one thumb.
      back:
        skill: research
        offer: Ask about the bruise on $victim.his thumb.
        text: |
          It is not a bruise but a smear, of $victim.his own blood, on the ball of the right thumb. There is none on the rest of the hand. Somebody lifted that thumb after $victim.he was down, and pressed it on something flat and smooth.

          The hearing aid keeps a diary of sorts. It last heard its owner speak at $deed.plus14.
        shows: [thumb was pressed, last voice heard]
    $lead.phone:
      title: Have $victim's mobile read
      place: laboratory
      hours: 1
      hint: The time of death rests on one message, and you have not read it.
      text: |
        The mobile unlocks with a thumb. These are the evening's messages to $victim.his goddaughter.

        | Time | From | Message |
        | $half1.minus6 | $Victim | going to hide. talk later |
        | $deed.plus2 | $Victim | did u find ur passport |
        | $deed.plus21 | Goddaughter | YES!! In the piano! Are you pleased? |
        | $seeming.plus2 | $Victim | Still working. Can hardly think for these fireworks. |

        The technician has scrolled back three years. Everything else that $victim sent is like the first two.
      shows: [message is unlike the rest]
      back:
        skill: technology
        offer: Look at when it was unlocked.
        text: |
          It was last unlocked from $deed.plus16 to $deed.plus19, and the keyboard was in use. After that it was not touched until the police picked it up.

          It is the kind that will hold a message, and send it when it is told.
        shows: [dark when it sent]
    $lead.neighbour:
      title: Call on $neighbour.name
      place: field
      hours: 1
      hint: Somebody across the way knows what kind of night it was.
      text: |
        $neighbour.meet

        "Quietest night we've had in weeks. I'd got the dog in the cupboard with a blanket, ready for the fireworks, and then the rugby club never let off so much as a sparkler. The box had got damp, their captain tells me. They didn't know themselves till they went to light it."

        $Neighbour.he can see nothing of $scene but the lamp, and the top of a head at the desk. "$Victim.first was there up to $deed.past10 or so. Then $victim.he got up, as it might be for the door, and I never noticed $victim.him sit down again."
      shows: [no fireworks, never sat down again]
    $culprit.search:
      text: The tablet by the bed remembers what it has been asked. On Tuesday it was asked how to send a text message later, and then the same again with the make of $victim's mobile.
      shows: [asked how to delay]
  sets:
    thing: [the mobile, the desk diary, the kettle, the lamp]
  unknowns:
    seemed alive by: {is: thing}
    window left open: {}
    thumb was pressed: {}
    last voice heard: {}
    message is unlike the rest: {}
    dark when it sent: {}
    no fireworks: {}
    never sat down again: {}
    asked how to delay: {}
  rules:
    # Once the message is in doubt, the last true sign of life gives the time.
    - if (message is unlike the rest or dark when it sent) + (thumb was pressed and last voice heard) + (no fireworks and never sat down again) >= 2 then when = $deed
    - if when = $deed and window left open + thumb was pressed + message is unlike the rest + no fireworks + asked how to delay + admitted >= 3 then seemed alive by = the mobile
    - if when = $deed and asked how to delay then killer = $culprit.id
  questions:
    time:
      ask: When was it really done?
      part: 2
      fill in: $Victim died in the half-hour from <time>, and the killer set <thing> to make it seem later.
      about: [when, seemed alive by]
      answer: [$deed, the mobile]
  debrief: |
    $culprit killed $victim at about $deed.past15, unlocked the mobile with [a dead thumb](paper $lead.body back), and left it to send a message at $seeming.plus2. The fireworks, put in for colour, came from [the diary](lead $lead.scene).

    [There were no fireworks](lead $lead.neighbour). [The message](lead $lead.phone) has capitals, which $victim never used, and ignores the goddaughter's good news, which came at $deed.plus21. When it was sent, [nobody had touched the mobile](paper $lead.phone back) since $deed.plus19.
  replay:
    $deed: {text: "$culprit kills $victim, and writes a message for the mobile to send later."}
    $seeming: {text: "The message goes, while $culprit is in full view."}
