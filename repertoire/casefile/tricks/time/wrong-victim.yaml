# The poison was put in the cleaner's flask, earlier and elsewhere, and reached the victim by a kindness.
not with: [knew-too-soon, sleeping-witness]
half-hours: [[2, 4], [3, 5]]
keeps: room
done there: yes
words:
  discovery:
    - At $found.spoken $porter.name, $porter.job, went to find $victim.him. $Victim.he was dead on the floor, beside a mug.
    - It was $found.spoken when $porter.name, $porter.job, looked in, and found $victim dead on the floor with a mug close by.
  belief:
    - There was poison in the mug, of a kind that takes five minutes, and the police surgeon puts the death at about $seeming.past20. The inspector wants to know who could have slipped in after $seeming.spoken.
    - The mug held a poison that works in five minutes. Since the police surgeon puts the death at about $seeming.past20, the inspector is looking for somebody who slipped in after $seeming.spoken.
  body: Tape shows where $victim fell, between the desk and the door. The mug has left a fan of malted milk on the floor.
  prints: The constable had hopes of $weapon.the, but there is no wound. On the desk is a sugar bowl, with [a clear set of prints](signature scene prints).
  printed: the sugar bowl
  handled: I wasn't offered anything, so I took a lump and ate it. It was meant to be insolent.
  cause: The poison was an old wasp killer, of a sort that is still at the back of many sheds.
  estimate: $Victim.he drank it at about $seeming.past15, and there is no doubt about that.
  dies: $seeming
  admission: |
    **$culprit:** I was $spot.in. I wanted ten minutes to myself, and it sounded so feeble that I said something else. {low}

    **You:** When was this?

    **$culprit:** Soon after $deed.spoken. I never went near $victim.him, and I never wished $victim.him dead. You may put me on any machine you like. {low}
  admits: at($culprit.id, $deed) = $spot.id
  why: $culprit.name had a grievance against $victim, like the rest, but that was not the reason. $Culprit.he had been learning to forge $victim's signature. $cleaner.name had found the sheet that $culprit.he practised on, and meant to take it to the police.
case:
  leads:
    $lead.scene:
      text: |
        The room has no kettle, and nothing to make a drink with. It has a heap of used tissues, and a tartan flask, with "$cleaner.first" on a strip of sticking plaster. The constable thinks that [$cleaner.name](lead $lead.cleaner), $cleaner.job, must have left it while dusting, since $cleaner.he usually keeps $cleaner.his things [$spot.in](lead $lead.hook).
      shows: [flask was labelled]
      back:
        skill: perception
        offer: Unscrew the flask.
        text: |
          It is still half full. There is a white crust in the thread of the stopper, and it smells as the mug does. The sugar smells of sugar.

          The flask's own cup has been drunk from, and has dried. That smells only of malt.
        shows: [flask was labelled]
    $lead.body:
      text: $Victim.he had a streaming cold, and would have tasted nothing. The inspector has added a note that, by all accounts, $victim disliked milk. "This poison changes slowly in a hot drink," says $doctor.name. "It had been stewing for an hour. I can't think how it stayed warm."
      shows: [poison had stewed]
      back:
        skill: research
        offer: Ask how much was used.
        text: |
          The poison was spread evenly through the drink, with none left at the bottom, as if it had been shaken and not stirred in.

          And it comes in sachets. What was in the mug is a third of one, almost to the grain.
        shows: [poison had stewed]
    $lead.cleaner:
      title: Take $cleaner.name's statement
      place: field
      hours: 1
      hint: One of the staff went home before the alarm, and has not been questioned.
      text: |
        $cleaner.meet

        "There was nothing wrong with my flask. I had a cup myself at $deed.spoken. Then it was $spot.in with my bag while I did the lavatories, and from $deed.until I had it by me. I'd have had the rest when I'd finished, same as always. Only I heard $victim.first coughing, about $seeming.past10, and I put it round the door and said, you get that down you. I've never done such a thing before."

        It has been a bad week. On Tuesday the brakes of $cleaner.his bicycle failed, and now something is missing from $cleaner.his bag.
      shows: [gave it away]
      back:
        skill: questioning
        offer: Ask what is missing.
        text: |
          "Only a bit of paper, out of a bin. It had '$victim.name' signed on it forty times, getting better. I couldn't say whose bin, I'd tipped them all in together."

          Had $cleaner.he mentioned it? "I asked everybody in the place what I should do. I said, they can get fingerprints off paper now, can't they? I was going to drop it in to you on Monday."
        shows: [gave it away]
    $lead.hook:
      title: Look round $spot
      place: field
      hours: 1
      hint: One room has been mentioned, and not searched.
      text: |
        Behind the door are a hook and a small shelf, with $cleaner's name over them. $Cleaner.his round for party nights is pinned up where anyone can read it.

        | From | Job |
        | $before_deed | Bins, then break |
        | $deed | Lavatories. LEAVE BAG HERE |
        | $after_deed | Passages. Take bag and flask |

        The shelf has years of brown rings on it, all of one size. A few white grains have stuck to the newest. A wasp is lying beside them, on its back.
      shows: [grains on the shelf]
    $culprit.search:
      text: Under the sink is a rusty tin of sachets, with a wasp on the lid, and some wire cutters, black with bicycle oil. Something has been burnt in the basin. The corner that is left says "$victim.name" three times.
      shows: [had the wasp tin]
  sets:
    drinker: [$victim.name, $cleaner.name, $host.name, $porter.name, $scapegoat.name]
  unknowns:
    meant for: {is: drinker}
    flask was labelled: {}
    poison had stewed: {}
    gave it away: {}
    grains on the shelf: {}
    had the wasp tin: {}
  rules:
    # The poison came in the flask, which was left alone for one half-hour.
    - if flask was labelled + poison had stewed + gave it away + grains on the shelf >= 2 then when = $deed
    - if when = $deed and flask was labelled + poison had stewed + gave it away + grains on the shelf + had the wasp tin + admitted >= 3 then meant for = $cleaner.id and where = $spot.id
    - if when = $deed and had the wasp tin then killer = $culprit.id
  questions:
    time:
      ask: What did the poisoner intend?
      part: 2
      fill in: The poison was added in the half-hour from <time>, and was meant for <drinker>.
      about: [when, meant for]
      answer: [$deed, $cleaner.name]
  debrief: |
    Nobody meant to kill $victim, who was known to dislike milk. At $deed.spoken $cleaner left $cleaner.his flask $spot.in, [as the list on the wall said](lead $lead.hook), and $culprit emptied a sachet into it, and took [a sheet of forged signatures](paper $lead.cleaner back) from the bag.

    But $cleaner [heard $victim coughing](lead $lead.cleaner), and gave the drink away. That is how [the flask](lead $lead.scene) came to be in a room with no kettle, and how the poison had [stewed for an hour](lead $lead.body) and stayed hot.
  replay:
    $deed: {text: "$culprit poisons the flask that $cleaner.name has left $spot.in."}
    $seeming: {text: "$cleaner hears $victim coughing, and gives $victim.him the flask. $culprit is in full view, and knows nothing of it."}
