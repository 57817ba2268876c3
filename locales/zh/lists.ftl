list-empty = 列表是空的；请每行写一个词语或短句
list-too-long = 列表有 { $count } 项，上限是 { $most } 项
list-too-short = { $size }×{ $size } 的卡需要 { $needed } 个不同的项，列表只有 { $found } 项；请添加，或选小一些的尺寸
list-too-short-for-any = 列表只有 { $found } 项，最小的卡需要 9 项（中心为免费格时 8 项）；请添加
list-bad-size = 卡的尺寸只能是 3、4 或 5
list-no-centre = 4×4 的卡没有中心格，不能设为免费
list-is-json = 这是 JSON；请提供每行一项的列表
list-date-cell = 表格把这个单元格存成了日期或时间，无法读出它显示的内容；请复制这一列并粘贴为文字，或把表格另存为 CSV
list-formatted-cell = 表格用金额、百分比或分数等格式显示这个数字，无法读出它显示的内容；请复制这一列并粘贴为文字，或把表格另存为 CSV
list-words-and-pictures = 一个列表只能是词语或图片中的一种
list-and-game = “{ $game }”不能和词语或图片列表一起用；请去掉它，改用 --size 和 --free-centre
list-typed = 你的列表
list-refused = { $cause }
cards-of-numbers = 数字卡
item-place = 第 { $number } 项
item-file = { $file }
item-too-long = “{ $text }”超过了 { $most } 个字符的上限
item-hidden = 这一项是空的，或含有无法显示的字符；请重新输入
item-repeated = “{ $text }”重复了（{ $first }）；请删掉一个
item-repeated-answer = 答案“{ $text }”重复了（{ $first }），一个格子只能对应一个提示；请删掉一个
item-repeated-picture = 这张图片重复了（{ $first }）；请删掉一张
note-list-no-heading = { $file }：第一行“{ $first }”被当作一项。如果它是表头，请不要计入。
note-list-two-columns = { $file }：第一列用来叫号，第二列印在卡上，从“{ $first }”开始。
note-not-pictures = { $folder }：以下内容不是图片，已略过：{ $names }
picture-place = 第 { $number } 张图片
picture-heic = 这是 HEIC、AVIF 图片或视频；请先另存为 JPEG
picture-other-kind = 这不是 PNG、JPEG 或 WebP 图片；请另存为其中一种
picture-damaged = 这张图片已损坏或不完整；请重新复制
picture-too-large = 文件上限是 { $megabytes } MB，图片上限是 { $megapixels } 百万像素
picture-gone = 添加图片“{ $name }”之后 drawhall 重启过；请重新添加同样的图片，名称会保留
pictures-none = 这个文件夹里没有 PNG、JPEG 或 WebP 图片
pictures-not-a-folder = 这是一个文件；请给出图片所在的文件夹
deck-needs-list = 卡组 { $deck } 是词语卡或图片卡，还需要它的列表
deck-needs-list-flag = 卡组 { $deck } 是词语卡或图片卡；请用 --words 或 --pictures 给出它的列表
deck-of-numbers = 卡组 { $deck } 是数字卡，不需要列表
deck-other-length = 列表变了：卡组 { $deck } 是用 { $needed } 项生成的，这个列表有 { $found } 项；请使用印卡时的列表
deck-other-list = 列表在卡组 { $deck } 生成之后改动过（哪怕只是一个字或图片的名称）；请按叫号单使用印卡时的列表
deck-other-grid = 卡组 { $deck } 的卡是 { $size }×{ $size }，{ $free ->
        [1] 有
       *[other] 没有
    }免费中心格；请去掉 --size 和 --free-centre
call-unknown-item = “{ $text }”不在列表中；各次叫号之间请用逗号隔开
call-two-items = “{ $text }”可能是“{ $one }”，也可能是“{ $other }”；请完整写出叫到的那一项
calls-two-cuts = “{ $text }”有两种分法；请把每次叫号单独写成文件中的一行
calls-too-long = 这些叫号比任何列表都长
claim-needs-any = { $shape }还差任意 { $count } 个号码
pattern-ticket-marks = 一个图形只能全用 X，或整行用同一个数字表示“任意几个”，或只在行首行尾用 < 和 >
print-too-few-different = 这些项只能组成 { $most } 张不同的卡，不够 { $count } 张；请添加一些，或少印一些
font-none-has-item = 无法打印“{ $text }”：这台电脑上没有任何字体包含“{ $missing }”；请安装相应字体
page-item-unprintable = 无法打印“{ $text }”，没有任何字体包含“{ $missing }”。
pdf-caller = 叫号单
pdf-caller-hint = 顺序已打乱。可按此顺序叫号并逐项打勾，也可剪开后抽签。
odds-of-list = { $count } 项，{ $size }×{ $size } 的卡{ $free ->
        [1] ，中心为免费格
       *[other] { "" }
    }
outlook = { $cards } 张卡时，{ $calls }后出现{ $goal }，{ $ties }。
outlook-alone = 1 张卡时，{ $calls }后出现{ $goal }。
outlook-line = 一条线
outlook-pattern = “{ $pattern }”
outlook-calls = 叫号 { $least } 到 { $most } 次
outlook-tied = 每 { $count } 局有 1 局并列
outlook-mostly-tied = 每 10 局有 { $count } 局并列
outlook-always-tied = 几乎每局都并列
outlook-seldom-tied = 很少并列
audit-list-holds = 这个 { $count } 项的列表属于该卡组，也是本局条件的一部分。
audit-list-differs = 列表与卡组不符：{ $cause }。
audit-list-order = 列表没有按球号排列。
audit-skip-holds = 跳过的列在任何阶段都用不到：{ $columns }。
audit-skip-differs = 跳过的列中有某个阶段需要的列：{ $columns }。
host-other-list = { $file } 里的活动用的是别的卡；不带列表即可继续，或另建新文件
field-nickname = { $ball } 号球的叫法
night-bad-nickname = 第 { $line } 行“{ $text }”需要一个 1 到 90 的球号和它的叫法，例如“22 两只小鸭”。
night-nickname-twice = 第 { $line } 行又给 { $ball } 号球起了名字。
night-long-nicknames = 这份叫法列表太长了。
picture-refused = { $file }：{ $cause }
design-bad-colour = “{ $text }”不是颜色，请写成 teal 或 #1f5fe0 这样
design-letter-count = 这些卡有 { $columns } 列，“{ $text }”须正好是 { $columns } 个字
design-no-free-square = 这些卡没有免费格
design-logo-gone = 标志图片已经不在了，请重新选择
design-theme = { $theme ->
        [classic] 经典彩色
        [large-print] 大字
        [ink-saver] 省墨
        [children] 儿童
        [halloween] 万圣节
        [winter] 冬日
        [spring-festival] 春节
        [celebration] 庆典
       *[plain] 简洁
    }
saved-list-newer-format = { $file } 由更新的 drawhall 保存（格式 { $format }），请升级后再打开
saved-list-damaged = { $file } 已损坏，或者不是保存的词表
saved-list-no-pictures = 链接放不下图片，只有文字词表可以用链接分享
saved-list-too-long = 这份词表太长，{ $most } 个字符的链接放不下，请直接复制文字
saved-list-newer-link = 这个链接由更新的 drawhall 生成，请升级后再打开
saved-list-cut-link = 这个链接不完整，请向对方要完整的链接
