setting: museum
lists:
  person: [Ambrose, Cornelius, Dorcas, Eustace, Hypatia, Lavinia, Octavia, Septimus]
  thing: [the cello case, the rolled carpet, the ski bag, the drainpipe, the map tube, the bolster, the long clock]
words:
  title: A Bone to Pick
  opening: The Borough Museum’s dinosaur has stood on four legs for a century. It now stands on three and a hatstand.
  link: The join is so neat that nobody noticed until closing time. The gallery was open only to students of the subject, whose bags stay in the cloakroom all day. A shin bone is five feet long, and every one of them had come with something that would hold it.
  turn: Towards closing time, word went round that the doorman was searching people, and it seemed wiser to let somebody else be searched.
  villain: the thief
  figure: the one with plastery knees
  deed: took the dinosaur’s leg
  evidence: the shin bone
  ask_hour: When did the dinosaur lose its leg?
  ask_thing: What was the shin bone packed in?
  ask_dupe: Who innocently walked out with the bone?
  reveal: The doorman searched nobody. $Dupe took the bone home on the bus, and was charged a half fare for it.
  ending:
    - $Culprit has a very large dog with a birthday coming. The leg is dug up for the second time in its career.
    - $Culprit had noticed that it was on backwards, and was too polite to say. A visiting professor has meanwhile named the hatstand as a new species.
witnesses:
  times:
    - A schoolboy, stuck in the ribcage, saw everyone arrive. $Facts.
    - You turn up the students’ register, and find that $facts.
    - “$Facts,” says the man who dusts the teeth, overlooking the door.
    - $Facts. The curator gave each the same talk.
  things:
    - The cloakroom attendant took it all in, and handed it back. $Facts.
    - “$Facts,” says the doorman, struck by each, coming and going.
    - "Long luggage is charged by the foot, each way. You check: $facts."
    - $Facts, according to the conductor whose bus brought and fetched them.
  figure:
    - You find white kneeprints among the footprints. $Facts.
    - An art student, sketching upwards, had reached the knees. $Facts.
    - “$Facts,” says the floor polisher, who seldom sees higher.
    - A child of three was level with those knees. $Facts.
