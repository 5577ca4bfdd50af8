lists:
  person: [Aurelio, Bianca, Casimir, Delphine, Emil, Fenella, Gustav, Jolanta, Magnus, Odile, Rosalba, Tancred]
  room: [the wardrobe, the wig room, the foyer, the prop store, the canteen, the box office, the paint shop]
  thing: [the spear, the helmet, the bouquet, the fan, the lantern, the goblet, the cloak]

words: {spot: the stage door, meal: a cold supper, keeper: the stage manager}

crimes:
  - title: The Missing Top C
    opening: At the Municipal Opera, the last page has vanished from every copy of the score. The heroine has been dying since Tuesday, and cannot stop.
    villain: the thief
    deed: stole the finale
    evidence: the last page
    endings:
      - $Culprit cries every time, and wanted her to pull through just once. The page is restored, and the soprano dies on Friday to general relief.
      - $Culprit is paid by the hour, and has already put down a deposit on a villa. The critics praise the production’s breadth.
  - title: Exit, by Swan
    opening: The Municipal Opera’s clockwork swan should glide. At the dress rehearsal it crossed the stage at forty miles an hour, and the tenor has since wired from the next town.
    villain: the saboteur
    deed: overwound the swan
    evidence: the winding key
    endings:
      - $Culprit had a last train to catch, and thought that the third act dragged. The new tempo is kept, and the tenor is given goggles.
      - $Culprit knows the tenor’s part by heart and, by chance, had the tights on underneath. The swan is let off with a caution.
  - title: A Rave Review
    opening: The *Courier* has printed a glowing notice of the Municipal Opera. As its critic has not enjoyed anything for thirty years, the police were called at once.
    villain: the forger
    deed: forged the review
    evidence: the typewriter
    endings:
      - $Culprit should not have given eleven paragraphs to the second peasant from the left. The critic calls the confession “overlong, and flat in places”.
      - $Culprit only wanted something to send home. The run has sold out, and the critic, greeted warmly in the street, has had to lie down.
  - title: A Glass Too Many
    opening: The Municipal Opera’s soprano is famous for shattering a wine glass with her top note. Last night it shattered while she was still breathing in.
    villain: the accomplice
    deed: rigged the glass
    evidence: the catapult
    endings:
      - $Culprit has done it from the wings for eleven years, and had never before had hiccups. The soprano, who did not know, is told that she is getting stronger.
      - $Culprit has a seat very near the top note, and hoped that she would see no need to go on.
  - title: Snow in Seville
    opening: The Municipal Opera’s *Carmen* was played last night in a blizzard. Somebody had loaded the wrong sack, and the bull has a cold.
    villain: the saboteur
    deed: made it snow
    evidence: the empty sack
    endings:
      - $Culprit spent all summer cutting out the flakes for an opera that was cancelled, and was not going to see them wasted.
      - $Culprit tore up a love letter in the rafters, and then the other nine hundred. The front stalls have been piecing them together, and are on the writer’s side.
  - title: The Phantom’s Notice
    opening: The Municipal Opera has always been proud of its phantom. Now somebody has sent him a bill for forty years’ use of Box Five, and he has left for the cinema.
    villain: the busybody
    deed: billed the phantom
    evidence: the receipt book
    endings:
      - $Culprit cannot bear a column that does not add up. The phantom is coaxed back with a pensioner’s rate, matinées only.
      - $Culprit wanted the box for an aunt. She is so much more frightening that nobody asks for him back.
  - title: The Short Baton
    opening: Somebody has been sawing a little off the conductor’s baton every night. The Municipal Opera now plays so quietly that the audience can be heard knitting.
    villain: the saboteur
    deed: shortened the baton
    evidence: the fretsaw
    endings:
      - $Culprit sits in front of the trombones. The conductor, who thought that he was growing, is bitterly disappointed.
      - $Culprit has a baby asleep in the harp case. The company finishes the season on tiptoe.

witnesses:
  - {opens: "The prompter hisses, before you have finished asking, that $facts.", adds: "Louder, he adds that $facts."}
  - {opens: "The contralto is resting her voice, so writes in lipstick that $facts.", adds: "A second mirror says that $facts."}
  - {opens: "Through a mouthful of pins, the dresser confides that $facts.", adds: "Taking in your coat, she adds that $facts."}
  - {opens: "The back half of the stage horse has heard that $facts.", adds: "The front half knows that $facts."}
  - {opens: "The chorus informs you, six times and in harmony, that $facts.", adds: "The encore reveals that $facts."}
  - {opens: "The triangle player, with ninety bars’ rest to fill, has established that $facts.", adds: "*Ting.* She also knows that $facts."}
  - {opens: "A stagehand, lowered on a cloud, announces that $facts.", adds: "Ascending, he calls that $facts."}
  - {opens: "The tenor, stabbed some time ago, rises on one elbow to sing that $facts.", adds: "Rallying, he adds that $facts."}
  - {opens: "The call boy bangs on your door: five minutes, and he hears that $facts.", adds: "Two minutes, and he hears that $facts."}
  - {opens: "The understudy, who watches everybody’s health, has noticed that $facts.", adds: "She is also word perfect that $facts."}
  - {opens: "A head comes up through the trapdoor to say that $facts.", adds: "Sinking, it adds that $facts."}
  - {opens: "The critic regrets to report, at some length, that $facts.", adds: "He is unmoved to learn that $facts."}
