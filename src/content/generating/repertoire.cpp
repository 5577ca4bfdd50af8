#include "content/generating/repertoire.hpp"

#include <algorithm>
#include <chrono>

#include "content/names.hpp"
#include "content/source.hpp"
#include "core/text.hpp"
#include "core/wording.hpp"

namespace inquest::content {
namespace {

bool goes_by(const std::string& part, std::string_view name) {
    return name_key(part) == name_key(name) || name_key(short_name(part)) == name_key(name);
}

int day_number(const std::string& day) {
    using namespace std::chrono;
    const auto part = [&](std::size_t at) { return std::stoi(day.substr(at)); };
    return static_cast<int>(sys_days(year(part(0)) / part(5) / part(8)).time_since_epoch().count());
}

}  // namespace

std::string short_name(const std::string& part) { return part.substr(part.rfind('/') + 1); }

Repertoire::Repertoire(std::span<const BundledFile> files, const GeneratorRequest& request)
    : request_(request) {
    const auto add = [&](std::string_view path, std::string_view bytes) {
        files_[std::string(path.substr(0, path.rfind('.')))] = bytes;
    };
    for (const auto& [path, bytes] : files) add(path, bytes);
    for (const auto& [path, bytes] : request.own_files) add(path, bytes);
}

Names Repertoire::in(std::string_view folder) const {
    Names parts;
    for (const auto& [part, bytes] : files_) {
        if (folder.empty() || part.starts_with(fmt::format("{}/", folder))) parts.push_back(part);
    }
    if (parts.empty()) throw FaultyPart(fmt::format("There is nothing in the folder {}.", in_quotes(folder)));
    return parts;
}

Names Repertoire::wanted_of(Names parts) const {
    const auto is_wanted = [&](const std::string& part) {
        return std::ranges::any_of(request_.wanted,
                                   [&](const std::string& name) { return goes_by(part, name); });
    };
    if (std::ranges::any_of(parts, is_wanted)) std::erase_if(parts, std::not_fn(is_wanted));
    return parts;
}

Names Repertoire::freshest_of(Names parts) const {
    parts = wanted_of(std::move(parts));
    const Names& recent = request_.recent;
    const auto last_met = [&](const std::string& part) {
        return recent.rend() - std::ranges::find(recent.rbegin(), recent.rend(), part);
    };
    std::ranges::stable_sort(parts, {}, last_met);
    const std::size_t unmet = std::ranges::count(parts, 0, last_met);
    parts.resize(unmet > 0 ? unmet : (parts.size() + 1) / 2);
    return parts;
}

Names Repertoire::due_of(Names parts) const {
    if (!request_.day) return freshest_of(std::move(parts));
    Rng(Seed{}.branch("turns", request_.difficulty)).shuffle(parts);
    return {parts[day_number(*request_.day) % parts.size()]};
}

Node Repertoire::read(const std::string& part) const {
    if (!files_.contains(part)) throw FaultyPart(fmt::format("There is no file {}.yaml.", part));
    const Source source(part + ".yaml", files_.at(part));
    if (!source.ok()) throw FaultyPart(to_string(source.problems().front()));
    return source.root() != nullptr ? *source.root() : Node{};
}

Node Repertoire::take(const std::string& part) {
    taken_.push_back(part);
    return read(part);
}

Work Repertoire::work_of(std::string text) const {
    const std::string entry = "case.yaml";
    return {entry, {{entry, make_file(entry, std::move(text))}}, taken_};
}

Refusable<Work> generate_from(std::span<const BundledFile> files, const GeneratorRequest& request,
                              int hardest,
                              Refusable<Work> (&generate)(const GeneratorRequest&, Repertoire&)) {
    if (auto known = check_range("The difficulty", request.difficulty, 1, hardest); !known)
        return refusal_of(known);
    Repertoire repertoire(files, request);
    Names known = repertoire.in("");
    for (const std::string& name : request.wanted) {
        if (std::ranges::any_of(known, [&](const std::string& part) { return goes_by(part, name); }))
            continue;
        std::ranges::transform(known, known.begin(), short_name);
        return refuse("There is no part called {}. {}", in_quotes(name), suggest_name(name, known));
    }
    try {
        return generate(request, repertoire);
    } catch (const FaultyPart& fault) {
        return refuse("{} The case was being made of {}.", fault.what(), listed(repertoire.taken()));
    }
}

}  // namespace inquest::content
