# Two people say that they were alone in the yard, and the camera shows one coat.
claims: yard
fools the watch: yes
words:
  alibi:
    doing: clearing my head
  footage: $Porter.he can put a name to everyone who appears, from the face or the clothes.
case:
  records:
    $culprit's statement:
      text: |
        **You:** Was anybody with you $yard.in, at $deed.spoken?

        **$culprit:** Not a soul, the whole half-hour. You'll find me on the camera. I'm told that my oilskin can be seen from the moon. {low}
      shows: [had the yard alone]
  leads:
    $lead.porter:
      text: The police would not let anybody near the coats on the night, and $porter would like to know when [the pegs](lead $lead.a_pegs) can be cleared.
      shows: [porter gave the alibi]
      back:
        text: The recording is not lively viewing. The best of it begins at $alibi.arrived, when a yellow oilskin walks to the middle with its hood up, leans back, and stays like that.
        shows: [one hooded figure]
    $lead.host:
      text: |
        **You:** Has anything been reported missing?

        **$host:** A pair of spectacles. [$regular.name](lead $lead.a_stargazer), $regular.job, was reading something with them at $deed.spoken, and then hurried off, saying that $regular.he would be $yard.in. $Regular.he came back at $deed.until with a stiff neck, and couldn't find them.
      shows: [guest went to the yard]
    $lead.a_stargazer:
      title: Ask $regular.name about the spectacles
      place: field
      hours: 1
      hint: One of the guests has lost something.
      text: |
        $regular.meet

        "My spectacles are only for reading, so I'd have taken them off outside, and put them in a pocket. But I've been through all of mine."

        $Regular.he had found a slip of paper by $regular.his glass, saying that the space station would go over between $deed.spoken and $deed.until, and was best seen from $yard. $Regular.he stood in the middle for the whole half-hour, and had the place entirely to $regular.himself.

        "It never came. But I was beautifully warm, and I had my toffees."
      shows: [guest had the yard alone]
      back:
        skill: questioning
        offer: Ask how $regular.he came to be so warm.
        text: |
          "Somebody caught me at the outside door, from behind, and whispered that I should catch my death. Dressed me like a child, in a great crackling thing, and did up the hood. I was to hang it on the pegs afterwards."

          What colour? "I couldn't say. I was inside it."
        shows: [guest had the yard alone]
    $lead.a_pegs:
      title: Go along the coat pegs
      place: field
      hours: 1
      hint: The guests' coats are still where they were left.
      text: |
        There are dozens of coats, and you learn a good deal about the guests. A fur has a bread roll in it. A mackintosh has a library book, nine years overdue.

        The peg nearest the door has a yellow oilskin, with the name $culprit inked in the collar. The hood is laced tight, and both cuffs have been turned back. In the pocket are some toffee papers and a pair of reading spectacles.
      shows: [wrong things pocketed]
      back:
        skill: perception
        offer: Feel in the lining of the oilskin.
        text: |
          The pocket has a hole in it. Two things have gone through: a typed slip about the space station, and a spectacle case, stamped $regular.name.
        shows: [wrong things pocketed, case was stamped]
    $culprit.search:
      text: The computer was lately asked when the space station could be seen from here, and said not for three weeks. The next thing that it did was to print a slip, which says that the station will go over between $deed.spoken and $deed.until, and is best seen from $yard.
      shows: [printed the slip]
  confrontations:
    $culprit thinks again:
      line: [find me on the camera]
      with: [$lead.a_stargazer, $lead.a_stargazer back, $lead.a_pegs, $lead.host, $culprit.search]
      text: |
        **$culprit:** $culprit.relents $regular.name may have been out there too. In a corner. {low}

        **You:** The camera has all the corners, and it has one person.

        **$culprit:** Then that's me. {low}

        **You:** What were you looking at, all that time?

        **$culprit:** The ground, mostly. $culprit.unmoved {medium}
      shows: [looked at the ground]
  sets:
    helper: [$regular.name, $junior.name, $host.name, $cleaner.name, $scapegoat.name]
    object: [the oilskin, the mackintosh, the spectacles, the fur, the toffees]
  unknowns:
    was under the hood: {is: helper}
    named from: {is: object}
    had the yard alone: {}
    porter gave the alibi: {}
    one hooded figure: {}
    guest went to the yard: {}
    guest had the yard alone: {}
    wrong things pocketed: {}
    case was stamped: {}
    printed the slip: {}
    looked at the ground: {}
  rules:
    # The guest was in the yard, and only one person was.
    - if (guest had the yard alone or case was stamped or printed the slip or (guest went to the yard and (one hooded figure or wrong things pocketed))) and had the yard alone + (porter gave the alibi or one hooded figure) + guest went to the yard + guest had the yard alone + wrong things pocketed + printed the slip + looked at the ground >= 3 then forged
    - if forged then was under the hood = $regular.id
    - if forged and (had the yard alone or one hooded figure or wrong things pocketed or looked at the ground) then named from = the oilskin
  questions:
    alibi:
      ask: How was the alibi made?
      part: 2
      fill in: The camera really showed <helper>, and $porter was misled by <object>.
      about: [was under the hood, named from]
      answer: [$regular.name, the oilskin]
  debrief: |
    $culprit sent $regular.name out to look for the space station, with [a typed slip](lead $culprit.search), and on the way [wrapped $regular.him up](paper $lead.a_stargazer back) in a coat that everybody knew. $porter put a name to [the coat](paper $lead.porter back).

    So two people claimed to have been alone $yard.in at the same time, [the killer](record $culprit's statement) and [the guest](lead $lead.a_stargazer), and the camera had only one of them. The spectacles that [went missing](lead $lead.host) in that half-hour were [in the oilskin's pocket](lead $lead.a_pegs).
  replay:
    $deed: {text: "$regular.name stands $yard.in, in $culprit's oilskin, and looks at the sky."}
