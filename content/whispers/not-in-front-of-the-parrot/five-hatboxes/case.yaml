game: whispers
format: 1
title: Five Hatboxes
blurb: A night train, a secret plan and far too much matching luggage.
cover: cover.svg
difficulty: 1

prologue:
  text: |
    Our courier took the night train to Trieste with some secret plans in a hatbox. Wardrobe promised that it was a
    most unusual hatbox.

    Five passengers boarded, counting the courier: the Admiral, the Baroness, the Conjuror, the Dentist and the
    Explorer. Each had one hatbox, and all five were exactly alike. The courier's held the plans. Another held a
    parrot.

    The lights failed three times: at the bridge and at the tunnel, in one order or the other, and last of all at the
    frontier. Each time, two passengers swapped the boxes that they were holding. There were no other swaps, and
    nothing was taken out of any box.

    Now the train is in, five people are heading for five taxis, and you cannot stop them all. You telephone London
    and explain that the plans could be anywhere.

    “Well, go and look,” says Mrs Harbottle. “And wrap up warm.”

  rules:
    - every(p in place, count(a in passenger, swapped(a, p)) = 2)
    - passed(third) = the frontier
    - boarded(the plans) != boarded(the parrot)
    - every(t in thing, passes(boarded(t), held next(t), first))
    - every(t in thing, passes(held next(t), held later(t), second))
    - every(t in thing, passes(held later(t), left with(t), third))

sets:
  passenger: [the Admiral, the Baroness, the Conjuror, the Dentist, the Explorer]
  place: [the bridge, the frontier, the tunnel]
  thing: [the plans, the parrot]
  turn: [first, second, third]

unknowns:
  passed: {of: turn, is: place, all different: yes, told as: <place> came <turn>}
  swapped: {of: [passenger, place]}
  boarded: {of: thing, is: passenger}
  held next: {of: thing, is: passenger, told as: "after the first swap, <passenger> had <thing>"}
  held later: {of: thing, is: passenger, told as: "after the second swap, <passenger> had <thing>"}
  left with: {of: thing, is: passenger}

definitions:
  passes(<passenger>, <passenger 2>, <turn>): >-
    (swapped(passenger, passed(turn)) and swapped(passenger 2, passed(turn)) and passenger != passenger 2)
    or ((not swapped(passenger, passed(turn))) and passenger = passenger 2)

sentences:
  <passenger> is our courier: boarded(the plans) = passenger
  <passenger> is not our courier: boarded(the plans) != passenger
  <passenger> boarded with the parrot: boarded(the parrot) = passenger
  <passenger> and <passenger 2> swapped at <place>: >-
    swapped(passenger, place) and swapped(passenger 2, place) and passenger != passenger 2
  <passenger> slept through <place>: not swapped(passenger, place)
  <place> came before <place 2>: some(t in turn, some(u in turn, t < u and passed(t) = place and passed(u) = place 2))

cards:
  Ines:
    text: |
      You would know those Office socks anywhere. **The Dentist is our courier.**

      The soot on the windows has been streaked by river spray, and not the other way round. So **the tunnel came
      before the bridge**.
  Quill:
    text: |
      You spent the night under a seat, worrying, and came to know everyone's shoes. **The Admiral and the Explorer
      swapped at the bridge.** Both said “Pardon”, and both tiptoed away sniggering.
  Uma:
    text: |
      You watched from the roof, upside down. **The Explorer and the Dentist swapped at the frontier.**

      Earlier, one hatbox had told a porter to mind the step. **The Admiral boarded with the parrot.**
  Zeki:
    text: |
      The chef tells you everything, over an omelette. **The Dentist and the Admiral swapped at the tunnel**, and
      upset his soup. He would like them both arrested.

questions:
  - ask: Who was holding the plans after the first swap?
    about: held next(the plans)
    answer: the Admiral
    solution: |
      The order was tunnel, bridge, frontier. The Dentist boarded with the plans, and lost them in the tunnel to **the
      Admiral**.
  - ask: Who got off with the plans?
    about: left with(the plans)
    answer: the Dentist
    solution: |
      The plans went to the Admiral in the tunnel, to the Explorer on the bridge, and at the frontier back to **the
      Dentist**, our own courier. Three swaps had cancelled out.
  - ask: Who got off with the parrot?
    about: left with(the parrot)
    answer: the Explorer
    solution: |
      The Admiral passed the parrot to the Dentist in the tunnel. It stayed there over the bridge, and at the frontier
      went to **the Explorer**.

epilogue:
  text: |
    The Dentist delivers the plans on time, and reports a quiet journey. He did once pick up the wrong box in the
    dark, he says, or possibly twice.

    The Admiral and the Explorer both work for the Fancier, who had not told either about the other. You find the
    Explorer in a taxi, trying to unfold a parrot.

    The bird's name is Gerald. You bring him to London, where he bites Lumley. The plans, it turns out, show the door
    of the Quiet Vault, where every country in Europe keeps the things that it would rather not discuss.

    “It could have been worse,” says Mrs Harbottle, counting stitches. “Shut that door. Is there a biscuit?”

    Gerald watches her closely.
