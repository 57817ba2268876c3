## Places in a file

place-line = { $file } 第 { $line } 行
place-row = { $file } 工作表 { $sheet } 第 { $line } 行
place-item = { $file } 列表第 { $line } 项
and-more = 另有 { $count } 个

## Complaints about tickets and results

bad-bets = 有 { $count } 注无法读取，因此没有合计。请改正，或不计入。
bad-results = 开奖结果有 { $count } 行无法读取，因此没有合计。请改正，或不计入。
no-bets = 其中没有投注；请每行写一注，如 { $example }
bad-issue = “{ $text }”不是期号；请写成 2026017，或 2026017..2026026 这样的范围
bad-date = “{ $text }”不是日期；请写成 2026-02-08
bad-date-order = 看不出“{ $text }”是日在前还是月在前
backward-range = “{ $text }”顺序颠倒；请把较早的一期写在前面
no-issues-in-game = { $game } 按日期而非期号识别；请给出日期
blank-issue = 期号为空；请填写，或删去期号一列
blank-date = 日期为空；请填写，或删去日期一列
empty-cell = 此行没有{ $pool }；请填写
row-width = 此行有 { $found } 格，应为 { $needed } 格；请检查是否漏了号码，含逗号的单元格要加引号
bad-multiplier = “{ $text }”不是倍数；请写整数
bad-tick = 无法从“{ $text }”判断是否选了 { $option }；请写“是”或“否”
two-draws-on-line = 此行号码前后写的期号或日期不一致；请只保留一个
wrong-total = 合计为 { $total }，但上面的投注共 { $cost }；请检查是否漏了投注或倍数
results-lack-issues = 开奖结果中没有期号；请改用日期，或换一份带期号的开奖结果
results-lack-dates = 开奖结果中没有日期；请改用期号，或换一份带日期的开奖结果
draw-unnamed = 这注写明了期次，但不知道开奖号码是哪一期；请给出其期号或日期
date-or-index = “{ $text }”可能是日期，也可能是序号和号码；日期请写在号码的上一行，序号后请加空格
unmarked-prefix = 号码前多了“{ $text }”；姓名后请加冒号，期号前请加 期号:
uncalculated = 此行有公式没有保存计算结果；请用电子表格软件打开后重新保存
rules-changed = 这注的各期之间规则有变；请分段核对
fault-at = { $place }：{ $cause }

## Any file

file-too-many-cells = 超过 { $most } 个单元格的上限
file-open-quote = 此处的引号没有闭合
file-other-format = 此文件是{ $kind }；drawhall 能读取文本、CSV、JSON 和工作簿，请用 UTF-8 另存为其中一种
format-pdf = 一份 PDF 文档
format-picture = 图片
format-gzip = 用 gzip 压缩的文件
format-rtf = 富文本文档
format-utf32 = 用 UTF-32 编码的文本
format-database = 数据库
file-missing = 没有这个文件；请检查文件名和文件夹
file-unreadable = 无法读取：{ $error }
file-too-big = 超过此类文件 { $megabytes } MB 的上限
unknown-encoding = 没有这种编码；请试试 utf-8、utf-16、gbk、big5 或 windows-1252
file-not-text = 这不是文本文件；请另存为纯文本、CSV 或 .xlsx
file-web-page = 这是网页或 XML；请用电子表格软件打开后另存为 CSV 或 .xlsx
file-long-line = 此行超过 1 MB 的上限
file-too-many-lines = 超过此类文件 { $most } 行的上限
file-wrong-encoding = 这一行不是 { $encoding } 编码；请把整个文件另存为 UTF-8，或说明它的编码
json-too-many-values = 超过 { $most } 个 JSON 值的上限
json-invalid = 这不是有效的 JSON：{ $cause }

## Workbooks

workbook-empty = 此工作簿是空的
workbook-damaged = 无法作为 Excel 工作簿打开（{ $error }）；如果是压缩包，请先解压，否则请重新保存为 .xlsx 或 CSV
workbook-too-big = 解压后超过 256 MB 的上限；请另存为 CSV

