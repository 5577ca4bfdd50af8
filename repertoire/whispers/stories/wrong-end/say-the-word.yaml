setting: spy-school
lists:
  person: [Anya, Boris, Carruthers, Delphine, Hans, Marlowe, Sonia, Viktor]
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
  boxes:
    - The porter points at the drawers from behind his sandbags. $Facts.
    - You dust the handles for fingerprints, very gently, counting along. $Facts.
    - The post boy shows you where he puts whose letters. $Facts.
    - A pupil watches the drawers through a newspaper, and points. $Facts.
  signs:
    - "The Principal invented the cipher. Through the letter box: “$Facts.”"
    - The Cipher mistress has broken a corner of it. $Facts.
    - "You warm the list over a candle, and a hint appears: $facts."
    - “$Facts,” says the enemy, who cracked it years ago.
