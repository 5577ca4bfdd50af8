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

// Writes each part of an answer as soon as it is known, with a blank line between files.
class Printer {
public:
    explicit Printer(bool json) : between_(json ? "" : "\n") {}

    void begin_file(const std::string& text) {
        print(std::exchange(started_, true) ? between_ + text : text);
    }
    static void print(const std::string& text) {
        fmt::print("{}", text);
        std::fflush(stdout);
    }

private:
    std::string between_;
    bool started_ = false;
};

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

// Prints the answer, and gives the problems that cut it short.
solver::Problems answer(const solver::Notes& notes, const SolveFlags& flags, Printer& printer) {
    std::optional<deals::Explanation> why;
    if (!flags.why.empty()) {
        auto explained = solver::explain(notes, flags.why);
        if (!explained) return explained.error().problems;
        why = *std::move(explained);
    }
    const solver::Ink ink = ink_for_standard_output();
    std::optional<solver::Solved> solved;
    if (why && !flags.json) {
        printer.begin_file((flags.files.size() > 1 ? notes.file + ": " : "") +
                           solver::explanation_text(*why, ink));
    } else {
        const auto counted = solver::count(notes);
        if (!counted) return counted.error().problems;
        if (!flags.json) printer.begin_file(solver::grid_text(notes, counted->odds, ink));
        const auto report = solver::rank(notes, *counted);
        if (!report) return report.error().problems;
        if (flags.json) {
            solved = solver::solved_of(notes, *report);
            if (why) solved->why = solver::why_of(notes, *why);
        } else {
            Printer::print(solver::solutions_text(notes, *report, ink));
        }
    }
    if (flags.advise) {
        const auto guess = solver::advise(notes);
        if (!guess) return guess.error().problems;
        if (solved) {
            solved->advice = solver::NamedGuess{notes.names_of(*guess)};
        } else {
            Printer::print(solver::advice_text(notes, *guess, ink));
        }
    }
    if (solved) printer.begin_file(encode(*solved).text + "\n");
    return {};
}

solver::Problems answer_file(const std::string& path, const SolveFlags& flags, Printer& printer) {
    const auto bytes = read_input(path);
    if (!bytes) return {{path, 0, 0, "The file cannot be read.", bytes.error().reason}};
    const auto notes = solver::read_notes(path, *bytes, bundled_card_set);
    return notes ? answer(*notes, flags, printer) : notes.error();
}

Exit solve(const SolveFlags& flags) {
    Exit status = Exit::done;
    Printer printer(flags.json);
    for (const std::string& path : flags.files) {
        for (const Problem& problem : answer_file(path, flags, printer))
            status = fail(Exit::wrong_input, to_string(problem));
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
