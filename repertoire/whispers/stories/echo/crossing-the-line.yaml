setting: liner
words:
  title: Crossing the Line
  opening: The passengers of the liner *Patience* paid a guinea each to see the Equator. It has now been hauled in, and proves to be four hundred yards of red wool.
  link: Nobody could unroll so much without the ship’s knitting circle knowing, and the circle has not left its deckchairs since Southampton. Some of the knitters were offered a share of the takings, and have sworn to mislead you in every particular. The others were not, and are most anxious to help.
  turn: One knitter has been holding another’s wool all voyage, and has taken in a good deal of yarn.
  villain: the swindler
  deed: faked the Equator
  evidence: the bag of guineas
  ask_room: Where are the guineas?
  ask_hour: When was the Equator paid out?
  ask_dupe: Who had the wool pulled over their eyes?
  reveal: $Dupe had also paid the guinea, twice, and still thinks that it was worth seeing.
  ending:
    - $Culprit offers everybody their money back, or a half share in the Tropic of Capricorn. Most take the share.
    - $Culprit hated to think of the children looking over the side for nothing. The captain asks quietly where, in that case, they are.
witnesses:
  - {opens: "The deck steward, tucking in the knitters, has picked up that $facts.", adds: "With the beef tea comes word that $facts."}
  - {opens: "Green, and gripping the rail by the deckchairs, the ship’s doctor heard that $facts.", adds: "Between waves, you gather that $facts."}
  - {opens: "King Neptune, who is really the purser, has had it from the circle that $facts.", adds: "Lifting his beard, he adds that $facts."}
  - {opens: "A small boy, being measured for a jersey, could not help hearing that $facts.", adds: "By the second sleeve, he knew that $facts."}
