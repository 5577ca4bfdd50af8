setting: spy-school
lists:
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
  - {opens: "The weathercock above the loft, a second-year on detention, reports that $facts.", adds: "Swinging east, he adds that $facts."}
  - {opens: "A rival pigeon brings you an unsigned note, saying that $facts.", adds: "The other leg says that $facts."}
  - {opens: "The Professor of Eavesdropping, one ear flat from the loft door, heard that $facts.", adds: "Her good ear adds that $facts."}
  - {opens: "The gardener, who holds the loft ladder, has clipped into the hedge that $facts.", adds: "The lawn adds that $facts."}
