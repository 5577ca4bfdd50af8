setting: polar-station
lists:
  person: [Birdie, Chips, Dutton, Frosty, Lars, Nobby, Sparks, Titch]
  thing: [the frying pan, the football, the washtub, the Dutch cheese, the globe, the dartboard, the banjo]
words:
  title: An Early Spring
  opening: The sun is not due at Cape Regardless Polar Station until September. It rose this evening, in June, on a string, and smelled of paraffin.
  link: The string leads to the top of the weather mast, where there is room for one. Several people had climbed up that afternoon to read the thermometer, each with something round and bulky. One of those things has since been painted yellow, set alight and seen for miles.
  turn: $agent1 and $agent2 went by the clock in the porch, which froze for an hour on Tuesday and has never made it up.
  villain: the hoaxer
  figure: the one with no eyebrows
  deed: faked the sunrise
  evidence: the string
  ask_hour: When was the sun hung on the mast?
  ask_thing: What was the sun made of?
  reveal: The porch clock is brought in by the stove, where it thaws, and strikes all of Tuesday at once.
  ending:
    - $Culprit has a tomato plant, and had promised it. The station agrees to a short day every Sunday.
    - $Culprit had washing to dry. Three scientists who saw the string have asked for it to be done again anyway.
witnesses:
  times:
    - The man frozen to the ladder met every climber. $Facts.
    - Each thermometer reading is signed and timed. You gather that $facts.
    - “$Facts,” shouts the dog handler, who passes the mast hourly.
    - $Facts, according to the astronomer, whose telescope has drooped mastwards.
  things:
    - The storeman signs out anything round. His book shows that $facts.
    - “$Facts,” says the cook, who stood underneath, expecting to be hit.
    - "Each climber put down a load first. You measure the dents: $facts."
    - $Facts. The winchman helped hoist every one.
  figure:
    - “$Facts,” says the doctor, who looks between balaclavas for frostbite.
    - You trace singed hairs down through the afternoon’s snow. $Facts.
    - Somebody on the ladder looked permanently surprised. The surveyor noted that $facts.
    - The huskies sneeze at scorched hair, which establishes that $facts.
