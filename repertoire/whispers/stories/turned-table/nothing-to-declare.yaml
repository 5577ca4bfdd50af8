setting: spy-school
words:
  title: Nothing to Declare
  opening: The Academy for Spies has lost its whole supply of invisible ink. Somebody has drunk it.
  link: It was brought to the staff table for safe keeping, and tipped by mistake into one of the glasses. The person who drank it has not owned up, and is keeping very still. Matron must know what it was mixed with, and would like to know where to aim the spoon.
  turn: No trained spy drinks what is put in front of him. The staff table is made to revolve for that reason, and somebody took the usual precaution.
  villain: the drinker
  figure: the one with see-through ears
  deed: drank the invisible ink
  evidence: the empty bottle
  ask_chair: At which chair should Matron aim the spoon?
  ask_drink: What was the ink mixed with?
  ask_turned: How far did the drinker turn the table?
  reveal: By turning the table $turned, $culprit got the only glass with anything wrong with it. It is to be taught as an example.
  ending:
    - $Culprit kept quiet because it has been such a help with the work. Placed near the fire, the patient comes up brown and perfectly legible.
    - $Culprit was too ashamed to speak, and offers a full written confession. The six blank sheets are still being held over a candle.
witnesses:
  - {opens: "The mess waiter, who reports to three governments, tells you that $facts.", adds: "For a tip, he adds that $facts."}
  - {opens: "A periscope rises from the trifle. Its owner has seen that $facts.", adds: "Before diving, she adds that $facts."}
  - {opens: "The Poisons master, who never sits down to meals, noticed that $facts.", adds: "Sniffing your tea, he adds that $facts."}
  - {opens: "The librarian has the whole dinner on a dot. Enlarged, it shows that $facts.", adds: "The next dot shows that $facts."}
