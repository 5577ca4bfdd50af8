game: casefile
format: 1
title: Proof of Life
blurb: The High Court comes to Brantsea for three days, and everybody swears to tell the truth.
cover: pictures/cover.svg
date: Monday 9 November 2026
looks back to: [2018]
days: 3
day starts: 8
day ends: 19
usual hours: {field: 1-2, court: 1-2, station: 1-2, laboratory: 1-2}
stress limit: 4
authority: 1
pass mark: 16
points: {match: 1}
citations: 4
files: [leads.yaml, records.yaml, witnesses.yaml, logic.yaml, report.yaml, story.yaml]

briefing:
  text: |
    *Brantsea, Monday 9 November 2026.*

    The High Court is sitting in the Winter Gardens, under a mirror ball, because the town has no other room that will
    hold sixty-one households. They have come over from Sturney on the night tide, with flasks.

    By a deed of 1936 they keep their homes while any of three named children lives, and is shown to the Estate's agent
    every Martinmas. Arthur Leggott is dead. Harold Kime vanished in 1979. That leaves Enid Thurlby, who is
    ninety-three.

    It has been a long year. The last agent, Alec Ruddock, drowned on the causeway, and Miss Thurlby's doctor, Mandy
    Stott, is in prison for it. There has been a fire, and a forgery. In July the old lady was brought ashore and
    mislaid for a day. Now the island's worst-kept secret is in the pleadings. Northgat Ports, which gets
    Sturney when the Deed ends, says that she had a stroke in February 2018, and that a woman who cannot give her own
    name has not been properly shown to anybody. The island has at last admitted the stroke, and says that a life is
    a life. Each side has a late witness, and neither will say what for.

    The judge is new to the case and believes nobody. She has borrowed you from the coroner.

    "You are the court's witness," says Mrs Hoyle. "You go into the box on Wednesday night and say what happened that
    February, and what she was about on the night that it did; who is lying about it, and why; and whether there is a life
    left in the Deed. You will have been
    given tea in some of those houses. I can't help that. And the county won't pay for work done for the High Court, so
    you are a Wild token short."
  lose: [1 wild]
  opens: [501, 503, 504, 505]

special rules: |
  **The day's exhibit.** The court sits late, and your day runs until 19:00. Each afternoon, **from 13:00 and before
  17:00**, you must put one paper in evidence. It takes no time, wherever you are: PC Yeo runs it over. If the court
  rises at 17:00 with nothing from you, you take 1 Stress.

  Papers that you can put in appear among the team's actions as you find them. Each makes somebody answer for it, which
  may give you a lead that you can get in no other way. But both sides may use it, and each shuts a door. The offer
  says which, and there is always another way round. The tide table costs nothing, and will do for one
  day only.

  **Wednesday.** Much of what you send for will come on the last day, and there will not be time for all of it. Do the
  groundwork first.

tokens:
  Exhibit: {starts: 1, most: 1}

