#include "games/casefile/content/generator/cast.hpp"

#include <algorithm>

#include "games/casefile/content/generator/generator.hpp"

namespace inquest::casefile::generator {
namespace {

using content::Names;
using content::Repertoire;
using content::required;
using content::text_at;

std::string surname_of(const Node& person) {
    const std::string& name = required(person, "name").text;
    return name.substr(name.rfind(' ') + 1);
}

Words words_for_person(const Node& person, Rng& rng) {
    static const Words woman{
        {"he", "she"}, {"him", "her"}, {"his", "her"}, {"himself", "herself"}, {"man", "woman"}};
    Words words = content::words_of(person, rng);
    const std::string& name = required(person, "name").text;
    words[""] = surname_of(person);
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
        const Names settings =
            to_go_with(cast_.time_trick, to_go_with(cast_.alibi_trick, repertoire_.in("settings")));
        cast_.setting = repertoire_.take(rng_.pick(repertoire_.freshest_of(settings)));
        cast_.plan = repertoire_.read("plans/" + required(cast_.setting, "plan").text);
        cast_.words = content::words_of(required(cast_.setting, "words"), rng_);
        content::add_list(cast_.words, "trick", tricks);
        if (request.day) cast_.words["day"] = *request.day;
        for (const char* part : {"victim", "cleaner", "neighbour", "junior", "regular"})
            content::add_words(cast_.words, part, words_for_person(any_of(part), rng_));
        cast_.host = speaker(any_of("host"));
        cast_.porter = speaker(any_of("porter"));
        deal_secrets(choose_suspects());
        if (const Node* rung = cast_.alibi_trick.find("rings"))
            cast_.suspects[cast_.culprit].words["rings"] = rung->text;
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
        if (difficulty == hardest) choose(to_go_with(cast_.time_trick, repertoire_.in("tricks/alibi")));
        return chosen;
    }

    // A part that a writer asks for stays, whether it suits or not.
    Names to_go_with(const Node& chosen, Names parts) const {
        const bool has_wanted = repertoire_.wanted_of(parts).size() < parts.size();
        const Node* unsuited = chosen.find("not with");
        if (unsuited == nullptr || has_wanted) return parts;
        const Names names = texts_of(*unsuited);
        std::erase_if(parts, [&](const std::string& part) {
            return std::ranges::count(names, content::short_name(part)) > 0;
        });
        if (parts.empty()) throw content::FaultyPart("`not with` leaves nothing to choose from.");
        return parts;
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

    // Returns their entries in the setting.
    std::vector<Node> choose_suspects() {
        std::vector<Node> people = required(cast_.setting, "suspects").items;
        if (people.size() < suspect_count)
            throw content::FaultyPart("A setting needs five suspects or more.");
        rng_.shuffle(people);
        people.resize(suspect_count);
        std::ranges::stable_sort(people, {}, surname_of);
        for (int at = 0; at < suspect_count; ++at)
            cast_.suspects[at] = {speaker(people[at]), required(people[at], "errands")};
        return people;
    }

    // The scapegoat always has one. So may the culprit, or having one would clear a suspect.
    void deal_secrets(const std::vector<Node>& people) {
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
        Names unused = to_go_with(cast_.setting, repertoire_.in("secrets"));
        Names labels;
        for (int at = 0; at < options; ++at) {
            const std::string name = rng_.pick(
                at < secrets ? repertoire_.freshest_of(to_go_with(people[keepers[at]], unused)) : unused);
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
