game: casefile
format: 1
title: Wages Day
blurb: In 1979 a holiday camp's wages van was found with its doors open. The rest is in boxes.
cover: pictures/cover.svg
date: Monday 11 May 2026
looks back to: [1979]
days: 6
day starts: 9
stress limit: 4
authority: 1
pass mark: 14
citations: 4
points: {proof: 4}
usual hours: {headquarters: 1-2, anywhere: 1-2, field: 2-3, laboratory: 1-3, station: 1-2, court: 1-2}
files: [leads.yaml, records.yaml, witnesses.yaml, logic.yaml, report.yaml, story.yaml]

briefing:
  text: |
    *Brantsea, Monday 11 May 2026.*

    The people of Sturney keep their houses for as long as any of three children, named in a deed of 1936, is
    alive. One died in his bed. One is Miss Thurlby, who is ninety-three. Northgat Ports, which gets the island
    after her, has gone to law, and its barristers have noticed that nobody ever saw the body of the third.

    He was Harold Kime, and he drove the van for Cammack's Holiday Camp. On Friday 17 August 1979 he set out with
    the week's wages. The van was found beside a drain, with a shotgun on the grass and the cab running with blood.
    One man was tried, and acquitted. The High Court would now like the coroner to say what happened.

    "Forty-seven years," says Mrs Hoyle. "A few witnesses living, and they have had time to get it by heart.
    Everybody else is paper. I prefer that, on the whole; it doesn't know what you are hoping for.

    "I want to know who first thought of it, and what lay behind it. And the police shut both roads
    within the hour, and were proud of it, so I want to know how a man of thirteen stone was got past them, in
    whatever condition. You have until Saturday. I can lend you nobody; the High Court has them all photocopying."

    Tip: With no help to call on, you lose up to two Wild tokens.
  lose: [2 wild]
  opens: [301, 302, 303, 304, 305]

special rules: |
  **The boxes.** Since the fire at the record office, the county's old papers have been kept down a salt mine in
  Cheshire. Ordering a box takes one Slip and no time. You see at once what leads it holds, but **it arrives the
  next morning**, so order before you end the day. Nothing can be ordered on day 6.

  There are eight boxes, and **you cannot have them all**. You have two Slips today, and get one more on day 3 and one
  on day 5. Once in the week, 2 Authority buys another.

  Several things that you ask for will not be ready until day 5 or 6. Leave room for them.

tokens:
  Slip: {starts: 2, most: 4}

actions:
  Order the police papers:
    offer: The roadblocks, the staff interviews and the trial.
    costs: 1 slip
    needs: {to day: 5}
    text: It holds three files, and will come tomorrow.
    opens: [306, 307, 308]
  Order the exhibits:
    offer: What was found in and around the van.
    costs: 1 slip
    needs: {to day: 5}
    text: The crate will go straight to the laboratory. Fiske clears a bench.
    opens: [309, 310]
  Order the wages books:
    offer: The camp's payroll, and the cashier's ledgers.
    costs: 1 slip
    needs: {to day: 5}
    text: There are two ledgers, which will come tomorrow.
    opens: [311, 312]
  Order the housekeeping books:
    offer: Chalet inspections and stores.
    costs: 1 slip
    needs: {to day: 5}
    text: There are two books, which will come tomorrow.
    opens: [313, 314]
  Order the entertainments box:
    offer: Who was on duty and when, a staff photograph, and negatives of Saturday's coaches, which cannot be printed before day 5.
    costs: 1 slip
    needs: {to day: 5}
    text: It holds three folders, and will come tomorrow.
    opens: [315, 316, 317]
  Order the liquidator's papers:
    offer: The company's last years, its insurers and an attempt to sell it.
    costs: 1 slip
    needs: {to day: 5}
    text: There are two files, which will come tomorrow.
    opens: [318, 319]
  Order the sick bay books:
    offer: The camp nurse's day book, and a blood donor session.
    costs: 1 slip
    needs: {to day: 5}
    text: There are two books, which will come tomorrow.
    opens: [320, 321]
  Order the Sturney parish box:
    offer: Church and school papers from Kime's own island. They are damp, and cannot be read before day 5.
    costs: 1 slip
    needs: {to day: 5}
    text: It will go to the laboratory's dryer when it comes.
    opens: 322
  Lean on the archivist:
    offer: Gives you one more Slip.
    costs: 2 authority
    needs: {to day: 5}
    text: She supposes that something could go on the front seat.
    gain: 1 slip

events:
  Wednesday's van:
    when: {from day: 3}
    text: The driver from Cheshire leaves you one Slip. There will be one more, on Friday.
    gain: 1 slip
  Friday's van:
    when: {from day: 5}
    text: The driver leaves you the week's last Slip. It must be used today.
    gain: 1 slip
  An answer to the appeal:
    when: {from day: 6}
    text: |
      On Thursday Mrs Hoyle went on the radio, asking for anyone who was at Cammack's that week. This morning's post has
      one answer, [a cassette](lead 326) that was recorded in a chalet on the day of the raid.

plot cards:
  The pencilled word:
    text: |
      In November you saw *1979, presumed* pencilled against Kime's name on the Sturney Deed. The court has found the
      slip that goes with it. The order was made in 1986, and it was not the Estate that asked for it, though only
      the Estate could gain. The applicant was Miss E. Thurlby. [The file](lead 333) is still at the court.
  The parcel book:
    text: |
      The Sturney post office's parcel book has come back from Dundee. Its address column has been parted. Miss
      Thurlby's Christmas parcel was always *woollens*, and went to the far north. The name has come away with the fold,
      and left only the postcode, KW16. She kept it up after she retired, until an illness put a stop to her knitting.

      She has no family but [the niece](lead 329).
