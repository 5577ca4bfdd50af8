setting: grand-hotel
lists:
  person: [Arabella, Chubby, Daisy, Eustace, Gussie, Lavender, Marcus, Winifred]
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
  people:
    - The new night porter shone his torch on each door. $Facts.
    - “$Facts,” says a waiter, lost downstairs with nine kippers.
    - The milkman asked for the kitchen at every door. $Facts.
    - $Facts. A sleepwalker woke in the corridor, and took notes.
  things:
    - The laundry man went from door to door, collecting anything soft. $Facts.
    - You read the relief chambermaid’s list of things left lying. $Facts.
    - “$Facts,” says a waiter, who sought somewhere to put a tray.
    - A guest searching every room for her Pekinese noticed that $facts.
  figure:
    - The boot boy looks under doors, professionally. $Facts.
    - You pick mauve fluff from the carpet. $Facts.
    - “$Facts,” says the switchboard girl, who heard the slippers flapping.
    - A bishop, seeking a collar stud, recognised the shade. $Facts.
