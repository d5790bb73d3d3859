<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>ChartText</name>
    <message>
        <source>base</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>%1, broken down</source>
        <translation>%1的构成</translation>
    </message>
    <message>
        <source>mean of %1</source>
        <translation>%1的平均</translation>
    </message>
    <message>
        <source>By origin</source>
        <translation>按出处</translation>
    </message>
    <message>
        <source>By adjustment</source>
        <translation>按伤害调整</translation>
    </message>
    <message>
        <source>By attacker</source>
        <translation>按攻方</translation>
    </message>
    <message>
        <source>By target</source>
        <translation>按目标</translation>
    </message>
    <message>
        <source>There is no damage to break down.</source>
        <translation>没有可分解的伤害。</translation>
    </message>
    <message>
        <source>Uptime</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>%1 of %2 effects</source>
        <translation>%2 个效果中的 %1 个</translation>
    </message>
    <message>
        <source>share of the time alive</source>
        <translation>占存活时间的比例</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>在%1身上</translation>
    </message>
    <message>
        <source>section</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>p5 %1 · p95 %2</source>
        <translation>p5 %1 · p95 %2</translation>
    </message>
    <message>
        <source>(floor)</source>
        <translation>（下限）</translation>
    </message>
    <message>
        <source>(gone)</source>
        <translation>（已离场）</translation>
    </message>
    <message>
        <source>timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Total damage</source>
        <translation>总伤害</translation>
    </message>
    <message>
        <source>Damage per second</source>
        <translation>每秒伤害</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Overkill</source>
        <translation>溢出伤害</translation>
    </message>
    <message>
        <source>Damage absorbed</source>
        <translation>被吸收的伤害</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>承受伤害</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>击杀数</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>死亡数</translation>
    </message>
    <message>
        <source>Leaks</source>
        <translation>漏怪数</translation>
    </message>
    <message>
        <source>Time to kill</source>
        <translation>击杀时间</translation>
    </message>
    <message>
        <source>Base damage</source>
        <translation>基础伤害</translation>
    </message>
    <message>
        <source>Damage from %1</source>
        <translation>来自%1的伤害</translation>
    </message>
    <message>
        <source>Change by %1</source>
        <translation>%1带来的变化</translation>
    </message>
    <message>
        <source>Uptime of %1</source>
        <translation>%1覆盖率</translation>
    </message>
    <message>
        <source>Length of the fight</source>
        <translation>战斗时长</translation>
    </message>
    <message>
        <source>Damage dealt by %1</source>
        <translation>%1造成的伤害</translation>
    </message>
    <message>
        <source>Damage taken by %1</source>
        <translation>%1承受的伤害</translation>
    </message>
    <message>
        <source>1 fight</source>
        <translation>1 场战斗</translation>
    </message>
    <message>
        <source>%1 fights</source>
        <translation>%1 场战斗</translation>
    </message>
    <message>
        <source>Untitled design</source>
        <translation>未命名设计</translation>
    </message>
    <message>
        <source>scenario %1</source>
        <translation>场景 %1</translation>
    </message>
    <message>
        <source>no variant</source>
        <translation>无变体</translation>
    </message>
    <message>
        <source>variant %1</source>
        <translation>变体 %1</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>Why %1? %2 healing %3 at %4</source>
        <translation>为什么是 %1？%4时%2治疗%3</translation>
    </message>
    <message>
        <source>Why %1? %2 on %3 at %4</source>
        <translation>为什么是 %1？%4时%2命中%3</translation>
    </message>
    <message>
        <source>not below 0</source>
        <translation>不低于 0</translation>
    </message>
    <message>
        <source>target is gone</source>
        <translation>目标已离场</translation>
    </message>
    <message>
        <source>absorbs %1</source>
        <translation>吸收 %1</translation>
    </message>
    <message>
        <source>cancels it</source>
        <translation>取消命中</translation>
    </message>
    <message>
        <source>tags it %1</source>
        <translation>加标签 %1</translation>
    </message>
    <message>
        <source>already running</source>
        <translation>正在执行</translation>
    </message>
    <message>
        <source>on cooldown</source>
        <translation>冷却中</translation>
    </message>
    <message>
        <source>condition not met</source>
        <translation>条件不满足</translation>
    </message>
    <message>
        <source>not the Nth try</source>
        <translation>未到第 N 次</translation>
    </message>
    <message>
        <source>hit %1 of fight %2</source>
        <translation>第 %2 场的第 %1 次命中</translation>
    </message>
    <message>
        <source>final</source>
        <translation>最终</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>已跳过：%1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>operation</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>operand</source>
        <translation>运算数</translation>
    </message>
    <message>
        <source>change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>running total</source>
        <translation>累计</translation>
    </message>
    <message>
        <source>skipped by</source>
        <translation>跳过原因</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of the report&apos;s language</extracomment>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>Starts with %1</source>
        <translation>初始属性：%1</translation>
    </message>
    <message>
        <source>Carries %1</source>
        <translation>携带：%1</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Lasts up to %1</source>
        <translation>最长持续 %1</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Adjustments</source>
        <translation>伤害调整</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Spread of %1</source>
        <translation>%1的分布</translation>
    </message>
    <message>
        <source>It has no value in any fight.</source>
        <translation>所有战斗中都没有该数值。</translation>
    </message>
    <message>
        <source>It is %1 in every fight.</source>
        <translation>每场战斗都是 %1。</translation>
    </message>
    <message>
        <source>%1 to %2: %3 of fights</source>
        <translation>%1 至 %2：%3 的战斗</translation>
    </message>
    <message>
        <source>mean %1 ± %2</source>
        <translation>平均 %1 ± %2</translation>
    </message>
    <message>
        <source>in %1 of fights</source>
        <translation>%1 的战斗有值</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>中位数 %1</translation>
    </message>
    <message>
        <source>fights</source>
        <translation>战斗占比</translation>
    </message>
    <message>
        <source>Chance to kill by time, for the first %1 of %2 entries</source>
        <translation>随时间的击杀概率（%2 个参战方中的前 %1 个）</translation>
    </message>
    <message>
        <source>Chance to kill by time</source>
        <translation>随时间的击杀概率</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>已击杀</translation>
    </message>
    <message>
        <source>series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>from</source>
        <translation>起</translation>
    </message>
    <message>
        <source>to</source>
        <translation>止</translation>
    </message>
    <message>
        <source>Chance to kill %1</source>
        <translation>击杀%1的概率</translation>
    </message>
    <message>
        <source>Taken per second</source>
        <translation>每秒承受伤害</translation>
    </message>
    <message>
        <source>Time to kill %1</source>
        <translation>击杀%1用时</translation>
    </message>
    <message>
        <source>Lost to %1</source>
        <translation>被%1减免</translation>
    </message>
    <message>
        <source>Added by %1</source>
        <translation>%1增加</translation>
    </message>
    <message>
        <source>%1 killed</source>
        <translation>击杀 %1</translation>
    </message>
    <message>
        <source>%1 get through</source>
        <translation>漏过 %1</translation>
    </message>
    <message>
        <source>%1 of raw damage</source>
        <translation>占原始伤害的 %1</translation>
    </message>
    <message>
        <source>in every fight</source>
        <translation>每场相同</translation>
    </message>
    <message>
        <source>same as baseline</source>
        <translation>与基准相同</translation>
    </message>
    <message>
        <source>within noise of baseline</source>
        <translation>与基准之差在误差内</translation>
    </message>
    <message>
        <source>%1 %2 on baseline</source>
        <translation>较基准 %1 %2</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>%1, hit by hit</source>
        <translation>%1（逐次命中）</translation>
    </message>
    <message>
        <source>%1 over time, by origin</source>
        <translation>%1随时间的变化（按出处）</translation>
    </message>
    <message>
        <source>%1 over time, by adjustment</source>
        <translation>%1随时间的变化（按伤害调整）</translation>
    </message>
    <message>
        <source>%1 over time, by unit</source>
        <translation>%1随时间的变化（按单位）</translation>
    </message>
    <message>
        <source>fight %1</source>
        <translation>第 %1 场</translation>
    </message>
    <message>
        <source>lanes of fight %1</source>
        <translation>轨道取自第 %1 场</translation>
    </message>
    <message>
        <source>smoothed over %1</source>
        <translation>平滑宽度 %1</translation>
    </message>
    <message>
        <source>damage per second</source>
        <translation>每秒伤害</translation>
    </message>
    <message>
        <source>damage of a hit</source>
        <translation>单次伤害</translation>
    </message>
    <message>
        <source>damage so far</source>
        <translation>累计伤害</translation>
    </message>
    <message>
        <source>No damage is dealt.</source>
        <translation>没有造成伤害。</translation>
    </message>
    <message>
        <source>No damage is taken.</source>
        <translation>没有承受伤害。</translation>
    </message>
    <message>
        <source>net</source>
        <translation>净值</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>time (s)</source>
        <translation>时间（秒）</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>出处</translation>
    </message>
    <message>
        <source>all until %1, half until %2</source>
        <translation>全部持续到 %1，一半持续到 %2</translation>
    </message>
    <message>
        <source>%1 more effects show in a taller chart</source>
        <translation>加高图表可再显示 %1 个效果</translation>
    </message>
    <message>
        <source>×%1 in fight %2</source>
        <translation>第 %2 场中 ×%1</translation>
    </message>
    <message>
        <source>chance failed</source>
        <translation>概率未触发</translation>
    </message>
    <message>
        <source>fights not over</source>
        <translation>未结束的战斗</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>数值表</translation>
    </message>
    <message>
        <source>shares of %1 damage a fight</source>
        <translation>占每场 %1 伤害的比例</translation>
    </message>
    <message>
        <source>%1/fight</source>
        <translation>%1/场</translation>
    </message>
    <message>
        <source>Starts empty, and has no limit</source>
        <translation>初始为空，没有上限</translation>
    </message>
    <message>
        <source>Stages, in order</source>
        <translation>阶段（按顺序）</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>合并方式</translation>
    </message>
    <message>
        <source>Healing done</source>
        <translation>造成的治疗量</translation>
    </message>
    <message>
        <source>Deaths of %1</source>
        <translation>%1的死亡数</translation>
    </message>
    <message>
        <source>%1 die</source>
        <translation>死亡 %1</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>原为 %1</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Replace %1?</source>
        <translation>要替换 %1 吗？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>StudyText</name>
    <message>
        <source>Left out: this would take too long for a report.</source>
        <translation>已略去：计算耗时过长，不适合放入报告。</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>已略去：%1</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>改动</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>价值</translation>
    </message>
    <message>
        <source>Stat weights</source>
        <translation>属性权重</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Meeting a target</source>
        <translation>达到目标</translation>
    </message>
    <message>
        <source>Matchups</source>
        <translation>对阵</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Baseline pinned</source>
        <translation>已固定基准</translation>
    </message>
    <message>
        <source>Pin baseline</source>
        <translation>固定基准</translation>
    </message>
    <message>
        <source>Stop comparing with the baseline</source>
        <translation>不再与基准对比</translation>
    </message>
    <message>
        <source>Compare all later edits with the design as it is now</source>
        <translation>将之后的所有改动与当前设计对比</translation>
    </message>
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
        <source>1% more of the stat</source>
        <translation>属性提高 1%</translation>
    </message>
    <message>
        <source>A point more</source>
        <translation>属性增加一点</translation>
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
    <message>
        <source>What each buff is worth, and what a point of each stat buys</source>
        <translation>每个增益值多少，每点属性换来多少</translation>
    </message>
    <message>
        <source>Vary a number, see who kills whom, or solve for a target</source>
        <translation>改变一个数值、查看对阵，或按目标求解</translation>
    </message>
    <message>
        <source>What a variant, or your edits since the baseline, changed</source>
        <translation>变体或固定基准之后的修改带来了什么变化</translation>
    </message>
    <message>
        <source>Whether your balance goals still hold</source>
        <translation>平衡目标是否仍然成立</translation>
    </message>
    <message>
        <source>%1 of %2 changes, on the same luck</source>
        <translation>%2 项变化中的 %1 项，运气相同</translation>
    </message>
    <message>
        <source>There the metric has a value only %1.</source>
        <translation>在该处，只有 %1。</translation>
    </message>
    <message>
        <source>Neither a point nor 1% more of any stat changes this metric. A larger step may: try Sweep.</source>
        <translation>任何属性增加一点或 1% 都不改变此指标。更大的幅度也许会：请试试“扫描”。</translation>
    </message>
    <message>
        <source>No effect at these steps: %1</source>
        <translation>在此幅度下没有影响：%1</translation>
    </message>
</context>
<context>
    <name>buffsmith::AdjustmentCard</name>
    <message>
        <source>Click to edit it, drag to move it. Changes hold for everything that carries it.</source>
        <translation>点击编辑，拖动调整顺序。改动对所有携带者生效。</translation>
    </message>
    <message>
        <source>What it changes damage by, each second</source>
        <translation>它每秒带来的伤害变化</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Run earlier</source>
        <translation>提前执行</translation>
    </message>
    <message>
        <source>Run later</source>
        <translation>延后执行</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>卸下</translation>
    </message>
</context>
<context>
    <name>buffsmith::AdjustmentColumn</name>
    <message>
        <source>Source adjustments</source>
        <translation>攻方调整</translation>
    </message>
    <message>
        <source>Target adjustments</source>
        <translation>守方调整</translation>
    </message>
    <message>
        <source>These change the hits that it deals.</source>
        <translation>这些调整改变它造成的命中。</translation>
    </message>
    <message>
        <source>These change the hits that it takes.</source>
        <translation>这些调整改变它受到的命中。</translation>
    </message>
    <message>
        <source>Attach an adjustment</source>
        <translation>挂上伤害调整</translation>
    </message>
    <message>
        <source>Drop an adjustment here, or pick</source>
        <translation>把伤害调整拖到这里，或选择</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>阶段 %1</translation>
    </message>
</context>
<context>
    <name>buffsmith::ChangesEditor</name>
    <message>
        <source>It is removed.</source>
        <translation>此项被移除。</translation>
    </message>
    <message>
        <source>In the design: %1</source>
        <translation>设计中的值：%1</translation>
    </message>
    <message>
        <source>Change something else instead</source>
        <translation>改为修改其他字段</translation>
    </message>
    <message>
        <source>Drop this change</source>
        <translation>删除这项改动</translation>
    </message>
