#include "content/work_reports.hpp"

#include <algorithm>

#include "content/campaign.hpp"

namespace inquest::content {

Refusable<std::string> write_report(const Library& library, const std::string& name) {
    const Listing& listing = library.listings().back();
    const auto game = find_game(library.games(), listing.game);
    if (!game) return refusal_of(game);
    if (const ContentFormat* format = library.format(listing)) {
        const auto report = std::ranges::find(format->reports, name, &WorkReport::name);
        if (report != format->reports.end()) return report->write(library.works().back());
    }
    if (listing.kind == campaign_kind) return refuse("This is a campaign. Name one of its cases.");
    return refuse("A {} {} has no {}.", (*game)->info().title, listing.kind.empty() ? "file" : listing.kind,
                  name);
}

}  // namespace inquest::content
