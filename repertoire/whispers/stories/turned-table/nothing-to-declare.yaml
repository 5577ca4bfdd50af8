setting: spy-school
lists:
  person: [Ashby, Carstairs, Drusilla, Fenwick, Greta, Magda, Olga, Sasha]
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
  figure:
    - The waiter could read the menu through somebody’s lobe. $Facts.
    - “$Facts,” says Matron, who looks behind ears from habit.
    - One hat seemed to rest on nothing. The cloakroom girl stared. $Facts.
    - You study a snapshot of dinner for missing ears. $Facts.
  drinks:
    - The Poisons master watches every glass, out of professional interest. $Facts.
    - A junior was set to shadow the drinks. He reports that $facts.
    - “$Facts,” says the wine waiter, to you and three governments.
    - You dust the glasses for fingerprints, and then for lips. $Facts.
  seats:
    - There is a microphone in every chair. By the voices, $facts.
    - A periscope in the trifle swept the whole table. $Facts.
    - You enlarge a full stop, and it is the seating plan. $Facts.
    - “$Facts,” says the pupil who was disguised as the sideboard.
