game: whispers
format: 1
title: A Trifle Suspicious
blurb: Six diplomats, six puddings and one sleeping powder.
cover: cover.svg
difficulty: 2

prologue:
  text: |
    One of the diners at the Embassy had the brass key. Another came to steal it, with a sleeping powder.

    Six people sat evenly round a round table, facing in: the Ambassador, the Banker, the Colonel, the Duchess, the
    Envoy and the Judge. *On the left of* someone means in the very next seat, on that person's own left, and likewise
    for the right. *Next to* means either.

    Each was served a different pudding: an éclair, a jelly, a meringue, a sorbet, a trifle or a waffle. The thief
    drugged one, meaning it for the person it was served to.

    Then the lights went out. The table top revolves, and if anyone leaned on it, all six puddings moved round together.
    When the lights came on, everyone ate the pudding in front of them, being diplomats.

    Then the Minister spoke on the wireless for two hours, and now all six are asleep. You cannot tell which one is
    drugged.

    “It could have been worse,” says Mrs Harbottle.
  picture:
    file: table.svg
    description: >-
      A round table from above, with six seats. For the diner at the bottom, facing in, the next seat clockwise is on the
      left, the next seat anticlockwise is on the right, and the seat across the table is opposite.
  rules:
    - seat(the Ambassador) = 1
    - every(p in pudding, seat(eater(p)) - seat(served(p)) mod 6 = moved)
    - thief != served(drugged)

sets:
  diner: [the Ambassador, the Banker, the Colonel, the Duchess, the Envoy, the Judge]
  pudding: [the éclair, the jelly, the meringue, the sorbet, the trifle, the waffle]
  chair: [1, 2, 3, 4, 5, 6]
  steps: [0, 1, 2, 3, 4, 5]

unknowns:
  seat: {of: diner, is: chair, all different: yes, told as: "counting leftwards from the Ambassador in seat 1, <diner> had seat <chair>"}
  served: {of: pudding, is: diner, all different: yes, told as: <pudding> was served to <diner>}
  eater: {of: pudding, is: diner, all different: yes, told as: <pudding> was eaten by <diner>}
  moved: {is: steps, told as: "in the dark, every pudding moved <steps> seats to the left"}
  drugged: {is: pudding}
  thief: {is: diner}

definitions:
  left of(<diner>, <diner 2>): seat(diner) - seat(diner 2) mod 6 = 1

sentences:
  <diner> sat on the left of <diner 2>: left of(diner, diner 2)
  <diner> sat opposite <diner 2>: gap(seat(diner), seat(diner 2)) = 3
  <diner> sat next to <diner 2>: left of(diner, diner 2) or left of(diner 2, diner)
  <diner> was served <pudding>: served(pudding) = diner
  <diner> ate <pudding>: eater(pudding) = diner
  <diner> did not eat <pudding>: eater(pudding) != diner
  <pudding> was served to whoever sat on the right of <diner>: left of(diner, served(pudding))
  <pudding> was served opposite <diner>: gap(seat(served(pudding)), seat(diner)) = 3
  the powder was in <pudding>: drugged = pudding
  the thief sat next to <diner>: left of(diner, thief) or left of(thief, diner)
  the thief was served <pudding>: served(pudding) = thief

cards:
  Ines:
    text: |
      There is diplomatic gravy on a legal sleeve. **The Judge sat on the left of the Ambassador.**

      You read the kitchen's order slips, which nobody else has thought to do. **The Ambassador was served the
      trifle.** **The éclair was served to whoever sat on the right of the Banker.**
  Quill:
    text: |
      You were under the table, where the kicking was. **The Envoy sat opposite the Ambassador**, and has long legs.

      You licked a dish to be sure, and have only just woken up. **The powder was in the jelly.**
  Uma:
    text: |
      You hung from the chandelier, which is why the lights went out. Before that, you saw that **the Banker sat
      opposite the Judge**. Afterwards, **the Duchess ate the trifle**, and inspected the bowl for more.
  Zeki:
    text: |
      The butler confides that **the Duchess sat next to the Judge**, and that **the jelly was served opposite the
      Banker**. The cook finds the powder's wrapper smeared with chocolate, and knows her own work. **The thief was
      served the éclair.**

questions:
  - ask: For whom was the powder meant?
    about: served(drugged)
    answer: the Judge
    solution: The powder was in the jelly, which was served opposite the Banker. That seat was **the Judge's**.
  - ask: Who is the thief?
    about: thief
    answer: the Envoy
    solution: |
      Going left from the Ambassador, they sat: Judge, Duchess, Envoy, Banker, Colonel. The thief was served the
      éclair, on the Banker's right, and so is **the Envoy**.
  - ask: Who swallowed the powder?
    about: eater(drugged)
    answer: the Envoy
    solution: |
      The trifle went from the Ambassador to the Duchess, so every pudding moved two seats to the left. That took the
      jelly from the Judge to **the Envoy**, who drugged himself.

epilogue:
  text: |
    The Envoy knew that jelly perfectly well. But the Duchess was watching, and he had been nicely brought up.

    He wakes on Thursday, in a cell. By then you have found the key, safe in the Judge's wig, and noticed that it
    smells of cheese. While you were all looking at the puddings, a waiter pressed it into the Camembert, and left
    with a perfect mould.

    The cloakroom attendant says nothing, but points a knitting needle at the luggage label that he dropped. It says
    NAPLES.

    Back at the Office, Abbott is carrying a sack of sunflower seeds upstairs, and will not say why. You confess to
    the speaking tube that there is about to be a second key.

    “Shut that door,” says Mrs Harbottle. It seems fair.
