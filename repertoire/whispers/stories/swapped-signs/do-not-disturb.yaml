setting: grand-hotel
lists:
  thing: [the tea cosy, the cushion, the towel, the bath bun, the fur stole, the sock, the napkin]
words:
  title: Do Not Disturb
  opening: At three this morning, somebody at the Hotel Splendide rang for two hundred breakfasts. They have been delivered, to everyone, with a cheerful knock.
  link: The order came by house telephone from downstairs, in a voice muffled with something. There is a telephone in each of the public rooms. Several guests were down there at that hour, in dressing gowns, all of them looking for a glass of water.
  turn: The manager was soon on the stairs with the bill, asking the way to the right door. There was just time to find a screwdriver.
  villain: the prankster
  figure: the one in purple slippers
  deed: ordered the breakfasts
  evidence: the bill
  ask_room: From which room were the breakfasts ordered?
  ask_thing: What muffled the voice?
  ask_other: To which room was the manager wrongly sent?
  reveal: The manager pushed the bill under the door of $other, and has been standing outside ever since, coughing.
  ending:
    - $Culprit could not sleep, and did not see why anybody else should. It is the first time that the toast has been hot.
    - $Culprit wanted one breakfast in room 200, and it was a bad line.
witnesses:
  - {opens: "The night porter, who was going round with a torch, saw that $facts.", adds: "He is nearly sure that $facts."}
  - {opens: "The switchboard girl never listens in, but has gathered that $facts.", adds: "Line two says that $facts."}
  - {opens: "A waiter, lost downstairs with nine kippers, discovered that $facts.", adds: "Eight kippers later, he adds that $facts."}
  - {opens: "The boot boy, who knows every guest by the tread, says that $facts.", adds: "He polishes off with the news that $facts."}