actions:
  Put in the court's examination:
    offer: Carol Ulyatt will have to answer for it. You will lose 1 Church Walk, and the police will take the Orkney envelope.
    costs: 1 exhibit
    needs: {seen: 503, from hour: 13, before hour: 17}
    otherwise: The judge takes exhibits only between 13:00 and 17:00.
    shows: [she is another woman, the measurements]
    text: |
      The judge reads it aloud, figures and all. Somebody at the back asks what it means, and is told, and the word is
      passed along the rows.

      Carol Ulyatt is asked whether she wishes to alter her evidence. She says that Auntie has her tea at five and
      doesn't like the crusts. She is taken to [the cells](lead 530), and a social worker is sent over to lock the door.
      The police take away every exhibit in her aunt's writing.

      You happen to be looking at Northgat's bench. Carrick is shaking hands with his counsel. Helen Verrall is asking
      the usher whether the report gives an age.
    closes: [506, 532]

  Put in the army papers:
    offer: The man from Stromness will be recalled. Len Odling will not speak to you again.
    costs: 1 exhibit
    needs: {seen: 511, from hour: 13, before hour: 17}
    otherwise: The judge takes exhibits only between 13:00 and 17:00.
    shows: [the witness is false]
    text: |
      Northgat's counsel sends out for an ink pad. The old man looks at it for some time, and puts his hands in his
      pockets.

      "No," he says. "I'll no waste your ink."

      He is told not to leave [the building](lead 531). Len Odling, who swore to his face, is cautioned in the foyer.
      Before the court rises Northgat has pointed out that if the real Kime is alive anywhere he is wanted for fraud,
      and the judge, with distaste, has signed the warrant. It will take some serving: nobody has seen
      him without a beard since 1953.
    closes: 533

  Put in the undertaker's daybook:
    offer: You will gain 1 Questioning, and a lead to a caravan in Tothby, if you lack it. Northgat will get to the next of kin first, and you will not.
    costs: 1 exhibit
    needs: {seen: 520, from hour: 13, before hour: 17}
    otherwise: The judge takes exhibits only between 13:00 and 17:00.
    text: |
      It goes up to the bench smelling of lilies. The judge asks whether anybody who knew these ladies saw them in their
      coffins, and the undertaker, from the stalls, says only the one, my lady, and he came on the bus.

      The man is sent for and does not come. You are given [his address](lead 529). By then three juniors have left
      Northgat's bench with a chequebook and the other addresses.
    gain: 1 questioning
    closes: 528

  Put in the cremation form:
    offer: Helen Verrall will be recalled, and the judge will lend you 1 Authority. Verrall will be warned, and you will get nothing from Jersey or from any bank.
    costs: 1 exhibit
    needs: {seen: 508, from hour: 13, before hour: 17}
    otherwise: The judge takes exhibits only between 13:00 and 17:00.
    shows: [Garbutt was cremated]
    text: |
      Verrall reads it to the end. Before anybody can put it to her that she swore otherwise, she asks for a glass of
      water, and the judge gives her ten minutes. That question is left for you.

      She makes two telephone calls from the foyer. One is to Jersey. The other is to Seaholme, to have
      [the post drawer](lead 527) emptied, and nobody there will do it for her.

      The judge signs a blank order and passes it down to you.
    gain: 1 authority
    closes: 526

  Put in the night nurse's log:
    offer: It will end the talk of poison, and earn you a Wild token. Northgat will summon Dr Stott, and you may not then visit her.
    costs: 1 exhibit
    needs: {seen: 524, from hour: 13, before hour: 17}
    otherwise: The judge takes exhibits only between 13:00 and 17:00.
    shows: [second thoughts]
    text: |
      The usher plays the recording through the ballroom speakers. *Is that the Irish one?* says a voice, on the night
      after it is supposed to have been poisoned. *Sit up, I can hear you slouching.*

      All over the room, people of sixty take their elbows off things. A woman in the third row has begun to cry. She
      says afterwards that she had not known how long it was since she'd heard it.

      Northgat withdraws the word *poison*, and summons Dr Stott. Nobody thinks of
      [the postman](lead 525), who was in Church Walk the next morning.
    gain: 1 wild
    closes: 521

  Put in the tide table:
    offer: It harms nobody and helps nobody. The judge will stand for this once.
    costs: 1 exhibit
    needs: {from hour: 13, before hour: 17}
    otherwise: The judge takes exhibits only between 13:00 and 17:00.
    text: Both sides accept that the tide comes in. The judge thanks you, and writes down something longer than that.

