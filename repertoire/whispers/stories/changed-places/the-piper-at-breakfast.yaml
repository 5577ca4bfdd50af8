setting: castle
lists:
  drink: [tea, coffee, cocoa, milk, prune juice, beef tea, barley water]
words:
  title: The Piper at Breakfast
  opening: A piper marches round the breakfast table at Castle Drear every morning. Today he blew, and produced only porridge.
  link: He had left the pipes under the table during grace, when all eyes are shut. Somebody drew them over with a foot and spooned in a whole bowlful, thinning it from a cup to make it run. The pipe mender needs to know what with.
  turn: The earl’s plan is that everybody sits in the same place until death. But the pipes were lying out of reach, and it is a long grace.
  villain: the saboteur
  figure: the one with oaty cuffs
  deed: filled the bagpipes
  evidence: the spoon
  ask_chair: At which chair were the pipes filled?
  ask_drink: What was the porridge thinned with?
  ask_dupe: Who was moved along during grace?
  reveal: $Dupe said “Amen”, looked down, and ate somebody else’s kipper without a word.
  ending:
    - $Culprit is named at luncheon, and carried twice round the hall on the shoulders of the guests.
    - $Culprit had been looking for somewhere to put it without hurting the cook’s feelings. The piper says that the tone is warmer.
witnesses:
  - {opens: "The piper, who has been round that table nine thousand times, says that $facts.", adds: "With a bubbling sound, he adds that $facts."}
  - {opens: "The chaplain, who peeps during grace, confesses that $facts.", adds: "He is also heartily sorry that $facts."}
  - {opens: "The cook, watching through the hatch to see who finished, saw that $facts.", adds: "Ladle in hand, she adds that $facts."}
  - {opens: "A footman behind the chairs unbends so far as to say that $facts.", adds: "Bending again, he adds that $facts."}
