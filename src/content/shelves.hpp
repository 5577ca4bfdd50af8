#pragma once

#include <mutex>

#include "content/library.hpp"

namespace inquest::content {

// The bundled works and a user's folder, read again whenever a file in it changes. Any thread may ask.
class Shelves {
public:
    // With an empty path there are only the bundled works.
    Shelves(Games games, std::filesystem::path folder);

    Games games() const { return bundled_.games(); }

    // Looks at the disk, so it is for worker threads.
    std::shared_ptr<const Library> current();
    // As of the last look.
    std::shared_ptr<const Library> latest() const;

private:
    Library bundled_;
    std::filesystem::path folder_;
    std::mutex looking_;
    std::string fingerprint_;
    mutable std::mutex swapping_;
    std::shared_ptr<const Library> library_;
};

}  // namespace inquest::content
