#pragma once

#include <gmock/gmock.h>

#include "store/store.hpp"
#include "support/postgres.hpp"

namespace inquest::store {

inline std::optional<Failure> commit(Store& store, Batch batch) {
    return store.commit(std::vector<Batch>{std::move(batch)}).front();
}

// A test that runs once on each database.
class OnEachDatabase : public testing::TestWithParam<std::string> {
protected:
    OnEachDatabase() {
        if (GetParam() == "PostgreSQL") place = postgres.emplace().url();
    }

    TempFolder folder;
    std::optional<TempPostgres> postgres;
    std::string place = folder.path() / "data";
};

#define INSTANTIATE_ON_EACH_DATABASE(Suite)                                        \
    INSTANTIATE_TEST_SUITE_P(Each, Suite, testing::Values("SQLite", "PostgreSQL"), \
                             [](const auto& info) { return info.param; })

}  // namespace inquest::store
