game: casefile
format: 1
title: The Quiet Hives
blurb: Six beehives have gone from an allotment overnight. A ten-minute case that teaches the game.
cover: pictures/cover.svg
days: 2
stress limit: 3
authority: 1
pass mark: 10

briefing:
  text: |
    On the night of Sunday 11 May, six beehives left plot 14 of the Tenter Lane allotments. Their keeper,
    Edda Voss, has won the county honey cup nine years running, and the chief constable has a jar of it
    on her desk.

    You have two days. Find out who took the hives, and what has become of the bees.

    Tip: Pick a lead. You see where it is, but not how long it takes. Going to another place costs an
    hour, and each hour after 16:00 costs a Stress. You cannot follow them all.
  opens: [1, 2]

special rules: |
  Once you have seen the plot, you may ring the county bee inspector. The call takes an hour.

actions:
  Ring the bee inspector:
    offer: He visits every apiary in the county each spring.
    costs: 1 hour
    needs: {seen: 1}
    text: |
      He is up a ladder. "Voss? I've not been let in this year. She put me off in March and twice in
      April, and she used to have the kettle on before I'd parked. No, nobody's offered six colonies
      for sale. I'd have heard."

questions:
  who:
    ask: Who took the hives from the plot?
    options: [Gordon Pell, Mina Sayer, Lucan Toft, Edda Voss, A rival exhibitor, A passing gang]
    answer: Edda Voss
    evidence:
      - [1, 2, 4 back, 5 back]
      - [3, 9, The green paint]
  bees:
    ask: What has become of the bees?
    options:
      - They were sold to a fruit farm
      - They were dead before the spring
      - They were poisoned that night
      - They are hidden on another plot
      - They swarmed in the first week of May
      - They were let loose on the moor
    answer: They were dead before the spring
    evidence:
      - [1 back, 5]
      - [5, 7, Ring the bee inspector]

additional questions:
  gate:
    ask: Why was the apprentice at the allotments on Saturday?
    options: [To copy the key, To meet a buyer, To look at the hives, To return a borrowed suit]
    answer: To look at the hives
    evidence:
      - [4 back, The thumb on the padlock]

epilogues:
  - outcome: passed
    text: |
      Edda Voss withdraws her claim before you have finished your tea. "Forty years," she says, "and I
      forgot to feed them. I could have borne being robbed."
  - outcome: failed
    text: |
      The file goes into a drawer. In June the insurer pays out, and plot 14 is put down to potatoes.
  - answered: {who: Mina Sayer}
    text: Mina Sayer is questioned twice more and never charged. She sells her bee suit.
  - outcome: passed
    seen: 4 back
    text: In July, Mina Sayer takes a swarm from the churchyard and leaves it, boxed, at Voss's door.

