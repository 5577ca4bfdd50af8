opens:
  - Sure. Here goes.
  - Okay. The easy bit.
  - Right you are. It's not much of a story.
  - Yep, can do.
first:
  - You'd have found me $where, $doing, till $until.
  - So I'm $where, $doing, up to $until.
  - Nothing very glamorous. I was $where till $until, $doing.
  - Up to $until I was $where, $doing.
next:
  - Then I'm $where, $from to $until, $doing. Living the dream.
  - Come $from I'm $where, $doing, and that goes on till $until.
  - Next thing, I'm $where, $doing, and that's me till $until.
  - From $from I'm $where, $doing, through to $until.
  - After that I was $where till $until, $doing.
last:
  - And from $from I'm $where, $doing, till we all heard.
  - Wound up $where, from $from onwards, $doing.
  - Then I'm $where for the rest of the night, $doing.
  - From $from on I was $where, $doing. Not a clue that anything was up.
alone:
  - Just me, I'm afraid.
  - No witnesses. Typical.
  - That was on my own.
together:
  - $Who.called was there the whole time.
  - Me and $who.called, start to finish.
denial:
  - Nope. Never went in, never saw $victim.him.
  - Not me. Steered well clear of the room, and never set eyes on $victim.him.
  - Didn't go in, didn't see $victim.him. I can take a hint.
  - Why spoil a party? Never put my nose in, and never saw $victim.him either.
caught:
  - Ah. Yes. Good spot.
  - Okay, you've got me, but it's not what you think.
  - Oops. You do your homework, don't you?
  - Well, that lasted longer than I expected.
relents:
  - Ah. So, small thing.
  - Right, yes, I should probably have led with this.
  - Okay, slight tweak.
  - Did I not say? Could have sworn I said.
nobody:
  - Nope, none of them. Lucky, really.
  - Not a sausage.
unmoved:
  - I think that's me done, actually.
  - Nice theory. You'll have to finish it without me.
misses:
  - Not seeing it, sorry. Good try.
  - Still no. I'm going to get on, if that's okay.
saw:
  - $Who.called was around $times.
  - $Who.called was in, yep, $times.
  - We had $who.called here $times.
  - $Who.called hung out here $times.
  - $Who.called was here $times.
saw none:
  - None of that lot, no. Quiet night.
saw no more:
  - And that's your lot, from $half1.spoken on. None of the five was in any other time.
  - Otherwise no sign of any of them.
