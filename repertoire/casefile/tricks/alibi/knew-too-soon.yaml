# The alibi is fair, but before the body was found the culprit asked for the victim's taxi.
not with: [country-hotel, stables]
claims: room
words:
  alibi:
    doing: writing thank-you letters
case:
  records:
    $culprit's statement:
      text: |
        **You:** When did you first know that $victim was dead?

        **$culprit:** When everybody did, at $found.spoken. I couldn't believe it. I was still shaking in the taxi home. {low}
      shows: [claims to have heard last]
  leads:
    $lead.host:
      text: |
        **You:** Was anything sent out to the other rooms?

        **$host:** Coffee, to $alibi_place. [$junior.name](lead $lead.a_coffee), $junior.job, was in and out, and says that $culprit.called sat there writing letters from $deed.spoken to $deed.until, like a statue.

        **You:** And what did $victim say to you, on leaving the party?

        **$host:** "Don't let anyone pinch my taxi." It was the only one to be had for miles, and $victim.he had been crowing about it all week.
      shows: [victim wanted the taxi, 'if not forged then at($culprit.id, $deed) = $alibi_place.id']
    $lead.porter:
      text: $porter has also been left to deal with a lost umbrella, and with [a cab firm](lead $lead.a_cabs), which wants paying for two hours' waiting.
    $lead.a_coffee:
      title: Ask $junior.name about the coffee
      place: field
      hours: 1
      hint: Somebody was taking cups round the building.
      text: |
        $junior.meet

        "I was in and out of $alibi_place, yes. In with the cup at $deed.plus2, and out with it at $deed.plus28. $culprit.called was in the same chair both times, with a nice stack of letters."

        Was anything said? "I was moaning. I was down to start at seven next morning, shifting boxes for $victim.first, who'd been on at me about it all day. And $culprit.called said, 'Oh, I shouldn't set your alarm.' Which I thought was kind. And as it turned out, I needn't have."
      shows: [told to sleep late]
      back:
        skill: questioning
        offer: Ask which visit that was, and about the cup.
        text: |
          "The second. The first time, $culprit.he said that seven o'clock would do me good."

          The cup was full, and had a skin on it. $Junior.he had to wait for it, while $culprit put away a mobile.
        shows: [told to sleep late]
    $lead.a_cabs:
      title: Settle with the cab firm
      hours: 1
      hint: Somebody kept a driver waiting on the night.
      text: |
        The dispatcher had every car out that night, and turned down thirty people. She reads you the one job that she had for $venue.

        | Taken | Job |
        | A week before | Taxi for $victim, at $found.plus15 |
        | $half1.minus10 | Customer rang to make sure |
        | $deed.plus26 | Same car, same time. Name changed to $culprit |

        "People swap about. It's all one to us. Then there were police all over the place, and my driver sat there for two hours with the meter going."
      shows: [booking changed hands]
      back:
        skill: technology
        offer: Ask whether the calls are recorded.
        text: |
          She plays you the one at $deed.plus26. The caller is a little out of breath, and asks for a car. Nothing before two, says the dispatcher.

          "You've one down in the name of $victim. I'll have that." Hadn't she better check with the customer? "There's no need. $Victim.he won't be wanting it."
        shows: [booking changed hands]
    $culprit.search:
      text: On the hall table is a taxi receipt, with $victim's name struck out and "amended by new passenger, $deed.plus26" printed under it. Beside it are twelve letters of thanks for coming to the party. One is to a couple who, by the guest list, cried off at the last minute.
      shows: [kept the taxi receipt]
  confrontations:
    $culprit thinks again:
      line: [When everybody did]
      with: [$lead.a_cabs, $lead.a_cabs back, $lead.a_coffee, $lead.a_coffee back, $culprit.search]
      text: |
        **$culprit:** $culprit.relents I understood that $victim.first had changed $victim.his plans, for the night and the morning. {low}

        **You:** Who told you?

        **$culprit:** $Victim.he must have done. {low}

        **You:** $Victim.he had not changed them at $half1.spoken, and you say that you never saw $victim.him after that.

        **$culprit:** $culprit.unmoved {medium}
      shows: [cannot say who told]
  sets:
    object: [the taxi, the umbrella, the boxes, the coffee, the letters]
  unknowns:
    laid claim during: {is: time}
    laid claim to: {is: object}
    claims to have heard last: {}
    victim wanted the taxi: {}
    told to sleep late: {}
    booking changed hands: {}
    kept the taxi receipt: {}
    cannot say who told: {}
  rules:
    # Only one person could know by then that the victim had no more use for a taxi.
    - if (booking changed hands or kept the taxi receipt or (told to sleep late and cannot say who told)) and claims to have heard last + victim wanted the taxi + told to sleep late + booking changed hands + kept the taxi receipt + cannot say who told >= 3 then forged
    - if forged and (booking changed hands or kept the taxi receipt) then laid claim during = $deed and laid claim to = the taxi
  questions:
    alibi:
      ask: What gave the killer away?
      part: 2
      fill in: In the half-hour from <time> the killer asked for <object>, being sure that $victim would never need it.
      about: [laid claim during, laid claim to]
      answer: [$deed, the taxi]
  debrief: |
    $culprit sat in the same chair for both of [$junior's visits](lead $lead.a_coffee), with [letters written beforehand](lead $culprit.search), and had twenty-five minutes in between. The alibi might have held, but $culprit.he did not care to walk home.

    $victim had the only taxi for miles, and [meant to keep it](lead $lead.host). At $deed.plus26 $culprit [rang and took it over](lead $lead.a_cabs), and then told $junior not to get up early. Yet $culprit [claimed to have known nothing](record $culprit's statement) until $found.spoken.
  replay:
    $deed: {text: "Back $alibi_place.in, $culprit rings up and takes over $victim's taxi."}
