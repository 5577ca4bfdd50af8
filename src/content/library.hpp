#pragma once

#include <filesystem>

#include "core/game.hpp"

namespace inquest::content {

// A work as it is listed. One with problems is listed too, but cannot be played unless it is a draft.
struct Listing {
    std::string path;
    std::string game;
    std::string kind;
    std::string id;
    std::string title;
    std::vector<Problem> problems;
    std::optional<std::string> blurb;
    std::optional<std::string> cover;
    // A campaign's cases by their ids, in order.
    std::optional<std::vector<std::string>> contents;
    std::optional<int> difficulty;
    std::optional<std::string> introduction;
    // It reads cleanly, and only its proof found problems. It can be tried, but not shared.
    bool draft = false;
    // Likely slips, which stop nothing.
    std::vector<Problem> warnings;
    // For a case with no problems.
    std::optional<Assurance> assurance;

    bool playable() const { return problems.empty() || draft; }
};
INQUEST_DESCRIBE(Listing, (path, game, kind, id, title, problems, blurb, cover, contents, difficulty,
                           introduction, draft, warnings, assurance))

// Warnings and a proof's problems can quote a case's answers, so they are left to its writer.
Listing without_spoilers(Listing listing);

// What reading a bundled work finds. Its files are named from its folder.
struct IndexedWork {
    Listing listing;
    std::vector<std::string> files;
};
INQUEST_DESCRIBE(IndexedWork, (listing, files))

// Files among which to look for works.
struct FileScan {
    enum class Proofs { skip, make };

    std::vector<std::filesystem::path> paths;
    std::function<Folder(const std::filesystem::path&)> open;
    Proofs proofs = Proofs::make;
    // A campaign's case is then "campaign/case", so that no case added later can take its id.
    bool ids_name_campaigns = false;
    // Once this is true no more files can be read, which soon ends the scan.
    std::function<bool()> overdue = [] { return false; };
};

// The card sets, boards and cases that can be played. Each is a YAML file that names its `game`,
// with whatever files that one names.
class Library {
public:
    // Holds the bundled works of these games. The tests prove those, so starting up need not.
    static Library bundled(Games games);
    // The same without reading them, from the `index` of that library in the same build.
    static Library bundled(Games games, const std::vector<IndexedWork>& index);

    explicit Library(Games games) : games_(games) {}

    // Adds one work, or every work under a folder, with any proofs that its game makes.
    void add(const std::filesystem::path& path);
    void add(const FileScan& scan);
    // Adds a work that has been read already. If its id is taken, it gets another.
    void add(Listing listing, Work work);

    Games games() const { return games_; }
    const std::vector<Listing>& listings() const { return listings_; }
    // One for each listing, as far as it could be read.
    const std::vector<Work>& works() const { return works_; }
    std::vector<IndexedWork> index() const;
    // Null for a file whose game or kind could not be told.
    const ContentFormat* format(const Listing& listing) const;

    // The works that a game needs in order to be played with these options. Any that it makes up follow
    // from the seed and today's date, and avoid the `recent` parts.
    Refusable<std::vector<Work>> gather(const Game& game, const Json& options,
                                        const Seed& seed = Seed::from_system(),
                                        const std::vector<std::string>& recent = {}) const;
    // These two refuse a work with any problem.
    Refusable<const Listing*> listing(std::string_view game, const WorkName& name) const;
    Refusable<Work> find(std::string_view game, const WorkName& name) const;
    // This lets a draft through.
    Refusable<const Listing*> playable(std::string_view game, const WorkName& name) const;

    // While a campaign's file is broken its cases would play singly, and a team's progress would not be kept.
    Refusable<> check_campaign_of(const Listing& part) const;

    std::optional<File> find_file(std::string_view id) const;

private:
    void add_file(const std::filesystem::path& path, std::string id, const FileScan& scan);
    // Tells of the files that look as if they were meant to be read. The scan's listings start at `first`.
    void account_for_unread_files(const FileScan& scan, std::size_t first);
    // A campaign is a draft while any of its cases is.
    void answer_for_cases(Listing& campaign) const;
    const Work& work_of(const Listing* listing) const { return works_[listing - listings_.data()]; }
    std::string id_at(const std::filesystem::path& path) const;
    std::string first_id(std::string_view game, std::string_view kind) const;
    Inspection inspect(Listing& listing, const Folder& folder, const std::string& entry) const;
    std::string free_id(const Listing& listing) const;

    Games games_;
    std::vector<Listing> listings_;
    std::vector<Work> works_;
    std::map<std::string, File, std::less<>> files_by_id_;
};

}  // namespace inquest::content
