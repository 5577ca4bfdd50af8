// In WebAssembly this takes the place of store/postgres.cpp, as a browser can open no socket.

#include "store/database.hpp"

namespace inquest::store {

std::string name_of_postgres(const std::string& /*url*/) { return "PostgreSQL"; }

std::unique_ptr<Database> connect_to_postgres(const std::string& /*url*/) {
    throw DatabaseError("this build of Inquest cannot use PostgreSQL");
}

}  // namespace inquest::store
