words:
  secret: posing nude for an art class
  really: posing nude for an art class
  tell: Whenever you look up from your notes, $suspect stops moving, and holds it. After ten minutes $suspect.he asks whether you would like $suspect.him the other way round, and then colours, and says that $suspect.he was thinking of [Mrs Zeller's class](lead $lead.proof).
  confession: |
    **$suspect:** I was posing for an art class, by video, with nothing on. I had a chair against the door. I've disliked the look of myself all my life, and they just measure it and get on. One of them said that I had a difficult knee. I was happy for days. {high}
  checked: Nine amateur artists confirm that $suspect did not move, and could pick $suspect.him out anywhere.
  found_at_home: Rolled in a tube are a dozen charcoal nudes, inscribed with thanks from Mrs Zeller's class. You have looked at several before you get as far as the face.
  afterwards: One of the drawings is hung in the town hall. $suspect stands beside it for an hour, and is not recognised.
case:
  leads:
    $lead.proof:
      title: Ask Mrs Zeller about $suspect
      hours: 2
      hint: One of them is very good at keeping still.
      text: |
        Mrs Zeller teaches life drawing to the housebound, by video. $suspect.name is her model, and would not let them down for a party.

        "One pose, $time.spoken to $time.until. If $suspect.first had so much as scratched, I'd have had letters."

        She lays out nine drawings. They differ about $suspect, who has no clothes on, and in one case no neck. But Mrs Zeller insists on backgrounds, and all nine have the same door and the same window. One is by a retired surveyor. You could order carpet from it, and you show the top half to $porter.name, $porter.job. $Porter.he recognises $place.
