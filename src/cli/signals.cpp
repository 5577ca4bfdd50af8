#include "cli/signals.hpp"

#include <csignal>

namespace inquest::cli {

void ignore_file_size_signal() { std::signal(SIGXFSZ, SIG_IGN); }

}  // namespace inquest::cli
