#pragma once

// What the studio needs to draw a case, and to start a game part of the way through it.

#include "core/describe.hpp"

namespace inquest::casefile {

struct Case;

struct MapCard {
    std::string name;
    // A kind of paper, or "signature".
    std::string kind;
    bool reachable = false;
};
INQUEST_DESCRIBE(MapCard, (name, kind, reachable))

// Its ends are places among the cards.
struct MapLink {
    int from = 0;
    int to = 0;
    // Such as "choose". It is empty where one card simply opens another.
    std::string by;
};
INQUEST_DESCRIBE(MapLink, (from, to, by))

struct EvidenceRoute {
    std::string question;
    std::vector<int> evidence;
    // The cards that a team reads on its cheapest way to those.
    std::vector<int> way;
};
INQUEST_DESCRIBE(EvidenceRoute, (question, evidence, way))

struct CaseMap {
    std::vector<MapCard> cards;
    std::vector<MapLink> links;
    std::vector<EvidenceRoute> routes;
};
INQUEST_DESCRIBE(CaseMap, (cards, links, routes))

// Moves that bring a team of all five investigators to a lead, ending with the one that reads it.
struct Approach {
    int lead = 0;
    std::vector<Json> moves;
};
INQUEST_DESCRIBE(Approach, (lead, moves))

CaseMap map_of(const Case& file);
// A lead to which no way is found is left out.
std::vector<Approach> approaches_in(const Case& file);

}  // namespace inquest::casefile
