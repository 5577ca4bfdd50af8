lists:
  person: [Alfonso, Bettina, Carlotta, Django, Eugene, Fifi, Gaspard, Hattie, Ludo, Mirela, Pavel, Rosina]
  room: [the big top, the stables, the ticket booth, the cookhouse, the band wagon, the hay store, the sideshow]
  thing: [the hoop, the unicycle, the top hat, the drum, the stilt, the bucket, the balloon]

words: {spot: the ringmaster’s caravan, meal: the company supper, keeper: the ringmaster}

crimes:
  - title: A Weight Off His Mind
    opening: The strongman of Bellamy’s Circus lifts half a ton twice nightly. This morning his dumbbell was seen drifting over the gasworks.
    villain: the saboteur
    deed: untied the dumbbell
    evidence: the tether
    endings:
      - $Culprit was tired of being asked to help him with jam jars. The dumbbell comes down in Belgium, where it is lifted by a child.
      - $Culprit had only borrowed the string. The strongman tells the papers that he threw it, and is held over for a month.
  - title: The Lion’s Share
    opening: The lion at Bellamy’s Circus has stopped roaring, and cannot be got through his hoop. Somebody has been giving him cream buns.
    villain: the culprit
    deed: fattened the lion
    evidence: the paper bag
    endings:
      - $Culprit is to stand in for the tamer on Saturday, and wanted to be sure that he had eaten. A larger hoop is ordered.
      - $Culprit says that he asked nicely. The act now consists of the lion being woken, and is thought very daring.
  - title: A Long Shot
    opening: The human cannonball of Bellamy’s Circus usually lands in a net. Somebody has doubled the powder, and she has sent a postcard.
    villain: the saboteur
    deed: doubled the powder
    evidence: the scoop
    endings:
      - $Culprit knew that she had not had a holiday in nine years, and had aimed with some care at Torquay.
      - $Culprit had a letter that had missed the post. It was delivered the same evening, through a skylight.
  - title: Standing Room Only
    opening: Nineteen clowns got into the little car at Bellamy’s Circus, as they do every night. Twenty got out.
    villain: the smuggler
    deed: smuggled in a clown
    evidence: the spare red nose
    endings:
      - $Culprit had to put the tax inspector somewhere. He got the biggest laugh of the night, and has not gone back to the office.
      - $Culprit’s uncle needed a lift from the station. He asks only who it was that had a foot in his ear.
  - title: The Flea Has Fled
    opening: The star of the flea circus at Bellamy’s is missing from her dressing room. Everybody is being very careful where they sit.
    villain: the kidnapper
    deed: took the flea
    evidence: the tiny trapeze
    endings:
      - $Culprit denies everything for ten minutes, and then has to scratch. She goes on that night, visibly well fed.
      - $Culprit had introduced her to a spaniel with connections in London. She opens at the Palladium in May.
  - title: Not a Word
    opening: The mime at Bellamy’s Circus has been shut in an invisible box since Tuesday. Somebody has taken the invisible key.
    villain: the thief
    deed: locked in the mime
    evidence: the key
    endings:
      - $Culprit hands it over, drops it, and the whole company spends an hour on its knees. The mime is let out, and is speechless.
      - $Culprit had been made to walk against the wind with him all the way from Leeds. The fire brigade arrives, and mimes an axe.
  - title: Unforeseen
    opening: The fortune teller at Bellamy’s Circus has told forty people that they will meet a stout orange stranger. Her crystal ball has been swapped for a goldfish bowl.
    villain: the thief
    deed: swapped the crystal ball
    evidence: the crystal ball
    endings:
      - $Culprit needed one more for the juggling. The fortune teller says that she knew all along, and keeps the fish, who has been right twice.
      - $Culprit wanted a private look at Saturday’s racing, and saw only a policeman getting larger.

witnesses:
  - {opens: "The trapeze artist calls, in passing, that $facts.", adds: "Swinging back, she adds that $facts."}
  - {opens: "The sword swallower indicates, very carefully, that $facts.", adds: "Once it is out, he says that $facts."}
  - {opens: "The ventriloquist saw nothing, but his dummy says that $facts.", adds: "From its suitcase, it adds that $facts."}
  - {opens: "The knife thrower asks you to keep still, and mentions that $facts.", adds: "Beside your ear, you learn that $facts."}
  - {opens: "The contortionist, speaking from behind her own knee, says that $facts.", adds: "Untied, she adds that $facts."}
  - {opens: "The counting horse stamps out, over an hour, that $facts.", adds: "One sugar lump later, you have it that $facts."}
  - {opens: "A clown tells you gravely, as his trousers fall, that $facts.", adds: "His buttonhole squirts that $facts."}
  - {opens: "The top of the human pyramid could see that $facts.", adds: "The bottom groans that $facts."}
  - {opens: "The fire eater breathes, too close, that $facts.", adds: "As you smoulder, he adds that $facts."}
  - {opens: "A muffled voice in the escape artist’s trunk says that $facts.", adds: "Next morning, it adds that $facts."}
  - {opens: "The bearded lady strokes it, and recalls that $facts.", adds: "Combing, she finds that $facts."}
  - {opens: "The tightrope walker, on balance, is sure that $facts.", adds: "She also leans to the view that $facts."}
