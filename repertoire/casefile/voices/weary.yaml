opens:
  - Can I sit down for this?
  - I haven't slept. Stop me if I wander.
first:
  - I was $where until $until, $doing. Same as ever.
  - First thing, I was $where, $doing. That went on till $until.
next:
  - $From found me $where, $doing. It was $until before I got away.
  - Then I was $where, $doing, from $from till $until.
  - From $from to $until, $where, $doing. My feet had gone by then.
last:
  - From $from I was $where, $doing, and thinking about bed.
  - I finished up $where, from $from on, $doing.
alone:
  - Nobody came. It was the best part of the day.
  - Just me.
  - I had it to myself.
together:
  - $Who.called was there the whole while.
  - $Who.called and I, the whole half-hour. Neither of us stirred.
denial:
  - I didn't go in and I didn't see $victim.him. I hadn't the strength for it.
  - No. I never went in, and I never saw $victim.him.
caught:
  - I'm almost glad. It's tiring, keeping it up.
  - Yes. Well. It was worth a try.
relents:
  - I suppose it had to come out.
  - I thought I might be spared this bit.
nobody:
  - No. None of them came.
  - Not one. It was very quiet.
certain:
  - I wish I weren't.
  - Sure as I am of anything.
unmoved:
  - I'm too tired to help you with the rest.
  - Think what you like.
misses:
  - I can't see it. Perhaps I'm too tired.
  - No. Let me go home.
saw:
  - $Who.called was here $times.
  - I had $who.called $times. It seemed longer.
  - $Who.called, let's see. $Times.
  - $Who.called stopped $times.
  - There was $who.called, $times.
saw none:
  - None of them. Nobody comes unless they want something.
saw no more:
  - That's all. None of the five the rest of the time.
  - And none of them otherwise. I'd nothing to do but look.
