#include "reason/deals/proving/sentences.hpp"

#include <fmt/ranges.h>

#include "reason/deals/proving/phrases.hpp"

namespace inquest::deals {
namespace {

using At = Phrases::At;

class StepWriter {
public:
    StepWriter(const Step& step, const Position& position, const Wording& wording)
        : step_(step), position_(position), say_(wording) {}

    std::string sentence() const {
        switch (step_.rule) {
            case Rule::stated:
                return stated();
            case Rule::passed:
                return passed();
            case Rule::elsewhere:
                return fmt::format("{} is {}, so {}.", say_.cards(step_.cards), say_.places(step_.owners),
                                   conclusion());
            case Rule::full:
                return full();
            case Rule::needs_all:
                return needs_all();
            case Rule::only_owner:
                return only_owner();
            case Rule::last_option:
                return last_option();
            case Rule::supposed:
                return fmt::format("Suppose that {}.", conclusion());
            case Rule::refuted:
                return fmt::format("So {}.", conclusion());
            case Rule::exhaustion:
                return fmt::format("Trying every deal that fits what is known{} shows that {}.", source(),
                                   conclusion());
            case Rule::clash:
                return clash();
            case Rule::overfull:
                return overfull();
            case Rule::crowded:
                return fmt::format("But then {} could only be {}, where there is room for just {} of them.",
                                   say_.cards(step_.given), say_.places(step_.owners),
                                   step_.given.size() - 1);
        }
        return {};
    }

private:
    std::string conclusion(At at = At::middle) const {
        return say_.claim(step_.owner, step_.cards, step_.held, at);
    }
    std::string source() const { return say_.citing(step_.entries); }
    std::string subject() const { return say_.player(step_.owner, At::start); }
    const Entry& entry() const { return position_.entries[step_.entries.front()]; }

    bool is_pile() const { return step_.owner == table || step_.owner == face_down; }

    // Empty if the entry is no guess.
    CardSet guessed_cards() const {
        if (const auto* guess = std::get_if<GuessToAll>(&entry())) return guess->cards;
        const auto* guess = std::get_if<Guess>(&entry());
        return guess != nullptr ? guess->cards : CardSet{};
    }

    std::string hand_size() const {
        const int size = position_.size_of(step_.owner);
        return fmt::format("{} {}", size, size == 1 ? "card" : "cards");
    }

    std::string stated() const {
        if (guessed_cards().empty()) return fmt::format("{}{}.", conclusion(At::start), source());
        return fmt::format("{} showed {}{}.", subject(), say_.cards(step_.cards), source());
    }

    std::string passed() const {
        const CardSet guessed = guessed_cards();
        const bool all = step_.cards == guessed && guessed.size() > 1;
        return fmt::format("{} passed on {}{}, so cannot hold {}.", subject(), say_.cards(guessed), source(),
                           all ? "any of them" : say_.cards(step_.cards, "or"));
    }

    std::string full() const {
        if (step_.owner == envelope) {
            return fmt::format("The envelope has only one card of each category, and has {}, so {}.",
                               say_.cards(step_.given), conclusion());
        }
        if (is_pile())
            return fmt::format("There is no room {} beside {}, so {}.", say_.places({step_.owner}),
                               say_.cards(step_.given), conclusion());
        if (step_.given.empty())
            return fmt::format("{} no cards, so cannot hold {}.",
                               say_.does(step_.owner, "have", "has", At::start),
                               say_.cards(step_.cards, "or"));
        return fmt::format("{}, which is a full hand, so cannot hold {}.",
                           say_.claim(step_.owner, step_.given, true, At::start),
                           say_.cards(step_.cards, "or"));
    }

    std::string needs_all() const {
        if (step_.owner == envelope) {
            return fmt::format("{} is the only card left in its category, so it is in the envelope.",
                               say_.cards(step_.cards));
        }
        if (is_pile())
            return fmt::format("Only {} can be {}, so {}.", say_.cards(step_.given),
                               say_.places({step_.owner}), conclusion());
        return fmt::format("{} {} and can hold only {}, so must hold {}.",
                           say_.does(step_.owner, "have", "has", At::start), hand_size(),
                           say_.cards(step_.given), say_.cards(step_.cards));
    }

    std::string only_owner() const {
        const std::string card = say_.cards(step_.cards);
        if (step_.owner == envelope)
            return fmt::format("No player can hold {}, so it is in the envelope.", card);
        return fmt::format("{} can be nowhere else, so it is {}.", card, say_.places({step_.owner}));
    }

    std::string last_option() const {
        const std::string named = say_.cards(step_.given | step_.cards);
        if (step_.owner == envelope) {
            const std::string rest =
                step_.given.empty() ? "" : ", yet " + say_.claim(envelope, step_.given, true);
            return fmt::format("The accusation of {} was wrong{}{}, so {}.", named, source(), rest,
                               conclusion());
        }
        if (step_.given.empty()) return fmt::format("{} showed {}{}.", subject(), named, source());
        return fmt::format("{} showed one of {}{} and cannot hold {}, so must hold {}.", subject(), named,
                           source(), say_.cards(step_.given, "or"), say_.cards(step_.cards));
    }

    std::string clash() const {
        const std::string card = say_.cards(step_.given);
        const std::string place = say_.places({step_.owner});
        if (step_.owners.empty()) {
            return fmt::format("That is a contradiction over whether {}.",
                               say_.claim(step_.owner, step_.given, true));
        }
        return fmt::format("But {} cannot be both {} and {}.", card, place,
                           say_.places(step_.owners.without(step_.owner)));
    }

    std::string overfull() const {
        std::vector<std::string> needs;
        for (const Card card : step_.given) needs.push_back(say_.cards({card}));
        for (std::size_t index = 0; index < step_.groups.size(); ++index) {
            needs.push_back(fmt::format("one of {}{}", say_.cards(step_.groups[index], "or"),
                                        say_.citing({step_.entries[index]})));
        }
        const std::string last = std::move(needs.back());
        needs.pop_back();
        return fmt::format("But {} only {}, and would need {}, and {}.",
                           say_.does(step_.owner, "have", "has", At::middle), hand_size(),
                           fmt::join(needs, ", "), last);
    }

    const Step& step_;
    const Position& position_;
    Phrases say_;
};

}  // namespace

std::string sentence_for(const Step& step, const Position& position, const Wording& wording) {
    return StepWriter(step, position, wording).sentence();
}

}  // namespace inquest::deals
