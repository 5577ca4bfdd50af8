game: casefile
format: 1
title: Safe Crossing
blurb: The most careful man in the county has drowned on a road that he had crossed for years.
cover: pictures/cover.svg
date: Thursday 13 November 2025
days: 5
stress limit: 4
authority: 1
pass mark: 14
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
    He had spent the afternoon on the island, and had stayed for supper. He was found at the refuge when the water
    went down. Sturney has no love for land agents: his employers have promised it to Northgat Ports, a firm that
    builds docks, from the day that its oldest inhabitant dies.

    You work for the county coroner, Mrs Hoyle, who has a unit of her own because she has been let down before.
    She gives you the file without sitting down.

    "The police would like this finished. But a man who has crossed that road for ten years does not forget
    the sea, and I open the inquest in five days. I want to know how he spent his last evening, how he came to
    drown, and whether anybody meant it. If so, who, and what for."

    At the door she adds: "The flood has had our spare hands, so dig only where it matters. And mind the tide. I
    haven't the budget for another car."
  lose: [2 wild]
  opens: [101, 102, 103, 104, 105]

special rules: |
  **The tide.** A lead marked *On the tide* lies on the Wath or on Sturney, and you can set out for it only
  while you hold the Crossing token. You have it each morning, and lose it when the road floods.

  | Day | The road floods at |
  | 1, Thursday | 11:00 |
  | 2, Friday | 12:00 |
  | 3, Saturday | 13:00 |
  | 4, Sunday | 14:00 |
  | 5, Monday | 15:00 |

  A lead that you have begun is always finished, and someone will row you back. To go out at High water,
  call out the harbour launch: it costs 1 Authority and is yours for the rest of the day.

  **The flood.** Half of Brantsea is still drying out. Several people and papers cannot be had until **Sunday,
  day 4**, and there will not be time for them all. Do the rest first, and know by then what you want to ask.

tokens:
  Crossing: {starts: 1, most: 1}
  High water: {starts: 0, most: 1}

actions:
  Call out the harbour launch:
    offer: Gives you back the Crossing for the rest of the day.
    costs: 1 authority
    needs: {has: 1 high water}
    daily: yes
    otherwise: The road is still dry.
    text: The coxswain asks who is paying, and makes you spell it.
    gain: 1 crossing

events:
  Thursday's tide:
    when: {to day: 1, from hour: 11}
    text: At eleven the gutters filled, and then joined hands. The Wath is shut until morning.
    lose: 1 crossing
    gain: 1 high water
  Friday's tide:
    when: {from day: 2, to day: 2, from hour: 12}
    text: The post van came ashore at noon with its wheels hissing. The Wath is shut until morning.
    lose: 1 crossing
    gain: 1 high water
  Saturday's tide:
    when: {from day: 3, to day: 3, from hour: 13}
    text: The road went under at one, and people parked along the Parade to watch. The Wath is shut until morning.
    lose: 1 crossing
    gain: 1 high water
  Sunday's tide:
    when: {from day: 4, to day: 4, from hour: 14}
    text: Somebody tied chrysanthemums to the ladder, too low, and the two o'clock tide has had them. The Wath is shut until morning.
    lose: 1 crossing
    gain: 1 high water
  Monday's tide:
    when: {from day: 5, from hour: 15}
    text: The light began to go at three, and the road went with it. The Wath is shut.
    lose: 1 crossing
    gain: 1 high water
  The morning ebb:
    when: {from day: 2, before hour: 10}
    daily: yes
    text: The road is out again, shining. The Wath is open.
    gain: 1 crossing
    lose: 1 high water
