opens:
  - I told the other one all this.
  - Get on with it, then.
first:
  - I was $where till $until, $doing. Not a crime, is it?
  - Up to $until I was $where, $doing, if you must know.
next:
  - $From till $until I was $where, $doing. Write it down.
  - Then $where, $doing, $from to $until. Thrilling.
  - From $from I was $where, $doing. Till $until, before you ask.
last:
  - From $from I was $where, $doing, till your lot turned up.
  - Rest of it, from $from, I was $where, $doing.
alone:
  - On my own, how I like it.
  - No, nobody saw me.
  - Nobody with me.
together:
  - $Who.called was there the whole time, worse luck.
  - Had $who.called with me for all of it. Ask.
denial:
  - Never went in, never saw $victim.him. Saw enough of $victim.him by day.
  - What would I go in there for? I never laid eyes on $victim.him.
caught:
  - Pleased with yourself?
  - All right. All right! Keep your voice down.
relents:
  - So I missed a bit.
  - You'd only have made something of it.
nobody:
  - No. That was the idea.
  - None of them. Think I'd have carried on?
certain:
  - I've got eyes.
  - I said so, didn't I?
unmoved:
  - Charge me or shift.
  - That's your lot.
misses:
  - And?
  - You've got nothing. Shut the door after you.
saw:
  - $Who.called was in $times.
  - $Who.called, $times, for what it's worth.
  - Had $who.called $times.
  - $Who.called hung about $times.
  - Couldn't shift $who.called $times.
saw none:
  - None of them. Only good thing about the night.
saw no more:
  - That's it. None of them any other time, whatever they've told you.
  - And none of the five besides. Finished?
