game: whispers
format: 1
title: Rooms with a View
blurb: A professor is knocking on the pipes of a very respectable hotel.
cover: cover.svg
difficulty: 1

prologue:
  text: |
    Professor Ember, who built the lock of the Quiet Vault, is a prisoner somewhere on the top floor of the Hotel
    Splendido. She has been tapping on the pipes: I HAVE A WINDOW. SEEN FROM LAKE, KIDNAPPER HAS NEXT WINDOW TO THE
    RIGHT. SEND MILK.

    The kidnapper is one of the five guests: the Bishop, the Golfer, the Novelist, the Tenor and the Widow. Each has
    one of rooms 1 to 5, and no two share.

    The top floor's windows are in a single row, facing the lake. Each guest's room has exactly one, and seen from the
    lake the rooms run from 1 on the left to 5 on the right. No two windows show the same thing, and to *have* a thing
    is to have it in your window.

    The manager, who is new, draws you a rough plan from memory, and begs you to make only one hole.

    “Well, go and look,” says Mrs Harbottle. “Wrap up warm.”
  picture:
    file: plan.svg
    description: >-
      The manager's rough plan of the top floor. Rooms 1 to 5 run from left to right, each with a door to
      the corridor behind and one window on the lake in front.
  rules:
    - every(r in room, every(s in room, if r < s then outlook(r) < outlook(s)))
    - every(g in guest, outlook(booked(g)) = window of(g))
    - window of(kidnapper) = cell + 1
    - every(t in thing, guilty(t) iff sill(t) = window of(kidnapper))
    - every(t in thing, unnumbered(t) iff every(r in room, outlook(r) != sill(t)))

sets:
  guest: [the Bishop, the Golfer, the Novelist, the Tenor, the Widow]
  room: [room 1, room 2, room 3, room 4, room 5]
  thing: [the cactus, the goldfish, the lamp, the socks, the teapot, the trumpet]
  position: [1, 2, 3, 4, 5, 6, 7, 8]

unknowns:
  outlook: {of: room, is: position}
  sill: {of: thing, is: position, all different: yes}
  window of: {of: guest, is: position}
  booked: {of: guest, is: room, all different: yes, told as: <guest> has <room>}
  cell: {is: position}
  guilty: {of: thing, told as: the kidnapper has <thing>}
  unnumbered: {of: thing, told as: the window with <thing> is in none of the five rooms}
  kidnapper: {is: guest}

sentences:
  <thing>, <thing 2>, <thing 3> are in a row, left to right: >-
    sill(thing 2) = sill(thing) + 1 and sill(thing 3) = sill(thing 2) + 1
  <room> has <thing>: outlook(room) = sill(thing)
  <guest> has <thing>: window of(guest) = sill(thing)
  <guest> is staying in <room>: booked(guest) = room
  <guest> is next to <guest 2>: gap(window of(guest), window of(guest 2)) = 1
  the Professor has <thing>: cell = sill(thing)

cards:
  Ines:
    text: |
      You hired a pedalo and photographed part of the top floor from the lake. Remember it from left to right.

      Someone has been practising at dawn, with a sporting disregard for the notes. **The Golfer has the trumpet.**
    picture:
      file: ines.svg
      description: Three windows side by side. From left to right they show a cactus, a pair of socks and a teapot.
      facts: ["the cactus, the socks, the teapot are in a row, left to right"]
  Quill:
    text: |
      You photographed part of the top floor from the lake, shortly before falling into it. Remember it from left to
      right.
    picture:
      file: quill.svg
      description: Three windows side by side. From left to right they show a teapot, a trumpet and a goldfish in a bowl.
      facts: ["the teapot, the trumpet, the goldfish are in a row, left to right"]
  Uma:
    text: |
      You went in by a window in the dark, and sat down on the sill. **Room 2 has the cactus.**

      While you were recovering, the pipes tapped again. **The Professor has the teapot.**
  Zeki:
    text: |
      The cook sends up ants' eggs on a silver dish, because **room 5 has the goldfish**. She also does the washing,
      and is shocked to see it hung up in full view of the lake. **The Bishop has the socks.**

questions:
  - ask: Who is the kidnapper?
    about: kidnapper
    answer: the Golfer
    solution: |
      The Professor has the teapot. The next window to the right has the trumpet, which belongs to **the Golfer**.
  - ask: Which room is the Bishop's?
    about: booked(the Bishop)
    answer: room 3
    solution: |
      His socks are in the very next window after the cactus of room 2, so he has **room 3**.
  - ask: Where is the Professor?
    options:
      In room 1: cell = outlook(room 1)
      Between rooms 1 and 2: cell > outlook(room 1) and cell < outlook(room 2)
      In room 2: cell = outlook(room 2)
      Between rooms 2 and 3: cell > outlook(room 2) and cell < outlook(room 3)
      In room 3: cell = outlook(room 3)
      Between rooms 3 and 4: cell > outlook(room 3) and cell < outlook(room 4)
      In room 4: cell = outlook(room 4)
      Between rooms 4 and 5: cell > outlook(room 4) and cell < outlook(room 5)
      In room 5: cell = outlook(room 5)
    answer: Between rooms 3 and 4
    solution: |
      The photographs join at the teapot: cactus, socks, teapot, trumpet, goldfish. That makes five windows from room
      2 to room 5, which is one too many. The socks and the trumpet belong to guests, in rooms 3 and 4. So the teapot
      is in a room with no number, **between rooms 3 and 4**.

epilogue:
  text: |
    You make your hole in the Bishop's wall. Behind it are a small papered room, the back of the Golfer's wardrobe,
    and Professor Ember, who asks whether you brought the milk.

    She has had to tell them how the Vault opens. It takes three things: a brass key, a password, and Mrs Harbottle's
    own voice saying it. Let her say that word aloud just once, near a parrot, and the Fancier can say it for ever.

    In London, Mrs Harbottle hears your report without dropping a stitch. “It could have been worse,” she says. Then
    she picks up Gerald's cage, carries it into her Study and locks the door.

    A note comes out underneath. From now on, she will give her orders by speaking tube.
