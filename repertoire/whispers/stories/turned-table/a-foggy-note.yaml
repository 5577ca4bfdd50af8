setting: liner
lists:
  person: [Aubrey, Cynthia, Dolores, Everard, Hester, Lionel, Myrtle, Rollo]
words:
  title: A Foggy Note
  opening: The foghorn of the liner *Patience* has changed its tune. It now gives a low, tender gargle, and the ship is being followed by eleven whales.
  link: Its air pipe comes up through the middle of a table in the saloon, and looks very like a vase. At dinner somebody took one mouthful of a drink and poured the rest down it. The engineer will not put his arm in until he has all the particulars.
  turn: The saloon tables swivel, for rough weather. Somebody wanted a particular glass, and waited for a wave to blame it on.
  villain: the meddler
  figure: the one with the tuning fork
  deed: doctored the foghorn
  evidence: the air pipe
  ask_chair: From which chair was the foghorn dosed?
  ask_drink: What is the foghorn gargling?
  ask_turned: How far did the meddler swing the table?
  reveal: The table had swung by $turned. The log shows that the sea was like a millpond, and that only one diner cried “Whoops!”
  ending:
    - $Culprit has perfect pitch, and had suffered since Southampton. The largest whale is let down gently, off Madeira.
    - $Culprit had a bet on an early arrival. With the whales pushing, the ship takes the record by two days.
witnesses:
  figure:
    - The bandleader heard a perfect A, and traced it. $Facts.
    - Something went “ping” all through the fish. Its waiter says that $facts.
    - “$Facts,” says the piano tuner, who wants it back.
    - "The wireless operator took a bearing on the hum: $facts."
  drinks:
    - The saloon steward never takes his eye off a glass. $Facts.
    - Every drop is charged for, and the bar book shows that $facts.
    - “$Facts,” says the engineer, who was squinting up the pipe.
    - The ship’s doctor watches what passengers swallow, to know what’s coming. $Facts.
  seats:
    - The chairs are bolted down, and the purser allots them. $Facts.
    - You borrow the ship’s photographer’s picture of dinner. $Facts.
    - $Facts, according to the stewardess who tucked in their napkins.
    - A naturalist sketched the diners, with her back to the whales. $Facts.
