#pragma once

// Prose as a run of words, in which to look for dates, measures and names.

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace inquest::casefile {

// A word, a number such as "1.88" or "21:09", a mark of punctuation or the end of a paragraph.
struct Word {
    std::string written;
    // Without its case and accents.
    std::string key;
    // From 0.
    int line = 0;
    bool after_space = false;

    bool is_capitalised() const { return written[0] >= 'A' && written[0] <= 'Z'; }
    bool is_mark() const;
};

// Emphasis, stress marks and the targets of links are left out.
std::vector<Word> split_words(std::string_view text);

// Whether the words of `part` stand together in `whole`, whatever the punctuation.
bool has_phrase(std::string_view whole, std::string_view part);

// A place in a run of words. Each `take` moves on only if it finds what it looks for.
class Cursor {
public:
    explicit Cursor(std::span<const Word> words) : rest_(words) {}

    bool done() const { return rest_.empty(); }
    std::size_t words_left() const { return rest_.size(); }
    // Past the end there are only full stops.
    const Word& peek() const;
    void skip() { rest_ = rest_.subspan(done() ? 0 : 1); }

    bool take(std::string_view key);
    bool take_any(std::initializer_list<std::string_view> keys);
    // The place of the word among `keys`.
    std::optional<int> take_one_of(std::span<const std::string_view> keys);
    std::optional<int> take_digits(int least, int most);
    std::optional<double> take_decimal();
    // In digits, or in words up to ninety-nine.
    std::optional<int> take_number();
    // Such as "11", "11th" or "twenty-first".
    std::optional<int> take_day_of_month();

    // What lies between here and a later place, as it was written.
    std::string quote_to(const Cursor& end) const;

private:
    std::optional<int> take_spelt(std::span<const std::string_view> to_nineteen);

    std::span<const Word> rest_;
};

}  // namespace inquest::casefile
