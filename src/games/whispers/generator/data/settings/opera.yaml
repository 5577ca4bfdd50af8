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

witnesses:
  - {opens: "The prompter hisses, before you have finished asking, that $facts.", adds: "Louder, he adds that $facts."}
  - {opens: "The contralto is resting her voice, so writes in lipstick that $facts.", adds: "A second mirror says that $facts."}
  - {opens: "Through a mouthful of pins, the dresser confides that $facts.", adds: "Taking in your coat, she adds that $facts."}
  - {opens: "The back half of the stage horse has heard that $facts.", adds: "The front half knows that $facts."}
  - {opens: "The chorus informs you, six times and in harmony, that $facts.", adds: "The encore reveals that $facts."}
  - {opens: "The triangle player, with ninety bars’ rest to fill, has established that $facts.", adds: "*Ting.* She also knows that $facts."}
  - {opens: "A stagehand, lowered on a cloud, announces that $facts.", adds: "Ascending, he calls that $facts."}
