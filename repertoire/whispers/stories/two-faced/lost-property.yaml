setting: railway
lists:
  person: [Alf, Bill, Charlie, Dennis, Ginger, Len, Nobby, Walter]
words:
  title: Lost Property
  opening: A tuba, a stuffed bear and nine hundred umbrellas have left the lost property office at Dawdle Junction. Somebody has sent them back to their owners.
  link: It took every barrow on the station, so none of the porters can have missed it. The address book must be found before it happens again. Some porters answer a question as they would anywhere else. The others have done a spell in Enquiries, and have never given a right answer since.
  turn: $agent1 and $agent2 are wearing bowler hats, and have been taken for inspectors from Head Office. Whatever is meant for their ears is carefully checked.
  villain: the busybody
  deed: returned the lost property
  evidence: the address book
  ask_room: Where is the address book?
  ask_hour: When did the lost property leave?
  reveal: The two bowler hats are left on a bench, and the office has something to start again with.
  ending:
    - $Culprit expected thanks. By Friday the tuba has been left on the same train, this time under a seat.
    - $Culprit was handed in as a baby, and has never liked to see things wait. A couple from Goole arrive, with a very old ticket.
witnesses:
  claims:
    - The buffet lady hears the porters out while their tea stews. $Facts.
    - The bear’s owner complained to every porter, and was answered. $Facts.
    - "Word is sent along to you on a luggage label: $facts."
    - “$Facts,” says a lady who was waving goodbye beside the barrows.
  characters:
    - The staff register shows who has served in Enquiries. $Facts.
    - “$Facts,” says a commuter who has tried all their directions.
    - The stationmaster knows whose passengers end up in Goole. $Facts.
    - You go through ten years of the complaints book. $Facts.
