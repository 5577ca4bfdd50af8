setting: spy-school
words:
  title: Say the Word
  opening: Somebody has changed the password at the Academy for Spies. The Principal has been on the doorstep since Monday, guessing.
  link: By the rules, whoever changes it must leave the new one in his or her own drawer, in the porter’s lodge. Open any other, and the lodge blows up. There is a list of the drawers, naturally, and naturally the Principal was the only person who could read it.
  turn: $agent1 and $agent2 came in by the window, head first, and have been doing the whole job upside down.
  villain: the prankster
  figure: the one with the smug look
  deed: changed the password
  evidence: the code book
  box: drawer
  ask_box: Which drawer holds the new password?
  ask_sign: Which sign marks the one drawer that is safe to open?
  reveal: The two agents are turned the right way up, and a good deal of loose change is handed back to them.
  ending:
    - $Culprit changed it to “please”. It is thought that he may be there for some time.
    - $Culprit owes him an essay, and needs only until Friday. Sandwiches are being passed through the letter box.
witnesses:
  - {opens: "Through the letter box, the Principal hisses that $facts.", adds: "Between guesses, he adds that $facts."}
  - {opens: "The lodge porter, from behind some sandbags, calls that $facts.", adds: "Fingers in ears, he adds that $facts."}
  - {opens: "The Cipher mistress has had a go at the list, and finds that $facts.", adds: "Her knitting adds that $facts."}
  - {opens: "A stranger in the lodge observes that the geese fly early, and that $facts.", adds: "His newspaper adds that $facts."}
