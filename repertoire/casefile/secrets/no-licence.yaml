words:
  secret: never having passed a driving test
  really: being coached for a driving test
  tell: You ask to see a driving licence, for the form, and $suspect.he offers a library card. Stuck to the back of it is an appointment with [a Mrs Adeyemi](lead $lead.proof).
  confession: |
    **$suspect:** I have a lesson every week, by video. Road signs and stopping distances. I've driven every day for years, and I've failed five times. Nobody has ever asked to see it. {high}
  checked: The teacher confirms the half-hour, and asks you to be kind.
  found_at_home: Under the mattress, where you expect worse, are a pair of learner's plates and five slips from a driving examiner. There is a car outside, with ninety thousand miles on it.
  afterwards: $suspect passes at the seventh attempt, and until then takes the bus.
case:
  leads:
    $lead.proof:
      title: Visit Mrs Adeyemi, whose card $suspect has
      hours: 1
      hint: One of them keeps an appointment every week.
      text: |
        Mrs Adeyemi takes the pupils whom the driving schools have given up. She does not ask how they got to her door, though she has seen where some of them park.

        "Theory, by video, and $suspect.he has never missed. I said that we could skip it for the party, and $suspect.he said no, $suspect.he would go and sit $place.in. $Time.spoken to $time.until. We did roundabouts."
