<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>engine</name>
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
        <source>&apos;%1&apos; is given twice</source>
        <translation>“%1”出现了两次</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>此处应为带引号的文本</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>此处应为数字</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>此处应为 true 或 false</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a name: use letters, digits and _, and no digit first</source>
        <translation>“%1”不是有效的名称：请使用文字、数字和 _，且不以数字开头</translation>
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
        <source>&apos;%1&apos; is not one of: %2</source>
        <translation>“%1”不在可选范围内：%2</translation>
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
        <source>unknown field &apos;%1&apos;</source>
        <translation>未知字段“%1”</translation>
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
        <source>Add</source>
        <translation>相加</translation>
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
        <source>write it as %1</source>
        <translation>请写成 %1</translation>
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
        <source>a time cannot be negative</source>
        <translation>时间不能为负</translation>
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
</context>
</TS>
