words:
  secret: consulting a medium
  really: trying to reach a dead cat
  tell: $Suspect asks whether the police ever use psychics, and adds quickly that $suspect.he should hope not. $Suspect.he then says that [Mrs Zammit](lead $lead.proof) did tell $suspect.him to expect a stranger with questions.
  confession: |
    **$suspect:** I'd let a medium in, and we were having a sitting. It's about my cat. I had him put to sleep, and I didn't stay in the room, I went and sat outside. I don't believe in any of it. I only want somebody to tell me that he didn't look round for me. {high}
  checked: The medium confirms the half-hour, and says that she knew you would ring.
  found_at_home: A cat's bowl has been kept filled, though the vet's last bill is for a cremation. Under it is a wad of receipts from a Mrs Zammit, for "sittings".
  afterwards: $suspect stops going to Mrs Zammit, and is seen outside the cats' home, not going in yet.
case:
  leads:
    $lead.proof:
      title: Call on Mrs Zammit about $suspect
      hours: 1
      hint: One of them was told to expect you.
      text: |
        Mrs Zammit is a medium, and takes cards. $suspect.name consults her about a dead tabby.

        "It had to be the anniversary, party or no party, so $suspect.first left a window off the latch for me. We sat $place.in from $time.spoken to $time.until, holding hands. You mustn't break the circle, even when it's two."

        She records every sitting, in case of voices. This one is thirty minutes of $suspect asking whether the cat has somewhere warm to sit. You ask if she has heard from anyone more recently dead. She says that she only does pets.
