setting: polar-station
lists:
  thing: [the ice axe, the fish hook, the tin opener, the tent peg, the icicle, the darning needle, the harpoon]
words:
  title: The Hot-Water Bottle
  opening: Cape Regardless Polar Station has one hot-water bottle. His name is Gordon, there is a rota for him, and somebody has given him a puncture.
  link: It was a slow leak, and did not show until bedtime. That afternoon he had gone out to nobody, but those next on the rota were allowed into the airing cupboard to hold him. They all came straight from work, with something sharp.
  turn: Everything that your witnesses know comes from the station log, which is kept in pencil. The india rubber is warm.
  villain: the blunderer
  figure: the one with the damp jersey
  deed: punctured Gordon
  evidence: the puncture kit
  ask_hour: When was Gordon punctured?
  ask_thing: What made the hole?
  reveal: The log is kept in ink from now on. The ink freezes, and has to be taken to bed with Gordon.
  ending:
    - $Culprit had had a hard week, and hugged him without putting anything down. Gordon is patched, and given light duties.
    - $Culprit was only trying to scratch “Thursdays” on him, to prevent disputes. The station goes to bed with a baked potato.
witnesses:
  - {opens: "The keeper of the rota, in a black armband, reads out that $facts.", adds: "Overleaf, it says that $facts."}
  - {opens: "You thaw the doctor’s notes on the visitors, and find that $facts.", adds: "The next page drips that $facts."}
  - {opens: "The cook, who sleeps against the cupboard for warmth, has it that $facts.", adds: "Sawing the soup, he adds that $facts."}
  - {opens: "The radio operator, who sends Gordon’s bulletins to London, reports that $facts.", adds: "London has also been told that $facts."}
