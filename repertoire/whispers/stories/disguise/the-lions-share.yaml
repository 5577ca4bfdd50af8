setting: circus
lists:
  thing: [the big drum, the magic cabinet, the barrel, the giant boot, the cannon, the dummy, the wicker trunk]
words:
  title: The Lion’s Share
  opening: The lion at Bellamy’s Circus has stopped roaring, and cannot be got through his hoop. Somebody has given him sixty cream buns.
  link: He fitted it at noon. After that he lay under his blanket, while members of the company came to rehearse in front of him, because he is a good judge. All of them had props, and one prop is full of cream.
  turn: The tamer has promised to put the guilty head in the lion’s mouth. A circus is never short of greasepaint.
  villain: the feeder
  figure: the one dusted with sugar
  deed: fattened the lion
  evidence: the paper bag
  ask_hour: When did the lion have his buns?
  ask_thing: How did sixty buns get past the tamer?
  ask_dupe: Whom does the lion think he has to thank?
  reveal: The lion now follows $dupe about, purring, and has had to be asked to get off the bed.
  ending:
    - $Culprit is to stand in for the tamer on Saturday, and wanted to be sure that he had eaten. A larger hoop is ordered.
    - $Culprit says that he asked nicely. The act now consists of the lion being woken, and is thought very daring.
witnesses:
  - {opens: "Swinging over the cage, the trapeze artist calls that $facts.", adds: "On the way back, she adds that $facts."}
  - {opens: "The tamer, from behind a chair, is prepared to say that $facts.", adds: "He cracks, and adds that $facts."}
  - {opens: "The top of the human pyramid had a clear view, and says that $facts.", adds: "The bottom groans that $facts."}
  - {opens: "A voice from the escape artist’s sack, left by the cage, says that $facts.", adds: "Still in there, it adds that $facts."}
