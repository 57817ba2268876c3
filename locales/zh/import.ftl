## Places in a file

place-line = { $file } 第 { $line } 行
place-row = { $file } 工作表 { $sheet } 第 { $line } 行
place-item = { $file } 列表第 { $line } 项
and-more = 另有 { $count } 个

## Complaints about tickets and results

bad-bets = 有 { $count } 处投注有误，因此不作合计。请改正，或用 --skip-bad 跳过。
bad-results = 开奖结果中有 { $count } 行有误，因此不作合计。请改正，或用 --skip-bad 跳过。
no-bets = 其中没有投注；请每行写一注，如 { $example }
bad-issue = “{ $text }”不是期号；请写成 2026017，或 2026017..2026026 这样的范围
bad-date = “{ $text }”不是日期；请写成 2026-02-08
bad-date-order = 无法确定“{ $text }”是日在前还是月在前；请写成 2026-02-08，或使用 --date-order
backward-range = “{ $text }”顺序颠倒；请把较早的一期写在前面
no-issues-in-game = { $game } 按日期而非期号识别；请给出日期
blank-issue = 期号为空；请填写，或删去期号一列
blank-date = 日期为空；请填写，或删去日期一列
empty-cell = 此行没有{ $pool }；请填写
row-width = 此行有 { $found } 格，应为 { $needed } 格；请检查是否漏了号码，含逗号的单元格要加引号
bad-multiplier = “{ $text }”不是倍数；请写整数
bad-tick = 无法从“{ $text }”判断是否选了 { $option }；请写“是”或“否”
bad-total = 无法识别合计“{ $text }”；请只写金额
wrong-cost = 此行写着“{ $text }”，但此注每期是 { $cost }；请在号码后写明倍数等，或删去金额
two-draws-on-line = 此行号码前后写的期号或日期不一致；请只保留一个
wrong-total = 合计为 { $total }，但上面的投注共 { $cost }；请检查是否漏了投注或倍数
under-bad-heading = 此注位于第 { $line } 行之下，而该行无法识别
heading-without-bets = 期号或日期适用于它下面的投注，但下面没有投注；请移到投注上方
results-lack-issues = 开奖结果中没有期号；请改用日期，或换一份带期号的开奖结果
results-lack-dates = 开奖结果中没有日期；请改用期号，或换一份带日期的开奖结果
draw-unnamed = 此注写明了期号或日期，但不知道开奖号码属于哪一期；请加上 --issue 或 --date，或使用 --results
stray-option = “{ $text }”会影响投注金额或奖金；倍数等请写在每注号码的后面，多期请写成 期号:2026017..2026019
row-number = { $number } 可能是序号，也可能是号码；序号请写成“{ $number }.”，号码请统一分隔符
date-or-index = “{ $text }”可能是日期，也可能是序号和号码；日期请写在号码的上一行，序号后请加空格
unmarked-prefix = 号码前多了“{ $text }”；姓名后请加冒号，期号前请加 期号:
uncalculated = 此行有公式没有保存计算结果；请用电子表格软件打开后重新保存
rules-changed = 此注跨越了规则变更；请用 --issue 或 --date 分段核对
fault-at = { $place }: { $cause }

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
file-wrong-encoding = 此行不是 { $encoding } 编码；请把整个文件另存为 UTF-8，或使用 --encoding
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

shares-wrong-total = 合计为 { $contribution }，但上面的出资共 { $total }
shares-too-many = 成员上限为 { $most } 人
shares-none = 其中没有人出资；请每行写一位成员，如 Ann,20
shares-two-figures = 此处不止一个数字；请写姓名和一个金额，如 Ann,1000.50
shares-unreadable = 无法从“{ $text }”中识别姓名和出资；请写成 Ann,20 的形式，表头请写成 name,contribution

## Cards

cards-try-any-column = { $cause }；如果卡上的号码不按各列的范围排列，请加上 --any-column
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
results-unclear = 无法确定哪些列是 { $game } 的开奖号码；请检查游戏和此行，或指明各列，如 --columns { $example }
results-unclear-because = 无法确定哪些列是 { $game } 的开奖号码（{ $error }）；请检查游戏和此行，或指明各列，如 --columns { $example }
columns-unknown-name = --columns：“{ $name }”不是开奖结果的列名；请使用 issue、date、year、month、day、{ $pools }、balls、bonus、multiplier、special、prize1、prize2 等，或用 - 跳过一列
columns-unknown-place = --columns：{ $file } 没有“{ $place }”这一列；请给出列标题、从 1 起的列号，或 3..8 这样的范围
results-too-many-keys = 开奖结果中不同的键超过 { $most } 个的上限
results-unplaced = 无法确定这一期适用规则文件中的哪个版本；请为每个版本都写上 from_date 和 from_issue
results-unnamed = 无法确定哪一列是期号或日期；请添加一列，或用 --columns 指明
results-issue-and-date = 第 { $issue } 期的日期不可能是 { $date }；请改正有误的一项

