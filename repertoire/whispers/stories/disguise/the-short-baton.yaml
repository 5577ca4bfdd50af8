setting: opera
lists:
  thing: [the bassoon, the cello, the trombone, the horn, the oboe, the viola, the tuba]
words:
  title: The Short Baton
  opening: Somebody has cut nine inches off the conductor’s baton. The Municipal Opera now plays so quietly that the audience can be heard knitting.
  link: It lay all afternoon in its closed case, in the room where the players go singly to tune. The conductor did not look at it until the overture, and has not looked at anything else since. The missing inches left that room inside an instrument, which now rattles.
  turn: The way to the tuning room lies through the wardrobe, past four hundred wigs. It would have been a pity to waste them.
  villain: the saboteur
  figure: the one sprinkled with sawdust
  deed: shortened the baton
  evidence: the fretsaw
  ask_hour: When was the baton sawn?
  ask_thing: Which instrument hides the other nine inches?
  ask_dupe: Whose part did the saboteur play?
  reveal: The critic, who saw both, found $dupe the less convincing in the role.
  ending:
    - $Culprit sits in front of the cymbals. The conductor, who had thought that he was growing, is bitterly disappointed.
    - $Culprit has a baby asleep in the harp case. The company finishes the season on tiptoe.
witnesses:
  - {opens: "The triangle player, resting for ninety bars by the door, saw that $facts.", adds: "*Ting.* She also knows that $facts."}
  - {opens: "From his box, which faces the passage, the prompter hisses that $facts.", adds: "Louder, he adds that $facts."}
  - {opens: "The piano tuner, shut inside the piano, could hear that $facts.", adds: "A semitone higher, he adds that $facts."}
  - {opens: "With a very small gesture, the conductor indicates that $facts.", adds: "A smaller one means that $facts."}
