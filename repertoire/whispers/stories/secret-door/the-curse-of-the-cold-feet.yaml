setting: museum
lists:
  thing: [the vase, the conch, the Viking horn, the helmet, the Roman drain, the ear trumpet, the coconut]
words:
  title: The Curse of the Cold Feet
  opening: At closing time the Borough Museum’s mummy groaned, and asked for better heating.
  link: Its case stands over a hot-air pipe, which has never carried any hot air but carries a voice beautifully. The pipe has a grating in each of the rooms upstairs. Somebody knelt at one, and spoke through something hollow to sound more dead.
  turn: The founder dug up tombs for forty years, and could not put up a building without a false wall in it.
  villain: the hoaxer
  figure: the one with the hoarse voice
  deed: made the mummy talk
  evidence: the grating
  ask_room: From which room did the mummy speak?
  ask_thing: What did the hoaxer groan through?
  ask_exit: Where does the founder’s false wall open?
  reveal: The wall slides back in $exit. It has a curse on it, and a bolt, and the bolt has been oiled.
  ending:
    - $Culprit had sent eleven memos about the radiators, and thought that it might come better from a king. The boiler is mended within the week.
    - $Culprit confesses to everything but the second groan. The heating is turned up, to be on the safe side.
witnesses:
  - {opens: "The night watchman had begun his round, and before he ran he saw that $facts.", adds: "From under the desk, he adds that $facts."}
  - {opens: "The boilerman, who has nothing to do but listen to the pipes, heard that $facts.", adds: "A distant knocking tells him that $facts."}
  - {opens: "A suit of armour upstairs clears its throat. The colleague inside reports that $facts.", adds: "Oiled, he adds that $facts."}
  - {opens: "The cleaner, who reads footprints like a newspaper, says that $facts.", adds: "Mopping back, she adds that $facts."}
