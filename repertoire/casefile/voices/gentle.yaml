opens:
  - Of course.
  - I'll tell you what I can.
  - Yes, let's get that done.
  - You mustn't mind asking. Somebody has to.
first:
  - I was $where until $until, $doing. It all seemed so ordinary.
  - I was $where, $doing, and I stayed until $until.
  - Let me see. Up to $until I was $where, $doing.
  - To begin with I was $where, $doing, until $until.
next:
  - From $from I was $where, $doing, and I was there until $until.
  - After that I was $where, $doing. That would be until $until.
  - Between $from and $until I was $where, just $doing.
  - Then I was $where until $until, $doing. It's strange to think of it now.
  - By $from I was $where, $doing, and I stayed till $until.
last:
  - From $from I was $where, $doing, and then came the news.
  - I ended up $where, from $from, $doing.
  - And for the rest of the evening I was $where, $doing.
  - I was $where from $from onwards, $doing. I keep going back over it.
alone:
  - I was on my own, I'm afraid.
  - Nobody came by.
  - I hadn't any company, just then.
together:
  - $Who.called kept me company the whole time.
  - $Who.called was with me from first to last.
denial:
  - No, I didn't go in, or see $victim.him. I didn't like to be a bother.
  - I never went in, and I never saw $victim.him again. I wish I had.
  - I thought that $victim.he could do with the peace. So I didn't go in, and I didn't see $victim.him.
  - No, I stayed out of that room, and I didn't see $victim.him anywhere. I never even said good night.
caught:
  - I've hated it, you know. Telling you that.
  - You've been so civil, and I told you a lie.
  - Oh, and you've had all the trouble of finding out.
  - No, it wasn't true. I hope that you won't think too badly of me.
relents:
  - I ought to have said. I didn't want to give you more work.
  - Yes. There is something, I'm afraid.
  - I haven't told it quite right, have I?
  - You're right to ask. Let me try again.
nobody:
  - No, none of them. I was thankful.
  - Not one of them, no.
unmoved:
  - I think I'd better not say any more. You do understand.
  - I'm sorry, but I'd rather leave it there.
misses:
  - I'd like to help, but I can't see what's wrong.
  - I think you're overtired. Let's leave it there.
saw:
  - $Who.called was here with me $times.
  - I had $who.called here $times.
  - Let me see. $Who.called was here $times.
  - $Who.called was here $times.
  - $Who.called was in $times.
saw none:
  - None of them, I'm afraid. They'd have been welcome.
saw no more:
  - That's everything from $half1.spoken on. None of the five came at any other time.
  - Apart from that, I didn't have any of them here.
