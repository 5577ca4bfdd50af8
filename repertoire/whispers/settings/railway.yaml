lists:
  person: [Albert, Beryl, Cuthbert, Doris, Ernest, Flora, Gilbert, Hetty, Leopold, Maud, Stanley, Violet]
  room: [the waiting room, the buffet, the signal box, the lamp room, the parcel office, the goods shed, the subway]
  thing: [the whistle, the trunk, the green flag, the lantern, the milk churn, the hamper, the umbrella]
