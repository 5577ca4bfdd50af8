# What every case has. A trick may replace any of these words.
words:
  withdrew:
    - At $half1.spoken $victim.he went to $scene, and asked to be left alone.
    - $Victim.he left the party for $scene at $half1.spoken, saying that $victim.he was not to be disturbed.
    - By $half1.spoken $victim.he had had enough of company. $Victim.he said so, and took $victim.himself off to $scene.
    - The party had hardly begun when, at $half1.spoken, $victim.he retired to $scene and said that $victim.he wanted no visitors.
  discovery:
    - At $found.spoken $porter.name, $porter.job, went to find $victim.him. $Victim was on the floor, with $victim.his skull broken.
    - It was $found.spoken when $porter.name, $porter.job, looked in. $Victim lay on the floor, dead of a blow to the head.
    - $porter.name, $porter.job, opened the door at $found.spoken, and found $victim on the floor. $Victim.his skull had been broken.
    - The alarm was raised at $found.spoken by $porter.name, $porter.job. $Porter.he had found $victim lying on the floor with a fractured skull.
  body:
    - Tape on the floor shows where $victim fell, between the desk and the door. Within reach is $weapon.the, which belongs $weapon.home.
    - $Victim lay between the desk and the door, where the tape is now. $Weapon.the ought to be $weapon.home, and is on the floor close by.
    - You step over an outline in tape, halfway from the door to the desk. Next to it lies $weapon.the, whose proper place is $weapon.home.
    - They have taken $victim away, and left a shape in tape between the desk and the door. $Weapon.the, usually kept $weapon.home, is lying at the edge of it.
  prints:
    - There is a little blood on one end of it, and [a clear set of prints](signature scene prints) on the other.
    - It has a trace of blood on it, and [a clear set of prints](signature scene prints).
    - The fingerprint officer has been over it, working round a spot of blood, and is pleased with [a clear set of prints](signature scene prints).
    - You have to crouch to see the blood on it. The powder has brought up [a clear set of prints](signature scene prints).
  printed: $weapon.the
  handled: $weapon.handled
  cause:
    - One blow, from behind, and it fits $weapon.the. It took no great strength.
    - $Victim was hit once, above the right ear, with $weapon.the. Any adult could have done it.
    - The wound is the shape of $weapon.the. $Victim had turned $victim.his back, and never put up a hand.
  estimate: From the body alone, it could have been at any time between $half1.spoken and $found.spoken.
  finding:
    - I knocked, and then I tried the door. I didn't go past the mat.
    - I got no answer, so I opened the door. I touched nothing but the handle.
    - I said $victim.his name twice, from the doorway. Then I went and rang the police.
    - I went to ask about locking up. I could see from the door that it was no use.
  admission:
    - |
      **$culprit:** I went along to $scene. There was something I wanted to ask $victim.him, and $victim.he said no, and I came away. I knew how it would look. {low}

      **You:** When was this?

      **$culprit:** Soon after $deed.spoken. I didn't time it. So it can hardly matter, can it? The inspector told us all that it happened after $seeming.spoken. {low}
    - |
      **$culprit:** I did look in at $scene. I thought that $victim.he might be talked into joining the party. $Victim.he wouldn't be, and I left $victim.him to it. {low}

      **You:** At what time?

      **$culprit:** A little after $deed.spoken. I'd have mentioned it if it had been anywhere near $seeming.spoken. That's the time that the inspector gave us all, isn't it? {low}
    - |
      **$culprit:** I was $scene.in. I had a small matter to settle with $victim.him, and we settled it. Afterwards it seemed simpler to have been somewhere else. {low}

      **You:** Give me a time.

      **$culprit:** Just gone $deed.spoken. The inspector told everyone that nothing happened before $seeming.spoken, and by then I was $hub.in. Ask anyone. {low}
    - |
      **$culprit:** I did go and see $victim.him, $scene.in. $Victim.he was busy, and hardly looked up. Nobody wants to be the one who went in, so I said that I hadn't. {low}

      **You:** And that was when?

      **$culprit:** Not long after $deed.spoken. It's a silly thing to have lied about, when $victim.he was alive until $seeming.spoken at least. The inspector told us all so. {low}
  admits: at($culprit.id, $deed) = $scene.id
  footage: $Porter.he can put a name to everyone who appears.
  names_read:
    - All five were about when the guests arrived. You read out their names, and ask for everything from $half1.spoken.
    - Each of the five had put in an appearance before $half1.spoken. You ask who was $hub.in after that, and for how long.
    - You hand over your list. Everyone on it helped to welcome the guests, but it is the time from $half1.spoken that you want.
    - "\"They were all here early on,\" you are told. You explain that only the time from $half1.spoken matters."
  ask_porter:
    - And before that? Did any of these five come to $post?
    - Go back to $half1.spoken. Which of these five did you have $post.in, and when?
    - Here are five names. Was any of them $post.in during the evening?
    - Did you have company $post.in, earlier on? I mean any of these five.
  camera_shown:
    - One camera covers the whole of $yard, and $porter runs it back for you.
    - No corner of $yard is hidden from the camera. $porter finds the night of the party, and turns the screen towards you.
    - The building's only camera is trained on $yard, and takes in all of it. You and $porter watch the evening go by at eight times its speed.
    - $porter has one screen, and it shows $yard from end to end. It takes two tries to make it go backwards.
  door_listed:
    - Its door takes a fob on both sides, and keeps a list.
    - It takes a fob to get in and a fob to get out, and the lock remembers both.
    - The door will not open from either side without a fob, and it prints you the evening on a strip like a till receipt.
    - Whoever uses the door, in either direction, has to show it a fob. The firm that fitted it sends over the times.
  calls_listed:
    - The switchboard keeps a list of calls from the extensions. You follow up every entry. Whoever answered knew the caller's voice, and noticed no break in the call.
    - Calls from the extensions are itemised. You check every call with the other end, where the caller is named and the times are confirmed.
    - The switchboard gives up the calls from each extension. You ring back every number, and are told who called, and that there was no interruption.
    - The switchboard notes every call from an extension, for the sake of the bill. You try every number listed. Whoever took the call names the caller at once, and agrees with the times.
  constable_says:
    - The constable on the door has boxed up [$victim's papers](lead $lead.papers), and says that somebody ought to get [the building's logs](lead $lead.logs).
    - "[$Victim's papers](lead $lead.papers) have gone to headquarters in a sack. Nobody has yet sent for [the building's logs](lead $lead.logs), each having thought that somebody else had."
    - On the way out you are asked to sign for [$victim's papers](lead $lead.papers). The sergeant adds that [the building's logs](lead $lead.logs) are to be had for the asking.
    - The inspector has left a note on the door. It says that [$victim's papers](lead $lead.papers) look dull, and so do [the building's logs](lead $lead.logs), and that you may have both.
  dies: $deed
  why: $culprit.motive.why
  doctor:
    - name: Dr Quennell
      meet: Dr Quennell is eating an apple off the point of a clean scalpel, and does not stop.
    - name: Dr Yilmaz
      meet: Dr Yilmaz has been up since four, and dictates with her eyes shut.
    - name: Dr Zabala
      meet: Dr Zabala has three students with him, and treats you as a fourth.
    - name: Dr Iwu
      meet: Dr Iwu folds the sheet down as if the patient might feel the cold.
    - name: Dr Quill
      meet: Dr Quill retires on Friday. There is a cake on the next table, under its own cloth.
    - name: Dr Yeadon
      meet: Dr Yeadon has already written her report, and reads it to you with the pauses of someone who expects to be cross-examined.

