#include "games/casefile/content/generator/cast.hpp"

#include <algorithm>

#include "games/casefile/content/generator/generator.hpp"

namespace inquest::casefile::generator {
namespace {

using content::Names;
using content::Repertoire;
using content::required;
using content::text_at;

Words words_for_person(const Node& person, Rng& rng) {
    static const Words woman{
        {"he", "she"}, {"him", "her"}, {"his", "her"}, {"himself", "herself"}, {"man", "woman"}};
    Words words = content::words_of(person, rng);
    const std::string& name = required(person, "name").text;
    words[""] = name.substr(name.rfind(' ') + 1);
    words["first"] = name.substr(0, name.find(' '));
    words["id"] = fmt::format("\"{}\"", name);
    const bool is_woman = required(person, "sex").text == "f";
    for (const auto& [his, hers] : woman) words[his] = is_woman ? hers : his;
    return words;
}

class Casting {
public:
    Casting(Repertoire& repertoire, Rng& rng)
        : repertoire_(repertoire), rng_(rng), unused_voices_(repertoire.in("voices")) {}

    Cast cast(const GeneratorRequest& request) && {
        cast_.frame = repertoire_.read("frames/case");
        cast_.level = repertoire_.read(fmt::format("frames/difficulty-{}", request.difficulty));
        const Names tricks = choose_tricks(request.difficulty);
        cast_.setting = repertoire_.take(rng_.pick(repertoire_.freshest_of(repertoire_.in("settings"))));
        cast_.plan = repertoire_.read("plans/" + required(cast_.setting, "plan").text);
        cast_.words = content::words_of(required(cast_.setting, "words"), rng_);
        content::add_list(cast_.words, "trick", tricks);
        if (request.day) cast_.words["day"] = *request.day;
        for (const char* part : {"victim", "cleaner", "neighbour", "junior", "regular"})
            content::add_words(cast_.words, part, words_for_person(any_of(part), rng_));
        cast_.host = speaker(any_of("host"));
        cast_.porter = speaker(any_of("porter"));
        choose_suspects();
        deal_secrets();
        return std::move(cast_);
    }

private:
    Node any_of(std::string_view key) { return content::drawn(required(cast_.setting, key), rng_); }

    Names choose_tricks(int difficulty) {
        cast_.time_trick = content::drawn(repertoire_.read("frames/plain-time"), rng_);
        cast_.alibi_trick = repertoire_.read("frames/plain-alibi");
        Names chosen;
        const auto choose = [&](const Names& tricks) {
            const std::string trick = rng_.pick(repertoire_.due_of(tricks));
            (trick.starts_with("tricks/time/") ? cast_.time_trick : cast_.alibi_trick) =
                repertoire_.take(trick);
            chosen.push_back(content::short_name(trick));
        };
        choose(repertoire_.in(difficulty == hardest ? "tricks/time" : "tricks"));
        if (difficulty == hardest) choose(alibis_to_go_with(cast_.time_trick));
        return chosen;
    }

    Names alibis_to_go_with(const Node& time_trick) const {
        Names alibis = repertoire_.in("tricks/alibi");
        if (const Node* unsuited = time_trick.find("not with")) {
            for (const std::string& name : texts_of(*unsuited)) std::erase(alibis, "tricks/alibi/" + name);
        }
        if (alibis.empty()) throw content::FaultyPart("`not with` leaves no alibi trick.");
        return alibis;
    }

    // No two people share a voice, and each has one that suits them if any is left.
    Speaker speaker(const Node& person) {
        const Names liked = content::texts_of(required(person, "voices"));
        Names suited = unused_voices_;
        std::erase_if(suited, [&](const auto& voice) {
            return std::ranges::count(liked, content::short_name(voice)) == 0;
        });
        const std::string voice = rng_.pick(repertoire_.wanted_of(suited.empty() ? unused_voices_ : suited));
        std::erase(unused_voices_, voice);
        return {words_for_person(person, rng_), repertoire_.read(voice)};
    }

    void choose_suspects() {
        std::vector<Node> people = required(cast_.setting, "suspects").items;
        if (people.size() < suspect_count)
            throw content::FaultyPart("A setting needs five suspects or more.");
        rng_.shuffle(people);
        for (int at = 0; at < suspect_count; ++at)
            cast_.suspects[at] = {speaker(people[at]), required(people[at], "errands")};
        std::ranges::stable_sort(cast_.suspects, {}, [](const Suspect& one) { return one.words.at(""); });
    }

    // The scapegoat always has one. So may the culprit, or having one would clear a suspect.
    void deal_secrets() {
        constexpr int options = 6;
        std::array order{0, 1, 2, 3, 4};
        rng_.shuffle(order);
        cast_.culprit = order.back();
        cast_.scapegoat = order.front();
        const auto number = [&](std::string_view key) {
            return content::numbers_in(required(cast_.level, key)).at(0);
        };
        std::vector<int> keepers(order.begin(),
                                 order.begin() + std::clamp(number("secrets"), 1, suspect_count - 1));
        if (rng_.below(100) < number("chance that the culprit has one")) keepers.push_back(cast_.culprit);
        const int secrets = std::ssize(keepers);
        Names unused = repertoire_.in("secrets");
        Names labels;
        for (int at = 0; at < options; ++at) {
            const std::string name = rng_.pick(at < secrets ? repertoire_.freshest_of(unused) : unused);
            std::erase(unused, name);
            Node secret = at < secrets ? repertoire_.take(name) : repertoire_.read(name);
            labels.push_back(text_at(required(secret, "words"), "secret"));
            if (at < secrets) cast_.suspects[keepers[at]].secret = std::move(secret);
        }
        std::ranges::sort(labels);
        content::add_list(cast_.words, "secret", labels);
    }

    Repertoire& repertoire_;
    Rng& rng_;
    Names unused_voices_;
    Cast cast_;
};

}  // namespace

Cast cast_case(Repertoire& repertoire, const GeneratorRequest& request, Rng& rng) {
    return Casting(repertoire, rng).cast(request);
}

}  // namespace inquest::casefile::generator
