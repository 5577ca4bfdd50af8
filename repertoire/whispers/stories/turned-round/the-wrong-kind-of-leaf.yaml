setting: railway
lists:
  person: [Alec, Brenda, Clifford, Ethel, Harold, Marjorie, Reg, Vera]
  room: [the waiting room, the buffet, the ticket office, the lamp room, the parcel office, the coal store, the cloakroom]
  thing: [the timetable, the trunk, the rock cake, the fire bucket, the milk churn, the hamper, the mailbag]
words:
  title: The Wrong Kind of Leaf
  opening: Every autumn, Dawdle Junction closes for a restful week because of a leaf on the line. Somebody has picked it up.
  link: Trains are expected at any moment, unless it can be put back. It was carried into the station building, and is being pressed under something heavy. A few people were sheltering there from the wind, as far from each other as they could get.
  turn: $agent1 and $agent2 arrived by the engine turntable, and got off when it had gone halfway.
  villain: the blunderer
  figure: the one with cindery shoes
  deed: picked up the leaf
  evidence: the leaf
  ask_room: Into which room was the leaf taken?
  ask_thing: What is the leaf being pressed under?
  reveal: The two agents are put back on the turntable and given the other half, for which they are charged twopence.
  ending:
    - $Culprit was making a nature table. The leaf, which is linen and has been in the stationmaster’s family for years, is returned to the rails.
    - $Culprit wanted to get to work, and is referred to a doctor.
witnesses:
  people:
    - The stationmaster’s hammock commands all the windows. $Facts.
    - “$Facts,” says a man who tried every door for his connection.
    - The inspector went round clipping tickets, and found that $facts.
    - $Facts. The booking clerk sees everybody, through very small holes.
  things:
    - The porter remembers where he refused to lift each thing. $Facts.
    - “$Facts,” sobs the leaf’s watchman, who has searched the building.
    - You consult the Company’s plan of heavy articles. $Facts.
    - $Facts, according to the charwoman, who mops round them.
  figure:
    - You follow the cinders in from the track. $Facts.
    - “$Facts,” says the bootblack, who was looking under the doors.
    - Somebody crunched. The signalman, with little else to hear, says that $facts.
    - The charwoman points to her clean linoleum, which proves that $facts.
