setting: spy-school
lists:
  person: [Anton, Boris, Dagmar, Greta, Kaspar, Magda, Olga, Sacha]
  thing: [the strudel, the croissant, the waffle, the pretzel, the brioche, the Swiss roll, the Danish pastry]
words:
  title: The Pigeon Who Came In
  opening: The best carrier pigeon at the Academy for Spies has come home late, overweight, and cooing with a foreign accent. Somebody has turned her.
  link: She was loyal at noon on Monday, and was then visited in her loft by the students who had messages to send. It is usual to take her a little something. She has resisted threats, flattery and a hawk, but it seems that every bird has her pastry.
  turn: Monday is Impersonation, and somebody saw a chance to get the homework done as well.
  villain: the mole
  figure: the one with sticky gloves
  deed: turned the pigeon
  evidence: the bag of crumbs
  ask_hour: When did the pigeon change sides?
  ask_thing: What was the pigeon’s price?
  ask_dupe: Whom did the mole impersonate?
  reveal: $Dupe had met the other $dupe on the stairs, and thought it more professional not to nod.
  ending:
    - $Culprit was sending the Academy’s secrets abroad, and getting recipes back. Having read the secrets, the Principal feels that we had the better of it.
    - $Culprit confesses to taking orders from a ruthless spymaster, known only by a soft cooing. The pigeon’s perch is found empty.
witnesses:
  times:
    - The weathercock, a second-year on detention, saw every caller. $Facts.
    - “$Facts,” says the gardener, who holds the loft ladder.
    - You develop the film from the false egg. $Facts.
    - $Facts. Each student was shadowed to the loft, for practice.
  things:
    - Matron probes all pastries for microfilm. $Facts.
    - You sift the loft floor, crumb by crumb, and find that $facts.
    - “$Facts,” says the tuck-shop woman, who keeps files.
    - A jealous pigeon brings a list of the presents, showing that $facts.
  figure:
    - You dust the ladder for fingerprints, and get jam. $Facts.
    - “$Facts,” says the porter, who shook hands in the dark.
    - The Professor of Eavesdropping heard fingers peel off the latch. $Facts.
    - "Feathers stuck to one pair of hands. The loft boy noticed: $facts."
