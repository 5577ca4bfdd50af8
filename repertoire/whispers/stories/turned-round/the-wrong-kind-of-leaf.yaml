setting: railway
lists:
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
  - {opens: "The stationmaster, from his hammock outside the windows, saw that $facts.", adds: "Looking for his trousers, he adds that $facts."}
  - {opens: "A man seeking his connection tried every door, and found that $facts.", adds: "On the way back, he saw that $facts."}
  - {opens: "The leaf’s night watchman, searching the building in tears, discovered that $facts.", adds: "He blames himself, and adds that $facts."}
  - {opens: "The booking clerk, who sees the world through very small holes, saw that $facts.", adds: "The return half is that $facts."}
