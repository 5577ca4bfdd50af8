lists:
  person: [Albert, Beryl, Cuthbert, Doris, Ernest, Flora, Gilbert, Hetty, Leopold, Maud, Stanley, Violet]
  room: [the waiting room, the buffet, the signal box, the lamp room, the parcel office, the goods shed, the subway]
  thing: [the whistle, the trunk, the green flag, the lantern, the milk churn, the hamper, the umbrella]

words: {spot: the ticket window, meal: the staff dinner, keeper: the stationmaster}

crimes:
  - title: On Time
    opening: The 8:15 has reached Dawdle Junction at ten to nine for thirty years. Today it came at 8:15, and everybody missed it.
    villain: the meddler
    deed: made the train punctual
    evidence: the driver’s alarm clock
    endings:
      - $Culprit is new to the district, and had believed the timetable. The company apologises, and promises that it will not happen again.
      - $Culprit had hoped to be at work before the tea went round, just once. The driver is being treated for shock.
  - title: The Oldest Sandwich
    opening: The sandwich under the glass dome at Dawdle Junction was there when the line was opened. Somebody has taken a bite out of it.
    villain: the vandal
    deed: bit the sandwich
    evidence: the broken tooth
    endings:
      - $Culprit is identified by a new way of saying “sausages”. The sandwich is turned round, and is good for another forty years.
      - $Culprit had paid for it, fair and square. Nobody had ever thought of that, and the buffet has no idea where to put the money.
  - title: Loud and Clear
    opening: Somebody has mended the loudspeaker at Dawdle Junction. For the first time the passengers can hear what is being said about them.
    villain: the meddler
    deed: mended the loudspeaker
    evidence: the old sock
    endings:
      - $Culprit had always supposed that it was about trains. The sock is put back, by public subscription.
      - $Culprit had been trying since Whitsun to learn the platform for Crewe, and leaves on the next train, waving.
  - title: Lost Property
    opening: A tuba, a stuffed bear and nine hundred umbrellas have left the lost property office at Dawdle Junction. Somebody has been returning them to their owners.
    villain: the busybody
    deed: returned the lost property
    evidence: the address book
    endings:
      - $Culprit expected thanks. By Friday the tuba has been left on the same train, this time under a seat.
      - $Culprit was handed in as a baby, and has never liked to see things wait. A couple from Goole arrive, with a very old ticket.
  - title: The Wrong Kind of Leaves
    opening: Every autumn, Dawdle Junction closes for a restful week because of a leaf on the line. Somebody has picked it up.
    villain: the blunderer
    deed: picked up the leaf
    evidence: the leaf
    endings:
      - $Culprit was making a nature table. The leaf, which is linen and has been in the stationmaster’s family for years, is returned to its case.
      - $Culprit wanted to get to work, and is referred to a doctor.
  - title: A Small Branch Line
    opening: The night express has been sent down the wrong track at Dawdle Junction. It is now standing, very quietly, in a garden.
    villain: the saboteur
    deed: changed the points
    evidence: the lever
    endings:
      - $Culprit lives there, and had a lot of shopping. The first-class passengers are being shown the dahlias.
      - $Culprit had promised a nephew a train for his birthday, and left it rather late.
  - title: The Station Cat
    opening: The cat at Dawdle Junction has slept on the same bench for nine years. Somebody has stuck a label on him, and he has been to Aberdeen.
    villain: the prankster
    deed: posted the cat
    evidence: the paste brush
    endings:
      - $Culprit wanted to sit down. The cat, who did not wake, is charged the excess fare.
      - $Culprit felt that he ought to see something of the world. He has come back with a kipper and a slight accent.

witnesses:
  - {opens: "The porter drops your trunk, the better to tell you that $facts.", adds: "Dropping the other, he adds that $facts."}
  - {opens: "The loudspeaker regrets to announce that $facts.", adds: "It apologises for the fact that $facts."}
  - {opens: "A boy who collects engine numbers has also written down that $facts.", adds: "He has underlined that $facts."}
  - {opens: "The wheel tapper thinks it rings true that $facts.", adds: "Two wheels on, he adds that $facts."}
  - {opens: "The buffet lady, wringing out the tea, says that $facts.", adds: "With the rock cake comes word that $facts."}
  - {opens: "The signalman lets it through, after a wait, that $facts.", adds: "Close behind comes the news that $facts."}
  - {opens: "A man who has been changing trains since Tuesday has noticed that $facts.", adds: "From platform two, he saw that $facts."}
  - {opens: "The driver of the express shouts, all in one second, that $facts.", adds: "The guard’s van adds that $facts."}
  - {opens: "The ticket inspector examines both sides, and accepts that $facts.", adds: "It is also valid that $facts."}
  - {opens: "The weighing machine gives you a card: eleven stone, and it seems that $facts.", adds: "Another penny reveals that $facts."}
  - {opens: "The booking clerk says, through very small holes, that $facts.", adds: "The return half is that $facts."}
  - {opens: "A lady saying a long goodbye breaks off to tell you that $facts.", adds: "Trotting beside the train, she adds that $facts."}
