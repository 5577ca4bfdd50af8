#pragma once

#include <deque>
#include <map>

#include "games/casefile/case.hpp"
#include "reason/logic/reading.hpp"

namespace inquest::casefile {

using content::Field;
using content::Source;
using logic::longest_line;
using logic::longest_name;

inline constexpr int newest_format = 1;
inline constexpr int longest_title = 100;

inline const std::vector<std::string> place_names{"headquarters", "station", "laboratory", "court", "field"};
inline const std::vector<std::string> skill_names{"research", "technology", "perception", "questioning"};

// A set of kinds of paper that a name may stand for, and what to call them.
struct Wanted {
    const char* what;
    bool (*accepts)(PaperKind);
};
inline constexpr Wanted a_paper{"paper", [](PaperKind) { return true; }};
inline constexpr Wanted a_lead{"lead", [](PaperKind kind) { return kind == PaperKind::front; }};
inline constexpr Wanted a_record{"record", is_record};
inline constexpr Wanted a_lead_or_record{
    "lead or record", [](PaperKind kind) { return kind == PaperKind::front || is_record(kind); }};
inline constexpr Wanted an_action{"action", [](PaperKind kind) { return kind == PaperKind::action; }};
inline constexpr Wanted a_confrontation{"confrontation",
                                        [](PaperKind kind) { return kind == PaperKind::confrontation; }};

// A case as it is being read. It is sound only if there are no problems.
class Draft {
public:
    // Problems name each file as lying in `shown_in`, the way from a campaign to its case.
    Draft(const Folder& files, const std::string& entry, std::string shown_in = "");

    const Folder& folder;
    Case file{usual_scene()};
    // Phrases and their notes.
    std::vector<std::string> phrases;
    std::vector<std::string> notes;
    logic::Declarations declared;
    // How many papers a main answer may cite, unless its question says otherwise.
    int citations = 0;

    Field root() { return Field(sources_.front()); }
    std::string shown(const std::string& path) const {
        return shown_in_.empty() ? path : shown_in_ + '/' + path;
    }
    void add_file(const Field& path);
    // The section from each file that has it. With no key, the whole of each file.
    std::vector<Field> sections(std::string_view key);
    // Its entries from all of them.
    std::vector<std::pair<Field, Field>> entries(std::string_view key);
    // A section that only one file may have.
    Field only(std::string_view key);
    Field required(std::string_view key);

    std::optional<PageId> declare(const Field& at, Paper paper);
    std::optional<PageId> find(std::string_view name, const Wanted& wanted, const Origin& at);
    std::vector<PageId> find_all(const Field& names, const Wanted& wanted);
    Pages find_set(const Field& names);
    // The place of `name` among `names`, or a report.
    std::optional<int> find_among(std::string_view name, std::span<const std::string> names,
                                  std::string_view what, const Origin& at);

    void report(const Origin& at, std::string cause, std::string fix);
    std::vector<Problem> problems() const;
    std::vector<Problem> warnings() const;

private:
    bool full() const { return problems_.size() > content::most_problems; }

    std::string shown_in_;
    // A deque, because fields point into it.
    std::deque<Source> sources_;
    std::map<std::string, PageId> pages_by_key_;
    std::vector<Problem> problems_;
};

}  // namespace inquest::casefile