</context>
<context>
    <name>buffsmith::ChartSharing</name>
    <message>
        <source>Copy chart</source>
        <translation>复制图表</translation>
    </message>
    <message>
        <source>Save chart…</source>
        <translation>保存图表…</translation>
    </message>
    <message>
        <source>Review report…</source>
        <translation>评审报告…</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Review report</source>
        <translation>评审报告</translation>
    </message>
    <message>
        <source>%1 review</source>
        <translation>%1 评审</translation>
    </message>
    <message>
        <source>Fighting for the report…</source>
        <translation>正在为报告模拟战斗…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>未能保存</translation>
    </message>
</context>
<context>
    <name>buffsmith::ChecksView</name>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Add a check</source>
        <translation>添加检查</translation>
    </message>
    <message>
        <source>Checks not run</source>
        <translation>检查未运行</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
</context>
<context>
    <name>buffsmith::ChoiceField</name>
    <message>
        <source>chosen by a rule…</source>
        <translation>按规则选择…</translation>
    </message>
</context>
<context>
    <name>buffsmith::ColumnMapping</name>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Goes into</source>
        <translation>导入到</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>(not imported)</source>
        <translation>（不导入）</translation>
    </message>
    <message>
        <source>Stacking: %1</source>
        <translation>叠加：%1</translation>
    </message>
    <message>
        <source>Stat: %1</source>
        <translation>属性：%1</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>数值表：%1</translation>
    </message>
    <message>
        <source>New table: %1</source>
        <translation>新数值表：%1</translation>
    </message>
    <message>
        <source>0.01 for a column of percents, 0.001 for milliseconds</source>
        <translation>百分数列填 0.01，毫秒列填 0.001</translation>
    </message>
</context>
<context>
    <name>buffsmith::CompareView</name>
    <message>
        <source>Pin as baseline</source>
        <translation>固定为基准</translation>
    </message>
    <message>
        <source>Save edits as variant</source>
        <translation>将改动存为变体</translation>
    </message>
    <message>
        <source>Compare all later edits with the design as it is now</source>
        <translation>将之后的所有改动与当前设计对比</translation>
    </message>
    <message>
        <source>Moves the edits since the baseline into a new variant, and puts the design back as it was</source>
        <translation>把固定基准以来的改动移入新变体，并将设计恢复原样</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>对比对象</translation>
    </message>
    <message>
        <source>Baseline → now</source>
        <translation>基准 → 当前</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>暂无可对比的内容</translation>
    </message>
    <message>
        <source>Design → %1</source>
        <translation>原设计 → %1</translation>
    </message>
    <message>
        <source>Pin the design as a baseline, and then edit it: what each edit does shows here.</source>
        <translation>先把设计固定为基准，再做修改：每处改动的影响都会显示在这里。</translation>
    </message>
    <message>
        <source>The edits stay in the design. As a variant they would cause: %1</source>
        <translation>改动仍保留在设计中。若存为变体会导致：%1</translation>
    </message>
</context>
<context>
    <name>buffsmith::DesignFile</name>
    <message>
        <source>Reload from disk</source>
        <translation>从磁盘重新载入</translation>
    </message>
</context>
<context>
    <name>buffsmith::DialPicker</name>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>No second number</source>
        <translation>无第二个数值</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Second number to vary</source>
        <translation>要变动的第二个数值</translation>
    </message>
    <message>
        <source>Number to vary</source>
        <translation>要变动的数值</translation>
    </message>
</context>
<context>
    <name>buffsmith::Draft</name>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>修改 %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>添加到 %1</translation>
    </message>
    <message>
        <source>Attach %1</source>
        <translation>挂上 %1</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>New effect</source>
        <translation>新建效果</translation>
    </message>
    <message>
        <source>New adjustment</source>
        <translation>新建伤害调整</translation>
    </message>
    <message>
        <source>From the library</source>
        <translation>从库中选择</translation>
    </message>
    <message>
        <source>New stat</source>
        <translation>新建属性</translation>
    </message>
    <message>
        <source>It has this already.</source>
        <translation>它已经有这一项了。</translation>
    </message>
    <message>
        <source>The whole list</source>
        <translation>整个列表</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>移除它</translation>
    </message>
    <message>
        <source>gear</source>
        <translation>装备</translation>
    </message>
    <message>
        <source>Not done: %1</source>
        <translation>未能完成：%1</translation>
    </message>
</context>
<context>
    <name>buffsmith::EntryCard</name>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建 %1 的副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>buffsmith::EntryForm</name>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>More: %1</source>
        <translation>更多：%1</translation>
    </message>
</context>
<context>
    <name>buffsmith::EntryList</name>
    <message>
        <source>New %1</source>
        <translation>新建%1</translation>
    </message>
</context>
<context>
    <name>buffsmith::EntryPage</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>last good values</source>
        <translation>上次有效的数值</translation>
    </message>
    <message>
        <source>values outside the fight</source>
        <translation>战斗之外的数值</translation>
    </message>
    <message>
        <source>values at %1 s</source>
        <translation>%1 秒时的数值</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1，%2 秒时</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1（变体 %2）</translation>
    </message>
    <message>
        <source>Every unit has this pool. Damage drains it, and at 0 the unit dies.</source>
        <translation>每个单位都有这项资源。伤害会扣减它，扣到 0 时单位死亡。</translation>
    </message>
    <message>
        <source>Every unit has this pool. Damage drains only the one named health.</source>
        <translation>每个单位都有这项资源。伤害只扣减名为 health 的那一项。</translation>
    </message>
    <message>
        <source>It is in no fight yet. Add it under Units on a scenario&apos;s page.</source>
        <translation>它还没有参加任何战斗。请在场景页的“单位”下添加它。</translation>
    </message>
    <message>
        <source>Nothing applies it yet. Add Apply effect to a unit&apos;s ability or trigger, or put it under Starts with.</source>
        <translation>还没有任何地方施加它。请在单位的技能或触发器中添加“施加效果”，或把它放进“初始效果”。</translation>
    </message>
    <message>
        <source>Nothing carries it yet. Add it on the page of a unit or an effect.</source>
        <translation>还没有谁携带它。请在单位或效果的页面上添加它。</translation>
    </message>
    <message>
        <source>The results are of the variant %1, which has its own: %2</source>
        <translation>当前结果来自变体“%1”，它另行设定了：%2</translation>
    </message>
    <message>
        <source>%1, gone by %2 s</source>
        <translation>%1，%2 秒时已不在场</translation>
    </message>
    <message>
        <source>The scenario gives it other bases: %1</source>
        <translation>场景为它另设了基础值：%1</translation>
    </message>
</context>
<context>
    <name>buffsmith::ExchangeActions</name>
    <message>
        <source>Export for a game or spreadsheet…</source>
        <translation>导出到游戏或表格…</translation>
    </message>
    <message>
        <source>Import a table…</source>
        <translation>导入表格…</translation>
    </message>
    <message>
        <source>Paste a table…</source>
        <translation>粘贴表格…</translation>
    </message>
    <message>
        <source>Import a table</source>
        <translation>导入表格</translation>
    </message>
    <message>
        <source>Copy a table, with its header, in your spreadsheet first.</source>
        <translation>请先在表格软件中复制表格，包括表头。</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>表格 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>无法打开 %1。</translation>
    </message>
</context>
<context>
    <name>buffsmith::ExchangeProblems</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1; did you mean &apos;%2&apos;?</source>
        <translation>%1；是否想写“%2”？</translation>
    </message>
</context>
<context>
    <name>buffsmith::ExportDialog</name>
    <message>
        <source>The whole design</source>
        <translation>整个设计</translation>
    </message>
    <message>
        <source>I accept these differences</source>
        <translation>我接受这些差异</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The design cannot be exported until this is put right:</source>
        <translation>改正以下问题后才能导出：</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>导出为</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>Plain headers</source>
        <translation>普通表头</translation>
    </message>
    <message>
        <source>Luban headers</source>
        <translation>Luban 表头</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Stat</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>The game&apos;s list</source>
        <translation>游戏中的列表</translation>
    </message>
    <message>
        <source>Or these effects, with what they need:</source>
        <translation>或只导出以下效果及其依赖：</translation>
    </message>
    <message>
        <source>The folder to write the files into</source>
        <translation>写入文件的文件夹</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Tick the effects to export.</source>
        <translation>请勾选要导出的效果。</translation>
    </message>
    <message>
        <source>Everything is carried as it is.</source>
        <translation>所有内容都会原样导出。</translation>
    </message>
    <message>
        <source>This target cannot carry the following:</source>
        <translation>此目标无法表达以下内容：</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>造成的伤害</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>受到的伤害</translation>
    </message>
    <message>
        <source>Absorption</source>
        <translation>伤害吸收</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>移动速度</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Exported %1 to %2</source>
        <translation>已将 %1 导出到 %2</translation>
    </message>
    <message>
        <source>Replace these files in %1?</source>
        <translation>要替换 %1 中的这些文件吗？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>With the changes of the variant %1.</source>
        <translation>包含变体“%1”的改动。</translation>
    </message>
    <message>
        <source>Making the files…</source>
        <translation>正在生成文件…</translation>
    </message>
</context>
<context>
    <name>buffsmith::ExportPreview</name>
    <message>
        <source>File to preview</source>
        <translation>要预览的文件</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>… the file goes on.</source>
        <translation>…… 文件其余部分未显示。</translation>
    </message>
</context>
<context>
    <name>buffsmith::FieldRow</name>
    <message>
        <source>Add to: %1</source>
        <translation>添加到：%1</translation>
    </message>
</context>
<context>
    <name>buffsmith::FightChoices</name>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Another seed gives other luck; the same seed always gives the same fights.</source>
        <translation>换一个种子就是另一番运气；相同的种子总是得到相同的战斗。</translation>
    </message>
    <message>
        <source>As designed</source>
        <translation>原设计</translation>
    </message>
</context>
<context>
    <name>buffsmith::FileCommands</name>
    <message>
        <source>The file has changed and cannot be read, so the design here is kept: %1</source>
        <translation>文件已变动且无法读取，因此保留当前设计：%1</translation>
    </message>
    <message>
        <source>Save soon; edits would not survive a crash: %1</source>
        <translation>请尽快保存；若程序崩溃，修改将无法恢复：%1</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>无法打开 %1。</translation>
    </message>
    <message>
        <source>Open a design</source>
        <translation>打开设计</translation>
    </message>
    <message>
        <source>Designs (*.buff.json)</source>
        <translation>设计 (*.buff.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 was changed by another program.</source>
        <translation>%1 已被其他程序修改。</translation>
    </message>
    <message>
        <source>Saving over it loses those changes.</source>
        <translation>覆盖保存会丢失那些修改。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save over it</source>
        <translation>覆盖保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save the design</source>
        <translation>保存设计</translation>
    </message>
    <message>
        <source>Your edits are still here, and the old file is as it was.</source>
        <translation>你的修改仍在，原文件也保持不变。</translation>
    </message>
    <message>
        <source>The design could not be saved.</source>
        <translation>无法保存设计。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要保存对 %1 的修改吗？</translation>
    </message>
    <message>
        <source>They are lost otherwise.</source>
        <translation>不保存则修改会丢失。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Restore unsaved edits</source>
        <translation>恢复未保存的修改</translation>
    </message>
    <message>
        <source>You have unsaved edits here. If you reload, Undo brings them back.</source>
        <translation>这里有未保存的修改。重新载入后，可用撤销找回它们。</translation>
    </message>
    <message>
        <source>Keep my edits</source>
        <translation>保留我的修改</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
    </message>
    <message>
        <source>Reloaded %1, which had changed on disk</source>
        <translation>%1 在磁盘上有变动，已重新载入</translation>
    </message>
    <message>
        <source>%1 needs a newer Buffsmith.</source>
        <translation>%1 需要更新版本的 Buffsmith。</translation>
    </message>
    <message>
        <source>%1 does not look like a design.</source>
        <translation>%1 看起来不是设计文件。</translation>
    </message>
    <message>
        <source>If you open it, whatever this Buffsmith does not know is listed as a problem.</source>
        <translation>如果打开，此版本不认识的内容都会列为问题。</translation>
    </message>
    <message>
        <source>Open anyway</source>
        <translation>仍然打开</translation>
    </message>
    <message>
        <source>%1 is not saved</source>
        <translation>%1 未保存</translation>
    </message>
</context>
<context>
    <name>buffsmith::FlagField</name>
    <message>
        <source>Untick to mute it: it stays in the design, but out of the fight.</source>
        <translation>取消勾选即停用：保留在设计中，但不参与战斗。</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>启用</translation>
    </message>
</context>
<context>
    <name>buffsmith::FormulaBox</name>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>buffsmith::FormulaField</name>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Drag a number to change it. Right-click it to make it a parameter.</source>
        <translation>拖动数字即可修改；右键可把它变成参数。</translation>
    </message>
    <message>
        <source>For %1 at the time cursor</source>
        <translation>%1 在时间游标处的值</translation>
    </message>
    <message>
        <source>Make it a parameter</source>
        <translation>变成参数</translation>
    </message>
    <message>
        <source>Make the parameter %1</source>
        <translation>创建参数 %1</translation>
    </message>
    <message>
        <source>This field holds a plain number, so the percentage is kept as this one.</source>
        <translation>这一项只存数字，所以百分比会存成这个数。</translation>
    </message>
</context>
<context>
    <name>buffsmith::FormulaMap</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>新建数值</translation>
    </message>
    <message>
        <source>There is nothing more to give</source>
        <translation>没有可添加的项</translation>
    </message>
</context>
<context>
    <name>buffsmith::HeldRow</name>
    <message>
        <source>not active</source>
        <translation>未生效</translation>
    </message>
    <message>
        <source>set by an action</source>
        <translation>由动作设置</translation>
    </message>
    <message>
        <source>from the scenario</source>
        <translation>来自场景</translation>
    </message>
    <message>
        <source>effect, %1 s left</source>
        <translation>效果，剩余 %1 秒</translation>
    </message>
    <message>
        <source>effect</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>%1 stacks</source>
        <translation>%1 层</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>键 %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
</context>
<context>
    <name>buffsmith::HitLog</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>heal</source>
        <translation>治疗</translation>
    </message>
</context>
<context>
    <name>buffsmith::HitView</name>
    <message>
        <source>Fight</source>
        <translation>战斗</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter the hits</source>
        <translation>筛选命中</translation>
    </message>
    <message>
        <source>Words from an origin, an adjustment or a unit</source>
        <translation>输入出处、伤害调整或单位中的文字</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>换一场</translation>
    </message>
    <message>
        <source>Show the next fight</source>
        <translation>显示下一场战斗</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Hits of fight</source>
        <translation>命中 · 场次</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>No hit to explain</source>
        <translation>没有可解释的命中</translation>
    </message>
</context>
<context>
    <name>buffsmith::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>粘贴表格</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>UTF-8, or as marked</source>
        <translation>UTF-8，或按 BOM</translation>
    </message>
    <message>
        <source>Simplified Chinese (GBK)</source>
        <translation>简体中文 (GBK)</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>繁体中文 (Big5)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>日文 (Shift JIS)</translation>
    </message>
    <message>
        <source>Korean (windows-949)</source>
        <translation>韩文 (windows-949)</translation>
    </message>
    <message>
        <source>Western (windows-1252)</source>
        <translation>西欧 (windows-1252)</translation>
    </message>
    <message>
        <source>Central European (windows-1250)</source>
        <translation>中欧 (windows-1250)</translation>
    </message>
    <message>
        <source>Cyrillic (windows-1251)</source>
        <translation>西里尔文 (windows-1251)</translation>
    </message>
    <message>
        <source>As the table shows</source>
        <translation>按表格内容判断</translation>
    </message>
    <message>
        <source>Point: 1.5</source>
        <translation>句点：1.5</translation>
    </message>
    <message>
        <source>Comma: 1,5</source>
        <translation>逗号：1,5</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>导入到</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Nothing is imported until this is put right.</source>
        <translation>改正问题之前不会导入任何内容。</translation>
    </message>
    <message>
        <source>%1 new, %2 changed, %3 unchanged.</source>
        <translation>新增 %1 项，修改 %2 项，%3 项不变。</translation>
    </message>
    <message>
        <source>Not imported: %1</source>
        <translation>未导入：%1</translation>
    </message>
    <message>
        <source>Import a table</source>
        <translation>导入表格</translation>
    </message>
    <message>
        <source>The column %1 is taken for x.</source>
        <translation>已将“%1”列作为 x。</translation>
    </message>
    <message>
        <source>From row %1 on, the table is taken for footnotes.</source>
        <translation>从第 %1 行起的内容视为脚注。</translation>
    </message>
</context>
<context>
    <name>buffsmith::Library</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Add a&amp;nother</source>
        <translation>添加同类(&amp;N)</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;U)</translation>
    </message>
    <message>
        <source>Rena&amp;me</source>
        <translation>重命名(&amp;M)</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Not done: %1</source>
        <translation>未能完成：%1</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1 个条目</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Give %1 to %2</source>
        <translation>把 %1 交给 %2</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建 %1 的副本</translation>
    </message>
    <message>
        <source>Mute %1</source>
        <translation>停用 %1</translation>
    </message>
    <message>
        <source>Unmute %1</source>
        <translation>启用 %1</translation>
    </message>
    <message>
        <source>It is used by:</source>
        <translation>以下位置用到了它：</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 处</translation>
    </message>
    <message>
        <source>It is taken off whatever carries it. Rules that still name it are listed as problems.</source>
        <translation>它会从所有携带者身上移除。仍引用它的规则会列为问题。</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>要删除 %1 吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>已复制 %1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>buffsmith::LibraryModel</name>
    <message>
        <source>(no name)</source>
        <translation>（无名称）</translation>
    </message>
    <message>
        <source>Untitled design</source>
        <translation>未命名的设计</translation>
    </message>
