#pragma once

// Commands declare their flags through this, which keeps CLI11, slow to compile, in one file.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace inquest::cli {

enum class Exit { done = 0, wrong_input = 1, wrong_usage = 2, environment_failed = 3 };

struct Flag {
    enum class Need { optional, required };

    // "--name" for a flag, or a bare name for an argument.
    std::string name;
    std::variant<bool*, int*, std::optional<int>*, std::uint64_t*, std::string*, std::vector<std::string>*>
        value;
    std::string help;
    Need need = Need::optional;
};

struct Command {
    std::string name;
    // A command with no help is for the project's own tooling, and is not listed.
    std::string help;
    std::vector<Flag> flags;
    std::function<Exit()> run;
};

Command backup_command();
Command check_command();
Command engine_command();
Command export_command();
Command generate_command();
Command health_command();
Command host_key_command();
Command import_command();
Command library_command();
Command restore_command();
Command rooms_command();
Command serve_command();
Command simulate_command();
Command solve_command();
Command types_command();

// Writes the message to standard error.
Exit fail(Exit status, std::string_view message);

}  // namespace inquest::cli
