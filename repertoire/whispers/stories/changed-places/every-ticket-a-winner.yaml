setting: flower-show
words:
  title: Every Ticket a Winner
  opening: The same tin of pilchards has been first prize in Nether Sopwell’s raffle since 1921, and every winner has had the decency to give it back. Now it has gone.
  link: It was in the middle of the table at the committee’s tea when a wasp came in, and not there when the wasp left. Its label has turned up on the floor, soaked off in somebody’s cup. The tin is presumably under a cushion, but nobody will stand up first.
  turn: The secretary puts out name cards to prevent quarrels. Under cover of the wasp, however, there was a certain amount of movement.
  villain: the thief
  figure: the one with the fishy handkerchief
  deed: took the pilchards
  evidence: the tin
  ask_chair: On which chair is the tin hidden?
  ask_drink: What was the label soaked off in?
  ask_dupe: Who ended up in the thief’s proper place?
  reveal: $Dupe had noticed that the chair was warm, but did not like to bring it up without its being on the agenda.
  ending:
    - $Culprit had won it three times, and could not face a fourth. The tin is returned unopened, to the relief of the fire brigade.
    - $Culprit has bought tickets every year and never won, and wanted just once to know how it felt. It will be raffled as usual.
witnesses:
  - {opens: "The girl who poured out remembers that $facts.", adds: "Topping you up, she adds that $facts."}
  - {opens: "The curate, who went round the table after the wasp, noticed that $facts.", adds: "Swelling slightly, he adds that $facts."}
  - {opens: "Last year’s winner, who had come to visit the tin, says that $facts.", adds: "Much moved, he adds that $facts."}
  - {opens: "The jam judge, watching through a jar of greengage, finds that $facts.", adds: "She further rules that $facts."}
