// A game that uses the engine alone. Run: embed examples/duel.buff.json
#include "engine/design/json.h"
#include "engine/fight/fight.h"

#include <iostream>

int main(int argc, char** argv) try {
    using namespace buffsmith;
    if (argc != 2) throw std::invalid_argument("usage: embed duel.buff.json");

    // The game decides when the tower shoots and eats, and there are no crits, so these rules are taken out.
    const std::vector<Override> byHand{
        {"units.tower.abilities", {}}, {"scenarios.0.timeline", {}}, {"adjustments.crit.off", true}};
    const CheckedDesign design = CheckedDesign(readDesignFile(argv[1])).changed({}, byHand);
    const Rules rules = compileRules(design, "five_minutes", Reach::EveryEffect);
    const int tower = rules->findMember("tower");
    const int boss = rules->findMember("boss");
    const int attack = rules->findStat("attack");

    Fight fight(rules);
    fight.advanceTo(0);
    fight.apply("jelly", tower, tower);
    std::cout << "attack with jelly: " << fight.stat(tower, attack) << '\n';
    std::cout << "a hit through armour: " << fight.damage(tower, boss, fight.stat(tower, attack), {"physical"}) << '\n';
    fight.advanceTo(20);
    std::cout << "attack at 20 s: " << fight.stat(tower, attack) << '\n';
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
