words:
  secret: faking sightings of a big cat
  really: repairing the paws of a hoax panther
  tell: $Suspect asks whether the police have any theory about the Beast of the bypass, and is nettled when you say that it is a dog. You should talk to [Mr Yelverton](lead $lead.proof), $suspect.he says. Then $suspect.he says that perhaps you had better not.
  confession: |
    **$suspect:** I was mending my paws. I'm the Beast of the bypass. I do the footprints, and sometimes a shape at dusk. It was meant to be once, but there's a man who has given his retirement to it, and he looks so well. I can't see how to stop. {medium}
  checked: A wildlife camera, which $suspect had thought was switched off, has the whole half-hour.
  found_at_home: In a boot bag are a pair of plaster paws and a length of black fur. A scrapbook follows the Beast of the bypass, and the long search for it by a Mr Yelverton.
  afterwards: The Beast is seen twice that winter. On the second occasion $suspect is in bed with flu.
case:
  leads:
    $lead.proof:
      title: Ask Mr Yelverton about $suspect
      hours: 2
      hint: One of them has views on the local wildlife.
      text: |
        Mr Yelverton has hunted a black panther round the bypass ever since he retired. $suspect.name is his most loyal helper, and had taken a wildlife camera away to clean the lens. It sends Mr Yelverton whatever it films, and he plays you the night of the party.

        It spent the evening in a bag, and saw only the lining, except from $time.spoken to $time.until. Then the bag is open, and $suspect sits in front of it, gluing a claw back on to a large plaster foot. You send a still to the constable at $venue, who recognises $place.

        "I haven't said anything to $suspect.first," says Mr Yelverton. "$Suspect.he gets so much out of it."
