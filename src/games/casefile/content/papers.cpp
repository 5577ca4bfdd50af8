// Papers refer to each other in any order, so all are named before any is read.

#include <algorithm>

#include "content/picture.hpp"
#include "core/text.hpp"
#include "games/casefile/content/reading.hpp"

namespace inquest::casefile {
namespace {

constexpr int most_leads = 99;

Field paper_with(const Field& entry, std::vector<std::string> keys) {
    keys.insert(keys.end(),
                {"text", "opens", "read", "choose", "closes", "gain", "lose", "plot", "as of", "shows"});
    return entry.with_keys(keys);
}

class PaperReader {
public:
    explicit PaperReader(Draft& draft) : draft_(draft), file_(draft.file) {}

    void read() {
        const Field opening = draft_.required("briefing");
        add(opening, {"briefing", PaperKind::briefing, file_.scene.title}, paper_with(opening, {}));
        const Field rules = draft_.only("special rules");
        const auto rules_page =
            rules ? draft_.declare(rules, {"special rules", PaperKind::rules, "Special rules"})
                  : std::nullopt;
        declare_leads();
        declare_records();
        declare_all("matches", PaperKind::match, {"of", "points"});
        declare_all("plot cards", PaperKind::plot, {});
        declare_all("actions", PaperKind::action, {"offer", "costs", "needs", "otherwise", "daily"});
        declare_all("events", PaperKind::event, {"when", "daily"});
        declare_all("confrontations", PaperKind::confrontation, {"line", "with", "claims"});

        if (rules_page)
            file_.pages[*rules_page].paper.text = read_text(draft_, rules, &file_.pages[*rules_page].then);
        for (const auto& [page, entry] : declared_) read_details(page, entry);
        for (const auto& [page, entry] : declared_) read_instructions(file_.pages[page], entry);
        read_witnesses(draft_);
        for (const Declared& declared : declared_) {
            if (file_.paper(declared.page).kind == PaperKind::confrontation)
                read_confrontation(draft_, declared);
        }
    }

private:
    std::optional<PageId> add(const Field& name, Paper paper, const Field& entry) {
        const auto page = draft_.declare(name, std::move(paper));
        if (page) declared_.push_back({*page, entry});
        return page;
    }

    void declare_all(std::string_view section, PaperKind kind, std::vector<std::string> keys) {
        keys.emplace_back("title");
        for (const auto& [name, value] : draft_.entries(section)) {
            const Field entry = paper_with(value, keys);
            add(name, {name.line(longest_name), kind, entry["title"].line(longest_title)}, entry);
        }
    }

    void declare_leads() {
        std::vector<std::tuple<int, Field, Field>> numbered;
        for (const auto& [name, value] : draft_.entries("leads")) {
            if (const auto number = name.number(1, 9999)) numbered.emplace_back(*number, name, value);
        }
        if (draft_.sections("leads").empty()) draft_.root().required("leads");
        std::ranges::stable_sort(numbered, {}, [](const auto& lead) { return std::get<int>(lead); });
        for (const auto& [number, name, value] : numbered) {
            if (file_.leads.size() == most_leads)
                return name.report(fmt::format("A case holds {} leads at most.", most_leads), "Cut some.");
            declare_lead(number, name,
                         paper_with(value, {"title", "place", "hours", "costs", "needs", "otherwise", "hint",
                                            "back"}));
        }
    }

    void declare_lead(int number, const Field& name, const Field& entry) {
        const std::string title = entry.required("title").line(longest_title);
        const auto front =
            add(name,
                {std::to_string(number), PaperKind::front, title, number, read_place(draft_, entry["place"]),
                 entry.required("hours").number(0, longest_lead, "hour").value_or(0)},
                entry);
        if (!front) return;
        file_.pages[*front].lead = std::ssize(file_.leads);
        Lead& lead = file_.leads.emplace_back(
            Lead{.number = number, .front = *front, .hint = entry["hint"].line(longest_line)});

        const Field side = paper_with(entry["back"], {"skill", "offer"});
        const auto back =
            side ? add(side, {fmt::format("{} back", number), PaperKind::back, title, number}, side)
                 : std::nullopt;
        if (!back) return;
        file_.pages[*back].lead = file_.pages[*front].lead;
        lead.back = Back{*back, side["skill"].one_of<Skill>(skill_names, "skill", {{"tech", "technology"}})};
        if (lead.back->skill) lead.back->offer = side.required("offer").line(longest_line);
        if (side["offer"] && !side["skill"])
            side["offer"].report("This back has an offer but no skill.",
                                 "Add a `skill`, or take the offer out to let it turn over free.");
    }

