# The camera's half-hour is a copy of another evening's, in which a fox has the same accident.
claims: yard
fools the watch: yes
words:
  alibi:
    doing: sitting on the step with my own thoughts
case:
  records:
    $culprit's statement:
      text: |
        **You:** Did you see anything, from the step?

        **$culprit:** A fox, with a bun. It dropped it twice. I'd never seen one there before. I expect it's on the camera. {low}
      shows: [told of the fox]
  leads:
    $lead.porter:
      text: The pictures from the camera $yard.in are kept on [a recorder](lead $lead.a_recorder) in a cupboard. $porter plays them only when asked. [$junior.name](lead $lead.a_clips), $junior.job, is the one who likes to go through them.
      shows: [porter gave the film]
      back:
        text: The only incident on the recording is at $deed.plus11. A fox comes round the wheelbarrow with a bun, drops it, picks it up, drops it down the drain, and stands looking after it. The figure sitting on the step does not move.
        shows: [fox on the film]
    $lead.a_clips:
      title: Ask $junior.name what the camera is good for
      place: field
      hours: 1
      hint: One of the staff watches the camera for pleasure.
      text: |
        $junior.meet

        $Junior.he has not been allowed near the film of the party, but keeps the best of other nights on a mobile, and has forty followers. You are shown a toad from Monday of last week, and a carrier bag that goes round and round on the Wednesday.

        "This is the Thursday, though. This got nine likes." A fox comes round the wheelbarrow with a bun, drops it, picks it up, drops it down the drain, and stands looking after it. "You could wait your whole life for that. I had to cut off the side, because there was somebody on the step."
      shows: [fox did it last week]
      back:
        skill: questioning
        offer: Ask for the side that was cut off.
        text: |
          $Junior.he scrolls back to the original. The person on the step is $culprit.name, in party clothes, sitting very still.

          "I did think it was dressy, for a Thursday. Half an hour, just sat there. And next day $culprit.he asked me where the recorder lived."
        shows: [fox did it last week]
    $lead.a_recorder:
      title: Have the camera's recorder examined
      place: laboratory
      hours: 1
      hint: You have only seen the camera's pictures on a screen.
      text: |
        The recorder keeps a fortnight, in half-hours, and paints on the date as it plays them. The password is on a label. The technician notices that the half-hour from $deed on the night of the party is listed in a different colour, and looks up the same half-hour on other nights.

        | Night | Bytes |
        | Last week, Monday | 412,906,117 |
        | Tuesday | 398,551,064 |
        | Wednesday | 431,270,982 |
        | Thursday | 407,733,215 |
        | Friday | 402,118,649 |
        | The party | 407,733,215 |

        "The size depends on how much moves," she says. "Every leaf."
      shows: [two files weigh alike]
      back:
        skill: technology
        offer: Go into the menus.
        text: |
          There is a setting for engineers, which fills a gap in the record with a half-hour from stock. It can be booked in advance, and was, at four on the afternoon of the party.

          The stock was last week's Thursday. Whatever the camera really saw was never kept.
        shows: [two files weigh alike]
    $culprit.search:
      text: The handbook of a camera recorder is face down by the bed, open at "Filling Gaps". The bookmark is a dry cleaner's ticket for party clothes, dated last week, and on it is written "Thursday, step, $deed, keep still. FOX."
      shows: [studied the handbook]
  confrontations:
    $culprit thinks again:
      line: [It dropped it twice]
      with: [$lead.a_clips, $lead.a_clips back, $lead.a_recorder, $lead.a_recorder back, $culprit.search]
      text: |
        **$culprit:** $culprit.relents I did sit out there one night last week, as well. I'm a creature of habit. {low}

        **You:** And the fox?

        **$culprit:** So are foxes. {low}

        **You:** Down the same drain.

        **$culprit:** $culprit.unmoved {medium}
      shows: [pleaded habit]
  sets:
    weekday: [Monday, Tuesday, Wednesday, Thursday, Friday]
    object: [the fox, the toad, the carrier bag, the wheelbarrow, the cupboard]
  unknowns:
    really filmed on: {is: weekday}
    performed twice: {is: object}
    told of the fox: {}
    porter gave the film: {}
    fox on the film: {}
    fox did it last week: {}
    two files weigh alike: {}
    studied the handbook: {}
    pleaded habit: {}
  rules:
    # An accident does not happen twice in the same way.
    - if (fox did it last week or two files weigh alike or studied the handbook) and told of the fox + (porter gave the film or fox on the film) + fox did it last week + two files weigh alike + studied the handbook + pleaded habit >= 3 then forged
    - if forged then really filmed on = Thursday and performed twice = the fox
  questions:
    alibi:
      ask: How was the alibi made?
      part: 2
      fill in: The film of the killer was really made on a <weekday>, and <object> gives it away.
      about: [really filmed on, performed twice]
      answer: [Thursday, the fox]
  debrief: |
    On Thursday of last week $culprit put on party clothes, and sat for half an hour $yard.in. Then $culprit.he [read the handbook](lead $culprit.search), and told the recorder to use that half-hour again on the night. [The two files](lead $lead.a_recorder) are the same size, to the byte.

    A fox had walked into the picture, and $culprit [made a point of remembering it](record $culprit's statement). But $junior.name had [already saved a clip of that fox](lead $lead.a_clips), from the Thursday. It could hardly lose [the same bun down the same drain](paper $lead.porter back) twice.
  replay:
    $deed: {text: "The recorder copies out last week's Thursday, with $culprit on the step."}
