setting: opera
lists:
  thing: [the spear, the sceptre, the dagger, the fan, the trident, the crook, the magic wand]
words:
  title: Exit, by Swan
  opening: The Municipal Opera’s clockwork swan should glide. Tonight it crossed the stage at forty miles an hour, and the tenor has since wired from the next town.
  link: Its own key is too small to do any harm, so somebody used a lever. The swan spent the afternoon in the rehearsal room, where the singers were called in turn to practise with their props. Any of those props would fit the hole.
  turn: $agent1 and $agent2 got their times from the call boy’s clock. It is kept an hour slow, so that the soprano may believe she is punctual.
  villain: the saboteur
  figure: the one with feathery trousers
  deed: overwound the swan
  evidence: the bent spring
  ask_hour: When was the swan wound up?
  ask_thing: What was used to wind the swan?
  reveal: The soprano is told about the clock, and says that in that case she has been coming far too early.
  ending:
    - $Culprit had a last train to catch, and thought that the third act dragged. The new tempo is kept, and the tenor is given goggles.
    - $Culprit has had the tenor’s breath, at close range, through ninety duets. The swan is let off with a caution.
witnesses:
  - {opens: "The rehearsal pianist, who never looks up, could tell by ear that $facts.", adds: "With the soft pedal, she adds that $facts."}
  - {opens: "Stuck on a cloud above the door, a stagehand saw that $facts.", adds: "Descending, he calls that $facts."}
  - {opens: "The property master, who signs out everything sharp, has it in writing that $facts.", adds: "The carbon copy adds that $facts."}
  - {opens: "A second wire from the tenor, now further off, says that $facts.", adds: "A third, from the coast, adds that $facts."}
