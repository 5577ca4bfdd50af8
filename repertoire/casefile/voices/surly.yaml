opens:
  - I told the other one all this.
  - If I must.
  - I wondered when we'd get to that.
  - Once. I'm not going through it twice.
first:
  - I was $where till $until, $doing. Not a crime, is it?
  - Up to $until I was $where, $doing.
  - $Where, $doing, till $until.
  - I was $where, $doing. That's till $until.
next:
  - $From till $until I was $where, $doing. Write it down.
  - Then I was $where, $doing, $from to $until.
  - From $from I was $where, $doing. Till $until, before you ask.
  - After that? $Where, $doing, up to $until.
  - Next I was $where till $until, $doing.
last:
  - From $from I was $where, $doing, and then the fuss started.
  - Rest of it, from $from, I was $where, $doing.
  - Then I was $where, $doing, to the finish. And your lot kept me hanging about half the night.
  - $Where from $from on, $doing.
alone:
  - On my own, how I like it.
  - No, nobody saw me.
  - Nobody with me.
together:
  - $Who.called was there the whole time, worse luck.
  - Had $who.called with me for all of it. Ask.
denial:
  - Never went in, never saw $victim.him. Saw enough of $victim.him by day.
  - What would I go in there for? I didn't, and I never laid eyes on $victim.him.
  - $Victim.he wanted leaving alone. Suited me. I didn't go in and I didn't see $victim.him.
  - I wasn't in there, and I didn't see $victim.him. Ask it another way and you'll get the same.
caught:
  - Pleased with yourself?
  - All right. All right! Keep your voice down.
  - Nothing better to do, have you?
  - So I lied. It was none of your business, and it still isn't.
relents:
  - So I missed a bit.
  - You'd only have made something of it.
  - Have it your way.
  - I'll say this once, and don't pull that face.
nobody:
  - No. That was the idea.
  - None of them. Think I'd have carried on?
unmoved:
  - Charge me or shift.
  - That's your lot.
misses:
  - And?
  - You've got nothing. Shut the door after you.
saw:
  - $Who.called was in $times.
  - $Who.called was here $times, for what it's worth.
  - Had $who.called in here $times.
  - $Who.called hung about $times.
  - $Who.called was under my feet $times.
saw none:
  - None of them. Only good thing about the night.
saw no more:
  - That's it, from $half1.spoken on. None of them was here any other time, whatever they've told you.
  - Apart from that, none of the five came in. Finished?
