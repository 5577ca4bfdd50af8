#include "reason/advice/rival.hpp"

#include <algorithm>
#include <ranges>

namespace inquest::advice {
namespace {

using deals::Card;
using deals::CardSet;
using deals::Owner;

// Only the latest of each are read, which bounds the work on a long game.
constexpr int namings_read = 36;
constexpr std::size_t shows_read = 40;
// Between these bounds, the likelihoods of a whole table can be multiplied together.
constexpr double least_likely = 1e-25;
constexpr double most_likely = 1e25;

constexpr double overlooks_the_solution = 0.03;
// Beside any other card, how readily a player shows one that the asker has seen, and one that they hold back.
constexpr double shows_again = 20;
constexpr double shows_held_back = 0.1;
// One who may not accuse after guessing can rule out a last card only by overhearing others.
constexpr double overhears = 0.1;

using Readiness = std::array<ByStyle, marks>;

struct ReadinessTables {
    Readiness open;
    Readiness largest;
    Readiness solved;
};

// The styles turned about, so that the inner loop takes them all at once.
constexpr ReadinessTables tables_for(bool accusation) {
    ReadinessTables tables{};
    for (std::size_t index = 0; index < styles.size(); ++index) {
        const Style& style = styles[accusation && styles[index].deduces ? accusing_style : index];
        for (int mark = 0; mark < marks; ++mark) {
            const bool own = static_cast<Mark>(mark) < Mark::seen;
            tables.open[mark][index] = style.open[mark];
            tables.largest[mark][index] = style.open[mark] * (own ? style.narrowing : 1);
            tables.solved[mark][index] = style.solved[mark];
        }
    }
    return tables;
}

constexpr ReadinessTables for_guesses = tables_for(false);
constexpr ReadinessTables for_accusations = tables_for(true);

}  // namespace

Rival::Rival(const deals::Position& position, Owner player, const Setting& setting)
    : player_(player), setting_(setting) {
    for (int index = 0; index < std::ssize(position.category_sizes); ++index)
        categories_.push_back(position.category(index));
    largest_ = std::ranges::max(categories_, {}, &CardSet::size);

    std::vector<deals::EntryIndex> made_at;
    deals::Holdings shown_to;
    for (deals::EntryIndex index = 0; index < std::ssize(position.entries); ++index) {
        const auto* guess = std::get_if<deals::Guess>(&position.entries[index]);
        const auto* wrong = std::get_if<deals::WrongAccusation>(&position.entries[index]);
        if (guess != nullptr && guess->by == player) {
            turns_.push_back({*guess});
            made_at.push_back(index);
        } else if (wrong != nullptr && wrong->by == player) {
            turns_.push_back({{player, wrong->cards}, true});
            made_at.push_back(index);
            out_ = true;
        } else if (guess != nullptr && guess->shown_by == player && guess->shown) {
            if (shows_.size() == shows_read) shows_.erase(shows_.begin());
            shows_.push_back({guess->cards, *guess->shown, shown_to[guess->by]});
            shown_to[guess->by].insert(*guess->shown);
        }
    }
    for (int turn = std::ssize(turns_) - 1; turn >= 0 && namings_ < namings_read; --turn) {
        turns_[turn].before = heard_before(position, made_at[turn]);
        named_ |= turns_[turn].guess.cards;
        namings_ += turns_[turn].guess.cards.size();
    }
    now_ = heard_before(position, std::ssize(position.entries));
    if (setting.accuses_after_guess && !turns_.empty() && !out_) {
        const deals::Guess& last = turns_.back().guess;
        if (last.shown_by || last.passed.size() == position.players() - 1)
            last_chance_ = heard_before(position, made_at.back() + 1);
    }
}

Rival::Heard Rival::heard_before(const deals::Position& position, deals::EntryIndex end) const {
    Heard heard;
    deals::Holdings lacks;
    for (const deals::Entry& entry : position.entries | std::views::take(end)) {
        const auto* guess = std::get_if<deals::Guess>(&entry);
        if (guess == nullptr) continue;
        for (const Owner other : guess->passed) lacks[other] |= guess->cards;
        if (guess->by == player_) {
            heard.named |= guess->cards;
            if (guess->passed.size() == position.players() - 1) heard.unanswered |= guess->cards;
        } else if (guess->shown_by && guess->shown_by != player_) {
            if (heard.shows.size() == shows_read) heard.shows.erase(heard.shows.begin());
            heard.shows.push_back({*guess->shown_by, guess->cards});
        }
    }
    for (UnseenShow& show : heard.shows) show.cards -= lacks[show.player];
    // With cards face down, one that nobody holds need not be in the envelope.
    if (position.face_down_cards == 0) heard.passed_by_all = CardSet::below(position.cards());
    for (const Owner other : deals::OwnerSet::below(position.players()).without(player_)) {
        heard.passed_twice |= heard.passed_once & lacks[other];
        heard.passed_once |= lacks[other];
        heard.passed_by_all &= lacks[other];
    }
    return heard;
}

Rival::Notes Rival::first_notes(const deals::Holdings& deal) const {
    const CardSet seen = deal[player_] | deal[deals::table];
    return {.hand = deal[player_], .seen = seen, .placed = seen};
}

// Whatever they have placed is where the deal has it, so the notes need not say who holds what.
void Rival::deduce(Notes& notes, const Heard& heard, const deals::Holdings& deal) const {
    notes.hidden |= heard.passed_by_all & deal[deals::envelope];
    CardSet before;
    do {
        before = notes.placed;
        for (const CardSet category : categories_) {
            if ((category - notes.placed).size() == 1) notes.hidden |= category - notes.placed;
        }
        notes.maybe_shown = {};
        for (const auto& [player, cards] : heard.shows) {
            if ((cards & notes.placed).meets(deal[player])) continue;
            const CardSet options = cards - notes.placed - notes.hidden;
            // g++ 12 at -O2 misses the write to `placed` if `?:` chooses the set.
            if (options.size() == 1) {
                notes.placed |= options;
            } else {
                notes.maybe_shown |= options;
            }
        }
    } while (notes.placed != before);
}

double Rival::readiness_to_show(CardSet cards, CardSet repeats) const {
    const CardSet fresh = cards - repeats;
    return shows_again * (cards & repeats).size() + shows_held_back * (fresh & largest_).size() +
           (fresh - largest_).size();
}

void Rival::see_answer(Notes& notes, const deals::Guess& guess, const deals::Holdings& deal,
                       std::mt19937_64& luck) const {
    if (!guess.shown_by) return;
    CardSet options = guess.shown ? CardSet{*guess.shown} : deal[*guess.shown_by] & guess.cards;
    if (options.size() > 1) {
        double left = readiness_to_show(options, notes.seen) * static_cast<double>(luck() >> 32) / 0x1p32;
        while (options.size() > 1 && (left -= readiness_to_show({options.front()}, notes.seen)) >= 0)
            options.erase(options.front());
    }
    notes.seen.insert(options.front());
    notes.placed.insert(options.front());
}

Rival::Marked Rival::marks_of(CardSet category, const Notes& notes, const Heard& heard) {
    const CardSet open = category.meets(notes.hidden) ? CardSet{} : category - notes.placed;
    const CardSet clear = open - notes.maybe_shown;
    const CardSet tainted = open & notes.maybe_shown;
    const CardSet once = heard.passed_once - heard.passed_twice;
    return {(category & notes.hand) - heard.named,
            category & notes.hand & heard.named,
            (category & notes.seen) - notes.hand,
            category - open - notes.seen - notes.hidden,
            tainted - heard.passed_once,
            (clear - heard.passed_once) | (tainted & once),
            (clear & once) | (tainted & heard.passed_twice),
            clear & heard.passed_twice,
            category & notes.hidden};
}

void Rival::weigh_naming(const Turn& turn, const Notes& notes, ByStyle& likelihood) const {
    const ReadinessTables& tables = turn.accused ? for_accusations : for_guesses;
    for (const CardSet category : categories_) {
        const Marked marked = marks_of(category, notes, *turn.before);
        const Readiness& if_open = category == largest_ ? tables.largest : tables.open;
        const Readiness& readiness = category.meets(notes.hidden) ? tables.solved : if_open;
        ByStyle all{};
        int named = 0;
        for (int mark = 0; mark < marks; ++mark) {
            const double cards = marked[mark].size();
            for (std::size_t style = 0; style < styles.size(); ++style)
                all[style] += cards * readiness[mark][style];
            if (marked[mark].meets(turn.guess.cards)) named = mark;
        }
        const bool walked = category == setting_.walked_to && !turn.accused;
        for (std::size_t style = 0; style < styles.size(); ++style) {
            const double idle = walked ? styles[style].drift : 0;
            likelihood[style] *= idle + (1 - idle) * category.size() * readiness[named][style] / all[style];
        }
    }
}

void Rival::weigh_not_accusing(const Notes& notes, ByStyle& likelihood) const {
    if (notes.hidden.size() < std::ssize(categories_)) return;
    for (std::size_t index = 0; index < styles.size(); ++index)
        likelihood[index] *= styles[index].deduces ? overlooks_the_solution : 1;
}

int Rival::left_to_rule_out(CardSet placed, CardSet hidden) const {
    int left = 0;
    for (const CardSet category : categories_)
        left += category.meets(hidden) ? 0 : (category - placed).size() - 1;
    return left;
}

Rival::Verdict Rival::judge(const deals::Holdings& deal, std::mt19937_64& luck) const {
    double showing = 1;
    for (const auto& [asked, card, repeats] : shows_)
        showing *= readiness_to_show({card}, repeats) / readiness_to_show(asked & deal[player_], repeats);
    Verdict verdict;
    verdict.likelihood.fill(1);

    Notes notes = first_notes(deal);
    for (const Turn& turn : turns_) {
        if (turn.before) {
            deduce(notes, *turn.before, deal);
            weigh_naming(turn, notes, verdict.likelihood);
            weigh_not_accusing(notes, verdict.likelihood);
        }
        see_answer(notes, turn.guess, deal, luck);
    }
    if (last_chance_) {
        deduce(notes, *last_chance_, deal);
        weigh_not_accusing(notes, verdict.likelihood);
    }
    for (double& likelihood : verdict.likelihood)
        likelihood = std::clamp(likelihood * showing, least_likely, most_likely);
    if (out_) return verdict;

    deduce(notes, now_, deal);
    const int after_deducing = left_to_rule_out(notes.placed, notes.hidden);
    const int at_a_glance = left_to_rule_out(notes.seen, now_.unanswered - notes.seen);
    for (std::size_t index = 0; index < styles.size(); ++index) {
        const Style& style = styles[index];
        const int left = style.deduces ? after_deducing : at_a_glance;
        const double beyond = (left - 1) / (style.pace - 1);
        const double next_guess = setting_.accuses_after_guess ? 1 : overhears;
        verdict.danger[index] = left == 0 ? 1 : next_guess / (1 + beyond * beyond);
    }
    return verdict;
}

std::vector<CardSet> Rival::doubts_after(CardSet cards, const deals::Holdings& deal,
                                         std::mt19937_64& luck) const {
    Notes before = first_notes(deal);
    for (const Turn& turn : turns_) see_answer(before, turn.guess, deal, luck);
    std::vector<CardSet> doubts;
    for (const Card card : cards) {
        Notes notes = before;
        notes.placed.insert(card);
        deduce(notes, now_, deal);
        CardSet& left = doubts.emplace_back();
        for (const CardSet category : categories_) {
            if (!category.meets(notes.hidden)) left |= category - notes.placed;
        }
    }
    return doubts;
}

}  // namespace inquest::advice
