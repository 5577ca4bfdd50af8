#include "games/casefile/content/generator/assembly.hpp"

#include <numeric>

#include "content/yaml_writing.hpp"
#include "games/casefile/content/generator/logs.hpp"
#include "games/casefile/content/generator/testimony.hpp"

namespace inquest::casefile::generator {
namespace {

namespace yaml = content::yaml;
using content::add_words;
using content::required;

constexpr int first_lead = 101;
constexpr int most_generated_leads = 22;

class Assembler {
public:
    Assembler(const Cast& cast, const Evening& evening, Rng& rng)
        : cast_(cast),
          evening_(evening),
          timetable_(cast, rng),
          rng_(rng),
          lead_numbers_(most_generated_leads) {
        std::iota(lead_numbers_.begin(), lead_numbers_.end(), first_lead);
        rng.shuffle(lead_numbers_);
    }

    Node assemble() && {
        gather_words();
        add(cast_.frame);
        add(cast_.level);
        add(cast_.plan);
        add(cast_.setting);
        add_replay();
        for (int suspect = 0; suspect < suspect_count; ++suspect)
            add(frame_part("each suspect"), about(suspect));
        add(frame_part("scapegoat"), about(cast_.scapegoat));
        add(cast_.time_trick);
        add(cast_.alibi_trick);
        add(frame_part("after the tricks"));
        for (int suspect = 0; suspect < suspect_count; ++suspect) {
            if (suspect != cast_.culprit) add_innocent(suspect);
        }
        for (int suspect = 0; suspect < suspect_count; ++suspect) {
            if (const auto half = evening_.find(suspect, Stay::Kind::secret)) add_secret(suspect, *half);
        }
        if (words_.contains("day")) add(frame_part("case of the day"));
        return std::move(file_);
    }

private:
    const Node& frame_part(std::string_view key) const {
        return required(required(cast_.frame, "parts"), key);
    }

    // Later words replace earlier ones, so a trick can reword the frame.
    void gather_words() {
        const auto overlay = [&](Words more) {
            more.merge(words_);
            words_ = std::move(more);
        };
        for (const Node* part : {&cast_.frame, &cast_.level, &cast_.plan}) overlay(own_words(*part));
        overlay(cast_.words);
        for (const Node* part : {&cast_.time_trick, &cast_.alibi_trick}) overlay(own_words(*part));
        name_times_and_places();
        add_logs(words_, cast_, evening_, timetable_, rng_);
        // Those who speak may be spoken of.
        add_words(words_, "host", cast_.host.words);
        add_words(words_, "porter", cast_.porter.words);
        add_words(words_, "culprit", cast_.suspects[cast_.culprit].words);
        interview_everyone();
        for (const Node* part : {&cast_.frame, &cast_.time_trick, &cast_.alibi_trick})
            number_leads(*part, words_);
    }

    Words own_words(const Node& part) {
        const Node* words = part.find("words");
        return words != nullptr ? words_of(*words, rng_) : Words();
    }

    void name_times_and_places() {
        for (int half = 0; half < half_hours; ++half)
            add_words(words_, fmt::format("half{}", half + 1), timetable_.words_for(half));
        add_words(words_, "found", timetable_.words_for(half_hours));
        for (const auto& [name, half] : {std::pair{"deed", evening_.deed}, {"seeming", evening_.seeming}}) {
            add_words(words_, name, timetable_.words_for(half));
            add_words(words_, fmt::format("before_{}", name), timetable_.words_for(half - 1));
            add_words(words_, fmt::format("after_{}", name), timetable_.words_for(half + 1));
        }
        for (std::size_t spot = 0; spot < spot_names.size(); ++spot)
            add_words(words_, spot_names[spot], timetable_.words_for(static_cast<Spot>(spot)));
        const Stay& deed = evening_.stays[cast_.culprit][evening_.deed];
        add_words(words_, "spot", timetable_.words_for(evening_.kept.value_or(Spot::scene)));
        add_words(words_, "crime_place", timetable_.words_for(deed.was));
        add_words(words_, "alibi_place", timetable_.words_for(deed.said));
    }

