setting: museum
lists:
  person: [Augustus, Cuthbert, Enid, Flinders, Hilda, Mortimer, Philippa, Sybil]
words:
  title: Early Bronze Age
  opening: The Borough Museum’s greatest treasure is a cup labelled *Ritual Vessel, 2000 BC*. Somebody has been drinking out of it.
  link: It was brought to the staff tea to be admired, and got in among the crockery, which is much the same colour. Anybody might have been given it. But only one person looked at the label, shrugged, and drained it. The restorer must know what he is getting off.
  turn: The staff table is an Assyrian potter’s wheel. The Vessel had been put down at somebody else’s place, and temptation did the rest.
  villain: the vandal
  figure: the one with green lips
  deed: drank from the Vessel
  evidence: the Vessel
  ask_chair: At which chair was the Vessel drained?
  ask_drink: What must the restorer get off the Vessel?
  ask_turned: How far was the wheel turned to fetch the Vessel?
  reveal: The wheel had gone round by $turned, its first work for three thousand years. The butter came off it as a small vase.
  ending:
    - $Culprit has catalogued it for twenty years, and wanted to know whether it dribbles. It does, which is thought to explain the ritual.
    - $Culprit recognised it, having put it down for a moment in 1926 and come back to find it behind glass. Two professors stand by the date.
witnesses:
  figure:
    - The coin expert knows verdigris, even on a mouth. $Facts.
    - You find one napkin with a green kiss on it. $Facts.
    - “$Facts,” says the insurance man, who saw green and fainted.
    - The restorer noticed that shade across the room, and says that $facts.
  drinks:
    - The tea boy fills anything hollow, and watches where it goes. $Facts.
    - An archaeologist has excavated the tablecloth, spill by spill. $Facts.
    - “$Facts,” says the keeper of pottery, who tracks every cup.
    - You date the rings on the table, early and late. $Facts.
  seats:
    - The staff catalogue everything, their own tea included. Under Chairs, $facts.
    - The attendant watched them sit, in case the chairs were Tudor. $Facts.
    - $Facts, to judge by the prints in the dust.
    - A student was drawing the frieze, and got the staff in. $Facts.
