setting: spy-school
lists:
  person: [Alexis, Blake, Cora, Dragan, Felix, Katya, Mata, Vesper]
words:
  title: The Open Secret
  opening: The Academy for Spies is disguised as a dull pickle factory. Somebody has made a batch properly, and it has won a medal.
  link: Coach parties are expected. The senior class all know who did it, since they spend their days following one another. But it is examination week, in which some of them are being marked on Accurate Reporting and the rest on Deceit, and the timetable is secret.
  turn: $agent1 and $agent2 have happened to scratch their ears in the way that means “I am from Head Office”. Nothing false is allowed to reach them.
  villain: the traitor
  deed: improved the pickles
  evidence: the recipe
  ask_room: Where is the recipe hidden?
  ask_hour: When were the pickles improved?
  reveal: Head Office, on being asked, cannot be sure that the two agents do not work there, and sends them a pension.
  ending:
    - $Culprit never wanted to be a spy, and has a way with onions. Pickles now bring in more than secrets, and are harder to get into.
    - $Culprit had mistaken the recipe for a cipher, and followed it to see where it led. The enemy has ordered twelve jars.
witnesses:
  claims:
    - A microphone in a gherkin has picked up that $facts.
    - The Camouflage mistress is somewhere in their common room. “$Facts.”
    - You steam open the class’s reports on one another. $Facts.
    - A double agent lunches with the class, twice, and hears that $facts.
  characters:
    - You find a scrap of the secret timetable in the chutney. $Facts.
    - “$Facts,” blurts the lecturer in Resisting Questions, who set the papers.
    - The librarian knows who has borrowed which textbook. $Facts.
    - The invigilator gave out the Deceit papers himself, and knows that $facts.
