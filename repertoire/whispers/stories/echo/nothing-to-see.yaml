setting: zoo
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
  - {opens: "The woman who delivers the flies stays for a chat, and hears that $facts.", adds: "With the bluebottles comes word that $facts."}
  - {opens: "A professor, who has been studying the empty tank since June, overheard that $facts.", adds: "His paper will also show that $facts."}
  - {opens: "The vet, inside the hippopotamus while the keepers talked, booms that $facts.", adds: "Further in, he heard that $facts."}
  - {opens: "The snake charmer, who lunches with the keepers, wheezes that $facts.", adds: "Rather tightly wrapped, she adds that $facts."}
