#include "games/casefile/content/generator/generator.hpp"

#include "content/yaml_writing.hpp"
#include "core/cancellation.hpp"
#include "games/casefile/content/continuity/story.hpp"
#include "games/casefile/content/generator/assembly.hpp"
#include "games/casefile/content/generator/standards.hpp"
#include "games/casefile/content/reading.hpp"

namespace inquest::casefile::generator {
namespace {

// The writer of a faulty part never sees the file, so the line is quoted.
std::string with_its_line(const Problem& problem, std::string_view text) {
    for (int line = 1; line < problem.line; ++line) text.remove_prefix(text.find('\n') + 1);
    text = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return fmt::format("{} {} It is at or below `{}`.", problem.cause, problem.fix, text);
}

// It is judged as it will be played: from its file, by the check that writers use.
Refusable<Work> proved(const content::Repertoire& repertoire, std::string text) {
    const auto problems_of = [&](const Work& work) {
        const Folder folder = work.folder();
        Draft draft(folder, work.entry);
        Story story;
        return prove_case(draft, story);
    };
    const auto file = load_case(repertoire.work_of(text));
    const auto walkthroughs = file.and_then([](const Case& read) {
        return check_standards(read).and_then([&] { return write_walkthroughs(read); });
    });
    if (file && !walkthroughs) return refusal_of(walkthroughs);
    text += '\n' + walkthroughs.value_or("");
    Work work = repertoire.work_of(text);
    const std::vector<Problem> problems = problems_of(work);
    if (problems.empty()) return work;
    return refuse("{}", with_its_line(problems.front(), text));
}

Refusable<Work> generate_case(const GeneratorRequest& request, content::Repertoire& repertoire) {
    Rng rng(request.seed.branch("case", request.difficulty));
    const Cast cast = cast_case(repertoire, request, rng);
    // Far more than any case has been seen to need.
    constexpr int most_evenings = 30;
    std::string last_fault;
    for (int evenings = 0; evenings < most_evenings; ++evenings) {
        throw_if_cancelled();
        const Evening evening = simulate_evening(cast, rng);
        auto work = proved(repertoire, content::yaml::write(assemble_case(cast, evening, rng),
                                                            content::yaml::Sections::apart));
        if (work) return work;
        last_fault = work.error().reason;
    }
    throw content::FaultyPart(last_fault);
}

}  // namespace

Refusable<Work> generate(const GeneratorRequest& request) {
    return content::generate_from(repertoire_files(), request, hardest, generate_case);
}

}  // namespace inquest::casefile::generator
