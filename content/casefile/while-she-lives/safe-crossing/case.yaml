game: casefile
format: 1
title: Safe Crossing
blurb: The most careful man in the county has drowned on a road that he had crossed for years.
cover: pictures/cover.svg
date: Thursday 13 November 2025
days: 5
stress limit: 4
authority: 1
pass mark: 15
citations: 4
points: {proof: 4, match: 1}
files: [leads.yaml, records.yaml, witnesses.yaml, logic.yaml, report.yaml, story.yaml]

briefing:
  text: |
    *Brantsea, Thursday 13 November 2025.*

    Twice a day the North Sea gets up and lies down across the only road to Sturney. The road is called the
    Wath. It takes about five cars a year, nearly all of them visitors', and had not taken a life since 1974,
    when the council put up a refuge at the halfway point.

    On Tuesday night it took Alec Ruddock, a land agent of sixty-four, who carried the tide table in his head.
    He had spent the afternoon on the island, where a port company has been measuring the marsh, and had stayed
    for supper. He was found at the refuge when the water went down.

    You work for the county coroner, Mrs Hoyle, who has a unit of her own because she has been let down before.
    She gives you the file without sitting down.

    "The police would like this finished. But a man who has crossed that road for ten years does not forget
    the sea, and I open the inquest in five days. I want to know how he spent his last evening, how he came to
    drown, and whether anybody meant it. If so, who, and what for."

    At the door she adds: "Mind the tide. I haven't the budget for another car."
  opens: [101, 102, 103, 104, 105]

special rules: |
  **The tide.** A lead marked *On the tide* lies on the Wath or on Sturney. The road floods around the middle of the
  day this week, and you can set out for it only **before noon**. A lead that you have begun is always finished, and
  someone will row you back.

  **The flood.** Half of Brantsea is still drying out. Several people and papers cannot be had until **Sunday,
  day 4**, and there will not be time for them all. Do the rest first, and know by then what you want to ask.
