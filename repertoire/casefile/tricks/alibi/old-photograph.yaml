# A photograph sent during the party shows a plant that had been carried out of the room that afternoon.
claims: room
words:
  alibi:
    doing: nursing a headache
case:
  records:
    $culprit's statement:
      text: |
        **You:** Did anybody know about the headache?

        **$culprit:** I thought I might be missed, so I sent $host.first a picture. I took it there and then, without getting up. {low}
      shows: [took it there]
  leads:
    $lead.host:
      text: |
        All evening $host had to look round a rubber plant in a blue pot, which [$junior.name](lead $lead.a_mover), $junior.job, had brought in that afternoon. It is still there.

        **You:** Did you hear from any of them, when they weren't here?

        **$host:** $culprit.called sent me [a photograph](lead $lead.a_picture) from $alibi_place, at $deed.plus15. It has the clock in it and everything.
      shows: [plant stood by the host, 'if not forged then at($culprit.id, $deed) = $alibi_place.id']
    $lead.a_picture:
      title: Look at what was sent to $host.name
      hours: 1
      hint: Somebody sent a picture during the party.
      text: |
        The photograph arrived at $deed.plus15, with the words "Splitting head. Hiding in here for a bit."

        It was taken at arm's length, and is certainly $alibi_place. The sender is in party clothes, with a wan smile and a packet of aspirins. The curtains are drawn. Over one shoulder is the wall clock, which says $deed.past15. Over the other are a hatstand, a rubber plant in a blue pot, and a notice about washing up.

        Anyone who was there at that moment had no twenty minutes to spare, before it or after.
      shows: [picture has the plant]
      back:
        skill: technology
        offer: Have the picture enlarged.
        text: |
          The file has been stripped of its date, which takes some trouble. The face has not been tampered with, nor has the clock.

          Where the curtains meet there is a thin white line, and a bright stripe runs from it across the floor. That window faces east.
        shows: [picture has the plant]
    $lead.a_mover:
      title: Ask $junior.name about getting ready for the party
      place: field
      hours: 1
      hint: Somebody spent the afternoon moving furniture.
      text: |
        $junior.meet

        $Junior.he was told at three o'clock that $hub looked bare, and had it put right by four. $Junior.he still has the list, since it all has to go back.

        | What | From |
        | Twelve chairs | $Room1, $room2, $room3 |
        | Trestle | $Outbuilding |
        | Rubber plant | $Alibi_place |
        | Urn | $Post |

        "That plant's not budged since. It couldn't. It's the only one of its kind we've got, and it took me and a trolley."
      shows: [plant was moved early]
    $culprit.search:
      text: The computer has a folder of deleted pictures, which it has not deleted. Eleven were taken $alibi_place.in, in party clothes, on the morning of the Sunday before the party. Each has the clock and a rubber plant in it, and the smile gets fainter as they go on.
      shows: [posed on a morning]
  confrontations:
    $culprit thinks again:
      line: [I took it there and then]
      with: [$lead.a_picture, $lead.a_picture back, $lead.a_mover, $culprit.search]
      text: |
        **$culprit:** $culprit.relents I took several, and sent the best. But they were all taken then. {low}

        **You:** And the room was just as it is in the picture?

        **$culprit:** Exactly. I had that rubber plant in my ear for half an hour. {low}

        **You:** So did $host.name.

        **$culprit:** $culprit.unmoved {medium}
      shows: [swore to the plant]
  sets:
    object: [the rubber plant, the hatstand, the aspirins, the wall clock, the urn]
  unknowns:
    should be absent: {is: object}
    had gone to: {is: place}
    took it there: {}
    plant stood by the host: {}
    picture has the plant: {}
    plant was moved early: {}
    posed on a morning: {}
    swore to the plant: {}
  rules:
    # One plant cannot be in two rooms.
    - if (posed on a morning or ((picture has the plant or swore to the plant) and (plant stood by the host or plant was moved early or swore to the plant))) and took it there + plant stood by the host + picture has the plant + plant was moved early + posed on a morning + swore to the plant >= 3 then forged
    - if forged then should be absent = the rubber plant
    - if forged and (plant stood by the host or plant was moved early or swore to the plant) then had gone to = $hub.id
  questions:
    alibi:
      ask: What was wrong with the alibi?
      part: 2
      fill in: The killer's photograph shows <object>, which should not be there, having spent the whole evening in <place>.
      about: [should be absent, had gone to]
      answer: [the rubber plant, $hub]
  debrief: |
    $culprit dressed for the party [one morning, days too early](lead $culprit.search), drew the curtains of $alibi_place, and waited for the clock to say $deed.past15. On the night $culprit.he had only to send the result, and [say that it was new](record $culprit's statement).

    But [the picture](lead $lead.a_picture) has a rubber plant in it, and on the afternoon of the party $junior.name [wheeled that plant away](lead $lead.a_mover) to decorate $hub. When the photograph reached $host, the plant was [at $host.his elbow](lead $lead.host).
  replay:
    $deed: {text: "$culprit sends a photograph of $alibi_place, taken the previous Sunday."}
