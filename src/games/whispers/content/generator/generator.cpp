#include "games/whispers/content/generator/generator.hpp"

#include "core/cancellation.hpp"
#include "games/whispers/content/check/fairness.hpp"
#include "games/whispers/content/generator/trail.hpp"
#include "games/whispers/content/generator/writing.hpp"
#include "games/whispers/whispers.hpp"

namespace inquest::whispers::generator {
namespace {

Refusable<Work> generate_case(const GeneratorRequest& request, content::Repertoire& repertoire) {
    Rng rng(request.seed.branch("case", request.difficulty));
    const Stage stage = set_stage(repertoire, request.difficulty, rng);
    // Far more than any case has been seen to need.
    constexpr int most_attempts = 2000;
    constexpr int attempts_an_offer = 3;
    std::string last_fault = "No set of clues suited the difficulty.";
    const Band& band = band_of(request.difficulty);
    std::optional<Offer> offer;
    for (int attempts = 0; attempts < most_attempts; ++attempts) {
        throw_if_cancelled();
        if (attempts % attempts_an_offer == 0) offer.emplace(stage, decide_truth(stage.scene, rng), rng);
        if (!offer->is_enough()) continue;
        const auto trail = lay_trail(*offer, band, rng);
        const auto plot = trail ? make_plot(stage, *offer, *trail, rng) : std::nullopt;
        if (!plot) continue;
        // It is judged as it will be played: from its file, through the ordinary loader.
        Work work = repertoire.work_of(write_case(stage, *plot, rng));
        const auto file = Whispers::load({&work, 1}, {});
        if (!file) last_fault = file.error().reason;
        if (file && band.holds(measure(*file)) && check_fairness(*file).empty()) return work;
    }
    throw content::FaultyPart(last_fault);
}

}  // namespace

Refusable<Work> generate(const GeneratorRequest& request) {
    return content::generate_from(repertoire_files(), request, hardest, generate_case);
}

}  // namespace inquest::whispers::generator
