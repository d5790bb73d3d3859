<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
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
</context>
<context>
    <name>engine</name>
    <message>
        <source>there is no stat named &apos;%1&apos;</source>
        <translation>没有名为“%1”的属性</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of: %2</source>
        <translation>“%1”不在可选范围内：%2</translation>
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
        <source>cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>there is no effect named &apos;%1&apos;</source>
        <translation>没有名为“%1”的效果</translation>
    </message>
    <message>
        <source>the spreadsheet has no value for &apos;%1&apos;</source>
        <translation>表格中的“%1”没有值</translation>
    </message>
    <message>
        <source>expected a number, not &apos;%1&apos;</source>
        <translation>应为数字，而不是“%1”</translation>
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
</context>
</TS>
