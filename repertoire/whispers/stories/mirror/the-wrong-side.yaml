setting: film-studio
lists:
  person: [Basil, Clara, Dirk, Fay, Gloria, Lola, Merle, Rex]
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
  figure:
    - Wardrobe has one limp ruff, and knows where it was sitting. $Facts.
    - The cameraman had to keep a wet collar out of shot. $Facts.
    - “$Facts,” says the electrician, whose lamp made it steam.
    - The sound man could hear starch dripping, and says that $facts.
  drinks:
    - The property man filled each goblet to order. $Facts.
    - It all passes for wine, but the canteen knows that $facts.
    - “$Facts,” says the serving wench, who had six different jugs.
    - You go round the set, sniffing goblets. $Facts.
  seats:
    - The continuity girl writes down every chair, for the retakes. $Facts.
    - “$Facts,” murmurs the extra who played the roast boar.
    - Their places are still chalked on the studio floor. $Facts.
    - Their lawyers fought over the seating. Under clause nine, $facts.
