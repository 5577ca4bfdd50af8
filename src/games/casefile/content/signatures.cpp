#include <algorithm>

#include "content/names.hpp"
#include "core/text.hpp"
#include "games/casefile/content/reading.hpp"

namespace inquest::casefile {
namespace {

const Trace* with_code(const Case& file, std::string_view code) {
    const auto found =
        std::ranges::find_if(file.traces, [&](const Trace& trace) { return trace.signature.code == code; });
    return found != file.traces.end() ? &*found : nullptr;
}

std::string read_code(const Draft& draft, const Field& given, const Trace& trace) {
    const std::string typed = given.line(longest_name);
    if (typed.empty()) {
        // Two samples of one source may by chance be masked alike.
        std::string code;
        for (std::string sample = content::name_key(trace.name);
             code.empty() || with_code(draft.file, code) != nullptr; sample += '+')
            code = make_code(trace.signature.kind, trace.source, sample);
        return code;
    }
    const auto code = tidy_code(typed);
    if (!code) {
        given.report(fmt::format("{} is not a code.", in_quotes(typed)),
                     "Write twelve capitals and digits, with x for a place that cannot be read.");
    } else if (const Trace* other = with_code(draft.file, *code)) {
        given.report(fmt::format("This is also the code of {}.", in_quotes(other->name)),
                     "Mask a different place in one of them.");
    }
    return code.value_or("");
}

}  // namespace

void read_signatures(Draft& draft) {
    std::vector<std::string> names;
    for (const auto& [name, value] : draft.entries("signatures")) {
        if (draft.file.traces.size() == most_traces)
            return name.report(fmt::format("A case holds {} signatures at most.", most_traces), "Cut some.");
        const Field entry = value.with_keys({"kind", "source", "label", "person", "held", "code"});
        const std::string source = entry.required("source").line(longest_name);
        Trace trace{.name = name.line(longest_name),
                    .source_name = source,
                    .source = content::name_key(source),
                    .held = entry["held"].flag(),
                    .origin = name.origin()};
        if (content::find_name(trace.name, names))
            name.report(fmt::format("There are two signatures called {}.", in_quotes(trace.name)),
                        "Rename one of them.");
        names.push_back(trace.name);
        trace.signature.kind =
            entry.required("kind")
                .one_of<SignatureKind>(
                    {"fingerprint", "dna", "material"}, "kind of signature",
                    {{"fingerprints", "fingerprint"}, {"print", "fingerprint"}, {"prints", "fingerprint"}})
                .value_or(SignatureKind::fingerprint);
        trace.signature.label = entry.required("label").line(longest_title);
        if (entry["person"]) trace.signature.person = entry["person"].line(longest_name);
        trace.signature.code = read_code(draft, entry["code"], trace);
        draft.file.traces.push_back(std::move(trace));
    }
}

}  // namespace inquest::casefile
