#include "solver/assistant/card_list.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "content/encoding.hpp"
#include "content/names.hpp"
#include "core/text.hpp"
#include "solver/assistant/list_lines.hpp"

namespace inquest::solver::assistant {
namespace {

using Lines = std::span<const ListLine>;

constexpr std::size_t longest_list = 20'000;

int names_on(const ListLine& line) {
    return static_cast<int>(line.cells.size() - std::ranges::count(line.cells, ""));
}
bool lists_several(const ListLine& line) { return names_on(line) > 1; }
bool heads_columns(const ListLine& line) { return std::ranges::count_if(line.cells, names_a_category) > 1; }
bool has_heading(const ListLine& line) { return line.heading.has_value(); }

// Where most lines hold one name each, a comma is part of a name.
Category category_of(Lines lines) {
    const auto singles = std::ranges::count(lines, 1, names_on);
    const bool one_a_line = singles > std::ranges::count_if(lines, lists_several);
    Category category{lines.front().heading.value_or("")};
    for (const ListLine& line : lines) {
        if (one_a_line && !line.heading) {
            category.cards.push_back(line.whole);
        } else {
            category.cards.insert(category.cards.end(), line.cells.begin(), line.cells.end());
        }
    }
    return category;
}

template <class Starts>
std::vector<Category> cut_before(Lines lines, Starts starts) {
    std::vector<Category> categories;
    for (auto first = lines.begin(); first != lines.end();) {
        const auto next = std::find_if(first + 1, lines.end(), starts);
        categories.push_back(category_of({first, next}));
        first = next;
    }
    return categories;
}

std::vector<Category> columns_of(Lines lines, bool headed) {
    std::vector<Category> categories;
    if (headed) {
        for (const std::string& name : lines.front().cells) categories.push_back({name});
    }
    for (const ListLine& line : lines.subspan(headed ? 1 : 0)) {
        categories.resize(std::max(categories.size(), line.cells.size()));
        for (std::size_t column = 0; column < line.cells.size(); ++column)
            categories[column].cards.push_back(line.cells[column]);
    }
    return categories;
}

std::vector<Category> categories_of(Lines lines) {
    while (!lines.empty() && lines.front().blank()) lines = lines.subspan(1);
    while (!lines.empty() && lines.back().blank()) lines = lines.first(lines.size() - 1);
    if (lines.empty()) return {};
    if (const auto header = std::ranges::find_if(lines, heads_columns); header != lines.end()) {
        std::vector<Category> categories = columns_of({header, lines.end()}, true);
        // Each line above the table stands alone, and so is remarked on and left out.
        for (const ListLine& title : Lines{lines.begin(), header}) categories.push_back({"", {title.whole}});
        return categories;
    }
    const ListLine& top = lines.front();
    if (std::ranges::any_of(lines, has_heading)) return cut_before(lines, has_heading);
    if (top.tabbed && names_on(top) > 1 && std::ssize(lines) > names_on(top)) return columns_of(lines, false);
    if (std::ranges::any_of(lines, &ListLine::blank)) return cut_before(lines, std::mem_fn(&ListLine::blank));
    if (std::ranges::all_of(lines, lists_several)) return cut_before(lines, lists_several);
    return {category_of(lines)};
}

std::string usual_name(std::size_t index) {
    constexpr std::array names{"Suspects", "Weapons", "Rooms", "Motives"};
    return index < names.size() ? names.at(index) : fmt::format("Category {}", index + 1);
}

void add_category(CardList& list, const Category& read) {
    Category category{read.name.empty() ? usual_name(list.categories.size()) : read.name};
    for (const std::string& card : read.cards) {
        if (card.empty()) continue;
        if (content::find_name(card, category.cards)) {
            list.remarks.push_back(fmt::format("{} was listed twice, and counts once.", in_quotes(card)));
        } else {
            category.cards.push_back(card);
        }
    }
    if (category.cards.size() == 1 && read.name.empty()) {
        list.remarks.push_back(
            fmt::format("{} stands alone, so it was left out.", in_quotes(category.cards.front())));
    } else if (!category.cards.empty()) {
        list.categories.push_back(std::move(category));
        list.headed |= !read.name.empty();
    }
}

}  // namespace

Refusable<CardList> draft_card_list(std::string_view bytes) {
    if (bytes.size() > longest_list) return refuse("That is too long. Paste only the cards' names.");
    const auto text = content::decode_text(bytes);
    if (!text) return refuse("{} {}", text.error().cause, text.error().fix);
    CardList list;
    for (const Category& category : categories_of(list_lines(*text))) {
        const auto names = category.cards.size() - std::ranges::count(category.cards, "");
        if (names > deals::max_cards) return refuse("There are more than {} cards.", deals::max_cards);
        add_category(list, category);
    }
    return list;
}

Refusable<CardList> read_card_list(std::string_view bytes) {
    const auto list = draft_card_list(bytes);
    if (!list) return refusal_of(list);
    if (list->categories.size() < 2) {
        return refuse(
            "List at least two kinds of card. Put a heading such as “Rooms:” before each kind, or a blank "
            "line between them.");
    }
    // The names must do for a game, so try them in one.
    int to_deal = 0;
    for (const Category& category : list->categories) to_deal += static_cast<int>(category.cards.size()) - 1;
    const Pad game{list->categories, {{"First", to_deal}, {"Second", 0}}};
    return notes_of(game).map([&](const Notes& /*notes*/) { return *list; });
}

}  // namespace inquest::solver::assistant
