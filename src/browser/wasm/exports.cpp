// What the WebAssembly module offers its worker. web/src/transport/local/engine.ts is the other side.

#include "browser/engine.hpp"
#include "browser/wasm/library_index.hpp"
#include "catalogue/games.hpp"
#include "core/decode.hpp"

namespace inquest::browser {
namespace {

std::optional<Engine> engine;
std::string input;
std::vector<Output> outputs;

}  // namespace

extern "C" {

// Where the worker writes the bytes for its next call.
char* inquest_input(int size) {
    input.assign(size, '\0');
    return input.data();
}

// Null, or why the database in that folder cannot be used.
const char* inquest_start(const char* data) {
    try {
        const auto index = decode<std::vector<content::IndexedWork>>(library_index()[0].bytes, "The index");
        engine.emplace(content::Library::bundled(all_games(), index.value()), data);
        return nullptr;
    } catch (const std::exception& error) {
        return (input = error.what()).c_str();
    }
}

void inquest_request(int id, const char* path, bool has_body) {
    engine->request(id, path, has_body ? std::optional(std::exchange(input, {})) : std::nullopt);
}

void inquest_receive(int channel) { engine->receive(channel, input); }

void inquest_close(int channel) { engine->close(channel); }

// Gives the number of outputs, which can be read until the next run.
int inquest_run() {
    outputs = engine->run();
    return std::ssize(outputs);
}

// Five numbers: the kind, the id, the status, and the address and size of the bytes.
const std::intptr_t* inquest_output(int place) {
    static std::array<std::intptr_t, 5> fields;
    const Output& output = outputs[place];
    fields = {static_cast<std::intptr_t>(output.kind), output.id, output.status,
              reinterpret_cast<std::intptr_t>(output.bytes.data()), std::ssize(output.bytes)};
    return fields.data();
}

// In milliseconds, or -1 if nothing is waiting.
int inquest_idle_time() {
    return static_cast<int>(engine->idle_time().value_or(std::chrono::milliseconds(-1)).count());
}
}

}  // namespace inquest::browser
