setting: flower-show
lists:
  person: [Alf, Bunty, Cuthbert, Dot, Enoch, Marigold, Seth, Violet]
  thing: [the watering can, the bucket, the gumboot, the flask, the gnome, the flowerpot, the umbrella]
words:
  title: A Snail’s Pace
  opening: Two hundred snails have been let loose in the lettuce tent at Nether Sopwell’s flower show. They are expected to reach the exhibits by Thursday.
  link: They have advanced four inches, from a spot just inside the flap. Nobody has been through that flap today except the growers, who are let in separately to say a few words to their lettuces. Something that one of them took in is very slimy inside.
  turn: $agent1 and $agent2 checked every time against the vicarage sundial, which has never held with Summer Time.
  villain: the saboteur
  figure: the one with silvery sleeves
  deed: let out the snails
  evidence: the slime
  ask_hour: When did the charge of the snails begin?
  ask_thing: What did the snails arrive in?
  reveal: The parish council orders the sundial to be put forward. It takes four men, and they have to do it again in October.
  ending:
    - $Culprit grows radishes as well, and is sick of their being called a garnish. The snails are led away without a struggle.
    - $Culprit keeps them for racing, and was giving them a gallop. The lettuces are moved a foot to the left, and the crisis passes.
witnesses:
  times:
    - The steward unlaces the flap for each grower. $Facts.
    - “$Facts,” says the oldest inhabitant, parked facing the tent.
    - $Facts. It is all on the lettuces’ visiting list.
    - A morris dancer, caught in the guy ropes, saw that $facts.
  things:
    - The constable searched everything at the flap, for slugs. $Facts.
    - “$Facts,” says the boy who held things while growers knelt.
    - You read the chits for articles taken in, and find that $facts.
    - "$Facts: the ironmonger, opposite, was pricing whatever went past."
  figure:
    - The laundress noticed those sleeves, and never reached the face. $Facts.
    - You date the silver smears on the flap. $Facts.
    - “$Facts,” says the beekeeper. Only the glint got through her veil.
    - Slime rubbed off on the steward’s arm. He recalls that $facts.
