setting: polar-station
lists:
  drink: [cocoa, tea, coffee, beef tea, hot milk, pea soup, hot rum]
words:
  title: No Two Alike
  opening: The professor at Cape Regardless has spent nine years finding two snowflakes that match. He passed them round at supper, and only one came back.
  link: He had turned away for a moment, to be modest. In that moment somebody picked up the other with the sugar tongs, dropped it in a mug, stirred, and drank. He wishes to know exactly where it happened and what it fell into, for his final chapter.
  turn: The table is a cable drum, and spins. Somebody whose own drink looked too hot had an idea about that, before having a worse one.
  villain: the blunderer
  figure: the one with the sugar tongs
  deed: drank the snowflake
  evidence: the saucer
  ask_chair: At which chair was the snowflake lost to science?
  ask_drink: What did the snowflake melt in?
  ask_turned: How far did the blunderer spin the table?
  reveal: The table had moved by $turned. Nobody else noticed, since all the drinks at Cape Regardless taste of paraffin.
  ending:
    - $Culprit only wanted to cool it a little, and points out that the other is now unique. The professor goes for a long walk.
    - $Culprit took it for a very small sugar lump, has been out every night since with a spoon, and shyly hands over three that match.
witnesses:
  - {opens: "The professor, who saw the table just before and just after, moans that $facts.", adds: "In a whisper, he adds that $facts."}
  - {opens: "The photographer, there to record the great day, has a plate showing that $facts.", adds: "The next exposure shows that $facts."}
  - {opens: "The mess orderly, who carried in the mugs, grunts that $facts.", adds: "Collecting them, he found that $facts."}
  - {opens: "The glacier expert, watching from the stove, has slowly concluded that $facts.", adds: "By nightfall she has added that $facts."}
