# SPOILERS. What really happened; `inquest check` holds it against the campaign's cast.

map:
  The refuge: {in: The Wath}
  Pump Lane: {in: Sturney}
  2 Samphire Road: {in: Brantsea}

timeline:
  - when: 1 November 2025 to 18 November 2025
    where: Portugal
    who: [Helen Verrall]
    what: She is at her flat near Faro.
  - when: 11 November 2025 14:35
    where: The Wath
    what: The road clears.
  - when: 11 November 2025 14:50
    where: The Wath
    who: [Alec Ruddock, Jaspal Bains]
    what: Ruddock drives over, and tells Bains that he knows about the papers sent to Northgat.
  - when: 11 November 2025 15:02
    where: The Wath
    who: [Mandy Stott]
    what: She cycles over, examines the patient, and is on her island round before the View ends.
  - when: 11 November 2025 15:40
    where: The Wath
    who: [Kasia Wrobel]
    what: She cycles home.
  - when: 11 November 2025 15:30 to 16:00
    where: 1 Church Walk
    who: [Alec Ruddock, Carol Ulyatt, Winifred Jessop]
    what: The View. Ruddock's hat presses the alarm, and nobody answers.
  - when: 11 November 2025 16:05
    where: The Wath
    who: [Frances Amory]
    what: She cycles over.
  - when: 11 November 2025 16:22 to 16:44
    where: The Wath
    who: [Dean Gathercole]
    what: A day late, he unlocks the refuge and hangs his padlock on its nail, open.
  - when: 11 November 2025 16:30 to 17:25
    where: Brantsea
    who: [Carol Ulyatt]
    what: She cycles to the chemist, whose order is not ready.
  - when: 11 November 2025 16:40 to 16:55
    where: Sturney
    who: [Alec Ruddock, Jaspal Bains]
    what: Ruddock looks up Lanthorn, and rings the fraud desk. The name Pask means nothing to him.
  - when: 11 November 2025 17:20
    where: The Wath
    who: [Jaspal Bains]
    what: He cycles ashore.
  - when: 11 November 2025 17:35
    where: The Wath
    who: [Len Odling]
    what: He drives home.
  - when: 11 November 2025 17:45 to 23:30
    where: The Punt Gun
    who: [Len Odling]
    what: He is behind his bar.
  - when: 11 November 2025 18:00 to 18:45
    where: The Punt Gun
    who: [Noreen Ince, Alec Ruddock]
    what: In the car park she confesses to forging the mortgage.
  - when: 11 November 2025 20:00 to 06:00
    where: The Marine Hotel
    who: [Jaspal Bains, Piers Carrick]
    what: Bains asks Northgat for a job, and the flood keeps him there.
  - when: 11 November 2025 20:10 to 04:00
    where: Brantsea
    who: [Dean Gathercole]
    what: He is on the sandbag lorry.
  - when: 11 November 2025 20:30
    where: The Punt Gun
    who: [Kasia Wrobel, Alec Ruddock]
    what: She leaves the supper, having been told that her count is known to be false.
  - when: 11 November 2025 20:45
    where: The Punt Gun
    who: [Carol Ulyatt]
    what: She asks for a lift to the chemist, gets none and goes home.
  - when: 11 November 2025 20:55 to 21:32
    where: Pump Lane
    who: [Mandy Stott]
    what: She finds a thorn in her back tyre. Holding Ruddock's coat, she sees Wrobel's lamp go down to the road.
  - when: 11 November 2025 21:00 to 23:50
    where: St Guthlac's
    who: [Frances Amory]
    what: She is with the verger.
  - when: 11 November 2025 21:05
    where: The Punt Gun
    who: [Alec Ruddock]
    what: Having found the doctor at 21:00, he borrows spoons and a bowl.
  - when: 11 November 2025 21:07 to 21:32
    where: Pump Lane
    who: [Alec Ruddock]
    what: He mends the tyre, too late for her to ride. He moves his files, folds the seats and loads the bicycle.
  - when: 11 November 2025 21:09
    where: The Wath
    who: [Kasia Wrobel]
    what: She passes the camera.
  - when: 11 November 2025 21:15 to 06:00
    where: The Marine Hotel
    who: [Kasia Wrobel]
    what: She comes to break with Northgat, and the flood keeps her there.
  - when: 11 November 2025 21:36 to 21:40
    where: The Wath
    who: [Alec Ruddock, Mandy Stott]
    what: They set off with 14 minutes in hand. He asks her opinion of Lanthorn, and mentions Thursday.
  - when: 11 November 2025 21:40
    where: The Wath
    who: [Alec Ruddock, Mandy Stott]
    what: The surge, ten minutes early, stalls the car in Pan Gutter. He puts his coat on her.
  - when: 11 November 2025 21:47 to 03:00
    where: The refuge
    who: [Mandy Stott]
    what: She climbs first, having planned nothing. At 21:48 she drops the hatch on his hand and kneels on it.
  - when: 11 November 2025 21:49 to 22:51
    where: The refuge
    who: [Alec Ruddock, Mandy Stott]
    what: He pushes, then talks. She tells him why. He says that he has always known, and she dares not believe it.
  - when: 11 November 2025 21:50 to 05:10
    where: 2 Samphire Road
    who: [Noreen Ince]
    what: She is on the telephone.
  - when: 11 November 2025 23:00
    where: The refuge
    who: [Alec Ruddock]
    what: He drowns, belted to the ladder. The belt slides to its foot with the ebb.
  - when: 11 November 2025 23:50 to 01:00
    where: Sturney
    who: [Len Odling, Carol Ulyatt, Frances Amory]
    what: They move Odling's tobacco by boat and by hand. Ulyatt holds the torch.
  - when: 12 November 2025 03:00
    where: The refuge
    who: [Mandy Stott]
    what: >
      She climbs down in gloves, sees the padlock and closes it, hoping for a verdict of mishap. She takes her bicycle
      from the car and covers his face with the coat, not knowing of the notebook in its lining.
  - when: 12 November 2025 03:12
    where: The Wath
    who: [Mandy Stott]
    what: She rings 999.
  - when: 12 November 2025 03:50
    where: The Wath
    who: [Frances Amory]
    what: She walks home, wet from the tobacco, having left her bicycle in the church.
  - when: 12 November 2025 04:05
    where: The Wath
    who: [Carol Ulyatt]
    what: She has seen the blue lights, and rides out to ask.
