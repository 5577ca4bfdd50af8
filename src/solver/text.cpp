#include "solver/text.hpp"

#include <fmt/color.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"

namespace inquest::solver {
namespace {

constexpr int narrowest_column = 4;
constexpr int gap = 2;

// The terminal's own sixteen colours, which suit both light and dark backgrounds.
const fmt::text_style strong = fmt::emphasis::bold;
const fmt::text_style faint = fmt::emphasis::faint;
const fmt::text_style certain = fmt::emphasis::bold | fmt::fg(fmt::terminal_color::green);
const fmt::text_style likely = fmt::fg(fmt::terminal_color::yellow);
const fmt::text_style heading = fmt::fg(fmt::terminal_color::cyan);

struct Cell {
    std::string text;
    fmt::text_style style;
};

std::string painted(const Cell& cell, Ink ink) {
    return ink == Ink::plain ? cell.text : fmt::format(cell.style, "{}", cell.text);
}

std::string padding(const Cell& cell, int width) {
    return std::string(std::max(0, width - width_of(cell.text)), ' ');
}

// Rounding never makes an open question look settled.
Cell odds_cell(double odds) {
    if (odds == 0) return {"·", faint};
    if (odds == 1) return {"✓", certain};
    const long percent = std::lround(100 * odds);
    const std::string text = percent == 0 ? "<1%" : percent == 100 ? ">99%" : fmt::format("{}%", percent);
    return {text, odds >= 0.5 ? likely : fmt::text_style{}};
}

std::string with_commas(std::string digits) {
    for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, ",");
    return digits;
}

class Grid {
public:
    Grid(const Notes& notes, const deals::Odds& odds, Ink ink) : notes_(notes), odds_(odds), ink_(ink) {
        for (const std::string& name : notes.categories)
            names_width_ = std::max(names_width_, width_of(name));
        for (const std::string& name : notes.cards)
            names_width_ = std::max(names_width_, gap + width_of(name));
    }

    std::string text() const {
        std::string text = row({}, [&](deals::Owner owner) { return Cell{notes_.name_of(owner), strong}; });
        for (int index = 0; index < std::ssize(notes_.categories); ++index) {
            text += painted({notes_.categories[index], heading}, ink_) + "\n";
            for (const deals::Card card : notes_.position.category(index)) text += card_row(card);
        }
        return text;
    }

private:
    template <class CellOf>
    std::string row(const Cell& name, CellOf cell_of) const {
        std::string line = painted(name, ink_) + padding(name, names_width_);
        for (const deals::Owner owner : notes_.columns()) {
            const Cell cell = cell_of(owner);
            line += padding(cell, gap + std::max(narrowest_column, width_of(notes_.name_of(owner)))) +
                    painted(cell, ink_);
        }
        return line + "\n";
    }

    std::string card_row(deals::Card card) const {
        const double hidden = odds_.of(card, deals::envelope);
        const Cell name{std::string(gap, ' ') + notes_.cards[card], hidden == 1   ? certain
                                                                    : hidden == 0 ? faint
                                                                                  : fmt::text_style{}};
        if (odds_.of(card, deals::table) == 1) {
            return painted(name, ink_) + padding(name, names_width_ + gap) +
                   painted({"face up", faint}, ink_) + "\n";
        }
        return row(name, [&](deals::Owner owner) { return odds_cell(odds_.of(card, owner)); });
    }

    const Notes& notes_;
    const deals::Odds& odds_;
    Ink ink_;
    int names_width_ = 0;
};

std::string names_of(const Notes& notes, deals::CardSet cards) {
    std::string names;
    for (const deals::Card card : cards) names += (names.empty() ? "" : ", ") + notes.cards[card];
    return names;
}

}  // namespace

std::string grid_text(const Notes& notes, const deals::Odds& odds, Ink ink) {
    return fmt::format("{}: {} {} these notes.\n\n{}\n", painted({tidy_line(notes.file), strong}, ink),
                       with_commas(deals::to_string(odds.total)), odds.total == 1 ? "deal fits" : "deals fit",
                       Grid(notes, odds, ink).text());
}

std::string solutions_text(const Notes& notes, const Report& report, Ink ink) {
    if (report.remaining == 1) {
        return painted({"Solved: " + names_of(notes, report.solutions.front().cards), certain}, ink) + "\n";
    }
    const std::string title =
        fmt::format("{} solutions remain{}:", with_commas(std::to_string(report.remaining)),
                    report.remaining > report.solutions.size() ? ". The likeliest" : "");
    std::string text = painted({title, strong}, ink) + "\n";
    for (const auto& [cards, count] : report.solutions) {
        const double odds = deals::ratio(count, report.odds.total);
        const std::string percent = odds < 0.0005    ? "<0.1%"
                                    : odds >= 0.9995 ? ">99.9%"
                                                     : fmt::format("{:.1f}%", 100 * odds);
        text += fmt::format("{:>8}  {}\n", percent, names_of(notes, cards));
    }
    return text;
}

std::string advice_text(const Notes& notes, deals::CardSet guess, Ink ink) {
    return fmt::format("\n{} {}\n", painted({"Best next guess:", strong}, ink), names_of(notes, guess));
}

std::string explanation_text(const deals::Explanation& explanation, Ink ink) {
    std::string text = painted({explanation.verdict, explanation.proved ? certain : strong}, ink) + "\n";
    int number = 0;
    for (const deals::Sentence& step : explanation.steps) {
        text += fmt::format("{} {}{}\n", painted({fmt::format("{:>3}.", ++number), faint}, ink),
                            std::string(gap * step.depth, ' '), step.text);
    }
    if (!explanation.open.empty()) text += painted({"Still open:", heading}, ink) + "\n";
    for (const deals::Sentence& sentence : explanation.open) text += fmt::format("   - {}\n", sentence.text);
    return text;
}

}  // namespace inquest::solver
