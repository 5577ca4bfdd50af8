words:
  secret: consulting a medium
  really: trying to reach a dead dog
  tell: $Suspect asks whether the police ever use psychics, and adds quickly that $suspect.he should hope not. $Suspect.he then says that [Mrs Zammit](lead $lead.proof) did tell $suspect.him to expect a stranger with questions.
  confession: |
    **$suspect:** I was with a medium. It's about my dog. I had him put to sleep, and I didn't stay in the room, I went and sat outside. I don't believe in any of it. I only want somebody to tell me that he didn't look round for me. {high}
  checked: A medium confirms the half-hour, and says that she knew you would ring.
  found_at_home: A dog's lead hangs behind the door, and the bowl has been kept filled, though the vet's last bill is two years old. Thirty cassettes are labelled *Mrs Zammit*.
  afterwards: $suspect stops going to Mrs Zammit, and is seen outside the dogs' home, not going in yet.
case:
  leads:
    $lead.proof:
      title: Call on Mrs Zammit about $suspect
      hours: 1
      hint: One of them was told to expect you.
      text: |
        Mrs Zammit is a medium, and takes cards. $suspect.name has been consulting her for two years, about a terrier.

        "It had to be the anniversary, party or no party, so $suspect let me in at the fire door. We sat $place.in from $time.spoken to $time.until, holding hands. You mustn't break the circle, even when it's two."

        Every client gets a cassette, and she keeps a copy. It is thirty minutes of $suspect asking whether there are walks. You ask if she has heard from anyone more recently dead. She says that she only does pets.
