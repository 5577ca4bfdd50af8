opens:
  - I'll be brief.
  - You'll want it in order.
  - Ready when you are.
  - Facts only. You can add the adjectives.
first:
  - $From to $until, I was $where, $doing.
  - I was $where until $until. $Doing.
  - Simple enough. $Where, $doing. Up to $until.
  - Began $where. $Doing. That takes you to $until.
next:
  - $From to $until, $where. $Doing.
  - Then $where, $doing. Until $until. Got that?
  - From $from, $where, $doing. Left at $until.
  - Next, $where. $Doing, since you'll ask. Over by $until.
  - After that, $where till $until. $Doing. Nothing to report.
last:
  - From $from to the end, $where. $Doing.
  - Last, $where, from $from on. $Doing.
  - Rest of the night, $where. $Doing. That's all of it.
  - $Where from $from, $doing. End of evening.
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
  - Didn't think it relevant.
  - Noted. Add this.
nobody:
  - None. I'd have noticed.
  - No. None of the four.
certain:
  - Positive.
  - I don't guess.
unmoved:
  - That's all you'll get.
  - No further comment.
misses:
  - Irrelevant.
  - Still irrelevant. We're finished.
saw:
  - $Who.called, $times.
  - $Who.name. Here $times.
  - I had $who.called $times.
  - $Who.called came. Stayed $times.
  - $Who.called, present $times.
saw none:
  - None of them. Not once.
saw no more:
  - That's the lot. None of the five at any other time.
  - Otherwise, none of them.
