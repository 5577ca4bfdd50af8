words:
  secret: never having passed a driving test
  really: being coached in the Highway Code, by video
  tell: You ask whether $suspect drives, for the form, and $suspect.he says that it depends what you mean. $Suspect.he then asks whether you have been talking to [a Mrs Ibekwe](lead $lead.proof). You had not mentioned her.
  confession: |
    **$suspect:** I was going through the Highway Code with an instructor, by video. I've failed my driving test five times. After the first I said that I'd passed, because they'd bought champagne, and I've been driving ever since. I feel sick whenever I see one of your cars. {high}
  checked: The instructor confirms the half-hour, and asks you to be kind.
  found_at_home: Under the mattress, where you expect worse, are a pair of learner's plates, five slips from a driving examiner, and a bill from a Mrs Ibekwe. There are also this month's petrol receipts.
  afterwards: $suspect passes at the seventh attempt, and until then takes the bus.
case:
  leads:
    $lead.proof:
      title: Ask Mrs Ibekwe about $suspect
      hours: 1
      hint: One of them could not answer a simple question for the form.
      text: |
        Mrs Ibekwe takes the pupils whom the driving schools have given up. She does not ask how they get to her door, though she has seen where $suspect.name parks.

        "Theory, by video, every week. No licence yet, but $suspect.first has never missed. I said that we could skip it for the party, and $suspect.he said no. $Time.spoken to $time.until, and I don't let them look away from the screen."

        She saves the lessons, to go over the mistakes. There is $suspect, giving way to the left. The constable at $venue is sent a still, and tries doors until he finds a match. It is $place.
