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
authority: 2
pass mark: 15
files: [leads.yaml, records.yaml, report.yaml, story.yaml]

briefing:
  text: |
    *Brantsea, Monday 11 May 2026.*

    The people of Sturney keep their houses for as long as any of three children, named in a deed of 1936, is
    alive. One died in his bed. One is Miss Thurlby, who is ninety-three. Northgat Ports, which gets the island
    after her, has gone to law, and its barristers have noticed that nobody ever saw the body of the third.

    He was Harold Kime, and he drove the van for Cammack's Holiday Camp. On Friday 17 August 1979 he set out with
    the week's wages. The van was found beside a drain, with a shotgun on the grass and the cab running with blood.
    One man was tried, and acquitted. The High Court would now like the coroner to say what happened.

    "Forty-seven years," says Mrs Hoyle. "Two witnesses living, and they have had time to get it by heart.
    Everybody else is paper. I prefer that, on the whole; it doesn't know what you are hoping for.

    "I want to know whose idea it was, and what they stood to gain or lose. And the police shut both roads within
    the hour, and were proud of it, so I want to know how a man of thirteen stone was got past them, in whatever
    condition. You have until Saturday."
  opens: [301, 302, 303, 304, 305]

special rules: |
  **The boxes.** Since the fire at the record office, the county's old papers have been kept down a salt mine in
  Cheshire. Ordering a box takes one Slip and no time. You see at once what leads it holds, but **it arrives the
  next morning**, so order before you end the day. Nothing can be ordered on day 6.

  There are eight boxes. You have two Slips today, and get one more each morning. Once a day, 1 Authority buys
  another.

tokens:
  Slip: {starts: 2, most: 4}

actions:
  Order the police papers:
    offer: The roadblocks, the staff interviews and the trial.
    costs: 1 slip
    needs: {to day: 5}
    text: The mine says that it is a heavy one, and asks if you have a lift.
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
    text: The catalogue says that nobody has ever asked for them.
    opens: [311, 312]
  Order the housekeeping books:
    offer: Bookings, chalet inspections and stores.
    costs: 1 slip
    needs: {to day: 5}
    text: They were kept as a specimen of the social history of leisure.
    opens: [313, 314, 335]
  Order the entertainments box:
    offer: Programmes, rotas and photographs.
    costs: 1 slip
    needs: {to day: 5}
    text: The mine warns you that it also contains a hat.
    opens: [315, 316, 317]
  Order the liquidator's papers:
    offer: The company's last years, its insurers and an attempt to sell it.
    costs: 1 slip
    needs: {to day: 5}
    text: They were closed for thirty years, and nobody noticed when that ran out.
    opens: [318, 319]
  Order the sick bay books:
    offer: The camp nurse's records.
    costs: 1 slip
    needs: {to day: 5}
    text: You sign a form promising not to distress the patients.
    opens: [320, 321]
  Order the Sturney parish box:
    offer: Church and school papers from Kime's own island.
    costs: 1 slip
    needs: {to day: 5}
    text: It is listed as damp on arrival, 1988.
    opens: 322
  Lean on the archivist:
    offer: Gives you one more Slip.
    costs: 1 authority
    needs: {to day: 5}
    daily: yes
    text: She supposes that something could go on the front seat.
    gain: 1 slip

events:
  The morning van:
    when: {from day: 2, to day: 5, before hour: 11}
    daily: yes
    text: The van from Cheshire is in the yard, with salt on its mats. The driver leaves you one Slip.
    gain: 1 slip
  An answer to the appeal:
    when: {from day: 4}
    text: |
      Mrs Hoyle has been on local radio, asking for anyone who was at Cammack's that week. Sixty people have rung to
      say that the food was terrible, and one has sent [a cassette](lead 326).

plot cards:
  The pencilled word:
    text: |
      In November you saw *1979, presumed* pencilled against Kime's name on the Sturney Deed. The court has found the
      slip that goes with it. The order was made in 1986, and it was not the Estate that asked for it, though only
      the Estate could gain. The applicant was Miss E. Thurlby. [The file](lead 333) is still at the court.
  The parcel book:
    text: |
      The Sturney post office's parcel book has come back from Dundee. Its address column has been parted, and the
      earlier volumes found. Every December from 1980 Miss Thurlby sent one parcel, *woollens*, to be called for at a
      post office in the far north. Where the name should go she has put only the postcode, KW16. She kept it up after she
      retired, and the last is in 2017.

      She had no family but [the niece](lead 329), and is not known to have liked anybody.
