# The voice heard through the door was an old recording, and broke off because the tape ran out.
half-hours: [[2, 4], [3, 5]]
words:
  belief:
    - $cleaner.name, $cleaner.job, could hear $victim through the door, dictating a volume of memoirs. At $seeming.plus7, by $cleaner's watch, $victim broke off in the middle of a sentence. The inspector takes that for the killer coming in.
    - $Victim was dictating a volume of memoirs, loudly enough for $cleaner.name, $cleaner.job, to hear through the door. The voice stopped in mid-sentence at $seeming.plus7, by $cleaner's watch. In the inspector's opinion, that is when the killer walked in.
case:
  leads:
    $lead.scene:
      text: |
        A wireless, an intercom and a cassette player stand in a row, under a pale ring where a wall clock used to be. $Victim's memoirs fill a shoebox with cassettes, at forty-five minutes a side, and there is a bill from [the typist](lead $lead.typist). The cassette in the player has run to its end. Outside, the floor shines where [$cleaner](lead $lead.cleaner) was working.
      shows: [tape had run out]
      back:
        skill: perception
        offer: Look the machines over, without touching.
        text: |
          The wireless and the intercom are dusty. The cassette player has been wiped, and turned to face the door. Its volume is at nine, though the knob is worn bright at three.

          The microphone is in a drawer. The cassette's label has yellowed, and its little tab was snapped out long ago, so that nothing can be recorded on it.
        shows: [tape had run out]
    $lead.body:
      text: $Victim.he was otherwise in fair order, apart from a throat like raw bacon, which had been coming on for two days. There was half a lozenge in $victim.his cheek. "Good for a few sharp words," says $doctor.name, "and then I'd have prescribed a notepad."
      shows: [throat was raw]
      back:
        skill: research
        offer: Ask about the lozenge.
        text: |
          Each lasts a quarter of an hour. The packet allows one every half-hour, and $victim.he was the kind to keep score, in biro, on the flap.

          The last time written there is $deed.plus5.
        shows: [throat was raw]
    $lead.cleaner:
      title: Ask $cleaner.name what $cleaner.he heard
      place: field
      hours: 1
      hint: The one person who heard anything has been asked only when it stopped.
      text: |
        $cleaner.meet

        "I asked through the door at $deed.spoken if the polisher would bother $victim.him, and got a sort of croak. So I went off and had my tea. When I came back at $deed.until $victim.he was well away, and you could hear every word. Rang like a bell. I banged the door with the polisher and said sorry, and $victim.he never even drew breath."

        What was it about? "Who'd let $victim.him down, mostly. And what a nuisance all this snow was. I'd switched off, and was just round the corner winding the flex, when a clock struck four in there. That made me look at my watch. Then $victim.he said, 'The real culprit was,' and stopped. I couldn't see the door from where I was."
      shows: [talked of snow]
    $lead.typist:
      title: Visit the typist of the memoirs
      hours: 1
      hint: Somebody has listened to more of $victim than anyone alive.
      text: |
        The typist has been through nineteen cassettes, and is owed for six. You show her the words on which $victim is said to have broken off.

        "'The real culprit was.' Yes, that's $victim.him all over, leaving you hanging." She goes to a box file, and finds a page from the winter before last. It ends with those four words, and a note in brackets to turn over.

        "The drains, it turned out to be. $Victim.he never would watch how much tape was left. Three-quarters of an hour without a pause, and then off the end like a cliff."
      shows: [typed it long ago]
    $culprit.search:
      text: Behind some books is an empty cassette case, with a yellowed label in $victim's writing. On a slip inside, somebody else has put "No. 11, no dates, no gaps, 45 min."
      shows: [kept the empty case]
  sets:
    thing: [the cassette player, the wireless, the intercom]
  also called:
    the cassette player: [cassette]
  unknowns:
    voice came from: {is: thing}
    tape had run out: {}
    throat was raw: {}
    talked of snow: {}
    typed it long ago: {}
    kept the empty case: {}
  rules:
    # The voice was a tape, which was started one side's length before it stopped.
    - if tape had run out + throat was raw + talked of snow + typed it long ago >= 2 then when = $deed
    - if when = $deed and (tape had run out or typed it long ago or kept the empty case) and tape had run out + throat was raw + talked of snow + typed it long ago + kept the empty case + admitted >= 3 then voice came from = the cassette player
    - if when = $deed and kept the empty case then killer = $culprit.id
  questions:
    time:
      ask: What was heard through the door?
      part: 2
      fill in: $Victim died in the half-hour from <time>, and the voice came from <thing>.
      about: [when, voice came from]
      answer: [$deed, the cassette player]
  debrief: |
    $Victim dictated nothing that night, and [had not the voice for it](lead $lead.body). $culprit struck at about $deed.past15, and put on [an old cassette](lead $lead.scene) of the memoirs, loud enough to carry through the door.

    So [$cleaner](lead $lead.cleaner) heard talk of snow that had long since melted, and the chime of a clock that was no longer on the wall. Nobody interrupted at $seeming.plus7. The tape ran out, [just where it had for the typist](lead $lead.typist). A side lasts forty-five minutes, so it was started at $deed.plus22.
  replay:
    $deed: {text: "$culprit kills $victim, and puts on an old tape of $victim.his voice."}
    $seeming: {text: "The tape runs out, while $culprit is in full view."}