    void declare_records() {
        static const std::vector<std::string> kinds{"person", "questioning", "report", "picture"};
        static const std::vector<content::Synonym> others{{"interview", "questioning"},
                                                          {"interrogation", "questioning"},
                                                          {"photo", "picture"},
                                                          {"photograph", "picture"}};
        for (const auto& [name, value] : draft_.entries("records")) {
            const Field entry = paper_with(value, {"kind", "title", "picture", "facts", "about", "untrue"});
            const int kind = static_cast<int>(PaperKind::person) +
                             entry.required("kind").one_of(kinds, "kind of record", others).value_or(0);
            Paper paper{name.line(longest_name), static_cast<PaperKind>(kind),
                        entry["title"].line(longest_title)};
            paper.picture = content::read_picture(entry["picture"], draft_.folder);
            for (const auto& [label, fact] : entry["facts"].entries())
                paper.facts.push_back({label.line(longest_name), fact.line(longest_line)});
            add(name, std::move(paper), entry);
        }
    }

    void read_details(PageId page, const Field& entry) {
        read_premises(draft_, page, entry["shows"]);
        const PaperKind kind = file_.paper(page).kind;
        if (kind == PaperKind::front) file_.leads[*file_.pages[page].lead].gate = read_gate(draft_, entry);
        if (kind == PaperKind::action)
            file_.actions.push_back({page, entry.required("offer").line(longest_line),
                                     read_gate(draft_, entry), entry["daily"].flag()});
        if (kind == PaperKind::event)
            file_.events.push_back(
                {page, read_condition(draft_, entry.required("when")), entry["daily"].flag()});
        if (kind == PaperKind::match) read_match(page, entry);
    }

    void read_match(PageId page, const Field& entry) {
        std::vector<std::string> names;
        names.reserve(file_.traces.size());
        for (const Trace& trace : file_.traces) names.push_back(trace.name);
        const Field pair = entry.required("of");
        const std::vector<Field> sides = pair.items();
        if (sides.size() != 2)
            return pair.report("A match is of two signatures.", "Write `of: [one, other]`.");
        const auto one = sides[0].one_of(names, "signature");
        const auto other = sides[1].one_of(names, "signature");
        if (!one || !other) return;
        if (one == other || !matches(file_.traces[*one].signature, file_.traces[*other].signature)) {
            pair.report(
                fmt::format("{} and {} do not match.", in_quotes(names[*one]), in_quotes(names[*other])),
                "Name two signatures of one kind and source, whose codes share 4 to 11 places.");
        }
        file_.matches.push_back(
            {page, *one, *other, entry["points"].number(0, 99).value_or(file_.scene.points.match)});
    }

    // READ and CHOOSE are mandatory, so nothing may stand in their way.
    std::vector<PageId> read_targets(const Field& names) {
        const std::vector<PageId> targets = draft_.find_all(names, a_lead_or_record);
        for (const PageId target : targets) {
            if (!file_.pages[target].lead) continue;
            const Lead& lead = file_.lead_on(target);
            if (lead.gate.costs == Price{} && lead.gate.needs == Condition{}) continue;
            names.report(fmt::format("Lead {} has `costs` or `needs`, so a team might be unable to read it.",
                                     lead.number),
                         "Use `opens` here, or give that lead a `lose` instead.");
        }
        return targets;
    }

    void read_instructions(Page& page, const Field& entry) {
        Instructions then{.opens = draft_.find_all(entry["opens"], a_lead),
                          .read = read_targets(entry["read"]),
                          .choose = read_targets(entry["choose"]),
                          .closes = draft_.find_all(entry["closes"], a_lead),
                          .gain = read_tokens(draft_, entry["gain"]),
                          .lose = read_price(draft_, entry["lose"])};
        entry["plot"].check_for_split_numbers();
        for (const Field& name : entry["plot"].items()) then.plot.push_back(name.line(longest_name));
        if (entry["choose"] && entry["choose"].items().size() < 2)
            entry["choose"].report("A CHOOSE needs two options or more.", "Add one, or use `read`.");

        const bool may_be_silent =
            page.paper.kind == PaperKind::match || page.paper.picture || !page.paper.facts.empty();
        page.paper.text = read_text(draft_, may_be_silent ? entry["text"] : entry.required("text"), &then);
        const auto mandatory = [&](PageId target) {
            return std::ranges::count(then.choose, target) + std::ranges::count(then.read, target) > 0;
        };
        std::erase_if(then.opens, mandatory);
        std::erase_if(then.unlocks, mandatory);
        page.then = std::move(then);
    }

    Draft& draft_;
    Case& file_;
    std::vector<Declared> declared_;
};

}  // namespace

void read_papers(Draft& draft) { PaperReader(draft).read(); }

}  // namespace inquest::casefile
