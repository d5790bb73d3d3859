#include "engine/design/path.h"
#include "engine/exchange/tables/csv_reader.h"
#include "engine/exchange/tables/csv_writer.h"
#include "engine/exchange/tables/import.h"
#include "tests/engine/exchange/exports.h"

namespace buffsmith::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Value armoury() {
    return designWith(R"(
        "stats": [{"name": "attack", "fold": "add"}, {"name": "crit_chance", "fold": "add", "label": "暴击率"}],
        "params": [{"name": "rate", "value": 1}],
        "effects": [{"name": "rage", "duration": 5}],
        "units": [{"name": "hero", "label": "Sir Hero", "stats": {"attack": 1, "crit_chance": "5%"}}])");
}

Imported importCsv(std::string_view text, const ImportOptions& options = {}) {
    return importTable(armoury(), readCsv(text), options);
}

std::vector<std::string> refusalsOf(std::string_view text, const ImportOptions& options = {}) {
    std::vector<std::string> refusals;
    try {
        importCsv(text, options);
    } catch (const DesignError& error) {
        for (const Problem& problem : error.problems())
            refusals.push_back(cellOfProblem(problem).value_or(Message()).text() + ": " + problem.cause.text());
    }
    return refusals;
}

TEST(Import, UpdatesByNameOrLabelAddsTheRestAndReportsUnmatchedColumns) {
    const Imported imported =
        importCsv("Name,Attack,暴击率,Icon\nSir Hero,12,,a.png\nFire Mage,7,0.5,\n1001,,,\ndummy,,,\n");
    EXPECT_EQ(imported.design["units"], parseJson(R"([
        {"name": "hero", "label": "Sir Hero", "stats": {"attack": 12, "crit_chance": "5%"}}, {"name": "dummy"},
        {"name": "Fire_Mage", "label": "Fire Mage", "stats": {"attack": 7, "crit_chance": 0.5}},
        {"name": "_1001", "label": "1001"}])"));
    EXPECT_THAT(imported.added, ElementsAre("units.Fire_Mage", "units._1001"));
    EXPECT_THAT(imported.changed, ElementsAre("units.hero"));
    EXPECT_THAT(imported.unmatched, ElementsAre("Icon"));
}

TEST(Import, TheSameTableAgainChangesNothing) {
    const Worksheet sheet = readCsv("id,label,attack\n1001,Imp,3\nFire Mage,,4\nHERO,,5\n");
    const Value once = importTable(armoury(), sheet, {}).design;
    EXPECT_EQ(once["units"].items().size(), 4U);
    EXPECT_EQ(importTable(once, sheet, {}).design, once);
}

TEST(Import, EveryWayOfSavingATableGivesTheSameDesign) {
    const Value clean = importCsv("name,attack,crit_chance\nhero,1234.5,0.125\norc,-2,0.07\n").design;
    ASSERT_EQ(valueAt(clean, "units.hero.stats"), parseJson(R"({"attack": 1234.5, "crit_chance": 0.125})"));
    for (const char* saved : {
             "\xEF\xBB\xBFname,attack,crit_chance\r\nhero,1234.5,12.5%\r\norc,-2,7%",
             "name;attack;crit_chance\rhero;1.234,5;12,5 %\rorc;−2;0,07\r",
             "```csv\nname,attack,crit_chance\nhero,１２３４．５,12.5％\norc,－2,0.07\n```\n",
             "sep=;\nname;attack;crit_chance\nhero;1 234,5;0,125\norc;-2;0,07\n;;\n",
             "Units, spring\n\n,,\n\"name\", attack ,Crit Chance\n\nhero,\"1,234.5\",0.125\n,,\norc,'-2,.07\n",
             "Version,3,\nname,attack,crit_chance\nhero,1234.5,0.125\nname,attack,crit_chance\norc,-2,0.07\n",
             "Name\tAttack\tCritChance\nString\tfloat\tfloat\nhero\t1234.5\t0.125\norc\t-2\t0.07\n",
             ("##var,name,#why,attack,c\n##type,string,,float,float\n##,名称,,,暴击率\n"
              ",hero,x,1234.5,0.125\n##,gone,,1,1\n,orc,,-2,0.07\n"),
             ("#\tUnits\n#\tId\tAttack\tCritChance\n#\tint\tint\tfloat\n#\t编号\t攻击\t暴击\n"
              "\thero\t1234.5\t0.125\n\torc\t-2\t0.07\n"),
             "note\n\n,,单位,攻击,暴击率\n,,Name,Attack,C\n,,string,int,float\n,,hero,1234.5,0.125\n,,orc,-2,0.07\n",
         })
        EXPECT_EQ(importCsv(saved).design, clean) << saved;
}

