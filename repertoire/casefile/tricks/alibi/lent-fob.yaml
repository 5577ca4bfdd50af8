# The door logged a fob and not a person.
claims: store
fools the watch: yes
words:
  alibi:
    doing: checking the top shelves against the stock list
case:
  records:
    $culprit's statement:
      text: |
        **You:** Was anything missing from $store?

        **$culprit:** Not a thing. I did the list myself, and left it [on the nail](lead $lead.a_list). {low}
      shows: [claimed the list]
  leads:
    $lead.logs:
      text: There is a note from the firm that fitted the door of $store. [$junior.name](lead $lead.a_junior), $junior.job, reported $junior.his fob lost a week ago, and has not had a new one.
      shows: [only a fob was logged]
      back:
        skill: technology
        offer: Ask the firm what else the fobs do.
        text: |
          They work the drinks machine in the passage, which remembers what everybody has. $culprit's fob has bought black coffee, no sugar, four hundred and six times.

          At $deed.minus1 on the night it bought a hot chocolate with extra sugar.
        shows: [fob bought chocolate]
    $lead.host:
      text: |
        **You:** Did the party go smoothly?

        **$host:** I had nobody to clear the glasses from $deed.spoken to $deed.until, with $junior.first, $junior.job, nowhere to be found. But I'm told that [the stock list](lead $lead.a_list) for $store has been done at last, which I'll believe when I see it.
      shows: [junior went missing]
    $lead.a_list:
      title: Look round $store
      place: field
      hours: 1
      hint: Somebody says that they spent half an hour over a list.
      text: |
        A stock list hangs on a nail, with the date of the party and every line ticked. The ticks slope backwards and are smeared from left to right, as when a hand follows the pen. The constable holds the door for you. He watched the five suspects sign for their fingerprints, and has a theory that you can tell a criminal by the writing hand. All five were right-handed, which told him nothing.

        Nothing is missing from the shelves. On the top step of the ladder stands a paper cup, with a skin of chocolate in the bottom.
      shows: [ticked with the left hand]
    $lead.a_junior:
      title: Have a word with $junior.name
      place: field
      hours: 1
      hint: One of the staff has been managing without a fob.
      text: |
        $junior.meet $Junior.he signs your form, with $junior.his left hand curled round the pen.

        "My fob? I just borrow one when I need it. People are nice." $Junior.he says that during the party $junior.he was $hub.in, clearing glasses, pretty well all the time. Then $junior.he asks whether this will get back to anyone.
      shows: [junior fits]
      back:
        skill: questioning
        offer: Promise that nobody will be sacked.
        text: |
          "It was only a stocktake. I was given a fob and a list, and told not to come out of $store much before $deed.until. And to leave the fob under the mat, after. I only had the one hot chocolate on it."

          By whom? It was all in an envelope in $junior.his locker, with twenty pounds. The note was typed.
        shows: [junior fits]
    $culprit.search:
      text: In the waste paper is a spoilt copy of a typed note. It begins "$junior.first, a small job for you, and not a word. Take this fob".
      shows: [typed the note]
  confrontations:
    $culprit thinks again:
      line: [I did the list myself]
      with: [$lead.a_list, $lead.logs back, $lead.a_junior, $lead.a_junior back, $culprit.search]
      text: |
        **$culprit:** $culprit.relents I had some help with the list. {low}

        **You:** In that half-hour your fob opened the door once to go in, and once to come out.

        **$culprit:** Then we must have gone in together. {low}

        **You:** What is on the top shelf?

        $Culprit.he thinks about it for some time.

        **$culprit:** $culprit.unmoved {medium}
      shows: [ignorant of the shelves]
  sets:
    helper: [$junior.name, $cleaner.name, $host.name, $porter.name, $scapegoat.name]
    object: [the fob, the ladder, the paper cup, the glasses, the drinks machine]
  unknowns:
    stood there: {is: helper}
    passed with: {is: object}
    claimed the list: {}
    only a fob was logged: {}
    fob bought chocolate: {}
    junior went missing: {}
    ticked with the left hand: {}
    junior fits: {}
    typed the note: {}
    ignorant of the shelves: {}
  rules:
    # Three signs show that somebody else was inside, if one of them says who.
    - if (junior fits or junior went missing or typed the note) and claimed the list + junior fits + junior went missing + ticked with the left hand + (only a fob was logged or fob bought chocolate) + ignorant of the shelves + typed the note >= 3 then forged
    - if forged then stood there = $junior.id and passed with = the fob
  questions:
    alibi:
      ask: How was the alibi made?
      part: 2
      fill in: <helper> took the killer's place for half an hour, and was logged under the wrong name because of <object>.
      about: [stood there, passed with]
      answer: [$junior.name, the fob]
  debrief: |
    The door of $store recorded a fob, and not a person. $culprit had [left it for $junior.name](paper $lead.a_junior back), with twenty pounds and a job that would take half an hour, and took it back from under the mat.

    $junior [was missed](lead $lead.host) $hub.in for just that time. The stock list was [ticked with a left hand](lead $lead.a_list), and [$junior is left-handed](lead $lead.a_junior). Just beforehand the fob, whose owner takes only black coffee, had [bought a hot chocolate](paper $lead.logs back).
  replay:
    $deed: {text: "$junior.name is $store.in, with $culprit's fob."}
