setting: liner
words:
  title: A Foggy Note
  opening: The foghorn of the liner *Patience* has changed its tune. It now gives a low, tender gargle, and the ship is being followed by eleven whales.
  link: Its air pipe comes up through the middle of a table in the saloon, and looks very like a vase. At dinner somebody took one mouthful of a drink and poured the rest down it. The engineer will not put his arm in until he has all the particulars.
  turn: The saloon tables swivel, for rough weather. Somebody wanted a particular glass, and waited for a wave to blame it on.
  villain: the meddler
  figure: the one with the tuning fork
  deed: doctored the foghorn
  evidence: the air pipe
  ask_chair: From which chair was the foghorn dosed?
  ask_drink: What is the foghorn gargling?
  ask_turned: How far did the meddler swing the table?
  reveal: The table had swung by $turned. The log shows that the sea was like a millpond, and that only one diner cried “Whoops!”
  ending:
    - $Culprit has perfect pitch, and had suffered since Southampton. The largest whale is let down gently, off Madeira.
    - $Culprit had a bet on an early arrival. With the whales pushing, the ship takes the record by two days.
witnesses:
  - {opens: "The saloon steward, who put down every glass himself, states that $facts.", adds: "With the cheese comes word that $facts."}
  - {opens: "The wireless operator, dining at the next table, taps out that $facts.", adds: "On the teapot, she adds that $facts."}
  - {opens: "The chief engineer was squinting up the pipe, and saw that $facts.", adds: "Wiping it, he adds that $facts."}
  - {opens: "A naturalist, who had not yet noticed the whales, observed that $facts.", adds: "Rushing to the rail, she adds that $facts."}
