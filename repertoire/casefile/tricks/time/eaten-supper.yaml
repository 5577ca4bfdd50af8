# The death was timed from the supper tray, but the victim had eaten the same dish earlier, and somebody else cleared the tray.
not with: [country-hotel, stables]
half-hours: [[2, 4], [2, 5], [3, 5]]
words:
  belief: At $seeming.spoken a tray was left outside $victim's door, with $supper, and a strawberry trifle to follow. Ten minutes later the caterer, on her way home, saw both plates there, clean. $Victim died within a quarter of an hour of eating. The inspector can add up, and puts it between $seeming.spoken and $seeming.until.
  estimate: The last meal was $supper, and it had been down for a quarter of an hour at most.
case:
  leads:
    $lead.scene:
      text: |
        The supper tray is still outside the door, with [the caterer's](lead $lead.caterer) bill on it, and the china stacked and wiped. [$cleaner.name](lead $lead.cleaner), $cleaner.job, keeps asking if $cleaner.he may take it away. Inside there are crumbs on the blotter, and a paper plate in the waste basket. A page of figures, printed at $deed.plus2, has a greasy thumbmark at the top and has been corrected halfway down.
      shows: [paper plate inside]
      back:
        skill: perception
        offer: Go through the waste basket.
        text: |
          The paper plate has been folded small and pushed to the bottom, with a plastic fork inside it. It has a black, vinegary stain.

          On the door handle, outside, is a loop of thread with a torn corner of card.
        shows: [paper plate inside]
    $lead.body:
      text: $doctor.name reads out the rest like a waiter. "One pickled walnut. Tea, at about four. And there we must leave it, for there is no pudding."
      shows: [no trifle was eaten]
      back:
        skill: research
        offer: Send for $victim.his medical notes.
        text: |
          They have a red sticker on the front. $Victim.he could not touch strawberries, and had twice been taken to hospital over jam.

          $Victim.he told nobody, and regarded it as a weakness. $Victim.he simply left things.
        shows: [no trifle was eaten]
    $lead.caterer:
      title: Ring the caterer
      hours: 1
      hint: The time of death rests on a meal, and somebody made it.
      text: |
        The caterer made up $victim's tray herself, on china, with no garnish. It was ordered for $seeming.spoken, as it is every year. There was a card on the door that began "Do not disturb", so she read no further, and left the tray on the floor.

        "It was what the guests had, only theirs was on paper, with a pickled walnut and no pudding. I left those on a trolley in the passage at $deed.spoken, and when I wheeled it in, ten minutes after, I was one short. The rest went like lightning."

        Nobody has thanked her, except $cleaner.first, who ran after her to ask what she puts in her custard.
      shows: [one plate short]
    $lead.cleaner:
      title: Have a word with $cleaner.name
      place: field
      hours: 1
      hint: Somebody is anxious to clear that tray.
      text: |
        $cleaner.meet $Cleaner.he was on from five that day, without a break, and nobody thinks of that.

        "I never went in. There was a card on the door handle, so I didn't knock. It wasn't there at $deed.spoken, when I heard $victim.first grumbling for $victim.his supper, but it was by $deed.until, and all quiet." What did it say? $Cleaner.he cannot remember, and does not know where it has got to.

        $Cleaner.he hates to see waste, that is all. And if you ask $cleaner.him, there was too much sherry in that trifle.
      shows: [knew the trifle]
      back:
        skill: questioning
        offer: Say that nobody is going to be charged with a trifle.
        text: |
          The card is in $cleaner.his pocket, and is typed.

          > Do not disturb. $cleaner.first, I shan't want my tray when it comes. Do have it yourself, and take this down. Our secret.

          "I had it standing up. And then they said it was evidence, and I'd eaten it."
        shows: [knew the trifle]
    $culprit.search:
      text: On the table are a reel of thread and a packet of plain cards, with one spoilt. It is typed, and gets as far as "Do not disturb. $cleaner.first, I shan't want my tray" before the ink gives out. One cuff of the party clothes has a black stain, which smells of vinegar.
      shows: [spoilt a card]
  sets:
    diner: [$victim.name, the killer, $cleaner.name, $porter.name, the caterer]
  unknowns:
    cleared the tray: {is: diner}
    paper plate inside: {}
    no trifle was eaten: {}
    one plate short: {}
    knew the trifle: {}
    spoilt a card: {}
  rules:
    # The last meal was not the one on the tray, so the quarter of an hour runs from the earlier one.
    - if paper plate inside + no trifle was eaten + one plate short + knew the trifle >= 2 then when = $deed
    - if when = $deed and (one plate short or knew the trifle or spoilt a card) and paper plate inside + no trifle was eaten + one plate short + knew the trifle + spoilt a card + admitted >= 3 then cleared the tray = $cleaner.id
    - if when = $deed and spoilt a card then killer = $culprit.id
  questions:
    time:
      ask: What became of the supper?
      part: 2
      fill in: $Victim died in the half-hour from <time>, and what was on the tray was eaten by <diner>.
      about: [when, cleared the tray]
      answer: [$deed, $cleaner.name]
  debrief: |
    There were two suppers. Soon after $deed.spoken $culprit took [a plate from the trolley](lead $lead.caterer), carried it in, and watched $victim eat it [over a page of figures](lead $lead.scene). After the blow, $culprit hung a card on the door, inviting $cleaner to have the tray when it came.

    [$cleaner did](lead $lead.cleaner), pocketed the card, and was ashamed to say so. $Victim did die within a quarter of an hour of eating, but the inspector counted from the wrong meal. [The stomach](lead $lead.body) held a walnut that was never on the tray, and no trifle.
  replay:
    $deed: {text: "$culprit brings $victim an early supper, and kills $victim.him when it is eaten."}
    $seeming: {text: "The tray comes, and $cleaner.name eats what is on it. $culprit is in full view."}
