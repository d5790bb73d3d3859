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
        <source>%1 damage a fight</source>
        <translation>每场 %1 伤害</translation>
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
        <source>Healing</source>
        <translation>治疗量</translation>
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
        <source>Stats with a formula</source>
        <translation>带公式的属性</translation>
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
    <name>buffsmith::MetricPicker</name>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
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
</context>
</TS>
