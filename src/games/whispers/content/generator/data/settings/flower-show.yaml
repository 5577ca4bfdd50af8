lists:
  person: [Agnes, Barnaby, Clement, Dilys, Edwin, Freda, Godfrey, Hester, Lionel, Mabel, Norris, Winnie]
  room: [the vestry, the tea room, the kitchen, the cloakroom, the seed store, the office, the porch]
  thing: [the trowel, the bucket, the deckchair, the flask, the gnome, the rake, the umbrella]

words: {spot: the village hall, meal: the committee lunch, keeper: the show secretary}

crimes:
  - title: The Hollow Marrow
    opening: The favourite at Nether Sopwell’s flower show weighed four stone at breakfast. By the judging it weighed three pounds, and rang when tapped.
    villain: the saboteur
    deed: hollowed out the marrow
    evidence: the spoon
    endings:
      - $Culprit has come second for nineteen years, and might never have been suspected but for entering forty jars of marrow chutney. The chutney comes second.
      - $Culprit meant only to see whether it was solid all through. “And it was,” the committee is told, with real admiration.
  - title: A Rose by Another Hand
    opening: Nether Sopwell was proud to have grown the world’s first blue rose. Then it rained.
    villain: the forger
    deed: painted the rose
    evidence: the paintbrush
    endings:
      - $Culprit confesses, with blue thumbs. The rose is disqualified from Flowers, moved two tables along, and takes first prize in Watercolours.
      - $Culprit had bet the whole village that it could be done, and points out that nobody said *grown*. The parish council has been in session ever since.
  - title: Every Ticket a Winner
    opening: The same tin of pilchards has been first prize in Nether Sopwell’s raffle since 1931, and every winner has had the decency to give it back. Now it has gone.
    villain: the thief
    deed: took the pilchards
    evidence: the tin
    endings:
      - $Culprit had won it three times, and could not face a fourth. The tin is returned unopened, to the relief of the fire brigade.
      - $Culprit was simply hungry, and is expected to be sitting up by Thursday. The empty tin will be raffled as usual.
  - title: The Scarecrow Walks
    opening: The best scarecrow in Nether Sopwell has been found in the front pew, in the bishop’s hat. It has already been asked to present the prizes.
    villain: the prankster
    deed: moved the scarecrow
    evidence: the straw
    endings:
      - $Culprit had been told to fetch the bishop, and is very short-sighted. The bishop is found in the beans, where he has done wonders.
      - $Culprit could not face the usual speech. The scarecrow’s is agreed to be the best for years, and it is booked for the harvest supper.
  - title: A Snail’s Pace
    opening: Two hundred snails have been let loose in Nether Sopwell’s lettuce tent. They are expected to reach the exhibits by Thursday.
    villain: the saboteur
    deed: let out the snails
    evidence: the jam jar
    endings:
      - $Culprit had meant it as a lightning raid, and set it going in June. The snails are led away without a struggle.
      - $Culprit keeps them for racing, and was giving them a gallop. The lettuces are moved a foot to the left, and the crisis passes.
  - title: The Bought Sponge
    opening: The winning sponge at Nether Sopwell’s show was entered without a name. On being cut, it was found to contain a price ticket.
    villain: the cheat
    deed: entered a shop cake
    evidence: the baker’s box
    endings:
      - $Culprit breaks down, and names the shop. The other eleven entrants look at the floor, having met in the queue.
      - $Culprit did bake one, and produces it. The committee withdraws all charges, and uses it to mend the step.
  - title: Wet Later
    opening: Nether Sopwell chooses the day of its show by the vicar’s barometer, which has promised *Set Fair* all week. The marquee is now afloat, and the needle turns out to be glued.
    villain: the meddler
    deed: glued the barometer
    evidence: the glue pot
    endings:
      - $Culprit is the only entrant in Watercress, and has swept the board.
      - $Culprit was tired of bad news at breakfast, and has also done the bathroom scales. The marquee is sighted off Upper Sopwell.

witnesses:
  - {opens: "The vicar, who never gossips, asks you to pray over the news that $facts.", adds: "He would hate it to get about that $facts."}
  - {opens: "The postmistress happens to know, envelopes being so thin, that $facts.", adds: "With your change comes word that $facts."}
  - {opens: "The constable licks his pencil and reads out that $facts.", adds: "Overleaf, it says that $facts."}
  - {opens: "For one toffee apple, a Brownie reveals that $facts.", adds: "A second buys the news that $facts."}
  - {opens: "From inside her veil, the beekeeper murmurs that $facts.", adds: "She has already told the bees that $facts."}
  - {opens: "Between blasts, the band’s tuba player tells you that $facts.", adds: "Eight bars later, he adds that $facts."}
  - {opens: "The jam judge, holding a jar to the light, rules that $facts.", adds: "She further finds that $facts."}
  - {opens: "The scoutmaster spells out, with two flags, that $facts.", adds: "Having picked one up, he adds that $facts."}
  - {opens: "The fortune teller, who is also the district nurse, foresees that $facts.", adds: "Your tongue tells her that $facts."}
  - {opens: "From the stocks, between sponges, the headmaster states that $facts.", adds: "Dripping, he adds that $facts."}
  - {opens: "A morris dancer jingles up to confide that $facts.", adds: "On the way back, he adds that $facts."}
  - {opens: "The oldest inhabitant was here when it was all fields, and says that $facts.", adds: "Woken again, she says that $facts."}
