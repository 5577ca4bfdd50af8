#include "core/cancellation.hpp"
#include "games/casefile/checking.hpp"

namespace inquest::casefile {
namespace {

TEST(Cancelling, StopsAProofAndASearch) {
    const Work work = Written{}.work();
    const std::stop_source source;
    const CancellationScope scope(source.get_token());
    source.request_stop();
    EXPECT_THROW(case_format().prove(work.folder(), work.entry), Cancelled);
    EXPECT_THROW(report("walkthrough", work), Cancelled);
}

}  // namespace
}  // namespace inquest::casefile
