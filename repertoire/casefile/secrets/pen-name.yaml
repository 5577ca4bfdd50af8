words:
  secret: writing romances under a pen name
  really: signing romances as Isadora Quince
  tell: Asked to initial your notes, $suspect begins a large, looping I, and turns it into something else. $Suspect.he says that if [Zinnia Books](lead $lead.proof) should ring, it will be a wrong number.
  confession: |
    **$suspect:** I was signing books, with a girl from my publisher's who had come dressed as a waitress. I write romances, as Isadora Quince. I began it as a joke, and somewhere in the second one I found that I was crying. I've heard one read out here, in a funny voice, and I laughed with the rest. {high}
  checked: The publisher's assistant confirms the half-hour, and begs you not to tell the readers.
  found_at_home: At the back of a cupboard are nine titles by Isadora Quince, six copies of each. A letter from Zinnia Books asks whether the duke need take off his shirt quite so soon.
  afterwards: Isadora Quince's next hero is a detective, with smouldering eyes and your way of holding a pencil.
case:
  leads:
    $lead.proof:
      title: Ask Zinnia Books about $suspect
      hours: 1
      hint: One of them nearly signed the wrong name.
      text: |
        Zinnia Books publishes Isadora Quince, author of *A Duke for the Asking*, who according to her jackets lives in Tuscany with six spaniels. The editorial assistant shuts the door and tells you that Isadora is $suspect.name.

        "Three hundred signed copies promised to the shops, and $suspect.first had done none. I took the pages round to that party on a tray, under a cloth. We were $place.in from $time.spoken to $time.until, with me turning over."

        That is one every six seconds. The binder has sent back the last twenty. She fans them out, and you can watch $suspect's hand give way.
