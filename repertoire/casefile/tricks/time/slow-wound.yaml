# The victim got up after the blow, locked the door, and died of it an hour later.
half-hours: [[2, 4], [3, 5]]
words:
  discovery:
    - At $found.spoken $porter.name, $porter.job, went to find $victim.him, and had to force the lock. $Victim.he was on the floor, with $victim.his skull broken.
    - $porter.name, $porter.job, got no answer at $found.spoken, and forced the lock. $Victim lay on the floor, dead of a blow to the head.
  belief:
    - At $seeming.plus5 $neighbour.name, $neighbour.job, saw $victim on $victim.his feet at the window, and ten minutes later saw the lamp go over. There is said to be a spare key somewhere. The inspector wants to know who could have used it between $seeming.spoken and $seeming.until.
    - $Victim was standing at the window at $seeming.plus5, according to $neighbour.name, $neighbour.job, and the lamp went over ten minutes later. Somebody, the inspector reasons, used a spare key between $seeming.spoken and $seeming.until.
  body: Tape on the floor shows where $victim fell. $Weapon.the, usually kept $weapon.home, has ended up under the desk.
  cause: One blow, above the right ear, where the bone is thin. It fits $weapon.the, and took no great strength.
  estimate: $Victim.he died at about $seeming.past15.
  finding:
    - The door was locked, and it never is. I put my shoulder to it, and went no further than the mat.
    - I got no answer, and the door wouldn't open. The lock gave at the second try.
  dies: $seeming
  admission: |
    **$culprit:** I went along to $scene. We had words, and I came away. I knew how it would look. {low}

    **You:** When was this?

    **$culprit:** Soon after $deed.spoken. But the inspector told us all that $victim.he was seen afterwards. On $victim.his feet. You can't imagine how glad I was to hear that. {low}
case:
  leads:
    $lead.scene:
      text: |
        The lamp is on its side, and the door key is in the pen tray. In the waste basket are a stained handkerchief, folded into a pad, and the foil from two aspirins. $Victim had been checking invoices from [the stationer](lead $lead.stationer), and put the time on each with $victim.his initials. Up to $deed.plus2 they are neat. The next says $deed.plus29, and the last few initials have missed the paper. [$cleaner.name](lead $lead.cleaner), $cleaner.job, has asked when $cleaner.he may get in.
      shows: [initials wandered]
      back:
        skill: perception
        offer: Look at the floor away from the tape.
        text: |
          Behind the desk is a second, smaller stain, which somebody has dabbed at. Above it are four fingermarks on the edge of the desk, pointing inwards, as you would leave them in pulling yourself up.

          The bow of the key has the same brown on it, and so has the aspirin foil.
        shows: [initials wandered]
    $lead.body:
      text: The scalp bled very little, and the hair had been combed over the place. $Victim.he had taken aspirin, and no alcohol. Inside the skull is a clot as big as a saucer, from one small artery. "It leaks two millilitres a minute," says $doctor.name, "and I took out a hundred and twenty."
      shows: [clot took an hour]
      back:
        skill: research
        offer: Borrow the textbook, and look up that artery.
        text: |
          The page has a photograph of a cricketer. He was hit on the temple before tea, was out for a minute or two, and could not afterwards be persuaded that anything had happened.

          He made eleven more runs, was rude to an umpire, and died in the pavilion.
        shows: [clot took an hour]
    $lead.cleaner:
      title: Have a word with $cleaner.name
      place: field
      hours: 1
      hint: Somebody went past that door more than once.
      text: |
        $cleaner.meet $Cleaner.he does not like to speak ill of the dead.

        "I asked through the door at $deed.spoken if $victim.he wanted the bin doing, and got my head bitten off, so that was all right. But I tried again at $deed.until, and I'd say $victim.he'd been at the bottle. Called me Mother. Said $victim.he had a shocking head and didn't want any more visitors, and I heard the key go round. Then $victim.he asked me what day it was, twice."

        And the spare key? "Down a drain, three years ago. I never liked to say."
      shows: [heard the key turn]
    $lead.stationer:
      title: Ring the stationer
      hours: 1
      hint: $Victim was doing business with somebody on the night.
      text: |
        The stationer came in on the morning after the party to two messages from $victim's mobile, and plays them down the line.

        > $deed.plus3. You have charged me for twelve boxes and sent ten. I shall expect a credit note by Friday. Yes, come in, what is it?

        > $deed.plus27. You have charged me for twelve. Twelve of the things. Did I ring? By Friday.

        He has sent the credit note.
      shows: [rang twice over]
      back:
        skill: questioning
        offer: Ask him to let the second message run on.
        text: |
          There is a long silence, which he had taken for the end.

          > I seem to have been lying down. Nobody here now. I shall go and lock the door, and then I can get on.
        shows: [rang twice over, meant to lock up]
    $culprit.search:
      text: A passport is lying on the bed. The computer has a ferry ticket, one way, which was booked from a mobile on the night, at $deed.plus24. It was cancelled in the small hours, by when the inspector had given out the time of death.
      shows: [booked a ferry]
  sets:
    keyholder: [$victim.name, the killer, $cleaner.name, $porter.name, $host.name]
  unknowns:
    locked by: {is: keyholder}
    initials wandered: {}
    clot took an hour: {}
    heard the key turn: {}
    rang twice over: {}
    meant to lock up: {}
    booked a ferry: {}
  rules:
    # The blow came between the last clear word and the first muddled one.
    - if initials wandered + clot took an hour + heard the key turn + rang twice over >= 2 then when = $deed
    - if when = $deed and (initials wandered or heard the key turn or meant to lock up) and initials wandered + clot took an hour + heard the key turn + rang twice over + booked a ferry + admitted >= 3 then locked by = $victim.id
    - if when = $deed and booked a ferry then killer = $culprit.id
  questions:
    time:
      ask: What happened behind the locked door?
      part: 2
      fill in: The blow was struck in the half-hour from <time>, and the door of $scene was locked by <keyholder>.
      about: [when, locked by]
      answer: [$deed, $victim.name]
  debrief: |
    $culprit struck $victim at about $deed.past15, and left $victim.him for dead. The rest was luck. $Victim came round with a headache and no memory of it, [took two aspirins and went back to work](lead $lead.scene).

    $Victim.he [rang the stationer a second time](lead $lead.stationer), mistook [$cleaner](lead $lead.cleaner) for $victim.his mother, and locked the door against further visitors. All the while [an artery was leaking](lead $lead.body), and it took an hour. When $victim.he fell, at $seeming.plus15, there was nobody else in the room.
  replay:
    $deed: {text: "$culprit strikes $victim, and leaves $victim.him for dead. $Victim.he gets up, and locks the door."}
    $seeming: {text: "$Victim dies of the blow, alone. $culprit is in full view."}
