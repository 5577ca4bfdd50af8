#include <algorithm>
#include <iostream>

#include "catalogue/games.hpp"
#include "cli/command.hpp"
#include "cli/library.hpp"
#include "core/decode.hpp"
#include "core/encode.hpp"

namespace inquest::cli {
namespace {

constexpr std::size_t longest_request = 1 << 20;

struct New {
    std::string game;
    std::optional<int> seats;
    std::optional<std::uint64_t> seed;
    std::optional<Json> options;
    std::optional<std::vector<Seat>> humans;
    // Starts with what the finished game before it carried out.
    std::optional<bool> carry;
};
INQUEST_DESCRIBE(New, (game, seats, seed, options, humans, carry))

struct View {
    Viewer seat;
};
INQUEST_DESCRIBE(View, (seat))

struct Suggest {
    Seat seat = 0;
    std::string bot;
};
INQUEST_DESCRIBE(Suggest, (seat, bot))

struct Act {
    Seat seat = 0;
    Json action;
};
INQUEST_DESCRIBE(Act, (seat, action))

struct Hint {
    Seat seat = 0;
};
INQUEST_DESCRIBE(Hint, (seat))

struct Review {};
INQUEST_DESCRIBE(Review, ())

using Request = std::variant<New, View, Suggest, Act, Hint, Review>;

struct Status {
    bool over = false;
    std::vector<Seat> waiting;
    std::optional<std::vector<Seat>> winners;
};
INQUEST_DESCRIBE(Status, (over, waiting, winners))

struct Seen {
    Json view;
    Json events;
    Json scene;
};
INQUEST_DESCRIBE(Seen, (view, events, scene))

Json named(std::string_view name, const Json& value) {
    return Json{fmt::format(R"({{"{}":{}}})", name, value.text)};
}

class Engine {
public:
    explicit Engine(std::string content_folder) : content_folder_(std::move(content_folder)) {}

    Refusable<Json> answer(std::string_view line) {
        const auto request = decode<Request>(line, "request", "op");
        if (!request) return refusal_of(request);
        if (!match_ && !std::holds_alternative<New>(*request))
            return refuse(R"(Start a game first, with "op":"new".)");
        return std::visit([&](const auto& op) { return run(op); }, *request);
    }

private:
    Refusable<Json> run(const New& op) {
        const auto game = find_game(all_games(), op.game);
        if (!game) return refusal_of(game);
        const GameInfo& info = (*game)->info();
        const int seats = op.seats.value_or(info.usual_seats);
        if (auto fits = check_seat_count(info, seats); !fits) return refusal_of(fits);
        MatchConfig config{info.rules_version, op.options.value_or(Json{}), std::vector<PlayerConfig>(seats),
                           op.seed ? Seed::from_number(*op.seed) : Seed::from_system()};
        for (const Seat seat : op.humans.value_or(std::vector<Seat>{})) {
            if (auto real = check_seat(seat, seats); !real) return refusal_of(real);
            config.players[seat].human = true;
        }
        if (op.carry.value_or(false)) {
            const auto carried = carry_into(**game);
            if (!carried) return refusal_of(carried);
            config.carried = *carried;
        }
        const auto works = gather(**game, config);
        if (!works) return refusal_of(works);
        auto status = go_on((*game)->start(config, *works));
        if (status) game_ = *game;
        return status;
    }

    Refusable<std::vector<Work>> gather(const Game& game, const MatchConfig& config) {
        if (!libraries_.contains(&game)) {
            auto library = open_library(game, content_folder_);
            if (!library) return refusal_of(library);
            libraries_.emplace(&game, *std::move(library));
        }
        return libraries_.at(&game).gather(game, config.options, config.seed);
    }

    // What is carried holds secrets, so it never leaves the engine.
    Refusable<Json> carry_into(const Game& next) const {
        if (game_ != &next)
            return refuse("The last game was not {}, so there is nothing to carry.", next.info().title);
        return match_->carry_out();
    }

    Refusable<Json> run(const View& op) const {
        if (auto real = check_seat(op.seat.value_or(0), match_->seats()); !real) return refusal_of(real);
        return encode(Seen{match_->view(op.seat), match_->events(op.seat, 0), match_->scene()});
    }

    Refusable<Json> run(const Suggest& op) const {
        return match_->suggest(op.seat, op.bot).map([](const Json& action) {
            return named("action", action);
        });
    }

    Refusable<Json> run(const Act& op) { return go_on(match_->after(Move{op.seat, op.action})); }

    Refusable<Json> run(const Hint& op) const {
        return match_->hint(op.seat).map([](const Json& hint) { return named("hint", hint); });
    }

    Refusable<Json> run(const Review& /*op*/) const {
        return match_->review().map([](const Json& review) { return named("review", review); });
    }

    Refusable<Json> go_on(const Refusable<MatchPtr>& next) {
        if (!next) return refusal_of(next);
        match_ = *next;
        const auto result = match_->result();
        return encode(Status{result.has_value(), match_->waiting(),
                             result ? std::optional(result->winners) : std::nullopt});
    }

    std::string content_folder_;
    std::map<const Game*, content::Library> libraries_;
    const Game* game_ = nullptr;
    MatchPtr match_;
};

// Keeps only the start of an overlong line, so that memory stays bounded.
bool read_line(std::string& line) {
    line.clear();
    for (int byte = std::getchar(); byte != EOF; byte = std::getchar()) {
        if (byte == '\n') return true;
        if (line.size() <= longest_request) line += static_cast<char>(byte);
    }
    return !line.empty();
}

Exit run_engine(const std::string& content_folder) {
    if (const auto folder = check_content_folder(content_folder); !folder)
        return fail(Exit::wrong_input, folder.error().reason);
    Engine engine(content_folder);
    for (std::string line; read_line(line);) {
        if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
        if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
        const auto reply =
            line.size() > longest_request ? refuse("The request is longer than 1 MB.") : engine.answer(line);
        std::cout << (reply ? *reply : named("error", encode(reply.error().reason))).text << '\n'
                  << std::flush;
    }
    return Exit::done;
}

}  // namespace

Command engine_command() {
    auto content_folder = std::make_shared<std::string>();
    return {"engine",
            "Referee a game over standard input and output, for outside bots",
            {content_flag(*content_folder)},
            [content_folder] { return run_engine(*content_folder); }};
}

}  // namespace inquest::cli
