# The body was kept warm, so that it seemed to have died later than it did.
half-hours: [[2, 4], [2, 5], [3, 5]]
words:
  belief:
    - The police surgeon came an hour after the alarm, and took the body's temperature. He puts the death between $seeming.spoken and $seeming.until.
    - The time rests on a thermometer, which the police surgeon used an hour after the alarm. It gave him $seeming.spoken to $seeming.until.
  estimate: The police surgeon worked out his time for a room as cold as he found it. But for his thermometer, it could have been at any time in the evening.
case:
  leads:
    $lead.scene:
      text: |
        The room is draughty, and the repair ticket on its radiator is a year old. One flex runs to the lamp, and another to somewhere under the desk. On the desk, the $flowers in the vase have drooped to the blotter, and a candle, never lit, has bowed its head. $cleaner.name, $cleaner.job, [brought the flowers in](lead $lead.cleaner) fresh, just before the party.
      shows: [things wilted]
      back:
        skill: perception
        offer: Get down and look under the desk.
        text: |
          Behind the waste basket is a fan heater, switched on and quite cold. It is plugged in through the kind of timer that people use for a lamp when they go on holiday. The pegs are set to cut off at $found.minus15.

          It faces the tape on the floor.
        shows: [heater on a timer]
    $lead.body:
      text: One thing is odd. The eyes and lips had dried, on the side towards the desk only. "Like washing on a line," says $doctor.name, and suggests that you ask [what electricity the room was using](lead $lead.meter).
      shows: [dried on one side]
      back:
        skill: research
        offer: Go through the list of what was in $victim.his pockets.
        text: |
          Keys, a handkerchief, and a pill box with a clock in its lid. It bleeps for two tablets each evening, half an hour apart. For two hundred days it was opened within a minute.

          On the night it was opened at $before_deed.plus25. It bleeped again at $deed.plus25, and that tablet is still inside.
        shows: [missed the tablet]
    $lead.cleaner:
      title: Ask $cleaner.name about the room
      place: field
      hours: 1
      hint: Whoever brought the flowers has not been asked about the room.
      text: |
        $cleaner.meet

        "Like a larder, that room, and $victim.first liked it so. Wouldn't have a fire. Flowers last a fortnight in there." $Cleaner.he has a grievance of $cleaner.his own: a fan heater has gone from $cleaner.his cupboard, and it was there when the party began.

        $Cleaner.he heard $victim cough in there at $deed.spoken, and at $deed.until knocked to say goodnight. "Always says 'Mind the step.' Every night for years. Not a word. Just a sort of humming."
      shows: [heater went missing, no answer to the knock]
    $lead.meter:
      title: Get the readings from the electricity meter
      hours: 1
      hint: The building's meter reads each room by the minute.
      text: |
        The supplier can give you each circuit by the minute. This is $scene.

        | From | Load |
        | $half1 | 60 watts |
        | $deed.plus19 | 2,060 watts |
        | $found.minus15 | 60 watts |

        "Sixty's a lamp," says the clerk. "The other two thousand went on too long for a kettle."
      shows: [load rose]
    $culprit.search:
      text: In the bin is the card from a plug-in timer, and a receipt for it dated two days before the party. There is no timer in the place.
      shows: [bought a timer]
  sets:
    thing: [the fan heater, the radiator, the vase]
  also called:
    the fan heater: [heater]
  unknowns:
    seemed later by: {is: thing}
    things wilted: {}
    dried on one side: {}
    heater on a timer: {}
    heater went missing: {}
    load rose: {}
    missed the tablet: {}
    no answer to the knock: {}
    bought a timer: {}
  rules:
    # A warmed body says nothing of the time, so the first sign of silence or of heat does.
    - if (things wilted or heater on a timer) and (load rose or missed the tablet or no answer to the knock) then when = $deed
    - if (dried on one side or missed the tablet) + load rose + no answer to the knock >= 2 then when = $deed
    - if when = $deed and (heater on a timer or heater went missing or bought a timer) and things wilted + dried on one side + heater went missing + load rose + bought a timer + admitted >= 3 then seemed later by = the fan heater
    - if when = $deed and bought a timer then killer = $culprit.id
  questions:
    time:
      ask: When was it really done?
      part: 2
      fill in: $Victim died in the half-hour from <time>, and the killer used <thing> to make it seem later.
      about: [when, seemed later by]
      answer: [$deed, the fan heater]
  debrief: |
    $culprit killed $victim at about $deed.past15, and left [a fan heater](paper $lead.scene back) blowing on the body from under the desk, where it still is. A timer stopped it before anyone came. By the time that the surgeon arrived the room had cooled and the body had not, so he put the death too late.

    But the heat [wilted the flowers](lead $lead.scene) and [dried one side of the face](lead $lead.body), and [the meter](lead $lead.meter) shows it starting at $deed.plus19. Minutes later $victim [missed a tablet](paper $lead.body back), and [did not answer a knock](lead $lead.cleaner).
  replay:
    $deed: {text: "$culprit kills $victim, and sets a fan heater to blow on the body."}
    $seeming: {text: "This is when the surgeon will say that $victim died. $culprit is in full view."}