    void interview_everyone() {
        Interviews interviews(cast_, evening_, timetable_, words_, rng_);
        for (int suspect = 0; suspect < suspect_count; ++suspect) {
            Words& words = suspects_[suspect] = interviews.of_suspect(suspect);
            words["lead"] = next_lead();
            words["search"] = next_lead();
            add_words(words_, fmt::format("suspect{}", suspect + 1), words);
        }
        add_words(words_, "culprit", suspects_[cast_.culprit]);
        add_words(words_, "scapegoat", suspects_[cast_.scapegoat]);
        add_words(words_, "host", interviews.of_witness(cast_.host, Spot::hub));
        add_words(words_, "porter", interviews.of_witness(cast_.porter, Spot::post));
    }

    std::string next_lead() {
        if (lead_numbers_.empty())
            throw content::FaultyPart(
                fmt::format("The parts have more than {} leads.", most_generated_leads));
        const int number = lead_numbers_.back();
        lead_numbers_.pop_back();
        return std::to_string(number);
    }

    // A lead is written as `$lead.name`, and its number must give nothing away.
    void number_leads(const Node& part, Words& words) {
        const Node* leads = required(part, "case").find("leads");
        for (const Node& key : leads != nullptr ? leads->keys : std::vector<Node>()) {
            if (key.text.starts_with("$lead.") && !words_.contains(key.text.substr(1)))
                words[key.text.substr(1)] = next_lead();
        }
    }

    void add(const Node& part, const Words& local = {}) {
        merge(file_, filled(drawn(required(part, "case"), rng_), words_, local));
    }

    // For `$suspect`, with `$time`, `$place` and `$claimed` for one of their half-hours.
    Words about(int suspect, int half = 0) {
        const Stay& stay = evening_.stays[suspect][half];
        Words local = own_words(frame_part("each suspect"));
        add_words(local, "suspect", suspects_[suspect]);
        add_words(local, "company", suspects_[stay.with]);
        add_words(local, "time", timetable_.words_for(half));
        add_words(local, "place", timetable_.words_for(stay.was));
        add_words(local, "claimed", timetable_.words_for(stay.said));
        return local;
    }

    void add_innocent(int suspect) {
        const Stay& stay = evening_.stays[suspect][evening_.deed];
        const std::string alibi = stay.kind == Stay::Kind::call      ? "call"
                                  : stay.kind == Stay::Kind::meeting ? "meeting"
                                  : stay.kind == Stay::Kind::secret  ? "secret"
                                                                     : name_of(stay.was);
        add(frame_part("each innocent"), about(suspect));
        add(frame_part("cleared by " + alibi), about(suspect, evening_.deed));
    }

    void add_secret(int suspect, int half) {
        const Node& secret = *cast_.suspects[suspect].secret;
        Words local = own_words(secret);
        local.merge(about(suspect, half));
        number_leads(secret, local);
        add(secret, local);
        add(frame_part("each secret"), local);
        if (suspect != cast_.culprit) add(frame_part("each innocent's secret"), local);
    }

    void add_replay() {
        Node steps = yaml::map();
        for (int half = 0; half < half_hours; ++half) {
            Node was = yaml::map();
            Node said = yaml::map();
            for (int suspect = 0; suspect < suspect_count; ++suspect) {
                const Stay& stay = evening_.stays[suspect][half];
                yaml::add(was, suspects_[suspect].at("name"),
                          yaml::text(timetable_.words_for(stay.was).at("")));
                yaml::add(said, suspects_[suspect].at("name"),
                          yaml::text(timetable_.words_for(stay.said).at("")));
            }
            yaml::add(steps, timetable_.clock(half), yaml::map({{"was", was}, {"said", said}}));
        }
        merge(file_, filled(yaml::map({{"replay", steps}}), words_));
    }

    const Cast& cast_;
    const Evening& evening_;
    Timetable timetable_;
    Rng& rng_;
    std::vector<int> lead_numbers_;
    Words words_;
    std::array<Words, suspect_count> suspects_;
    Node file_ = yaml::map();
};

}  // namespace

Node assemble_case(const Cast& cast, const Evening& evening, Rng& rng) {
    return Assembler(cast, evening, rng).assemble();
}

}  // namespace inquest::casefile::generator
