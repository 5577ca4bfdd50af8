setting: circus
lists:
  person: [Bobo, Coco, Dimples, Fizz, Grumble, Joey, Noodle, Pickles]
words:
  title: Not a Word
  opening: The mime at Bellamy’s Circus has been shut in an invisible box since Tuesday. Somebody has locked it, and hidden the invisible key.
  link: The clowns were all watching, and say that they saw it quite plainly. But clowns are of two schools. The sad ones always tell the truth, which is why they are sad, and the others never do. With the paint off, there is no telling them apart.
  turn: One clown used to be a ventriloquist’s dummy, and is still apt to say whatever the nearest person has in mind.
  villain: the jailer
  deed: locked in the mime
  evidence: the key
  ask_room: Where is the invisible key?
  ask_hour: When was the mime locked in?
  ask_dupe: Who has been the jailer’s dummy?
  reveal: $Dupe denies it hotly, but stops whenever $culprit takes a drink of water.
  ending:
    - $Culprit fetches the key, drops it, and the whole company spends an hour on its knees. The mime is let out, and is speechless.
    - $Culprit had been made to walk against the wind with him all the way from Leeds. The fire brigade arrives, and mimes an axe.
witnesses:
  claims:
    - The mime can hear perfectly well in there, and conveys that $facts.
    - The woman who fills the buckets gets all the clowns’ talk. $Facts.
    - “$Facts,” says the locksmith, who has been asking for directions.
    - You take statements, and wring them out. $Facts.
  characters:
    - The make-up man knows whose mouth he paints downwards. $Facts.
    - You find their diplomas, which name the school. $Facts.
    - “$Facts,” says the laundress, who can tell real tears.
    - Sad clowns are paid less, and the wages book proves that $facts.
