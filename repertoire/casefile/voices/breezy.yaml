opens:
  - Sure, fire away.
  - Happy to. Never been a suspect before.
first:
  - Kicked off $where, $doing, till about $until.
  - So I'm $where, $doing, up to $until. Easy.
next:
  - Then $where, $from to $until, $doing. Living the dream.
  - $From, I'm $where, $doing. Call it $until when I packed that in.
  - Next up, $doing, $where. That's $from till $until.
last:
  - And from $from I'm $where, $doing, right till it all went off.
  - Wound up $where, from $from onwards, $doing.
alone:
  - Just me, I'm afraid.
  - No witnesses. Typical.
  - Solo.
together:
  - $Who.called was there the whole time, so that's handy.
  - Me and $who.called, start to finish.
denial:
  - Nope. Never went in, never saw $victim.him.
  - Not me. Steered well clear of the room and of $victim.him.
caught:
  - Ah. Yes. Good spot.
  - Okay, you've got me, but it's not what you think.
relents:
  - Ah. So, small thing.
  - Right, yes, I should probably have led with this.
nobody:
  - Nope, none of them. Lucky, really.
  - Not a sausage.
certain:
  - Hundred per cent.
  - Oh, dead sure. Sorry. Sure.
unmoved:
  - And I think that's me done, actually.
  - Nice theory, though.
misses:
  - Not seeing it, sorry. Good try.
  - Still no. I'm going to get on, if that's okay.
saw:
  - $Who.called was around $times.
  - $Who.called, yep, $times.
  - Got $who.called $times.
  - $Who.called hung out here $times.
  - I clocked $who.called $times.
saw none:
  - None of that lot, no. Quiet night.
saw no more:
  - And that's your lot. None of the five any other time.
  - Otherwise no sign of any of them.
