opens:
  - I'll try. Stop me if I get it wrong.
  - Do I need somebody with me for this part? No. All right.
  - I wrote it all down, and I've left it on the bus.
  - What did the others say? No, you can't tell me.
first:
  - I was $where, $doing. Until $until? Yes, $until.
  - Up to $until I was $where. I was only $doing.
  - I was just $where, $doing. That's until $until.
  - I was $where until $until, $doing. I've been awake all night getting that straight.
next:
  - Then I was $where, from $from to $until, just $doing.
  - From $from I was $where, $doing, till $until.
  - I was $where next, $doing. That's up to $until, I think. Yes.
  - After that I was $where, $doing, until $until. I don't know why my hands are doing this.
  - At $from I was $where, $doing, and I stayed until $until.
last:
  - From $from I was $where, $doing, and then I heard.
  - And then I was $where, from $from to the end. I was just $doing.
  - The rest of the time I was $where, $doing. Have I left anything out? I feel as if I have.
  - And I was $where from $from to the end, $doing.
alone:
  - Nobody saw me. That's bad, isn't it?
  - I was by myself.
  - There wasn't anyone else there.
together:
  - $Who.called was there all the time. You can ask.
  - I was with $who.called, and neither of us went out. Did $who.he say?
denial:
  - No! I didn't go in. I didn't see $victim.him at all.
  - I never went in there, I never saw $victim.him. Has somebody said I did?
  - I wouldn't have dared go in. And I didn't see $victim.him, not anywhere. Why are you writing?
  - No. I mean no, I didn't go in, and no, I didn't see $victim.him. Was that too quick?
caught:
  - Oh no. Oh, I'm going to be sick.
  - I'm sorry. I'm so sorry. It just came out.
  - I knew you'd check. I said to myself, they check.
  - Is that an offence, what I told you? It is, isn't it?
relents:
  - I was going to tell you. I nearly rang.
  - Please don't write this down yet.
  - Can I change something? Is that allowed?
  - I got flustered, before. You were looking at me.
nobody:
  - No. I kept thinking that they would.
  - None of them. I'd have jumped out of my skin.
unmoved:
  - I'd like to stop now, please.
  - I don't think I should say any more.
misses:
  - I don't understand. What have I done?
  - I can't do this any more. Please go.
saw:
  - $Who.called was here $times. I hope that's all right.
  - $Who.called was here $times. I did check the clock.
  - $Who.called was in $times.
  - I saw $who.called in here $times. I'm almost sure. I'm sure.
  - We had $who.called here $times. Is that the sort of thing?
saw none:
  - None of them came. Should they have?
saw no more:
  - That's everything since $half1.spoken. None of them was here any other time, honestly.
  - None of the five was here apart from that. I've been over and over it.
