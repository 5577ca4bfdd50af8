# The victim died just when it seems, but alone, by a trap that was laid while the room was empty.
half-hours: [[2, 4], [2, 5], [3, 4], [3, 5]]
keeps: room
words:
  belief:
    - At $seeming.plus12 $victim was talking to a cousin on $victim.his mobile, and the cousin heard what must have been the blow. The inspector wants to know where everybody was in that half-hour.
    - A cousin heard the blow, or something very like it, down $victim's mobile at $seeming.plus12. The inspector has asked everybody to account for that half-hour.
  body: Tape on the floor shows where $victim fell, in a corner. $Weapon.the, usually kept $weapon.home, is lying where the head was.
  cause: One blow, with $weapon.the, and a very hard one.
  estimate: $Victim.he died at once, and $seeming.plus12 will do very well.
  dies: $seeming
  admission: |
    **$culprit:** I went along to $scene. There was something I wanted to ask $victim.him, and $victim.he wasn't there. I waited a bit, and came away. I knew how it would look. {low}

    **You:** When was this?

    **$culprit:** Soon after $deed.spoken. And $victim.he was alive long after that, wasn't $victim.he? The inspector told us all about the cousin on the telephone. {low}
case:
  leads:
    $lead.scene:
      text: |
        The tape ends at a tall cupboard, which is ajar, with a bottle of $drink on the bottom shelf. The desk chair has a shoe mark on its seat. Under the reading lamp is a typed slip, "$Spot, $deed.spoken. Come alone and wait. It concerns the money."

        [$Victim's cousin](lead $lead.cousin) has left his number, and the window looks towards [$neighbour.name's place](lead $lead.neighbour).
      shows: [chair was stood on]
      back:
        skill: perception
        offer: Look on top of the cupboard.
        text: |
          It is nearly eight feet up, and furred with dust. At the very front is a clean patch, of about the size of $weapon.the, with a scrape running from it to the edge.

          Behind the patch lies a wedge of cork. A few inches of fishing line are knotted through it, and a few more hang from the top of the cupboard door.
        shows: [chair was stood on]
    $lead.body:
      text: $Victim.he was stooping at the time, and the blow came straight down, with no slant to left or right. "People swing," says $doctor.name. "They can't help it. This one was very tall and very calm."
      shows: [blow came straight down]
      back:
        skill: research
        offer: Ask what force it would take.
        text: |
          There is a table for that, made with melons. This blow is a little beyond the strongest arm, in a column headed "Dropped", on the line for five feet.

          It was the heavier end of $weapon.the that hit $victim.him. That is the end that would arrive first.
        shows: [blow came straight down]
    $lead.cousin:
      title: Ring $victim's cousin
      hours: 1
      hint: Somebody was listening when it happened.
      text: |
        The two of them spoke every night at the same time, and the call always ended in the same way.

        "$Victim.first was in a foul mood. Somebody had got $victim.him out to $spot and never turned up, and $victim.he'd sat there from $deed.spoken for the best part of half an hour. And now somebody had walked off with $weapon.the, and couldn't one leave a room for five minutes? Then $victim.he said, 'Well, time for my little drink,' as usual, and I heard a hinge, and a thud."

        No knock, and no other voice? "Nothing. I thought $victim.he'd dropped the telephone, and I hung on for ten minutes. I never even heard a footstep. Then I supposed that I'd been forgotten, which had happened before, and I went to bed."
      shows: [no footstep followed]
    $lead.neighbour:
      title: Call on $neighbour.name
      place: field
      hours: 1
      hint: Somebody across the way can see into that room.
      text: |
        $neighbour.meet

        $Neighbour.he can see the desk, the door and a piece of ceiling. "I first looked at $deed.spoken, and $victim.first was just going out. Back at nearly $deed.until, and from then on I had nothing else to look at, and $victim.he never left. In between I only glanced across, and I'd have said the room was empty, but there was a shadow on the ceiling for a while, with its arms up. I took it for someone changing a bulb."

        And later? "On the telephone, walking up and down. Then $victim.he went off into the corner, where I can't see, and didn't come back. I believe there's a cupboard. I was looking right at the door, and I must have blinked, because I never saw it open."
      shows: [door stayed shut]
    $culprit.search:
      text: In the kitchen drawer are a new reel of fishing line, with a yard or so gone, and half a cork, cut on the slant. The reel has never been on a rod.
      shows: [had the reel]
  sets:
    thing: [the cupboard, the desk chair, the reading lamp]
  unknowns:
    sprung by: {is: thing}
    chair was stood on: {}
    blow came straight down: {}
    no footstep followed: {}
    door stayed shut: {}
    had the reel: {}
  rules:
    # Nobody struck the blow, so what matters is the one half-hour for which the room was left.
    - if chair was stood on + blow came straight down + no footstep followed + door stayed shut >= 2 then when = $deed
    - if when = $deed and (chair was stood on or door stayed shut or no footstep followed) and chair was stood on + blow came straight down + no footstep followed + door stayed shut + had the reel + admitted >= 3 then sprung by = the cupboard
    - if when = $deed and had the reel then killer = $culprit.id
  questions:
    time:
      ask: How was the blow struck?
      part: 2
      fill in: The killer was $scene.in during the half-hour from <time>, and counted on $victim going to <thing>.
      about: [when, sprung by]
      answer: [$deed, the cupboard]
  debrief: |
    $Victim died at $seeming.plus12, alone. [A typed slip](lead $lead.scene) had sent $victim.him to $spot at $deed.spoken. Meanwhile $culprit, in gloves, [stood on the chair](lead $lead.neighbour) and lodged $weapon.the on top of the cupboard, on [a wedge tied to its door](paper $lead.scene back).

    $Victim [noticed that it had gone](lead $lead.cousin), but did not look up. At the usual time $victim.he opened the cupboard and stooped for the usual drink, and $weapon.the [fell straight down](lead $lead.body). The cousin heard no footsteps, and $neighbour saw nobody at the door.
  replay:
    $deed: {text: "$Victim waits $spot.in for nobody, while $culprit lays a trap on top of the cupboard.", was: {$victim.name: $spot}}
    $seeming: {text: "$Victim opens the cupboard, while $culprit is in full view."}
