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
    shows: opened with a key
    back:
      skill: perception
      offer: Kneel down by the stands.
      text: |
        The landing boards were left behind, screwed to the stands. Each has a cobweb across it, grey
        with weeks of pollen. The apple tree overhead is in full flower, and you can hear the ring road.
      shows: not flew this spring

  2:
    title: Read the complaint
    place: headquarters
    hours: 1
    hint: The paperwork is on your own desk.
    text: |
      [Edda Voss](record) rang at seven on Monday, and gave
      [a statement](record Voss's statement) the same morning.

      The gate has three keys. One is hers, one belongs to the site secretary, Gordon Pell, and one to
      her apprentice, [Mina Sayer](record), whom she dismissed in March.

      Tip: Records cost no time. Open them from the links, or in the terminal. In a questioning,
      stress shows feeling, which is not always a lie.
    shows:
      - if opened with a key then taker = Edda Voss or taker = Gordon Pell or taker = Mina Sayer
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
    shows: opened with a key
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
      offer: Ask her who fed the bees last autumn.
      text: |
        "Nobody. The syrup never came, and I wasn't allowed to ask. She was in hospital till Christmas."
        Where she was on Sunday night is, she says, her own business.
      shows: not fed

  5:
    title: Talk to the neighbour
    place: field
    hours: 2
    hint: Somebody spends all day a few yards from that plot.
    text: |
      Gordon Pell has written eleven letters about those bees. "Stung every April since I took this
      plot. Not this year, mind. I thought she'd finally listened." His broad beans have flowered and
      set almost nothing, for which he blames the council.
    shows: not flew this spring
    back:
      text: |
        He hoes one-handed; the other arm has been in plaster since Easter. His key is on his watch
        chain, and has never been lent.

        "You want Lucan Toft, the honey man. Him and his van. He shuts up at any minute and he's off to
        France tonight." There is time to look at the van or at the shop's books, but not both.

        Tip: Some backs turn over free. Here you must choose. The option you leave is locked for good.
      shows: taker != Gordon Pell
      choose: [6, 7]

  6:
    title: Search Toft's van
    hours: 1
    text: |
      The van is full to the roof with empty jars, and has a week of parking tickets under its wiper.
      The clamp went on last Thursday. Toft asks whether you could do anything about that.
    shows: taker != Lucan Toft

  7:
    title: Go through Toft's books
    hours: 1
    text: |
      Toft sells other people's honey, and writes everything down.

      | Date | Customer | Goods |
      | 9 October | E. Voss | Winter syrup, ordered, never collected |
      | 28 April | E. Voss | Spring honey, two buckets, unlabelled |
      | 6 May | E. Voss | Spring honey, one bucket, unlabelled |

      "Forty years she's sold me honey, and now she's buying it," he says. "I didn't like to ask."
    shows: not fed

  8:
    title: Get a warrant for the key holders' homes
    place: court
    hours: 2
    costs: 2 authority
    hint: That paint came from somewhere, and a magistrate could let you look.
    text: |
      The magistrate keeps bees herself, and signs without sitting down.

      Tip: Sometimes the next card follows at once, and takes its own hours. If you are short of
      Authority, a report earns one each day.
    read: 9

  9:
    title: The searches
    hours: 1
    text: |
      Pell's shed holds carbon copies. Sayer's flat has no garden. At Voss's cottage there is a
      wheelbarrow, a pair of leather gloves and a garden incinerator, full of fresh ash. The constable sieves
      out two hundred small nails and [a blistered scrap of wood](signature ash paint).
    shows: if she burnt the hives then taker = Edda Voss
