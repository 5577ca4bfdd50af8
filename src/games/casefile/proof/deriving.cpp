#include "games/casefile/proof/deriving.hpp"

#include <algorithm>

#include "content/mentions.hpp"
#include "content/names.hpp"
#include "core/cancellation.hpp"
#include "games/casefile/proof/citations.hpp"
#include "games/casefile/proof/prover.hpp"

namespace inquest::casefile {
namespace {

// Marking asks the logic itself, so these bound only what hints, the review and the check can draw on.
constexpr std::size_t most_derived_lines = 2000;
constexpr int most_derivation_steps = 50'000;

// Lists the sets of papers that close every loophole and have none to spare, those of fewest cards first.
class EvidenceFinder {
public:
    EvidenceFinder(const Case& file, std::vector<Pages> loopholes)
        : file_(file), loopholes_(std::move(loopholes)) {}

    std::vector<Pages> find(int most_cards) && {
        for (cards_ = 0; cards_ <= most_cards; ++cards_) extend({}, {});
        return std::move(found_);
    }

private:
    // Sets with a `tried` paper have been listed already.
    void extend(const Pages& chosen, Pages tried) {
        throw_if_cancelled();
        const int cards = count_cards(file_, chosen);
        if (cards > cards_ || found_.size() == most_derived_lines || ++steps_ > most_derivation_steps) return;
        Pages needed;
        std::optional<Pages> narrowest;
        for (const Pages& loophole : loopholes_) {
            const Pages closers = loophole & chosen;
            if (closers.any()) {
                if (closers.count() == 1) needed |= closers;
            } else if (const Pages left = loophole & ~tried;
                       !narrowest || left.count() < narrowest->count()) {
                narrowest = left;
            }
        }
        if (needed != chosen) return;
        if (!narrowest && cards == cards_) found_.push_back(chosen);
        for (const PageId page : file_.list(narrowest.value_or(Pages()))) {
            extend(Pages(chosen).set(page), tried);
            tried.set(page);
        }
    }

    const Case& file_;
    std::vector<Pages> loopholes_;
    int cards_ = 0;
    int steps_ = 0;
    std::vector<Pages> found_;
};

struct Wording {
    std::string key;
    content::Stems stems;

    explicit Wording(std::string_view text) : key(content::name_key(text)), stems(content::stems_of(text)) {}

    // A name made only of small words, such as "nobody", has no stems.
    bool mentions(const Wording& name) const {
        return name.stems.empty() ? key.find(name.key) != std::string::npos
                                  : content::has_all(stems, name.stems);
    }
};

}  // namespace

void derive_mentions(Case& file) {
    if (std::ranges::none_of(file.puzzles, [](const Puzzle& one) { return one.asked.sentence.has_value(); }))
        return;
    std::vector<Wording> papers;
    papers.reserve(file.pages.size());
    for (const Page& page : file.pages) papers.emplace_back(is_shown(page.paper) ? words_in(page.paper) : "");
    const auto find_mentions = [&](Candidate& word) {
        throw_if_cancelled();
        std::vector<Wording> names(word.also_called.begin(), word.also_called.end());
        names.emplace_back(word.text);
        for (PageId page = 0; page < file.page_count(); ++page) {
            word.mentions[page] =
                std::ranges::any_of(names, [&](const Wording& name) { return papers[page].mentions(name); });
        }
    };
    for (Puzzle& puzzle : file.puzzles) {
        if (!puzzle.asked.sentence) continue;
        for (Gap& gap : puzzle.gaps) std::ranges::for_each(gap.candidates, find_mentions);
    }
}

void derive_from_logic(Case& file) {
    if (file.premises.empty()) return;
    Prover prover(file);
    for (Puzzle& puzzle : file.puzzles) {
        auto loopholes = puzzle.has_logic() ? prover.loopholes(puzzle) : std::nullopt;
        if (!loopholes) continue;
        for (const Pages& line : EvidenceFinder(file, *std::move(loopholes)).find(citations_for(puzzle)))
            puzzle.evidence.push_back({line, puzzle.origin});
    }
    for (Confrontation& confrontation : file.confrontations) {
        for (PageId page = 0; confrontation.claim && page < file.page_count(); ++page) {
            // A team that has read a back has read its front.
            const Pages sides =
                Pages().set(page).set(file.pages[page].lead ? file.lead_on(page).front : page);
            if (page != confrontation.page && is_shown(file.paper(page)) &&
                prover.contradicts(sides, *confrontation.claim))
                confrontation.with.set(page);
        }
    }
}

}  // namespace inquest::casefile
