#pragma once

namespace inquest::cli {

// A write past the limit on a file's size then fails as on a full disk, where it would kill the process.
void ignore_file_size_signal();

}  // namespace inquest::cli
