opens:
  - Yes. Give me a moment.
  - I haven't slept. Stop me if I wander.
  - It was long enough the first time. All right.
  - All of it? All right.
first:
  - I was $where until $until, $doing. It had been a long day already.
  - I was $where, $doing. That went on till $until.
  - Up to $until I was $where, $doing.
  - Where was I? $Where, $doing, till $until.
next:
  - By $from I was $where, $doing. It was $until before I got away.
  - Then I was $where, $doing, from $from till $until.
  - From $from to $until I was $where, $doing. I was flagging by then.
  - After that I was $where, $doing, until $until.
  - Next I was $where until $until, $doing.
last:
  - From $from to the end I was $where, $doing, and thinking about bed.
  - I finished up $where, from $from on, $doing.
  - I saw the evening out $where, $doing.
  - And from $from I was $where, $doing, until they found $victim.him.
alone:
  - Nobody came, and I wasn't sorry.
  - Just me.
  - I had the place to myself.
together:
  - $Who.called was there the whole while.
  - I was with $who.called for the whole half-hour. Neither of us stirred.
denial:
  - I didn't go in and I didn't see $victim.him. I hadn't the strength for it.
  - No. I never went in, and I never saw $victim.him.
  - I thought that there would always be the morning. I did not go in, and I never saw $victim.him.
  - I stayed out of there, and I saw nothing of $victim.him. It made a change.
caught:
  - I'm almost glad. It's tiring, keeping it up.
  - Yes. Well. It was worth a try.
  - I haven't the energy to think of another one.
  - Oh, that. I'd hoped that you were as tired as I am.
relents:
  - I suppose it had to come out.
  - I thought I might be spared this bit.
  - I gave you the short version. I wanted to go home.
  - All right. Turn back a page.
nobody:
  - No. None of them came.
  - Not one. Small mercies.
unmoved:
  - I'm too tired to help you with the rest.
  - Think what you like.
misses:
  - I can't see it. Perhaps I'm too tired.
  - No. Let me go home.
saw:
  - $Who.called was here $times.
  - $Who.called was here $times, by that clock.
  - Let's see. $Who.called was in $times.
  - $Who.called was with me $times.
  - I had $who.called here $times.
saw none:
  - None of them. Nobody comes unless they want something.
saw no more:
  - That's all. For the rest of the party, none of the five was here.
  - Apart from that, none of them came in. I wasn't going anywhere, so I'd know.
