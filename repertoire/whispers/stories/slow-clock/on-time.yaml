setting: railway
lists:
  thing: [the pork pie, the cushion, the tea cosy, the fruit cake, the geranium, the hamper, the slipper]
words:
  title: On Time
  opening: The evening train has reached Dawdle Junction forty minutes late for thirty years. Today it was punctual, and everybody missed it.
  link: The driver spends his afternoons asleep in the engine shed, where friends drop in with presents and tiptoe out again. One of today’s presents had an alarm clock inside it. He remembers nothing before the bell, and very little since.
  turn: $agent1 and $agent2 took all their times from the station clock, which is kept slow to spare the trains’ feelings.
  villain: the meddler
  figure: the one with the tick
  deed: made the train punctual
  evidence: the alarm clock
  ask_hour: When was the alarm clock planted?
  ask_thing: Which present hid the alarm clock?
  reveal: Somebody offers to put the station clock right, and is asked whether there has not been enough of that sort of thing.
  ending:
    - $Culprit is new to the district, and had believed the timetable. The company apologises, and promises that it will not happen again.
    - $Culprit had hoped, just once, to get home while supper was hot. The driver is being treated for shock.
witnesses:
  - {opens: "The fireman, frying an egg on his shovel, recalls that $facts.", adds: "Turning it over, he adds that $facts."}
  - {opens: "A boy who collects engine numbers outside the shed has noted that $facts.", adds: "He has underlined that $facts."}
  - {opens: "To the wheel tapper, tapping softly nearby, it rings true that $facts.", adds: "Two wheels on, he adds that $facts."}
  - {opens: "The driver’s wife, who watches the shed from her sink, knows that $facts.", adds: "She wrings out the news that $facts."}