events:
  Northgat calls its witness:
    when: {from hour: 11}
    text: |
      Northgat's counsel asks leave to call [a retired matron](lead 502). The island's solicitor says that she has a flat
      in the Algarve that nobody can account for, and will say anything.
  The infirmary's finding:
    when: {from day: 2, seen: The ward's sample}
    shows: [she is another woman]
    text: |
      The infirmary has inquired into July's wrong label, and finds that there wasn't one. Staff Nurse Pothen scanned
      the bracelet and wrote on the tube at the bedside. It was the only blood drawn on Ward 7 that night, and it was
      group A. Miss Thurlby's donor card says O.

      Pothen has been on a retraining course since August, and has asked for a copy of the finding.
  The butcher's books:
    when: {from day: 2, seen: The dog's name}
    text: |
      The butcher has found it. Ox cheek and a bone for Bosun, Thursdays, to 2 Mill Lane, Tothby. The account is headed
      *Ted's Winnie*, and is ruled off in 2014.

      > Gone in a home at Brantsea. House sold. [Her Colin](lead 529) has had the dog put down and she is NOT TO BE TOLD.
  The judge is waiting:
    when: {from hour: 13, before hour: 17, has: 1 exhibit}
    daily: yes
    text: PC Yeo has come for the day's exhibit. Give him one before the clock reaches 17:00, or take 1 Stress.
  The court rises:
    when: {from hour: 17, has: 1 exhibit}
    daily: yes
    text: The judge has waited ten minutes for your exhibit, with the cap on her pen. She rings Mrs Hoyle, and Mrs Hoyle rings you.
    lose: 1 exhibit
    gain: 1 stress
  Tuesday's sitting:
    when: {from day: 2, to day: 2}
    text: The islanders have slept in the Methodist hall, and are back in the same seats. The judge will want another paper today.
    gain: 1 exhibit
  PC Yeo's list:
    when: {from day: 2, from hour: 14}
    shows: [the four old men]
    text: |
      The judge does not care for the man from Stromness, and has had PC Yeo ask at every surgery and post office in
      the county for men of about ninety who cannot prove who they are. He expected none. There are four in Brantsea
      alone, and they share a bench on the Parade: [Mr Mumby](lead 515) of the sweet shop, [Mr Newlove](lead 516) of
      the hotel cloakroom, [Mr Elvidge](lead 517) of the boating lake and [Mr Zeal](lead 518), who has goats.

      "It's the seaside," says Yeo. "People wash up. I'd not go by what they tell you. The *Standard* has
      [a photograph of all four](lead 535), in their scarves, if you've anything to hold it against."
  Martinmas:
    when: {from day: 3}
    text: It is a year today. Nobody has ordered a goose. The judge will take one more paper, and then she will take you.
    gain: 1 exhibit

plot cards:
  Six hundred a month:
    text: |
      The Post Office has at last traced some of the postal orders that Dr Stott bought with Lanthorn's money. They were
      cashed in a dozen towns, nearly all of them with a racecourse, and the signature is a scribble.

      On one, the clerk insisted on [an address](lead 529).
  The grave register:
    shows: [Ulyatt bought the plot]
    text: |
      The conservator has parted the leaves for February 2018. The names of the dead have run off the page, but the
      money was entered in ballpoint.

      | Plot | Bought by | Upkeep |
      | K 39 | A bank in Canada | None |
      | K 41 | Miss C. Ulyatt, cash | Mr A. Ruddock, from 12 November 2018 |
      | K 42 | A nephew | None |

      The plots are in [the town cemetery](lead 518). Miss Ulyatt has never denied looking at plots, and that February
      her aunt had been given a week.
  The donor card:
    text: |
      The transfusion service returns Enid Thurlby's card, with a note from a retired sister, who
      says that wards mislabel tubes every day.

      > Thirty-one donations, the last on 16 August 1979, and grouped afresh each time. She was O. She was O thirty-one
      > times. She also complained about the biscuit.
    gain: 1 research
  A northern postmark:
    shows: [Kime was sent scarves, the witness is false, Kime was sent for]
    text: |
      The envelope that you took from Miss Thurlby's shelf in May has been under Fiske's lamp, and says Stromness,
      January 2019. The judge gives you leave to open it.

      > Dear Miss Thurlby, There was no parcel, so I am writing. Tom went south on your letter last February and I have
      > had one postcard, of a bandstand. If he is with you I will say no more. Tell him that the hens are fine and I
      > have nobody to hold the other end of things. Yours truly, M. Linklater.
    opens: 512
  The ward's sample:
    text: |
      The infirmary's inquiry into July's wrong label meets for the last time tonight. Its chairman will send you the
      finding in the morning, and has written to the judge in praise of your discretion.
    gain: 1 authority
  The dog's name:
    text: |
      The butcher at Market Lound has been thinking since July about a dog called Bosun. He is sure that his father
      served one. The old books are in the loft, and he will go up tonight.
