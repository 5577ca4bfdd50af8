opens:
  - Must I relive it? I suppose I must.
  - It is burned into me.
  - Give me a moment. No, I am ready.
  - I have been over it all night.
first:
  - Picture me $where, $doing, all unsuspecting, until $until.
  - The evening opened with me $where, $doing. That lasted until $until.
  - I was $where until $until, $doing.
  - Until $until I was $where, $doing.
next:
  - From $from to $until I was $where, $doing.
  - At $from you discover me $where, $doing. There I remain until $until.
  - Then an eternity $where, $doing. $From to $until, I'm told.
  - And next? $Where, $doing, until $until.
  - After that I was $where, $doing, until $until.
last:
  - And from $from I was $where, $doing, and then came the news.
  - From $from to the very end I was $where, $doing.
  - The rest of that terrible night I spent $where, $doing. At such a time!
  - And so to $from, and there I am $where, $doing, until the end.
alone:
  - Utterly alone.
  - There was no one there to see it.
  - Not a living soul came near.
together:
  - $Who.called never left my side.
  - I had $who.called with me, every second.
denial:
  - I never crossed that threshold, and I never saw $victim.him again. I shall always regret it.
  - Go in? Wild horses could not have made me! I did not so much as glimpse $victim.him.
  - I did not enter. I did not see $victim.him. We were denied even a farewell.
  - May I be struck down if I set foot in that room, or saw $victim.him for one instant. There, you see?
caught:
  - Unmasked! And by a piece of paper.
  - Oh, how squalid. Very well.
  - And I thought that I had done it so well.
  - So this is ruin. It is quieter than I expected.
relents:
  - I may have made one tiny cut.
  - You have dragged it out of me.
  - I simplified. One does, for the sake of the story.
  - Oh, must we have every last detail? We must.
nobody:
  - Not one. It was my only piece of luck.
  - None. I should have screamed the place down.
unmoved:
  - There, I think, we bring the curtain down.
  - I have nothing more to give.
misses:
  - Is that meant to shatter me? I feel nothing.
  - This is persecution, and I am going to lie down.
saw:
  - $Who.called graced us $times.
  - We had $who.called here $times.
  - $Who.called was here $times.
  - $Who.called was among us $times.
  - $Who.called was with us $times.
saw none:
  - Not one of them. I was abandoned.
saw no more:
  - Beyond that, I had not a glimpse of any of the five.
  - There you have it all, from $half1.spoken to the end. Not one of them was here at any other moment.
