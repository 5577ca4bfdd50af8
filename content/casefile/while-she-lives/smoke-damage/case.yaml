game: casefile
format: 1
title: Smoke Damage
blurb: The county record office has had a fire, on the one night of the week when nobody is there. Somebody was.
cover: pictures/cover.svg
date: Tuesday 10 February 2026
days: 4
stress limit: 4
authority: 1
pass mark: 15
citations: 5
points: {match: 1}
places: {station: Record office}
usual hours: {station: 1-2, field: 2-3}
files: [leads.yaml, records.yaml, witnesses.yaml, logic.yaml, report.yaml, story.yaml]

briefing:
  text: |
    *Brantsea, Tuesday 10 February 2026.*

    The county keeps eight hundred years of itself in the cellars of the old Corn Exchange, and spends rather less on
    it than on the floral clock. At eleven last night the strongroom caught fire. The brigade had it out by half past,
    and found the night porter on the floor at the far end. His name is Noah Ellerby. He is seventy-three, and it was
    his night off.

    "He isn't dead," says Mrs Hoyle, the coroner, "so he isn't mine. But the infirmary gives him until the weekend,
    and I shall want the facts while they are fresh."

    The town has already made up its mind. By a Deed of 1936, the sixty-one households of Sturney keep their tidal
    island only while Miss Enid Thurlby lives. She is ninety-three, and there is talk of a stroke.
    When she dies it goes back to the
    Daubney Estate, and from the Estate to Northgat Ports. Both sides have haunted the search room all winter:
    Frances Amory, the islanders' solicitor, and the people hired by Northgat's Piers Carrick. By breakfast someone had painted ARSONISTS on Northgat's hotel, and run out of wall.

    "Four days. Where did it start, who started it, and what did they hope for? And I should like to know what makes a
    man of that age open a hot door. If you learn on the way who has been cheating whom, I shall ask for that too.
    And I shall want it proved. If a paper contradicts somebody, put it in front of them."

    The fire brigade has borrowed your technical kit and your spare pair of hands, so you start without one Technology
    token and one Wild.
  lose: [1 technology, 1 wild]
  opens: [201, 202, 203, 204, 205]

special rules: |
  **The freezer.** Six crates of sodden books have been set aside for you. Wet paper rots unless it is frozen, and the
  laboratory's freezer has room for two.

  Freezing a crate takes one Freezer place and no time, wherever you are. Fiske, the technician, dries its book
  overnight, and you can read it at the laboratory **from the next day**. At **noon on day 2** whatever you have not
  frozen is lost.

  A book frozen today can be read tomorrow. If you keep a place until tomorrow morning you will choose knowing more,
  and read a day later. Each offer says what its book bears on. The main questions can be answered without any of
  them.

  **Results take time.** The laboratory will ring at 10:00 on day 3, and the court sits on day 4. Leave room for both.

tokens:
  Freezer place: {starts: 2, most: 2}

actions:
  Freeze the accessions book:
    offer: What was handed in on Monday, by whom, and what it weighed. It bears on where the fire began, and on who could have laid it.
    costs: 1 freezer place
    needs: {unseen: The mould}
    otherwise: The crate has gone in the skip.
    text: It goes in on the top shelf. Fiske will have it dry by tomorrow.
    opens: 206
  Freeze the readers' slips:
    offer: Who asked to see which papers, and for how long. They bear on what the readers really did this winter.
    costs: 1 freezer place
    needs: {unseen: The mould}
    otherwise: The crate has gone in the skip.
    text: There are nine hundred of them, on a spike. They will be dry tomorrow.
    opens: 207
  Freeze the Sturney baptisms:
    offer: Every child born on the island since 1813. It bears on the porter's past, and on who else has roots there.
    costs: 1 freezer place
    needs: {unseen: The mould}
    otherwise: The crate has gone in the skip.
    text: The vellum cover has gone like tripe. Fiske bandages it shut.
    opens: 208
  Freeze the grave register:
    offer: The cemetery's book, with this winter's family-history enquiries in the back. It bears on when this began.
    costs: 1 freezer place
    needs: {unseen: The mould}
    otherwise: The crate has gone in the skip.
    text: It is much the wettest of the six, and has grit in it.
    opens: 209
  Freeze the parcel book:
    offer: What left Sturney post office. It says little of the fire, but more of who ashore has ties to the island.
    costs: 1 freezer place
    needs: {unseen: The mould}
    otherwise: The crate has gone in the skip.
    text: It has bled violet through two bags. Fiske finds a third.
    opens: 210
  Freeze the repairs book:
    offer: What was wrong with the building, and what was done about it. It bears on why the porter went in.
    costs: 1 freezer place
    needs: {unseen: The mould}
    otherwise: The crate has gone in the skip.
    text: It goes back to 2019, and will be dry tomorrow.
    opens: 211

