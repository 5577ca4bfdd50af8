questions:
  where:
    ask: Where did the fire begin?
    fill in: It began in <thing>.
    about: [origin]
    answer: [the grey carton]
  who:
    ask: Who is answerable for the fire?
    fill in: It was laid by <person>.
    about: [culprit]
    answer: [Denis Lusby]
  porter:
    ask: Why did Noah Ellerby go into the strongroom?
    fill in: He went in to reach <fixture>, because of something that <person> had done.
    about: [goal, prompter]
    answer: [the rising main, Judith Marfleet]
  why:
    part: 2
    ask: What was the fire for?
    fill in: It was set so that <document> would be <fate>.
    about: [target, purpose]
    answer: [the typed letter, believed]

additional questions:
  lane:
    ask: What changed hands in Tallow Lane on Monday night?
    options: [A tithe map, A drawn plan, An oil painting, A photograph, A royal charter, A sea chart, A roll of linen]
    answer: A sea chart
    evidence:
      - [231, 222 back]
      - [231, 230]
      - [231, Carrick on the lane]
  unread:
    ask: Who has been paid this winter for work that was never done?
    options: [Frances Amory, Jaspal Bains, Noah Ellerby, Denis Lusby, Judith Marfleet, Temi Nwosu, Gethin Pryce, Barbara Wintle]
    answer: Barbara Wintle
    evidence:
      - [223, 207]
      - [223 back, 212]
      - [223, Wintle on Box 9]
  slip:
    part: 3
    ask: The forger copied a fact from a genuine paper, and so got it wrong. In what year was that paper made out?
    options: [In 1936, In 1947, In 1951, In 1953, In 1955, In 1958, In 1961, In 1962, In 1980]
    answer: In 1955
    evidence:
      - [223, 204]
      - [223, 208]

epilogues:
  - outcome: passed
    right: who
    text: |
      He is not in Room 4. You find him at the infirmary, in the corridor, two seats along from the porter's sister,
      June, who takes him for somebody else's relative and has given him half a sandwich. He has come every evening.
      Under his chair is a bag of oranges, such as he has been bringing to Ellerby's bus stop since December.

      "I did ask him if Monday was his night off," he says. "I asked him twice." Then he gives you the key of the room,
      and explains about the lock, which has to be lifted slightly.
  - outcome: failed
    right: who
    text: |
      Mrs Hoyle says that you may very well be right, and that she cannot go to the police with very well. At Easter
      Mr Lusby retires, two years early, leaving the enrolments in perfect order. Every month afterwards Noah Ellerby
      gets a postal order for most of a clerk's pension, and cannot think who from.
  - outcome: passed
    wrong: who
    text: |
      You can tell the police a great deal about the fire, but the name that you give them comes apart in an
      afternoon. Nobody is charged. At Easter there is a small presentation at the Sessions House, for somebody who is
      leaving early, and you sign the card.
  - outcome: failed
    wrong: who
    text: |
      The insurers put it down to a person unknown, and the town goes on putting it down to Northgat. Mrs Hoyle reads
      your report, says that it is lucky nobody died, and sends it to the record office.
  - answered: {who: Frances Amory}
    text: Frances Amory's practice is searched from top to bottom. They find nothing about the fire, and a good deal else.
  - answered: {who: Gethin Pryce}
    text: Gethin Pryce admits to a hundred and twelve maps before he is asked, and weeps when he understands that you think he burnt one.
  - answered: {who: Piers Carrick}
    text: Northgat's solicitors send Mrs Hoyle a letter of nineteen pages. On Sturney you are stood a drink, and it does not go down.
  - answered: {who: Temi Nwosu}
    text: Temi Nwosu spends two nights in a cell, and remarks that it has a window.
  - answered: {who: Judith Marfleet}
    text: Dr Marfleet does not contest your report. She corrects two of its references, and resigns.
  - answered: {who: Barbara Wintle}
    text: Barbara Wintle is questioned for six hours, and establishes that the sergeant is illegitimate.
  - outcome: passed
    right: why
    text: |
      Mrs Amory withdraws the letter on Monday. On Sturney they go on collecting for Ellerby, though he is no use to
      them now. The letter is given a reference number and a box of its own, being now part of the history of the
      county.
  - wrong: why
    text: The two finds are argued over for nine weeks, at four hundred pounds an hour, and leave the island where it was.
  - outcome: failed
    right: why
    text: Northgat's expert comes down from London in April, says what you said, and is believed.
  - outcome: passed
    right: porter
    text: |
      You tell Temi Nwosu what he went in for, and that it was never her. She asks you to say it again, and has to sit
      down on the kerb. Dr Marfleet writes out what she did in January, in the first person.
  - wrong: porter
    text: |
      Temi Nwosu stays on at the record office. She does not go out in the evenings.
  - seen: 214
    text: June Ellerby has your name, and has given it to the ward sister, in case you should think of visiting.
  - text: |
      Noah Ellerby does not die. He comes home in May with two fingers on his right hand, and is seen at the bus stop
      at half past five, in a tweed hat that somebody once gave him for his health, looking up and down the road.

      Northgat's claim is issued on Friday the thirteenth. It asks that Enid Thurlby be brought ashore and examined.

