import { RuleSections } from "../../kit/RuleSections";

const sections: [string, string][] = [
  [
    "The aim",
    "You are one team, with a few days to look into a case. Nobody takes turns: talk, then anyone may act. No card gives the answer, and you will not have time to read them all.",
  ],
  [
    "Follow leads",
    "A lead shows its place, but not its hours until you follow it. Going to another place usually takes an hour. Read the card aloud: it may open further leads and records. When it says to choose, the other options close for good.",
  ],
  [
    "Dig deeper",
    "Some cards have a back. Turning one over spends its skill token, or a Wild if you have none. Tokens do not come back. The offer lasts until you follow another lead or end the day.",
  ],
  [
    "Confront a witness",
    "When a paper that you hold contradicts a witness, tap the line and pick the paper. It takes an hour. If you are right they have more to say. If not, they will put up with only a few misses.",
  ],
  [
    "Mind the clock",
    "Each day starts at headquarters, and you may end it when you like. Every hour past the end of the working day adds a Stress, which lasts the whole case. At the limit, the investigation stops.",
  ],
  [
    "Authority and abilities",
    "Some leads cost Authority. Once a day, an hour spent on a report earns 1. Each investigator brings a token, and an ability to use once a day. Those whom nobody plays are consultants, and bring two tokens instead.",
  ],
  [
    "The terminal",
    "Records cost no time, and open once a card points to them. In a questioning, stress shows feeling, which is not always a lie. Fingerprints, DNA and materials are filed as signatures: two of a kind match when they agree in at least four readable places and differ in none.",
  ],
  [
    "Keep track",
    "Search finds any word that you have read. Notes, bookmarks and the pin board are shared by the team, and last for the campaign. Select words on a card to pin or note them.",
  ],
  [
    "The final report",
    "The questions appear when the investigation ends. Fill in each main answer. Where the case asks, cite the papers that prove it: the proof earns more than the answer. Matches that matter score too. A wrong answer and each Stress cost 1, and “I don’t know” costs nothing. Reach the pass mark to solve the case.",
  ],
  ["Keys", "On the pin board, Tab goes from pin to pin, the arrow keys move one, and Enter opens it."],
];

export function Rules() {
  return <RuleSections sections={sections} />;
}
