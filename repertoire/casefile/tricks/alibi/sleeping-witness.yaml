# The porter honestly swears to the whole half-hour, and slept through twenty minutes of it.
claims: post
fools the watch: yes
words:
  alibi:
    doing: listening to a play on the radio with $porter.first
case:
  records:
    $culprit's statement:
      text: |
        **You:** Did anybody call at $post while the play was on?

        **$culprit:** No one. There were just the two of us, and neither of us stirred. {low}
      shows: [said no one called]
  leads:
    $lead.porter:
      text: |
        **You:** How did you pass the time?

        **$porter:** Cocoa, from [my flask](lead $lead.a_flask), and then the play at $deed.spoken, with company. They make them very short now. They'd hardly got the vicar indoors when it was the closing music. I had the window open after that, for my head.

        $Porter.he moves [a parcel](lead $lead.a_courier) off the visitors' book. $Porter.he had not noticed it before, and supposes that it came in the afternoon.
      shows: [play seemed short]
    $lead.a_courier:
      title: Trace the parcel
      hours: 1
      hint: Something was delivered, and nobody signed for it.
      text: |
        The parcel is printer ink. The courier does ninety drops a night, and talks to you from the fast lane.

        "$Venue, $post, $deed.plus14. No signature. I said hello, and I said it again, but there was a radio going, and somebody on it screaming. I don't like to disturb people when they're comfortable. So I put it down on the big book, took my picture, and crept out."

        Could nobody else have signed? "If there'd been anybody else, I'd have asked them."
      shows: [courier crept out]
      back:
        skill: technology
        offer: Have him send the picture.
        text: |
          The parcel is in the middle, marked $deed.plus14. At the left edge is $porter.name's chin, pointing at the ceiling, and a mug at a dangerous angle.

          At the right edge is a second chair. There is a cushion on it.
        shows: [courier crept out]
    $lead.a_flask:
      title: Send $porter's flask to the laboratory
      place: laboratory
      hours: 1
      hint: Whoever found the body had a bad head before that.
      text: |
        The constable's label gives its history. $porter left the flask on a shelf during the afternoon, and told everybody that it was being saved for a play on the radio. There is an inch left.

        The analyst finds milk, cocoa, four sugars, and an antihistamine of the old-fashioned kind that is sold for travel sickness. $porter, who is rung up and asked, has never taken such a thing.

        "It wouldn't knock you out. You'd be all right standing up, or talking. But a warm chair, and something on in the background? You'd go until somebody coughed, and swear that you had only blinked."
      shows: [cocoa was dosed]
    $culprit.search:
      text: In the bathroom is a new packet of travel-sickness tablets, with three gone, and in the kitchen a jam jar whose bottom is caked with white dust. The radio listings are open at the day of the party, and the play has been ringed.
      shows: [kept the travel pills]
  confrontations:
    $culprit thinks again:
      line: [neither of us stirred]
      with: [$lead.a_courier, $lead.a_courier back, $lead.a_flask, $culprit.search]
      text: |
        **$culprit:** $culprit.relents $porter.first may have nodded, once or twice. I didn't like to say. I was wide awake myself. {low}

        **You:** Then you can tell me how the parcel came.

        **$culprit:** It was there when I sat down. {low}

        **You:** At that time it was still in the van.

        **$culprit:** $culprit.unmoved {medium}
      shows: [ignorant of the parcel]
  sets:
    helper: [$porter.name, $host.name, $junior.name, $regular.name, $scapegoat.name]
    object: [the cocoa, the printer ink, the visitors' book, the parcel, the cushion]
  unknowns:
    lost the minutes: {is: helper}
    lost them to: {is: object}
    said no one called: {}
    play seemed short: {}
    courier crept out: {}
    cocoa was dosed: {}
    kept the travel pills: {}
    ignorant of the parcel: {}
  rules:
    # The witness was asleep, and the other chair was empty or its sitter had seen to that.
    - if (courier crept out or kept the travel pills or (cocoa was dosed and ignorant of the parcel)) and said no one called + play seemed short + courier crept out + cocoa was dosed + kept the travel pills + ignorant of the parcel >= 3 then forged
    - if cocoa was dosed and play seemed short and said no one called then forged
    - if forged then lost the minutes = $porter.id
    - if forged and (cocoa was dosed or play seemed short) then lost them to = the cocoa
  questions:
    alibi:
      ask: How was the alibi made?
      part: 2
      fill in: <helper> vouched for the killer in good faith, but had lost twenty minutes because of <object>.
      about: [lost the minutes, lost them to]
      answer: [$porter.name, the cocoa]
  debrief: |
    Before the party $culprit [crushed three tablets](lead $culprit.search) into [$porter's cocoa](lead $lead.a_flask). At $deed.spoken $culprit sat down to hear a play, waited for $porter to fall asleep, and left, coming back in time for the closing music.

    $porter knew only that [the play seemed short](lead $lead.porter), and could not account for a parcel. [The courier](lead $lead.a_courier) had brought it at $deed.plus14, and found one person there, asleep. $culprit [stated](record $culprit's statement) that nobody had called.
  replay:
    $deed: {text: "$porter sleeps through a play, beside an empty chair, and a parcel comes."}