## Calls, replays and receipts

calls-no-ball = 此行没有球号；请填写，或删去此行
receipt-not-json = 这不是凭证；请在一局结束后，从主持人的中奖名单（Winners）页面下载凭证
receipt-other-format = 此版本的 drawhall 能读取格式 { $known } 的凭证，不能读取格式 { $format }；更新的版本也许可以
receipt-incomplete = 凭证不完整（{ $error }）；请在一局结束后，从主持人的中奖名单（Winners）页面下载凭证
replay-ran-out = 回放在 { $used } 组号码后用完；请为{ $purpose }补充一行
replay-bad-line = 此行要用作{ $purpose }：{ $error }

## Shares

shares-too-many = 成员上限为 { $most } 人
shares-none = 其中没有人出资；请每行写一位成员，如 Ann,20
shares-unreadable = 无法从“{ $text }”中识别姓名和出资；请写成 Ann,20 的形式，表头请写成 name,contribution

## Cards

cards-try-any-column = { $cause }；这可能是不按列范围排号的卡片
cards-not-a-number = “{ $text }”不是数字
cards-none = 其中没有宾果卡；请逐行写出卡上的号码
cards-same-column = { $other } 和 { $number } 属于同一列，不能在同一行
cards-one-a-line = 此行有 { $count } 个号码，但上面的卡是每行一个
cards-row-count = 卡的第 { $row } 行有 { $count } 个号码，每行应有 { $needed } 个
cards-unfinished = 从第 { $first } 行开始的卡只有 { $found } 格，应有 { $needed } 格；从卡的第 { $row } 行第 { $column } 列起缺失
cards-in-list = 第 { $number } 张卡：{ $cause }
cards-not-a-list = 一张卡应是由格子或行组成的列表
cards-row-width = 此行有 { $found } 格，而表头有 { $needed } 格

## Results

results-none = 其中没有开奖结果；请每行写一期，先写期号或日期，再写号码
results-unclear = 看不出哪几列是{ $game }的开奖号码；请检查彩种和这一行，或指明各列，如 { $example }
results-unclear-because = 看不出哪几列是{ $game }的开奖号码（{ $error }）；请检查彩种和这一行，或指明各列，如 { $example }
columns-unknown-name = 这里没有“{ $name }”这种列；请用 { $names }
columns-unknown-place = 没有“{ $place }”这一列；请给出标题、从 1 起的序号，或 3..8 这样的范围
results-too-many-keys = 开奖结果中不同的键超过 { $most } 个的上限
results-unplaced = 无法确定这一期适用规则文件中的哪个版本；请为每个版本都写上 from_date 和 from_issue
results-unnamed = 看不出哪一列是期号或日期；请加上一列，或指明是哪一列
results-issue-and-date = 第 { $issue } 期的日期不可能是 { $date }；请改正有误的一项

## Tickets

tickets-json = 这是 JSON；彩票请用文本、CSV 或工作簿。如果这是开奖结果，请作为开奖结果给出

## Sheets and encodings

sheets-all-hidden = 有内容的工作表都被隐藏了，而隐藏的工作表不会读取；请对要用的工作表取消隐藏
sheets-several = 可能是指这些工作表中的任何一个：{ $names }；请选择一个，或选择几个一起读取
note-sheets-used = { $file }：已读取 { $count } 个工作表：{ $names }。
note-sheets-unused = { $file }：这些工作表被隐藏或内容无关，已略过：{ $names }。
note-hidden-rows = { $file } 工作表 { $sheet }：有 { $count } 行被隐藏，已照常读取：第 { $list } 行。如果不应计入，请删去。
note-encoding = { $file } 按 { $encoding } 编码读取，得到名字“{ $name }”。如果不对，请另选编码。
cell-error = 此处需要一个值，而“{ $text }”是电子表格的错误提示；请改正此单元格
cell-merged = 此行与上一行共用一个合并单元格，无法确定“{ $text }”是只算一次还是每行各算一次；请取消合并，并逐行填写
sheets-only-one = 这里只能读取 { $names } 中的一个工作表；请只选那一个

