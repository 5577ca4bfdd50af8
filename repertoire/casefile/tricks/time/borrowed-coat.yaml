# The figure seen settling down to work was the killer, in the victim's cardigan.
half-hours: [[2, 3], [3, 4], [4, 5]]
words:
  belief:
    - At $deed.past20 $neighbour.name, $neighbour.job, saw $victim at the desk with a sheaf of papers, and watched $victim.him reach up and pull down the blind. That leaves too little of the half-hour for a murder. So the inspector, after a word with the police surgeon, puts it between $seeming.spoken and $seeming.until.
    - $Victim pulled down the blind at $deed.past20. $neighbour.name, $neighbour.job, saw it done, having just noticed $victim.him at the desk with a sheaf of papers. What was left of that half-hour was too short for a murder, and the inspector and the police surgeon have agreed on $seeming.spoken to $seeming.until.
  estimate: From the body alone, it could have been at any time up to $seeming.until.
case:
  leads:
    $lead.scene:
      text: |
        The blind is still down, on the side towards [$neighbour.name's place](lead $lead.neighbour). Its cord is looped high out of the way, and has a brown smear on the toggle. A sheaf of papers lies upside down under the lamp, beside a ruler. $Victim's reading glasses are in a drawer. [$Victim.his clothes](lead $lead.clothes) have gone to the laboratory.
      shows: [toggle was smeared]
      back:
        skill: perception
        offer: Look closely at the floor inside the tape.
        text: |
          The blood has been disturbed at one edge, in two arcs, as if the shoulders had been rolled one way and then the other. On top of it lies a leather button, with a tail of red wool. Its upper side is perfectly clean.

          The smear on the toggle is blood too. The window is three yards off, and nothing between has a spot on it.
        shows: [toggle was smeared]
    $lead.body:
      text: For the rest, $victim.he was wearing out in the usual order. The eyes were no good for print without glasses, and both shoulders had seized. "I doubt that $victim.he had touched the top of $victim.his own head in five years," says $doctor.name.
      shows: [shoulders had seized]
      back:
        skill: research
        offer: Look up the photographs taken before $victim.he was undressed.
        text: |
          $Victim.he has on a red cardigan, buttoned one hole out, all the way up. Both shirtsleeves are bunched at the elbow inside it, as a child's are when somebody else has dressed it.

          There is a fresh tear in the left shoulder joint, where the arm was forced back. It did not bleed.
        shows: [shoulders had seized]
    $lead.neighbour:
      title: Call on $neighbour.name
      place: field
      hours: 1
      hint: The last person to see $victim has been asked only for the time.
      text: |
        $neighbour.meet

        "I'd know that red cardigan a mile off. It lives on the back of the chair. I only looked across twice, all evening. At $deed.spoken $victim.first was in shirtsleeves, and at $deed.past20 $victim.he had it on, with the collar up. Reading away, with $victim.his back to me, which was new."

        $Neighbour.he is a little hurt. "I always get a wave. And I've never known that blind come down before. I thought, what have I done?"
      shows: [back was turned]
    $lead.clothes:
      title: Collect the report on $victim's clothes
      place: laboratory
      hours: 1
      hint: What $victim was wearing has been gone over, and nobody has read the result.
      text: |
        The clothes are laid out on white paper, in the order in which they came off.

        | Item | Found |
        | Cardigan, red wool | One button missing. Blood inside the collar, by contact. No spray on the outside |
        | Shirt, white | Fine spray across both shoulders and down the back. Ink on one cuff |
        | Shoes | Resoled twice |

        The technician asks whether the family will want the cardigan. It would come up like new, she says, though it does shed on everything.
      shows: [spray was underneath]
    $culprit.search:
      text: The party clothes are on a hanger, very well brushed. The brush is in a drawer, and is choked with red wool. There is nothing red in the wardrobe.
      shows: [brush full of wool]
  sets:
    thing: [the cardigan, the reading glasses, the ruler]
  unknowns:
    recognised by: {is: thing}
    toggle was smeared: {}
    shoulders had seized: {}
    back was turned: {}
    spray was underneath: {}
    brush full of wool: {}
  rules:
    # If the figure was somebody else, the time of the sighting is the time of the killer's visit.
    - if toggle was smeared + shoulders had seized + back was turned + spray was underneath >= 2 then when = $deed
    - if when = $deed and toggle was smeared + shoulders had seized + back was turned + spray was underneath + brush full of wool + admitted >= 3 then recognised by = the cardigan
    - if when = $deed and brush full of wool then killer = $culprit.id
  questions:
    time:
      ask: What was seen at the window?
      part: 2
      fill in: $Victim died in the half-hour from <time>, and all that $neighbour recognised was <thing>.
      about: [when, recognised by]
      answer: [$deed, the cardigan]
  debrief: |
    $Victim was dead by $deed.past15. $culprit took $victim's red cardigan from the chair, wore it to sit [with $culprit.his back to the window](lead $lead.neighbour), drew the blind, and then dressed the body in it.

    But $victim, whose shoulders had seized, [could not have reached the blind](lead $lead.body), or read without glasses. The hand that pulled the cord [already had blood on it](lead $lead.scene). And the blow had [sprayed the shirt](lead $lead.clothes), and not the cardigan that was found over it.
  replay:
    $deed: {text: "$culprit kills $victim, and sits at the window in $victim.his cardigan."}
    $seeming: {text: "$Victim is thought to be at work behind the blind. $culprit is in full view."}
