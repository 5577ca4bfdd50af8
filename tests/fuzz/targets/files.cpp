#include "content/migration.hpp"
#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/text.hpp"
#include "fuzz/targets/targets.hpp"
#include "games/whispers/game.hpp"
#include "reason/logic/syntax.hpp"
#include "solver/assistant/card_list.hpp"
#include "solver/assistant/questions.hpp"
#include "solver/read.hpp"
#include "solver/write.hpp"

namespace inquest::fuzz {
namespace {

constexpr auto entry = "case.yaml";

tl::expected<solver::Notes, solver::Problems> read_notes(std::string_view text) {
    return solver::read_notes("notes", text, [](const std::string& name) {
        return solver::find_card_set(*loader().latest(), name);
    });
}

void check_round_trip(const solver::Notes& notes) {
    const std::string written = solver::write_notes(notes);
    const auto again = read_notes(written);
    insist(again && solver::write_notes(*again) == written, "notes change on being written and read");
}

bool has_none(const std::vector<Problem>& problems) {
    for (const Problem& problem : problems) check_words(problem.cause + problem.fix);
    return problems.empty();
}

// The work takes the place of the bundled one of its kind.
void play_work(const Game& game, const Work& work, const std::string& kind) {
    const Json options = *game.complete_options({});
    const std::vector<WorkName> names = *game.needs(options);
    std::vector<Work> works;
    works.reserve(names.size());
    for (const WorkName& name : names)
        works.push_back(name.kind == kind ? work : *loader().latest()->find(game.info().id, name));
    const std::vector<PlayerConfig> players(game.info().usual_seats);
    auto match = game.start({game.info().rules_version, options, players, Seed::from_number(1)}, works);
    if (!accepted(match)) return;
    check_words((*match)->scene().text);
    for (int move = 0; move < 8; ++move) match = play_on(game, *match);
}

}  // namespace

void try_notes(std::string_view input) {
    const auto notes = read_notes(input);
    if (!notes) return insist(!has_none(notes.error()), "notes are refused with no problem");
    check_round_trip(*notes);
}

void try_assistant(std::string_view input) {
    if (const auto list = solver::assistant::read_card_list(input); accepted(list))
        check_words(encode(*list).text);
    const auto query = decode<solver::assistant::WhyQuery>(input, "request");
    if (!accepted(query)) return;
    if (const auto notes = solver::assistant::notes_of(query->pad); accepted(notes)) check_round_trip(*notes);
    accepted(solver::assistant::analyse(query->pad));
    accepted(solver::assistant::explain(*query));
    accepted(solver::assistant::advise({query->pad, query->card}));
    accepted(solver::assistant::advise_showing({query->pad, query->owner.value_or(0), query->pad.hand}));
}

// The input is the work's one YAML file, and every drawing that it names is there.
void try_work(const Game& game, std::string_view input) {
    Work work{entry, {{entry, make_file(entry, std::string(input))}}};
    const Folder folder = [&](const std::string& path) {
        if (path.ends_with(".svg")) work.files.emplace(path, make_file(path, "<svg/>"));
        return work.folder()(path);
    };
    const Work stored{entry, {{entry, content::migrate_file(entry, work.files.at(entry), first_syntax)}}};
    for (const ContentFormat& format : game.authoring().formats) {
        has_none(format.inspect(stored.folder(), entry).problems);
        const Inspection found = format.inspect(folder, entry);
        has_none(found.warnings);
        if (!has_none(found.problems)) continue;
        // A draft is played too.
        has_none(format.prove(folder, entry));
        play_work(game, work, format.kind);
    }
}

void try_formula(std::string_view input) {
    constexpr auto around = R"(
game: whispers
title: Formulas
difficulty: 1
prologue: {{text: Three came.}}
sets: {{visitor: [Abel, Bea, Cyril], time: [1:00, 2:00, 3:00], age: [20, 35, 50]}}
unknowns:
  came: {{of: visitor, is: time, all different: yes, told as: <visitor> came at <time>}}
  aged: {{of: visitor, is: age, told as: <visitor> is <age>}}
  thief: {{is: visitor, told as: <visitor> did it}}
sentences:
  <visitor> did it: thief = visitor
  <visitor> was seen at <time>: {}
cards:
  Ines: {{text: "**Abel was seen at 1:00.**"}}
  Quill: {{text: "**Bea did it.**"}}
  Uma: {{text: "**Bea was seen at 2:00.**"}}
  Zeki: {{text: "**Cyril was seen at 3:00.**"}}
questions: [{{ask: "Who?", about: thief, answer: Bea}}]
epilogue: {{text: The end.}}
)";
    if (!accepted(logic::parse_formula(valid_utf8(input)))) return;
    try_work(whispers::game(), fmt::format(around, encode(valid_utf8(input)).text));
}

}  // namespace inquest::fuzz
