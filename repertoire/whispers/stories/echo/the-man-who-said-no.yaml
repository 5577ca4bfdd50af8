setting: film-studio
lists:
  person: [Buddy, Chester, Della, Elmer, Gwen, Marcia, Sol, Wanda]
words:
  title: The Man Who Said No
  opening: The head of Colossal Pictures keeps a man to say yes. Somebody has lent the man a dictionary, and he has found another word.
  link: The great man’s assistants were all in the outer office, and saw it handed over. Those who are leaving the business will tell you the truth. Those who hope to get on in it gave that up years ago, and are not going to start now.
  turn: One assistant is in training as the next yes-man, and practises by agreeing with whoever spoke last.
  villain: the agitator
  deed: corrupted the yes-man
  evidence: the dictionary
  ask_room: Where has the dictionary been hidden?
  ask_hour: When did the yes-man learn to say no?
  ask_dupe: Who has been agreeing with the agitator?
  reveal: Asked whether it was wise to believe all that, $dupe says yes, and gets the job.
  ending:
    - $Culprit only wanted to see what would happen. It has saved the studio two million, and the man has been sacked.
    - $Culprit wanted to know whether he minded the window open. The great man has had the new word looked up, and is thinking of buying the rights.
witnesses:
  claims:
    - The manicurist does the whole outer office, and has heard that $facts.
    - A silent star, waiting there since 1929, has been lip-reading. $Facts.
    - "Somebody left the dictating machine on. You play it back: $facts."
    - “$Facts,” says the child star, who listens at doors.
  characters:
    - The staff manager knows who has given notice. $Facts.
    - You ask them what they thought of the last picture. $Facts.
    - “$Facts,” says the telephonist, who hears “He’s out” and can see.
    - The prop room’s lie detector is real, and proves that $facts.
