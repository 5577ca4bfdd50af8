setting: circus
lists:
  person: [Alonzo, Bruno, Coco, Fifi, Goliath, Mitzi, Pepe, Trixie]
words:
  title: The Flea Has Fled
  opening: The star of the flea circus at Bellamy’s has vanished from her own birthday supper. Everybody is being very careful how they sit.
  link: She was in the middle of the table, taking a bow. She cannot resist a spilt drink, and a thin trail of one was laid from there to somebody’s plate. It has since been wiped up, and she is thought to be still on the chair, in a matchbox.
  turn: The flea can read a place card, and would never have hopped towards a person whom she distrusted. So an acrobatic exchange took place under the cloth.
  villain: the kidnapper
  figure: the one with the itch
  deed: took the flea
  evidence: the matchbox
  ask_chair: To which chair was the flea lured?
  ask_drink: What was the flea lured with?
  ask_dupe: Whose place did the kidnapper take?
  reveal: The flea had believed that she was going to $dupe, of whom she has always been fond, especially the ankles.
  ending:
    - $Culprit denies everything for ten minutes, and then has to scratch. She goes on that night, visibly well fed.
    - $Culprit had promised her to a spaniel with connections in London. She opens there in May.
witnesses:
  figure:
    - The flea’s manager knows her work when he sees it scratched. $Facts.
    - One chair back has been rubbed quite smooth. You deduce that $facts.
    - “$Facts,” says the monkey trainer, whose pupils offered to help.
    - The contortionist was asked to reach a shoulder blade. $Facts.
  drinks:
    - The juggler served all the drinks at once, and missed nobody. $Facts.
    - “$Facts,” says the fire-eater, who begged a sip of each.
    - The fortune teller has read everybody’s dregs, and sees that $facts.
    - You go over the drips with the flea’s magnifying glass. $Facts.
  seats:
    - The ringmaster read out the place cards, and heard the chatter. $Facts.
    - An acrobat swung over, glimpsing now a card, now a head. $Facts.
    - “$Facts,” says the mind reader, who had the cards to help.
    - Between the cards and the knife thrower’s memory, you learn that $facts.
