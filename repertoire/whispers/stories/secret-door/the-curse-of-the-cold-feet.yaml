setting: museum
lists:
  person: [Alaric, Bede, Cressida, Flinders, Gertrude, Horatia, Marmaduke, Thea]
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
  people:
    - The night watchman had done upstairs before he ran. $Facts.
    - “$Facts,” says the boilerman, who hears every grating.
    - The cleaner reads footprints like a newspaper, and reports that $facts.
    - $Facts. A colleague, stuck in some armour, clanked past them all.
  things:
    - The cataloguer had just ticked off the hollow exhibits. $Facts.
    - You match the clean rings in the dust. $Facts.
    - “$Facts,” says the label writer, who was touring with her paste.
    - A student had sketched each room. Her drawings show that $facts.
  figure:
    - "You put an ear to the pipe. Somebody was gargling: $facts."
    - “$Facts,” says the nurse, who heard a throat that needed her.
    - The boilerman tapped his way towards a croak. $Facts.
    - A trail of lozenge papers shows that $facts.
