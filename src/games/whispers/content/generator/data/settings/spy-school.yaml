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
  - title: The Open Secret
    opening: The Academy for Spies is disguised as a dull pickle factory. Somebody has been making the pickles properly, and it has won a medal.
    villain: the traitor
    deed: improved the pickles
    evidence: the recipe
    endings:
      - $Culprit never wanted to be a spy, and has a way with onions. Pickles now bring in more than secrets, and are harder to get into.
      - $Culprit had mistaken the recipe for a cipher, and followed it to see where it led. The enemy has ordered twelve jars.
  - title: A Close Shave
    opening: The Academy for Spies keeps three hundred false moustaches. Somebody has left the case open, and introduced a moth.
    villain: the saboteur
    deed: let in the moth
    evidence: the matchbox
    endings:
      - $Culprit comes out in a rash from the gum. The staff, meeting barefaced for the first time, find that two of them are married.
      - $Culprit had been training it to carry microfilm. The moth is too fat to fly, and has been given a desk job.
  - title: Say the Word
    opening: Somebody has changed the password at the Academy for Spies. The Principal has been on the doorstep since Monday, guessing.
    villain: the prankster
    deed: changed the password
    evidence: the code book
    endings:
      - $Culprit changed it to “please”. It is thought that he may be there for some time.
      - $Culprit owes him an essay, and needs only until Friday. Sandwiches are being passed through the letter box.
  - title: The School Photograph
    opening: The Academy for Spies has had its yearly photograph taken. Through somebody’s malice, everyone in it can be recognised.
    villain: the mole
    deed: focused the camera
    evidence: the lens cap
    endings:
      - $Culprit’s mother had asked for one that she could put on the piano. The whole year has to be issued with new faces.
      - $Culprit wanted to know who else was in the class. It turns out to be four enemy agents and a man who came about the drains.

witnesses:
  - {opens: "A pillar box, who teaches Disguise, mutters that $facts.", adds: "The second post brings word that $facts."}
  - {opens: "Matron can neither confirm nor deny it, but confirms that $facts.", adds: "She never told you that $facts."}
  - {opens: "A stranger on a bench observes that the geese fly early, and also that $facts.", adds: "His newspaper adds that $facts."}
  - {opens: "Your boiled egg, once shelled, informs you that $facts.", adds: "The toast says that $facts."}
  - {opens: "The Professor of Eavesdropping, one ear still flat, reports that $facts.", adds: "She has also overheard that $facts."}
  - {opens: "The student who is shadowing you catches up to say that $facts.", adds: "From behind a lamp post, he adds that $facts."}
  - {opens: "The gardener has clipped the hedge, in Morse, to say that $facts.", adds: "The lawn adds that $facts."}
  - {opens: "Your fountain pen clears its throat and reports that $facts.", adds: "Before exploding, it adds that $facts."}
  - {opens: "The Camouflage mistress, somewhere in the room, says that $facts.", adds: "The curtains add that $facts."}
  - {opens: "The lecturer in Resisting Questions blurts out, unasked, that $facts.", adds: "Offered a biscuit, he adds that $facts."}
  - {opens: "A double agent tells you, and then the other side, that $facts.", adds: "Both of him agree that $facts."}
  - {opens: "The librarian stamps your book with a dot. Enlarged, it says that $facts.", adds: "The next dot says that $facts."}
