setting: zoo
lists:
  person: [Archie, Bess, Clive, Dinah, Fred, Hattie, Leo, Polly]
words:
  title: Nothing to See
  opening: The chameleon has been Puddleby Zoo’s cleverest exhibit all summer. It now emerges that he was taken out of his tank in May.
  link: The keepers have known all along, and have been pointing him out to visitors twice a day. Some are ashamed, and ready to talk. Others have been at it so long that they can no longer stop. Searching is useless, for obvious reasons.
  turn: One keeper has been too long with the parrots, and will say anything that is said clearly, with a peanut.
  villain: the thief
  deed: took the chameleon
  evidence: the chameleon
  ask_room: Where is the chameleon, if you look closely?
  ask_hour: When was the chameleon taken?
  ask_dupe: Who has been parroting the thief?
  reveal: $Dupe is very sorry, is very sorry, and is moved to the fish.
  ending:
    - $Culprit thought that he looked tired, after a school party in striped blazers. The empty tank remains very popular.
    - $Culprit had been borrowing him as a tie, because he goes with everything, and put him down somewhere.
witnesses:
  claims:
    - The woman who delivers the flies stays for a chat. $Facts.
    - The vet was inside the hippopotamus while the keepers talked. $Facts.
    - “$Facts,” says the professor, who has interviewed them for his paper.
    - You stand very still by the keepers’ hut, and hear that $facts.
  characters:
    - The head keeper has checked their feeding books against the buckets. $Facts.
    - You ask each keeper whether the stuffed lion is asleep. $Facts.
    - “$Facts,” says the curator, after twenty years of their expenses.
    - A schoolboy has looked up everything they ever told him. $Facts.
