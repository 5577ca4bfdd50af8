#include "games/casefile/content/generator/generator.hpp"

#include "content/yaml_writing.hpp"
#include "core/cancellation.hpp"
#include "games/casefile/content/check/check.hpp"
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
Refusable<Work> checked(const content::Repertoire& repertoire, const std::string& text) {
    Work work = repertoire.work_of(text);
    const Folder folder = work.folder();
    Draft draft(folder, work.entry);
    Story story;
    const std::vector<Problem> problems = prove_case(draft, story);
    if (!problems.empty()) return refuse("{}", with_its_line(problems.front(), text));
    return work;
}

Refusable<std::string> walkthroughs_of(const Case& file) {
    auto walkthroughs = check_standards(file).and_then([&] { return write_walkthroughs(file); });
    if (walkthroughs) return walkthroughs;
    // Wrong logic is the likely cause, and says more to a writer.
    const std::vector<Problem> unproved = check_proofs(file);
    if (unproved.empty()) return walkthroughs;
    return refuse("{} {}", unproved.front().cause, unproved.front().fix);
}

Refusable<Work> completed(const content::Repertoire& repertoire, const std::string& text) {
    const auto file = load_case(repertoire.work_of(text));
    // The check says why it cannot be read, and quotes the line.
    if (!file) return checked(repertoire, text);
    return walkthroughs_of(*file).and_then(
        [&](const std::string& walkthroughs) { return checked(repertoire, text + '\n' + walkthroughs); });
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
        auto work = completed(repertoire, content::yaml::write(assemble_case(cast, evening, rng),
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