</context>
<context>
    <name>buffsmith::LibraryTree</name>
    <message>
        <source>Library</source>
        <translation>条目库</translation>
    </message>
</context>
<context>
    <name>buffsmith::MainWindow</name>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Restore the unsaved edits to %1?</source>
        <translation>要恢复对 %1 未保存的修改吗？</translation>
    </message>
    <message>
        <source>Buffsmith ended before they were saved. The last was made on %1.</source>
        <translation>Buffsmith 在保存之前退出了。最后一次修改是在 %1。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>New &amp;window</source>
        <translation>新建窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open an &amp;example</source>
        <translation>打开示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close window</source>
        <translation>关闭窗口(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>&amp;Find an entry</source>
        <translation>查找条目(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Next &amp;panel</source>
        <translation>下一个面板(&amp;P)</translation>
    </message>
    <message>
        <source>Next pro&amp;blem</source>
        <translation>下一个问题(&amp;B)</translation>
    </message>
    <message>
        <source>Stop fighting</source>
        <translation>停止模拟</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>教程(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Formulas</source>
        <translation>公式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Buffsmith</source>
        <translation>关于 Buffsmith(&amp;A)</translation>
    </message>
    <message>
        <source>About Buffsmith</source>
        <translation>关于 Buffsmith</translation>
    </message>
    <message>
        <source>A workbench for buffs, stats and damage.</source>
        <translation>设计增益、属性与伤害的工作台。</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Start from an attacker and a dummy</source>
        <translation>从一个攻击者和一个木桩开始</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>buffsmith::ManualWindow</name>
    <message>
        <source>Buffsmith manual</source>
        <translation>Buffsmith 手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Find in this page</source>
        <translation>在本页中查找</translation>
    </message>
</context>
<context>
    <name>buffsmith::MetricField</name>
    <message>
        <source>Whose</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>What is measured</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Of which</source>
        <translation>细分项</translation>
    </message>
</context>
<context>
    <name>buffsmith::MetricPicker</name>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
</context>
<context>
    <name>buffsmith::ModifierGroup</name>
    <message>
        <source>+ key</source>
        <translation>+ 键</translation>
    </message>
    <message>
        <source>+ source</source>
        <translation>+ 来源</translation>
    </message>
    <message>
        <source>Remove with all its modifiers</source>
        <translation>连同其所有修正一起移除</translation>
    </message>
    <message>
        <source>Untick to mute all its modifiers.</source>
        <translation>取消勾选即停用其所有修正。</translation>
    </message>
    <message>
        <source>Mute %1</source>
        <translation>停用 %1</translation>
    </message>
    <message>
        <source>Unmute %1</source>
        <translation>启用 %1</translation>
    </message>
    <message>
        <source>The stat with only these modifiers</source>
        <translation>只计这些修正时的属性值</translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation>小计</translation>
    </message>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
</context>
<context>
    <name>buffsmith::ModifierRow</name>
    <message>
        <source>loses to a newer one</source>
        <translation>被更新的修正覆盖</translation>
    </message>
    <message>
        <source>loses to a stronger one</source>
        <translation>被更强的修正覆盖</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>无键</translation>
    </message>
    <message>
        <source>source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Remove this modifier</source>
        <translation>移除这条修正</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>已停用</translation>
    </message>
</context>
<context>
    <name>buffsmith::NameList</name>
    <message>
        <source>Type to add one</source>
        <translation>输入以添加</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>buffsmith::NumberBox</name>
    <message>
        <source>&apos;%1&apos; is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
</context>
<context>
    <name>buffsmith::ParamPanel</name>
    <message>
        <source>Make any number a parameter, and its slider appears here.</source>
        <translation>把任意数值设为参数，它的滑块就会出现在这里。</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
</context>
<context>
    <name>buffsmith::ParamSlider</name>
    <message>
        <source>Change %1</source>
        <translation>修改 %1</translation>
    </message>
    <message>
        <source>The chosen variant sets this, so the slider changes the variant.</source>
        <translation>所选变体设置了此参数，因此滑块修改的是该变体。</translation>
    </message>
    <message>
        <source>Not changed: %1 is not a number like 1500, 1.5 or 20%.</source>
        <translation>未更改：%1 不是 1500、1.5 或 20% 这样的数字。</translation>
    </message>
</context>
<context>
    <name>buffsmith::PointsEditor</name>
    <message>
        <source>Paste from a spreadsheet</source>
        <translation>从电子表格粘贴</translation>
    </message>
    <message>
        <source>Remove the chosen points</source>
        <translation>移除选中的点</translation>
    </message>
</context>
<context>
    <name>buffsmith::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1，发生在 %2</translation>
    </message>
    <message>
        <source>%1; did you mean &apos;%2&apos;?</source>
        <translation>%1；是否想写“%2”？</translation>
    </message>
</context>
<context>
    <name>buffsmith::ReferenceField</name>
    <message>
        <source>Go to this %1</source>
        <translation>转到这个%1</translation>
    </message>
    <message>
        <source>Use a new %1</source>
        <translation>新建并使用一个%1</translation>
    </message>
</context>
<context>
    <name>buffsmith::ReferenceList</name>
    <message>
        <source>Detach</source>
        <translation>卸下</translation>
    </message>
</context>
<context>
    <name>buffsmith::RepairList</name>
    <message>
        <source>Make it %1</source>
        <translation>改为 %1</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>移除它</translation>
    </message>
</context>
<context>
    <name>buffsmith::ResultsPanel</name>
    <message>
        <source>Whose damage</source>
        <translation>查看谁的伤害</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>构成</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Dealt by %1</source>
        <translation>%1造成</translation>
    </message>
    <message>
        <source>Taken by %1</source>
        <translation>%1承受</translation>
    </message>
    <message>
        <source>Dealt by team %1</source>
        <translation>队伍%1造成</translation>
    </message>
    <message>
        <source>Taken by team %1</source>
        <translation>队伍%1承受</translation>
    </message>
    <message>
        <source>Damage, effects and stats over time</source>
        <translation>伤害、效果和属性随时间的变化</translation>
    </message>
    <message>
        <source>Where the damage comes from, and what stops it</source>
        <translation>伤害从何而来，又被什么挡下</translation>
    </message>
    <message>
        <source>How much luck matters, from the worst fight to the best</source>
        <translation>运气的影响有多大：从最差的一场到最好的一场</translation>
    </message>
</context>
<context>
    <name>buffsmith::ResultsView</name>
    <message>
        <source>Results show here once the problems are put right.</source>
        <translation>修正问题后，结果会显示在这里。</translation>
    </message>
    <message>
        <source>No fight has finished yet.</source>
        <translation>还没有打完任何一场战斗。</translation>
    </message>
</context>
<context>
    <name>buffsmith::RowList</name>
    <message>
        <source>Show more (%1 left)</source>
        <translation>显示更多（还有 %1 项）</translation>
    </message>
</context>
<context>
    <name>buffsmith::SaveChartDialog</name>
    <message>
        <source>Save chart</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>CSV data</source>
        <translation>CSV 数据</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
</context>
<context>
    <name>buffsmith::ShortLabel</name>
    <message>
        <source>%1; did you mean &apos;%2&apos;?</source>
        <translation>%1；是不是“%2”？</translation>
    </message>
    <message>
        <source>Move or remove</source>
        <translation>移动或移除</translation>
    </message>
</context>
<context>
    <name>buffsmith::SpreadView</name>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最高</translation>
    </message>
</context>
<context>
    <name>buffsmith::StatRow</name>
    <message>
        <source>How this stat&apos;s modifiers combine. It holds for all units.</source>
        <translation>该属性的修正如何合并。对所有单位生效。</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基础值</translation>
    </message>
    <message>
        <source>+ Add source</source>
        <translation>+ 添加来源</translation>
    </message>
    <message>
        <source>Edit the stat</source>
        <translation>编辑属性</translation>
    </message>
    <message>
        <source>%1, where value is %2</source>
        <translation>%1，其中 value 为 %2</translation>
    </message>
</context>
<context>
    <name>buffsmith::StatStack</name>
    <message>
        <source>By source</source>
        <translation>按来源</translation>
    </message>
    <message>
        <source>By key</source>
        <translation>按键名</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>+ Modifier</source>
        <translation>+ 修正</translation>
    </message>
    <message>
        <source>Fold (all units)</source>
        <translation>合并（所有单位）</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基础值</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Stats that it leaves as they are (%1)</source>
        <translation>它未改动的属性（%1）</translation>
    </message>
</context>
<context>
    <name>buffsmith::StatsReadTree</name>
    <message>
        <source>Stats read</source>
        <translation>读取的属性</translation>
    </message>
    <message>
        <source>This hit read no stat.</source>
        <translation>这次命中没有读取属性。</translation>
    </message>
    <message>
        <source>base</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>%1 (effect)</source>
        <translation>%1（效果）</translation>
    </message>
    <message>
        <source>(no key)</source>
        <translation>（无键）</translation>
    </message>
    <message>
        <source>%1, overruled</source>
        <translation>%1（被覆盖）</translation>
    </message>
    <message>
        <source>not active</source>
        <translation>未生效</translation>
    </message>
</context>
<context>
    <name>buffsmith::StatusBar</name>
    <message>
        <source>1 problem</source>
        <translation>1 个问题</translation>
    </message>
    <message>
        <source>%1 problems</source>
        <translation>%1 个问题</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 条警告</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 条警告</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>Results are out of date</source>
        <translation>结果已过期</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>尚无结果</translation>
    </message>
</context>
<context>
    <name>buffsmith::StudyProgress</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>还需 %1 秒</translation>
    </message>
    <message>
        <source>%1 min left</source>
        <translation>还需 %1 分钟</translation>
    </message>
</context>
<context>
    <name>buffsmith::StudyView</name>
    <message>
        <source>%1 on the same luck; ± is the 95% interval</source>
        <translation>相同运气下的 %1；± 为 95% 置信区间</translation>
    </message>
    <message>
        <source>Fighting for a first answer…</source>
        <translation>正在模拟，即将给出初步结果…</translation>
    </message>
</context>
<context>
    <name>buffsmith::SweepView</name>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Matchups</source>
        <translation>对阵</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Shade by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Most telling figure</source>
        <translation>自动选择</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>应用 %1</translation>
    </message>
    <message>
        <source>Puts the value into the design</source>
        <translation>将该值写入设计</translation>
    </message>
    <message>
        <source>Puts the value into the chosen variant</source>
        <translation>将该值写入所选变体</translation>
    </message>
    <message>
        <source>Apply the solved value</source>
        <translation>应用求解结果</translation>
    </message>
</context>
<context>
    <name>buffsmith::TileRow</name>
    <message>
        <source>Headline numbers</source>
        <translation>关键数值</translation>
    </message>
    <message>
        <source>the baseline cannot fight this</source>
        <translation>基准无法进行此战斗</translation>
    </message>
    <message>
        <source>± is the 95% interval of the mean.</source>
        <translation>± 是平均值的 95% 置信区间。</translation>
    </message>
</context>
<context>
    <name>buffsmith::TimelineView</name>
    <message>
        <source>Stack by</source>
        <translation>堆叠方式</translation>
    </message>
    <message>
        <source>By origin</source>
        <translation>按出处</translation>
    </message>
    <message>
        <source>By adjustment</source>
        <translation>按伤害调整</translation>
    </message>
    <message>
        <source>By unit</source>
        <translation>按单位</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>显示形式</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>每秒</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>累计</translation>
    </message>
    <message>
        <source>Single hits</source>
        <translation>逐次命中</translation>
    </message>
    <message>
        <source>Fights shown</source>
        <translation>显示的战斗</translation>
    </message>
    <message>
        <source>Mean of all</source>
        <translation>全部平均</translation>
    </message>
    <message>
        <source>One fight</source>
        <translation>单场战斗</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Smoothing: the seconds that each hit is spread over. At 0 it is just enough to hide the rhythm.</source>
        <translation>平滑：每次命中分摊到多少秒。设为 0 时，自动取刚好抹平攻击节奏的宽度。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>自动平滑</translation>
    </message>
    <message>
        <source>+ Stat</source>
        <translation>+ 属性</translation>
    </message>
    <message>
        <source>Track a stat or pool under the damage</source>
        <translation>在伤害下方跟踪一项属性或资源</translation>
    </message>
</context>
<context>
    <name>buffsmith::VerbRow</name>
    <message>
        <source>Leave the amount alone</source>
        <translation>不改变数值</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>作用</translation>
    </message>
</context>
<context>
    <name>buffsmith::WorthView</name>
    <message>
        <source>Parts</source>
        <translation>组成</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Which parts</source>
        <translation>哪些部分</translation>
    </message>
    <message>
        <source>All parts</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Sources only</source>
        <translation>仅来源</translation>
    </message>
    <message>
        <source>Effects only</source>
        <translation>仅效果</translation>
    </message>
    <message>
        <source>Adjustments only</source>
        <translation>仅伤害调整</translation>
    </message>
    <message>
        <source>Triggers only</source>
        <translation>仅触发器</translation>
    </message>
    <message>
        <source>Whose stats</source>
        <translation>谁的属性</translation>
    </message>
    <message>
        <source>No part of this kind takes part in the scenario.</source>
        <translation>此场景中没有这一类的部分参与。</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>%1 must end in .png, .svg, .pdf or .csv</source>
        <translation>%1 必须以 .png、.svg、.pdf 或 .csv 结尾</translation>
    </message>
    <message>
        <source>the picture would be too large; choose a smaller size or scale</source>
        <translation>图片过大，请减小尺寸或倍率</translation>
    </message>
    <message>
        <source>write it as %1</source>
        <translation>请写成 %1</translation>
    </message>
    <message>
        <source>a time cannot be negative</source>
        <translation>时间不能为负</translation>
    </message>
    <message>
        <source>this does not go with %1</source>
        <translation>不能与 %1 同时使用</translation>
    </message>
    <message>
        <source>there is no hit %1; the fight has %2, counted from 0</source>
        <translation>没有第 %1 次命中；本场共 %2 次，从 0 起计</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no such hit in fight %2</source>
        <translation>“%1”在第 %2 场中没有这样的命中</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of: %2</source>
        <translation>“%1”不在可选范围内：%2</translation>
    </message>
    <message>
        <source>expected a number, not &apos;%1&apos;</source>
        <translation>应为数字，而不是“%1”</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>the scenario has no units</source>
        <translation>场景中没有单位</translation>
    </message>
    <message>
        <source>say what to compare with: --variant NAME, --baseline FILE or --set PATH=VALUE</source>
        <translation>请指定对比对象：--variant NAME、--baseline FILE 或 --set PATH=VALUE</translation>
    </message>
    <message>
        <source>solving varies one number</source>
        <translation>求解只能变动一个数值</translation>
    </message>
    <message>
        <source>Crit</source>
        <translation>暴击</translation>
    </message>
    <message>
        <source>A chance to multiply the hit.</source>
        <translation>有几率使伤害翻倍。</translation>
    </message>
    <message>
        <source>Pseudo-random crit</source>
        <translation>伪随机暴击</translation>
    </message>
    <message>
        <source>A crit that grows likelier after each miss, at the same long-run rate.</source>
        <translation>每次未暴击后几率提高，长期暴击率不变。</translation>
    </message>
    <message>
        <source>Every Nth hit</source>
        <translation>每第 N 次命中</translation>
    </message>
    <message>
        <source>Every 5th hit adds 20% of its base amount.</source>
        <translation>每第 5 次命中附加其基础值的 20%。</translation>
    </message>
    <message>
        <source>Per-stack bonus</source>
        <translation>按层数加成</translation>
    </message>
    <message>
        <source>Hits mark the target, and each mark adds 5% damage.</source>
        <translation>命中会标记目标，每层标记增加 5% 伤害。</translation>
    </message>
    <message>
        <source>Execute</source>
        <translation>斩杀</translation>
    </message>
    <message>
        <source>Double damage to a target under 30% health.</source>
        <translation>对生命低于 30% 的目标造成双倍伤害。</translation>
    </message>
    <message>
        <source>Synergy tiers</source>
        <translation>羁绊档位</translation>
    </message>
    <message>
        <source>More damage with 2, 4 and 6 different warriors on the team.</source>
        <translation>队伍中有 2、4、6 种战士时伤害提高。</translation>
    </message>
    <message>
        <source>Stacking penalty</source>
        <translation>叠加惩罚</translation>
    </message>
    <message>
        <source>Each further damage bonus counts for less than the one before.</source>
        <translation>每多一项伤害加成，其效果都比前一项更低。</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>护甲</translation>
    </message>
    <message>
        <source>Damage is multiplied by 100 / (100 + armour).</source>
        <translation>伤害乘以 100 / (100 + 护甲)。</translation>
    </message>
    <message>
        <source>Flat armour</source>
        <translation>固定值护甲</translation>
    </message>
    <message>
        <source>Armour is taken off each hit, but at least 5% gets through.</source>
        <translation>每次命中减去护甲值，但至少保留 5%。</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>闪避</translation>
    </message>
    <message>
        <source>A chance to cancel the hit.</source>
        <translation>有几率取消命中。</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>护盾</translation>
    </message>
    <message>
        <source>A pool that absorbs damage, after all else.</source>
        <translation>在最后吸收伤害的资源。</translation>
    </message>
    <message>
        <source>Lifesteal</source>
        <translation>吸血</translation>
    </message>
    <message>
        <source>Heals for a share of the damage dealt.</source>
        <translation>按造成伤害的一定比例治疗自身。</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>反伤</translation>
    </message>
    <message>
        <source>Returns a share of the damage taken.</source>
        <translation>反弹所受伤害的一部分。</translation>
    </message>
    <message>
        <source>Proc with a cooldown</source>
        <translation>带冷却的触发</translation>
    </message>
    <message>
        <source>A 20% chance of an extra hit, at most once in 5 s.</source>
        <translation>20% 几率追加一次命中，每 5 秒最多一次。</translation>
    </message>
    <message>
        <source>Damage over time</source>
        <translation>持续伤害</translation>
    </message>
    <message>
        <source>Pandemic refresh</source>
        <translation>顺延刷新</translation>
    </message>
    <message>
        <source>Damage over time that keeps up to 30% of its duration when it is renewed.</source>
        <translation>刷新时最多保留 30% 持续时间的持续伤害。</translation>
    </message>
    <message>
        <source>Aura</source>
        <translation>光环</translation>
    </message>
    <message>
        <source>Allies deal 10% more damage while it lives.</source>
        <translation>它存活期间，友方伤害提高 10%。</translation>
    </message>
    <message>
        <source>Shorter debuffs (tenacity)</source>
        <translation>缩短减益（韧性）</translation>
    </message>
    <message>
        <source>The effects now tagged debuff last 30% less on it.</source>
        <translation>当前带 debuff 标签的效果在它身上缩短 30%。</translation>
    </message>
    <message>
        <source>A walker that leaks</source>
        <translation>会漏掉的行进怪</translation>
    </message>
    <message>
        <source>Walks along a path at its speed, and leaks at the end.</source>
        <translation>按自身速度沿路径行进，到终点即算漏怪。</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>相乘</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>相加</translation>
    </message>
    <message>
        <source>Any is true</source>
        <translation>任一为真</translation>
    </message>
    <message>
        <source>All are true</source>
        <translation>全部为真</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>取最大</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>取最小</translation>
    </message>
    <message>
        <source>Newest wins</source>
        <translation>取最新</translation>
    </message>
    <message>
        <source>Add factors</source>
        <translation>倍率相加</translation>
    </message>
    <message>
        <source>Complement</source>
        <translation>补数相乘</translation>
    </message>
    <message>
        <source>a straight line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>阶梯</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a percentage</source>
        <translation>百分比</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>healing</source>
        <translation>治疗</translation>
    </message>
    <message>
        <source>itself</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>the source</source>
        <translation>攻方</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>the caster</source>
        <translation>施加者</translation>
    </message>
    <message>
        <source>the first enemy</source>
        <translation>第一个敌人</translation>
    </message>
    <message>
        <source>all enemies</source>
        <translation>所有敌人</translation>
    </message>
    <message>
        <source>all allies</source>
        <translation>所有友方</translation>
    </message>
    <message>
        <source>holder</source>
        <translation>每个持有者</translation>
    </message>
    <message>
        <source>caster</source>
        <translation>每个施加者</translation>
    </message>
    <message>
        <source>application</source>
        <translation>每次施加</translation>
    </message>
    <message>
        <source>source: hits it deals</source>
        <translation>攻方：它造成的命中</translation>
    </message>
    <message>
        <source>target: hits it takes</source>
        <translation>守方：它受到的命中</translation>
    </message>
    <message>
        <source>enemies</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>allies</source>
        <translation>友方</translation>
    </message>
    <message>
        <source>all together</source>
        <translation>全部同时</translation>
    </message>
    <message>
        <source>one at a time</source>
        <translation>逐层</translation>
    </message>
    <message>
        <source>dealing a hit</source>
        <translation>造成命中时</translation>
    </message>
    <message>
        <source>taking a hit</source>
        <translation>受到命中时</translation>
    </message>
    <message>
        <source>healing someone</source>
        <translation>进行治疗时</translation>
    </message>
    <message>
        <source>being healed</source>
        <translation>受到治疗时</translation>
    </message>
    <message>
        <source>a kill</source>
        <translation>击杀时</translation>
    </message>
    <message>
        <source>its death</source>
        <translation>死亡时</translation>
    </message>
    <message>
        <source>using an ability</source>
        <translation>使用技能时</translation>
    </message>
    <message>
        <source>the mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>the 5th percentile</source>
        <translation>第 5 百分位</translation>
    </message>
    <message>
        <source>the median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>the 95th percentile</source>
        <translation>第 95 百分位</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation>无作用</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>%1 chance</source>
        <translation>%1 几率</translation>
    </message>
    <message>
        <source>with chance %1</source>
        <translation>几率为 %1</translation>
    </message>
    <message>
        <source>it</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>if %1</source>
        <translation>若 %1</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1带有 %2</translation>
    </message>
    <message>
        <source> and </source>
        <translation> 且 </translation>
    </message>
    <message>
        <source>one %2 in %1</source>
        <translation>每 %1 次 %2 中的一次</translation>
    </message>
    <message>
        <source>every %1st %2</source>
        <translation>每第 %1 次%2</translation>
    </message>
    <message>
        <source>every %1nd %2</source>
        <translation>每第 %1 次%2</translation>
    </message>
    <message>
        <source>every %1rd %2</source>
        <translation>每第 %1 次%2</translation>
    </message>
    <message>
        <source>every %1th %2</source>
        <translation>每第 %1 次%2</translation>
    </message>
    <message>
        <source>heal</source>
        <translation>治疗</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation> %1 %2</translation>
    </message>
    <message>
        <source>pseudo-random</source>
        <translation>伪随机</translation>
    </message>
    <message>
        <source>%1 s cooldown</source>
        <translation>冷却 %1 秒</translation>
    </message>
    <message>
        <source>each %1</source>
        <translation>每次%1</translation>
    </message>
    <message>
        <source>add %1</source>
        <translation>加上 %1</translation>
    </message>
    <message>
        <source>multiply by %1</source>
        <translation>乘以 %1</translation>
    </message>
    <message>
        <source>set to %1</source>
        <translation>设为 %1</translation>
    </message>
    <message>
        <source>absorb from %1</source>
        <translation>由 %1 吸收</translation>
    </message>
    <message>
        <source>cancel it</source>
        <translation>将其取消</translation>
    </message>
    <message>
        <source>%1 (on hit.%2)</source>
        <translation>%1（作用于 hit.%2）</translation>
    </message>
    <message>
        <source>tag it %1</source>
        <translation>加上标签 %1</translation>
    </message>
    <message>
        <source>then %1</source>
        <translation>然后%1</translation>
    </message>
    <message>
        <source>%1 dealt</source>
        <translation>造成%1</translation>
    </message>
    <message>
        <source>%1 taken</source>
        <translation>受到%1</translation>
    </message>
    <message>
        <source>use of %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>ability used</source>
        <translation>使用技能</translation>
    </message>
    <message>
        <source>death</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>kill</source>
        <translation>击杀</translation>
    </message>
    <message>
        <source>on death</source>
        <translation>死亡时</translation>
    </message>
    <message>
        <source>secondary hits too</source>
        <translation>含次生命中</translation>
    </message>
    <message>
        <source>every %1 s</source>
        <translation>每 %1 秒</translation>
    </message>
    <message>
        <source>busy for %1 s</source>
        <translation>占用 %1 秒</translation>
    </message>
    <message>
        <source>first after %1 s</source>
        <translation>%1 秒后首次使用</translation>
    </message>
    <message>
        <source>aimed at %1</source>
        <translation>目标为%1</translation>
    </message>
    <message>
        <source>all %1</source>
        <translation>所有%1</translation>
    </message>
    <message>
        <source>%1 of the %2</source>
        <translation>%1 个%2</translation>
    </message>
    <message>
        <source>where %1</source>
        <translation>满足 %1</translation>
    </message>
    <message>
        <source>except %1</source>
        <translation>除%1外</translation>
    </message>
    <message>
        <source>with the lowest %1</source>
        <translation>取 %1 最低者</translation>
    </message>
    <message>
        <source>at random</source>
        <translation>随机选取</translation>
    </message>
    <message>
        <source> </source>
        <translation> </translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>deal %1</source>
        <translation>造成伤害 %1</translation>
    </message>
    <message>
        <source>heal %1</source>
        <translation>治疗 %1</translation>
    </message>
    <message>
        <source>apply %1</source>
        <translation>施加 %1</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>dispel %1</source>
        <translation>驱散 %1</translation>
    </message>
    <message>
        <source>change %1 by %2</source>
        <translation>使 %1 变化 %2</translation>
    </message>
    <message>
        <source>leave the fight</source>
        <translation>离开战斗</translation>
    </message>
    <message>
        <source>remove the %1 modifier of %2</source>
        <translation>移除 %2 对 %1 的修正</translation>
    </message>
    <message>
        <source>set the %1 modifier of %2 to %3</source>
        <translation>把 %2 对 %1 的修正设为 %3</translation>
    </message>
    <message>
        <source>only the doer&apos;s own</source>
        <translation>仅限执行者施加的</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>由%1执行</translation>
    </message>
    <message>
        <source>%2 to %1</source>
        <translation>对%1%2</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>为%2%1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>for %1 s</source>
        <translation>持续 %1 秒</translation>
    </message>
    <message>
        <source>until removed</source>
        <translation>持续到被移除</translation>
    </message>
    <message>
        <source>stacks without limit</source>
        <translation>层数无上限</translation>
    </message>
    <message>
        <source>up to %1 stacks</source>
        <translation>最多 %1 层</translation>
    </message>
    <message>
        <source>one for each caster</source>
        <translation>每个施加者各一份</translation>
    </message>
    <message>
        <source>one for each application</source>
        <translation>每次施加各一份</translation>
    </message>
    <message>
        <source>stacks run out one at a time</source>
        <translation>逐层消失</translation>
    </message>
    <message>
        <source>renewed to %1 s</source>
        <translation>刷新为 %1 秒</translation>
    </message>
    <message>
        <source>applied only if %1</source>
        <translation>仅当 %1 时施加</translation>
    </message>
    <message>
        <source>active while %1</source>
        <translation>在 %1 时生效</translation>
    </message>
    <message>
        <source>ends with its caster</source>
        <translation>随施加者结束</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>其中 %1</translation>
    </message>
    <message>
        <source>carries %1</source>
        <translation>携带 %1</translation>
    </message>
    <message>
        <source>gives the tag %1</source>
        <translation>赋予标签 %1</translation>
    </message>
    <message>
        <source>blocks %1</source>
        <translation>阻挡 %1</translation>
    </message>
    <message>
        <source>when applied</source>
        <translation>施加时</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>when it runs out</source>
        <translation>到期时</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>team %1</source>
        <translation>队伍 %1</translation>
    </message>
    <message>
        <source>arrives at %1 s</source>
        <translation>%1 秒时登场</translation>
    </message>
    <message>
        <source>%1 s apart</source>
        <translation>间隔 %1 秒</translation>
    </message>
    <message>
        <source>leaves after %1 s</source>
        <translation>%1 秒后离场</translation>
    </message>
    <message>
        <source>immortal</source>
        <translation>不死</translation>
    </message>
    <message>
        <source>starts with %1</source>
        <translation>初始带有 %1</translation>
    </message>
    <message>
        <source>at %1 s</source>
        <translation>%1 秒时</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>此处应为数字</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given twice</source>
        <translation>“%1”出现了两次</translation>
    </message>
    <message>
        <source>nothing was pasted: &apos;%1&apos; is no number</source>
        <translation>未粘贴：“%1”不是数字</translation>
    </message>
    <message>
        <source>nothing was pasted: copy two columns, x and y</source>
        <translation>未粘贴：请复制 x 和 y 两列</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no value</source>
        <translation>“%1”没有值</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a name: use letters, digits and _, and no digit first</source>
        <translation>“%1”不是有效的名称：请使用文字、数字和 _，且不以数字开头</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds the wrong kind of value</source>
        <translation>“%1”的值类型不对</translation>
    </message>
    <message>
        <source>unknown field &apos;%1&apos;</source>
        <translation>未知字段“%1”</translation>
    </message>
    <message>
        <source>Hits poison the target for 10 damage a second.</source>
        <translation>命中使目标中毒，每秒造成 10 点伤害。</translation>
    </message>
    <message>
        <source>direct</source>
        <translation>直接</translation>
    </message>
    <message>
        <source>whenever it can</source>
        <translation>只要可用</translation>
    </message>
    <message>
        <source>Two modifiers of 1.5 give 2.25 times the base.</source>
        <translation>两个 1.5 的修正得到基础值的 2.25 倍。</translation>
    </message>
    <message>
        <source>Modifiers of 10 and 5 give 15 more than the base.</source>
        <translation>10 和 5 两个修正使基础值增加 15。</translation>
    </message>
    <message>
        <source>1 if the base or any modifier is not 0; else 0.</source>
        <translation>基础值或任一修正不为 0 时为 1，否则为 0。</translation>
    </message>
    <message>
        <source>0 if the base or any modifier is 0; else 1.</source>
        <translation>基础值或任一修正为 0 时为 0，否则为 1。</translation>
    </message>
    <message>
        <source>The largest of the base and the modifiers.</source>
        <translation>取基础值和各修正中最大的。</translation>
    </message>
    <message>
        <source>The smallest of the base and the modifiers.</source>
        <translation>取基础值和各修正中最小的。</translation>
    </message>
    <message>
        <source>The newest modifier takes the place of the base and the others.</source>
        <translation>最新的修正取代基础值和其他修正。</translation>
    </message>
    <message>
        <source>Bonuses add up: two modifiers of 1.5 give twice the base.</source>
        <translation>加成相加：两个 1.5 的修正得到基础值的 2 倍。</translation>
    </message>
    <message>
        <source>For resistance and evasion: two modifiers of 50% give 75%.</source>
        <translation>用于抗性和闪避：两个 50% 的修正得到 75%。</translation>
    </message>
    <message>
        <source>with the highest %1</source>
        <translation>取 %1 最高者</translation>
    </message>
    <message>
        <source>this needs a pool named &apos;health&apos;, and something else has that name: rename that first, for instance to max_health</source>
        <translation>这需要名为“health”的资源，但该名称已被占用：请先给占用者改名，例如改为 max_health</translation>
    </message>
    <message>
        <source>a design is an object in { } with &quot;format&quot;: 1</source>
        <translation>设计应是写在 { } 中并带有 &quot;format&quot;: 1 的对象</translation>
    </message>
    <message>
        <source>the design has no scenario to run</source>
        <translation>设计中没有可运行的场景</translation>
    </message>
    <message>
        <source>there is no %1 named &apos;%2&apos;</source>
        <translation>没有名为“%2”的%1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; ends a chain deeper than the limit of 200</source>
        <translation>到“%1”为止的依赖链超过了 200 层的上限</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>此处应为带引号的文本</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>此处应为 true 或 false</translation>
    </message>
    <message>
        <source>expected text that is not empty</source>
        <translation>文本不能为空</translation>
    </message>
    <message>
        <source>expected an object in { }</source>
        <translation>此处应为 { } 中的对象</translation>
    </message>
    <message>
        <source>expected a list in [ ]</source>
        <translation>此处应为 [ ] 中的列表</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; is used twice</source>
        <translation>名称“%1”重复了</translation>
    </message>
    <message>
        <source>expected a name in quotes</source>
        <translation>此处应为带引号的名称</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no meaning here</source>
        <translation>“%1”在此处没有意义</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither an entry of this scenario nor one of: %2</source>
        <translation>“%1”既不是本场景的参战方，也不属于：%2</translation>
    </message>
    <message>
        <source>expected a list of one or more points, each [x, y]</source>
        <translation>此处应为至少一个点的列表，每个点写作 [x, y]</translation>
    </message>
    <message>
        <source>expected two numbers, [x, y]</source>
        <translation>此处应为两个数字：[x, y]</translation>
    </message>
    <message>
        <source>x must rise from point to point</source>
        <translation>x 必须逐点递增</translation>
    </message>
    <message>
        <source>&apos;%1&apos; goes only with: %2</source>
        <translation>“%1”只能与以下内容搭配：%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>%1 s is under the limit of 1 ms</source>
        <translation>%1 秒低于 1 毫秒的下限</translation>
    </message>
    <message>
        <source>must be 1 or more, not %1</source>
        <translation>必须不小于 1，而不是 %1</translation>
    </message>
    <message>
        <source>must be above 0 and at most 1,000,000, not %1</source>
        <translation>必须大于 0 且不超过 1,000,000，而不是 %1</translation>
    </message>
    <message>
        <source>a count cannot be negative, but this is %1</source>
        <translation>数量不能为负，但此处为 %1</translation>
    </message>
    <message>
        <source>a time cannot be negative, but this is %1 s</source>
        <translation>时间不能为负，但此处为 %1 秒</translation>
    </message>
    <message>
        <source>%1 s is past the limit of 100,000 s for a scenario</source>
        <translation>%1 秒超过了场景 100,000 秒的上限</translation>
    </message>
    <message>
        <source>a function cannot call itself: %1</source>
        <translation>函数不能调用自身：%1</translation>
    </message>
    <message>
        <source>with its functions written out, this is past the limit of 100,000 operations</source>
        <translation>展开函数后，超过了 100,000 次运算的上限</translation>
    </message>
    <message>
        <source>past the limit of 10,000 units in a scenario</source>
        <translation>超过了每个场景 10,000 个单位的上限</translation>
    </message>
    <message>
        <source>&apos;%1&apos; reads %2, so only an effect can carry it</source>
        <translation>“%1”读取了 %2，因此只能由效果携带</translation>
    </message>
    <message>
        <source>&apos;%1&apos; reads input.%2, which this effect does not have</source>
        <translation>“%1”读取了 input.%2，但此效果没有该输入</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a built-in word</source>
        <translation>“%1”是内置词</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does nothing without &apos;%2&apos;</source>
        <translation>没有“%2”时，“%1”不起作用</translation>
    </message>
    <message>
        <source>this version of Buffsmith reads format 1, not %1</source>
        <translation>此版本的 Buffsmith 只能读取格式 1，而不是 %1</translation>
    </message>
    <message>
        <source>a %1 is named &apos;%2&apos; too</source>
        <translation>已有一个%1名为“%2”</translation>
    </message>
    <message>
        <source>must be above 0</source>
        <translation>必须大于 0</translation>
    </message>
    <message>
        <source>the fold &apos;min&apos; needs a base</source>
        <translation>合并方式“min”需要基础值</translation>
    </message>
    <message>
        <source>a stat needs a &apos;fold&apos;, a &apos;formula&apos; or both</source>
        <translation>属性需要合并方式或公式，也可两者兼有</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no fold, so it takes no base or modifiers</source>
        <translation>“%1”没有合并方式，因此不接受基础值或修正</translation>
    </message>
    <message>
        <source>only one of these can be given: %1</source>
        <translation>以下各项只能填写一项：%1</translation>
    </message>
    <message>
        <source>one of these is needed: %1</source>
        <translation>需要填写以下其中一项：%1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a modifier with this source and key already; give one another key</source>
        <translation>“%1”已有相同来源和键的修正；请为其中一个换个键</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is listed twice, but runs once</source>
        <translation>“%1”列出了两次，但只会执行一次</translation>
    </message>
    <message>
        <source>no effect has the tag &apos;%1&apos;</source>
        <translation>没有效果带有标签“%1”</translation>
    </message>
    <message>
        <source>an ability needs a &apos;cooldown&apos; or a &apos;busy&apos; time, or it would be used without end</source>
        <translation>技能需要冷却或占用时间，否则会被无限次使用</translation>
    </message>
    <message>
        <source>&apos;to&apos; is missing; say who receives this, such as self, source or target</source>
        <translation>缺少“to”；请指明接受者，如 self、source 或 target</translation>
    </message>
    <message>
        <source>there is no input named &apos;%1&apos;</source>
        <translation>没有名为“%1”的输入</translation>
    </message>
    <message>
        <source>an ability has one target; put the count in an action&apos;s &apos;to&apos;</source>
        <translation>技能只有一个目标；请把数量写在动作的“to”中</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already means a receiver; give this entry another name</source>
        <translation>“%1”已用来表示接受者；请为此参战方另取名称</translation>
    </message>
    <message>
        <source>a team and an entry are both named &apos;%1&apos;</source>
        <translation>有队伍和参战方同名为“%1”</translation>
    </message>
    <message>
        <source>must be a whole number from 1 to 1,000,000,000</source>
        <translation>必须是 1 到 1,000,000,000 之间的整数</translation>
    </message>
    <message>
        <source>this depends on itself: %1; to freeze a number, make it an effect&apos;s input</source>
        <translation>此项依赖于自身：%1；若要固定某个数值，请把它设为效果的输入</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB</source>
        <translation>%1 超过了 %2 MiB 的大小上限</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What formulas and other entries call it: letters, digits and _.</source>
        <translation>公式和其他条目引用它时所用的名字：文字、数字和 _。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>显示名</translation>
    </message>
    <message>
        <source>Shown in place of the name, in charts and tables.</source>
        <translation>在图表和表格中代替名称显示。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>For people; it changes nothing in a fight.</source>
        <translation>仅供阅读，不影响战斗。</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>Keeps it in the design, but out of the fight.</source>
        <translation>保留在设计中，但不参与战斗。</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>A condition, such as hit.has(&apos;physical&apos;).</source>
        <translation>一个条件，如 hit.has(&apos;physical&apos;)。</translation>
    </message>
    <message>
        <source>Every Nth time</source>
        <translation>每第 N 次</translation>
    </message>
    <message>
        <source>Passes on every Nth try that met the condition.</source>
        <translation>每满足条件 N 次通过一次。</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>How likely it is to pass, such as 25%.</source>
        <translation>通过的可能性，如 25%。</translation>
    </message>
    <message>
        <source>Pseudo-random</source>
        <translation>伪随机</translation>
    </message>
    <message>
        <source>Grows likelier after each miss, at the same long-run rate.</source>
        <translation>每次未触发后概率提高，长期触发率不变。</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>冷却</translation>
    </message>
    <message>
        <source>Seconds before it can pass again.</source>
        <translation>再次通过前需等待的秒数。</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>结构定义</translation>
    </message>
    <message>
        <source>Where a text editor finds the schema of this file.</source>
        <translation>文本编辑器查找此文件结构定义的位置。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>The version of the file format.</source>
        <translation>文件格式的版本。</translation>
    </message>
    <message>
        <source>The title of the design, shown on charts and reports.</source>
        <translation>设计的标题，显示在图表和报告上。</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Numbers with a slider, which any formula can read.</source>
        <translation>带滑块的数值，任何公式都可读取。</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>数值表</translation>
    </message>
    <message>
        <source>Curves and tiers, read as name(x).</source>
        <translation>曲线和档位，以 名称(x) 读取。</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Formulas with a name, to write once and use often.</source>
        <translation>有名称的公式，写一次即可反复使用。</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>合并方式</translation>
    </message>
    <message>
        <source>Your own ways to combine modifiers.</source>
        <translation>自定义的修正合并方式。</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Numbers that every unit has, and that modifiers change.</source>
        <translation>每个单位都有、可被修正改变的数值。</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Amounts that drain and fill, such as health and mana.</source>
        <translation>会消耗和恢复的量，如生命和法力。</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>The steps of a hit, in order.</source>
        <translation>一次命中依次经过的步骤。</translation>
    </message>
    <message>
        <source>Adjustments</source>
        <translation>伤害调整</translation>
    </message>
    <message>
        <source>Rules that change a hit, such as crit and armour.</source>
        <translation>改变一次命中的规则，如暴击和护甲。</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Buffs, debuffs and damage over time.</source>
        <translation>增益、减益和持续伤害。</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>The kinds of fighter.</source>
        <translation>参战者的种类。</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Who fights whom, and for how long.</source>
        <translation>谁与谁交战，持续多久。</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Named sets of changes, to compare with the design.</source>
        <translation>一组有名称的改动，用来与设计对比。</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Goals that the balance must keep meeting.</source>
        <translation>数值平衡必须始终满足的目标。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>The number that formulas read.</source>
        <translation>公式读取到的数值。</translation>
    </message>
    <message>
        <source>Slider from</source>
        <translation>滑块下限</translation>
    </message>
    <message>
        <source>The low end of its slider.</source>
        <translation>滑块的最小值。</translation>
    </message>
    <message>
        <source>Slider to</source>
        <translation>滑块上限</translation>
    </message>
    <message>
        <source>The high end of its slider.</source>
        <translation>滑块的最大值。</translation>
    </message>
    <message>
        <source>Slider step</source>
        <translation>滑块步长</translation>
    </message>
    <message>
        <source>How far one notch of its slider goes.</source>
        <translation>滑块每格的变化量。</translation>
    </message>
    <message>
        <source>Between points</source>
        <translation>点与点之间</translation>
    </message>
    <message>
        <source>Slide from point to point, or hold each value until the next.</source>
        <translation>在点之间平滑过渡，或保持数值直到下一个点。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>数据点</translation>
    </message>
    <message>
        <source>Pairs of x and y, with x rising. The end values hold beyond the ends.</source>
        <translation>成对的 x 和 y，x 递增。超出两端时取端点的值。</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>形参</translation>
    </message>
    <message>
        <source>The names of the values that it is given.</source>
        <translation>传入的各个值的名称。</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>May read its arguments, parameters, tables and other functions.</source>
        <translation>可读取其形参、参数、数值表和其他函数。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>每步计算</translation>
    </message>
    <message>
        <source>Gives the next total from acc (so far), x (the modifier), base and rank.</source>
        <translation>由 acc（当前累计）、x（修正值）、base 和 rank 得出新的累计值。</translation>
    </message>
    <message>
        <source>Default base</source>
        <translation>默认基础值</translation>
    </message>
    <message>
        <source>Where a stat starts if it gives no base.</source>
        <translation>属性未给出基础值时的起点。</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>合并方式</translation>
    </message>
    <message>
        <source>How its modifiers combine. Without one, the stat is just its formula.</source>
        <translation>各修正如何合并。不选时，属性就等于其公式。</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基础值</translation>
    </message>
    <message>
        <source>Its value before any modifier, for units that give none.</source>
        <translation>单位未自行指定时，修正之前的数值。</translation>
    </message>
    <message>
        <source>Works the stat out from others; &apos;value&apos; is its folded modifiers.</source>
        <translation>由其他属性算出此属性；value 是修正合并后的值。</translation>
    </message>
    <message>
        <source>Same key</source>
        <translation>同键合并</translation>
    </message>
    <message>
        <source>Reduces modifiers that share a key to one: max keeps the strongest.</source>
        <translation>先把同键的修正合为一个：取最大即只保留最强的。</translation>
    </message>
    <message>
        <source>Show as</source>
        <translation>显示为</translation>
    </message>
    <message>
        <source>For display only.</source>
        <translation>仅影响显示。</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The most it holds. Leave empty for no limit.</source>
        <translation>最多可容纳的量。留空表示不限。</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>初始值</translation>
    </message>
    <message>
        <source>Leave empty to start full, and to grow when the maximum grows.</source>
        <translation>留空表示初始为满，并随上限提高而增加。</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>作用方</translation>
    </message>
    <message>
        <source>Source: on hits that its carrier deals. Target: on hits that it takes.</source>
        <translation>攻方：作用于携带者造成的命中。守方：作用于其承受的命中。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>改动</translation>
    </message>
    <message>
        <source>Whether it changes damage or healing.</source>
        <translation>改变的是伤害还是治疗。</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>When in the hit it runs. Leave empty for the first stage.</source>
        <translation>在命中的哪个阶段执行。留空表示第一个阶段。</translation>
    </message>
    <message>
        <source>Adds this to the hit.</source>
        <translation>把此值加到命中上。</translation>
    </message>
    <message>
        <source>Multiply by</source>
        <translation>乘以</translation>
    </message>
    <message>
        <source>Multiplies the hit by this.</source>
        <translation>把命中乘以此值。</translation>
    </message>
    <message>
        <source>Set to</source>
        <translation>设为</translation>
    </message>
    <message>
        <source>Makes the hit exactly this.</source>
        <translation>把命中直接设为此值。</translation>
    </message>
    <message>
        <source>Absorb from</source>
        <translation>用资源吸收</translation>
    </message>
    <message>
        <source>Takes what it can of the hit from this pool.</source>
        <translation>用此资源尽可能抵消命中。</translation>
    </message>
    <message>
        <source>Cancel the hit</source>
        <translation>取消命中</translation>
    </message>
    <message>
        <source>Nothing lands and no trigger fires.</source>
        <translation>不产生任何结果，也不引发触发器。</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Works on the scratch value hit.NAME instead of the amount.</source>
        <translation>改为作用于临时值 hit.名称，而不是命中量。</translation>
    </message>
    <message>
        <source>Tag the hit</source>
        <translation>为命中加标签</translation>
    </message>
    <message>
        <source>A tag for later rules to test, such as crit.</source>
        <translation>供后续规则判断的标签，如 crit。</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>随后</translation>
    </message>
    <message>
        <source>Actions to run after it has changed the hit.</source>
        <translation>改变命中之后执行的动作。</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Words for has(&apos;tag&apos;) to test. The tag a.b also counts as a.</source>
        <translation>供 has(&apos;标签&apos;) 判断的词。标签 a.b 同时算作 a。</translation>
    </message>
    <message>
        <source>The adjustments that it carries.</source>
        <translation>它携带的伤害调整。</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>What it does when something happens.</source>
        <translation>某件事发生时它会做什么。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>Seconds that it lasts. Empty: until removed. 0: instant.</source>
        <translation>持续的秒数。留空：直到被移除。0：瞬时。</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>What happens when it is applied again.</source>
        <translation>再次施加时会怎样。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Numbers frozen when it is applied, read as input.NAME.</source>
        <translation>施加时固定下来的数值，以 input.名称 读取。</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>What it does to its holder&apos;s stats.</source>
        <translation>它对持有者属性的影响。</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>免疫</translation>
    </message>
    <message>
        <source>Effects with one of these tags cannot be applied to its holder.</source>
        <translation>带有这些标签之一的效果无法施加给持有者。</translation>
    </message>
    <message>
        <source>Applies only if</source>
        <translation>施加条件</translation>
    </message>
    <message>
        <source>A condition that can refuse an application.</source>
        <translation>不满足此条件时不会施加。</translation>
    </message>
    <message>
        <source>Active only while</source>
        <translation>生效条件</translation>
    </message>
    <message>
        <source>While this is false it does nothing; its clocks run on.</source>
        <translation>不满足时不起作用，但计时照常进行。</translation>
    </message>
    <message>
        <source>Tick every</source>
        <translation>结算间隔</translation>
    </message>
    <message>
        <source>Seconds between ticks.</source>
        <translation>两次周期结算之间的秒数。</translation>
    </message>
    <message>
        <source>Tick at the start</source>
        <translation>开始时结算</translation>
    </message>
    <message>
        <source>Also ticks when it is first applied.</source>
        <translation>首次施加时也结算一次。</translation>
    </message>
    <message>
        <source>End on a partial tick</source>
        <translation>结束时按比例结算</translation>
    </message>
    <message>
        <source>A last tick, scaled by the share of the period gone by.</source>
        <translation>最后再结算一次，按周期已过去的比例折算。</translation>
    </message>
    <message>
        <source>When applied</source>
        <translation>施加时</translation>
    </message>
    <message>
        <source>Actions to run at every application.</source>
        <translation>每次施加时执行的动作。</translation>
    </message>
    <message>
        <source>At each tick</source>
        <translation>每次结算时</translation>
    </message>
    <message>
        <source>Actions to run at each tick.</source>
        <translation>每次周期结算时执行的动作。</translation>
    </message>
    <message>
        <source>When it runs out</source>
        <translation>到期时</translation>
    </message>
    <message>
        <source>Actions to run when it times out, not when it is removed.</source>
        <translation>到期时执行的动作；被移除时不执行。</translation>
    </message>
    <message>
        <source>Ends with its caster</source>
        <translation>随施放者结束</translation>
    </message>
    <message>
        <source>For auras: it ends when its caster dies or leaves.</source>
        <translation>用于光环：施放者死亡或离场时结束。</translation>
    </message>
    <message>
        <source>Most stacks</source>
        <translation>最大层数</translation>
    </message>
    <message>
        <source>The most stacks; with one for each application, the most instances.</source>
        <translation>层数上限；若每次施加各自独立，则为实例数上限。</translation>
    </message>
    <message>
        <source>One instance for each</source>
        <translation>实例划分</translation>
    </message>
    <message>
        <source>Share one instance, or keep one per caster or application.</source>
        <translation>共用一个实例，或按施放者、按每次施加各自独立。</translation>
    </message>
    <message>
        <source>Time left after</source>
        <translation>刷新后剩余时间</translation>
    </message>
    <message>
        <source>Seconds left when applied again, from remaining and duration.</source>
        <translation>再次施加后的剩余秒数，由 remaining 和 duration 算出。</translation>
    </message>
    <message>
        <source>Restart the tick</source>
        <translation>重置结算计时</translation>
    </message>
    <message>
        <source>Each application puts the next tick a full period away.</source>
        <translation>每次施加都把下次结算推迟到一个完整周期之后。</translation>
    </message>
    <message>
        <source>Stacks run out</source>
        <translation>层数到期方式</translation>
    </message>
    <message>
        <source>All together, or one at a time.</source>
        <translation>一起消失，或逐层消失。</translation>
    </message>
    <message>
        <source>Stat</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>The stat that it changes.</source>
        <translation>它改变的属性。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Tells one source&apos;s modifiers apart, and groups those of several.</source>
        <translation>区分同一来源的多个修正，也把不同来源的修正归为一组。</translation>
    </message>
    <message>
        <source>What the stat&apos;s fold takes in.</source>
        <translation>参与该属性合并的数值。</translation>
    </message>
    <message>
        <source>Base stats</source>
        <translation>基础属性</translation>
    </message>
    <message>
        <source>Its own base values.</source>
        <translation>它自己的基础值。</translation>
    </message>
    <message>
        <source>Its gear, talents and other sources.</source>
        <translation>它的装备、天赋和其他来源。</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>初始效果</translation>
    </message>
    <message>
        <source>Effects that it applies to itself on arrival.</source>
        <translation>入场时对自己施加的效果。</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>What it does of its own accord, in order of priority.</source>
        <translation>它主动做的事，按优先级排列。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>时机</translation>
    </message>
    <message>
        <source>The event that fires it.</source>
        <translation>引发它的事件。</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Fires for this ability only.</source>
        <translation>仅对此技能触发。</translation>
    </message>
    <message>
        <source>Also on secondary hits</source>
        <translation>次级命中也触发</translation>
    </message>
    <message>
        <source>Also fires for hits from ticks and other triggers.</source>
        <translation>周期结算和其他触发器造成的命中也会触发。</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>The actions to run, in order.</source>
        <translation>依次执行的动作。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Whom it is aimed at.</source>
        <translation>它瞄准谁。</translation>
    </message>
    <message>
        <source>It waits until this is true.</source>
        <translation>等到满足此条件才使用。</translation>
    </message>
    <message>
        <source>Seconds before it can be used again.</source>
        <translation>再次使用前需等待的秒数。</translation>
    </message>
    <message>
        <source>Busy for</source>
        <translation>占用时间</translation>
    </message>
    <message>
        <source>Seconds for which the unit&apos;s abilities with a busy time must wait.</source>
        <translation>该单位带有占用时间的技能需等待的秒数。</translation>
    </message>
    <message>
        <source>First after</source>
        <translation>首次延迟</translation>
    </message>
    <message>
        <source>Seconds from arrival until it can be used.</source>
        <translation>从入场到可以使用的秒数。</translation>
    </message>
    <message>
        <source>Deal damage</source>
        <translation>造成伤害</translation>
    </message>
    <message>
        <source>The base amount of the hit.</source>
        <translation>命中的基础量。</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>治疗</translation>
    </message>
    <message>
        <source>The base amount of the heal.</source>
        <translation>治疗的基础量。</translation>
    </message>
    <message>
        <source>Apply effect</source>
        <translation>施加效果</translation>
    </message>
    <message>
        <source>The effect to apply.</source>
        <translation>要施加的效果。</translation>
    </message>
    <message>
        <source>Remove effect</source>
        <translation>移除效果</translation>
    </message>
    <message>
        <source>The effect to take stacks from.</source>
        <translation>要扣除层数的效果。</translation>
    </message>
    <message>
        <source>Dispel</source>
        <translation>驱散</translation>
    </message>
    <message>
        <source>Removes every effect that has this tag.</source>
        <translation>移除所有带此标签的效果。</translation>
    </message>
    <message>
        <source>Change pool</source>
        <translation>改变资源</translation>
    </message>
    <message>
        <source>Fills or drains a pool, with no hit and no death.</source>
        <translation>恢复或消耗资源，不算命中，也不会致死。</translation>
    </message>
    <message>
        <source>Leave the fight</source>
        <translation>离场</translation>
    </message>
    <message>
        <source>The receiver leaves, and counts as a leak.</source>
        <translation>接受者离场，计为一次漏怪。</translation>
    </message>
    <message>
        <source>Set modifier</source>
        <translation>设置修正</translation>
    </message>
    <message>
        <source>The stat to file a frozen value under.</source>
        <translation>要写入固定数值的属性。</translation>
    </message>
    <message>
        <source>Remove modifier</source>
        <translation>移除修正</translation>
    </message>
    <message>
        <source>The stat to take modifiers from.</source>
        <translation>要移除修正的属性。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Positive fills, negative drains.</source>
        <translation>正数为恢复，负数为消耗。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>The source that the modifier is filed under.</source>
        <translation>该修正所属的来源。</translation>
    </message>
    <message>
        <source>Its key. When removing, leave empty for all of the source&apos;s.</source>
        <translation>它的键。移除时留空表示该来源的全部修正。</translation>
    </message>
    <message>
        <source>Read once, when it is set.</source>
        <translation>只在设置时读取一次。</translation>
    </message>
    <message>
        <source>Words for hit.has(&apos;tag&apos;) to test, such as physical.</source>
        <translation>供 hit.has(&apos;标签&apos;) 判断的词，如 physical。</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>How many. Empty applies one, or removes all.</source>
        <translation>多少层。留空表示施加一层，或全部移除。</translation>
    </message>
    <message>
        <source>Only the doer&apos;s own</source>
        <translation>仅限执行者施放的</translation>
    </message>
    <message>
        <source>Takes only from instances that the doer cast.</source>
        <translation>只扣除由执行者施放的实例。</translation>
    </message>
    <message>
        <source>With</source>
        <translation>附带数值</translation>
    </message>
    <message>
        <source>Scratch values for the hit, or inputs for the effect.</source>
        <translation>命中的临时值，或效果的输入。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>接受者</translation>
    </message>
    <message>
        <source>Who receives it.</source>
        <translation>由谁接受。</translation>
    </message>
    <message>
        <source>By</source>
        <translation>执行者</translation>
    </message>
    <message>
        <source>Who does it, and gets the credit.</source>
        <translation>由谁执行，结果也记在其名下。</translation>
    </message>
    <message>
        <source>A condition, tried for each receiver.</source>
        <translation>对每个接受者分别判断的条件。</translation>
    </message>
    <message>
        <source>How likely it is, tried for each receiver.</source>
        <translation>发生的可能性，对每个接受者分别判定。</translation>
    </message>
    <message>
        <source>Among</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>The doer&apos;s enemies or allies.</source>
        <translation>执行者的敌方或友方。</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>A condition on each candidate.</source>
        <translation>对每个候选单位的条件。</translation>
    </message>
    <message>
        <source>Except</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>A unit to leave out.</source>
        <translation>不考虑的单位。</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>优先最低</translation>
    </message>
    <message>
        <source>Prefers the lowest of this, such as candidate.health.</source>
        <translation>优先选择此值最低者，如 candidate.health。</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Picks at random instead of in order of arrival.</source>
        <translation>随机选择，而不按入场顺序。</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>The most units to pick.</source>
        <translation>最多选择的单位数。</translation>
    </message>
    <message>
        <source>Seconds after which the fight stops.</source>
        <translation>战斗在多少秒后停止。</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Rounds every time up to whole frames, as the game would.</source>
        <translation>像游戏中那样，把所有时间向上取整到整帧。</translation>
    </message>
    <message>
        <source>Who takes part.</source>
        <translation>有谁参战。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Things that happen at set times.</source>
        <translation>在设定时刻发生的事。</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>The kind of unit.</source>
        <translation>单位的种类。</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>队伍</translation>
    </message>
    <message>
        <source>Every other team is its enemy.</source>
        <translation>其他队伍都是它的敌人。</translation>
    </message>
    <message>
        <source>Tells two entries of one unit apart. Empty: the unit&apos;s name.</source>
        <translation>区分同一单位的两个参战方。留空：使用单位的名称。</translation>
    </message>
    <message>
        <source>The number of members.</source>
        <translation>成员的数量。</translation>
    </message>
    <message>
        <source>Arrives at</source>
        <translation>入场时刻</translation>
    </message>
    <message>
        <source>Seconds until the first one arrives.</source>
        <translation>第一个成员入场前的秒数。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>入场间隔</translation>
    </message>
    <message>
        <source>Seconds between arrivals.</source>
        <translation>两次入场之间的秒数。</translation>
    </message>
    <message>
        <source>Leaves after</source>
        <translation>停留时间</translation>
    </message>
    <message>
        <source>Seconds until it departs, and counts as a leak.</source>
        <translation>多少秒后离场并计为漏怪。</translation>
    </message>
    <message>
        <source>Immortal</source>
        <translation>不死</translation>
    </message>
    <message>
        <source>Damage does not drain its health.</source>
        <translation>伤害不会扣除它的生命。</translation>
    </message>
    <message>
        <source>Replace the unit&apos;s own, one by one.</source>
        <translation>逐项替换单位自己的基础属性。</translation>
    </message>
    <message>
        <source>On top of the unit&apos;s own.</source>
        <translation>加在单位自己的修正之上。</translation>
    </message>
    <message>
        <source>Effects on top of the unit&apos;s own.</source>
        <translation>在单位自己的效果之外另加的效果。</translation>
    </message>
    <message>
        <source>At</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Seconds from the start.</source>
        <translation>距开始的秒数。</translation>
    </message>
    <message>
        <source>Repeat every</source>
        <translation>重复间隔</translation>
    </message>
    <message>
        <source>Seconds between repeats. Empty: once.</source>
        <translation>两次重复之间的秒数。留空：仅一次。</translation>
    </message>
    <message>
        <source>It runs for each living member of this entry.</source>
        <translation>对此参战方的每个存活成员执行。</translation>
    </message>
    <message>
        <source>The fields that it changes, and their new values.</source>
        <translation>它改动的字段及其新值。</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>What to measure, such as tower.dps.</source>
        <translation>要测量的内容，如 tower.dps。</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>The check fails below this.</source>
        <translation>低于此值则检查不通过。</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>The check fails above this.</source>
        <translation>高于此值则检查不通过。</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>统计量</translation>
    </message>
    <message>
        <source>The mean, or a percentile of the fights.</source>
        <translation>各场战斗的平均值或某个百分位数。</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Leave empty for the first.</source>
        <translation>留空表示第一个。</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Leave empty for the design as it is.</source>
        <translation>留空表示设计原样。</translation>
    </message>
    <message>
        <source>Fights</source>
        <translation>战斗场数</translation>
    </message>
    <message>
        <source>How many fights to measure.</source>
        <translation>测量多少场战斗。</translation>
    </message>
    <message>
        <source>design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>param</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>table</source>
        <translation>数值表</translation>
    </message>
    <message>
        <source>function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>fold</source>
        <translation>合并方式</translation>
    </message>
    <message>
        <source>stat</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>pool</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>adjustment</source>
        <translation>伤害调整</translation>
    </message>
    <message>
        <source>effect</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>stacking</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>modifier</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Where it comes from, such as a bow.</source>
        <translation>它来自哪里，如一把弓。</translation>
    </message>
    <message>
        <source>trigger</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>ability</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>selector</source>
        <translation>目标选择</translation>
    </message>
    <message>
        <source>scenario entry</source>
        <translation>参战方</translation>
    </message>
    <message>
        <source>timeline entry</source>
        <translation>时间线事件</translation>
    </message>
    <message>
        <source>broken JSON at line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列的 JSON 有误：%3</translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of 200</source>
        <translation>JSON 的嵌套超过了 200 层的上限</translation>
    </message>
    <message>
        <source>the file is UTF-16; save it as UTF-8</source>
        <translation>文件是 UTF-16 编码；请另存为 UTF-8</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no metric; write duration, NAME.dps or NAME.from.ORIGIN</source>
        <translation>“%1”不是指标；请写 duration、名称.dps 或 名称.from.出处</translation>
    </message>
    <message>
        <source>the scenario has no entry or team named &apos;%1&apos;</source>
        <translation>场景中没有名为“%1”的参战方或队伍</translation>
    </message>
    <message>
        <source>there is no measure named &apos;%1&apos;</source>
        <translation>没有名为“%1”的测量项</translation>
    </message>
    <message>
        <source>unknown name &apos;%1&apos;</source>
        <translation>未知名称“%1”</translation>
    </message>
    <message>
        <source>there is no item %1: the list has %2, counted from 0</source>
        <translation>没有第 %1 项：列表共 %2 项，从 0 起计数</translation>
    </message>
    <message>
        <source>nothing in the list is named &apos;%1&apos;</source>
        <translation>列表中没有名为“%1”的项</translation>
    </message>
    <message>
        <source>there is no param named &apos;%1&apos;</source>
        <translation>没有名为“%1”的参数</translation>
    </message>
    <message>
        <source>the path goes on past &apos;%1&apos;, which has no such part</source>
        <translation>路径在“%1”之后还有内容，但它没有这样的部分</translation>
    </message>
    <message>
        <source>there is no variant named &apos;%1&apos;</source>
        <translation>没有名为“%1”的变体</translation>
    </message>
    <message>
        <source>text in quotes can only be given to a function such as has(&apos;tag&apos;)</source>
        <translation>带引号的文本只能传给 has(&apos;标签&apos;) 之类的函数</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be read here: this formula sees only params, tables and functions</source>
        <translation>此处无法读取“%1”：此公式只能使用参数、数值表和函数</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot stand before a dot</source>
        <translation>“%1”不能写在点号之前</translation>
    </message>
    <message>
        <source>there is no stat or pool named &apos;%1&apos;</source>
        <translation>没有名为“%1”的属性或资源</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs brackets, as in %1(…)</source>
        <translation>“%1”需要括号，如 %1(…)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a dot and what to read from it</source>
        <translation>“%1”之后需要点号和要读取的内容</translation>
    </message>
    <message>
        <source>nothing writes hit.%1</source>
        <translation>没有任何规则写入 hit.%1</translation>
    </message>
    <message>
        <source>nothing gives a hit the tag &apos;%1&apos;</source>
        <translation>没有任何规则为命中加上标签“%1”</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no function &apos;%2&apos;</source>
        <translation>“%1”没有函数“%2”</translation>
    </message>
    <message>
        <source>%1() cannot be used here; use a chance, or draw the number into an input or a scratch value</source>
        <translation>此处不能使用 %1()；请改用概率，或把随机数先存入输入或临时值</translation>
    </message>
    <message>
        <source>there is no function or table named &apos;%1&apos;</source>
        <translation>没有名为“%1”的函数或数值表</translation>
    </message>
    <message>
        <source>the number of arguments for &apos;%1&apos; is %2, not %3</source>
        <translation>“%1”需要传入 %2 个值，而不是 %3 个</translation>
    </message>
    <message>
        <source>there is no effect named &apos;%1&apos;</source>
        <translation>没有名为“%1”的效果</translation>
    </message>
    <message>
        <source>there is no stat named &apos;%1&apos;</source>
        <translation>没有名为“%1”的属性</translation>
    </message>
    <message>
        <source>no modifier is filed under &apos;%1&apos;</source>
        <translation>没有修正归属于“%1”</translation>
    </message>
    <message>
        <source>no unit or effect has the tag &apos;%1&apos;</source>
        <translation>没有单位或效果带有标签“%1”</translation>
    </message>
    <message>
        <source>expected a number or a formula</source>
        <translation>此处应为数字或公式</translation>
    </message>
    <message>
        <source>this is not a list of entries</source>
        <translation>这不是条目列表</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; is taken</source>
        <translation>名称“%1”已被占用</translation>
    </message>
    <message>
        <source>&apos;%1&apos; means something else in a function or fold that reads it</source>
        <translation>在读取它的某个函数或合并方式中，“%1”另有所指</translation>
    </message>
    <message>
        <source>modifiers are filed under &apos;%1&apos; or &apos;%2&apos;, and renaming would mix them up</source>
        <translation>有修正归属于“%1”或“%2”，重命名会使它们混淆</translation>
    </message>
    <message>
        <source>there is nothing here that has a name</source>
        <translation>此处没有可命名的内容</translation>
    </message>
    <message>
        <source>what was copied is no entry of a design</source>
        <translation>复制的内容不是设计中的条目</translation>
    </message>
    <message>
        <source>actions are nested deeper than the limit of 64</source>
        <translation>动作的嵌套超过了 64 层的上限</translation>
    </message>
    <message>
        <source>the result is too large for a number</source>
        <translation>结果过大，无法用数字表示</translation>
    </message>
    <message>
        <source>past the limit of 100,000 effect instances at once</source>
        <translation>超过了同时存在 100,000 个效果实例的上限</translation>
    </message>
    <message>
        <source>past the limit of 5,000,000 hits in a trace</source>
        <translation>超过了单场记录 5,000,000 次命中的上限</translation>
    </message>
    <message>
        <source>this is the busiest rule in an instant that is past the limit of 1,000,000 actions and ability uses</source>
        <translation>同一瞬间的动作和技能使用超过了 1,000,000 次的上限，此规则执行得最多</translation>
    </message>
    <message>
        <source>this is the busiest rule in a fight that is past the limit of 100,000,000 actions, ability uses and instants</source>
        <translation>单场战斗的动作、技能使用和瞬间超过了 100,000,000 次的上限，此规则执行得最多</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>除以零</translation>
    </message>
    <message>
        <source>%1 gives no finite number</source>
        <translation>%1 的结果不是有限的数</translation>
    </message>
    <message>
        <source>roll(%1, %2) has no whole number to give</source>
        <translation>roll(%1, %2) 的范围内没有整数</translation>
    </message>
    <message>
        <source>the formula is empty</source>
        <translation>公式为空</translation>
    </message>
    <message>
        <source>expected an operator before &apos;%1&apos;</source>
        <translation>“%1”之前应有运算符</translation>
    </message>
    <message>
        <source>this text has no closing quote</source>
        <translation>此文本缺少结尾的引号</translation>
    </message>
    <message>
        <source>write == to compare</source>
        <translation>比较请写 ==</translation>
    </message>
    <message>
        <source>% can only follow a number; for a remainder use mod(a, b)</source>
        <translation>% 只能跟在数字之后；求余请用 mod(a, b)</translation>
    </message>
    <message>
        <source>write &apos;and&apos;, &apos;or&apos; and &apos;not&apos; as words</source>
        <translation>请用单词 and、or 和 not</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no meaning in a formula</source>
        <translation>“%1”在公式中没有意义</translation>
    </message>
    <message>
        <source>this bracket was never opened</source>
        <translation>此括号没有对应的左括号</translation>
    </message>
    <message>
        <source>past the limit of 100,000 operations in a formula</source>
        <translation>超过了每个公式 100,000 次运算的上限</translation>
    </message>
    <message>
        <source>nested deeper than the limit of 200</source>
        <translation>嵌套超过了 200 层的上限</translation>
    </message>
    <message>
        <source>comparisons do not chain; write a &lt; b and b &lt; c</source>
        <translation>比较不能连写；请写 a &lt; b and b &lt; c</translation>
    </message>
    <message>
        <source>put brackets around &apos;not&apos; and what it denies</source>
        <translation>请用括号括起 not 及其否定的内容</translation>
    </message>
    <message>
        <source>the formula ends where a value should follow</source>
        <translation>公式在应有数值的地方结束了</translation>
    </message>
    <message>
        <source>expected a number or a name, not &apos;%1&apos;</source>
        <translation>此处应为数字或名称，而不是“%1”</translation>
    </message>
    <message>
        <source>this number is out of range</source>
        <translation>此数字超出范围</translation>
    </message>
    <message>
        <source>expected a name after the dot</source>
        <translation>点号之后应为名称</translation>
    </message>
    <message>
        <source>a closing bracket is missing</source>
        <translation>缺少右括号</translation>
    </message>
    <message>
        <source>expected an operator or &apos;)&apos; before &apos;%1&apos;</source>
        <translation>“%1”之前应有运算符或“)”</translation>
    </message>
    <message>
        <source>this is the busiest rule in a fight that is past the limit of 2,000,000,000 steps through units, effect instances and modifiers</source>
        <translation>单场战斗遍历单位、效果实例和修正的步数超过了 2,000,000,000 步的上限，此规则执行得最多</translation>
    </message>
    <message>
        <source>damage drains the pool named &apos;health&apos;: give it a label, or add another pool</source>
        <translation>伤害扣的是名为“health”的资源：请给它设显示名，或另加一个资源</translation>
    </message>
    <message>
        <source>past the limit of 50,000,000 adjustments and changes of stacks in a trace</source>
        <translation>超过了单场记录 50,000,000 次调整和层数变化的上限</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is below &apos;%2&apos;</source>
        <translation>“%1”小于“%2”</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an effect, not a tag: give it that tag, or use stacks_of(&apos;%1&apos;)</source>
        <translation>“%1”是效果，不是标签：请给它加上这个标签，或改用 stacks_of(&apos;%1&apos;)</translation>
    </message>
    <message>
        <source>a chance of %1 always passes; for %1 in a hundred, write %1%</source>
        <translation>概率为 %1 时必定通过；若指百分之 %1，请写 %1%</translation>
    </message>
    <message>
        <source>damage drains only a pool named &apos;health&apos;, so nobody can die</source>
        <translation>伤害只会扣除名为“health”的资源，因此没有单位会死亡</translation>
    </message>
    <message>
        <source>the JSON is followed by a zero byte</source>
        <translation>JSON 之后跟着一个零字节</translation>
    </message>
    <message>
        <source>the scenario never applies &apos;%1&apos;; compile it with Reach::EveryEffect</source>
        <translation>该场景从不施加“%1”；请用 Reach::EveryEffect 编译</translation>
    </message>
    <message>
        <source>its hits add up to more than a number can hold</source>
        <translation>它的命中总量超出了数值的范围</translation>
    </message>
    <message>
        <source>it is not a fixed time, so the whole effect is left out</source>
        <translation>它不是固定的时间，因此整个效果不会导出</translation>
    </message>
    <message>
        <source>it is not a fixed time, so the ticks are left out</source>
        <translation>它不是固定的时间，因此周期结算不会导出</translation>
    </message>
    <message>
        <source>the game&apos;s buffs have nothing like it, so it is left out</source>
        <translation>游戏的 buff 没有对应的机制，因此不会导出</translation>
    </message>
    <message>
        <source>it is not a fixed number, so it is left out with all that reads it</source>
        <translation>它不是固定的数值，因此它和读取它的内容都不会导出</translation>
    </message>
    <message>
        <source>the game rounds %1 s up to whole frames of 1/30 s</source>
        <translation>游戏会把 %1 秒向上取整到 1/30 秒的整帧</translation>
    </message>
    <message>
        <source>a buff in the game reads only its own stacks, time and inputs, so this is left out</source>
        <translation>游戏中的 buff 只能读取自己的层数、时间和输入，因此此项不会导出</translation>
    </message>
    <message>
        <source>the game keeps one buff of a name, so applying it again renews it</source>
        <translation>游戏中同名 buff 只有一个，再次施加只会刷新它</translation>
    </message>
    <message>
        <source>the stat &apos;%1&apos; is not mapped to one of the game&apos;s lists, so this is left out</source>
        <translation>属性“%1”没有对应到游戏的列表，因此此项不会导出</translation>
    </message>
    <message>
        <source>&apos;%1&apos; folds by %2 and the game&apos;s list by %3, so this is left out</source>
        <translation>“%1”的合并方式是 %2，而游戏的列表是 %3，因此此项不会导出</translation>
    </message>
    <message>
        <source>the game&apos;s list has nothing like it, so it is left out</source>
        <translation>游戏的列表没有对应的机制，因此不会导出</translation>
    </message>
    <message>
        <source>only plain damage and heals to the holder are carried, so this is left out</source>
        <translation>只能导出对持有者的普通伤害和治疗，因此此项不会导出</translation>
    </message>
    <message>
        <source>it goes straight to health, past the design&apos;s adjustments</source>
        <translation>它会直接作用于生命值，不经过设计中的伤害调整</translation>
    </message>
    <message>
        <source>this formula is nested too deeply for Lua, so reading it will fail; move parts of it into functions</source>
        <translation>此公式对 Lua 来说嵌套太深，读取时会出错；请把其中一部分移到函数里</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>For any engine: every default written out, formulas as text and as trees.</source>
        <translation>适用于任何引擎：写出所有默认值，公式同时给出文本和语法树。</translation>
    </message>
    <message>
        <source>CSV tables</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>A file for each kind of entry, which import reads back.</source>
        <translation>每类条目一个文件，可以再导入回来。</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>A sheet for each kind of entry, which import reads back.</source>
        <translation>每类条目一个工作表，可以再导入回来。</translation>
    </message>
    <message>
        <source>Lua 5.1</source>
        <translation>Lua 5.1</translation>
    </message>
    <message>
        <source>A module with the rules and a small runtime, and a parity test.</source>
        <translation>包含规则和小型运行时的模块，附一致性测试。</translation>
    </message>
    <message>
        <source>C# for Unity</source>
        <translation>C#（Unity）</translation>
    </message>
    <message>
        <source>A class for each adjustment, a small runtime, and a parity test.</source>
        <translation>每个伤害调整一个类，附小型运行时和一致性测试。</translation>
    </message>
    <message>
        <source>Don&apos;t Starve Together</source>
        <translation>饥荒联机版</translation>
    </message>
    <message>
        <source>A mod with a buff prefab for each effect.</source>
        <translation>一个模组，每个效果对应一个 buff 预制体。</translation>
    </message>
    <message>
        <source>the spreadsheet has no value for &apos;%1&apos;</source>
        <translation>表格中的“%1”没有值</translation>
    </message>
    <message>
        <source>expected true or false, not &apos;%1&apos;</source>
        <translation>应为“是”或“否”，而不是“%1”</translation>
    </message>
    <message>
        <source>several columns are called &apos;%1&apos;; give one by its letter, such as %2</source>
        <translation>有多列都叫“%1”；请用列字母指定，例如 %2</translation>
    </message>
    <message>
        <source>the table has no column &apos;%1&apos;</source>
        <translation>表格中没有“%1”列</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a stat nor a field that this table can fill</source>
        <translation>“%1”不是此表格能填写的属性或字段</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>引号没有闭合</translation>
    </message>
    <message>
        <source>several entries have the label &apos;%1&apos;</source>
        <translation>有多个条目的显示名都是“%1”</translation>
    </message>
    <message>
        <source>the table has no rows below its header</source>
        <translation>表头下面没有数据行</translation>
    </message>
    <message>
        <source>the columns %1 and %2 both go into &apos;%3&apos;; map one of them to something else, or to nothing</source>
        <translation>%1 列和 %2 列都导入到“%3”；请把其中一列改为别的字段，或不导入</translation>
    </message>
    <message>
        <source>a table needs a column of x, and one of y</source>
        <translation>数值表需要一列 x 和一列 y</translation>
    </message>
    <message>
        <source>no column holds the names; map one to &apos;name&apos;</source>
        <translation>没有名称列；请把一列导入到“名称”</translation>
    </message>
    <message>
        <source>the row has no name</source>
        <translation>此行没有名称</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in row %2 too</source>
        <translation>“%1”在第 %2 行也出现了</translation>
    </message>
    <message>
        <source>an earlier row has the same x, %1</source>
        <translation>前面已有一行的 x 同为 %1</translation>
    </message>
    <message>
        <source>no table there is named after a list, such as &apos;units&apos;</source>
        <translation>其中没有以列表命名的表格，例如“units”</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行，%2 列</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <translation>%1，第 %2 行，%3 列</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a whole entry, and a cell fills one field</source>
        <translation>“%1”是整个条目，而一个单元格只能填一个字段</translation>
    </message>
    <message>
        <source>the effect has several modifiers of &apos;%1&apos;; map the column to one, such as modifiers.0.value</source>
        <translation>此效果有多个“%1”的修正；请把此列对应到其中一个，例如 modifiers.0.value</translation>
    </message>
    <message>
        <source>the workbook is damaged: its cells are out of order</source>
        <translation>工作簿已损坏：单元格顺序错乱</translation>
    </message>
    <message>
        <source>the table is wider than the limit of %1 columns</source>
        <translation>表格超过了 %1 列的上限</translation>
    </message>
    <message>
        <source>the table is longer than the limit of %1 filled rows</source>
        <translation>表格超过了 %1 个非空行的上限</translation>
    </message>
    <message>
        <source>the table has more than the limit of %1 filled cells</source>
        <translation>表格超过了 %1 个非空单元格的上限</translation>
    </message>
    <message>
        <source>the table has more than the limit of %1 bytes of text</source>
        <translation>表格的文本超过了 %1 字节的上限</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may be %2 or %3; choose the decimal mark (--decimal point or comma)</source>
        <translation>“%1”可能是 %2，也可能是 %3；请选择小数点（--decimal point 或 comma）</translation>
    </message>
    <message>
        <source>this is not an xlsx workbook, or it is damaged: cannot read %1</source>
        <translation>这不是 xlsx 工作簿，或者它已损坏：无法读取 %1</translation>
    </message>
    <message>
        <source>this is an old .xls workbook, or one with a password; save it as .xlsx</source>
        <translation>这是旧的 .xls 工作簿，或带有密码；请另存为 .xlsx</translation>
    </message>
    <message>
        <source>%1 unpacks to more than the limit of 32 MiB, or of 3,000,000 tags and attributes; save the rows that you need in a workbook of their own</source>
        <translation>%1 解压后超过了 32 MiB 或 3,000,000 个标签和属性的上限；请把需要的行另存为单独的工作簿</translation>
    </message>
    <message>
        <source>the workbook has no sheet &apos;%1&apos;, only: %2</source>
        <translation>工作簿中没有工作表“%1”，只有：%2</translation>
    </message>
    <message>
        <source>a cell holds 32,767 characters at most, so this one is left blank; CSV has no such limit</source>
        <translation>单元格最多容纳 32,767 个字符，因此此格留空；CSV 没有这个限制</translation>
    </message>
    <message>
        <source>there is no encoding named &apos;%1&apos;</source>
        <translation>没有名为“%1”的编码</translation>
    </message>
    <message>
        <source>the text is not %1; choose its encoding (--encoding), such as GB18030 or windows-1252</source>
        <translation>文本不是 %1 编码；请选择它的编码（--encoding），例如 GB18030 或 windows-1252</translation>
    </message>
    <message>
        <source>only a workbook has sheets</source>
        <translation>只有工作簿才有工作表</translation>
    </message>
    <message>
        <source>with this table the design would be larger than the limit of 32 MiB</source>
        <translation>导入此表格后，设计会超过 32 MiB 的上限</translation>
    </message>
    <message>
        <source>&apos;%1&apos; looks like a row of totals; take it out of the table</source>
        <translation>“%1”像是合计行；请把它从表格中删去</translation>
    </message>
    <message>
        <source>no column is named x or level; map one to &apos;x&apos; (--map COLUMN=x)</source>
        <translation>没有名为 x 或“等级”的列；请把一列对应到“x”（--map 列=x）</translation>
    </message>
    <message>
        <source>the row has more cells than the header; put quotes around a cell that holds a comma</source>
        <translation>这一行的单元格比表头多；含逗号的单元格请加上引号</translation>
    </message>
    <message>
        <source>the row has no x</source>
        <translation>这一行没有 x</translation>
    </message>
    <message>
        <source>the spreadsheet holds a date or a time here; format the cell as a number or as text, and type it again</source>
        <translation>表格在这里存的是日期或时间；请把单元格格式设为数值或文本，再重新输入</translation>
    </message>
    <message>
        <source>this does not fit the design as it is exported, and is left out</source>
        <translation>此项与导出时的设计不再匹配，不会导出</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may be a range, a list, a date or a negative number; give one number, or start a formula with =</source>
        <translation>“%1”可能是范围、列表、日期或负数；请只填一个数，若是公式请以 = 开头</translation>
    </message>
    <message>
        <source>the table has its fields in rows; transpose it, so that each entry is a row</source>
        <translation>这张表的字段是按行排列的；请先转置，使每个条目占一行</translation>
    </message>
    <message>
        <source>this looks like the header of another table; import one table at a time</source>
        <translation>这一行像是另一张表的表头；请一次只导入一张表</translation>
    </message>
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
    <message>
        <source>&apos;%1&apos; does nothing here until the unit carries the adjustment &apos;%2&apos;</source>
        <translation>该单位携带伤害调整“%2”之前，“%1”在这里不起作用</translation>
    </message>
    <message>
        <source>this is the busiest rule in an instant that is past the limit of 500,000,000 steps through units, effect instances and modifiers</source>
        <translation>同一时刻遍历单位、效果实例和修正的步数超过了 500,000,000 步的上限，此规则执行得最多</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>The design to open; without one, an example.</source>
        <translation>要打开的设计；不指定则打开示例。</translation>
    </message>
</context>
</TS>
