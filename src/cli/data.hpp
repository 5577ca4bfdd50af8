#pragma once

#include <string>

#include "cli/command.hpp"
#include "core/refusal.hpp"

namespace inquest::cli {

Flag data_flag(std::string& data);

// The folder or PostgreSQL URL that `--data` names, or the usual folder if it is empty.
Refusable<std::string> data_place(const std::string& data);

// Runs a command on that place. If its database fails, this says why and where.
Exit with_data(const std::string& data, const std::function<Exit(const std::string& place)>& command);

}  // namespace inquest::cli
