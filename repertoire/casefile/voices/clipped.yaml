opens:
  - I'll be brief.
  - You'll want it in order.
  - Very well.
  - Won't take long.
first:
  - $From to $until, I was $where, $doing.
  - I was $where until $until. $Doing.
  - Simple enough. $Where, $doing. Up to $until.
  - Started off $where. $Doing. That takes you to $until.
next:
  - $From to $until, $where. $Doing.
  - Then $where, $doing. Until $until. Got that?
  - From $from I was $where, $doing. Left at $until.
  - Next, $where. $Doing, since you'll ask. Until $until.
  - After that I was $where till $until. $Doing.
last:
  - From $from to the end, $where. $Doing.
  - From $from on I was $where. $Doing.
  - Rest of the night, $where. $Doing. That's all of it.
  - $Where from $from, $doing. Stayed to the end.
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
  - No reason to go in, so I didn't. No sight of $victim.him.
  - Not in the room, not once. Didn't see $victim.him elsewhere either.
caught:
  - Right. That was untrue.
  - Fair enough. Correction.
  - Careless of me. Strike it out.
  - Yes. I lied. No excuse.
relents:
  - Very well. I left something out.
  - One amendment.
  - Should have said. Saying it now.
  - All right. There's more.
nobody:
  - None. I'd have noticed.
  - No. None of the four.
unmoved:
  - That's all you'll get.
  - No further comment.
misses:
  - Irrelevant.
  - Still irrelevant. We're finished.
saw:
  - $Who.called, $times.
  - $Who.name. Here $times.
  - $Who.called was here $times.
  - Had $who.called here $times.
  - $Who.called, present $times.
saw none:
  - None of them. Not once.
saw no more:
  - That's the lot, from $half1.spoken on. None of the five was here otherwise.
  - Apart from that, none of them came in.
