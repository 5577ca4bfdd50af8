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
