setting: zoo
lists:
  person: [Alfie, Connie, Dobbs, Edna, Gertie, Noah, Percy, Winnie]
  thing: [the broom, the fish pail, the hatbox, the net, the hosepipe, the pram, the tuba]
words:
  title: A Horse of Another Colour
  opening: The zebra at Puddleby Zoo has been out in the rain, and is a donkey.
  link: He was seen to be brown at noon and striped by dusk, and in between he had only his usual visitors. They leave their belongings outside the stable, because he eats them. Somebody's belongings hid a tin of whitewash.
  turn: The tin could hardly be carried out past the turnstile, or not by its owner.
  villain: the forger
  figure: the one with white boots
  deed: painted the donkey
  evidence: the tin of whitewash
  ask_hour: When was the donkey painted?
  ask_thing: How was the whitewash smuggled in?
  ask_dupe: Who carried the whitewash home by mistake?
  reveal: $Dupe got home, found the tin, and in all innocence did the fence.
  ending:
    - $Culprit had lent the real zebra to a friend, for a road crossing. The donkey, who has tasted fame, refuses to go back to the beach.
    - $Culprit has done it every Monday for nine years, and asks that nobody look too closely at the leopard.
witnesses:
  times:
    - The stable door has a visitors’ book, half eaten. $Facts.
    - “$Facts,” says the woman at the turnstile.
    - The donkey is given a carrot per caller. By the carrot list, $facts.
    - The giraffe keeper watched them come and go. $Facts.
  things:
    - A small girl minded the belongings for a penny. $Facts.
    - The stable boy kept tripping over things, so he knows that $facts.
    - You match the bite marks. $Facts.
    - According to the cloakroom tickets, $facts.
  figure:
    - You follow a line of white footprints. $Facts.
    - The sweeper never looks above the ankle. $Facts.
    - Whitewash dries slowly, and the doormat shows that $facts.
    - The ant keeper, who was on his knees, says that $facts.
