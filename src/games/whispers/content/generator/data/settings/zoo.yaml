lists:
  person: [Arnold, Bunty, Cecil, Dinah, Edgar, Frances, Gerald, Hazel, Joyce, Leonard, Olive, Wilbur]
  room: [the aquarium, the aviary, the reptile house, the ape house, the tea garden, the hay loft, the clinic]
  thing: [the broom, the fish pail, the ladder, the net, the hosepipe, the wheelbarrow, the banana]

words: {spot: the turnstile, meal: the keepers’ lunch, keeper: the head keeper}

crimes:
  - title: A Horse of Another Colour
    opening: The zebra at Puddleby Zoo has been out in the rain, and is a donkey.
    villain: the forger
    deed: painted the donkey
    evidence: the tin of whitewash
    endings:
      - $Culprit lent the real one to a friend, for a road crossing. The donkey, who has tasted fame, refuses to go back to the beach.
      - $Culprit has done it every Monday for nine years, and asks that nobody look too closely at the leopard.
  - title: The Chimps’ Tea Party
    opening: Crowds come to Puddleby Zoo to see the chimpanzees throw their tea about. Somebody has taught them manners.
    villain: the meddler
    deed: reformed the chimpanzees
    evidence: the etiquette book
    endings:
      - $Culprit could not bear to see the milk go in first. The chimpanzees now come to the bars at four, to watch the public eat.
      - $Culprit has nobody else to have to tea. The eldest chimpanzee has sent a note, regretting that they are engaged on Thursday.
  - title: The Great Escape
    opening: Somebody has left the gate open for the giant tortoise at Puddleby Zoo. He made his break on Sunday, and is nearly through it.
    villain: the accomplice
    deed: freed the tortoise
    evidence: the padlock
    endings:
      - $Culprit had a boat waiting, for the spring after next. The tortoise is turned round, and believes himself to be in Ecuador.
      - $Culprit had been slipped a lettuce leaf with a plan on it. The ports have been warned, and told that there is no hurry.
  - title: In the Pink
    opening: The flamingos at Puddleby Zoo take their colour from their food. Somebody has been giving them mint sauce.
    villain: the prankster
    deed: turned the flamingos green
    evidence: the sauce boat
    endings:
      - $Culprit felt that they clashed with the geraniums. They are now invisible on the lawn, and the mower has been stopped.
      - $Culprit had hoped, by stages, to arrive at a tartan. They are put on a strict course of beetroot.
  - title: An Elephant Forgets
    opening: The elephant at Puddleby Zoo never forgets, thanks to a knot in her trunk. Somebody has undone it, and she has missed her mother’s birthday.
    villain: the meddler
    deed: undid the knot
    evidence: the stepladder
    endings:
      - $Culprit has owed her a bun since 1922, and could no longer meet her eye. It comes back to her during the apology.
      - $Culprit thought that it looked uncomfortable. She has had her first good sneeze in years, and the bandstand is being fetched back.
  - title: Nothing to See
    opening: The chameleon has been Puddleby Zoo’s cleverest exhibit for six years. It now emerges that he was taken home after the first week.
    villain: the thief
    deed: took the chameleon
    evidence: the jar of flies
    endings:
      - $Culprit would gladly give him back, but put him down on the sofa in 1929. The empty tank remains very popular.
      - $Culprit has been wearing him to work as a tie, so that he should not miss his friends.
  - title: No Laughing Matter
    opening: The hyena at Puddleby Zoo has not laughed since Friday. Somebody has explained the joke.
    villain: the spoilsport
    deed: explained the joke
    evidence: the diagram
    endings:
      - $Culprit had always taken it personally. The hyena recovers on seeing the mayor step backwards into the sea lions.
      - $Culprit felt that he was laughing at the wrong part. He now nods slightly, and says that it is clever.

witnesses:
  - {opens: "The giraffe keeper calls down from his ladder that $facts.", adds: "From higher up, he can see that $facts."}
  - {opens: "The snake keeper, rather tightly wrapped, wheezes that $facts.", adds: "With her last puff, she adds that $facts."}
  - {opens: "The vet’s voice, from inside the hippopotamus, booms that $facts.", adds: "Further in, he finds that $facts."}
  - {opens: "A mynah bird repeats, in the director’s voice, that $facts.", adds: "It coughs, and adds that $facts."}
  - {opens: "The sloth keeper gets round to telling you that $facts.", adds: "Towards evening, he adds that $facts."}
  - {opens: "A small girl with her head through the railings has had time to see that $facts.", adds: "Buttered, she adds that $facts."}
  - {opens: "The sea lions’ trainer tosses you a herring, and the news that $facts.", adds: "You clap, and learn that $facts."}
  - {opens: "The bat keeper, who thinks better upside down, recalls that $facts.", adds: "She has also picked up that $facts."}
  - {opens: "The ice-cream man, keeping an eye on the pelican, says that $facts.", adds: "One cornet short, he adds that $facts."}
  - {opens: "The camel driver tells you, between lurches, that $facts.", adds: "From the other hump you hear that $facts."}
  - {opens: "The ant keeper has it from thousands of sources that $facts.", adds: "They all agree that $facts."}
  - {opens: "The skunk keeper shouts, from where he has been asked to stand, that $facts.", adds: "The wind brings word that $facts."}