TEST(Import, PassesOverFootnotesButNotANameWithoutValues) {
    for (const std::string note : {"* before the patch", "Source: the wiki,", "注：数值待定", "Not final.",
                                   "\"all values are for level 1, unbuffed\""}) {
        EXPECT_THAT(importCsv("name,attack\norc,2\nFire Mage\n\n" + note).added,
                    ElementsAre("units.orc", "units.Fire_Mage"));
        EXPECT_THAT(refusalsOf("name,attack\norc,2\nTotal,2\n" + note), ElementsAre(HasSubstr("row of totals")));
        EXPECT_EQ(valueAt(importCsv("level,hp\n1,10\n" + note, {.into = Kind::Table}).design, "tables.hp.points"),
                  parseJson("[[1, 10]]"));
    }
    EXPECT_THAT(importCsv("name\nBoss: phase 2\n").added, testing::SizeIs(1));
    const Imported imported = importCsv("name,attack\norc,2\nBoss: phase 2\nImp\n* guessed\nNot final.");
    EXPECT_THAT(imported.added, testing::SizeIs(3));
    EXPECT_EQ(imported.firstFootnote, 5);
}

TEST(Import, ANumberThatCouldBeEitherOfTwoNeedsTheDecimalMark) {
    EXPECT_THAT(refusalsOf("name;attack\nhero;1.234\n"),
                ElementsAre(HasSubstr("row 2, column B (attack): '1.234' may be")));
    EXPECT_THAT(refusalsOf("name\tattack\nhero\t1,234\n"), ElementsAre(HasSubstr("--decimal")));
    const auto attack = [](const Imported& imported) { return valueAt(imported.design, "units.hero.stats.attack"); };
    EXPECT_EQ(attack(importCsv("name;attack\nhero;1.234\norc;2,5\n")), Value(1234));
    EXPECT_EQ(attack(importCsv("name;attack\nhero;1.234\n", {.decimalMark = DecimalMark::Point})), Value(1.234));
}

TEST(Import, RefusesWhatWouldBeMisread) {
    for (const std::string cell :
         {"(2)", "10-15%", "5%-10%", "10 - 20", "1.5-2.5", "-5--3", "40 / 60 / 80", "2024-01-02"})
        EXPECT_THAT(refusalsOf("name,attack\nhero," + cell), ElementsAre(HasSubstr("may be a range"))) << cell;
    EXPECT_THAT(refusalsOf("name,attack\nhero,1\nGrand total,1\n"), ElementsAre(HasSubstr("row of totals")));
    EXPECT_THAT(refusalsOf("name,attack\nhero,120\n\nname,crit_chance\ndummy,9\n"),
                ElementsAre(HasSubstr("row 4, column A (name): this looks like the header of another table")));
    EXPECT_THAT(refusalsOf("name,hero,dummy\nattack,1,2\ncost,3,4\n"), ElementsAre(HasSubstr("transpose")));
}

TEST(Import, KeepsAFormulaOfNumbersThatIsNoRange) {
    for (const std::string cell : {"1 / 3", "1 - 20%", "=10 - 20", "2 * 3 - 1"})
        EXPECT_EQ(valueAt(importCsv("name,attack\nhero," + cell).design, "units.hero.stats.attack"), Value(cell));
}

TEST(Import, NamesEveryBadCell) {
    EXPECT_THAT(refusalsOf("name,attack,effects\nhero,lots,rage\n\norc,10-20,\n,3,\nimp,1,rgae\nhero,2,\n"),
                testing::UnorderedElementsAre(
                    "row 2, column B (attack): unknown name 'lots'", HasSubstr("row 4, column B (attack): '10-20'"),
                    "row 5, column A (name): the row has no name", "row 7, column A (name): 'hero' is in row 2 too"));
    EXPECT_THAT(refusalsOf("name,effects\nimp,rgae\n"),
                ElementsAre(HasSubstr("row 2, column B (effects): there is no")));
    EXPECT_THAT(refusalsOf("name,value\nrate,2\nnew,\n", {Kind::Param}), ElementsAre(HasSubstr("row 3, column A")));
    EXPECT_THAT(refusalsOf("name,attack\n\"hero,1\n"), ElementsAre("row 2, column A: a quote is never closed"));
    EXPECT_THAT(refusalsOf("name,attack,Attack\nhero,1,2\n"), ElementsAre(HasSubstr("B and C both go into")));
}

