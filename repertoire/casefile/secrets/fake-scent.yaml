words:
  secret: dealing in counterfeit perfume
  really: selling fake perfume to the wrong customer
  tell: There is a smell about $suspect, of lilies with something like paraffin underneath. $Suspect.he asks which department you are from, and is relieved that it is not [Trading Standards](lead $lead.proof).
  confession: |
    **$suspect:** I'd let a customer in, and I was selling her perfume. It isn't what it says on the box. I bought eight hundred bottles believing that it was, and when I found out, I could either be a fool or a crook. I thought that a crook would be less embarrassing. {high}
  checked: The customer confirms the half-hour. She works for Trading Standards, and will be in touch.
  found_at_home: Your eyes begin to water at the door. There are nineteen cartons of French perfume, with *Paris* spelt two ways, and a Trading Standards leaflet on the penalties, much handled.
  afterwards: $suspect is fined. The stock is poured away, and for a week the whole town's drains smell of lilies.
case:
  leads:
    $lead.proof:
      title: Ask Trading Standards about $suspect
      hours: 1
      hint: One of them can be smelt from some way off.
      text: |
        Ms Yeo of Trading Standards has spent four months working up to $suspect.name, who sells counterfeit perfume. She is put out to find a murder in the way.

        "I posed as a market trader. $suspect.called said to come during the party, when everyone would smell of something. We were $place.in from $time.spoken until $time.until, and there was a camera in my handbag."

        She plays you the film, which is steady and complete. $suspect sprays five samples up Ms Yeo's arm, and throws in a sixth for nothing. Ms Yeo rolls back her sleeve. The rash is Exhibit C.
