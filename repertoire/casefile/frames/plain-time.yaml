# For a case whose only trick is the alibi. The time is just what it seems, on evidence of the kind that other cases fake.
half-hours: [[2, 2], [3, 3], [4, 4]]
words:
  belief: $sign.briefing The inspector is satisfied that $victim was killed between $deed.spoken and $deed.until.
  estimate: The temperature of the body is no help with the time.
  sign:
    - briefing: $Victim's watch was smashed at $deed.plus17.
      scene: $Victim's watch has been bagged. Crumbs of its glass lie inside the tape, where $victim.his wrist struck.
      body: A splinter of watch glass is in $victim.his wrist, and the cut bled. So the watch broke when $victim.he fell.
    - briefing: $Victim sent a text message at $deed.plus3, and never finished the next.
      scene: $Victim's mobile is under the desk, where it slid. An unfinished message is still on it, and reads "Hang on, there is someone at the".
      body: $Victim.he wore a pacemaker, which has been read. $Victim.his heart stopped at $deed.plus16.
    - briefing: $neighbour.name, $neighbour.job, saw $victim pull down the blind just after $deed.spoken, and a blue flash round the edge of it at $deed.past15.
      scene: The blind is down. $Victim took the desk lamp with $victim.him as $victim.he fell, and the bulb burst. The lamp's plug is the kind that keeps a log, and it says that the current stopped at $deed.plus15.
      body: There is glass from the desk lamp under $victim.him, and a burn on one hand, where it met the hot bulb.
    - briefing: $cleaner.name, $cleaner.job, took in $victim's supper just after $deed.spoken, and saw $victim.him start on it.
      scene: The supper, $supper, is on the desk and hardly touched. The cup beside it is full.
      body: $Victim.he had swallowed two mouthfuls of supper, and they had been down for a quarter of an hour at most.
case:
  leads:
    $lead.scene: {text: $sign.scene}
    $lead.body: {text: $sign.body}
  rules: [when = $deed]
  debrief: There was no trick about the time. $Victim died between $deed.spoken and $deed.until, and [the post-mortem](lead $lead.body) bears that out.
  replay:
    $deed: {text: "$culprit kills $victim $scene.in."}
