# The shredder that was heard behind a shut door was a recording, and ran on through a power cut.
claims: room
words:
  alibi:
    doing: putting old files through the shredder
case:
  records:
    $culprit's statement:
      text: |
        **You:** Did anything interrupt the shredding? A knock at the door, a telephone call?

        **$culprit:** Nothing. I started the machine and I fed it for half an hour. I should think the whole passage heard. {low}
      shows: [said the shredder never stopped]
  leads:
    $lead.host:
      text: |
        **You:** Can anyone speak for the rest of the building?

        **$host:** [$junior.name](lead $lead.a_carrier), $junior.job, was fetching and carrying for me from $deed.spoken to $deed.until, past $alibi_place every time. $Junior.he says that $culprit.called was in there with the shredder, swearing at it, and never let up.
      shows: [shredding was vouched for, 'if not forged then at($culprit.id, $deed) = $alibi_place.id']
    $lead.logs:
      text: The fuse board in the passage keeps a list too, for the benefit of [the electrician](lead $lead.a_sparks). There is one line for the night of the party, "No. 7 off $deed.plus9, on $deed.plus18".
      shows: [number seven tripped]
    $lead.a_carrier:
      title: Ask $junior.name about the fetching and carrying
      place: field
      hours: 1
      hint: Somebody was up and down the passage for half an hour.
      text: |
        $junior.meet

        "Eight trips from $deed.spoken, one every four minutes. I count things. The door of $alibi_place was shut, with a notice on it, but you couldn't mistake $culprit.called's voice. The shredder would be grinding away, and there'd be a cough, and then 'Oh, come on, you brute.' Every time I went by. I felt quite sorry."

        It was a bad half-hour all round. On the fourth trip and the fifth there was no power to the glass washer, and $junior.he had to leave the glasses dirty.
      shows: [same oath each trip]
      back:
        skill: questioning
        offer: Have $junior.him do the voice.
        text: |
          $Junior.he is rather good. The cough is a double one, and there is a squeak of a chair before "brute".

          And the other times? $Junior.he does the double cough, and the squeak. $Junior.he opens $junior.his mouth to do a third, and shuts it again.
        shows: [same oath each trip]
    $lead.a_sparks:
      title: Go round with the electrician
      place: field
      hours: 1
      hint: The fuse board had something to report on the night.
      text: |
        The electrician has been called to $venue this year for a burst pipe, a fire drill and a mouse, and regards a power cut of nine minutes as a social visit.

        "Circuit number seven. Went at $deed.plus9, and put itself back. It's only sockets, so the lights stay on and nobody notices. That glass washer trips it."

        She walks you along the circuit. It feeds the glass washer and a floor polisher in the passage, and then goes through the wall and does the whole of $alibi_place. She has to move a shredder to show you.
      shows: [sockets were dead]
      back:
        skill: technology
        offer: Try the shredder.
        text: |
          It has no battery. You pull out the plug and it stops dead, and when the plug goes back it sulks until a button is pressed.

          In its bin are the ribbons of perhaps a dozen sheets.
        shows: [sockets were dead]
    $culprit.search:
      text: In a coat pocket is a loudspeaker the size of a bun, which runs on a battery and has a memory card in it. The card holds one item, four minutes long and set to repeat. You hear a motor, a cough, and somebody being rude to a machine.
      shows: [kept the loop]
  confrontations:
    $culprit thinks again:
      line: [I fed it for half an hour]
      with: [$lead.a_sparks, $lead.a_sparks back, $lead.a_carrier, $lead.a_carrier back, $culprit.search]
      text: |
        **$culprit:** $culprit.relents It may have stopped for a bit. I'll have been taking out staples. {low}

        **You:** Quietly?

        **$culprit:** It isn't noisy work. {low}

        **You:** You were heard shredding from first to last. Which would you like me to put?

        **$culprit:** $culprit.unmoved {medium}
      shows: [took refuge with staples]
  sets:
    interruption: [a power cut, a fire drill, a burst pipe, a knock at the door, a telephone call]
    object: [the shredder, the glass washer, the floor polisher, the fuse board, the telephone]
  also called:
    a power cut: [fuse board, no power]
  unknowns:
    seemed to be running: {is: object}
    ran on through: {is: interruption}
    said the shredder never stopped: {}
    shredding was vouched for: {}
    number seven tripped: {}
    same oath each trip: {}
    sockets were dead: {}
    kept the loop: {}
    took refuge with staples: {}
  rules:
    # A dead machine makes no noise, and a live person does not repeat to the cough.
    - if (sockets were dead or kept the loop or same oath each trip) and said the shredder never stopped + shredding was vouched for + number seven tripped + same oath each trip + sockets were dead + kept the loop + took refuge with staples >= 3 then forged
    - if forged then seemed to be running = the shredder
    - if forged and (number seven tripped or sockets were dead or same oath each trip) then ran on through = a power cut
  questions:
    alibi:
      ask: How was the alibi made?
      part: 2
      fill in: The sound of <object> was a recording, and it failed to stop for <interruption>.
      about: [seemed to be running, ran on through]
      answer: [the shredder, a power cut]
  debrief: |
    $culprit shut the door of $alibi_place on [a loudspeaker](lead $culprit.search), with four minutes of shredding to play over and over, and pocketed it afterwards. [$host was told](lead $lead.host) that the work never let up, and $culprit [said the same](record $culprit's statement).

    It should have let up. [A fuse tripped](lead $lead.logs) at $deed.plus9, and for nine minutes [that room's sockets were dead](lead $lead.a_sparks). The loudspeaker had a battery. And $junior.name, who came by every four minutes, [heard the same cough](lead $lead.a_carrier) each time.
  replay:
    $deed: {text: "A recording of a shredder plays $alibi_place.in, and goes on through a power cut."}
