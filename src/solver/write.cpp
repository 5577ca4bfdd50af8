#include "solver/write.hpp"

#include "content/yaml_writing.hpp"

namespace inquest::solver {
namespace {

namespace yaml = content::yaml;
using content::Node;

template <class Set>
Node names_of(Set members, const std::vector<std::string>& names) {
    std::vector<std::string> named;
    for (const int member : members) named.push_back(names.at(member));
    return yaml::texts(named);
}

// Adds an entry's keys to a map.
struct EntryWriter {
    const Notes& notes;
    Node& map;

    void add_player(const char* key, deals::Owner owner) const {
        yaml::add(map, key, yaml::text(notes.name_of(owner)));
    }
    void add_card(const char* key, deals::Card card) const {
        yaml::add(map, key, yaml::text(notes.cards.at(card)));
    }
    void add_cards(const char* key, deals::CardSet cards) const {
        yaml::add(map, key, names_of(cards, notes.cards));
    }

    void operator()(const deals::Hand& hand) const { add_cards("hand", hand.cards); }
    void operator()(const deals::FaceUp& face_up) const { add_cards("face_up", face_up.cards); }
    void operator()(const deals::Has& has) const {
        add_player("player", has.owner);
        add_card("has", has.card);
    }
    void operator()(const deals::Lacks& lacks) const {
        add_player("player", lacks.owner);
        add_card("lacks", lacks.card);
    }
    void operator()(const deals::WrongAccusation& wrong) const {
        add_player("by", wrong.by);
        add_cards("wrong_accusation", wrong.cards);
    }
    void operator()(const deals::Guess& guess) const {
        add_player("by", guess.by);
        add_cards("guess", guess.cards);
        if (guess.passed != notes.usual_passes(guess))
            yaml::add(map, "passed", names_of(guess.passed, notes.players));
        yaml::add(map, "shown_by", yaml::text(guess.shown_by ? notes.name_of(*guess.shown_by) : nobody_name));
        if (guess.shown) add_card("card", *guess.shown);
    }
    void operator()(const deals::GuessToAll& guess) const {
        add_player("by", guess.by);
        add_cards("guess", guess.cards);
        if (guess.passed != all_others(notes.position.players(), guess))
            yaml::add(map, "passed", names_of(guess.passed, notes.players));
        yaml::add(map, "shown_by", names_of(guess.showed, notes.players));
        Node seen = yaml::on_one_line(yaml::map());
        for (const deals::Owner player : guess.showed) {
            if (const auto card = guess.seen[player])
                yaml::add(seen, notes.name_of(player), yaml::text(notes.cards.at(*card)));
        }
        if (!seen.items.empty()) yaml::add(map, "card", std::move(seen));
    }
};

bool is_setup(const deals::Entry& entry) {
    return std::holds_alternative<deals::Hand>(entry) || std::holds_alternative<deals::FaceUp>(entry);
}

}  // namespace

std::string write_notes(const Notes& notes) {
    const deals::Position& position = notes.position;
    Node cards = yaml::map();
    for (int index = 0; index < std::ssize(notes.categories); ++index)
        yaml::add(cards, notes.categories[index], names_of(position.category(index), notes.cards));
    Node players = yaml::list();
    for (deals::Owner player = 0; player < position.players(); ++player) {
        players.items.push_back(
            yaml::on_one_line(yaml::map({{"name", yaml::text(notes.name_of(player))},
                                         {"cards", yaml::number(position.hand_sizes[player])}})));
    }
    Node root = yaml::map({{"format", yaml::number(newest_format)}, {"cards", cards}, {"players", players}});
    if (position.face_down_cards != 0) yaml::add(root, "face_down", yaml::number(position.face_down_cards));
    if (notes.everyone_shows) yaml::add(root, "everyone_shows", yaml::text("yes"));
    if (notes.me) yaml::add(root, "me", yaml::text(notes.players.at(*notes.me)));
    Node turns = yaml::list();
    for (const deals::Entry& entry : position.entries) {
        Node& map = is_setup(entry) ? root : turns.items.emplace_back(yaml::on_one_line(yaml::map()));
        std::visit(EntryWriter{notes, map}, entry);
    }
    yaml::add(root, "turns", std::move(turns));
    return yaml::write(root);
}

}  // namespace inquest::solver
