setting: spy-school
lists:
  person: [Anton, Bulstrode, Celeste, Dmitri, Hedda, Lucian, Natasha, Xavier]
words:
  title: The School Photograph
  opening: The Academy for Spies has had its yearly photograph taken. Through somebody’s malice, everyone in it can be recognised.
  link: The lens is always smeared with butter beforehand. This year the camera was left on the prefects’ tea table, where one of them dipped a napkin in a cup and cleaned it. The photograph itself has been eaten, as regulations require.
  turn: $agent1 and $agent2 were top in Caution, and never face a witness. They took down the whole thing over their shoulders, in pocket mirrors.
  villain: the mole
  figure: the one with the buttery napkin
  deed: cleaned the lens
  evidence: the napkin
  ask_chair: At which chair was the lens cleaned?
  ask_drink: What was the napkin dipped in?
  reveal: The two agents are commended for their caution, and walk backwards into the door.
  ending:
    - $Culprit’s mother had asked for one that she could put on the piano. The whole year has to be issued with new faces.
    - $Culprit wanted to know who else was in the school. It turns out to be four enemy agents and a man who came about the drains.
witnesses:
  figure:
    - The laundress has one greasy napkin, and knows where it lay. $Facts.
    - Something kept sliding off one lap. The Observation master noted that $facts.
    - “$Facts,” says the bloodhound’s handler. The dog likes butter.
    - You follow a smear from the butter dish. $Facts.
  drinks:
    - The prefects’ food taster had a sip from every cup. $Facts.
    - “$Facts,” says the tea urn, who is a visiting lecturer.
    - A new boy practising doping had to learn whose was whose. $Facts.
    - The Chemistry mistress analyses all cups before washing up. $Facts.
  seats:
    - The photographer had them in his viewfinder all through tea. $Facts.
    - Each prefect was being followed, and the followers agree that $facts.
    - “$Facts,” says the man who ate the photograph, having looked first.
    - A pupil under the table was searching their pockets. $Facts.
