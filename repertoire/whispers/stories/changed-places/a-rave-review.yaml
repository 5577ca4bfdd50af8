setting: opera
lists:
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
  - {opens: "The critic, who looked back from the kitchen door, regrets to report that $facts.", adds: "He is unmoved to add that $facts."}
  - {opens: "The understudy, who watches what everybody swallows, has noticed that $facts.", adds: "Hopefully, she adds that $facts."}
  - {opens: "An autograph hunter, working round the table, has it in her book that $facts.", adds: "Overleaf, it says that $facts."}
  - {opens: "The waiter, a baritone between engagements, sings that $facts.", adds: "His encore reveals that $facts."}
