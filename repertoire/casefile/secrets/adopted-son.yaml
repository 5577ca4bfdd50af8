words:
  secret: a son given up for adoption
  really: answering a letter from a lost son
  tell: You ask about next of kin, for the form. $Suspect begins to say something, stops, and asks whether it has to be somebody $suspect.he has met. Then $suspect.he says that [a Miss Ingram](lead $lead.proof) would know what to put.
  confession: |
    **$suspect:** I had a boy when I was seventeen. He was adopted, and it has never been spoken of since. I'd let in the woman who brings his letters, and we were trying to answer one. I always keep his birthday free, and say that it's the dentist. {high}
  checked: An adoption worker confirms the half-hour, and says that the letter has gone.
  found_at_home: A shoebox holds a baby's hospital wristband, a letter from a Miss Ingram, and a birthday card for every year since, sealed and not addressed.
  afterwards: $suspect meets somebody at a zoo, by arrangement. They have the same way of standing.
case:
  leads:
    $lead.proof:
      title: Call on Miss Ingram about $suspect
      hours: 2
      hint: One of them was stuck for a next of kin.
      text: |
        Miss Ingram carries letters between the adopted and those who gave them up. Some of her writers are nine and some are sixty, and she says that they ask the same things.

        "$suspect.name's son has written. It couldn't go to the house, and $suspect.first wouldn't wait another day, so I took it to that party, and was passed off as a friend. We sat $place.in from $time.spoken until $time.until, doing the answer."

        You ask what the son wanted. "To know if anyone else in the family can't bear eggs. $suspect.first took five drafts." She straightens her blotter. "The answer is yes."
