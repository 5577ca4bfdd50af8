setting: castle
lists:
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
  - {opens: "The vicar, who tried every door in search of his hat, found that $facts.", adds: "Over a tenth cup, he adds that $facts."}
  - {opens: "The postman, stranded across the moat, could see through the windows. He shouts that $facts.", adds: "He throws over a note, adding that $facts."}
  - {opens: "The maid who went round with the muffins noticed that $facts.", adds: "Coming back for plates, she saw that $facts."}
  - {opens: "A sweep’s voice comes down the chimney, from which he heard that $facts.", adds: "With the soot comes word that $facts."}
