setting: castle
lists:
  person: [Agatha, Bartholomew, Clarence, Dulcie, Fenella, Godfrey, Morag, Torquil]
  thing: [the candlestick, the pike, the toasting fork, the antler, the claymore, the poker, the croquet mallet]
words:
  title: Up, Drawbridge
  opening: Somebody has raised the drawbridge of Castle Drear. The vicar, who came to tea on Monday, is on his ninth tea.
  link: The chain runs round the whole ground floor, and can be wound up from any room by jamming something through a link. It is now stuck, and nobody can tell where. At the time the family had scattered, as it does when the vicar calls.
  turn: The third earl, who also had a vicar, made arrangements for leaving a room unseen.
  villain: the culprit
  figure: the one with oily hands
  deed: raised the drawbridge
  evidence: the chain
  ask_room: In which room is the chain jammed?
  ask_thing: What is stuck in the chain?
  ask_exit: Where does the third earl’s passage come out?
  reveal: Behind a panel in $exit they find the passage, and in the passage the third earl’s vicar’s hat.
  ending:
    - $Culprit had seen Aunt Maud’s car in the distance. The family hears this in silence, and jams the chain properly.
    - $Culprit is beating the vicar at chess for the first time, and he is a slow mover.
witnesses:
  people:
    - The vicar tried every door, looking for someone to talk to. $Facts.
    - “$Facts,” shouts the postman, who can see in across the moat.
    - The maid took muffins to each hiding place, and says that $facts.
    - $Facts. A sweep, up the chimneys, heard who was breathing where.
  things:
    - The footman had been round polishing anything long. $Facts.
    - You compare the pale shapes on the walls. $Facts.
    - “$Facts,” says the vicar’s wife, who toured the rooms for jumble.
    - $Facts, according to the man valuing the place for death duties.
  figure:
    - You follow black fingermarks along the panelling. $Facts.
    - “$Facts,” says the maid, who saw a hand take a muffin.
    - The chauffeur smelled his own oil through a window. $Facts.
    - One doorknob would not turn for grease. The butler deduces that $facts.
