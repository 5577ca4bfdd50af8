#include "games/casefile/content/reading.hpp"

namespace inquest::casefile {

void read_declarations(Draft& draft) {
    read_sets(draft.declared, draft.only("sets"));
    // Only the studio reads `told as`, to put formulas into words.
    read_unknowns(draft.declared, draft.only("unknowns"), {"told as"});
    read_tables(draft.declared, draft.only("tables"));
    read_definitions(draft.declared, draft.only("definitions"));
    draft.file.world = draft.declared.vocabulary.world();
    read_premises(draft, briefing, draft.only("rules"));
}

void read_premises(Draft& draft, PageId page, const Field& formulas) {
    constexpr std::size_t most_premises = 1000;
    for (const Field& formula : formulas.items()) {
        if (draft.file.premises.size() == most_premises)
            return formula.report(
                fmt::format("A case has {} formulas in `rules` and `shows` at most.", most_premises),
                "Cut some.");
        if (auto read = read_formula(draft.declared, formula, {}, logic::truth_set))
            draft.file.premises.push_back({page, std::move(read->term), formula.origin()});
    }
}

}  // namespace inquest::casefile
