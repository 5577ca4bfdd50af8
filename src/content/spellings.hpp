#pragma once

// The other ways in which people write a name or a sentence: "three" for "3", "9pm" for "21:00" and "didn't"
// for "did not". They are tried only when the text fits nothing as it stands.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace inquest::content {

// On the `dial`, 9am, 9pm, 21:00 and nine o'clock are all 9:00.
enum class Clock { as_written, whole_day, dial };

// Its words' keys with spaces between, numbers in digits, no contractions and no punctuation.
std::string plain_spelling(std::string_view text, Clock clock = Clock::as_written);

// The clocks by which to compare a text with these names, in order. The dial is left out if both sides tell
// morning from evening.
std::vector<Clock> clocks_for(std::string_view text, std::span<const std::string> names);

// As `find_name`, or else the place of the only name that is the same in other words.
std::optional<int> find_meant(std::string_view name, std::span<const std::string> names);

// Such as 2 and "hours", from "2 hours", "two hours" or "2hours".
struct Quantity {
    int count = 0;
    std::string unit;
};
std::optional<Quantity> read_quantity(std::string_view text);

// The hour of "9pm", "21:00" or "noon". Midnight is 0.
std::optional<int> read_whole_hour(std::string_view text);

}  // namespace inquest::content