debrief: |
  Edda Voss's bees starved in the winter. She hid it until the inspector could be put off no longer,
  then wheeled the empty hives home, burnt them and reported a theft.

  Nothing had flown from the plot all spring: [the entrances were cobwebbed](paper 1 back),
  [the neighbour went unstung](lead 5), and she was [buying honey by the bucket](lead 7).

  [The padlock was opened with a key](lead 1), and [three people had one](lead 2). Sayer was
  [on a night shift](paper 4 back) and Pell [cannot lift](paper 5 back). [The ash in Voss's yard](lead 9)
  held the hives' paint. Sayer lied under stress about something harmless; Voss lied calmly.

walkthroughs:
  By the keys:
    - [2, 1, dig 1, 4, dig 4]
    - [5, choose 7]
  By the paint:
    - [2, 1, dig 1, 5, choose 7]
    - [3, 8]
leads:
  1:
    title: Walk plot 14
    place: field
    hours: 2
    hint: You have not yet seen where the hives stood.
    text: |
      Six stands, six pale squares where the hives were. The padlock hangs open on the gate, uncut.
      One narrow wheel has gone to and fro over soft ground and barely marked it.

      ![Plot 14 from above: six empty stands, and one wheel track to the gate](pictures/plot.svg)

      You bag the padlock and a flake of green paint for [the laboratory](lead 3). Over the fence,
      [a man in shirtsleeves](lead 5) is pretending to hoe.

      Tip: This card has a back. Dig Deeper spends a skill token, and tokens never come back. The
      offer lasts until you follow another lead or end the day.
    back:
      skill: perception
      offer: Kneel down by the stands.
      text: |
        The landing boards were left behind, screwed to the stands. Each has a cobweb across it, grey
        with weeks of pollen. The apple tree overhead is in full flower, and you can hear the ring road.

  2:
    title: Read the complaint
    place: headquarters
    hours: 1
    hint: The paperwork is on your own desk.
    text: |
      [Edda Voss](record) rang at seven on Monday, and her insurer at five past. She gave
      [a statement](record Voss's statement) the same morning.

      The gate has three keys. One is hers, one belongs to the site secretary, Gordon Pell, and one to
      her apprentice, [Mina Sayer](record), whom she dismissed in March.

      Tip: Records cost no time. Open them from the links, or in the terminal. In a questioning,
      stress shows feeling, which is not always a lie.
    opens: 4
    gain: 1 authority

  3:
    title: Have the padlock and the paint examined
    place: laboratory
    hours: 2
    text: |
      "Nobody picked this," says the technician. She has lifted [one thumbprint](signature padlock print)
      from under a smear left later by a leather glove. [The flake](signature stand paint) is linseed
      paint, mixed by hand. "Find me more of it and I'll swear to it."

      Tip: The terminal compares signatures for you, and a match that matters scores points.
    opens: 8

  4:
    title: Question Mina Sayer
    place: field
    hours: 2
    hint: One key holder has a grievance, and has not been asked about it.
    text: |
      She comes to the door in a care-home tunic, half asleep. A bee suit hangs in the hall, washed and
      ironed. She lets you record.
    read: Sayer's questioning
    back:
      skill: questioning
      offer: Ask her again about the last time she went there.
      text: |
        "Saturday. I undid the gate and stood there, and then I lost my nerve and locked it again. I
        only wanted to see they were all right."

        On Sunday she worked from eight at night until eight in the morning. The home confirms it.

  5:
    title: Talk to the neighbour
    place: field
    hours: 2
    hint: Somebody spends all day a few yards from that plot.
    text: |
      Gordon Pell has written eleven letters about those bees. "Stung every April since I took this
      plot. Not this year, mind. I thought she'd finally listened." His broad beans have flowered and
      set almost nothing, for which he blames the council.
    back:
      text: |
        He hoes one-handed; the other arm has been in plaster since Easter. His key is on his watch
        chain, and has never been lent.

        "You want Lucan Toft, the honey man. Him and his van. He shuts up at any minute and he's off to
        France tonight." There is time to look at the van or at the shop's books, but not both.

        Tip: This is a CHOOSE. The option you leave is locked for good.
      choose: [6, 7]

  6:
    title: Search Toft's van
    hours: 1
    text: |
      The van is full to the roof with empty jars, and has a week of parking tickets under its wiper.
      The clamp went on last Thursday. Toft asks whether you could do anything about that.

  7:
    title: Go through Toft's books
    hours: 1
    text: |
      Toft sells other people's honey, and writes everything down.

      | Date | Customer | Goods |
      | 9 October | E. Voss | Winter syrup, ordered, never collected |
      | 28 April | E. Voss | Spring honey, two buckets, unlabelled |
      | 6 May | E. Voss | Spring honey, one bucket, unlabelled |

      "She's always sold to me," he says. "I didn't like to ask."

  8:
    title: Get a warrant for the key holders' homes
    place: court
    hours: 2
    costs: 2 authority
    hint: That paint came from somewhere, and a magistrate could let you look.
    text: |
      The magistrate keeps bees herself, and signs without sitting down.

      Tip: READ means that the next card follows at once, and takes its own hours. If you are short of
      Authority, a report earns one each day.
    read: 9

  9:
    title: The searches
    hours: 1
    text: |
      Pell's shed holds carbon copies. Sayer's flat has no garden. At Voss's cottage there is a
      wheelbarrow, a pair of leather gloves and a garden incinerator, still warm. The constable sieves
      out two hundred small nails and [a blistered scrap of wood](signature ash paint).
records:
  Edda Voss:
    kind: person
    facts: {Age: 74, Occupation: Retired teacher, Address: "2 Tenter Lane"}
    text: |
      Has kept bees for forty years, and chairs the county association. In hospital from October to
      December with a broken hip; told nobody. The hives are insured against theft, and nothing else.

  Mina Sayer:
    kind: person
    facts: {Age: 23, Occupation: Care assistant, Address: "Flat 6, Dyers Court"}
    text: |
      Cautioned at seventeen for climbing the gasholder, when [her prints](signature Sayer's prints)
      were taken. Apprenticed to Edda Voss for two summers.

  Voss's statement:
    kind: questioning
    text: |
      **Constable:** When did you last see the hives?

      **Voss:** On Sunday at dusk. They were flying beautifully. {low} Every box was full; it would take
      two men to lift one, with the [supers](lookup honey super) on. {low}

      **Constable:** Why did you let your apprentice go?

      **Voss:** She wanted to open them up. It was far too early in the year. {medium}

  Sayer's questioning:
    kind: questioning
    text: |
      **You:** Did you take the hives?

      **Sayer:** No! I loved those bees. {high}

      **You:** When were you last at the plot?

      **Sayer:** March, when she sacked me. I haven't been near it. {high}

lookups:
  honey super: A box set on top of a hive for the bees to fill with honey. A full one weighs about 15 kg.

signatures:
  padlock print: {kind: fingerprint, source: Mina Sayer, label: Thumbprint on the padlock}
  Sayer's prints: {kind: fingerprint, source: Mina Sayer, label: Prints taken at a caution, person: Mina Sayer}
  stand paint: {kind: material, source: Voss's hive paint, label: Green flake from a hive stand}
  ash paint: {kind: material, source: Voss's hive paint, label: Paint on wood from an incinerator}

matches:
  The thumb on the padlock:
    of: [padlock print, Sayer's prints]
    points: 0
  The green paint:
    of: [stand paint, ash paint]
