# The culprit was counted present by a coat on a chair, and does not know what everybody in the room saw.
claims: hub
fools the watch: yes
words:
  alibi:
    doing: sitting in the wing chair by the side door, and enjoying $deed.event
case:
  records:
    $culprit's statement:
      text: |
        **You:** How did $deed.event go?

        **$culprit:** Exactly as planned. Not a hitch. I never left my chair, and nobody came near me. {low}
      shows: [said nothing happened]
  leads:
    $lead.host:
      text: |
        **You:** It must have been a crush. How did you keep track?

        **$host:** By faces, mostly. But you get to know people in bits. A laugh, the back of a head, a sleeve on the arm of the wing chair all through $deed.event. [$regular.name](lead $lead.a_regular), $regular.job, had more of an evening than I did, and somebody was [taking photographs](lead $lead.a_photos).
      shows: [only a sleeve was seen]
    $lead.a_regular:
      title: Hear $regular.name's account of the party
      place: field
      hours: 1
      hint: One of the guests has not been asked how the evening went.
      text: |
        $regular.meet

        "I made an exhibition of myself. In the middle of $deed.event, at $deed.past15, I stood up too fast and went down like a wardrobe, and took a tray of glasses with me. I'm told that everything stopped for five minutes."

        $Regular.he came round in the middle of the floor, with a cushion under $regular.his head and the whole party standing over $regular.him in a ring.
      shows: [guest fainted]
      back:
        skill: questioning
        offer: Ask what $regular.he could see from the floor.
        text: |
          "Shoes. I know everybody by their shoes now. All but whoever had the wing chair, who never got up, and must have had their feet tucked under them. There was only the hem of a coat."

          And a draught, from the side door, which is always kept shut.
        shows: [guest fainted]
    $lead.a_photos:
      title: Go through the party photographs
      hours: 1
      hint: Somebody had a camera $hub.in.
      text: |
        There are two hundred, mostly of the backs of heads. Three were taken from the same corner, during $deed.event.

        | Time | In front | Behind |
        | $deed.plus4 | $Deed.sight | The back of the wing chair, a sleeve and a full glass |
        | $deed.plus16 | Everyone on their feet, looking at something on the floor | The same |
        | $deed.plus23 | Somebody with a mop, and a tray of broken glass | The same |

        The photographer apologises for the blur.
      shows: [sleeve never moved]
      back:
        skill: technology
        offer: Ask why they are blurred.
        text: |
          She had no flash, and had to leave the shutter open. At that speed, she says, anything that breathes comes out soft.

          The sleeve is beautifully sharp, in all three.
        shows: [sleeve never moved]
    $culprit.search:
      text: The coat that $culprit wore to the party is on the back of the door. Its right sleeve is black with newsprint, on the inside. In the bin is an evening paper, rolled tight and bent like an elbow.
      shows: [sleeve was stuffed]
  confrontations:
    $culprit thinks again:
      line: [Not a hitch]
      with: [$lead.a_regular, $lead.a_regular back, $lead.a_photos, $culprit.search]
      text: |
        **$culprit:** $culprit.relents I may have dropped off for a minute. {low}

        **You:** Suppose that somebody fell over, with a tray of glasses. Would that not have woken you?

        **$culprit:** Oh, that. These things happen at parties. {low}

        **You:** Who was it that fell?

        $Culprit.he does not know.

        **$culprit:** $culprit.unmoved {medium}
      shows: [ignorant of the fall]
  sets:
    object: [the coat, the tray, the photographs, the mop, the cushion]
  also called:
    the coat: [sleeve]
  unknowns:
    thought to be: {is: place}
    counted by: {is: object}
    only a sleeve was seen: {}
    guest fainted: {}
    sleeve never moved: {}
    sleeve was stuffed: {}
    ignorant of the fall: {}
    said nothing happened: {}
  rules:
    # Nobody could sit in that chair and miss the fall, and all that was seen there was a sleeve.
    - if (only a sleeve was seen or sleeve never moved or sleeve was stuffed) and only a sleeve was seen + sleeve never moved + sleeve was stuffed + guest fainted + said nothing happened + ignorant of the fall >= 3 then forged
    - if forged then thought to be = $hub.id and counted by = the coat
  questions:
    alibi:
      ask: How was the alibi made?
      part: 2
      fill in: For half an hour the killer was wrongly thought to be in <place>, because of <object>.
      about: [thought to be, counted by]
      answer: [$hub, the coat]
  debrief: |
    At $deed.spoken $culprit arranged a coat in the wing chair, with [a rolled newspaper](lead $culprit.search) in one sleeve, and slipped out by the side door. For that half-hour the sleeve was [all that $host saw](lead $lead.host), and in [the photographs](lead $lead.a_photos) it never moves.

    Meanwhile [$regular.name fainted](lead $lead.a_regular) and stopped the party. $culprit crept back into the coat when it was all over, and [claimed](record $culprit's statement) that there had not been a hitch.
  replay:
    $deed: {text: "A coat sits $hub.in for $culprit, and $regular.name faints."}
