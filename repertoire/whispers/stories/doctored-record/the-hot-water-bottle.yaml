setting: polar-station
lists:
  person: [Bosun, Curly, Doc, Jumbo, Lofty, Mac, Pudding, Taffy]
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
  times:
    - The keeper of the rota, in black, reads from the log. $Facts.
    - “$Facts,” says the radio operator, who sends the log to London.
    - You thaw the page headed Cuddles, and find that $facts.
    - $Facts. The cook slept against the cupboard, but has read the log.
  things:
    - Anything sharp is logged at the cupboard door. $Facts.
    - “$Facts,” says the doctor, searching the log for a weapon.
    - You run a mitten down the log’s tools column. $Facts.
    - $Facts, according to the storeman, who goes by what is pencilled.
  figure:
    - One line of the log has been leaned on wetly. $Facts.
    - “$Facts,” says the weatherman, who logged a local shower.
    - Somebody’s front froze, and clanked. The log of noises says that $facts.
    - You compare the drying line with the log. $Facts.
