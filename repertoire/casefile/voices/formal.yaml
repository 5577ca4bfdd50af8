opens:
  - I have given the matter some thought.
  - I shall be as exact as I can.
first:
  - Until $until I was $where, $doing.
  - I began the evening $where, $doing, and remained there until $until.
next:
  - Between $from and $until I was $where, $doing.
  - At $from I was to be found $where, $doing. I left at $until.
  - The period from $from to $until I spent $where, $doing.
last:
  - From $from until the alarm was raised I was $where, $doing.
  - I passed the remainder, from $from, $where, $doing.
alone:
  - I was unaccompanied.
  - I regret that nobody can confirm it.
  - I was not disturbed.
together:
  - $Who.called was present throughout.
  - I had the company of $who.called for the whole of that time.
denial:
  - I neither entered the room nor saw $victim.him. The request had been perfectly clear.
  - I had no occasion to go there, and I did not see $victim.him again.
caught:
  - I see. I must ask you to disregard that part of my statement.
  - I have misled you, and I apologise.
relents:
  - My statement was incomplete in one particular.
  - I had hoped that it would not be necessary to mention this.
nobody:
  - They did not. I had taken some care over that.
  - None of them, I am thankful to say.
certain:
  - I should not have said it otherwise.
  - Entirely.
unmoved:
  - Anything further should go through my solicitor.
  - I do not think that I can assist you further.
misses:
  - I fail to see the inconsistency.
  - I have been patient. Any further questions may be put in writing.
saw:
  - $Who.called was present $times.
  - I observed $who.called $times.
  - As to $who.called, $times.
  - $Who.called remained here $times.
  - I can account for $who.called $times.
saw none:
  - None of those persons came here at any time.
saw no more:
  - None of the five was here at any other time.
  - That is the complete list, both of persons and of times.
