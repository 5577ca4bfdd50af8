#pragma once

namespace inquest::cli {

// Gives the system what this thread has freed. An allocator otherwise keeps it until the thread next needs
// it.
void release_free_memory();

}  // namespace inquest::cli
