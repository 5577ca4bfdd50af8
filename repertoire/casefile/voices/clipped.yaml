opens:
  - I'll be brief.
  - You'll want it in order.
first:
  - $From to $until, I was $where, $doing.
  - Until $until, $where. $Doing.
next:
  - $From to $until, $where. $Doing.
  - Then $doing, $where. That was $from to $until.
  - At $from, $where, $doing. Left at $until.
last:
  - From $from to the end, $where. $Doing.
  - Last, $where, from $from on. $Doing.
alone:
  - Alone.
  - No company.
  - Saw no one.
together:
  - With $who.called. Throughout.
  - $Who.called was there, start to finish.
denial:
  - Didn't see $victim.him. Didn't go near the room.
  - No. Never went in, never saw $victim.him.
caught:
  - Right. That was untrue.
  - Fair enough. Correction.
relents:
  - Very well. I left something out.
  - One amendment.
nobody:
  - None. I'd have noticed.
  - No. Door stayed shut.
certain:
  - Positive.
  - I don't guess.
unmoved:
  - That's all you'll get.
  - Prove it.
misses:
  - Irrelevant.
  - Still irrelevant. We're finished.
saw:
  - $Who.called, $times.
  - $Who.name. Here $times.
  - I had $who.called $times.
  - $Who.called came. Stayed $times.
  - $Who.called was in $times.
saw none:
  - None of them. Not once.
saw no more:
  - That's the lot. None of the five at any other time.
  - Otherwise, none of them.