events:
  Two finds:
    when: {from day: 2}
    text: |
      The *Brantsea Standard* has it before you do. Last night, hanging out a bundle from Box 9 of the Daubney papers,
      the conservator came on two sheets that nobody knew were there.

      One is [a plan](record The foreshore plan), which gives the Estate the strip of foreshore that Northgat needs
      for its quay. The other is [a letter of 1953](record The Flood Letter), which adds a fourth life to the Sturney
      Deed. If it stands, the island no longer hangs on Miss Thurlby. It is safe for as long as Noah Ellerby lives.

      They rang the church bell on Sturney until somebody telephoned the infirmary. In Brantsea each sheet is believed
      in one pub and doubted in the next. As for the fire, the *Standard* prints a list of theories: that something was
      to be destroyed, or stolen, or forgotten, or copied, or repaired, or rehoused, or swapped, or presumed burnt,
      or paid for by the insurers. It may have been the maps, the rent books, the marsh surveys, the inquests or the
      baptisms. Readers suggest the Drowned List and the Thurlby Codicil, neither of which exists.
    opens: [212, 218, 219, 221, 222, 223, 226, 227, 234, 235]
  The mould:
    when: {from day: 2, from hour: 12}
    text: The crates left in the yard have begun to smell of mushrooms, and are warm in the middle. A man comes with a skip.
    lose: 2 freezer place
  The laboratory rings:
    when: {from day: 3, from hour: 10}
    text: |
      Fiske has everything ready at once, and is sorry. [The ashes](lead 217) are sieved. He has leave to
      [test the two finds](lead 218). He has got [Monday's photograph of the trolley](lead 236) off the trainee's
      drowned phone, which should say what stood over the hole. And Dr Quartey has seen
      [under the porter's dressings](lead 213), and can tell you what he took hold of.

      Mrs Hoyle adds a list for tomorrow. [The bundle](lead 212) should show which find belongs in it.
      [The signatures](lead 221) may say whose copy of [the Deed](lead 219) a forger had, and
      [the porter's flat](lead 229) who took an interest in him, and since when. There is also [the hearing](lead 235).
      "Whoever it was had a chance at the parcel and [a chance afterwards](lead 220). Show me both, and then why it
      was not the next person."
  Two kinds of smoke:
    when: {seen: [217, 218]}
    text: |
      Fiske catches you at the door. He has run the letter's swab against the ceiling's soot three times, and they
      have nothing in common. "No paint, no cable. Whatever browned that letter, it wasn't Monday's fire. It's wood,
      with some sort of oil in it."
    shows: [the letter met other smoke]

plot cards:
  Northgat's letter:
    text: |
      Piers Carrick told you in November that he had asked for a medical. He has now sent the correspondence, with a
      compliments slip: *Our medical people say a stroke, some years back, and kept quiet.*

      Northgat's solicitors wrote four times, proposing one visit from a nurse and five millilitres of blood. Four
      times Miss Thurlby's doctor answered by return.

      > My patient's veins are poor.
      >
      > My patient has a horror of needles.
      >
      > My patient has scruples of a religious kind.
      >
      > No.

      On 1 December they gave up, and lodged a draft claim at the Sessions House. It has not yet been served, and the
      island has not been told.
  The form of words:
    text: |
      Alec Ruddock's widow has been going through his desk, and sends you something that was under the blotter. It is
      the certificate for next November's View, written out a year early and complete but for the signature.

      > I have this day been shown the lady, living.

      Pinned to it is a slip addressed *To my successor*.

      > Kindly use these words and no others. You will be tempted to improve them.

      He cut the wording down the year that Miss Thurlby was poorly, she says, so as not to have to say how he found
      her. She asks if it should go to the new agent, or whether he would only lose it.
