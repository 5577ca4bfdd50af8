setting: railway
lists:
  person: [Albert, Dolly, Ernie, Gladys, Horace, Maisie, Sid, Wilf]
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
  times:
    - A boy outside the shed collects names between engines. $Facts.
    - “$Facts,” says the fireman, who shushed each caller.
    - Everyone needs a platform ticket. You sort the stubs. $Facts.
    - The driver’s wife watches the shed from her sink. $Facts.
  things:
    - The driver’s wife keeps a list, for thank-you letters. $Facts.
    - You read the gift tags. $Facts.
    - “$Facts,” says the porter, who was not asked to carry any.
    - "$Facts: the parcels clerk weighed every present, from habit."
  figure:
    - The wheel tapper has an ear for odd noises. $Facts.
    - “$Facts,” says a fitter, who heard it from under the engine.
    - The crossing keeper took cover when something ticked past. $Facts.
    - $Facts. The piano tuner, waiting outside, caught himself beating time.
