setting: opera
lists:
  person: [Adelina, Boris, Carlotta, Enrico, Fritz, Luisa, Nellie, Otto]
  drink: [champagne, gargle, stout, hot lemon, port, egg flip, black coffee]
words:
  title: A Rave Review
  opening: The *Courier* has printed a glowing notice of the Municipal Opera. As its critic has not enjoyed anything for thirty years, the police were called at once.
  link: He had left his real notice on the singers’ supper table, while he went to complain about the soup. When he came back it was in its envelope, and he posted it. The new one was written on the back of a menu, and has a ring on it from a glass.
  turn: Singers are seated strictly by fame. But the envelope was lying by the wrong plate, so somebody complained of a draught.
  villain: the forger
  figure: the one with the leaky pen
  deed: forged the review
  evidence: the menu
  ask_chair: At which chair was the review written?
  ask_drink: What left the ring on the review?
  ask_dupe: Who was talked into the draught?
  reveal: $Dupe, who felt no draught in the new seat, has caught a cold from it all the same.
  ending:
    - $Culprit should not have given eleven paragraphs to one singer’s knees. The critic calls the confession “overlong, and flat in places”.
    - $Culprit only wanted something to send home. The run has sold out, and the critic, greeted warmly in the street, has had to lie down.
witnesses:
  figure:
    - You follow the blots along the tablecloth. $Facts.
    - An autograph hunter came away with blue hands. She says that $facts.
    - “$Facts,” says the waiter, who was asked for blotting paper.
    - The laundry has charged extra for ink, and can show that $facts.
  drinks:
    - The understudy watches what everybody swallows, hopefully. $Facts.
    - “$Facts,” sings the wine waiter, a baritone between engagements.
    - The throat doctor looked down them all afterwards, and found that $facts.
    - The critic sniffed every glass in passing, and regrets that $facts.
  seats:
    - The prompter has the place cards, and overheard the rest. $Facts.
    - You put the place cards together with the kitchen gossip. $Facts.
    - “$Facts,” says the manager, partly from his table plan.
    - The gossip columnist copied the cards, then listened at the door. $Facts.
