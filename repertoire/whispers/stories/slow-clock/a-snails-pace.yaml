setting: flower-show
lists:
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
  - {opens: "The constable, who is in pursuit of the snails, pauses to say that $facts.", adds: "Gaining on them, he adds that $facts."}
  - {opens: "A morris dancer, tangled in the guy ropes since noon, saw that $facts.", adds: "He jingles, and adds that $facts."}
  - {opens: "The oldest inhabitant was parked facing the flap, and says that $facts.", adds: "Woken again, she says that $facts."}
  - {opens: "Over the hedge, and through her veil, the beekeeper noticed that $facts.", adds: "She has already told the bees that $facts."}
