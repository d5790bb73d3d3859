#include "app/cli/qt_commands.h"
#include "engine/common/text.h"
#include "engine/design/path.h"
#include "engine/edit/new_entry.h"
#include "engine/presets/presets.h"
#include "tests/app/manual_page.h"
#include "tests/app/run_cli.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <iomanip>

namespace buffsmith::test {
namespace {

/// The snippet's entries are added to the design's; one that is there already takes the snippet's fields.
Value withSnippet(Value design, const Value& snippet) {
    for (const auto& [list, entries] : snippet.members()) {
        if (!design.has(list)) {
            design = design.with(list, entries);
            continue;
        }
        for (const Value& entry : entries.items()) {
            const std::string path = list + "." + entry["name"].text();
            Value merged = valueAt(design, path);
            for (const auto& [field, value] : entry.members()) merged = merged.with(field, value);
            design = withValue(design, path, merged);
        }
    }
    return design;
}

/// A JSON block is a whole design, or a snippet for the last whole design above it.
std::vector<std::pair<Value, std::string>> designsAndTheirProse(const ManualPage& page) {
    std::vector<std::pair<Value, std::string>> designs;
    Value whole = parseJson(R"({"format": 1})");
    for (const CodeBlock& block : page.blocks) {
        if (block.language != "json") continue;
        const Value given =
            parseJson(joined(std::vector<std::string_view>(block.lines.begin(), block.lines.end()), "\n"));
        if (given.has("format")) whole = given;
        designs.emplace_back(given.has("format") ? given : withSnippet(whole, given), block.proseAfter);
    }
    return designs;
}

Value printedFor(const char* command, const Value& design) {
    const ScratchFolder folder;
    const CliResult result = runCli({command, folder.write("snippet.buff.json", toJson(design)), "--json"});
    EXPECT_EQ(result.status, 0) << result.err;
    return result.json();
}

double statedNumber(std::string text) {
    std::erase(text, ',');
    return numberFromText(text).value_or(NAN);
}

void expectExitStatus(const std::string& typed, int status) {
    SCOPED_TRACE(typed);
    std::istringstream words(typed);
    std::vector<std::string> arguments;
    for (std::string word; words >> std::quoted(word);) arguments.push_back(word);
    if (cli::needsQt(arguments.at(0))) {
        EXPECT_EQ(std::system(("\"" BUFFSMITH_CLI "\" " + typed).c_str()) == 0, status == 0);
    } else {
        const CliResult result = runCli(arguments);
        EXPECT_EQ(result.status, status) << result.err;
    }
}

class Page : public testing::TestWithParam<std::string> {
protected:
    void TearDown() override { std::filesystem::current_path(m_folderBefore); }

