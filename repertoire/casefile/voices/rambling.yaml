opens:
  - Oh, now, let me think, because it all runs together.
  - Well, I'd had no lunch, which isn't what you asked.
first:
  - To begin with I was $where, $doing, and that took me up to $until, though it felt longer.
  - I started off $where, $doing, I'm nearly sure, no, I am sure, until $until.
next:
  - And then from $from I was $where, $doing, and I remember looking up and it was $until.
  - So then it's $from, and I'm $where, $doing, and you know how one thing leads to another, I was there till $until.
  - After which, and this would be $from to $until, I was $where, $doing, for my sins.
last:
  - And from $from I was $where, $doing, and I was still there when all the commotion started.
  - Which brings us to $from, and I'm $where, $doing, right up until somebody screamed, or it may have been me.
alone:
  - All on my own, which I don't mind.
  - Not a soul came by, and I'd have been glad of one.
  - There was only me.
together:
  - $Who.called was with me the whole time, and hardly got a word in.
  - That was with $who.called, who never left the room, poor thing.
denial:
  - No, I never saw $victim.him, I never went in, and I keep thinking, if I only had.
  - Oh no, I didn't go in or see $victim.him, not when $victim.he'd asked, you just didn't.
caught:
  - Oh, I knew I'd get it wrong, I practised it and everything.
  - Oh dear. Oh, I'm no good at this, am I?
relents:
  - Well, now you put it like that, there is a bit that I skipped.
  - I was coming to that, I was, I was working round to it.
nobody:
  - No, thank heaven, not one of them, I'd have died.
  - Not one, and I was listening for them the whole time.
certain:
  - Oh yes, I'd swear to it, and I don't swear to much.
  - Well, I was sure until you asked. No, I am.
unmoved:
  - And I think I'll stop there, because I do run on.
  - And for once in my life that's all I have to say.
misses:
  - Is that about me? I've read it twice and I can't find myself in it.
  - No, I'm sorry, you've lost me, and I've a headache coming, so I think that's enough.
saw:
  - Now, $who.called was here $times, because I remember thinking so.
  - $Who.called, yes, bless $who.him, $times.
  - $Who.called I had $times, or I'm a Dutchman.
  - We had $who.called $times, and I did mean to ask after the family.
  - $Who.called was in $times, I could tell you what I was doing.
saw none:
  - Not one of them, all night, and I do like a visitor.
saw no more:
  - And that's all, none of the five was here at any other time, because I do notice.
  - And apart from that not one of them, I'd have said hello.
