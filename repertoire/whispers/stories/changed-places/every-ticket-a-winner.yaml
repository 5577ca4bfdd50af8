setting: flower-show
lists:
  person: [Agnes, Cyril, Dorcas, Edwin, Hubert, Marjorie, Norris, Winifred]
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
  figure:
    - The vicarage cat made for one pocket. Its owner says that $facts.
    - “$Facts,” says the sweet pea judge, whose nose is insured.
    - Somebody flapped at the wasp, and the curate smelt harbour. $Facts.
    - You sniff your way round the cushions. $Facts.
  drinks:
    - The girl who poured out went round again with the refills. $Facts.
    - The beekeeper watched the wasp try every cup, and says that $facts.
    - “$Facts,” says the treasurer, who collected twopence a cup.
    - You look in each cup for traces of label. $Facts.
  seats:
    - The secretary has her name cards, and heard who quarrelled. $Facts.
    - From the cards, and voices through canvas, the verger gathers that $facts.
    - The minutes were written half beforehand and half during. $Facts.
    - “$Facts,” says the tent man, from the cards and a peep.
