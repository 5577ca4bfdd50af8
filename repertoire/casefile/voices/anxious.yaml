opens:
  - Sorry. Is it recording? Sorry.
  - Do I need somebody with me? No. All right.
first:
  - I was $where at first, $doing. Until $until? Yes, $until.
  - Up to $until I was $where. I was only $doing.
next:
  - Then I was $where, from $from to $until. Just $doing. Is that all right?
  - At $from I was $where, $doing. Till $until. I'm allowed to be.
  - I was $where next, $doing. $From till $until. I kept checking the time.
last:
  - From $from I was $where, $doing, and then I heard. Sorry.
  - And then $where, from $from until they found $victim.him. I was just $doing.
alone:
  - Nobody saw me. That's bad, isn't it?
  - I was by myself. I didn't know I'd need anyone.
  - There wasn't anyone else there.
together:
  - $Who.called was there all the time. You can ask.
  - I was with $who.called, and neither of us went out. Did $who.he say?
denial:
  - No! I didn't go in. I didn't see $victim.him at all.
  - I never went in there, I never saw $victim.him. Has somebody said I did?
caught:
  - Oh no. Oh, I'm going to be sick.
  - I'm sorry. I'm so sorry. It just came out.
relents:
  - I was going to tell you. I nearly rang.
  - Please don't write this down yet.
nobody:
  - No. I kept thinking that they would.
  - None of them. I had my eye on the handle the whole time.
certain:
  - Yes. I think so. Yes.
  - I wouldn't make it up.
unmoved:
  - I'd like to stop now, please.
  - I don't think I should say any more.
misses:
  - I don't understand. What have I done?
  - I can't do this any more. Please go.
saw:
  - $Who.called was here $times. I hope that doesn't get $who.him into trouble.
  - $Who.called, $times. I did check the clock.
  - There was $who.called, $times.
  - I saw $who.called $times. I'm almost sure. I'm sure.
  - $Who.called stayed $times.
saw none:
  - None of them came. Should they have?
saw no more:
  - That's everyone. None of them was here any other time, honestly.
  - And none of the five apart from that. I've been over and over it.