TEST(Import, AMappedColumnIsScaledWithoutFloatNoise) {
    const Imported imported =
        importCsv("Id,Time,Stacks,Bonus,off\nrage,1100,3,35,否\n",
                  {Kind::Effect, {{"Time", "duration", 0.001}, {"C", "stacking.max"}, {"Bonus", "crit_chance", 0.01}}});
    EXPECT_EQ(valueAt(imported.design, "effects.rage"), parseJson(R"({"name": "rage", "duration": 1.1,
        "stacking": {"max": 3}, "modifiers": [{"stat": "crit_chance", "value": 0.35}], "off": false})"));
    EXPECT_THAT(refusalsOf("name,a\nhero,1\n", {Kind::Unit, {{"b", "attack"}}}),
                ElementsAre(HasSubstr("no column 'b'")));
    EXPECT_THAT(refusalsOf("name,a\nhero,1\n", {Kind::Unit, {{"a", "atack"}}}), ElementsAre(HasSubstr("'atack'")));
}

TEST(Import, AParamNeverTakesAReservedOrSharedName) {
    EXPECT_THAT(importCsv("name,value\ntime,1\nattack,2\n", {Kind::Param}).added,
                ElementsAre("params.time_2", "params.attack_2"));
}

TEST(Import, EachColumnOfNumbersIsATableOverTheLevels) {
    const char* levels = "level,need exp,rank,gold,skills\n2,30,b,,4|5\n1,10,a,5,3\n";
    EXPECT_EQ(importCsv(levels, {Kind::Table}).design["tables"], parseJson(R"([
        {"name": "need_exp", "label": "need exp", "points": [[1, 10], [2, 30]]}, {"name": "gold", "points": [[1, 5]]}])"));
    EXPECT_THAT(importCsv(levels, {Kind::Table, {{"level", "x"}, {"gold", "y"}}}).added, ElementsAre("tables.gold"));
    EXPECT_THAT(refusalsOf("x,a\n1,2\n1,3\n2,?\n", {Kind::Table}),
                ElementsAre(HasSubstr("row 3, column A"), HasSubstr("row 4, column B")));
}

TEST(Import, ABlankYKeepsThePointThatWasThere) {
    const Value design = designWith(R"("tables": [{"name": "hp", "points": [[1, 10], [2, 20], [3, 30]]}])");
    for (const char* sheet : {"name,x,y\nhp,1,11\n,2,\n,4,44\n,5,\n", "level,hp\n1,11\n2,\n4,44\n5,\n"})
        EXPECT_EQ(valueAt(importTable(design, readCsv(sheet), {.into = Kind::Table}).design, "tables.hp.points"),
                  parseJson("[[1, 11], [2, 20], [4, 44]]"));
}

TEST(Import, ATableOfAllStagesOrAdjustmentsGivesTheirOrder) {
    const Value design = designWith(R"("stages": ["early", "late"], "adjustments": [
        {"name": "a", "side": "source", "add": 1}, {"name": "b", "side": "source", "add": 2},
        {"name": "c", "side": "source", "add": 3}])");
    const auto into = [&](Kind kind, const char* sheet) { return importTable(design, readCsv(sheet), {.into = kind}); };
    const Imported stages = into(Kind::Stage, "name\nfirst\nearly\nmid\nlate\n");
    EXPECT_EQ(stages.design["stages"], parseJson(R"(["first", "early", "mid", "late"])"));
    EXPECT_EQ(valueAt(stages.design, "adjustments.a.stage"), Value("early"));
    EXPECT_THAT(stages.changed, testing::IsEmpty());
    const Imported swapped = into(Kind::Adjustment, "name,add\na,1\nc,3\nb,2\n");
    EXPECT_EQ(valueAt(swapped.design, "adjustments.1.name"), Value("c"));
    EXPECT_THAT(swapped.changed, ElementsAre("adjustments.b", "adjustments.c"));
    EXPECT_EQ(into(Kind::Adjustment, "name,add\nc,3\nb,2\n").design, design);
}

