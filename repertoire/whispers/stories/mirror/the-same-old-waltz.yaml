setting: grand-hotel
lists:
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
  - {opens: "The bishop, who was bent backwards over that table, saw that $facts.", adds: "From the stretcher, he adds that $facts."}
  - {opens: "The cellist, who never needs to look at the music, noticed that $facts.", adds: "Rose in teeth, she adds that $facts."}
  - {opens: "The waitress with the cake trolley says that $facts.", adds: "From the lower shelf, she adds that $facts."}
  - {opens: "Steering you between the palms, the dance hostess breathes that $facts.", adds: "During the dip, you learn that $facts."}
