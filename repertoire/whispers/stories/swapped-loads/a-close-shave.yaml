setting: spy-school
lists:
  person: [Badger, Curlew, Ferret, Heron, Jackdaw, Mongoose, Otter, Weasel]
  thing: [the false nose, the briefcase, the periscope, the umbrella, the hollow book, the camera, the bowler hat]
words:
  title: A Close Shave
  opening: The Academy for Spies keeps three hundred false moustaches. Somebody has introduced a moth.
  link: She is a quick worker, and had reached the handlebars by supper. The moustache room admits nobody but students with a fitting, and their equipment waits on a shelf until home time. All of it has secret compartments. One compartment has air holes.
  turn: Lesson Four at the Academy is never to be caught with the thing you came in with. Somebody was paying attention.
  villain: the saboteur
  figure: the one with nibbled lapels
  deed: let in the moth
  evidence: the cocoon
  ask_hour: When was the moth let loose?
  ask_thing: What was the moth smuggled in?
  ask_dupe: On whom was the moth’s empty nest planted?
  reveal: It was not quite empty. $Dupe now owns eleven small moths and most of a raincoat.
  ending:
    - $Culprit comes out in a rash from the gum. The staff, meeting barefaced for the first time, find that two of them are married.
    - $Culprit had been training her to carry microfilm. She is now too fat to fly, and has been given a desk job.
witnesses:
  times:
    - The moustache groom fitted them all. $Facts.
    - “$Facts,” says the student posted behind the fitting-room mirror.
    - You hold the appointment book over a candle, and read that $facts.
    - $Facts. Matron issues the gum at the door.
  things:
    - A hatstand, who teaches Disguise, watched the shelf until home time. $Facts.
    - The quartermaster counts equipment in and out. $Facts.
    - “$Facts,” says the sentry, who searched everything both ways, finding nothing.
    - You wind back the camera hidden over the shelf. $Facts.
  figure:
    - The tailor saw those lapels, and could look no higher. $Facts.
    - You follow a trail of chewed tweed. $Facts.
    - “$Facts,” says the Professor of Keyholes, who saw chests only.
    - "$Facts: the microphone in one buttonhole recorded munching."
