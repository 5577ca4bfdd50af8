# The shadow on the blind was a small cut-out. Anyone who sat there would have been behind the light, and thrown none.
claims: outbuilding
words:
  alibi:
    doing: going through some receipts at the bench
case:
  records:
    $culprit's statement:
      text: |
        **You:** Where did you sit, to do the receipts?

        **$culprit:** On the stool, across the bench from the window, with the work light in front of me. I didn't get up once. {low}
      shows: [sat behind the light]
  leads:
    $lead.host:
      text: |
        **You:** Can anybody speak for the outside of the building?

        **$host:** [$regular.name](lead $lead.a_watcher), $regular.job, would insist on going out for some air, from $deed.spoken to $deed.until, and tells me that $culprit.called was at the window of [$outbuilding](lead $lead.a_bench) the whole time. A shadow on the blind, as plain as the head on a stamp.
      shows: [seen on the blind, 'if not forged then at($culprit.id, $deed) = $alibi_place.id']
    $lead.a_watcher:
      title: Ask $regular.name what was to be seen outside
      place: field
      hours: 1
      hint: One of the guests went out for some air.
      text: |
        $regular.meet

        "Somebody had said that some air would do me good, and told me where there was a seat. You can't see the door of $outbuilding from there, only the window. The blind was down and the light was on, and there was $culprit.called's profile, as large as life. One couldn't mistake the nose. The head was bent over the work, and never came up once. I do admire application."

        There was nothing else to look at but the wildlife. "There was a moth in there too. Quite horrible. The size of a pigeon."
      shows: [moth was enormous]
      back:
        skill: questioning
        offer: Ask what the moth did.
        text: |
          "It went round and round, and then it settled on the nose. It covered the whole face, from the eyebrows to the chin. It stayed for ten minutes, opening and shutting."

          And was not brushed off? "No. I said that I admired application."
        shows: [moth was enormous]
    $lead.a_bench:
      title: Look round $outbuilding
      place: field
      hours: 1
      hint: Nobody has looked at the building outside.
      text: |
        A bench runs under the window and its blind, with a vice at one end. The work light, one bare bulb, is screwed to the middle of it, and the stool stands on the side away from the window. There are overalls on a hook, a broom, and a balloon that has strayed from the party.

        Just beyond the bulb is a blob of putty, with a slit in it, and in the slit a shred of cardboard. A small brown moth lies next to it.
      shows: [shadow falls the other way]
      back:
        skill: perception
        offer: Stand something in the putty.
        text: |
          You try your warrant card, pull down the blind, switch on, and go outside. The card is on the blind, very sharp, and as big as a tea tray.

          You send the constable in to sit on the stool. The blind shows a warrant card, and no constable. His shadow, he calls out, is on the wall behind him.
        shows: [shadow falls the other way]
    $culprit.search:
      text: In the recycling is a cereal packet, with a hole cut out of the cardboard by somebody with good scissors. The hole is two inches high, and has a forehead, a chin and the householder's nose.
      shows: [cut out a profile]
  confrontations:
    $culprit thinks again:
      line: [with the work light in front of me]
      with: [$lead.a_bench, $lead.a_bench back, $lead.a_watcher, $lead.a_watcher back, $culprit.search]
      text: |
        **$culprit:** $culprit.relents I may have been on the other side of the light. {low}

        **You:** The other side of the light is on top of the bench.

        **$culprit:** I was leaning. {low}

        **You:** For half an hour? Did anything bother you, while you leaned?

        **$culprit:** Nothing at all. $culprit.unmoved {medium}
      shows: [leaned over the bench]
  sets:
    likeness: [cardboard, a balloon, a broom, overalls, a guest]
    object: [the work light, the vice, the seat, the hook, the door]
  unknowns:
    figure was really: {is: likeness}
    wrong side of: {is: object}
    sat behind the light: {}
    seen on the blind: {}
    moth was enormous: {}
    shadow falls the other way: {}
    cut out a profile: {}
    leaned over the bench: {}
  rules:
    # Whatever threw that shadow was small, and stood between the bulb and the blind.
    - if (shadow falls the other way or cut out a profile or (moth was enormous and (sat behind the light or leaned over the bench))) and sat behind the light + seen on the blind + moth was enormous + shadow falls the other way + cut out a profile + leaned over the bench >= 3 then forged
    - if forged and (shadow falls the other way or cut out a profile) then figure was really = cardboard
    - if forged and (shadow falls the other way or sat behind the light or leaned over the bench) then wrong side of = the work light
  questions:
    alibi:
      ask: How was the alibi made?
      part: 2
      fill in: The figure on the blind of $outbuilding was only <likeness>. Anyone on the stool would have been on the wrong side of <object> to throw a shadow there.
      about: [figure was really, wrong side of]
      answer: [cardboard, the work light]
  debrief: |
    $culprit [cut a profile out of a cereal packet](lead $culprit.search), stood it in putty close to the bulb, and let the light make it life-size. Afterwards $culprit.he pulled it out, [all but a shred](lead $lead.a_bench). $regular.name had been told where to sit, and [vouched for it](lead $lead.host).

    But the light enlarged whatever came near it, and so [a moth looked the size of a pigeon](lead $lead.a_watcher). And $culprit [claimed to have sat on the stool](record $culprit's statement), from where a shadow [falls away from the window](paper $lead.a_bench back). Had $culprit.he really been there, the blind would have been blank.
  replay:
    $deed: {text: "Two inches of cardboard sit $outbuilding.in for $culprit, and $regular.name admires them."}
