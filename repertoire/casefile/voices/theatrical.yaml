opens:
  - Must I relive it? I suppose I must.
  - It is burned into me. Ask anything.
first:
  - Picture me $where, $doing, without a care in the world, until $until.
  - The evening opened with me $where, $doing. That lasted until $until.
next:
  - From $from to $until I was $where, $doing, and quite marvellously.
  - At $from you discover me $where, $doing. I tore myself away at $until.
  - Then an eternity $where, $doing. $From to $until, I'm told.
last:
  - And from $from I was $where, $doing, when the blow fell. On us, I mean.
  - From $from to the bitter end I was $where, $doing.
alone:
  - Utterly alone.
  - There was no one there to see it.
  - Not a living soul came near.
together:
  - $Who.called never left my side.
  - I had $who.called with me, every second.
denial:
  - I never crossed that threshold, and I never saw $victim.him again. I shall always regret it.
  - Go in? Wild horses! I did not so much as glimpse $victim.him.
caught:
  - Unmasked! And by a piece of paper.
  - Oh, how squalid. Very well.
relents:
  - I may have made one tiny cut.
  - You have dragged it out of me.
nobody:
  - Not one. It was my only piece of luck.
  - None. I should have screamed the place down.
certain:
  - On my mother's grave, when she has one.
  - As I live and breathe.
unmoved:
  - And there, I think, we bring the curtain down.
  - I have nothing more to give.
misses:
  - Is that meant to shatter me? I feel nothing.
  - This is persecution, and I am going to lie down.
saw:
  - $Who.called graced us $times.
  - We had $who.called $times, like a wet weekend.
  - $Who.called was here $times. One could hardly miss it.
  - $Who.called was among us $times.
  - I had the joy of $who.called $times.
saw none:
  - Not one of them. I was abandoned.
saw no more:
  - And of those five, not another glimpse.
  - There you have it. None of them at any other moment.
