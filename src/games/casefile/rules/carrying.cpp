// What a campaign keeps of a finished case.

#include "content/names.hpp"
#include "games/casefile/casefile.hpp"
#include "games/casefile/rules/action_runner.hpp"
#include "games/casefile/rules/verdict.hpp"

namespace inquest::casefile {

Carry Casefile::carry_out(const State& state) {
    const Case& file = *state.file;
    Carry carry = *state.carried;
    PastCase past{file.scene.title, state.verdict->passed, state.verdict->score, file.scene.pass_mark,
                  file.recap,       epilogue_of(state)};
    if (past.passed) past.debrief = file.debrief;
    for (const PageId page : file.list(state.seen)) {
        const Paper& paper = file.paper(page);
        if (is_shown(paper)) past.papers.push_back(paper);
        if (paper.kind == PaperKind::plot) {
            std::erase_if(carry.plot_cards, [&](const std::string& name) {
                return content::name_key(name) == content::name_key(paper.name);
            });
        }
        for (const std::string& name : file.pages[page].then.plot) {
            if (!content::find_name(name, carry.plot_cards)) carry.plot_cards.push_back(name);
        }
    }
    // A signature that was seen and never typed in is not lost to later cases.
    for (TraceId trace = 0; trace < std::ssize(file.traces); ++trace) {
        if (state.sighted[trace]) past.signatures.push_back(file.traces[trace].signature);
    }
    carry.cases.push_back(std::move(past));
    return carry;
}

}  // namespace inquest::casefile
