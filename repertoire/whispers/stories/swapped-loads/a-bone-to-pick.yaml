setting: museum
lists:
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
  - {opens: "The cloakroom attendant, who has been short of a hatstand, says that $facts.", adds: "Her ticket stubs show that $facts."}
  - {opens: "A schoolboy, stuck in the ribcage since Monday, has observed that $facts.", adds: "His worksheet records that $facts."}
  - {opens: "From a plank beside the skull, the duster of teeth reports that $facts.", adds: "One molar along, he adds that $facts."}
  - {opens: "An art student, sketching the wrong end, happened to notice that $facts.", adds: "Her rough work shows that $facts."}
