opens:
  - Of course. Have you had anything to eat?
  - I'll tell you what I can. It's a dreadful thing.
first:
  - I was $where until $until, $doing. It was such a nice start.
  - At first I was $where, $doing, and I stayed until $until.
next:
  - From $from I was $where, $doing, and I was quite happy there until $until.
  - Then I thought I'd be more use $where, so I was there from $from to $until, $doing.
  - Between $from and $until I was $where, just $doing.
last:
  - From $from I was $where, $doing, until they came and told us.
  - I ended up $where, from $from, $doing. And all the while, that poor soul.
alone:
  - I was on my own, I'm afraid.
  - Nobody came in, but then they wouldn't.
  - It was only me.
together:
  - $Who.called kept me company the whole time.
  - $Who.called was with me from first to last, and so patient.
denial:
  - No, I didn't go in, or see $victim.him. I didn't like to be a bother.
  - I never saw $victim.him again. I wish I had gone in.
caught:
  - I've hated it, you know. Telling you that.
  - You've been so civil, and I told you a lie.
relents:
  - I ought to have said. I didn't want to give you more work.
  - Yes. There is something, I'm afraid.
nobody:
  - No, none of them. I was thankful.
  - Not one of them, no.
certain:
  - Oh yes. I wouldn't say so otherwise.
  - Quite sure. I'm sorry if it's a nuisance.
unmoved:
  - I think I'd better not say any more. You do understand.
  - I'm sorry that you think so.
misses:
  - I'd like to help, but I can't see what's wrong.
  - I think you're overtired. Let's leave it there.
saw:
  - $Who.called was with us $times.
  - I had $who.called here $times.
  - $Who.called, now. That was $times.
  - $Who.called stayed $times.
  - It was nice to have $who.called, $times.
saw none:
  - None of them, I'm afraid. They'd have been welcome.
saw no more:
  - That's all of them. None of the five came at any other time.
  - And none of them apart from that. I keep an eye on people.