case:
  game: casefile
  format: 1
  title: $title
  blurb: $blurb
  tricks: [$trick_set]
  days: 3
  stress limit: 4
  authority: 1
  citations: 5
  points: {main: 2, proof: 4, match: 0}
  places: {field: $Venue}
  usual hours: {field: 1-2, anywhere: 1-2, headquarters: 1-2, station: 1-2, laboratory: 1-2}

  briefing:
    text: |
      $opening

      $victim.sketch $withdrew $discovery

      $belief

      $circle

      - [$suspect1.name](record), $suspect1.job
      - [$suspect2.name](record), $suspect2.job
      - [$suspect3.name](record), $suspect3.job
      - [$suspect4.name](record), $suspect4.job
      - [$suspect5.name](record), $suspect5.job

      [$Scene](lead $lead.scene) is sealed, and [the body](lead $lead.body) is with the pathologist. [$host.name](lead $lead.host), $host.job, spent the evening $hub.in, and [$porter](lead $lead.porter) spent it $post.in.

      ![A plan of $venue. $plan_told](plan)

      | From | $Hub.in |
      | $half1 | $Half1.event |
      | $half2 | $Half2.event |
      | $half3 | $Half3.event |
      | $half4 | $Half4.event |
      | $half5 | $Half5.event |
    opens: []

  special rules: |
    One of the five suspects did it, alone, and needed twenty minutes. Anyone who spent most of a half-hour somewhere else did not do it then.

    What suspects say of themselves proves nothing. Believe what one person says of another, and what a machine records, until other papers show it to be wrong. Any of them may lie to keep a secret, but only the killer has faked evidence about the evening.

    You will be asked who did it, and how you were misled. To prove who, either clear the other four, or show that one of them was on the spot or faked the evidence. If the time is not what it seems, your papers must show that too.

    Each main answer needs at least three papers, however strong two may look. A lead and its back count as one. Spare papers do no harm.

    From day 2 you may ask for one search warrant.

  actions:
    Ask for a search warrant:
      offer: The magistrate will sign one, for the suspect of your choice.
      costs: 2 authority
      needs: {from day: 2}
      otherwise: The magistrate sits from day 2.
      text:
        one of:
          - The magistrate has left the name blank. "One," she says. "I am not having five front doors off their hinges."
          - The magistrate signs it on the roof of his car. He will not sign another, and says so twice.
          - '"You may turn over one home," says the magistrate, "and if it is the wrong one you may put it all back."'
          - The magistrate is fetched out of a committee, and signs standing up. It is good for one home, and he is not to be fetched again.
          - The magistrate reads every word, including the printer's name. She allows you one address, and hopes that you have thought about it.
          - You find the magistrate on her allotment. She signs for one home, against the side of the shed, and gives you some beans.
      choose: []

  leads:
    $lead.scene:
      title: Go over $scene
      place: field
      hours: 2
      hint: You have not yet stood where $victim was found.
      text: |
        $scene.look

        $body $prints
      shows: []
    $lead.body:
      title: Attend the post-mortem
      place: laboratory
      hours: 2
      hint: The pathologist has finished, and is waiting for someone to tell.
      text: |
        $doctor.meet

        $cause $estimate
      shows: []
    $lead.host:
      title: Ask $host.name who was $hub.in
      place: field
      hours: 1
      hint: Somebody had the whole party in view all evening.
      text: |
        $host.meet

        $names_read

        $host.account
      shows: [$hub.shows]
    $lead.porter:
      title: Talk to $porter.name, who found the body
      place: field
      hours: 1
      hint: Whoever found the body also has charge of the camera.
      text: |
        $porter.meet

        **$porter:** $finding

        **You:** $ask_porter

        $porter.account
      shows: [$post.shows]
      back:
        text: |
          $camera_shown $footage

          | From | Until | In view |
          | $half1.minus24 | $half1.minus12 | $junior.name, $junior.job, $yard.chore |
          $yard.rows
        shows: [$yard.shows]
    $lead.logs:
      title: Get the door and telephone logs
      hours: 1
      hint: The building keeps some records of its own.
      text: |
        $store.locked $door_listed

        | In | Out | Fob |
        | $half1.minus29 | $half1.minus16 | $cleaner.name, $cleaner.job |
        $store.rows

        $calls_listed

        | From | Until | Extension | To |
        | $half1.minus21 | $half1.minus18 | $Post | $post.rang |
        $calls.rows
      shows: [$store.shows, $calls.shows]
    $lead.papers:
      title: Read $victim's papers
      place: headquarters
      hours: 1
      hint: $Victim wrote down what $victim.he meant to do to people.
      text: $victim.papers
      gain: 1 authority
      shows: []

  records: {}
  signatures:
    scene prints: {kind: fingerprint, source: $scapegoat.name, label: Prints on $printed}
  matches:
    The prints at the scene:
      of: [scene prints, $scapegoat's prints]
      text:
        one of:
          - The prints on $printed are $scapegoat.name's. By the cleaning rota, it was dusted just before the party.
          - It was $scapegoat.name who handled $printed. It had been given a wipe just before the party, so the prints are from that night.
          - The cleaning rota shows that $printed was polished just before the party. Since then it has been in the hand of $scapegoat.name.

  witnesses:
    $host.name: {speaks as: $host, replies: [$host.misses]}
    $porter.name: {speaks as: $porter, replies: [$porter.misses]}
  confrontations: {}

  sets:
    suspect: [$suspect1.name, $suspect2.name, $suspect3.name, $suspect4.name, $suspect5.name]
    time: [$half1, $half2, $half3, $half4, $half5]
    place: [$hub, $post, $store, $yard, $scene, $outbuilding, $room1, $room2, $room3]
    thing: [$weapon.the]
    secret: [$secret_set]
  unknowns:
    killer: {is: suspect}
    when: {is: time}
    where: {is: place}
    at: {of: [suspect, time], is: place}
    hid: {of: suspect, is: secret}
    # Whether the culprit's alibi was faked, and whether they have owned to a bare lie.
    forged: {}
    admitted: {}
  rules:
    - at(killer, when) = where
    - where = $scene.id or where = $crime_place.id
    - if forged then killer = $culprit.id

  questions:
    who:
      ask: Who killed $victim.name?
      about: killer
      answer: $culprit.name
  additional questions: {}

  epilogues:
    - outcome: passed
      right: who
      text: $culprit.arrest
    - outcome: failed
      right: who
      text:
        one of:
          - You have a name, and the prosecutor asks what else you have. The file comes back within the week, with a slip pinned to it.
          - The prosecutor reads your report twice. "I dare say," she says. "But I have to say it to twelve people." Nobody is charged.
          - The report comes back with "How do we know?" in the margin, four times. Your suspect is thanked, and sent home.
          - You are sure, and the inspector is nearly sure. The prosecutor says that it is a pity that neither of you is evidence.
    - wrong: who
      text: $cold
    - answered: {who: $scapegoat.name}
      text:
        one of:
          - $scapegoat.name is charged, and spends eleven weeks on remand before the case is dropped.
          - $scapegoat.name is tried on the strength of the prints. The jury is out for twenty minutes, and acquits.
          - The case against $scapegoat.name lasts until a barrister reads it. The apology runs to two lines, and gets the name wrong.

  debrief: $why
  plan: {}
  replay:
    $half1: {text: "$Hub.in: $half1.event.", was: {$victim.name: $scene}}
    $half2: {text: "$Hub.in: $half2.event.", was: {$victim.name: $scene}}
    $half3: {text: "$Hub.in: $half3.event.", was: {$victim.name: $scene}}
    $half4: {text: "$Hub.in: $half4.event.", was: {$victim.name: $scene}}
    $half5: {text: "$Hub.in: $half5.event.", was: {$victim.name: $scene}}

# The generator adds each of these where its name says.
parts:
  each suspect:
    words:
      ask_evening:
        - Now I need to go through your evening.
        - Let us come to the night of the party.
        - Your movements on the night, please, from $half1.spoken.
        - I have to ask where you were that evening.
        - Take me through that evening, from $half1.spoken.
        - Tell me how you spent the party.
      ask_scene:
        - From $half1.spoken on, did you go into $scene, or see $victim at all?
        - $Victim went to $scene at $half1.spoken. Did you go in, or see $victim.him again?
        - Were you $scene.in at any point? Did you see $victim, once $victim.he had left the party?
        - Once $victim had gone off to $scene, did you look in, or see $victim.him anywhere?
      ask_others:
        - Did any of the other four come in?
        - And the other four? Did any of them come in?
        - Did any of the other four walk in on this?
        - Did any of the other four put a head round the door?
    case:
      briefing: {opens: [$suspect.lead]}
      actions:
        Ask for a search warrant: {choose: [$suspect.search]}
      leads:
        $lead.papers: {text: $suspect.motive.paper}
        $suspect.lead:
          title: Question $suspect.name
          place: field
          hours: 1
          hint: One of the five has yet to give an account of the evening.
          text: $suspect.meet
          read: $suspect's statement
        $suspect.search:
          title: Search $suspect.name's home
          hours: 2
          text: $suspect.home
          shows: []
      records:
        $suspect.name:
          kind: person
          facts: {Age: $suspect.age, Occupation: $Suspect.post}
          text: $suspect.file [Prints](signature $suspect's prints) were taken on the night.
        $suspect's statement:
          kind: questioning
          text: |
            **You:** $suspect.stake.ask

            **$suspect:** $suspect.stake.says {$suspect.stress}

            **You:** $suspect.motive.ask

            **$suspect:** $suspect.motive.says {$suspect.stress}

            **You:** $ask_evening

            **$suspect:** $suspect.opens

            $suspect.account

            **You:** $ask_scene

            **$suspect:** $suspect.denial {$suspect.stress}
          shows: [$suspect.shows]
      signatures:
        $suspect's prints: {kind: fingerprint, source: $suspect.name, label: Prints taken on the night, person: $suspect.name}
      witnesses:
        $suspect.name: {speaks as: $suspect, replies: [$suspect.misses]}

  scapegoat:
    case:
      confrontations:
        $suspect explains the prints:
          line: [$suspect.first_lie, $suspect.denial]
          with: [The prints at the scene]
          text:
            one of:
              - |
                **$suspect:** $suspect.relents I followed $victim.him into $scene at $half1.spoken. {high}

                **$suspect:** $suspect.motive.row {high}

                **You:** And $printed?

                **$suspect:** $handled When I left, a little before $half1.until, there was nothing wrong with $victim.him. {medium}
              - |
                **$suspect:** $suspect.relents I was $scene.in with $victim.him, from $half1.spoken. It was my only chance of a word in private. {high}

                **$suspect:** $suspect.motive.row {high}

                **You:** That does not explain $printed.

                **$suspect:** $handled I came out a little before $half1.until, and $victim.he was as well as you are. {medium}
              - |
                **$suspect:** $suspect.relents $Victim.he went off to $scene at $half1.spoken, and I went too. I had not been invited. {high}

                **$suspect:** $suspect.motive.row {high}

                **You:** How did your fingers come to be on $printed?

                **$suspect:** $handled I left a little before $half1.until. $Victim.he was alive, and had had the last word. {medium}
              - |
                **$suspect:** $suspect.relents I did go to $scene, at $half1.spoken. $Victim.he and I quarrelled, and that isn't a thing you volunteer, after a murder. {high}

                **$suspect:** $suspect.motive.row {high}

                **You:** Tell me about $printed.

                **$suspect:** $handled I never touched $victim.him. I walked out a little before $half1.until, and I did not go back. {medium}
      replay:
        $half1: {text: "$suspect has it out with $victim $scene.in, and leaves prints on $printed."}

  after the tricks:
    case:
      leads:
        $lead.scene:
          text: $constable_says
      confrontations:
        $culprit thinks again:
          line: [$culprit.alibi_lie, $culprit.denial]
      replay:
        $dies: {dies: $victim.name}
      debrief: |
        [$scapegoat's prints](paper The prints at the scene) were left before $half1.until, in [a quarrel](paper $scapegoat explains the prints) that $victim survived, and $culprit took care to leave none. The four innocent suspects were all elsewhere when it mattered:

  # An alibi trick asks the culprit one more question, so everyone gets one.
  each innocent:
    case:
      records:
        $suspect's statement:
          text: |
            **You:** $suspect.aside.ask

            **$suspect:** $suspect.aside.says {$suspect.stress}

  cleared by hub:
    case: {debrief: "- $suspect was $place.in from $time.spoken, [under $host's eye](lead $lead.host)."}
  cleared by post:
    case: {debrief: "- $suspect was $place.in from $time.spoken, [with $porter](lead $lead.porter)."}
  cleared by store:
    case: {debrief: "- $suspect was $place.in from $time.spoken, [as its door recorded](lead $lead.logs)."}
  cleared by yard:
    case: {debrief: "- $suspect was $place.in from $time.spoken, [in front of the camera](paper $lead.porter back)."}
  cleared by secret:
    case: {debrief: "- $suspect was $place.in at $time.spoken, and did not want it known."}
  cleared by call:
    case: {debrief: "- $suspect was $place.in from $time.spoken, [on the telephone](lead $lead.logs)."}
  cleared by meeting:
    case: {debrief: "- $suspect was $place.in from $time.spoken, [with $company](record $company's statement)."}

  each secret:
    case:
      leads:
        $suspect.lead: {text: $tell}
        $suspect.search:
          text: $found_at_home
          shows: ['hid($suspect.id) = "$secret"']
          opens: $lead.proof
        $lead.proof:
          shows:
            - at($suspect.id, $time) = $place.id
            - hid($suspect.id) = "$secret"
      confrontations:
        $suspect changes $suspect.his story:
          line: $suspect.lie
          claims: at($suspect.id, $time) = $claimed.id
          text: |
            **$suspect:** $suspect.caught I was $place.in, from $time.spoken until $time.until. {high}

            $confession

            **You:** $ask_others

            **$suspect:** $suspect.nobody {low}

            $checked
          shows:
            - at($suspect.id, $time) = $place.id
            - every(s in suspect, s = $suspect.id or at(s, $time) != $place.id)
            - hid($suspect.id) = "$secret"
      additional questions:
        $suspect's secret:
          ask: What was $suspect.name hiding?
          part: 2
          about: hid($suspect.id)
          answer: $secret
      debrief: $suspect lied about the half-hour from $time.spoken because $suspect.he was [$really](lead $lead.proof).
      replay:
        $time: {text: "$suspect is $place.in, $really."}

  each innocent's secret:
    case:
      epilogues:
        - {outcome: passed, right: $suspect's secret, text: $afterwards}

  case of the day:
    case: {case of the day: $day}
