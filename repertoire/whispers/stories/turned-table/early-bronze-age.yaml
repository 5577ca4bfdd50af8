setting: museum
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
  - {opens: "The tea boy, who fills whatever is put in front of him, says that $facts.", adds: "Rattling slightly, he adds that $facts."}
  - {opens: "The man from the insurance, before he fainted, saw that $facts.", adds: "Brought round, he adds that $facts."}
  - {opens: "An archaeologist has excavated the tablecloth, and concludes that $facts.", adds: "A lower layer shows that $facts."}
  - {opens: "The coin expert, too late for a seat, stood by and noticed that $facts.", adds: "The other side is that $facts."}
