// The build runs this to make the file for library_index.hpp.

#include <iostream>

#include "catalogue/games.hpp"
#include "content/library.hpp"
#include "core/encode.hpp"

int main() {
    using namespace inquest;
    std::cout << encode(content::Library::bundled(all_games()).index()).text << '\n';
}
