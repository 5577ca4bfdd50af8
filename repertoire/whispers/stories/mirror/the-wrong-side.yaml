setting: film-studio
lists:
  drink: [iced tea, lemonade, milk, ginger beer, soda water, cold coffee, cherryade]
words:
  title: The Wrong Side
  opening: The leading man at Colossal Pictures may be filmed only from the left. Somebody has made him look round, and the camera was running.
  link: It was the banquet scene. He was strolling about the table, profile first, when one of the diners tipped something cold into his boot. The film has been burned on his orders, but several people were watching, and the boot has been kept.
  turn: $agent1 and $agent2 checked every story against the one surviving photograph, which was printed back to front to give him his good side.
  villain: the saboteur
  figure: the one with the splashed ruff
  deed: turned the leading man’s head
  evidence: the wet boot
  ask_chair: From which chair was the boot filled?
  ask_drink: What went into the boot?
  reveal: The back-to-front photograph is sent out to his admirers, who write to ask why he has taken to wearing his sword on the right.
  ending:
    - $Culprit had always wondered what was round there. It proves to be a much better actor, and is offered its own contract.
    - $Culprit has played opposite that ear in nine pictures, and wanted a change. The other one is much the same.
witnesses:
  - {opens: "The cameraman, who has not been the same since, whispers that $facts.", adds: "Winding back, he adds that $facts."}
  - {opens: "From the lighting gantry, directly over the table, an electrician saw that $facts.", adds: "It dawns on him, too, that $facts."}
  - {opens: "The property man, who filled the goblets, has listed that $facts.", adds: "For the retake, he notes that $facts."}
  - {opens: "An extra playing the roast boar murmurs, round his apple, that $facts.", adds: "Basted, he adds that $facts."}
