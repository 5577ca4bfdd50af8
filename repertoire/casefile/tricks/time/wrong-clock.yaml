# The killing really was filmed, by an honest witness whose camera had been set an hour fast.
half-hours: [[2, 4], [3, 5]]
words:
  belief:
    - $neighbour.name, $neighbour.job, has a camera for watching hedgehogs, which takes in the window of $scene. At $seeming.plus14 it filmed two shadows on the ceiling, and one of them struck the other. The inspector has never had a time of death so exact.
    - The blow is on film, as one shadow striking another on the ceiling of $scene, and the film is stamped $seeming.plus14. It belongs to $neighbour.name, $neighbour.job. $Neighbour.he was hoping for hedgehogs.
case:
  leads:
    $lead.scene:
      text: |
        The blind is up, on the side towards [$neighbour.name's place](lead $lead.neighbour), and the desk lamp is still on. Two stills from [the film](lead $lead.film) have been left here, to show where people stood. The second is of the blow. The first, stamped $half3.plus1, is of a dark window just lighting up.
      shows: [lamp lit an hour late]
      back:
        skill: perception
        offer: Stand where the shadows stood.
        text: |
          It takes some finding. Anywhere else in the room, you throw no shadow on the ceiling at all.

          The lamp has been moved to the very edge of the desk, and its shade tilted upwards. On the floor is a small cross in chalk. Somebody wanted this to come out well.
        shows: [lamp lit an hour late]
    $lead.body:
      text: Under one sleeve was a blood pressure cuff, lent by $victim.his doctor for the day. It blows itself up every half-hour. At $deed.plus5 it found $victim.him rather high, and from $deed.plus35 it says "Error". "They slip," says $doctor.name. "Though this one was on very nicely."
      shows: [cuff found nothing]
      back:
        skill: research
        offer: Look up the error in the maker's leaflet.
        text: |
          There are four errors. E1 is a loose cuff, E2 is a kinked tube, and E3 is a flat battery.

          This is E4, each time. The leaflet says that no pulse was found, and advises the patient to sit quietly and try again.
        shows: [cuff found nothing]
    $lead.film:
      title: Watch the hedgehog film
      place: headquarters
      hours: 1
      hint: Everybody has seen ten seconds of the film, with the sound off.
      text: |
        The camera wakes at a movement or a change of light, and runs until all is still. The foreground is a saucer. At $seeming.plus14 a hedgehog is standing in it, and above him is the window. On the ceiling inside, one shadow lifts something and the other goes down. Neither has any shape that you could swear to. It has not been cut or doctored.

        You borrow some headphones. Mostly you get the hedgehog, who eats like a blocked drain. A long way behind him a window must be open on the party, for you can just hear $deed.sound.
      shows: [party sounded wrong]
    $lead.neighbour:
      title: Call on $neighbour.name
      place: field
      hours: 1
      hint: The camera has an owner.
      text: |
        $neighbour.meet

        "I won that camera. It came last week, with a nice letter, and I don't even remember entering. All set up and ready, and a little drawing of where to put it. I haven't dared touch the buttons."

        $Neighbour.he hopes that the police will not put the hedgehog off his food. "He's such a good eater. That night I put his saucer down at $deed.spoken, and it was licked clean when I fetched it in at $deed.until."
      shows: [saucer was fetched early]
      back:
        skill: questioning
        offer: Ask what the camera has shown on other nights.
        text: |
          It sends its films to $neighbour.his mobile without being asked, and they have been worrying $neighbour.him.

          "I've seen him at that saucer with my own eyes, at about $deed.past10. But every night this week the camera has him coming at $seeming.past10 or later. Do you think that there are two?"
        shows: [saucer was fetched early]
    $culprit.search:
      text: Among the recycling is the outer sleeve of a wildlife camera, and a draft of a letter that begins "Congratulations!" The instruction book has been kept back. It falls open at page six, "Date and time".
      shows: [sent the prize]
  sets:
    thing: [the hedgehog camera, the blood pressure cuff, the saucer]
  unknowns:
    set fast: {is: thing}
    lamp lit an hour late: {}
    cuff found nothing: {}
    party sounded wrong: {}
    saucer was fetched early: {}
    sent the prize: {}
  rules:
    # The film is true, and each thing in it that can be timed is stamped an hour late.
    - if lamp lit an hour late + cuff found nothing + party sounded wrong + saucer was fetched early >= 2 then when = $deed
    - if when = $deed and lamp lit an hour late + cuff found nothing + party sounded wrong + saucer was fetched early + sent the prize + admitted >= 3 then set fast = the hedgehog camera
    - if when = $deed and sent the prize then killer = $culprit.id
  questions:
    time:
      ask: What does the film show?
      part: 2
      fill in: The blow was struck in the half-hour from <time>, and it seemed later because the killer had tampered with <thing>.
      about: [when, set fast]
      answer: [$deed, the hedgehog camera]
  debrief: |
    The film shows the murder, and only the time stamped on it is wrong. $culprit set the camera an hour fast, sent it to $neighbour [as a prize](lead $lead.neighbour), and waited for the hedgehog, whose nightly supper kept it running. At $deed.plus14, with the hedgehog in the saucer, $culprit struck.

    But that made everything else an hour late too. By the stamps, the hedgehog ate from a saucer that had already been taken in, and [the lamp came on](lead $lead.scene) an hour after $victim went in. What can be [heard on the film](lead $lead.film) is $deed.event, and not $seeming.event. And by $deed.plus35 the blood pressure cuff on $victim's arm [could find no pulse](paper $lead.body back).
  replay:
    $deed: {text: "$culprit kills $victim, in front of a camera whose clock is an hour fast."}
    $seeming: {text: "This is the time that is stamped on the film. $culprit is in full view."}
