// The tests that go through matches, as tables do.

#include <set>

#include "core/decode.hpp"
#include "games/casefile/cases.hpp"
#include "games/casefile/game.hpp"
#include "suite/every_game.hpp"

namespace inquest::suite {
namespace {

using namespace casefile;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Text text_of(std::string words) { return {Paragraph{{Words{std::move(words)}}}}; }

// The leads and records that these papers name as further leads or as options.
Pages pointed_to_by(const Case& file, const Pages& read) {
    Pages pointed = read;
    for (const PageId page : file.list(read)) {
        for (const PageId front : file.pages[page].then.opens) pointed.set(front);
        for (const PageId option : file.pages[page].then.choose) pointed.set(option);
    }
    return pointed;
}

struct CasefileSubject {
    using Rules = Casefile;
    static constexpr int most_moves = 2000;
    static constexpr int twin_moves = 25;

    static std::vector<Variation> variations() {
        return {{R"({"case_id":"starter"})", 1},
                {R"({"case_id":"starter","type_signatures":true,"hints":false})", 5, 2},
                {R"({"case_id":"mill","majority":true,"team":["brandt","maddox","lindqvist"]})", 3, 3}};
    }

    static void check_invariants(const State& state) {
        for (Token token = 0; token < std::ssize(state.scene().tokens); ++token) {
            EXPECT_GE(state.pool[token], 0);
            EXPECT_LE(state.pool[token], state.scene().tokens[token].supply);
        }
        EXPECT_LE(state.day, state.scene().days);
        EXPECT_TRUE((state.open & (state.seen | state.closed)).none());
        EXPECT_TRUE((state.seen & state.closed).none());
        EXPECT_TRUE(state.pool[stress] < state.scene().stress_limit || state.phase != Phase::investigating);
    }

    static Rng* dice(State& /*state*/) { return nullptr; }

    static std::string secrets(const State& state) {
        std::string text = encode(state.file->debrief).text;
        for (const Puzzle& puzzle : state.file->puzzles) text += puzzle.gaps.front().right().text;
        return text;
    }

