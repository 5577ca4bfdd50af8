game: whispers
format: 1
title: Fog on the Pier
blurb: The seaside, out of season, is full of suspicious characters.
cover: cover.svg
difficulty: 2

prologue:
  text: |
    The Fancier's postman is making a delivery on Shingleby Pier. Nobody knows what he looks like. You ask the
    speaking tube for advice.

    “Wrap up warm,” says Mrs Harbottle.

    So you each collect a sealed parcel from Wardrobe, change in separate bathing huts, and go through the turnstile
    one at a time into the thickest fog for forty years. Somewhere in it are a ghost train, a bandstand and a
    whelk stall.

    The turnstile counts six people on to the pier in all, among them the postman and a harmless angler. Everyone
    keeps on one hat (top, bobble or straw boater) and just one of a beard, a moustache and an eyepatch. No two people
    have the same pair.

    Within minutes, each of you has spotted somebody deeply suspicious, taken a photograph, and set off on tiptoe
    behind them. You each follow that one person, and nobody else. The postman and the angler follow no one.

    It must be a whole gang. Remember who tells you what.
  rules:
    - every(p in person, every(q in person, if p != q then (hat on(p) != hat on(q) or face on(p) != face on(q))))
    - every(a in agent, followed(a) != self(a))
    - every(a in agent, outsider(a) iff every(b in agent, followed(a) != self(b)))

sets:
  person: [Ines, Quill, Uma, Zeki, the angler, the postman]
  hat: [a top hat, a boater, a bobble hat]
  face: [a beard, a moustache, an eyepatch]
  hideout: [the ghost train, the bandstand, the whelk stall]

tables:
  self: {of: agent, is: person, rows: [[Ines, Ines], [Quill, Quill], [Uma, Uma], [Zeki, Zeki]]}

unknowns:
  hat on: {of: person, is: hat}
  face on: {of: person, is: face}
  followed: {of: agent, is: person, told as: <agent> was following <person>}
  outsider: {of: agent, told as: <agent>'s suspect was none of you four}
  prisoner: {of: hideout, is: person}

definitions:
  tailed: count(a in agent, some(b in agent, followed(b) = self(a)))

sentences:
  I wore <hat> and <face>: hat on(self(me)) = hat and face on(self(me)) = face
  my suspect wore <hat> and <face>: hat on(followed(me)) = hat and face on(followed(me)) = face
  I shut my suspect in <hideout>: prisoner(hideout) = followed(me)
  my suspect did not wear <hat>: hat on(followed(me)) != hat
  the angler wore <hat>: hat on(the angler) = hat
  the postman did not wear <face>: face on(the postman) != face

cards:
  Ines:
    text: |
      Your parcel held **a boater and a beard**, and you wore them with conviction.

      This is **your suspect**, who kept stopping to listen, and is plainly guilty of something.
    facts: [I wore a boater and a beard]
    picture:
      file: ines.svg
      description: A figure in the fog, collar turned up, wearing a top hat and a moustache.
      facts: [my suspect wore a top hat and a moustache]
  Quill:
    text: |
      You wore **a top hat and a moustache**, and the glue made you sneeze.

      This is **your suspect**, who bought a stick of rock and seemed to be enjoying the day.
    facts: [I wore a top hat and a moustache]
    picture:
      file: quill.svg
      description: A figure in the fog, collar turned up, wearing a flat straw boater and an eyepatch.
      facts: [my suspect wore a boater and an eyepatch]
  Uma:
    text: |
      You wore **a bobble hat and an eyepatch**, and walked into the same lamp post twice.

      This is **your suspect**. You have never seen a more criminal way of walking.

      Later you trip over a rod, and notice just one thing about its owner. **The angler wore a top hat.**
    facts: [I wore a bobble hat and an eyepatch, the angler wore a top hat]
    picture:
      file: uma.svg
      description: A figure in the fog, collar turned up, wearing a top hat and a beard.
      facts: [my suspect wore a top hat and a beard]
  Zeki:
    text: |
      You wore **a top hat and a beard**, and felt that they suited you.

      This is **your suspect**, a desperate type. In the end **you shut your suspect in the ghost train**, and wedged
      the door with a deckchair. You expect a medal.
    facts: [I wore a top hat and a beard, I shut my suspect in the ghost train]
    picture:
      file: zeki.svg
      description: A figure in the fog, collar turned up, wearing a flat straw boater and a beard.
      facts: [my suspect wore a boater and a beard]

questions:
  - ask: Who followed the postman?
    options:
      Ines: followed(Ines) = the postman
      Quill: followed(Quill) = the postman
      Uma: followed(Uma) = the postman
      Zeki: followed(Zeki) = the postman
      Nobody: every(a in agent, followed(a) != the postman)
    answer: Quill
    solution: |
      Three of the photographs show your own disguises. None of you wore a boater with an eyepatch, and the angler
      wore a top hat. So that was the postman, and he was followed by **Quill**.
  - ask: Who was shut in the ghost train?
    about: prisoner(the ghost train)
    answer: Ines
    solution: Zeki's desperate type wore a boater and a beard. So did **Ines**.
  - ask: How many of you four were being followed?
    options:
      None: tailed = 0
      One: tailed = 1
      Two: tailed = 2
      Three: tailed = 3
      Four: tailed = 4
    answer: Three
    solution: |
      Quill followed the postman, Ines followed Quill, Zeki followed Ines and Uma followed Zeki. The gang was you, in
      single file, and **three** of you had a tail.

epilogue:
  text: |
    You let Ines out. She has been round eleven times, and does not wish to discuss it.

    The postman, turning to find a queue behind him, drops his bag and leaves by the end of the pier. He would have
    got clean away, but the woman in the ticket booth sticks out a foot as he wades ashore. She does not look up from
    her knitting.

    In the bag is one postcard: GET THE KEY AT THE EMBASSY DINNER. It is written on the back of a menu from your own
    canteen.

    You tell the speaking tube, very quietly, that the Fancier is somebody in the Draught Office.

    There is a long pause.

    “Is there a biscuit?” says Mrs Harbottle. You have always admired her nerve.
