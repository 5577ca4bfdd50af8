setting: zoo
lists:
  person: [Bert, Doris, Ernie, Flo, Hobbs, Maisie, Sid, Vi]
words:
  title: The Chimps’ Tea Party
  opening: Crowds come to Puddleby Zoo to see the chimpanzees throw their tea about. Somebody has taught them manners.
  link: They copy whatever they see, and yesterday the keepers had their own tea just outside the bars. Most behaved as usual. But one sat up straight and sipped, and now the chimpanzees all want that very chair and that very drink, and say please.
  turn: $agent1 and $agent2 had it all acted out for them by the eldest chimpanzee, who faces you and copies like a looking glass.
  villain: the bad influence
  figure: the one with the raised finger
  deed: reformed the chimpanzees
  evidence: the napkin ring
  ask_chair: In which chair was the example set?
  ask_drink: What do the chimpanzees now insist on sipping?
  reveal: The eldest chimpanzee, told that she had it all backwards, writes each of the two agents a charming note.
  ending:
    - $Culprit was brought up by an aunt, and it comes out when tired. The chimpanzees now go to the bars at four, to watch the public eat.
    - $Culprit has nobody else to ask to tea, and had been hoping to bring them on. They regret that they are engaged on Thursday.
witnesses:
  figure:
    - The waitress had never seen a little finger used before. $Facts.
    - “$Facts,” says a governess, who pointed it out to her charges.
    - One finger rose above the scrum. A nanny saw that $facts.
    - The gorilla has started doing it. From where he stares, $facts.
  drinks:
    - The waitress served the keepers at arm’s length, and remembers that $facts.
    - The laundryman can tell from the keepers’ fronts. $Facts.
    - “$Facts,” says a visitor, who was splashed by most of it.
    - The zoo chalks up every feed, the keepers’ included. $Facts.
  seats:
    - A professor was studying the wrong side of the bars. $Facts.
    - Each keeper leaves a different straw on the chair. Evidently $facts.
    - “$Facts,” says a boy who was throwing them buns.
    - The sea lions’ trainer got them all onto their stools. $Facts.
