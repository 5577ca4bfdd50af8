setting: circus
lists:
  person: [Alonzo, Beppo, Coco, Fifi, Gaspard, Lolita, Mirko, Tamara]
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
  times:
    - The trapeze artist swung over every rehearsal. $Facts.
    - “$Facts,” says the tamer, who watched them from behind a chair.
    - You ask the ringmaster, who introduces people even at rehearsals. $Facts.
    - "$Facts: the top of the human pyramid could see the cage."
  things:
    - The strongman helped each prop over the step. $Facts.
    - “$Facts,” says the cage boy, who had to make room.
    - You rake over the drag marks, and learn that $facts.
    - $Facts, according to the property man, who wants them all back.
  figure:
    - The flea trainer lost his whole company to something sweet. $Facts.
    - You taste the sawdust at intervals. $Facts.
    - “$Facts,” says the groom, whose ponies licked somebody in passing.
    - Sugar sifted into the escape artist’s sack, so he knows that $facts.
