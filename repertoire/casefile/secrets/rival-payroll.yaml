words:
  secret: copying price lists for a rival
  really: copying price lists for a rival concern
  tell: $Suspect reads your notes upside down, without seeming to try, and corrects a figure. Asked about other income, $suspect.he mentions a little consulting for [Ixworth Holdings](lead $lead.proof), and cannot say on what.
  confession: |
    **$suspect:** I was copying our price lists for a rival firm, with my mobile. They pay me by the month. They gave me lunch, at a time when I was feeling overlooked, and it was a very good lunch. I did try to stop, and they sent me a list of what I'd already sent them. {high}
  checked: The pictures are still on $suspect's mobile, two to the minute, each with its time and a piece of the room.
  found_at_home: A folder marked *Recipes* holds the price lists and suppliers' terms of $venue, and a sheaf of payslips from Ixworth Holdings.
  afterwards: Ixworth Holdings lets $suspect go, on the ground that it cannot employ somebody disloyal.
case:
  leads:
    $lead.proof:
      title: Ask Ixworth Holdings what it pays $suspect for
      hours: 2
      hint: One of them can read upside down.
      text: |
        Ixworth Holdings means to open in competition with $venue, and has $suspect.name on its payroll under Stationery. The development director calls it a listening relationship.

        He does not trust $suspect, and has supplied an app which sends each picture as it is taken, with one from the front camera to match. Sixty pages of price lists arrived between $time.spoken and $time.until, never as much as a minute apart. With them came sixty views of $suspect, from below. You send one to $cleaner.name, $cleaner.job, and $cleaner.he knows the cobwebs at once. It is the ceiling of $place.

        "They were last year's prices, unfortunately," says the director. "You can't get the people."