    const ManualPage page{sourcePath(GetParam())};
    const ScratchFolder folder;

private:
    std::filesystem::path m_folderBefore = std::filesystem::current_path();
};

TEST_P(Page, HasSnippetsThatLoadWithoutWarnings) {
    for (const auto& [design, prose] : designsAndTheirProse(page))
        for (const Problem& problem : findProblems(design)) ADD_FAILURE() << problem.describe() << "\nabove:" << prose;
}

TEST_P(Page, HasCommandsThatRun) {
    std::filesystem::copy(sourcePath("examples"), folder.path() / "examples");
    std::filesystem::current_path(folder.path());
    for (const CodeBlock& block : page.blocks) {
        if (block.language != "sh") continue;
        for (const std::string& line : block.lines)
            for (const auto& command : matchesIn(line, R"(^ *(?:build/)?buffsmith-cli ([^#]*)(?:# exit (\d))?)"))
                expectExitStatus(command[1], command[2].empty() ? 0 : std::stoi(command[2]));
    }
}

TEST_P(Page, HasLinksAndImagesThatResolve) {
    const std::filesystem::path own = sourcePath(GetParam());
    for (const auto& link : matchesIn(page.prose, R"(\]\((?!https?:)([^)#]*)#?([^)]*)\))")) {
        const std::filesystem::path file = link[1].empty() ? own : own.parent_path() / pathFromUtf8(link[1]);
        EXPECT_TRUE(std::filesystem::exists(file)) << link[0];
        if (link[2].empty()) continue;
        EXPECT_THAT(ManualPage(file).anchors, testing::Contains(link[2])) << link[0];
    }
}

INSTANTIATE_TEST_SUITE_P(, Page, testing::ValuesIn(manualPageNames()), [](const auto& each) {
    std::string name = each.param;
    std::ranges::replace_if(name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
    return name;
});

TEST(Manual, EveryRecipeGivesTheNumbersThatItStates) {
    const auto recipes = designsAndTheirProse(ManualPage(sourcePath("docs/recipes.md")));
    ASSERT_FALSE(recipes.empty());
    for (const auto& [design, prose] : recipes) {
        SCOPED_TRACE(prose);
        const Value metrics = printedFor("run", design)["metrics"];
        const auto claims = matchesIn(prose, R"(`([\w.]+)` (=|≈) ([\d,.]*\d%?))");
        EXPECT_FALSE(claims.empty());
        for (const auto& claim : claims) {
            const Value& metric = metrics[claim[1]];
            // A mean of chances may be four standard errors out.
            const double slack = claim[2] == "=" ? 1e-9 : 2 * metric["ci95"].number();
            EXPECT_NEAR(metric["mean"].number(NAN), statedNumber(claim[3]), slack) << claim[0];
        }
    }
}

TEST(Manual, EveryFormulaGivesTheNumberThatItStates) {
    const auto claims = matchesIn(ManualPage(sourcePath("docs/formulas.md")).prose, R"(`([^`]+)` → (-?[\d.]*\d))");
    ASSERT_FALSE(claims.empty());
    for (const auto& claim : claims) {
        const Value design = designWith(R"("stats": [{"name": "x", "formula": )" + quotedJson(claim[1]) + "}]");
        EXPECT_EQ(printedFor("stats", design)["units"]["hero"]["stats"]["x"], Value(statedNumber(claim[2])))
            << claim[0];
    }
}

TEST(Manual, TheTutorialsStepsGiveItsNumbers) {
    const auto mean = [](const Value& design, const char* metric) {
        return printedFor("run", design)["metrics"][metric]["mean"].number();
    };
    Value design = withPreset(newDesign(), *findPreset("damage_over_time"), "units.attacker");
    EXPECT_EQ(mean(design, "attacker.dps"), 110);
    design = withValue(design, "effects.poison.stacking.max", 5);
    EXPECT_EQ(mean(design, "attacker.damage"), 60 * 100 + 10 + 20 + 30 + 40 + 56 * 50);
    design = withNewEntry(design, "pools").design;
    EXPECT_EQ(mean(design, "dummy.ttk"), 7);
    design = withPreset(design, *findPreset("armor"), "units.dummy");
    EXPECT_EQ(mean(design, "dummy.ttk"), 10);
    design = withValue(design, "units.dummy.stats.armor", 70);
    EXPECT_EQ(mean(design, "dummy.ttk"), 12);
    EXPECT_EQ(mean(withValue(design, "effects.poison.stacking.max", 3), "dummy.ttk"), 13);
}

TEST(Manual, TheRulesNameEveryField) {
    const std::string prose =
        ManualPage(sourcePath("docs/rules.md")).prose + ManualPage(sourcePath("docs/formulas.md")).prose;
    for (std::size_t kind = 0; kind < kindCount; ++kind) {
        for (const Field& field : infoOf(static_cast<Kind>(kind)).fields) {
            const std::string name(field.name);
            EXPECT_TRUE(prose.find('`' + name + '`') != std::string::npos ||
                        prose.find('"' + name + '"') != std::string::npos)
                << name;
        }
    }
}

TEST(Manual, TheIndexListsEveryPageAndExample) {
    const std::string index = ManualPage(sourcePath("docs/README.md")).prose;
    for (const std::string& name : manualPageNames()) {
        if (name.find("README") != std::string::npos) continue;
        EXPECT_THAT(index, testing::HasSubstr("(" + name.substr(name.find('/') + 1) + ")"));
    }
    for (const std::string& name : exampleNames()) EXPECT_THAT(index, testing::HasSubstr('`' + name + '`'));
}

} // namespace
} // namespace buffsmith::test
