# For a case whose only trick is the alibi. The time is just what it seems, on evidence of the kind that other cases fake.
half-hours: [[2, 2], [3, 3], [4, 4]]
words:
  belief: $sign.briefing The inspector is satisfied that $victim.he was killed between $deed.spoken and $deed.until.
  estimate: The temperature of the body is no help with the time.
  sign:
    - briefing: $Victim.his watch was smashed at $deed.plus17.
      scene: The watch has been bagged. Crumbs of its glass lie inside the tape, where $victim.his wrist struck.
      body: A splinter of watch glass is in $victim.his wrist, and the cut bled. So the watch broke when $victim.he fell.
    - briefing: $Victim.he sent a message at $deed.plus3, and never finished the next.
      scene: $Victim.his telephone is under the desk, where it slid. The unfinished message is still on it, and reads "Someone at the do".
      body: $Victim.he wore a pacemaker, which has been read. It lost $victim.him at $deed.plus16.
    - briefing: $neighbour.name, $neighbour.job, saw $victim.him pull down the blind just after $deed.spoken, and a blue flash round the edge of it at $deed.past15.
      scene: The blind is down. $Victim.he took the desk lamp with $victim.him as $victim.he fell, and the bulb burst. Its plug is the kind that keeps a log, and gives the time as $deed.plus15.
      body: There is glass from the lamp under $victim.him, and a burn on one hand, where it met the hot bulb.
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
