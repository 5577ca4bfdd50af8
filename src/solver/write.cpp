#include "solver/write.hpp"

#include <yaml-cpp/emitter.h>

namespace inquest::solver {
namespace {

class Writer {
public:
    explicit Writer(const Notes& notes) : notes_(notes) {}

    std::string write() {
        out_ << YAML::BeginMap << "format" << newest_format;
        write_table();
        if (notes_.me) out_ << "me" << notes_.players.at(*notes_.me);
        const auto& entries = notes_.position.entries;
        auto entry = entries.begin();
        for (; entry != entries.end() && is_setup(*entry); ++entry) std::visit(*this, *entry);
        out_ << "turns";
        if (entry == entries.end()) out_ << YAML::Flow;
        out_ << YAML::BeginSeq;
        for (; entry != entries.end(); ++entry) {
            out_ << YAML::Flow << YAML::BeginMap;
            std::visit(*this, *entry);
            out_ << YAML::EndMap;
        }
        out_ << YAML::EndSeq << YAML::EndMap;
        return std::string(out_.c_str()) + "\n";
    }

    void operator()(const deals::Hand& hand) { list("hand", hand.cards, notes_.cards); }
    void operator()(const deals::FaceUp& face_up) { list("face_up", face_up.cards, notes_.cards); }
    void operator()(const deals::Has& has) {
        out_ << "player" << notes_.name_of(has.owner) << "has" << notes_.cards.at(has.card);
    }
    void operator()(const deals::Lacks& lacks) {
        out_ << "player" << notes_.name_of(lacks.owner) << "lacks" << notes_.cards.at(lacks.card);
    }
    void operator()(const deals::WrongAccusation& wrong) {
        out_ << "by" << notes_.name_of(wrong.by);
        list("wrong_accusation", wrong.cards, notes_.cards);
    }
    void operator()(const deals::Guess& guess) {
        out_ << "by" << notes_.name_of(guess.by);
        list("guess", guess.cards, notes_.cards);
        if (guess.passed != deals::players_between(notes_.position.players(), guess.by, guess.shown_by)) {
            list("passed", guess.passed, notes_.players);
        }
        out_ << "shown_by" << (guess.shown_by ? notes_.name_of(*guess.shown_by) : nobody_name);
        if (guess.shown) out_ << "card" << notes_.cards.at(*guess.shown);
    }

private:
    static bool is_setup(const deals::Entry& entry) {
        return std::holds_alternative<deals::Hand>(entry) || std::holds_alternative<deals::FaceUp>(entry);
    }

    void write_table() {
        out_ << "cards" << YAML::BeginMap;
        for (int index = 0; index < std::ssize(notes_.categories); ++index) {
            list(notes_.categories[index], notes_.position.category(index), notes_.cards);
        }
        out_ << YAML::EndMap << "players" << YAML::BeginSeq;
        for (deals::Owner player = 0; player < notes_.position.players(); ++player) {
            out_ << YAML::Flow << YAML::BeginMap << "name" << notes_.name_of(player) << "cards"
                 << notes_.position.hand_sizes[player] << YAML::EndMap;
        }
        out_ << YAML::EndSeq;
    }

    template <class Set>
    void list(const std::string& key, Set members, const std::vector<std::string>& names) {
        out_ << key << YAML::Flow << YAML::BeginSeq;
        for (const int member : members) out_ << names.at(member);
        out_ << YAML::EndSeq;
    }

    const Notes& notes_;
    YAML::Emitter out_;
};

}  // namespace

std::string write_notes(const Notes& notes) { return Writer(notes).write(); }

}  // namespace inquest::solver
