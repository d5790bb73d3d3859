<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>ChartText</name>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>StudyText</name>
    <message>
        <source>Pass</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>未过</translation>
    </message>
    <message>
        <source>A check is a goal that the balance must keep meeting, such as a time to kill of 8 to 12 s. This design has none yet.</source>
        <translation>检查是数值平衡必须始终满足的目标，例如击杀时间在 8 到 12 秒之间。此设计还没有检查。</translation>
    </message>
    <message>
        <source>No checks</source>
        <translation>没有检查</translation>
    </message>
    <message>
        <source>%1 of %2 checks pass</source>
        <translation>%2 项检查通过 %1 项</translation>
    </message>
    <message>
        <source>%1, wanted %2</source>
        <translation>%1，要求 %2</translation>
    </message>
    <message>
        <source>%1 (within noise)</source>
        <translation>%1（在误差范围内）</translation>
    </message>
    <message>
        <source>What changes from %1 to %2</source>
        <translation>从“%1”到“%2”的变化</translation>
    </message>
    <message>
        <source>Nothing differs yet. Change a number, and what that does shows here.</source>
        <translation>目前没有差别。改动一个数值，这里就会显示它的影响。</translation>
    </message>
    <message>
        <source>and %1 more changes</source>
        <translation>另有 %1 处改动</translation>
    </message>
    <message>
        <source>change, on the same luck</source>
        <translation>相同运气下的变化</translation>
    </message>
    <message>
        <source>no metric differs in any fight</source>
        <translation>每场战斗的各项指标都相同</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>原设计</translation>
    </message>
    <message>
        <source>Matchups, one against one: %1</source>
        <translation>一对一对阵：%1</translation>
    </message>
    <message>
        <source>No entry of the scenario deals damage to another team.</source>
        <translation>场景中没有参战方对其他队伍造成伤害。</translation>
    </message>
    <message>
        <source>attacker</source>
        <translation>攻方</translation>
    </message>
    <message>
        <source>defender</source>
        <translation>守方</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>%1 次命中</translation>
    </message>
    <message>
        <source>kills %1</source>
        <translation>击杀率 %1</translation>
    </message>
    <message>
        <source>no kill</source>
        <translation>未击杀</translation>
    </message>
    <message>
        <source>Time to kill</source>
        <translation>击杀时间</translation>
    </message>
    <message>
        <source>Hits to kill</source>
        <translation>击杀所需命中</translation>
    </message>
    <message>
        <source>Chance to kill</source>
        <translation>击杀率</translation>
    </message>
    <message>
        <source>Damage per second</source>
        <translation>每秒伤害</translation>
    </message>
    <message>
        <source>now: %1</source>
        <translation>当前：%1</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>Breakpoints %1</source>
        <translation>阈值 %1</translation>
    </message>
    <message>
        <source>Solving for %1</source>
        <translation>求解“%1”</translation>
    </message>
    <message>
        <source>target: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 随“%2”的变化</translation>
    </message>
    <message>
        <source>%1 against %2 and %3</source>
        <translation>%1 随“%2”和“%3”的变化</translation>
    </message>
    <message>
        <source>What each part is worth: %1</source>
        <translation>各部分的价值：%1</translation>
    </message>
    <message>
        <source>%1 with all parts, %2 with none</source>
        <translation>全部启用时 %1，全部停用时 %2</translation>
    </message>
    <message>
        <source>share · loss if muted</source>
        <translation>贡献 · 停用后的损失</translation>
    </message>
    <message>
        <source>source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>effect</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>adjustment</source>
        <translation>伤害调整</translation>
    </message>
    <message>
        <source>trigger</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>What the stats of %1 buy: %2</source>
        <translation>%1各属性的收益：%2</translation>
    </message>
    <message>
        <source>No stat of this unit changes this metric.</source>
        <translation>该单位没有任何属性影响此指标。</translation>
    </message>
    <message>
        <source>1% more of the stat</source>
        <translation>属性提高 1%</translation>
    </message>
    <message>
        <source>A point more</source>
        <translation>属性增加一点</translation>
    </message>
    <message>
        <source>No effect: %1</source>
        <translation>没有影响：%1</translation>
    </message>
    <message>
        <source>%1 other parts</source>
        <translation>其余 %1 个部分</translation>
    </message>
    <message>
        <source>%1, per second</source>
        <translation>%1（每秒）</translation>
    </message>
    <message>
        <source>%1 · seed %2 · each check on its own scenario and fights</source>
        <translation>%1 · 种子 %2 · 每项检查使用各自的场景和战斗场数</translation>
    </message>
    <message>
        <source>At some points the metric has no value.</source>
        <translation>在某些取值下，该指标没有值。</translation>
    </message>
    <message>
        <source>At some points the metric has a value only %1.</source>
        <translation>在某些取值下，只有 %1。</translation>
    </message>
    <message>
        <source>%1, so far</source>
        <translation>%1（累计）</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>in no fight</source>
        <translation>没有战斗有值</translation>
    </message>
    <message>
        <source>in %1 of fights</source>
        <translation>%1 的战斗有值</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>无变化</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>在误差范围内</translation>
    </message>
    <message>
        <source>never in the same fight</source>
        <translation>从未在同一场战斗中都有值</translation>
    </message>
    <message>
        <source>only before</source>
        <translation>仅改动前有</translation>
    </message>
    <message>
        <source>only after</source>
        <translation>仅改动后有</translation>
    </message>
    <message>
        <source>No source, effect, adjustment or trigger takes part in this scenario.</source>
        <translation>此场景中没有任何来源、效果、伤害调整或触发器参与。</translation>
    </message>
    <message>
        <source>There are no shares: without some parts, %1 has no value. Try another metric or fewer parts.</source>
        <translation>无法计算贡献：停用某些部分后，%1 没有值。请换一个指标，或少选几个部分。</translation>
    </message>
    <message>
        <source>Shares are of the %1 fights in which %2 had a value without any of the parts too.</source>
        <translation>贡献只统计了停用任何部分后 %2 仍有值的 %1 场战斗。</translation>
    </message>
    <message>
        <source>new order: %1</source>
        <translation>新顺序：%1</translation>
    </message>
    <message>
        <source>added: %1</source>
        <translation>新增：%1</translation>
    </message>
    <message>
        <source>removed: %1</source>
        <translation>删除：%1</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>at %1: %2 → %3</source>
        <translation>在 %1 处：%2 → %3</translation>
    </message>
    <message>
        <source>%1 = %2 gives %3 = %4</source>
        <translation>%1 = %2 时，%3 = %4</translation>
    </message>
    <message>
        <source>%3 steps over %5. The nearest is %4, at %1 = %2</source>
        <translation>%3 跳过了 %5。最接近的是 %4，此时 %1 = %2</translation>
    </message>
    <message>
        <source>Out of reach: %1 has no value anywhere in this range</source>
        <translation>无法达到：%1 在此范围内始终没有值</translation>
    </message>
    <message>
        <source>%1 is out of reach: %2 only goes from %3 to %4</source>
        <translation>无法达到 %1：%2 只在 %3 到 %4 之间</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>this is not a number that can be varied</source>
        <translation>这不是可以变动的数值</translation>
    </message>
    <message>
        <source>write it as %1</source>
        <translation>请写成 %1</translation>
    </message>
    <message>
        <source>expected a number, not &apos;%1&apos;</source>
        <translation>应为数字，而不是“%1”</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2, not &apos;%3&apos;</source>
        <translation>应为 %1 到 %2 的整数，而不是“%3”</translation>
    </message>
    <message>
        <source>the same number cannot be varied twice</source>
        <translation>同一个数值不能变动两次</translation>
    </message>
    <message>
        <source>this happened with %1</source>
        <translation>发生于 %1 时</translation>
    </message>
    <message>
        <source>there is no entry, team or unit named &apos;%1&apos;</source>
        <translation>没有名为“%1”的参战方、队伍或单位</translation>
    </message>
    <message>
        <source>there are more than %1 matchups; name fewer attackers or defenders</source>
        <translation>对阵超过 %1 组；请减少攻方或守方</translation>
    </message>
    <message>
        <source>this happened with %1 alone against %2</source>
        <translation>发生于 %1 单独对阵 %2 时</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no source, effect, adjustment or trigger of the design</source>
        <translation>“%1”不是此设计的来源、效果、伤害调整或触发器</translation>
    </message>
    <message>
        <source>a sweep varies one number or two</source>
        <translation>扫描只能变动一个或两个数值</translation>
    </message>
    <message>
        <source>a sweep has at most %1 points</source>
        <translation>一次扫描最多 %1 个点</translation>
    </message>
    <message>
        <source>the scenario has no entry or team named &apos;%1&apos;</source>
        <translation>场景中没有名为“%1”的参战方或队伍</translation>
    </message>
    <message>
        <source>this happened with more %1</source>
        <translation>发生于提高 %1 时</translation>
    </message>
    <message>
        <source>this happened without %1</source>
        <translation>发生于停用 %1 时</translation>
    </message>
    <message>
        <source>in the %1 of fights that have both</source>
        <translation>取自两边都有值的 %1 的战斗</translation>
    </message>
    <message>
        <source>%1 between about %2 and %3, such as %4, gives %5 = %6</source>
        <translation>%1 大约在 %2 到 %3 之间（例如 %4）时，%5 = %6</translation>
    </message>
</context>
</TS>
