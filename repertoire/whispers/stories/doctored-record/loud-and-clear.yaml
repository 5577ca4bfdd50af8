setting: railway
lists:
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
  - {opens: "The loudspeaker, with dreadful clearness, regrets to announce that $facts.", adds: "It dislikes your coat, and adds that $facts."}
  - {opens: "The signalman, whose box faces the footbridge, lets it through that $facts.", adds: "Close behind comes the news that $facts."}
  - {opens: "At the foot of the steps, the ticket inspector accepts that $facts.", adds: "It is also valid that $facts."}
  - {opens: "The porter who sweeps the bridge drops your trunk to explain that $facts.", adds: "Dropping the other, he adds that $facts."}
