records:
  Edda Voss:
    kind: person
    picture: pictures/voss.svg
    facts: {Age: 74, Occupation: Retired teacher, Address: "2 Tenter Lane"}
    text: |
      Has kept bees for forty years, and chairs the county association. Broke her hip in October.
      Like all its members, she is insured through it.

  Mina Sayer:
    kind: person
    picture: pictures/sayer.svg
    facts: {Age: 23, Occupation: Care assistant, Address: "Flat 6, Dyers Court"}
    text: |
      Cautioned at seventeen for climbing the gasholder, when [her prints](signature Sayer's prints)
      were taken. Apprenticed to Edda Voss for two summers, and has twice been refused
      a plot of her own.

  Voss's statement:
    kind: questioning
    text: |
      **Constable:** When did you last see the hives?

      **Voss:** On Sunday at dusk. They were flying beautifully. {low}

      **Constable:** Were they heavy?

      **Voss:** Every box was full. It would take two men to lift one, with the
      [supers](lookup honey super) on. {low}

      **Constable:** Have you ever lost any before?

      **Voss:** Other people do. Mites, wasps, hunger, a swarm, a neighbour's weedkiller. Mine won the cup
      last summer, and went into the autumn without a mark on them. {low}

      **Constable:** Why did you let your apprentice go?

      **Voss:** She would go to the hives when I had told her not to. {medium}

      Tip: When a paper that you hold contradicts a witness, tap the line and confront them with it. It
      takes an hour. Remember what she says here when you have seen the plot.
    shows: if not flew this spring then Voss lied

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
    text: The thumb on the padlock is Mina Sayer's, and it is only days old.
    shows: thumb = Mina Sayer
  The green paint:
    of: [stand paint, ash paint]
    text: The scrap from the incinerator was painted from the same tin as the hive stands.
    shows: she burnt the hives
