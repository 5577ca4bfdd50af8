# The victim was killed earlier in another room, and wheeled to the scene in a hamper by somebody who did not know.
half-hours: [[2, 4], [3, 5]]
keeps: room
done there: yes
words:
  discovery:
    - At $found.spoken $porter.name, $porter.job, went to find $victim.him. $Victim.he had been put in a big wicker hamper, just inside the door, with $victim.his skull broken.
    - $porter.name, $porter.job, opened the door at $found.spoken. Just inside stood a big wicker hamper, and $victim was in it, dead of a blow to the head.
  belief:
    - At $seeming.spoken $neighbour.name, $neighbour.job, glanced across, and could see the whole of $scene. There was nobody in it, alive or dead. The inspector takes it that $victim had stepped out, and was killed on coming back. The police surgeon will not have that later than $seeming.until.
    - The room was empty at $seeming.spoken. $neighbour.name, $neighbour.job, had a view of every corner, and is firm about it. So $victim must have stepped out and been killed on coming back, says the inspector, and the police surgeon adds that it was over by $seeming.until.
  body: The hamper stands where it was found, with its straps undone.
  prints: The only thing to hand that is heavy enough is $weapon.the, which belongs $weapon.home. It has [a clear set of prints](signature scene prints).
  cause: One blow, from behind. It might have been $weapon.the, or anything else with some weight to it.
  estimate: A body cools slowly in a basket, and it could have been at any time up to $seeming.until.
  finding:
    - I thought the room was empty. Then I saw a bit of sleeve, caught under the lid, and I undid the straps.
    - I barked my shin on that hamper, and there was something heavy in it. So I undid the straps.
  admission: |
    **$culprit:** I was $spot.in. $Victim was in there, sorting through some old books, and we had a word. I knew how it would look. {low}

    **You:** When was this?

    **$culprit:** Soon after $deed.spoken. But the inspector told us all where and when it happened, and that's the wrong room and the wrong time. I was never $scene.in at all. {low}
  admits: at($culprit.id, $deed) = $spot.id
case:
  leads:
    $lead.scene:
      text: |
        There is no blood to be seen, and the floor is a credit to [$cleaner.name](lead $lead.cleaner), $cleaner.job, apart from two deep grooves in the mat. One shelf has been cleared, as if for something that was expected. The jotter has a list for the evening, and the ticks stop just short of "$deed, [$spot](lead $lead.ledgers), label old ledgers, 10 mins".
      shows: [grooves on the mat]
      back:
        skill: perception
        offer: Tip the hamper, and look underneath.
        text: |
          It runs on castors. Empty, it crosses the mat without leaving a mark. It takes the constable, sitting in it, to make grooves like the others.

          Blood has come through the wicker at one corner, and dried there. None of it reached this floor.
        shows: [grooves on the mat]
    $lead.body:
      text: The knees and forehead are grazed in several places, one graze over another, and none of them bled. "Rattled about," says $doctor.name, "a good while after." There is a sticky label on one thumb, printed "1998", and $victim.his left shoe has not been found.
      shows: [rattled after death]
      back:
        skill: research
        offer: Ask what was in the wound.
        text: |
          Flakes of red enamel, of the kind that is baked on to fire extinguishers. There is no such paint on $weapon.the, and the inventory shows no extinguisher $scene.in.

          The weave of the basket is printed on one cheek, deeply. $Victim.he had lain on it for well over an hour when the lid came off.
        shows: [rattled after death]
    $lead.cleaner:
      title: Take $cleaner.name's statement
      place: field
      hours: 1
      hint: One of the staff went home before the alarm, and has not been questioned.
      text: |
        $cleaner.meet $Cleaner.he went home with a bad back just before the alarm, and has not been told where the body was found.

        "The last I saw of $victim.first was at $deed.spoken, going into $spot to do some old ledgers. I looked in there at $deed.until, and $victim.he'd finished and gone, and left them all strapped up ready, with a ticket on. Very tidy, for $victim.him. So I did the passages, and then I ran them along to $scene at $seeming.past10, like it said on the ticket, and left them inside the door."

        $Cleaner.he rubs $cleaner.his back. "You wouldn't think paper could weigh so. And not a word of thanks."
      shows: [wheeled the load]
    $lead.ledgers:
      title: Look round $spot
      place: field
      hours: 1
      hint: $Victim had a job to do in another room.
      text: |
        There is a clean oblong on the floor, with a castor mark at each corner. Next to it is a rounder patch, which is cleaner still. Thirty years of ledgers have been pushed out of sight behind the door, anyhow, with a left shoe among them and the fire extinguisher on top.

        A label printer has been left on. It keeps a list.

        | Label | Printed |
        | 1996 | $deed.plus5 |
        | 1997 | $deed.plus7 |
        | 1998 | $deed.plus9 |
        | 19 | Waiting |
      shows: [ledgers left behind]
    $culprit.search:
      text: The clothes that $culprit.he wore to the party are at the bottom of the laundry basket. Both sleeves are snagged, with splinters of wicker in the threads. Stuck inside one cuff is a label, printed "1997".
      shows: [wicker on the sleeves]
  unknowns:
    grooves on the mat: {}
    rattled after death: {}
    wheeled the load: {}
    ledgers left behind: {}
    wicker on the sleeves: {}
  rules:
    # The hamper came in full, so the time is that of the errand from which nobody saw the victim return.
    - if grooves on the mat + rattled after death + wheeled the load + ledgers left behind >= 2 then when = $deed
    - if when = $deed and grooves on the mat + rattled after death + wheeled the load + ledgers left behind + wicker on the sleeves + admitted >= 3 then where = $spot.id
    - if when = $deed and wicker on the sleeves then killer = $culprit.id
  questions:
    time:
      ask: Where and when was it really done?
      part: 2
      fill in: $Victim was killed in <place>, in the half-hour from <time>.
      about: [where, when]
      answer: [$spot, $deed]
  debrief: |
    $Victim never came back. At $deed.spoken $victim.he [went to $spot](lead $lead.scene) to label some ledgers, and $culprit struck $victim.him there with the fire extinguisher, [halfway through a label](lead $lead.ledgers). The hamper was already ticketed for $scene at $seeming.past10. $culprit had only to hide the ledgers, and put the body in their place.

    [$cleaner wheeled it along](lead $lead.cleaner), and hurt $cleaner.his back. The journey left [grazes that did not bleed](lead $lead.body), and grooves in the mat of a room that had just been seen empty.
  replay:
    $deed: {text: "$culprit kills $victim $spot.in, and straps the body into a hamper.", was: {$victim.name: $spot}}
    $after_deed: {was: {$victim.name: $spot}}
    $seeming: {text: "$cleaner.name wheels the hamper to $scene, while $culprit is in full view."}
