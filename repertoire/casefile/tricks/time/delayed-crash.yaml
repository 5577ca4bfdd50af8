# The fall that was heard was a box of ledgers, let down by melting ice.
half-hours: [[2, 4], [3, 5]]
words:
  belief:
    - At $seeming.past15 $cleaner.name, $cleaner.job, heard a heavy fall $scene.in, and did not like to interfere. The inspector has looked no further than that half-hour.
    - Something heavy fell $scene.in at $seeming.past15. $cleaner.name, $cleaner.job, heard it, and thought it best not to ask. That half-hour is the only one in the inspector's notebook.
case:
  leads:
    $lead.scene:
      text: |
        A box of ledgers has come off a high shelf and burst, a yard or two from the tape. Water has left a mark on the front of the shelf, and a streak down the wall to a leak detector on the skirting. The detector's label gives [a telephone number](lead $lead.leak). On the desk are a glass of $drink, a ball of string, and a bucket, which [$cleaner.name](lead $lead.cleaner) filled with ice cubes just before the party.
      shows: [shelf was wet]
      back:
        skill: perception
        offer: Stand on the chair, and look at the shelf.
        text: |
          The dust shows where the box stood for years, against the wall. It also shows where it stood last, with nearly half of itself over the edge, and its back raised on a paperback.

          One front corner of the box has had a soaking, and has lost its shape. From up here you can see into the bucket on the desk, which has not even water in it.
        shows: [shelf was wet]
    $lead.body:
      text: A ledger from a fallen box had slid as far as the body, and dented the shin without bruising it. Loose pages lay in the blood, and lifted off clean. "It had a skin on it by then, like custard," says $doctor.name. "That takes about an hour."
      shows: [pages lifted clean]
      back:
        skill: research
        offer: Ask how $victim.he fell.
        text: |
          Hardly at all. The knees and elbows are unmarked, and the back of the collar is stretched, with the top stitching burst.

          Somebody caught $victim.him by it, and let $victim.him down gently. It would have made no more noise than putting down the shopping.
        shows: [pages lifted clean]
    $lead.cleaner:
      title: Ask $cleaner.name what $cleaner.he heard
      place: field
      hours: 1
      hint: The one person who heard anything has been asked only for the time.
      text: |
        $cleaner.meet

        "One great thump, and a slither. No words first, and nothing after. I was doing the brass just along from that door, from ten minutes before to ten minutes after, and I kept thinking, somebody'll come out in a minute and tell me what that was."

        It had been livelier earlier on. "I went by at $deed.past20, and I could hear $victim.him shifting the furniture, and rattling away in the ice bucket like a barman. I thought, that's nice, it's being used. I fill it every night in case of visitors, but $victim.he never could bear anything cold. It was $victim.his teeth."
      shows: [nobody came out]
    $lead.leak:
      title: Ring the number on the leak detector
      hours: 1
      hint: Something in that room was wet, and somebody is paid to know.
      text: |
        The insurers put a detector in every room. A young man finds yours, and reads you its evening.

        | Time | Sensor | Temperature there |
        | $half1 | Dry | 19 degrees |
        | $deed.plus27 | Wet | 9 degrees |
        | $seeming.plus15 | Wet, and jolted | 8 degrees |
        | $found.plus20 | Drying | 17 degrees |

        He would have sent a plumber, but his drawings show no pipe in that wall or over it, and there has been no rain. He has put it down as a spilt drink. "A slow one," he admits.
      shows: [cold drip began]
    $culprit.search:
      text: The kitchen floor is dented in a dozen places, all under one shelf. A box of cookery books is coming apart with damp. On the freezer door is a list, which goes "6, 31 min. 10, 44 min. 14, 56 min," and the last is ticked.
      shows: [trials were timed]
  sets:
    thing: [the ice cubes, the ball of string, the leak detector]
  unknowns:
    crash put off by: {is: thing}
    shelf was wet: {}
    pages lifted clean: {}
    nobody came out: {}
    cold drip began: {}
    trials were timed: {}
  rules:
    # The crash needed nobody, so the time is that of the blood, the rattling or the first drip.
    - if shelf was wet + pages lifted clean + nobody came out + cold drip began >= 2 then when = $deed
    - if when = $deed and shelf was wet + pages lifted clean + nobody came out + cold drip began + trials were timed + admitted >= 3 then crash put off by = the ice cubes
    - if when = $deed and trials were timed then killer = $culprit.id
  questions:
    time:
      ask: What was the fall that was heard?
      part: 2
      fill in: $Victim died in the half-hour from <time>, and the noise was put off until later with <thing>.
      about: [when, crash put off by]
      answer: [$deed, the ice cubes]
  debrief: |
    $culprit killed $victim quietly at about $deed.past15, and tilted a box of ledgers over [the edge of a shelf](lead $lead.scene), chocked with ice from the bucket. $cleaner [heard it being scooped out](lead $lead.cleaner), though $victim never took ice.

    By $deed.plus27 [cold water had reached the floor](lead $lead.leak). At $seeming.plus15 the box followed it, and scattered its pages on [blood that was an hour old](lead $lead.body). Nobody came out afterwards, because nobody alive was in there.
  replay:
    $deed: {text: "$culprit kills $victim, and props a box of ledgers on ice."}
    $seeming: {text: "The ice gives way and the box falls, while $culprit is in full view."}
