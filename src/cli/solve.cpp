#include <unistd.h>
#include <cstdlib>
#include <cstring>

#include "catalogue/games.hpp"
#include "cli/command.hpp"
#include "cli/library.hpp"
#include "content/yaml.hpp"
#include "core/encode.hpp"
#include "solver/json.hpp"
#include "solver/text.hpp"

namespace inquest::cli {
namespace {

struct SolveFlags {
    std::vector<std::string> files;
    std::string why;
    bool advise = false;
    bool json = false;
};

using Output = tl::expected<std::string, solver::Problems>;

solver::Ink ink_for_standard_output() {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::string_view(value == nullptr ? "" : value);
    };
    const bool coloured =
        isatty(STDOUT_FILENO) == 1 && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
    return coloured ? solver::Ink::coloured : solver::Ink::plain;
}

// Reads pipes as well as files, and stops one byte past the size that the parser refuses.
Refusable<std::string> read_input(const std::string& path) {
    const std::unique_ptr<FILE, int (*)(FILE*)> opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"),
                                                       std::fclose);
    FILE* stream = path == "-" ? stdin : opened.get();
    if (stream == nullptr) return refuse("{}.", std::strerror(errno));
    std::string bytes;
    std::array<char, 8192> chunk{};
    while (bytes.size() <= content::largest_yaml && std::feof(stream) == 0) {
        bytes.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), stream));
        if (std::ferror(stream) != 0) return refuse("{}.", std::strerror(errno));
    }
    return bytes;
}

// Most notes list their own cards, so the library is opened only for those that do not.
Refusable<std::vector<solver::SetCategory>> bundled_card_set(const std::string& name) {
    static const auto library = *open_library(**find_game(all_games(), "manor"), "");
    return solver::find_card_set(library, name);
}

Output answer(const solver::Notes& notes, const SolveFlags& flags) {
    std::optional<deals::Explanation> why;
    if (!flags.why.empty()) {
        auto explained = solver::explain(notes, flags.why);
        if (!explained) return tl::unexpected(explained.error().problems);
        why = *std::move(explained);
    }
    std::optional<deals::CardSet> guess;
    if (flags.advise) {
        const auto advised = solver::advise(notes);
        if (!advised) return tl::unexpected(advised.error().problems);
        guess = *advised;
    }
    const solver::Ink ink = ink_for_standard_output();
    const std::string advice = guess ? solver::advice_text(notes, *guess, ink) : "";
    if (why && !flags.json)
        return (flags.files.size() > 1 ? notes.file + ": " : "") + solver::explanation_text(*why, ink) +
               advice;
    const auto report = solver::solve(notes);
    if (!report) return tl::unexpected(report.error().problems);
    if (!flags.json) return solver::report_text(notes, *report, ink) + advice;
    solver::Solved solved = solver::solved_of(notes, *report);
    if (why) solved.why = solver::why_of(notes, *why);
    if (guess) solved.advice = solver::NamedGuess{notes.names_of(*guess)};
    return encode(solved).text + "\n";
}

Output answer_file(const std::string& path, const SolveFlags& flags) {
    const auto bytes = read_input(path);
    if (!bytes)
        return tl::unexpected(
            solver::Problems{{path, 0, 0, "The file cannot be read.", bytes.error().reason}});
    return solver::read_notes(path, *bytes, bundled_card_set).and_then([&](const solver::Notes& notes) {
        return answer(notes, flags);
    });
}

Exit solve(const SolveFlags& flags) {
    Exit status = Exit::done;
    const char* separator = "";
    for (const std::string& path : flags.files) {
        if (const Output output = answer_file(path, flags)) {
            fmt::print("{}{}", std::exchange(separator, flags.json ? "" : "\n"), *output);
        } else {
            for (const Problem& problem : output.error())
                status = fail(Exit::wrong_input, to_string(problem));
        }
    }
    return status;
}

}  // namespace

Command solve_command() {
    auto flags = std::make_shared<SolveFlags>();
    return {"solve",
            "Work out exact odds from your notes on a game like Manor",
            {{"FILE", &flags->files, "Notes files; - is standard input", Flag::Need::required},
             {"--why", &flags->why, "Explain what is known of this card, and why"},
             {"--advise", &flags->advise, "Suggest the guess that Master would make next"},
             {"--json", &flags->json, "Write one JSON object for each file"}},
            [flags] { return solve(*flags); }};
}

}  // namespace inquest::cli
