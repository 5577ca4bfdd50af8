opens:
  - I have given the matter some thought.
  - I shall be as exact as I can.
  - Naturally. You have your duty to do.
  - Yes. I had expected to be asked.
first:
  - Until $until I was $where, $doing.
  - I was $where, $doing, and I remained there until $until.
  - I am afraid that it is not very interesting. I was $where until $until, $doing.
  - I was $where, $doing, from $from until $until.
next:
  - Between $from and $until I was $where, $doing.
  - From $from I was $where, $doing. I left at $until.
  - I was then $where, $doing, until $until.
  - After that I was $where until $until. I was $doing, if that is material.
  - By $from I was $where, $doing, and it was $until when I came away.
last:
  - From $from until the end of the evening I was $where, $doing.
  - I passed the remainder of the evening $where, $doing.
  - I was $where from $from onwards, $doing. It seems a trivial thing now.
  - From $from I was $where, $doing, and there I remained.
alone:
  - I was unaccompanied.
  - I regret that nobody can confirm it.
  - I was not disturbed.
together:
  - $Who.called was present throughout.
  - I had the company of $who.called for the whole of that time.
denial:
  - I neither entered the room nor saw $victim.him. $Victim.he had asked not to be disturbed.
  - I had no occasion to go in, and did not. Nor did I see $victim.him again.
  - One does not intrude. I did not go in, and I did not see $victim.him.
  - I can give you my word that I never entered that room, and that I saw nothing of $victim.him.
caught:
  - I see. I must ask you to disregard that part of my statement.
  - I have misled you, and I apologise.
  - That was unworthy of me. Allow me to begin again.
  - I shall not insult you by persisting.
relents:
  - My statement was incomplete in one particular.
  - I had hoped that it would not be necessary to mention this.
  - Perhaps I might be permitted to enlarge on what I said.
  - I see that I have given a wrong impression.
nobody:
  - They did not, so I was spared that.
  - None of them, I am thankful to say.
unmoved:
  - Anything further should go through my solicitor.
  - I do not think that I can assist you further.
misses:
  - I fail to see the inconsistency.
  - I have been patient. Any further questions may be put in writing.
saw:
  - $Who.called was present $times.
  - $Who.called was with us $times.
  - $Who.called was here $times.
  - $Who.called was in this room $times.
  - I can confirm that $who.called was here $times.
saw none:
  - None of those persons came here at any time.
saw no more:
  - That is all that I observed after $half1.spoken. None of the five was here at any other time.
  - That is the complete list, both of persons and of times.
