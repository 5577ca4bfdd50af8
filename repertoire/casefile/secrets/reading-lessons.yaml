words:
  secret: lessons in reading
  really: having a reading lesson
  tell: You pass $suspect.him the caution to read. $Suspect.he has left $suspect.his glasses somewhere, and asks you to say it. In $suspect.his pocket is an appointment card for [a Mrs Adeyemi](lead $lead.proof).
  confession: |
    **$suspect:** I have a lesson, over the telephone, with the camera on. Reading. I can do it, but it takes me an age, and the letters won't keep still. I get things read to me, and I remember. Nobody here has ever known. {high}
  checked: The teacher confirms the half-hour, and asks you to be kind.
  found_at_home: Under the mattress, where you expect worse, are six exercise books and a course for adults with dyslexia. The last page has a gold star on it.
  afterwards: At Christmas $suspect reads a lesson in church, slowly, and does not look up until the end.
case:
  leads:
    $lead.proof:
      title: Visit Mrs Adeyemi, whose card $suspect has
      hours: 1
      hint: One of them keeps an appointment every week.
      text: |
        Mrs Adeyemi teaches adults who have hidden all their lives how hard they find it to read. She does not like to say who they are.

        "Every week, by video, and $suspect.he has never missed. I said that we could skip it for the party, and $suspect.he said no, $suspect.he would go and sit $place.in. $Time.spoken to $time.until. We finished a chapter."
