game: whispers
format: 1
title: Snowed In
blurb: Six bird lovers in an Alpine hut, and not all of them love birds.
cover: cover.svg
difficulty: 3

prologue:
  text: |
    The committee of the Alpine Cage Bird Society is snowed in at its hut: Agnes, Boris, Clovis, Dagmar, Emil and
    Greta. You arrive by accident, on your faces, as a rescue party.

    One of the six is the Fancier's messenger, who has hidden the copied key in the boot, the clock, the piano, the
    stove or the trophy. At dawn the messenger will take it down the mountain in one of five ways: by balloon, cable
    car, skis, sledge or snowplough. It is a small hut, and everyone knows everything.

    True members of the Society take an oath, and are *honest*: all that they say is true. But several governments
    have had their eye on the Society, and any spy whom they have planted is a *liar*: all that a spy says is false.
    Each of the six is one or the other. The messenger might be either.

    You report by radio that the hut has been hit by an avalanche.

    “Shut that door,” says Mrs Harbottle.

sets:
  member: [Agnes, Boris, Clovis, Dagmar, Emil, Greta]
  place: [the boot, the clock, the piano, the stove, the trophy]
  way: [balloon, cable car, skis, sledge, snowplough]
  kind: [honest, a liar]

unknowns:
  nature: {of: member, is: kind, told as: <member> is <kind>}
  messenger: {is: member}
  hidden: {is: place}
  escape: {is: way}

definitions:
  truthful(<member>): nature(member) = honest

sentences:
  <member> says <member 2> is <kind>: truthful(member) iff nature(member 2) = kind
  <member> says the messenger is <kind>: truthful(member) iff nature(messenger) = kind
  <member> accuses <member 2>: truthful(member) iff messenger = member 2
  <member> says the key is in <place>: truthful(member) iff hidden = place
  <member> says the key is not in <place>: truthful(member) iff hidden != place
  <member> says the key is in <place> or <place 2>: truthful(member) iff (hidden = place or hidden = place 2)
  <member> says the key goes by <way>: truthful(member) iff escape = way
  <member> says the key won't go by <way>: truthful(member) iff escape != way
  <member> says the key goes by <way> or <way 2>: truthful(member) iff (escape = way or escape = way 2)

cards:
  Ines:
    text: |
      **Agnes says Boris is honest**, and squeezes his arm. **Emil says the key is in the clock or the stove**, while
      holding a budgerigar upside down.

      **Dagmar says the key goes by sledge or balloon.** She takes the budgerigar away from Emil.
  Quill:
    text: |
      You apologise to each of them until they talk. **Boris says Clovis is honest**, with tears in his eyes. **Emil
      says the key goes by balloon**, and draws you one.
  Uma:
    text: |
      You ask your questions from the rafters, which unsettles people. **Greta says Dagmar is a liar.** **Dagmar says
      Clovis is a liar.** Somebody throws a cuttlefish. In the hush that follows, **Agnes says the key is in the
      piano**.
  Zeki:
    text: |
      You make a fondue, and it all comes out. **Emil says Agnes is honest.** **Clovis says the messenger is a liar**,
      and bangs the table. **Boris says the key is in the trophy**, with his mouth full.

questions:
  - ask: Where is the key?
    about: hidden
    answer: the boot
    solution: |
      Emil vouches for Agnes, Agnes for Boris and Boris for Clovis, so those four are all honest or all liars. But
      they disagree about the key, so they are all liars. It is not in the clock, the stove, the piano or the trophy.
      It is in **the boot**.
  - ask: Who is the messenger?
    about: messenger
    answer: Dagmar
    solution: |
      Clovis lies when he calls the messenger a liar. Dagmar is right about Clovis, so Greta is wrong about Dagmar.
      The only honest person in the hut is **Dagmar**.
  - ask: How will the key go down the mountain?
    about: escape
    answer: sledge
    solution: Honest Dagmar says sledge or balloon. Emil says balloon, and is lying. It goes by **sledge**.

epilogue:
  text: |
    Agnes is from the French secret service, Boris from the Russian, Clovis from the Belgian, Emil from the Swiss and
    Greta from ours. They have been spying on one another for six years. Dagmar, the Society's only member, had often
    wondered why nobody else knew what a finch was.

    She makes a dash for the sledge, but somebody has tied it to the flagpole with red wool.

    “Keep the key,” she says, honest to the last. “The Fancier can pick it up from your Office. It's the password we
    need, and we know which circus has it.”

    You send the key to London anyway, since there is a form for it. Dobbs, brushing a feather from his cuff, takes
    back your snow boots and sighs. Lumley queries the fondue.

    “Is there a biscuit?” says Mrs Harbottle.
