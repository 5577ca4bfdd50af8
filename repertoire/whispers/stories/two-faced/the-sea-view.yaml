setting: grand-hotel
lists:
  person: [Adelaide, Bertram, Clarissa, Eustace, Gwendolen, Humphrey, Millicent, Rupert]
words:
  title: The Sea View
  opening: The Hotel Splendide charges double for its sea view. Yesterday somebody peeled it off, rolled it up and carried it away, revealing the gasworks.
  link: The permanent residents sit facing that window, and saw everything. Some are indignant, and will say so. But others have been writing home about the sea for eleven years, and have found that, once you start, it is easier to be wrong about everything.
  turn: $agent1 and $agent2 carry notebooks, and are thought to be from the hotel guide. Every resident wants them to know the worst, exactly as it happened.
  villain: the vandal
  deed: peeled off the sea view
  evidence: the sea view
  ask_room: Where has the sea been put?
  ask_hour: When did the sea go out?
  reveal: The two agents are given the best table, and a list of complaints about the mutton going back to 1924.
  ending:
    - $Culprit had watched the same yacht fail to get anywhere for nine summers, and had to know. The gasworks are now charged for, at treble.
    - $Culprit had only been trying to open the window. Several guests complain that they had found the air so bracing.
witnesses:
  claims:
    - A gas fitter can now see into the lounge, and lip-reads. $Facts.
    - The bath-chair man pushes them all, and cannot get away. $Facts.
    - “$Facts,” says the lift boy, who stops between floors to listen.
    - The man who does the seagull noises overheard, between cries, that $facts.
  characters:
    - The hall porter has read eleven years of their postcards. $Facts.
    - You look in the visitors’ book for who “enjoyed the bathing”. $Facts.
    - “$Facts,” says the bridge hostess, who checks their scores.
    - The chambermaid knows who wets a bathing costume under the tap. $Facts.
