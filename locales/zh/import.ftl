## Places in a file

place-line = { $file } 第 { $line } 行
place-row = { $file } 工作表 { $sheet } 第 { $line } 行
place-item = { $file } 列表第 { $line } 项
and-more = 另有 { $count } 个

## Complaints about tickets and results

bad-bets = 有 { $count } 处投注有误，因此不作合计。请改正，或用 --skip-bad 跳过。
bad-results = 开奖结果中有 { $count } 行有误，因此不作合计。请改正，或用 --skip-bad 跳过。
no-bets = 其中没有投注；请每行写一注，如 { $example }
not-a-bet = “{ $text }”不是投注；如果是备注，请在行首加 #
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
wrong-total = 合计为 { $total }，但上面的投注共 { $cost }；请检查是否漏了投注或倍数
under-bad-heading = 此注的期号写在第 { $line } 行，而该行无法识别
heading-without-bets = 期号或日期适用于它下面的投注，但下面没有投注；请移到投注上方
results-lack-issues = 开奖结果中没有期号；请改用日期，或换一份带期号的开奖结果
results-lack-dates = 开奖结果中没有日期；请改用期号，或换一份带日期的开奖结果
draw-unnamed = 此注写明了期号或日期，但不知道开奖号码属于哪一期；请加上 --issue 或 --date，或使用 --results
stray-option = “{ $text }”会影响投注金额或奖金；倍数等请写在每注号码的后面，多期请写成 期号:2026017..2026019
stray-date = “{ $text }”是日期；如果是开奖日期，请在投注上方写成 日期:2026-02-08，否则请在行首加 #
row-number = { $number } 可能是序号，也可能是号码；序号请写成“{ $number }.”，号码请统一分隔符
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
unknown-encoding = 请试试 utf-8、utf-16、gbk、big5 或 windows-1252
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
shares-too-many = 成员上限为 10,000 人
shares-none = 其中没有人出资；请每行写一位成员，如 Ann,20
shares-two-figures = 此处不止一个数字；请写姓名和一个金额，如 Ann,1000.50
shares-unreadable = 无法从“{ $text }”中识别姓名和出资；请写成 Ann,20 的形式，表头请写成 name,contribution

## Cards

cards-try-any-column = { $cause }；如果卡上的号码不按各列的范围排列，请加上 --any-column
cards-not-a-number = “{ $text }”不是数字
cards-none = 其中没有宾果卡；请逐行写出卡上的号码，每行五个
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
columns-unknown-name = --columns：“{ $name }”不是开奖结果的列名；请使用 issue、date、{ $pools }、balls、bonus、multiplier、special、prize1、prize2 等，或用 - 跳过一列
columns-unknown-place = --columns：{ $file } 没有“{ $place }”这一列；请给出列标题、从 1 起的列号，或 3..8 这样的范围
results-too-many-keys = 开奖结果中不同的键超过 { $most } 个的上限
results-unplaced = 无法确定这一期适用规则文件中的哪个版本；请为每个版本都写上 from_date 和 from_issue
results-unnamed = 无法确定哪一列是期号或日期；请添加一列，或用 --columns 指明
results-issue-and-date = 第 { $issue } 期的日期不可能是 { $date }；请改正有误的一项

## Tickets

tickets-json = 这是 JSON；彩票请用文本、CSV 或工作簿给出，开奖结果请用 --results 给出
