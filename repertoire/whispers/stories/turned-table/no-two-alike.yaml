setting: polar-station
lists:
  person: [Birdie, Crean, Dagmar, Frobisher, Lars, Murdo, Sigrid, Teddy]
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
  figure:
    - The professor turned back in time to see metal flash. $Facts.
    - “$Facts,” grunts the orderly, who had wanted them passed.
    - Tongs upset a compass. The navigator’s needle shows that $facts.
    - In the supper photograph, one mitten is holding something. $Facts.
  drinks:
    - The orderly follows every mug, there being no spares. $Facts.
    - Each drink steams differently, and the weatherman logged them all. $Facts.
    - “$Facts,” says the cook, who alone can tell them apart.
    - Every slop froze where it fell. The ice shows that $facts.
  seats:
    - Their trousers froze to the chairs, and are still there. $Facts.
    - The surveyor mapped the supper table, for want of other features. $Facts.
    - “$Facts,” says the professor, who had gone round shaking hands.
    - The glacier expert watched them all sit down, rather fast. $Facts.
