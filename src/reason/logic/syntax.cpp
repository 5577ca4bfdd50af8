#include "reason/logic/syntax.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <span>

#include "content/names.hpp"
#include "core/text.hpp"

namespace inquest::logic {
namespace {

constexpr int deepest = 24;

struct Token {
    std::string text;
    // A word that is no keyword, or anything in quotation marks.
    bool is_name = false;
};

constexpr std::array<std::string_view, 11> keywords{"if", "then", "or",    "and",   "not", "mod",
                                                    "in", "some", "every", "count", "iff"};
// Each stands before any that it starts with.
constexpr std::array<std::string_view, 11> symbols{"!=", "<=", ">=", "=", "<", ">", "+", "-", "(", ")", ","};

bool is_of_a_word(unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter == ':' || letter >= 0x80;
}

Refusable<std::vector<Token>> tokens_of(std::string_view rest) {
    std::vector<Token> tokens;
    while (!rest.empty()) {
        std::size_t length = 1;
        const auto symbol =
            std::ranges::find_if(symbols, [&](auto known) { return rest.starts_with(known); });
        if (symbol != symbols.end()) {
            length = symbol->size();
            tokens.push_back({std::string(*symbol)});
        } else if (rest.front() == '"' || rest.front() == '\'') {
            const std::size_t end = rest.find(rest.front(), 1);
            if (end == std::string_view::npos) return refuse("A quotation mark is never closed.");
            length = end + 1;
            tokens.push_back({std::string(rest.substr(1, end - 1)), true});
        } else if (is_of_a_word(rest.front())) {
            length = std::ranges::find_if_not(rest, is_of_a_word) - rest.begin();
            const std::string word(rest.substr(0, length));
            const auto keyword = std::ranges::find(keywords, content::name_key(word));
            tokens.push_back(keyword != keywords.end() ? Token{std::string(*keyword)} : Token{word, true});
        } else if (rest.front() != ' ') {
            return refuse("{} has no meaning in a formula.", in_quotes(rest.substr(0, 1)));
        }
        rest.remove_prefix(length);
    }
    return tokens;
}

// Recursive descent. After the first mistake nothing more is taken, so every loop ends.
class Parser {
public:
    explicit Parser(std::span<const Token> tokens) : rest_(tokens) {}

    Refusable<Syntax> whole() {
        Syntax formula = conditional();
        if (!rest_.empty()) fail("an operator such as `=` or `and`");
        if (mistake_) return refuse("{}", *mistake_);
        return formula;
    }

private:
    using Kind = Syntax::Kind;

    void fail(std::string_view wanted) {
        if (!mistake_) {
            mistake_ = rest_.empty() ? fmt::format("The formula ends where it needs {}.", wanted)
                                     : fmt::format("The formula has {} where it needs {}.",
                                                   in_quotes(rest_.front().text), wanted);
        }
        rest_ = {};
    }

    std::optional<std::string> take(std::initializer_list<std::string_view> choices) {
        if (rest_.empty() || rest_.front().is_name || std::ranges::count(choices, rest_.front().text) == 0)
            return std::nullopt;
        return std::exchange(rest_, rest_.subspan(1)).front().text;
    }

    void expect(std::string_view text) {
        if (!take({text})) fail(fmt::format("`{}`", text));
    }

    // Names may have spaces, as nothing else puts two words side by side.
    Syntax name() {
        Syntax found;
        for (; !rest_.empty() && rest_.front().is_name; rest_ = rest_.subspan(1))
            found.text += (found.text.empty() ? "" : " ") + rest_.front().text;
        if (found.text.empty()) fail("a name or a number");
        return found;
    }

    Syntax chain(std::initializer_list<std::string_view> operators, Syntax (Parser::*operand)()) {
        Syntax left = (this->*operand)();
        while (auto op = take(operators)) {
            Syntax joined{Kind::operation, *std::move(op)};
            joined.parts.push_back(std::move(left));
            joined.parts.push_back((this->*operand)());
            left = std::move(joined);
        }
        return left;
    }

    Syntax conditional() {
        if (++depth_ > deepest) fail("fewer brackets inside one another");
        Syntax found{Kind::operation, "if"};
        if (take({"if"})) {
            found.parts.push_back(alternatives());
            expect("then");
            found.parts.push_back(conditional());
        } else {
            found = chain({"iff"}, &Parser::alternatives);
        }
        --depth_;
        return found;
    }

    Syntax alternatives() { return chain({"or"}, &Parser::conjunction); }
    Syntax conjunction() { return chain({"and"}, &Parser::denial); }
    Syntax denial() { return take({"not"}) ? Syntax{Kind::operation, "not", {denial()}} : comparison(); }

    Syntax comparison() {
        Syntax left = remainder();
        const auto op = take({"=", "!=", "<", "<=", ">", ">="});
        return op ? Syntax{Kind::operation, *op, {std::move(left), remainder()}} : left;
    }

    Syntax remainder() { return chain({"mod"}, &Parser::sum); }
    Syntax sum() { return chain({"+", "-"}, &Parser::atom); }

    Syntax atom() {
        if (take({"("})) {
            Syntax inner = conditional();
            expect(")");
            return inner;
        }
        if (const auto quantifier = take({"some", "every", "count"})) return quantified(*quantifier);
        Syntax found = name();
        if (!take({"("})) return found;
        found.kind = Kind::call;
        found.parts.push_back(conditional());
        while (take({","})) found.parts.push_back(conditional());
        expect(")");
        return found;
    }

    Syntax quantified(const std::string& quantifier) {
        Syntax found{Kind::quantifier, quantifier};
        expect("(");
        found.parts.push_back(name());
        expect("in");
        found.parts.push_back(name());
        expect(",");
        found.parts.push_back(conditional());
        expect(")");
        return found;
    }

    std::span<const Token> rest_;
    std::optional<std::string> mistake_;
    int depth_ = 0;
};

}  // namespace

Refusable<Syntax> parse_formula(std::string_view formula) {
    return tokens_of(formula).and_then(
        [](const std::vector<Token>& tokens) { return Parser(tokens).whole(); });
}

}  // namespace inquest::logic
