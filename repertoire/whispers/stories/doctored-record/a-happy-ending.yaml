setting: film-studio
lists:
  person: [Basil, Clive, Douglas, Greer, Hedy, Merle, Norma, Ramon]
  thing: [the helmet, the shield, the lyre, the urn, the quiver, the sandal, the golden apple]
words:
  title: A Happy Ending
  opening: Colossal Pictures has spent a million on *The Fall of Troy*. Somebody has altered the script, and the Trojans now look inside the horse.
  link: There is one copy, chained to a desk, and the actors are let in by turns to learn their lines. They read only their own, so the change was not found until it had been filmed. The new page was carried in under cover of a prop.
  turn: Nobody in pictures remembers anything that is not on the call sheet, and the call sheet has had a rewrite too.
  villain: the meddler
  figure: the one with the blue pencil
  deed: altered the script
  evidence: the new page
  ask_hour: When was Troy saved?
  ask_thing: Which prop hid the new page?
  reveal: The call sheet is thought to be the best thing written at the studio this year, and goes into production in May.
  ending:
    - $Culprit could not go on watching them be so silly. The picture runs for eleven minutes, and is the studio’s first to make sense.
    - $Culprit plays the ninth Greek, and has been in there every day since April.
witnesses:
  times:
    - The continuity girl reads you the call sheet. $Facts.
    - “$Facts,” says the Trojan sentry, who has learned the call sheet.
    - Wages go by the call sheet. The cashier believes that $facts.
    - $Facts. So says the sheet pinned up inside the horse.
  things:
    - You run a finger down the call sheet’s props column. $Facts.
    - “$Facts,” says the property man, after looking it up.
    - The armourer copied his list from the call sheet. $Facts.
    - $Facts, according to the insurers, who were sent the sheet.
  figure:
    - One call-sheet entry is ringed in blue. You gather that $facts.
    - “$Facts,” says a writer, who knows blue pencil on any call sheet.
    - The director checks a blue smudge against the sheet. $Facts.
    - The call boy lent somebody a sharpener. Going by his sheet, $facts.
