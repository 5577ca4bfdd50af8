# The killer seems to have climbed in out of a shower, but the window was broken from inside before it fell.
half-hours: [[2, 4], [2, 5], [3, 4], [3, 5]]
rains: yes
words:
  belief:
    - The window was broken, and muddy footprints led from it. The only rain for a fortnight fell from $seeming.plus2 to $seeming.plus26, just as forecast, and the ground drank it at once. The inspector concludes that somebody went round by the outside while it was falling.
    - Muddy footprints lead from a broken window. There has been mud only once in a fortnight, during a shower that came as forecast at $seeming.plus2, stopped at $seeming.plus26 and soaked straight in. That, for the inspector, is when somebody went round by the outside.
case:
  leads:
    $lead.scene:
      text: |
        One pane of the window is out, along with a strip of foil from [the burglar alarm](lead $lead.alarm), and you can see across to [$neighbour.name's place](lead $lead.neighbour). There is very little glass to step over. The muddy footprints are too shapeless to measure. On the desk are a full water jug, a pot of geraniums, and a flower vase, in which the $flowers have no water. A letter on the laptop stops at "Further to", and last saved itself at $deed.plus8.
      shows: [little glass inside]
      back:
        skill: perception
        offer: Go round, and look under the window.
        text: |
          The sill has no mud on it, inside or out. Here is the rest of the pane, below a leaky gutter. The dust all round is pitted by the rain.

          You lift the biggest piece by its edges. The dust beneath is smooth and pale, in exactly its shape, and has not been wet for a fortnight.
        shows: [little glass inside]
    $lead.body:
      text: By the police surgeon's notes, the rain had blown in as far as the body. $Victim.his back was evenly freckled with it, the whole shower's worth, and the floor under $victim.him was dry. One cuff had been trodden on, and the mud there smells of old flower stalks.
      shows: [lay through the shower]
      back:
        skill: research
        offer: Have the mud on the cuff looked at.
        text: |
          It is potting compost, of a brand sold for geraniums. The water in it is slightly green, and holds sugar, bleach and citric acid.

          The technician knows that one without looking it up. It comes in a sachet, taped to the stems.
        shows: [lay through the shower]
    $lead.neighbour:
      title: Call on $neighbour.name
      place: field
      hours: 1
      hint: Somebody across the way knows what kind of night it was.
      text: |
        $neighbour.meet

        "Lovely drop of rain. I stood in the doorway from the first spot to the last, just smelling it. Not a soul on this side. I remember thinking that $victim.first would get wet, with the blind flapping about like that. It had been at it since before the rain."

        Did $neighbour.he hear the window go? "Not a thing, and you'd think I would. I heard them putting the bottles out, but that was long before. $Deed.past20, or so. Just the one crash. It's usually more, after a party."
      shows: [crash came early]
    $lead.alarm:
      title: Ring the alarm company
      hours: 1
      hint: That window was wired to something.
      text: |
        The alarm was not set, because of the party, so no bell rang. But the panel goes on talking to itself, and a woman reads you what it said.

        | Time | Zone | Note |
        | $half1.minus30 | All | Unset. Circuits whole |
        | $deed.plus19 | 4 | Circuit open. Fault? |
        | $seeming.plus9 | 4 | Damp on contacts |
        | $found.plus12 | Front door | Held open |

        She has to fetch a binder to say what zone 4 is. It is the window of $scene. "We get a lot of faults with foil," she says. "It only has to crack."
      shows: [foil parted early]
    $culprit.search:
      text: The party shoes are on a newspaper, with potting compost in the welts and a petal stuck to one heel. The newspaper is folded to the weather, hour by hour.
      shows: [compost on the shoes]
  sets:
    thing: [the flower vase, the water jug, the gutter]
  also called:
    the flower vase: [flower stalks, petal]
  unknowns:
    wetted from: {is: thing}
    little glass inside: {}
    lay through the shower: {}
    crash came early: {}
    foil parted early: {}
    compost on the shoes: {}
  rules:
    # Nobody came in out of the rain, so the time is that of the letter or the breaking glass.
    - if little glass inside + lay through the shower + crash came early + foil parted early >= 2 then when = $deed
    - if when = $deed and (little glass inside or lay through the shower or compost on the shoes) and little glass inside + lay through the shower + crash came early + foil parted early + compost on the shoes + admitted >= 3 then wetted from = the flower vase
    - if when = $deed and compost on the shoes then killer = $culprit.id
  questions:
    time:
      ask: What happened at the window?
      part: 2
      fill in: The window was broken in the half-hour from <time>, and the water in the footprints came from <thing>.
      about: [when, wetted from]
      answer: [$deed, the flower vase]
  debrief: |
    $culprit came and went by the door, and had read the forecast. After striking $victim down at about $deed.past10, $culprit made mud from a geranium pot and [the water in the vase](lead $lead.scene), trod it about, and knocked out a pane.

    [The alarm](lead $lead.alarm) noted that at $deed.plus19, and [$neighbour](lead $lead.neighbour) took the crash for bottles being put out. The glass fell outwards, on [dry ground](paper $lead.scene back). When the rain came, nobody came with it, and it fell from first to last on [a body that was already there](lead $lead.body).
  replay:
    $deed: {text: "$culprit kills $victim, lays muddy footprints, and breaks the window from inside."}
    $seeming: {text: "It rains. $culprit is in full view, and dry."}
