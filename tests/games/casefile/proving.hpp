#pragma once

// A small case with logic, a witness and citations, of which a test may replace any key.

#include "games/casefile/checking.hpp"

namespace inquest::casefile {

// Lead 1 clears Ann, and its back the lane. Bob is cleared by lead 2, or by what Cy says once lead 3 has
// contradicted him. Lead 3 clears the yard.
inline Written case_with_logic(Keys keys = {}) {
    keys.insert(
        {{"citations", "3"},
         {"pass mark", "8"},
         {"briefing", "{text: 'Ann, Bob or Cy did it.', opens: [1, 2, 3, 4, 90]}"},
         {"sets", "{person: [Ann, Bob, Cy], place: [the mill, the lane, the yard, the moon]}"},
         {"unknowns", "{thief: {is: person}, hidden: {is: place}, Cy slept: {}}"},
         {"rules", "[hidden != the moon]"},
         {"leads", R"(
  1: {title: a, hours: 1, text: Ann was away., shows: thief != Ann,
      back: {skill: research, offer: o, text: Not the lane., shows: hidden != the lane}}
  2: {title: b, hours: 1, text: Bob was ill., shows: thief != Bob}
  3: {title: c, hours: 1, text: Cy was seen. Not the yard., shows: [not Cy slept, hidden != the yard]}
  4:
    title: d
    hours: 1
    text: |
      **You:** Well?

      **Cy:** I work at the mill.

      **Cy:** I slept all night.)"},
         {"witnesses", "{Cy: {replies: [So what?, Go away.]}}"},
         {"confrontations",
          "{Awake: {line: slept all night, claims: Cy slept, text: Bob snored., shows: thief != Bob}}"},
         {"questions", R"(
  who: {ask: Who, about: thief, answer: Cy}
  where: {ask: Where, fill in: It is in <place>., about: hidden, answer: the mill})"},
         {"walkthroughs", "{Only: [[1, dig 1, 3, 4, confront Awake]]}"}});
    return {keys};
}

using Names = std::vector<std::string>;

inline Answer named(int option, Names cites = {}) { return {option, {}, std::move(cites)}; }
inline Answer filled(Names words, Names cites = {}) { return {{}, std::move(words), std::move(cites)}; }

}  // namespace inquest::casefile
