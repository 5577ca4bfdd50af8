setting: film-studio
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
  - {opens: "The manicurist, who does the whole outer office, has heard that $facts.", adds: "On the other hand, she hears that $facts."}
  - {opens: "A silent star, waiting there since 1929, holds up a card saying that $facts.", adds: "She swoons. The next card says that $facts."}
  - {opens: "The former yes-man will not help. No. He merely mentions that $facts.", adds: "Under protest, he adds that $facts."}
  - {opens: "The child star, who listens at the office door, tells you that $facts.", adds: "His mother adds that $facts."}
