setting: grand-hotel
lists:
  person: [Araminta, Bunny, Cosmo, Evadne, Gerald, Lalage, Peregrine, Violet]
  drink: [coffee, cocoa, claret, tea, port, blackcurrant, tomato juice]
words:
  title: The Same Old Waltz
  opening: The Hotel Splendide’s trio has played one waltz every teatime since the old king died. Today it played a tango, and a bishop has put his back out.
  link: The trio had to, because it was a request, and nobody had ever made one. It came on a paper doily, thrown from the table nearest the band, and was written with a finger dipped in something. The bishop would like a word with the author.
  turn: The palm court is lined with looking glass. $agent1 and $agent2 have been carefully studying the wrong table.
  villain: the meddler
  figure: the one with the tapping foot
  deed: asked for a tango
  evidence: the doily
  ask_chair: From which chair was the request thrown?
  ask_drink: What was the request written in?
  reveal: The two agents also report a pair of shifty characters with notebooks, who stared at them throughout.
  ending:
    - $Culprit had begun to chew in three-four time. The trio promises to persevere, and by Friday has got the tango to sound like the waltz.
    - $Culprit has wanted for years to ask somebody to dance, and knows only the one step. The somebody says that it took long enough.
witnesses:
  figure:
    - The cellist was being hurried by somebody’s shoe, and says that $facts.
    - You find one small bald patch in the carpet. $Facts.
    - “$Facts,” groans the bishop, who was on the floor by then.
    - The man in the room below has traced the knocking. $Facts.
  drinks:
    - The waitress still has the order on her pad. $Facts.
    - Everybody jumped at the first chord, and the spills show that $facts.
    - “$Facts,” says the violinist, who gets thirsty, and watches.
    - The cashier has charged each drink to its owner’s room. $Facts.
  seats:
    - The dance hostess went round that table, being refused. $Facts.
    - The pianist never looks at the music. He noticed that $facts.
    - $Facts, according to the head waiter, who was tipped to arrange it.
    - “$Facts,” says the girl who steered the cake trolley round them.
