game: whispers
format: 1
title: The House of Voices
blurb: Midnight at the Draught Office, and the Fancier is working late.
cover: cover.svg
difficulty: 4

prologue:
  text: |
    Midnight. Five people are inside the Draught Office: Abbott, Crake, Dobbs, Lumley and Mrs Harbottle. One is the
    Fancier, come to finish the job. One, perhaps the same one, has the key. And Gerald the parrot is out of his cage.

    There are six rooms, with one occupant in each, counting Gerald. Nobody changes rooms. Each of the five people is
    doing one thing, and no two the same: knitting, pacing, sneezing, snoring or whistling. Gerald does none of these.
    *Directly above* means one floor up, on the same side.

    You crouch in the yard, where the speaking tubes come out. You each take a tube to a different room, and hear
    whoever is in it say a few words, awake or asleep. The labels have fallen off, so remember who heard what.

    People speak only in their own voices. Gerald can do anybody's, and would make somebody an excellent alibi.

    You will have time to break down one door.
  picture:
    file: house.svg
    description: >-
      The Office with its front cut away. Top floor: the Study on the left, the Library on the right. Middle floor: the
      Wardrobe on the left, the Canteen on the right. Ground floor: the Post Room on the left, the Boiler Room on the right.
  rules:
    - every(p in person, where(p) != perch)
    - every(p in person, downstairs(p) iff level(where(p)) != the top floor)

sets:
  person: [Abbott, Crake, Dobbs, Lumley, Mrs Harbottle]
  room: [the Study, the Library, the Wardrobe, the Canteen, the Post Room, the Boiler Room]
  floor: [the ground floor, the middle floor, the top floor]
  doing: [knitting, pacing, sneezing, snoring, whistling]

tables:
  level:
    of: room
    is: floor
    rows:
      - [the Study, the top floor]
      - [the Library, the top floor]
      - [the Wardrobe, the middle floor]
      - [the Canteen, the middle floor]
      - [the Post Room, the ground floor]
      - [the Boiler Room, the ground floor]
  over:
    of: [room, room]
    rows:
      - [the Study, the Wardrobe]
      - [the Wardrobe, the Post Room]
      - [the Library, the Canteen]
      - [the Canteen, the Boiler Room]

unknowns:
  where: {of: person, is: room, all different: yes, told as: <person> really is in <room>}
  perch: {is: room, told as: the voice in <room> is Gerald's}
  tube: {of: agent, is: room, all different: yes}
  doer: {of: doing, is: person, all different: yes, told as: <person> is the one <doing>}
  downstairs: {of: person, told as: <person> cannot be on the top floor}
  fancier: {is: person}
  keyholder: {is: person}

sentences:
  I heard <person>'s voice: where(person) = tube(me) or perch = tube(me)
  <agent>'s tube goes to <room>: tube(agent) = room
  <agent>'s tube goes to <floor>: level(tube(agent)) = floor
  <person> is <doing>: doer(doing) = person
  <person> is not <doing>: doer(doing) != person
  the <doing> is on <floor>: level(where(doer(doing))) = floor
  the <doing> is on <person>'s floor: level(where(doer(doing))) = level(where(person))
  the <doing> is directly above <person>: over(where(doer(doing)), where(person))
  the Fancier is <doing>: doer(doing) = fancier
  the Fancier is on <floor>: level(where(fancier)) = floor
  the one <doing> has the key: doer(doing) = keyholder

cards:
  Ines:
    text: |
      **You heard Mrs Harbottle's voice**, asking if there was a biscuit.

      You trace the pipework with your eye: **Uma's tube goes to the Post Room**. All through the house runs a
      small brass clink, in time with somebody's snores. **The one snoring has the key.**
    facts: [I heard Mrs Harbottle's voice, Uma's tube goes to the Post Room, the one snoring has the key]
  Quill:
    text: |
      **You heard Abbott's voice**, complaining about stairs.

      By the smell of mothballs, **Zeki's tube goes to the Wardrobe**. The fire drill, which only you have read, says
      that at midnight **Mrs Harbottle is knitting**, without fail. You also hear that **the whistling is on the top
      floor**.
    facts:
      - I heard Abbott's voice
      - Zeki's tube goes to the Wardrobe
      - Mrs Harbottle is knitting
      - the whistling is on the top floor
  Uma:
    text: |
      **You heard Crake's voice**, saying “Yours faithfully”.

      You have climbed these pipes, and know that **Ines's tube goes to the Study**, Mrs Harbottle's own room. The
      night watchman makes one last report before going home with a headache: **the snoring is directly above Crake**.
    facts: [I heard Crake's voice, Ines's tube goes to the Study, the snoring is directly above Crake]
  Zeki:
    text: |
      **You heard Lumley's voice**, disallowing a taxi.

      You would know that cabbage anywhere: **Quill's tube goes to the Canteen**. The cook, leaving late, told you
      that **the knitting is on the same floor as Crake**. And every bird in the street has turned to listen, for
      **the Fancier is whistling**.
    facts:
      - I heard Lumley's voice
      - Quill's tube goes to the Canteen
      - the knitting is on Crake's floor
      - the Fancier is whistling

questions:
  - ask: Who has the key?
    about: keyholder
    answer: Lumley
    solution: |
      Somebody is above Crake, so Crake is not on the top floor. Nor is Mrs Harbottle, who is knitting on Crake's
      floor. So her voice in the Study is Gerald's, and all the other voices are real. Crake is in the Post Room, and
      snoring above her in the Wardrobe is **Lumley**.
  - ask: Where is Mrs Harbottle?
    about: where(Mrs Harbottle)
    answer: the Boiler Room
    solution: |
      With Gerald in the Study, Crake really is in the Post Room. The other room on that floor is **the Boiler Room**.
  - ask: Who is the Fancier?
    about: fancier
    answer: Dobbs
    solution: |
      The whistling is on the top floor, and Gerald has the Study, so the Fancier is in the Library. Abbott is in the
      Canteen, and Crake, Lumley and Mrs Harbottle are placed. That leaves **Dobbs**.

epilogue:
  text: |
    Dobbs, who ordered five matching hatboxes. Dobbs, who dressed you to follow each other round a pier. You break
    down the Library door just as he breaks through into the Study, with a sack.

    On Mrs Harbottle's chair, beside the speaking tube, up to his knees in sunflower husks, stands Gerald. He knows
    five sentences, and he has been running the Draught Office since the Hotel Splendido. It has been one of its
    better years.

    “Shut that door,” says Gerald. Dobbs has worked here a long time, and has turned to do it before he can think.

    In the doorway is the woman from the ticket booth, the cloakroom, the balcony and the third row. Nobody can steal
    your voice if you do not use it. She walks round Dobbs four times with eleven feet of red scarf, and ties a bow.

    “Wrap up warm,” says Mrs Harbottle.

    Nine hundred parrots are retired to the seaside, and you may speak as loudly as you like. You all draw breath.

    “Is there a biscuit?” whispers Quill.
