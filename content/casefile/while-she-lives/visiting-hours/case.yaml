game: casefile
format: 1
title: Visiting Hours
blurb: Miss Thurlby has spent one night ashore, under guard. Her bed is empty, and the telephone is ringing.
cover: pictures/cover.svg
date: Thursday 16 July 2026
days: 1
day starts: 7
day ends: 22
travel hours: 0
usual hours: {headquarters: 0-1, station: 0-1, court: 0-1, laboratory: 0-1, field: 1-2, anywhere: 0-1}
places: {headquarters: Incident room, station: Ward 7, court: About the infirmary, field: Out by car}
stress limit: 4
authority: 1
pass mark: 14
citations: 4
points: {proof: 4, early: 0}
files: [calls.yaml, leads.yaml, records.yaml, witnesses.yaml, logic.yaml, report.yaml, story.yaml]

briefing:
  text: |
    *Brantsea Infirmary, Thursday 16 July 2026, seven in the morning.*

    Sixty-one households on the island of Sturney keep their homes for as long as Enid Thurlby lives. After that,
    Northgat Ports gets it. She is ninety-three and had not been out of doors for eight years, until Northgat persuaded
    a judge to have her examined. She came ashore yesterday on a stretcher. The examination was to be at ten today, with
    the coroner, Mrs Hoyle, to see fair play.

    At six her bed was found empty. At twenty to seven Len Odling, who keeps the island's pub, had a telephone call
    asking for money. Her niece, Carol Ulyatt, has been sent for.

    Superintendent Drury is standing where the slippers were. "No appeal, no press, no uniforms knocking on doors.
    Some toerag has got a very old lady in a lock-up, and I won't have him startled. He'll come for his money, and I
    shall have every officer in the division round it." That includes two of yours. He leaves you Fiske, the technician.

    Mrs Hoyle walks you out to the lifts.

    "I signed for her," she says. "He may be right, but it's going to be thirty-three degrees, and she has a heart that
    needs a tablet at breakfast. Find out how she was got past that door, and who is on the telephone. I can give you
    one car, to send to one place. He won't let me search so much as a locker on a guess, so bring it all to me at once,
    and the car goes that minute."
  opens: [401, 402, 403, 404]
  lose: [1 wild, 1 questioning]

special rules: |
  **One day.** Travel costs nothing extra. A lead takes one hour unless its title says otherwise, and many will not be
  ready until after three, so use the morning to learn which of those you will need. Drury has cost you 1 Wild and
  1 Questioning.

  **The car.** Your final report sends it, and you may make that at any time. She is out in the heat until you do. You
  take **1 Stress at 18:00, and 1 more at each hour after**. You will not have time for everything.

  **The calls.** A call is due at **9:00, 12:00, 15:00 and 18:00**, and you gain the Open line. Before you spend another
  hour you must give one of six stalling answers, each of which works once. Every one has a price, which its offer
  names. If you let the hour go by, or a long drive carries you past it, the caller rings off and you take 1 Stress.

plot cards:
  A quarter of humbugs:
    text: |
      You looked in on her last night, before the bell, and remembered what to bring. She held the bag without opening
      it.

      "Is the gentleman not coming?"

      You said that he had been kept.

      "He'll be wondering where I've got to. Tell him I'm at the Infirmary." She looked round for the niece, who was at
      the desk, doing forms.
      "I can't have them in the house, you know, he gets
      the paper off. And then it's all over my floor."

      You told the niece, on the stairs, that a doctor had been in with a list of questions.

      "She's not been right with questions since she was ill," said Carol Ulyatt.
    opens: 416
  The staff photograph:
    text: |
      The print from the holiday camp is still in your case: the staff of July 1979, with the postmistress at the end of
      a row. Fiske has enlarged her, in case a picture should be wanted for the search.

      ![A woman in her forties with a long jaw, dark eyes and scraped-back hair. She wears a small ring through each ear, and holds up a date stamp in her right hand.](pictures/thurlby-1979.svg)

      He clips it behind [the one on her file](record Enid Thurlby).

      "Forty-seven years," he says. "I wouldn't use it. My gran lost four inches and all her chin after her stroke.
      Ask the doctor who saw her yesterday what she's like now."
    opens: 416
