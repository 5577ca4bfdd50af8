game: casefile
format: 1
title: The Fallen Crane
days: 1
stress limit: 3
authority: 1
pass mark: 10

briefing:
  text: The wharf's crane came down at dawn on Tuesday. Its bronze pin is missing.
  opens: [11, 12]

plot cards:
  The brass key:
    text: The key from the nettles fits the crane's cab. The foreman has been borrowing the driver's.

leads:
  11:
    title: Call on the scrap dealer
    place: field
    hours: 2
    text: He bought a bronze pin on Monday night, from a man who signed with his left hand.
  12:
    title: Send for the wharf's papers
    hours: 1
    text: The clerk can find one book today.
    choose: [13, 14]
  13:
    title: The accident book
    hours: 1
    text: The foreman broke his right wrist last week. The driver, who is right-handed, wrote it up.
  14:
    title: The wages book
    hours: 1
    text: Nobody has been paid since May.

questions:
  who:
    ask: Who took the pin?
    options: [The driver, The foreman, The clerk]
    answer: The foreman
    evidence:
      - [11, 13]
  how:
    ask: What gives the thief away?
    options: [His boots, His voice, His signature, His van]
    answer: His signature
    evidence:
      - [11, 13]

epilogues:
  - text: The pin is bought back, at a small loss.

debrief: The seller [signed left-handed](lead 11), because [his right wrist was in plaster](lead 13).

walkthroughs:
  By the signature:
    - [11, 12, choose 13]
