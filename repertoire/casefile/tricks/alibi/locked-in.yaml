# The culprit was locked in with the key left outside, and turned it by its tip, but only once where it had been turned twice.
claims: room
words:
  alibi:
    doing: waiting for somebody to unlock the door
case:
  records:
    $culprit's statement:
      text: |
        **You:** If you were locked in, couldn't you have rung somebody?

        **$culprit:** The telephone was dead, and I had no signal. I sat there for half an hour, and then I heard footsteps and shouted. {low}
      shows: [said the line was dead]
  leads:
    $lead.host:
      text: |
        **You:** Did anything go wrong, before the end?

        **$host:** Only that [$junior.name](lead $lead.a_turnkey), $junior.job, locked up $alibi_place just after $deed.spoken, with $culprit.called inside, and didn't find out until $deed.until. The key was on the outside, and the window doesn't open. We've had to get [a locksmith](lead $lead.a_locksmith) in, for the insurance.
      shows: [key was left outside, 'if not forged then at($culprit.id, $deed) = $alibi_place.id']
    $lead.logs:
      back:
        skill: technology
        offer: Ask about calls that were not answered.
        text: |
          There was one such call. At $deed.plus13 somebody wanting a pizza was put through to $alibi_place, where it rang for two minutes.

          The switchboard tests every extension once a minute, and has found no fault since Easter. Nobody lifted that receiver in the whole half-hour.
        shows: [prisoner let it ring]
    $lead.a_turnkey:
      title: Hear $junior.name's apology
      place: field
      hours: 1
      hint: One of the staff made a mistake with a door.
      text: |
        $junior.meet

        "It was on my list of jobs. Somebody had added it at the bottom: lock $alibi_place at $deed.plus2, leave the key in, open up again at $deed.end. I never thought to look inside. I gave it two turns, like I always do, right round and right round again, because of the time we had the burglars."

        $Junior.he came back as the list said, and heard shouting. "I've never moved so fast. One flick and it was open, and there was $culprit.called, being ever so nice about it. I'd have been livid."
      shows: [two turns became one]
    $lead.a_locksmith:
      title: See what the locksmith has found
      place: field
      hours: 1
      hint: The insurers have sent somebody to look at a door.
      text: |
        The locksmith has spent a happy hour on the door of $alibi_place, with a magnet, a hairpin, some string and a palette knife, and has got nowhere.

        "Lovely old lock. Two turns to shut it properly, and two to undo. Can't be picked with the key in. Hinges are sound, and the window catch is painted solid."

        The brass key is long, and pokes a quarter of an inch through on the inside. It is brown with age, except at that tip, which has two rows of bright little dents.
      shows: [key has toothmarks]
      back:
        skill: questioning
        offer: Ask what she would do, if she were shut in.
        text: |
          She goes in, and has you lock the door on her. You hear her rummage in her bag. Then the key turns round by itself, in front of you, and she walks out with a pair of long-nosed pliers.

          "Undoing's easy. Doing it up again behind you, you'd get the first turn. The second's too stiff."
        shows: [key has toothmarks]
    $culprit.search:
      text: Under the mattress is a pair of long-nosed pliers, with yellow metal in the teeth. The key of the bathroom door has been chewed at the tip, as if somebody had been practising.
      shows: [practised with pliers]
  confrontations:
    $culprit thinks again:
      line: [The telephone was dead]
      with: [$lead.a_locksmith, $lead.a_locksmith back, $lead.a_turnkey, $lead.logs back, $culprit.search]
      text: |
        **$culprit:** $culprit.relents I may not have bothered with the telephone. I was having a go at the key, from my side of the door. Anyone would. It wouldn't move. {low}

        **You:** With what?

        **$culprit:** I happened to have some pliers. {low}

        **You:** At a party.

        **$culprit:** $culprit.unmoved {medium}
      shows: [owned to pliers]
  sets:
    implement: [pliers, a magnet, a hairpin, string, a palette knife]
    object: [the brass key, the hinges, the window catch, the telephone, the list]
  also called:
    pliers: [dents]
    the brass key: [key]
  unknowns:
    worked from within: {is: object}
    worked with: {is: implement}
    said the line was dead: {}
    key was left outside: {}
    prisoner let it ring: {}
    two turns became one: {}
    key has toothmarks: {}
    practised with pliers: {}
    owned to pliers: {}
  rules:
    # The key could be turned from inside, and had been.
    - if (key has toothmarks or practised with pliers or (owned to pliers and (two turns became one or prisoner let it ring))) and said the line was dead + key was left outside + prisoner let it ring + two turns became one + key has toothmarks + practised with pliers + owned to pliers >= 3 then forged
    - if forged then worked from within = the brass key and worked with = pliers
  questions:
    alibi:
      ask: How was the alibi made?
      part: 2
      fill in: The killer got out, and back in, by using <implement> on <object>.
      about: [worked with, worked from within]
      answer: [pliers, the brass key]
  debrief: |
    $culprit added a line to $junior.name's list, and waited $alibi_place.in to be [locked up by mistake](lead $lead.host). Then $culprit.he took hold of [the tip of the key](lead $lead.a_locksmith) with [a pair of pliers](lead $culprit.search), and let $culprit.himself out.

    Locking it again from inside was harder. $junior had [given the key two turns](lead $lead.a_turnkey), and it opened with one. And the telephone, which $culprit [said was dead](record $culprit's statement), had [rung for two minutes](paper $lead.logs back) in an empty room.
  replay:
    $deed: {text: "$junior.name locks $culprit up $alibi_place.in. A minute later the key turns by itself."}
