game: whispers
format: 1
title: The Last Tart
blurb: Five visitors, one larder and an empty plate.
difficulty: 1

prologue:
  text: |
    Five people looked into the larder this afternoon, one at a time and on the hour, from 1:00 to 5:00.

    * * *

    - a list
    * of two
    Each carried something different. One of them ate the tart.

sets:
  visitor: [Abel, Bea, Cyril, Dot, Enzo]
  time: [1:00, 2:00, 3:00, 4:00, 5:00]
  thing: [the basket, the ladder, the mop, the parcel, the torch]

unknowns:
  came: {of: visitor, is: time, all different: yes, told as: <visitor> came at <time>}
  carried: {of: visitor, is: thing, all different: yes, told as: <visitor> carried <thing>}
  thief: {is: visitor, told as: <visitor> ate the tart}

sentences:
  <visitor> came at <time>: came(visitor) = time
  <visitor> came before <visitor 2>: came(visitor) < came(visitor 2)
  <visitor> came straight after <visitor 2>: came(visitor) = came(visitor 2) + 60
  <visitor> carried <thing>: carried(visitor) = thing
  <visitor> did not carry <thing>: carried(visitor) != thing
  whoever came at <time> carried <thing>: some(v in visitor, came(v) = time and carried(v) = thing)
  the thief carried <thing>: carried(thief) = thing

cards:
  Ines:
    text: The cook heard the clock strike as the door banged. **Dot came at one p.m.** and **Dot didn’t carry the mop**, she says.
  Quill:
    text: Two sets of wet footprints, one on top of the other. **Abel came straight after Enzo.**
  Uma:
    text: The boot boy was counting. **Bea came straight after Abel**, and **Bea came before Cyril**.
  Zeki:
    text: The gardener swears that **whoever came at three o'clock carried the mop**. By the jam on its handle, **the thief carried the mop**.

questions:
  - ask: Who ate the tart?
    about: thief
    answer: Abel
    solution: The thief had the mop, and so came at 3:00. That was **Abel**, between Enzo and Bea.
  - ask: When did Enzo come?
    about: came(Enzo)
    answer: 2pm
  - ask: Who came last?
    options:
      Abel: came(Abel) = 5:00
      Bea: came(Bea) = 5:00
      Cyril: came(Cyril) = 5pm
      Dot: came(Dot) = 5:00
      Enzo: came(Enzo) = 5:00
    answer: Cyril

epilogue:
  text: Abel says that he found it on the floor, and that floors are his department.
