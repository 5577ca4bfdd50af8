opens:
  - Oh, now, let me think, because it all runs together.
  - Well, I'd had no lunch, which isn't what you asked.
  - You'll have to stop me, people generally do.
  - Now, I nearly didn't come at all, I'd a throat coming on, but that's by the way.
first:
  - Well, I was $where, $doing, and that took me up to $until.
  - I was $where, $doing, I'm nearly sure, no, I am sure, until $until.
  - So there I was $where, $doing, and that's how it went on till $until.
  - Up to $until I was $where, $doing, yes, that's right.
next:
  - And then from $from I was $where, $doing, and the next I knew it was $until.
  - So then it's $from, and I'm $where, $doing, and I was there till $until.
  - After which, and this would be $from to $until, I was $where, $doing.
  - Now where had I got to? Oh yes, next I was $where, $doing, and that was until $until.
  - And then I was $where till $until, $doing.
last:
  - And from $from I was $where, $doing, and the next thing, there was all the commotion.
  - Which brings us to $from, and I'm $where, $doing, and that's where I stayed.
  - And all the rest of the time I was $where, $doing, and to think I'd been worrying about my bins.
  - And then I was $where from $from on, $doing, and that's the lot.
alone:
  - All on my own, which I don't mind.
  - Not a soul came by, and I'd have been glad of one.
  - There was only me.
together:
  - $Who.called was with me the whole time, and hardly got a word in.
  - That was with $who.called, who never left the room.
denial:
  - No, I never saw $victim.him, I never went in, and I keep thinking, if I only had.
  - Oh no, I didn't go in or see $victim.him, not when $victim.he'd asked to be left, you just didn't.
  - Well, I thought about it, and then I thought, no, so I never went in, and I never saw $victim.him, and now I shan't.
  - I didn't set foot in there and I didn't set eyes on $victim.him, and I'd remember, because I'd have said something.
caught:
  - Oh, I knew I'd get it wrong, I practised it and everything.
  - Oh dear. Oh, I'm no good at this, am I?
  - There, and I thought at the time, that's too much detail, they'll smell a rat.
  - Well, it was nearly true, it's where I'd have liked to be, but no.
relents:
  - Well, now you put it like that, there is a bit that I skipped.
  - I was coming to that, I was, I was working round to it.
  - Now, did I not tell you, or did I tell the other one? I can't have.
  - You see, this is what happens, I say so much that things drop out.
nobody:
  - No, thank heaven, not one of them, I'd have died.
  - Not one, and I was listening for them the whole time.
unmoved:
  - I think I'll stop there, because I do run on.
  - Do you know, for once in my life that's all I have to say.
misses:
  - Is that about me? I've read it twice and I can't find myself in it.
  - No, I'm sorry, you've lost me, and I've a headache coming, so I think that's enough.
saw:
  - Now, $who.called was here $times, I do know that.
  - $Who.called was here, yes, that's right, $times.
  - We had $who.called here $times.
  - Oh yes, $who.called was here $times.
  - $Who.called was in $times, and I'm good on times, it's names that go.
saw none:
  - Not one of them, all night, and I do like a visitor.
saw no more:
  - And that's all there was from $half1.spoken on, none of the five was here any other time, because I do notice.
  - And apart from that not one of them came in, or I'd have said hello.