    // The same play of another case, which differs in all that the team has not read or been pointed to.
    static Record<Casefile> twin(const Record<Casefile>& record, Viewer /*viewer*/, Rng& rng) {
        State last = record.first;
        for (const auto& [seat, action] : record.moves) must(Casefile::apply(last, seat, action));
        Case other = *last.file;
        const Pages pointed = pointed_to_by(other, last.seen);
        for (const PageId id : other.list(~last.seen)) {
            Page& page = other.pages[id];
            page.paper.text = text_of("Another story.");
            page.then = {};
            if (page.paper.kind != PaperKind::front) continue;
            page.paper.hours = rng.below(5);
            Lead& lead = other.leads[*page.lead];
            lead.back.reset();
            if (pointed[id]) continue;
            page.paper.title = "Another lead";
            lead = {.number = lead.number + 10'000, .front = id};
        }
        for (TraceId trace = 0; trace < std::ssize(other.traces); ++trace) {
            other.traces[trace].name = other.traces[trace].source = "another";
            if (!last.sighted[trace]) other.traces[trace].signature = {"QQQQQQxxxxxx"};
        }
        for (Puzzle& puzzle : other.puzzles) {
            for (Gap& gap : puzzle.gaps) gap.answer = rng.below(std::ssize(gap.candidates));
            if (!last.ending) puzzle.asked.ask = "Another question?";
        }
        std::erase_if(other.confrontations, [&](const Confrontation& one) { return !last.seen[one.page]; });
        other.premises.clear();
        other.debrief = other.recap = text_of("Another solution.");
        other.epilogues.clear();
        Record<Casefile> twin = record;
        twin.first.file = std::make_shared<const Case>(std::move(other));
        return twin;
    }
};

std::vector<std::string> case_ids() {
    std::vector<std::string> ids;
    for (const auto& listing : library_of<Casefile>().listings()) {
        if (listing.kind == "case") ids.push_back(listing.id);
    }
    return ids;
}

Setup<Casefile> set_up_case(const std::string& id, int seed) {
    return set_up<Casefile>({fmt::format(R"({{"case_id":"{}"}})", id), 1 + seed % 5}, seed);
}

std::string marker(std::string_view kind, int number = 0) { return fmt::format("<{} {}>", kind, number); }

Case with_markers(Case file) {
    for (PageId id = 0; id < file.page_count(); ++id) {
        Paper& paper = file.pages[id].paper;
        if (!paper.text.empty()) paper.text.push_back(text_of(marker("text", id)).front());
        if (paper.kind != PaperKind::back) paper.title += marker("title", id);
    }
    for (Trace& trace : file.traces) trace.name = trace.source = marker("never");
    for (Puzzle& puzzle : file.puzzles) puzzle.asked.ask += marker("question");
    for (Epilogue& epilogue : file.epilogues) epilogue.text = text_of(marker("ending"));
    file.debrief = file.recap = text_of(marker("ending"));
    return file;
}

// What is still locked, as strings that must not be sent.
std::vector<std::string> locked_in(const State& state) {
    const Case& file = *state.file;
    const Pages pointed = pointed_to_by(file, state.seen);
    std::vector<std::string> locked{marker("never"), marker("ending")};
    if (state.phase != Phase::reporting) locked.push_back(marker("question"));
    std::set<std::string> shown{file.scene.cover.value_or("")};
    std::set<std::string> pictures;
    for (PageId id = 0; id < file.page_count(); ++id) {
        if (!state.seen[id]) locked.push_back(marker("text", id));
        if (!pointed[id]) locked.push_back(marker("title", id));
        auto& into = state.seen[id] ? shown : pictures;
        if (file.paper(id).picture) into.insert(*file.paper(id).picture);
        for (const Block& block : file.paper(id).text) {
            if (const auto* picture = std::get_if<Picture>(&block)) into.insert(picture->file);
        }
    }
    std::ranges::set_difference(pictures, shown, std::back_inserter(locked));
    for (TraceId trace = 0; trace < std::ssize(file.traces); ++trace) {
        if (!state.sighted[trace]) locked.push_back(file.traces[trace].signature.code);
    }
    return locked;
}

// All that a player can get now, by looking, by asking for hints and by trying every lead.
std::string everything_sent(const MatchPtr& match, int first_event) {
    std::string sent = match->scene().text + match->view(0).text + match->view(spectator).text +
                       match->events(0, first_event).text + said(match->review());
    MatchPtr hinted = match;
    while (const auto next = hinted->after(Move{0, game_of<Casefile>().write_action(AskForHint{})}))
        hinted = *next;
    sent += said(hinted->hint(0));
    const State& state = state_of<Casefile>(match);
    for (const Page& page : state.file->pages) {
        const int lead = page.paper.lead.value_or(0);
        for (const Action& action : std::vector<Action>{Follow{lead}, Dig{lead}, SecondLook{lead},
                                                        Choose{page.paper.name}, Perform{page.paper.name}}) {
            State copy = state;
            sent += reason(Casefile::apply(copy, 0, action));
        }
    }
    return sent;
}

TEST(Secrecy, NoLockedTextOrPictureIsSentInAnyCase) {
    for (const std::string& id : case_ids()) {
        for (int seed = 1; seed <= 3; ++seed) {
            auto setup = set_up_case(id, seed);
            setup.content = std::make_shared<const Case>(with_markers(*setup.content));
            auto moments = replay(setup, play(setup, "random", CasefileSubject::most_moves));
            moments.pop_back();
            int events = 0;
            for (const MatchPtr& match : moments) {
                const std::string sent = everything_sent(match, std::exchange(events, match->event_count(0)));
                for (const std::string& secret : locked_in(state_of<Casefile>(match)))
                    ASSERT_EQ(sent.find(secret), std::string::npos)
                        << secret << " in " << id << ", seed " << seed;
            }
            EXPECT_THAT(moments.back()->events(0, 0).text,
                        testing::AllOf(HasSubstr(marker("text", briefing)), HasSubstr(marker("question"))));
        }
    }
}

TEST(Guessing, RandomBotPassesEachBundledCaseLessThanOnceInTen) {
    constexpr int games = 150;
    const std::array<const Game*, 1> just_casefile{&game()};
    const auto bundled = content::Library::bundled(just_casefile);
    for (const auto& listing : bundled.listings()) {
        if (listing.kind != "case") continue;
        int passes = 0;
        for (int seed = 1; seed <= games; ++seed) {
            const auto record = play(set_up_case(listing.id, seed), "random", CasefileSubject::most_moves);
            State state = record.first;
            for (const auto& [seat, action] : record.moves) must(Casefile::apply(state, seat, action));
            passes += state.verdict->passed ? 1 : 0;
        }
        EXPECT_LT(passes, games / 10) << listing.id;
    }
}

Refusable<MatchPtr> open_case(const std::string& id, std::optional<Json> carried, int seats = 1) {
    const MatchConfig config{1,
                             {fmt::format(R"({{"case_id":"{}"}})", id)},
                             std::vector<PlayerConfig>(seats),
                             {},
                             std::move(carried)};
    return game().start(config, must(library_of<Casefile>().gather(game(), config.options)));
}

MatchPtr after(MatchPtr match, const std::vector<Action>& actions) {
    for (const Action& action : actions)
        match = must(match->after(Move{0, game_of<Casefile>().write_action(action)}));
    return match;
}

Json lose_the_mill(std::vector<Action> actions) {
    actions.insert(actions.end(), {CloseCase{}, Submit{{{0}}}});
    return must(after(must(open_case("mill", {})), actions)->carry_out());
}

TEST(Campaign, KeepsOnlyTheSidesSeenForAnotherRosterWithARecap) {
    const std::string told =
        must(open_case("weir", lose_the_mill({Follow{1}, Dig{1}, Follow{2}}), 3))->events(2, 0).text;
    for (const char* kept : {"A brass key.", "The books are kept", "A miller drowned.", "The mill reopens."})
        EXPECT_THAT(told, HasSubstr(kept));
    for (const char* lost : {"They do not add up.", "He is leaving.", "Marsh shut it."})
        EXPECT_THAT(told, Not(HasSubstr(lost)));
}

TEST(Campaign, PlotCardOpensFreeInItsCaseAndOnlyIfItWasSent) {
    const Json carried = lose_the_mill({Follow{1}, Dig{1}});
    const MatchPtr weir = must(open_case("weir", carried));
    EXPECT_THAT(weir->events(0, 0).text, HasSubstr("The key fits a locker."));
    EXPECT_EQ(state_of<Casefile>(weir).hour, 8);
    const auto last = must(decode<Carry>(
        must(after(weir, {Follow{25}, CloseCase{}, Submit{{{1}}}})->carry_out()).text, "carry"));
    EXPECT_THAT(last.plot_cards, testing::IsEmpty());
    EXPECT_THAT(last.cases, ElementsAre(testing::Field(&PastCase::passed, false),
                                        testing::Field(&PastCase::passed, true)));
    EXPECT_THAT(must(open_case("weir", lose_the_mill({Follow{1}})))->events(0, 0).text,
                Not(HasSubstr("locker")));
}

TEST(Campaign, OldSignaturesMatchNewOnes) {
    const auto matched = HasSubstr(R"("type":"matched")");
    EXPECT_THAT(after(must(open_case("weir", lose_the_mill({Follow{2}}))), {Follow{21}})->events(0, 0).text,
                matched);
    EXPECT_THAT(after(must(open_case("weir", lose_the_mill({}))), {Follow{21}})->events(0, 0).text,
                Not(matched));
}

TEST(Campaign, CarriesOnlyFromAFinishedCaseAndNotFromANewerProgram) {
    EXPECT_THAT(reason(must(open_case("mill", {}))->carry_out()), HasSubstr("when the game is over"));
    EXPECT_THAT(reason(open_case("weir", Json{R"({"format":2,"cases":[],"plot_cards":[]})"})),
                HasSubstr("newer Inquest"));
}

TEST(Campaign, ItsFirstCaseIsPlayedWhenNoneIsNamed) {
    content::Library library(library_of<Casefile>().games());
    library.add("content/casefile/starter");
    EXPECT_THAT(must(game().scene({}, must(library.gather(game(), {})))).text, HasSubstr("The Quiet Hives"));
    library.add("tests/games/casefile/content");
    EXPECT_THAT(*library.listings().back().contents, ElementsAre("river/mill", "river/weir"));
    EXPECT_THAT(must(game().scene({}, must(library.gather(game(), {})))).text, HasSubstr("The Mill"));
}

}  // namespace

INSTANTIATE_TYPED_TEST_SUITE_P(Casefile, EveryGame, CasefileSubject);

}  // namespace inquest::suite