## Words that could change the answer

screen-other-currency = “{ $text }”的货币不是此游戏使用的{ $currency }；请检查游戏，并删去不属于此游戏的金额
wrong-weekday = “{ $text }”有误，因为 { $date } 是{ $weekday }；请改正日期或星期

## Results by their content, and in sentences

results-words-with-numbers = 其他行写开奖号码的位置，此行写的是文字；请照其他行的格式写，或在行首加 # 和一个空格
results-other-drawing = “{ $text }”可能是另一项开奖，不是 { $game } 本身的开奖；请删去相关的行
note-prize-column = { $file }：看不出“{ $column }”列是哪个奖级的奖金，因此没有使用；如要使用，请像 prize5="{ $column }" 这样指明。
note-other-drawing = { $file }：“{ $text }”的号码已略过。
prose-unclear = 无法确定“{ $text }”是哪一期；请写成 { $example } 的形式
prose-two-names = 无法确定这些号码属于“{ $first }”还是“{ $second }”；请只保留这一期本身的期号和日期
results-two-amounts = { $tier }有两个不同的金额；请只留一个，或指明正确的那一列

## Shares, calls and cards that may not count

shares-two-currencies = 此处的货币是 { $found }，而上面有一笔出资是 { $earlier }；请统一用一种货币
shares-joined-later = 此成员的日期是 { $date }，无法确定这些期次是否在此之后开奖；请只列出参与这些期次分成的成员，或在该列的标题前加 #
shares-too-large = 出资合计超过 13 位数的上限
note-shares-currency = { $file }：出资的货币是 { $found }。出资只用于确定各成员的分成比例，显示时使用此游戏的货币符号。
calls-none = 其中没有球号；请按叫号顺序写出球号，如 B12 I20
calls-count-repeated = 第 { $number } 次叫号列出了两次；每次叫号的序号不能相同
calls-count-skipped = 缺少第 { $number } 次叫号，无法判断卡是否中奖；请补上，或重新编排序号
calls-order-unclear = “{ $text }”表示这些球号不是按叫号顺序排列的；请从最先叫的号码写起，或为每次叫号加上序号
calls-columns-unclear = 无法确定哪一列是球号；请把该列的标题写成“球号”，如果有表示叫号顺序的列，标题请写成“序号”
calls-other-kind = “{ $text }”不是 { $variant } 这种宾果。这是正确的叫号记录吗？
card-rows-unknown = { $serial } 号卡只按顺序列出了号码，没有分行，因此只能判断是否全卡叫满；请逐行写出卡上的号码
cell-struck = 此单元格带删除线，可能表示不算数；请删去此行，或去掉删除线
calls-other-pattern = “{ $text }”不是{ $pattern }这个图案。这是正确的叫号记录吗？
bad-code = “{ $text }”不是抽奖码；抽奖码形如 { $example }
bad-code-range = { $first } 至 { $last } 不是连续的抽奖码；请用逗号逐个列出
too-many-codes = 一处最多 { $most } 个抽奖码
results-no-such-drawing = “{ $text }”不是这一期的开奖轮次
note-prizes-abroad = { $file }：其中的奖金属于另一个国家，不是{ $currency }，因此只使用其开奖号码。
note-other-codes = { $file }：“{ $column }”列的抽奖码属于另一项抽奖，未予核对。
lost-letters = “{ $text }”是保存时丢了文字的名字；请从原文件重新另存为 .xlsx 或“CSV UTF-8”
draws-unclear = 看不出“{ $text }”指的是哪几期；请只写一次，如 日期: 2026-02-08 或 期号: 2026017..2026019
other-game = “{ $text }”不是{ $game }，而是另一个彩种；请分开核对
other-currency = “{ $text }”的币种不是本彩种的{ $currency }；请检查彩种，并去掉不属于它的金额
results-no-bonus = “{ $text }”缺少特别号；请在 + 后面补上
results-later-alone = 这里只有{ $later }的号码；请连同{ $first }的一起给出，各自写在名称后面