## Tickets

tickets-json = 这是 JSON；彩票请用文本、CSV 或工作簿给出，开奖结果请用 --results 给出

## Sheets and encodings

sheets-all-hidden = 有内容的工作表都被隐藏了，而隐藏的工作表不会读取；请对要用的工作表取消隐藏
sheets-several = 无法确定要读取哪个工作表：{ $names }；请用 --sheet 指明，如果要一起读取，请为每个工作表各写一个 --sheet
note-sheets-used = { $file }：已读取 { $count } 个工作表：{ $names }。
note-sheets-unused = { $file }：这些工作表被隐藏或内容无关，已略过：{ $names }。
note-hidden-rows = { $file } 工作表 { $sheet }：有 { $count } 行被隐藏，已照常读取：第 { $list } 行。如果不应计入，请删去。
note-encoding = { $file } 按 { $encoding } 编码读取，读出的姓名为“{ $name }”。如不正确，请使用 --encoding。
cell-error = 此处需要一个值，而“{ $text }”是电子表格的错误提示；请改正此单元格
cell-merged = 此行与上一行共用一个合并单元格，无法确定“{ $text }”是只算一次还是每行各算一次；请取消合并，并逐行填写
sheets-only-one = 这里只能读取工作表 { $names } 中的一个；请用 --sheet 只指定那一个

## Words that could change the answer

screen-other-game = “{ $text }”是另一种游戏，不是 { $game }；不同的游戏请分开核对，如果只是备注，请在前面加 # 和一个空格
screen-other-currency = “{ $text }”的货币不是此游戏使用的 { $currency }；请检查游戏，并删去不属于此游戏的金额
screen-other-option = “{ $text }”会影响投注金额或奖金，但所用的 { $game } 规则中没有这一项；请删去，以便核对其余内容
screen-unsettled = “{ $text }”表示有些内容可能不应计入；请删去不应计入的内容，如果都应计入，请删去这些字
screen-unclear-draw = 无法确定“{ $text }”对投注期次有何影响；期次请只写一次，如 日期:2026-02-08 或 期号:2026017..2026019，如果只是备注，请在前面加 # 和一个空格
wrong-weekday = “{ $text }”有误，因为 { $date } 是{ $weekday }；请改正日期或星期
in-column = 在“{ $column }”一列中，{ $cause }；要略过某一列，请在列标题前加 #
column-names-draws = “{ $text }”可能是此注的开奖日期或期号；如果是，请把列标题改为“日期”或“期号”
column-changes-bet = “{ $text }”会影响此注的投注金额、奖金或是否计入；请写进号码里，或删去此行
results-or-owner = 无法确定“{ $text }”是指开奖号码还是投注人的姓名；开奖号码前请加 开奖号码:，如果是姓名，请换一个
comment-or-bet = 此行可能是投注，也可能是备注；是投注请删去 #，是备注请在 # 后加一个空格
name-or-remark = “{ $text }”可能是下面这些投注的投注人；姓名后请加冒号，备注前请加 # 和一个空格
between-bets = 第 { $line } 行夹在投注之间，无法确定它适用于上面还是下面的投注；请在每张彩票的开头写上游戏名称
slip-lacks-footer = 第 { $line } 行已按它上方那张彩票的信息处理，而这张彩票没有这样的一行；请在每张彩票的开头写上游戏名称
under-other-game = 此注位于第 { $line } 行之下，而该行写的是另一种游戏
two-headings = 此行与上面的某一行为同一批投注写了不同的期次；请只保留一行，如果只是备注，请在前面加 # 和一个空格
column-left-empty = 有些行已填写，有些行为空，空着的行可能不应计入；请补填，或删去这些行

## Results by their content, and in sentences

