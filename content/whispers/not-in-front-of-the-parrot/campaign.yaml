game: whispers
format: 1
title: Not in Front of the Parrot
blurb: Eight cases for the Draught Office, against an enemy who hears everything twice.
cover: cover.svg
introduction: |
  It is 1963. Officially, the Draught Office inspects government buildings for draughts. This gets it to a great many
  keyholes.

  You are its four agents: Ines, who notices; Quill, who worries; Uma, who climbs things; and Zeki, who gets on with
  cooks. At home are Abbott the porter, Crake the typist, Dobbs in Wardrobe and Lumley in Accounts. Over you all sits
  Mrs Harbottle, who has just begun a red scarf.

  Your enemy is the Fancier. Nobody has seen his face, or hers. The Fancier has nine hundred trained parrots, perched
  all over Europe, and whatever is said aloud is repeated to their owner by teatime. Whatever is written down, they
  shred for their nests.

  But no parrot has ever learned to whisper.

  “So you will pass on what you find from ear to ear,” breathes Mrs Harbottle, “and you will remember it.” Then she
  adds, aloud, since it is no secret: “Shut that door.”
cases:
  - five-hatboxes
  - rooms-with-a-view
  - fog-on-the-pier
  - a-trifle-suspicious
  - dirty-laundry
  - snowed-in
  - the-family-act
  - the-house-of-voices
