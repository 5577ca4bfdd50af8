lists:
  person: [Arlene, Buster, Clara, Dexter, Errol, Fay, Gloria, Harold, Lorna, Marlon, Pearl, Rex]
  room: [the sound stage, the cutting room, the canteen, the wardrobe, the prop store, the script room, the gym]
  thing: [the megaphone, the clapperboard, the wig, the cutlass, the spotlight, the folding chair, the reel]

words: {spot: the studio gate, meal: the producer’s lunch, keeper: the casting director}

crimes:
  - title: A Hard Pie to Swallow
    opening: Colossal Pictures ordered four hundred custard pies for its great fight scene. Somebody has substituted steak and kidney.
    villain: the saboteur
    deed: switched the pies
    evidence: the baker’s bill
    endings:
      - $Culprit had heard that the extras were not getting lunch. Not one pie is thrown, and the scene is praised for its restraint.
      - $Culprit has been hit with custard daily for six years, and longed for something savoury.
  - title: Rome in a Day
    opening: Colossal Pictures built ancient Rome on Monday, to burn it on Friday. Somebody has let it out as flats.
    villain: the swindler
    deed: let out Rome
    evidence: the rent book
    endings:
      - $Culprit points out that it has better drains than the town. The tenants will not budge, and Nero is rewritten as a caretaker.
      - $Culprit did mention that the buildings have no backs. The tenants say that they are airy, and have formed a senate.
  - title: The Wonder Dog
    opening: The biggest star at Colossal Pictures is a dog who rescues people. Somebody has taught him to ask for ten per cent first.
    villain: the agitator
    deed: coached the dog
    evidence: the biscuit tin
    endings:
      - $Culprit has been his stand-in for three years, on all fours, and felt that they should both be getting more.
      - $Culprit is now his agent, and cannot comment. The heroine remains down the well while talks continue.
  - title: The Wrong Side
    opening: The leading man at Colossal Pictures may be filmed only from the left. Somebody has printed his new picture back to front.
    villain: the saboteur
    deed: reversed the film
    evidence: the negative
    endings:
      - $Culprit had always wondered what was round there. It proves to be a much better actor, and is offered its own contract.
      - $Culprit noticed that the cavalry was charging away from the battle, and it was cheaper than hiring the horses again.
  - title: A Happy Ending
    opening: Colossal Pictures has spent a million on *The Fall of Troy*. Somebody has altered the script, and the Trojans now look inside the horse.
    villain: the meddler
    deed: altered the script
    evidence: the blue pencil
    endings:
      - $Culprit could not go on watching them be so silly. The picture runs for eleven minutes, and is the studio’s first to make sense.
      - $Culprit plays the ninth Greek, and had been in there since April.
  - title: The Man Who Said No
    opening: The head of Colossal Pictures keeps twelve men to say yes. Somebody has taught one of them another word, and he has used it.
    villain: the agitator
    deed: corrupted a yes-man
    evidence: the dictionary
    endings:
      - $Culprit only wanted to see what would happen. It has saved the studio two million, and the man has been sacked.
      - $Culprit had merely asked whether he minded the window open. The great man, told “no”, has had it looked up, and is thinking of buying the rights.
  - title: The Incredible Shrinking Ape
    opening: The fifty-foot ape at Colossal Pictures is really eleven inches tall. Somebody has put him through a hot wash, and he can no longer reach the aeroplanes.
    villain: the blunderer
    deed: shrank the ape
    evidence: the soap
    endings:
      - $Culprit takes him home at night, and he had got cocoa on him. New York is washed to match.
      - $Culprit thought that he looked grubby in the close-ups. He is now so fluffy that the picture ends with the city adopting him.

witnesses:
  - {opens: "The stunt man, passing the window on his way down, shouts that $facts.", adds: "On the second take, he adds that $facts."}
  - {opens: "The continuity girl has it in writing that $facts.", adds: "Your tie has changed, and she notes that $facts."}
  - {opens: "A star of the silent days holds up a card, saying that $facts.", adds: "She swoons. The next card says that $facts."}
  - {opens: "The director whispers, forgetting his megaphone, that $facts.", adds: "Once more, with feeling, he says that $facts."}
  - {opens: "A Roman senator, eating a sandwich, has heard that $facts.", adds: "A Martian confirms that $facts."}
  - {opens: "The gossip columnist can exclusively reveal that $facts.", adds: "Close friends tell her that $facts."}
  - {opens: "The child star puts out his cigar and tells you that $facts.", adds: "His mother adds that $facts."}
  - {opens: "The sound man picked up, through two walls, that $facts.", adds: "Played backwards, it says that $facts."}
  - {opens: "A writer pushes a note under his locked door, saying that $facts.", adds: "The second draft says that $facts."}
  - {opens: "The make-up woman, ageing you forty years, confides that $facts.", adds: "With the warts comes word that $facts."}
  - {opens: "A corpse from the battle scene murmurs, without moving, that $facts.", adds: "The next corpse adds that $facts."}
  - {opens: "The publicity man finds it stupendous, and even true, that $facts.", adds: "Coming soon is the news that $facts."}