debrief: |
  The fire was not meant to destroy anything. It was meant to get a bundle untied.

  **The letter.** A paper is [believed because of where it has been](lead 212), and nothing gets into the Daubney boxes
  past [the scales](lead 203). But one sprinkler would have the whole bay [out on trestles](record Pryce's questioning),
  among [volunteers whom nobody searched](lead 220). The staff had no need of a fire: they could have added a paper on
  any day. The clean, suspicious plan had been pinned inside a note, and [a worm had been through it](lead 212) and all
  its neighbours before 1961. The worm missed the letter. [Its smoke](lead 218) was [oak](lead 228). It also names Noah
  Ellerby, two days old, when he was [Noah Grummitt](lead 208) and his mother [had not yet met Mr Ellerby](lead 204).
  The forger had trusted [a certificate made out again in 1955](lead 223).

  **The carton.** Jolliffe chalked the trolley [from the door](lead 202), and Nwosu photographed it
  [from the other side](lead 236). The hole is second from the handle: not the suitcase, but the coroner's own grey
  carton. Yeo's [treasury tags](lead 225) lay [against the battery](paper 217 back). It was packed at eleven and a half
  pounds, or 5.2 kilos, and [arrived at 6.1](lead 206); the clock and battery weighed [900 grams](lead 217). So they
  were in it before it reached the lobby, and it had spent the weekend [at the Sessions House](lead 225). The
  suitcase was as much overweight, but that was [one more ledger](paper Amory on the suitcase).

  **The clerk.** Frances Amory was twice alone with the carton, and had a typewriter, a motive and two hours at the
  trestle. But whatever her chances, she first saw the endorsement [on 8 January](lead 219), when somebody had been
  [nursing Ellerby for weeks](lead 229). Nor could she have got a clock [past the court's guard](lead 235). Denis Lusby
  uses the side door, and does not sign his own register. The letter's signature was traced from
  [the court's copy of the Deed](lead 221), down to the skip where a crease crosses it. That takes evenings,
  and a reader has half an hour. He was
  [born on Sturney](paper 208 back), where his sister keeps the smokehouse. On 1 December he read
  [Northgat's claim](paper 219 back), and concluded that Miss Thurlby was dying. Within the week he had
  [chosen the best life on offer](lead 209) and [bought the notepaper](lead 230), from a conservator who could not
  denounce it without explaining how he knew. Then he began [looking after his investment](lead 229), weeks before
  anyone else had a reason to care whether Ellerby wore a hat, and put [his own pet phrase](record Lusby's questioning)
  on the card. He was ["the Insurance"](lead 215), and he made sure that
  Monday was the night off.

  **The porter.** In January Dr Marfleet [shut off the sprinklers](paper Marfleet on the sprinklers) to stop [a drip](lead 211), and swore
  Ellerby to silence. So he came in on Mondays, unpaid, and could not say so. He had [watched Nwosu leave](lead 231),
  and knew that her sleeping bag was empty. He [waited for the water](lead 201), in case it had been put back on, and
  then went to the wheel with [five straight spokes](record Report on the burns). The duct's wheel has curved ones, and
  was [seized](lead 217): the duct [shut itself](lead 211) when the water ran.

  **The others.** Pryce was selling Carrick [a stolen sea chart](paper 222 back), and the plan was nothing to do with
  either. Mrs Wintle had [sent the bundles back unread](lead 207). Mrs Amory was [hiding her ledgers](paper 226 back).
  Carol Ulyatt had been [locked in the cemetery](lead 233), where she says that she was
  [choosing a plot](paper Ulyatt on Monday).

recap: |
  On 9 February 2026 a fire at the county record office nearly killed its porter, Noah Ellerby. A letter found in the
  salvage named him as a fourth life in the Sturney Deed, but it did not stand, and the island hangs on Miss Thurlby
  as before. Her household has four times refused a blood test, and is thought to be hiding a stroke.
  Northgat Ports has now asked the court to order one.

walkthroughs:
  By the trolley:
    - [201, 202, 203, 216, confront Marfleet on the sprinklers]
    - [220, 224, 225, 219]
    - [223, dig 223, confront Wintle on Box 9, 232, confront Ulyatt on Monday, 236, 213]
    - [221, 212, 229]
  By the scales:
    - [do Freeze the accessions book, do Freeze the repairs book, 201, 220, 203, 216]
    - [224, 206, 211, confront Marfleet on the sprinklers, 226, dig 226]
    - [confront Amory on the suitcase, 219, 217]
    - [212, 235]
  By the notepaper:
    - [201, 205, dig 205, 202, 203, confront Marfleet on the sprinklers]
    - [216, 219, 224]
    - [220, 231, 236, 213]
    - [218, 221, 229]
