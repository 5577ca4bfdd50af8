words:
  secret: being sued for punching a mime
  really: arguing with a process server
  tell: $Suspect asks to see your identification twice, and will not take it in $suspect.his hand. $Suspect.he wants your word that you are not from [Quarles & Ince](lead $lead.proof).
  confession: |
    **$suspect:** A man had got in with a summons, and I was trying not to be handed it. I punched a mime. He followed me the whole length of the precinct, doing my walk, and people laughed, and I could see that he'd got it right. I had never hit anybody. I didn't know that it was in me. {high}
  checked: The process server confirms the half-hour, for which he has charged.
  found_at_home: Five letters from Quarles & Ince have been pushed under the doormat. The one that is open speaks of "a sudden and savage blow", and of damage to a beret.
  afterwards: $suspect settles out of court. The other party declines to say anything.
case:
  leads:
    $lead.proof:
      title: Ask Quarles & Ince what they have for $suspect
      hours: 1
      hint: One of them will not be handed anything.
      text: |
        Quarles & Ince serve court papers. Their Mr Ince had been after $suspect.name for a month, on behalf of a street mime with a broken nose, and got into the building by carrying a bag of ice.

        He wears a camera on his tie, and plays you the film. At $time.spoken he tells it that he has run $suspect to earth $place.in, and there $suspect.he is. Mr Ince's arm comes into the picture, holding out the summons, and $suspect puts both hands behind $suspect.his back. Little changes until $time.until.

        "Then $suspect.called sneezed, and I offered it like a tissue," says Mr Ince. "I needn't have, in law. But one likes to."