results-two-readings = 从这些列读取开奖结果有两种读法；请指明正确的列，如 --columns { $first } 或 --columns { $second }
results-words-with-numbers = 其他行写开奖号码的位置，此行写的是文字；请照其他行的格式写，或在行首加 # 和一个空格
results-other-drawing = “{ $text }”可能是另一项开奖，不是 { $game } 本身的开奖；请删去相关的行
note-prize-column = { $file }：无法确定“{ $column }”列是哪一奖级的奖金，因此未使用；可用 --columns 指定，例如 prize5="{ $column }"。
note-other-drawing = { $file }：“{ $text }”的号码已略过。
prose-unclear = 无法确定“{ $text }”是哪一期；请写成 { $example } 的形式
prose-two-names = 无法确定这些号码属于“{ $first }”还是“{ $second }”；请只保留这一期本身的期号和日期
results-two-amounts = { $tier }有两个不同的金额；请只保留一个，或用 --columns 指明正确的列

## Shares, calls and cards that may not count

shares-two-amounts = “{ $first }”和“{ $second }”都可能是各成员的出资，而两者算出的分成不同；请删去一列，或在其列标题前加 #
shares-two-currencies = 此处的货币是 { $found }，而上面有一笔出资是 { $earlier }；请统一用一种货币
shares-not-all-alike = “{ $text }”可能表示此成员参与这些期次的情况与其他人不同；请只列出参与这些期次分成的成员，并删去这项内容
shares-joined-later = 此成员的日期是 { $date }，无法确定这些期次是否在此之后开奖；请只列出参与这些期次分成的成员，或在该列的标题前加 #
shares-or-comment = 此行可能是成员，也可能是备注；是成员请删去 #，是备注请删去整行
shares-too-large = 出资合计超过 13 位数的上限
note-shares-currency = { $file }：出资的货币是 { $found }。出资只用于确定各成员的分成比例，显示时使用此游戏的货币符号。
calls-none = 其中没有球号；请按叫号顺序写出球号，如 B12 I20
calls-count-repeated = 第 { $number } 次叫号列出了两次；每次叫号的序号不能相同
calls-count-skipped = 缺少第 { $number } 次叫号，无法判断卡是否中奖；请补上，或重新编排序号
calls-order-unclear = “{ $text }”表示这些球号不是按叫号顺序排列的；请从最先叫的号码写起，或为每次叫号加上序号
calls-columns-unclear = 无法确定哪一列是球号；请把该列的标题写成“球号”，如果有表示叫号顺序的列，标题请写成“序号”
calls-several-games = “{ $column }”一列的内容在此处有变化，这些叫号可能不属于同一局；请只保留一局的叫号
calls-or-comment = 此行可能是叫号，也可能是备注；是叫号请删去 #，是备注请删去整行
calls-other-kind = “{ $text }”是另一种宾果，不是 { $variant }；请检查卡组码或文件
card-rows-unknown = { $serial } 号卡只按顺序列出了号码，没有分行，因此只能判断是否全卡叫满；请逐行写出卡上的号码
words-after-bet = 无法确定号码后的“{ $text }”是否影响此注；指定某一期请只写期号或日期；若只是备注，请在它前面加 # 和空格
words-among-bets = 无法确定“{ $text }”是否影响前后的投注；若只是备注，请在行首加 # 和空格
cell-struck = 此单元格带删除线，可能表示不算数；请删去此行，或去掉删除线
in-comment = 单元格批注中，{ $cause }
results-not-drawn = “{ $text }”表明这些可能不是实际开奖号码；请只保留最终的开奖结果
results-are-bets = “{ $column }”列表明这是投注；请先写彩票文件，再在 --results 后写开奖结果
calls-other-pattern = “{ $text }”与图案 { $pattern } 不同；请用 --pattern 指定，或删去这些字
calls-not-called = “{ $text }”表明这些不是同一局已叫的号；请只按顺序列出这一局的号
note-shares-columns = { $file }：这些列未使用：{ $names }。
bad-code = “{ $text }”不是抽奖码；抽奖码形如 { $example }
bad-code-range = { $first } 至 { $last } 不是连续的抽奖码；请用逗号逐个列出
too-many-codes = 一处最多 { $most } 个抽奖码
results-no-such-drawing = “{ $text }”不是这一期的开奖轮次
note-prizes-abroad = { $file }：其中的奖金属于另一个国家，不是 { $currency }，因此只使用其开奖号码。
note-other-codes = { $file }：“{ $column }”列的抽奖码属于另一项抽奖，未予核对。
lost-letters = “{ $text }”是保存时丢了文字的名字；请从原文件重新另存为 .xlsx 或“CSV UTF-8”
