#include "content/proofreading.hpp"

#include <algorithm>

#include "content/campaign.hpp"
#include "content/disk.hpp"
#include "content/source.hpp"
#include "content/yaml_mistakes.hpp"

namespace inquest::content {

std::vector<Problem> proofread(const Work& work, std::vector<Problem> found) {
    if (const auto too_new = std::ranges::find(found, upgrade_advice, &Problem::fix); too_new != found.end())
        return {*too_new};
    for (const auto& [path, file] : work.files) {
        const bool is_another_work = path != work.entry && path.ends_with(fmt::format("/{}", case_entry));
        if (!is_yaml(path) || is_another_work) continue;
        for (Problem& slip : slips_in(path, *file.bytes)) {
            if (found.size() < most_problems) found.push_back(std::move(slip));
        }
    }
    return found;
}

}  // namespace inquest::content
