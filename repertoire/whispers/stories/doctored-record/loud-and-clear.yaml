setting: railway
lists:
  person: [Arnold, Beryl, Cyril, Doreen, Enid, Leonard, Muriel, Norman]
  thing: [the umbrella, the fishing rod, the golf club, the rake, the hockey stick, the crutch, the shrimping net]
words:
  title: Loud and Clear
  opening: Somebody has mended the loudspeaker at Dawdle Junction. For the first time, the passengers can hear what is being said about them.
  link: The trouble was an old sock, which had been in the horn since 1926. The horn can be reached only from the footbridge, by leaning out with something long. Few people crossed that afternoon, and there were no announcements until evening, when a lady learned about her hat.
  turn: Railway staff believe nothing until it is in the Footbridge Register. This hangs on a string, beside a pen, where any guilty person can get at it.
  villain: the meddler
  figure: the one with fluffy sleeves
  deed: mended the loudspeaker
  evidence: the old sock
  ask_hour: When was the sock pulled out?
  ask_thing: What was the sock hooked out with?
  reveal: For altering the Footbridge Register there is a fine of forty shillings. It is announced, and everybody hears.
  ending:
    - $Culprit had always supposed that it was about trains. The sock is put back, by public subscription.
    - $Culprit had been trying since Whitsun to learn the platform for Crewe, and leaves on the next train, waving.
witnesses:
  times:
    - The loudspeaker reads out the Footbridge Register, with dreadful clearness. $Facts.
    - “$Facts,” says the signalman, who trusts the Register over his eyes.
    - You pull the Register up by its string, and read that $facts.
    - $Facts. The ticket inspector has seen it written, so it is valid.
  things:
    - Long articles must be declared in the Register. $Facts.
    - “$Facts,” says the lost-property clerk, licking a thumb and turning pages.
    - The porter looks up what he might have carried. $Facts.
    - Head office has had the Register’s luggage column, and wires that $facts.
  figure:
    - You find sock fluff on one line of the Register. $Facts.
    - “$Facts,” says the sweeper, matching his fluff to the entries.
    - The Register’s Remarks column mentions sleeves. It appears that $facts.
    - "A lady, knitting, recognised the wool. She consults the Register: $facts."