TEST(Import, AColumnForAPoolGivesEachUnitItsOwnMaximum) {
    const Value design = designWith(R"("stats": [{"name": "wisdom", "fold": "add"}],
        "pools": [{"name": "health", "max": 1000}, {"name": "mana", "max": "wisdom"}, {"name": "rage", "max": 9}])");
    const Worksheet sheet = readCsv("Name,HP,Mana\norc,2000,30\n");
    const Value once = importTable(design, sheet, {}).design;
    EXPECT_EQ(valueAt(once, "units.orc.stats"), parseJson(R"({"max_health": 2000, "wisdom": 30})"));
    EXPECT_EQ(valueAt(once, "stats.1"), parseJson(R"({"name": "max_health", "fold": "add", "base": 1000})"));
    EXPECT_EQ(valueAt(once, "pools.health.max"), Value("max_health"));
    EXPECT_EQ(valueAt(once, "pools.rage.max"), Value(9));
    EXPECT_EQ(importTable(once, sheet, {}).design, once);
}

TEST(Import, APoolsColumnTakesNoStatThatIsAnothersOrHasAColumnOfItsOwn) {
    const Value design = designWith(R"("stats": [{"name": "max_health", "fold": "add"}],
        "pools": [{"name": "shield", "max": "max_health"}, {"name": "health", "max": "max_health"}])");
    EXPECT_THAT(importTable(design, readCsv("name,Shield\norc,50\n"), {}).unmatched, ElementsAre("Shield"));
    const Imported both = importTable(design, readCsv("name,HP,Max Health\norc,50,900\n"), {});
    EXPECT_THAT(both.unmatched, ElementsAre("HP"));
    EXPECT_EQ(valueAt(both.design, "units.orc.stats.max_health"), Value(900));
}

TEST(Import, SplitsAListAtChinesePunctuationToo) {
    EXPECT_EQ(valueAt(importCsv("name,tags\nhero,近战，人类、a；b|c\n").design, "units.hero.tags"),
              parseJson(R"(["近战", "人类", "a", "b", "c"])"));
}

TEST(Import, SaysWhichColumnItTookForXAndNeverTakesAnId) {
    const Imported guessed = importCsv("wave,health\n1,50\n", {Kind::Table});
    EXPECT_EQ(guessed.guessedX, "wave");
    EXPECT_EQ(guessed.design["tables"], parseJson(R"([{"name": "health", "points": [[1, 50]]}])"));
    const char* withIds = "id,wave,health\n1001,1,50\n";
    EXPECT_THAT(refusalsOf(withIds, {Kind::Table}), ElementsAre(HasSubstr("--map COLUMN=x")));
    const Imported chosen = importCsv(withIds, {Kind::Table, {{"wave", "x"}}});
    EXPECT_EQ(chosen.design, guessed.design);
    EXPECT_EQ(chosen.guessedX, "");
}

TEST(Import, RefusesARowThatACommaHasMadeLongerThanTheHeader) {
    EXPECT_THAT(refusalsOf("name,attack,crit_chance\nhero,1,250,0.5\n"),
                ElementsAre(HasSubstr("row 2, column D: the row has more cells")));
    EXPECT_THAT(importCsv("name,attack,\nhero,1,a remark\n").unmatched, ElementsAre("C"));
}

TEST(Import, NamesAnUnmatchedColumnByItsLetterWhereItsTitleWillNotDo) {
    EXPECT_THAT(importCsv("name,icon,icon," + std::string(1000, 'x') + "\nhero,a,b,c\n").unmatched,
                ElementsAre("icon (B)", "icon (C)", "D"));
}

TEST(Import, GivesOneProblemForABadCellAndAHundredAtMost) {
    std::string rows = "name,attack\n";
    for (int i = 0; i < 150; ++i) rows += "orc" + std::to_string(i) + ",n/a\n";
    const std::vector<std::string> refusals = refusalsOf(rows);
    ASSERT_EQ(refusals.size(), 100U);
    EXPECT_THAT(refusals.back(), HasSubstr("row 101, column B"));
}

TEST(Import, RefusesATablePastALimit) {
    EXPECT_THAT(refusalsOf(std::string(1000, ',') + "x"), ElementsAre(HasSubstr("limit of 1,000 columns")));
    std::string rows;
    for (int i = 0; i <= 100'000; ++i) rows += "x\n";
    EXPECT_THAT(refusalsOf(rows), ElementsAre(HasSubstr("limit of 100,000 filled rows")));
}

TEST(Csv, KeepsTextAsTextAndNumbersFreeOfNoise) {
    EXPECT_EQ(toCsv({{"=1+1", "'-x", "a;=b", "say \"hi\"", -2, 95040.000000000015, true, {}}}),
              "\xEF\xBB\xBF'=1+1,''-x,\"a;=b\",\"say \"\"hi\"\"\",-2,95040,true,\r\n");
}

} // namespace
} // namespace buffsmith::test
