# The call was real, but it was to somebody who needs no answers, and the receiver lay on the table.
rings: oldest friend
claims: room
fools the watch: yes
words:
  alibi:
    doing: talking on the telephone to my $culprit.rings
  calls_listed: The switchboard lists the calls from each extension, and you ring the numbers in turn. Each person names the caller, and has no quarrel with the times. One of them cannot tell you what the caller talked about.
case:
  records:
    $culprit's statement:
      text: |
        **You:** What did your $culprit.rings have to say?

        **$culprit:** Nothing new. It was just the usual chat, and I had the room to myself for it. {low}
      shows: [heard no news]
  leads:
    $lead.logs:
      text: One of the people whom you rang had not quite finished, and has since [left you three messages](lead $lead.a_talker).
      shows: [call was logged]
      back:
        skill: technology
        offer: Ask what else the switchboard measures.
        text: |
          To save on the line, the switchboard sends nothing while nobody speaks, and it counts what it sends. Most calls come out about even.

          On the one from $alibi_place at $alibi.arrived, the far end spoke for nearly the whole time. The extension spoke for twenty seconds at the start, and six at the finish. In between there are three seconds at $deed.plus15, and otherwise not a breath.
        shows: [extension was silent]
    $lead.host:
      text: |
        **You:** Did you send anybody out for anything?

        **$host:** Only [$junior.name](lead $lead.a_chairs), $junior.job, at $deed.past15, to get two more chairs from $alibi_place. $Junior.he was back in two minutes, rubbing $junior.his shin and complaining of the dark.
      shows: [chairs were sent for]
    $lead.a_talker:
      title: Return three messages
      hours: 1
      hint: Somebody on the switchboard's list has more to tell you.
      text: |
        It is $culprit's $culprit.rings, who is glad that you rang.

        "Because I said to myself, I never told them what it was about, and we had as good as half an hour, we always have a proper talk, I did the gutters and my knee and then I thought, now or never, so I came out with it, I'm going to New Zealand, for good, on the ninth, and I'd been dreading it, and do you know, not a word of reproach, so I went on to the gutters again."

        Your ear grows warm, and you move the receiver to the other one.
      shows: [talker needs no answer]
      back:
        skill: questioning
        offer: Get a question in.
        text: |
          First a colleague needs a signature. You lay down the receiver, and are kept some time. When you get back it is the knee.

          What did $culprit.called actually say? "Well, 'Tell me everything,' to begin with. And 'Must go,' at the end."

          And between? "Some furniture being moved, about half way. I said, 'Are you moving furniture?' and that put me in mind of my wardrobe."
        shows: [talker needs no answer]
    $lead.a_chairs:
      title: Ask $junior.name about the chairs
      place: field
      hours: 1
      hint: One of the staff was sent on an errand.
      text: |
        $junior.meet

        "I went to $alibi_place for the chairs at $deed.past15. They're stacked just inside, so I didn't bother with the light. I knocked a couple over, and took the skin off my shin."

        $Junior.he said a word that $junior.he is not supposed to know, and was glad that nobody told $junior.him off.
      shows: [room was dark]
      back:
        skill: questioning
        offer: Ask whether $junior.he heard anything.
        text: |
          Only a bluebottle. It was over by the table, going on and on, with little ups and downs.

          $Junior.he has since been back with a glass and a postcard, and cannot find it.
        shows: [room was dark]
    $culprit.search:
      text: A pocket diary has a list of telephone calls, headed "Without a word from me". The entries are 19 minutes, 26, 31 and 34. The last is underlined, and has "went for a walk" beside it.
      shows: [timed the talker]
  confrontations:
    $culprit thinks again:
      line: [just the usual chat]
      with: [$lead.a_talker, $lead.a_talker back, $lead.a_chairs, $lead.a_chairs back, $lead.host, $lead.logs back, $culprit.search]
      text: |
        **$culprit:** $culprit.relents I let it wash over me, rather. But I heard every word. {low}

        **You:** Has your $culprit.rings anything planned?

        **$culprit:** Having the gutters done. {low}

        **You:** Nothing further afield?

        $Culprit.he looks at you, and for the first time seems to want to ask a question.

        **$culprit:** $culprit.unmoved {medium}
      shows: [ignorant of the move]
  sets:
    object: [the receiver, the chairs, the postcard, the glass, the wardrobe]
  also called:
    the receiver: [switchboard, telephone]
  unknowns:
    laid aside: {is: object}
    laid aside where: {is: place}
    call was logged: {}
    heard no news: {}
    extension was silent: {}
    chairs were sent for: {}
    talker needs no answer: {}
    room was dark: {}
    timed the talker: {}
    ignorant of the move: {}
  rules:
    # An open line shows that one person was talking, and no more.
    - if (talker needs no answer or extension was silent or room was dark or timed the talker) and heard no news + (call was logged or extension was silent) + chairs were sent for + talker needs no answer + room was dark + timed the talker + ignorant of the move >= 3 then forged
    - if forged then laid aside = the receiver and laid aside where = $alibi_place.id
  questions:
    alibi:
      ask: How was the alibi made?
      part: 2
      fill in: The killer left <object> lying in <place>, walked out, and was never missed.
      about: [laid aside, laid aside where]
      answer: [the receiver, $alibi_place]
  debrief: |
    $culprit rang $culprit.his $culprit.rings, said "Tell me everything", and laid the receiver on the table. $culprit had [timed it on other days](lead $culprit.search), and knew that no answer would be needed for half an hour. $Culprit.he was back in time to say "Must go".

    The switchboard [measured hardly a sound](paper $lead.logs back) from $culprit's end of the line. $junior.name, [sent for chairs](lead $lead.host), found [a dark room](lead $lead.a_chairs) and [took the voice in the receiver for a bluebottle](paper $lead.a_chairs back). And for once there was news, of [a move to New Zealand](lead $lead.a_talker). $culprit [claimed](record $culprit's statement) that there had been nothing new.
  replay:
    $deed: {text: "A receiver lies on the table $alibi_place.in, and is told about New Zealand."}
