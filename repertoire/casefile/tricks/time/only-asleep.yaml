# The victim was seen lying still long before the killing, and was only drugged.
half-hours: [[4, 2], [5, 3]]
words:
  discovery:
    - At $found.spoken $porter.name, $porter.job, went to find $victim.him. $Victim.he was face down on the desk, with $victim.his skull broken.
    - When $porter.name, $porter.job, looked in at $found.spoken, $victim was slumped over the desk, dead of a blow to the head.
  belief:
    - $neighbour.name, $neighbour.job, can see a strip of that desk under the blind. At $seeming.spoken $victim was typing. By $seeming.past15 $victim.his arm was lying flat, and it was still there when the police came. The inspector has no doubt about the half-hour.
    - The time comes from $neighbour.name, $neighbour.job. $Neighbour.he has a view under the blind. $Victim was typing at $seeming.spoken. At $seeming.past15 there was only an arm, flat on the desk, which had not moved when the police came. The inspector is asking about that half-hour and no other.
  body: Tape on the desk shows where $victim's head lay. On the floor is $weapon.the, which belongs $weapon.home.
  cause: One blow, to the back of the head, with $weapon.the. $Victim.he never put up a hand.
  admission: |
    **$culprit:** I went along to $scene. $Victim.he was lying across the desk, and I lost my nerve and came away. I ought to have called someone. {low}

    **You:** When was this?

    **$culprit:** Soon after $deed.spoken. So $victim.he was long dead by then, wasn't $victim.he? The inspector told us all when it happened. There was nothing that I could have done. {low}
case:
  leads:
    $lead.scene:
      text: |
        The desk has a decanter, a tin of peppermints, and a tub of vitamin capsules marked "One each evening". On the laptop a memo trails off into the letter j, for thirty pages, the last of it typed at $deed.plus12. The blind is not quite down, on the side towards [$neighbour.name's place](lead $lead.neighbour). On the door is a note from [$cleaner.name](lead $lead.cleaner), $cleaner.job, about the pipes.
      shows: [key rose with the breath]
      back:
        skill: perception
        offer: Look closely at the desk.
        text: |
          Where $victim.his mouth was, the blotter has a wide, colourless stain, which had time to spread and to dry at the rim. The blood lies on top of it. On the laptop the letters come in runs, with short gaps, as regular as waves.

          You tip out the capsules. There are only three left, and each has been pulled apart and pushed together again.
        shows: [key rose with the breath, capsules were refilled]
    $lead.body:
      text: $Victim.he had swallowed one capsule and nothing else, and had a good deal of sleeping draught in $victim.him, which $victim.his doctor never prescribed. A paper clip is printed on one cheek, red and puffy. "That's a bedsore in its infancy," says $doctor.name. "An hour's work for a good circulation."
      shows: [cheek had swollen]
      back:
        skill: research
        offer: Ask for the figures on the drug.
        text: |
          The drug would have put $victim.him under quite suddenly, and kept $victim.him there until morning. It would not have killed $victim.him.

          The liver turns it into something else, at a steady rate, for as long as there is a liver to do it. Nearly a third had been turned. If $victim.he had died on dropping off, there would be next to none.
        shows: [cheek had swollen]
    $lead.neighbour:
      title: Call on $neighbour.name
      place: field
      hours: 1
      hint: Somebody across the way could see a strip of the desk.
      text: |
        $neighbour.meet $Neighbour.he has not slept.

        "I thought $victim.first was having forty winks. The typing had been getting slower and slower. And it went down so gently, that arm, a bit at a time. To think that I was looking at a corpse all night, and I never saw anybody near it."

        Did nothing change at all? "Only the lamp. It went off at $deed.past10, and came on again five minutes after. And the hand had opened. They do that, don't they? It had been sort of scratching at the blotter, now and then, up to that."
      shows: [hand kept stirring]
    $lead.cleaner:
      title: Ask $cleaner.name about the pipes
      place: field
      hours: 1
      hint: Somebody left a note on that door.
      text: |
        $cleaner.meet

        "It's air in the pipes, I should think. A long sort of rattle, and a stop, and a whistle. I heard it through the door of $scene at $seeming.until, and it was still at it at $deed.spoken, so I wrote a note. I didn't knock. We'd been told not to."

        It must have cleared itself, because $cleaner.he went by again at $deed.past25 and there was not a sound. $Cleaner.he had never heard it before, in all these years. Come to think of it, $cleaner.he has never had a pipe to dust in there.
      shows: [snoring stopped]
    $culprit.search:
      text: The bathroom has a box of sleeping tablets, collected on Monday and already empty. In the kitchen are a rolling pin with white powder in its grain, and half of a clear capsule, which has rolled under the toaster.
      shows: [crushed the tablets]
  sets:
    thing: [the capsules, the decanter, the peppermints]
  unknowns:
    stilled by: {is: thing}
    key rose with the breath: {}
    capsules were refilled: {}
    cheek had swollen: {}
    hand kept stirring: {}
    snoring stopped: {}
    crushed the tablets: {}
  rules:
    # Lying still is not being dead, so the time is that at which the signs of sleep end.
    - if key rose with the breath + cheek had swollen + hand kept stirring + snoring stopped >= 2 then when = $deed
    - if when = $deed and (capsules were refilled or cheek had swollen or crushed the tablets) and key rose with the breath + cheek had swollen + hand kept stirring + snoring stopped + crushed the tablets + admitted >= 3 then stilled by = the capsules
    - if when = $deed and crushed the tablets then killer = $culprit.id
  questions:
    time:
      ask: What was seen under the blind?
      part: 2
      fill in: $Victim died in the half-hour from <time>, and had lain still until then because of <thing>.
      about: [when, stilled by]
      answer: [$deed, the capsules]
  debrief: |
    At $seeming.past15 $victim was only asleep. $culprit had [refilled $victim.his capsules](paper $lead.scene back) beforehand, and let $victim.him lie in view for an hour before going in, putting out the lamp, and striking the blow.

    All that time $victim.his [hand stirred](lead $lead.neighbour), and a paper clip [raised a weal](lead $lead.body) on $victim.his cheek. What $cleaner [took for the pipes](lead $lead.cleaner) was snoring. Each breath [pressed a key of the laptop](paper $lead.scene back), and the last was at $deed.plus12.
  replay:
    $seeming: {text: "$Victim falls into a drugged sleep across the desk. $culprit is in full view."}
    $deed: {text: "$culprit puts out the lamp, and kills $victim in $victim.his sleep."}
