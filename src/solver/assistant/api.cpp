#include "solver/assistant/api.hpp"

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/typescript.hpp"
#include "solver/assistant/card_list.hpp"
#include "solver/assistant/questions.hpp"
#include "solver/write.hpp"

namespace inquest::solver::assistant {

namespace {

constexpr auto to_json = [](const auto& reply) { return encode(reply); };

Refusable<Analysis> analyse_fully(const Pad& pad) { return analyse(pad); }

Refusable<Analysis> analyse_grid(const Pad& pad) { return analyse(pad, {}, Haste::grid_first); }

Refusable<Exported> export_notes(const Pad& pad) {
    return notes_of(pad).map([](const Notes& notes) { return Exported{write_notes(notes)}; });
}

template <class Query, auto answer>
Refusable<Json> ask(std::string_view body, content::LibraryLoader& /*loader*/) {
    return decode<Query>(body, "request").and_then(answer).map(to_json);
}

Refusable<Json> list_sets(std::string_view /*body*/, content::LibraryLoader& loader) {
    const auto library = loader.current();
    std::vector<CardSet> sets;
    for (const content::Listing& listing : list_card_sets(*library)) {
        const auto categories = find_card_set(*library, listing.id);
        if (!categories) continue;
        CardSet& set = sets.emplace_back(CardSet{listing.title});
        for (const SetCategory& category : *categories)
            (category.optional ? set.extras : set.categories).push_back(category);
    }
    return encode(sets);
}

template <auto read>
Refusable<Json> read_cards(std::string_view body, content::LibraryLoader& /*loader*/) {
    return read(body).map(to_json);
}

Refusable<Json> import_notes(std::string_view body, content::LibraryLoader& loader) {
    const auto notes = read_notes(
        "notes", body, [&](const std::string& name) { return find_card_set(*loader.current(), name); });
    return encode(notes ? Imported{.pad = pad_of(*notes)} : Imported{.problems = notes.error()});
}

}  // namespace

std::span<const Route> routes() {
    static constexpr std::array all{
        Route{"/api/assistant/sets", list_sets},
        Route{"/api/assistant/cards", read_cards<read_card_list>},
        Route{"/api/assistant/draft-cards", read_cards<draft_card_list>},
        Route{"/api/assistant/analysis", ask<Pad, analyse_fully>},
        Route{"/api/assistant/grid", ask<Pad, analyse_grid>},
        Route{"/api/assistant/why", ask<WhyQuery, explain>},
        Route{"/api/assistant/advice", ask<AdviceQuery, advise>},
        Route{"/api/assistant/showing", ask<ShowQuery, advise_showing>},
        Route{"/api/assistant/export", ask<Pad, export_notes>},
        Route{"/api/assistant/import", import_notes},
    };
    return all;
}

std::string typescript() {
    TypeScript types;
    types.declare<Turn>("Turn").declare<Grid>("Grid").declare<Analysis>("Analysis");
    types.declare<WhyQuery>().declare<Why>().declare<AdviceQuery>().declare<Advice>();
    types.declare<ShowQuery>().declare<ShowAdvice>();
    types.declare<CardSet>().declare<CardList>().declare<Exported>().declare<Imported>();
    return types.source();
}

}  // namespace inquest::solver::assistant
