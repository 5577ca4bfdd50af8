#include <algorithm>

#include "core/crypto.hpp"
#include "core/text.hpp"
#include "room/documents.hpp"
#include "room/edits/edits.hpp"

namespace inquest::room {
namespace {

constexpr int longest_campaign_name = 40;
constexpr std::size_t most_chapters = 200;

Refusable<Campaign*> hosts_campaign(Room& room, const Sender& sender, const std::string& id) {
    if (auto host = check_host(room, sender); !host) return refusal_of(host);
    const auto found = std::ranges::find(room.campaigns, id, &Campaign::id);
    if (found == room.campaigns.end()) return refuse("This room has no such campaign.");
    return &*found;
}

const content::Listing* story_of(const content::Library& library, const content::Listing& played) {
    const auto found = std::ranges::find_if(library.listings(), [&](const content::Listing& story) {
        return story.game == played.game && story.contents && story.playable() &&
               std::ranges::count(*story.contents, played.id) > 0;
    });
    return found != library.listings().end() ? &*found : nullptr;
}

Campaign& campaign_in(Room& room, const content::Listing& story) {
    const auto found = std::ranges::find_if(room.campaigns, [&](const Campaign& campaign) {
        return campaign.game == story.game && campaign.story == story.id;
    });
    if (found != room.campaigns.end()) return *found;
    return room.campaigns.emplace_back(Campaign{random_token(), story.title, story.game, story.id});
}

}  // namespace

Refusable<std::optional<Json>> open_chapter(Room& room, const RoomState& state,
                                            const content::Library& library, const WorkName& name) {
    const auto played = library.playable(room.game, name);
    if (!played) return refusal_of(played);
    if (auto sound = library.check_campaign_of(**played); !sound) return refusal_of(sound);
    const content::Listing* story = story_of(library, **played);
    if (story == nullptr) return std::nullopt;

    Campaign& campaign = campaign_in(room, *story);
    // A table that was ended early is always the last, and nothing follows from it.
    std::erase_if(campaign.chapters, [](const Chapter& chapter) { return !chapter.ending; });
    if (campaign.chapters.size() == most_chapters)
        return refuse("A campaign holds {} games at most. Open a new room.", most_chapters);
    const auto after = campaign.start_for((*played)->id);
    campaign.chapters.push_back({*room.table, (*played)->id, (*played)->title, after});
    if (!after) return std::nullopt;
    const auto carried = state.carries->find(campaign.chapters[*after].table);
    if (carried == state.carries->end())
        return refuse("What the team carried out of the last case is missing from the database.");
    return Json{*carried->second};
}

Refusable<> close_chapter(Draft& draft, Room& room, const Result& result) {
    const Campaign* current = room.campaign_in_play();
    if (current == nullptr) return {};
    const auto carried = draft.state.table->match->carry_out();
    if (!carried) return refusal_of(carried);

    Campaign& campaign = *std::ranges::find(room.campaigns, current->id, &Campaign::id);
    campaign.chapters.back().ending = Ending{!result.winners.empty(), result.score};
    campaign.head = std::ssize(campaign.chapters) - 1;

    auto carries = std::make_shared<CarriedOut>(*draft.state.carries);
    const auto bytes = (*carries)[*room.table] = std::make_shared<const std::string>(carried->text);
    draft.writes.emplace_back(store::FileRow{carry_file(*room.table), bytes});
    draft.state.carries = std::move(carries);
    return {};
}

Refusable<> edit(Draft& draft, const Sender& sender, const NameCampaign& naming) {
    Room room = *draft.state.room;
    const auto campaign = hosts_campaign(room, sender, naming.campaign);
    if (!campaign) return refusal_of(campaign);
    const std::string name = tidy_line(naming.name);
    if (name.empty() || length_of(name) > longest_campaign_name)
        return refuse("A campaign's name has 1 to {} characters.", longest_campaign_name);
    (*campaign)->name = name;
    return draft.save_room(std::move(room));
}

Refusable<> edit(Draft& draft, const Sender& sender, const CarryOnFrom& from) {
    Room room = *draft.state.room;
    const auto campaign = hosts_campaign(room, sender, from.campaign);
    if (!campaign) return refusal_of(campaign);
    const std::vector<Chapter>& chapters = (*campaign)->chapters;
    if (draft.state.in_play()) return refuse("That can change only between games.");
    if (from.chapter < 0 || from.chapter >= std::ssize(chapters) || !chapters[from.chapter].ending)
        return refuse("The campaign has no such finished case.");
    (*campaign)->head = from.chapter;
    return draft.save_room(std::move(room));
}

}  // namespace inquest::room
