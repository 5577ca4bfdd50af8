opens:
  - Do you want what I did, or where I did it? I'll give you both.
  - My watch is correct, so you may rely on the times.
first:
  - From $from, not before, I was $where, $doing. That ended at $until.
  - I was $where, $doing, until $until. I say $until; it may have been a minute short.
next:
  - From $from to $until I was $where. You could call it $doing, loosely.
  - "Next, $where, $doing: $from to $until, allowing for the walk."
  - At $from I was $where, $doing, and I did not leave until $until.
last:
  - From $from I was $where, $doing, until the body was found, or rather until I was told so.
  - Finally, from $from, $where, $doing.
alone:
  - I was alone, which is not the same as hiding.
  - Nobody else was present.
  - Unobserved, so far as I know.
together:
  - $Who.called was there continuously, and I mean continuously.
  - $Who.called was with me for the whole of it.
denial:
  - I did not enter the room, and I did not see $victim.him. Those are two separate facts.
  - No to the room, and no to seeing $victim.him, which I take to be your next question.
caught:
  - "That was inaccurate. No: it was false."
  - I concede the point.
relents:
  - Strictly, that does need qualifying.
  - You have found the one weak sentence.
nobody:
  - None of the four. I can't speak for mice.
  - No. Neither in nor part of the way in.
certain:
  - I said what I observed.
  - Certain is a strong word, and I use it.
unmoved:
  - The rest is inference, and it is yours.
  - You have shown that it is possible. That is all that you have shown.
misses:
  - Those two statements are compatible. Read them again.
  - You don't appear to know what a contradiction is. Good day.
saw:
  - $Who.called was here $times, give or take the walk.
  - "$Who.name: $times."
  - For $who.called I have $times.
  - $Who.called was on the premises, meaning here, $times.
  - In the case of $who.called, $times.
saw none:
  - "None of the five. Not few: none."
saw no more:
  - The list is exhaustive. None of the five was here at any other time.
  - And by implication none of them otherwise, but I'll say it outright.
