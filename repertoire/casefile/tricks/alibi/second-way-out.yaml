# The door's log is true, but the room has a forgotten hatch.
claims: store
fools the watch: yes
words:
  alibi:
    doing: going along the shelves with a duster
case:
  records:
    $culprit's statement:
      text: |
        **You:** Half an hour is a long time to spend dusting.

        **$culprit:** I never stood still, and nobody came near. There's one door, and it will tell you the same. {low}
      shows: [said nobody came to the store]
  leads:
    $lead.logs:
      text: The firm that fitted the door of $store says that it cannot be fooled, and invites you to [go and try](lead $lead.a_store). The same firm did the lights in there as well.
      shows: [door gave the alibi]
      back:
        skill: technology
        offer: Ask the firm about the lights.
        text: |
          The lights $store.in come on when anybody moves, and go off after three minutes of nothing. A hand turning a page is enough.

          On the night they came on at $alibi.arrived, went off at $deed.plus10, and came on again at $deed.plus27. The door did not open in between.
        shows: [store went dark]
    $lead.host:
      text: |
        **You:** Did the party go smoothly?

        **$host:** A bulb went. I sent $junior.first, $junior.job, to bang on the door of $store at $deed.past15, in case there was anybody in there to hand out a new one, and was told that there'd been no answer. [$regular.name](lead $lead.a_memory), $regular.job, told us how much better it was all managed in the old days.
      shows: [store gave no answer]
    $lead.a_store:
      title: Try the door of $store
      place: field
      hours: 1
      hint: You have been told that a door cannot be fooled.
      text: |
        The door is all that its makers claim. It howls if you put a wedge in it, will not open without a fob, and writes down everything that you do to it. The skylight is barred, and the ventilator would admit a cat.

        The shelves are grey with dust. The rack at the far end is on castors, and has drawn two clean quarter-circles on the floor. The place smells of old cardboard and new oil.
      shows: [rack was swung out]
      back:
        skill: perception
        offer: Get behind the rack.
        text: |
          Behind it is a painted hatch, waist high, with an empty screw hole at each corner. It swings at a touch, without a sound, and you put your head out into a cupboard in the passage, among the brooms.

          The cobwebs across the opening hang in two halves. On the sill is a trace of $dirt, with no dust on it.
        shows: [rack was swung out, hatch was opened]
    $lead.a_memory:
      title: Let $regular.name tell you about the old days
      place: field
      hours: 1
      hint: One of the guests knew the building before it was improved.
      text: |
        $regular.meet

        It takes some time. The heating was better, and so were the sandwiches. There were no fobs, because people were honest. Nobody had to queue at the door of $store, because things were passed out through the hatch, where the broom cupboard is now. Then somebody screwed it shut and painted it over, and the sandwiches went off at about the same date.

        "Nobody wants to hear. You're only the second who's asked in years. The other was going to do some dusting in there, and took notes. I forget who. It's only the old days that stick."
      shows: [hatch was asked about]
    $culprit.search:
      text: In a saucer by the sink are four long screws, their heads thick with old paint and their slots freshly bright. There is a can of oil, and a sketch of $store with a cross on the wall farthest from the door.
      shows: [kept the four screws]
  confrontations:
    $culprit thinks again:
      line: [I never stood still]
      with: [$lead.a_store, $lead.a_store back, $lead.logs back, $lead.host, $lead.a_memory, $culprit.search]
      text: |
        **$culprit:** $culprit.relents I did sit down for a while, by the end rack, and shut my eyes. {low}

        **You:** What is behind the end rack?

        **$culprit:** Only the wall. It's been screwed shut for years. {low}

        **You:** Walls, as a rule, are not.

        **$culprit:** $culprit.unmoved {medium}
      shows: [let slip the screws]
  sets:
    object: [the hatch, the skylight, the ventilator, the door, the wedge]
  also called:
    the hatch: [four long screws]
  unknowns:
    slipped out of: {is: place}
    slipped out by: {is: object}
    said nobody came to the store: {}
    door gave the alibi: {}
    store went dark: {}
    store gave no answer: {}
    rack was swung out: {}
    hatch was opened: {}
    hatch was asked about: {}
    kept the four screws: {}
    let slip the screws: {}
  rules:
    # There was another way out, and the room was empty while the door says that it was not.
    - if (rack was swung out or hatch was asked about or kept the four screws) and said nobody came to the store + (door gave the alibi or store went dark) + store gave no answer + rack was swung out + hatch was asked about + kept the four screws + let slip the screws >= 3 then forged
    - if forged then slipped out of = $store.id
    - if forged and (hatch was opened or hatch was asked about or kept the four screws or let slip the screws) then slipped out by = the hatch
  questions:
    alibi:
      ask: How was the alibi made?
      part: 2
      fill in: The killer got out of <place> unrecorded, by way of <object>.
      about: [slipped out of, slipped out by]
      answer: [$store, the hatch]
  debrief: |
    The door told the truth: $culprit went into $store at $alibi.arrived, and came out at $alibi.left. But $culprit.he had learned of an old hatch [from $regular.name](lead $lead.a_memory), and had [drawn its screws](lead $culprit.search) in advance. In between, $culprit [swung out a rack](lead $lead.a_store), and crawled through the hatch behind it to [a broom cupboard](paper $lead.a_store back), and back.

    $Culprit.he [claimed never to have stood still](record $culprit's statement). Yet the shelves were not dusted, [a knock went unanswered](lead $lead.host), and the lights, which stay on while anybody moves, [went out](paper $lead.logs back).
  replay:
    $deed: {text: "$Store is empty, and its door has not opened. $culprit has used the hatch."}
