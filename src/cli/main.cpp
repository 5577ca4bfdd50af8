#include <fmt/format.h>
#include <CLI/CLI.hpp>
#include <charconv>
#include <iostream>

#include "cli/command.hpp"
#include "cli/signals.hpp"
#include "core/text.hpp"
#include "core/variant.hpp"

namespace inquest::cli {
namespace {

// CLI11 would read 010 as octal, and -1 as the largest unsigned number.
template <std::integral Number>
CLI::Option* declare_number(CLI::App& app, const Flag& flag, auto* value) {
    const auto read = [name = flag.name, value](const std::string& text) {
        const char* end = text.data() + text.size();
        Number number = 0;
        const auto [rest, error] = std::from_chars(text.data(), end, number);
        *value = number;
        if (error == std::errc() && rest == end) return;
        throw CLI::ValidationError(fmt::format(
            "{} must be a whole number{}, not {}.", name,
            std::is_signed_v<Number> ? " of up to nine digits" : " from 0 to 18446744073709551615",
            in_quotes(text)));
    };
    return app.add_option_function<std::string>(flag.name, read, flag.help)->type_name("N");
}

void declare(CLI::App& app, const Flag& flag) {
    CLI::Option* option = match(
        flag.value, [&](bool* value) { return app.add_flag(flag.name, *value, flag.help); },
        [&](std::vector<std::string>* values) {
            // A repeatable flag takes one value each time, and leaves the next word to be an argument.
            return app.add_option(flag.name, *values, flag.help)
                ->allow_extra_args(!flag.name.starts_with('-'));
        },
        [&](std::string* value) { return app.add_option(flag.name, *value, flag.help); },
        [&](std::uint64_t* value) { return declare_number<std::uint64_t>(app, flag, value); },
        [&](auto* value) { return declare_number<int>(app, flag, value); });
    option->required(flag.need == Flag::Need::required);
}

Exit run(int argc, char** argv) {
    const std::vector<Command> commands{
        serve_command(),    simulate_command(), engine_command(),  solve_command(),   check_command(),
        generate_command(), export_command(),   import_command(),  library_command(), host_key_command(),
        rooms_command(),    backup_command(),   restore_command(), health_command(),  types_command(),
    };
    CLI::App app("Inquest: deduction games for friends, on their phones or alone.", "inquest");
    app.set_version_flag("--version", "inquest " INQUEST_VERSION);
    app.require_subcommand(1);
    for (const Command& command : commands) {
        CLI::App* subcommand = app.add_subcommand(command.name, command.help);
        if (command.help.empty()) subcommand->group("");
        for (const Flag& flag : command.flags) declare(*subcommand, flag);
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Exit::done : Exit::wrong_usage;
    }
    return std::ranges::find(commands, app.get_subcommands().front()->get_name(), &Command::name)->run();
}

}  // namespace

Exit fail(Exit status, std::string_view message) {
    std::cerr << message << '\n';
    return status;
}

}  // namespace inquest::cli

int main(int argc, char** argv) {
    using inquest::cli::Exit;
    inquest::cli::ignore_file_size_signal();
    try {
        const Exit status = inquest::cli::run(argc, argv);
        if (std::cout.flush() && std::fflush(stdout) == 0) return static_cast<int>(status);
        return static_cast<int>(
            inquest::cli::fail(Exit::environment_failed, "The output could not be written."));
    } catch (const std::exception& error) {
        return static_cast<int>(inquest::cli::fail(Exit::environment_failed, error.what()));
    }
}
