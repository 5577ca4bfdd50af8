setting: spy-school
lists:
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
  - {opens: "The moustache groom, holding an empty comb, whispers that $facts.", adds: "He bristles, and adds that $facts."}
  - {opens: "A hatstand in the corridor, who teaches Disguise, mutters that $facts.", adds: "From under your hat, he adds that $facts."}
  - {opens: "The student behind the fitting-room mirror could see that $facts.", adds: "On reflection, she adds that $facts."}
  - {opens: "Matron, who issues the gum, can neither confirm nor deny. She confirms that $facts.", adds: "Strictly between yourselves, she adds that $facts."}
