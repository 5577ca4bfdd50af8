setting: liner
lists:
  person: [Agatha, Bridget, Constance, Edith, Maud, Nora, Prudence, Tabitha]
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
  claims:
    - The deck steward hears everything while tucking them in. $Facts.
    - A small boy, being measured for a jersey, overheard that $facts.
    - King Neptune, really the purser, has taken statements. $Facts.
    - You lie in the next deckchair, under a newspaper. $Facts.
  characters:
    - The purser has the list of who was offered a share. $Facts.
    - You check their stitch counts against their boasts. $Facts.
    - “$Facts,” says the chaplain, who has played them all at whist.
    - The customs man has heard their declarations, then opened their trunks. $Facts.
