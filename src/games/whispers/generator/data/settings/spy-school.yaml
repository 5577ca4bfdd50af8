lists:
  person: [Alaric, Bridget, Conrad, Daphne, Felix, Gideon, Harriet, Jasper, Marguerite, Oswald, Rowena, Vesna]
  room: [the darkroom, the gymnasium, the map room, the refectory, the boot room, the attic, the cellar]
  thing: [the false nose, the briefcase, the periscope, the newspaper, the carnation, the rope, the wig]

words: {spot: the porter’s lodge, meal: high tea, keeper: the bursar}

crimes:
  - title: Top Marks
    opening: The final examination at the Academy for Spies is kept in a safe, inside a safe. It has been stolen, filled in, and put back without a name on it.
    villain: the cheat
    deed: stole the examination
    evidence: the stethoscope
    endings:
      - $Culprit is expelled for cheating, given a distinction for the burglary, and then marked down for being caught. It averages out as a pass.
      - $Culprit got through two steel doors and a tripwire, had the paper all night, and scored eleven per cent.
  - title: The Pigeon Who Came In
    opening: The best carrier pigeon at the Academy for Spies has been coming home late, overweight, and smelling of foreign pastry. Somebody has turned her.
    villain: the mole
    deed: turned the pigeon
    evidence: the bag of crumbs
    endings:
      - $Culprit was sending the Academy’s secrets abroad, and getting strudel back. Having read the secrets, the Principal feels that we had the better of it.
      - $Culprit confesses to taking orders from a ruthless spymaster, known only by a soft cooing. The pigeon’s perch is found empty.
  - title: Nothing to Declare
    opening: The Academy for Spies has had its invisible ink replaced with water. Nobody noticed for three terms.
    villain: the swindler
    deed: watered the ink
    evidence: the funnel
    endings:
      - $Culprit offers a full written confession, and hands over six blank sheets. They are still being held over a candle.
      - $Culprit sold the real ink to buy a better raincoat. The Ministry, told that a year’s reports were blank, says that they were the soundest it has had.

witnesses:
  - {opens: "A pillar box, who teaches Disguise, mutters that $facts.", adds: "The second post brings word that $facts."}
  - {opens: "Matron can neither confirm nor deny it, but confirms that $facts.", adds: "She never told you that $facts."}
  - {opens: "A stranger on a bench observes that the geese fly early, and also that $facts.", adds: "His newspaper adds that $facts."}
  - {opens: "Your boiled egg, once shelled, informs you that $facts.", adds: "The toast says that $facts."}
  - {opens: "The Professor of Eavesdropping, one ear still flat, reports that $facts.", adds: "She has also overheard that $facts."}
  - {opens: "The student who is shadowing you catches up to say that $facts.", adds: "From behind a lamp post, he adds that $facts."}
  - {opens: "The gardener has clipped the hedge, in Morse, to say that $facts.", adds: "The lawn adds that $facts."}
