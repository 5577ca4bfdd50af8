#pragma once

#include <mutex>

#include "content/library.hpp"

namespace inquest::content {

// Where imported works are kept. Any thread may ask, and is refused while they are out of reach.
class ImportSource {
public:
    // By id, a digest that changes when the import does.
    using Index = std::map<std::string, std::string>;

    virtual ~ImportSource() = default;
    virtual Refusable<Index> index() = 0;
    // One work, or a campaign with its cases.
    virtual Refusable<Library> open(const std::string& id) = 0;
};

// The bundled works, a user's folder and the imports, each read again when it changes. Any thread may ask.
class LibraryLoader {
public:
    // With an empty path there is no folder.
    LibraryLoader(Games games, std::filesystem::path folder)
        : LibraryLoader(Library::bundled(games), std::move(folder)) {}
    LibraryLoader(Library bundled, std::filesystem::path folder);

    // Call this before any other thread has the loader. The source must outlast every look.
    void follow(ImportSource& imports) { imports_ = &imports; }

    Games games() const { return bundled_.games(); }

    // Looks at the disk and the database, so it is for worker threads. While another thread is reading a
    // new import, it does without that one.
    std::shared_ptr<const Library> current();
    // As `current`, but it waits for every import.
    std::shared_ptr<const Library> complete();
    // As of the last look.
    std::shared_ptr<const Library> latest() const;

private:
    void look_at_folder();
    bool imports_have_changed();
    void read_imports();
    void publish();

    Library bundled_;
    std::filesystem::path folder_;
    ImportSource* imports_ = nullptr;

    std::mutex reading_folder_;
    std::string fingerprint_;
    std::mutex reading_imports_;

    // Guards the parts of which the library is made.
    std::mutex arranging_;
    Library written_;
    ImportSource::Index index_;
    std::map<std::string, Library> imported_;

    mutable std::mutex swapping_;
    std::shared_ptr<const Library> library_;
};

}  // namespace inquest::content
