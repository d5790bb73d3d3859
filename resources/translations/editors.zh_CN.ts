<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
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
    <name>buffsmith::ChoiceField</name>
    <message>
        <source>chosen by a rule…</source>
        <translation>按规则选择…</translation>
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
</context>
<context>
    <name>buffsmith::FieldRow</name>
    <message>
        <source>Add to: %1</source>
        <translation>添加到：%1</translation>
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
    <name>buffsmith::RowList</name>
    <message>
        <source>Show more (%1 left)</source>
        <translation>显示更多（还有 %1 项）</translation>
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
    <name>engine</name>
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
</context>
</TS>
