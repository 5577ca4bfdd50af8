# For a case whose only trick is with the time. The culprit has a true alibi for the wrong half-hour, and a bare lie for the right one.
case:
  records:
    $culprit's statement:
      text: |
        **You:** $culprit.aside.ask

        **$culprit:** $culprit.aside.says {$culprit.stress}
  confrontations:
    $culprit thinks again:
      claims: at($culprit.id, $deed) = $alibi_place.id and at($scapegoat.id, $deed) != $alibi_place.id
      text: |
        **$culprit:** $culprit.relents {low}

        $admission
      shows: [$admits, admitted]
  rules:
    - if when = $deed and admitted then killer = $culprit.id
  debrief: $culprit was safely $hub.in at $seeming.spoken. For the half-hour from $deed.spoken $culprit.he had only a story about $alibi_place, and [it was not true](paper $culprit thinks again).
