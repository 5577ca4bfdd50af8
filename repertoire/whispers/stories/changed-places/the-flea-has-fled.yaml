setting: circus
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
  - {opens: "The flea’s manager, who was watching through a magnifying glass, saw that $facts.", adds: "Enlarged, it appears that $facts."}
  - {opens: "The juggler, who served all the drinks at once, recalls that $facts.", adds: "He nearly drops the news that $facts."}
  - {opens: "Hanging by her teeth above the table, an acrobat indicates that $facts.", adds: "Let down, she says that $facts."}
  - {opens: "The knife thrower, who was cutting the cake from the door, noticed that $facts.", adds: "Beside your ear, you learn that $facts."}
