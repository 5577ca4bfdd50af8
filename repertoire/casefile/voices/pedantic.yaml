opens:
  - Do you want what I did, or where I did it? I'll give you both.
  - You may rely on the times.
  - I shall take it in order.
  - I should like to see this afterwards, for the spelling.
first:
  - From $from I was $where, $doing. That ended at $until.
  - I was $where, $doing, until $until. I say $until; it may have been a minute short.
  - To begin with I was $where, $doing, until $until.
  - Until $until I was $where, $doing.
next:
  - From $from to $until I was $where, $doing.
  - "Next I was $where, $doing: $from to $until, allowing for the walk."
  - At $from I was $where, $doing, and I did not leave until $until.
  - Directly afterwards I was $where, $doing, until $until.
  - After that I was $where until $until, $doing. You have written "about". I didn't say "about".
last:
  - From $from I was $where, $doing, until the evening ended.
  - Finally, from $from, I was $where, $doing.
  - The remainder I spent $where, $doing. You will find that it all adds up.
  - From $from onwards I was $where, $doing.
alone:
  - I was alone, which is not the same as hiding.
  - Nobody else was present.
  - Unobserved, so far as I know.
together:
  - $Who.called was there continuously.
  - $Who.called was with me for the whole of it.
denial:
  - I did not enter the room, and I did not see $victim.him. Those are two separate facts.
  - That is two questions. I did not go in, and I did not see $victim.him.
  - I was never in the room, and I never saw $victim.him out of it. I think that covers the possibilities.
  - Neither. I did not go in, even briefly, or see $victim.him, even at a distance.
caught:
  - "That was inaccurate. No: it was false."
  - I concede the point.
  - The two can't both be true, and the fault is in mine.
  - I should like to issue a correction.
relents:
  - Strictly, that does need qualifying.
  - You have found the one weak sentence.
  - I see that a footnote is called for.
  - I put that less exactly than I might have.
nobody:
  - None of the four. I can't speak for mice.
  - No. Neither in nor part of the way in.
unmoved:
  - The rest is inference, and it is yours.
  - I have nothing to add, and I do not propose to subtract.
misses:
  - Those two statements are compatible. Read them again.
  - You don't appear to know what a contradiction is. Good day.
saw:
  - $Who.called was here $times, give or take the walk.
  - "$Who.name: $times."
  - I can place $who.called here $times.
  - $Who.called was here $times.
  - $Who.called was present $times.
saw none:
  - "None of the five. Not few: none."
saw no more:
  - Counting from $half1.spoken, that list is exhaustive. None of the five was here at any other time.
  - None of them was here otherwise. That doesn't follow from the rest, so I say it separately.
