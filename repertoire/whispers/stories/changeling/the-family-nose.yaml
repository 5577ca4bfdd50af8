setting: castle
lists:
  person: [Archibald, Cordelia, Eustace, Georgiana, Hugo, Lucasta, Ranulph, Theodora]
words:
  title: The Family Nose
  opening: The portraits at Castle Drear all had the famous family nose. Somebody has cleaned them, and it has come off.
  link: So have the names. The living family hung together on one wall, as a tree, and without the noses nobody can tell who was where. The servants saw who had the sponge, but they know the family only as So-and-so’s cousin. The solicitor, who has a will to read, is waiting.
  turn: Nanny now mentions that there was once a bath night when she had two of the family in together, and had left her spectacles downstairs.
  villain: the vandal
  figure: the one with wrinkled fingertips
  deed: cleaned the portraits
  evidence: the sponge
  role1: the heir
  role2: the bearer of the sword
  ask_first: Who gets the castle, now that noses do not count?
  ask_second: Who has the right to carry the family sword?
  ask_dupe: Whom did Nanny mix up with the vandal?
  reveal: $Dupe and $culprit exchange bedrooms, napkin rings and a lifetime of birthday presents. Nanny says that they were both clean, which is the main thing.
  ending:
    - $Culprit meant it as a birthday surprise. Underneath, every portrait has the ears of the family’s coachmen.
    - $Culprit was tired of being told that it would grow. The earl is asked to hold still, and the sponge is fetched.
witnesses:
  roles:
    - The solicitor will name no names, but lets fall that $facts.
    - “$Facts,” says the footman, who knows them by rank and hands.
    - The butler ranks everybody for dinner, and notices their fingers. $Facts.
    - You listen in the servants’ hall, where only nicknames are used. $Facts.
  ages:
    - The sexton has been through the dates in the parish register. $Facts.
    - The picture hanger put them up in order of birth. $Facts.
    - A port was laid down for each baby. By the labels, $facts.
    - “$Facts,” says the midwife, who keeps a diary.
  kin:
    - The painter was told whom to make resemble whom. $Facts.
    - You read the inscriptions on the christening mugs. $Facts.
    - “$Facts,” says Nanny, who has always understood so.
    - The family sent its own entry to the peerage, stating that $facts.
