setting: castle
lists:
  person: [Alastair, Dougal, Elspeth, Fergus, Hector, Kirsty, Morag, Torquil]
  drink: [tea, coffee, cocoa, milk, prune juice, beef tea, barley water]
words:
  title: The Piper at Breakfast
  opening: A piper marches round the breakfast table at Castle Drear every morning. Today he blew, and produced only porridge.
  link: He had left the pipes under the table during grace, when all eyes are shut. Somebody drew them over with a foot and spooned in a whole bowlful, thinning it from a cup to make it run. The pipe mender needs to know what with.
  turn: The earl’s plan is that everybody sits in the same place until death. But the pipes were lying out of reach, and it is a long grace.
  villain: the saboteur
  figure: the one with oaty cuffs
  deed: filled the bagpipes
  evidence: the spoon
  ask_chair: At which chair were the pipes filled?
  ask_drink: What was the porridge thinned with?
  ask_dupe: Who was moved along during grace?
  reveal: $Dupe said “Amen”, looked down, and ate somebody else’s kipper without a word.
  ending:
    - $Culprit is named at luncheon, and carried twice round the hall on the shoulders of the guests.
    - $Culprit had been looking for somewhere to put it without hurting the cook’s feelings. The piper says that the tone is warmer.
witnesses:
  figure:
    - The chaplain peeps during grace, as far as the wrists. $Facts.
    - You find two sleeve marks on the table, set hard. $Facts.
    - “$Facts,” says the groom, whose pony got in and chose somebody.
    - A footman passed the salt to a sticky sleeve. $Facts.
  drinks:
    - The cook watches through the hatch to see who finishes. $Facts.
    - “$Facts,” says the maid, who carries in six different pots.
    - The earl measures what each guest drinks, and has noted that $facts.
    - The pipe mender has been round the cups with a dipstick. $Facts.
  seats:
    - The butler has the earl’s plan, and half an eye. $Facts.
    - “$Facts,” says the piper, who marches past both cards and faces.
    - You set the place cards beside the housemaid’s gossip. $Facts.
    - The housekeeper laid the cards, and later heard who passed what. $Facts.
