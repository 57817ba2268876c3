## The home page, and fetching results

home-running = drawhall 已在浏览器中打开。如果没有，请访问上面的网址。
home-stopped = 已停止。所有内容均已保存。
home-locked = 请再次启动 drawhall，并使用它打开的页面，或“Home:”之后显示的完整网址
home-too-large = 文件超过了 32 MB 的上限
home-bad-prize = “{ $text }”不是{ $currency }金额；请写成 5000000 或 2.50
home-report-too-long = 报表将超过 { $most } 行的上限；请少选一些期次
home-round-won = 你赢得 { $amount }
home-horizontal = 横线
home-vertical = 竖线
home-diagonal = 对角线
home-bad-card-count = 卡片数量应为 1 至 { $most }
home-bad-game-count = 局数应为 1 至 { $most }
home-too-many-nights = 最多同时进行 { $most } 场；请先停止一场
home-any-prize = 每注 { $cost }，大约每 { $odds } 注中一次奖。
home-return = 平均每投入 { $unit }，固定奖金返还 { $amount }。
home-game-length = 九成的对局在第 { $least } 至 { $most } 个球结束，一半在第 { $median } 个球之内结束。
draws-named = { $name }
ask-all-sheets = 全部一起读取
ask-day-first = 日在前
ask-month-first = 月在前
ask-remark = 这只是备注
ask-prize-multiplier = 这是票面上的 { $found }x 奖金倍数
ask-stake = 这注买了 { $found } 倍
ask-later-draw = 是 { $draw } 的
ask-newest-draw = 是 { $draw } 的（这些结果的最后一期）
ask-all-bought = { $lines } 注全都买了
no-data-folder = 系统没有给出用户数据的位置；请指定一个文件夹
shelf-missing = 这里已没有“{ $name }”
shelf-bad-name = 请起一个 1 至 { $most } 个字的名称
shelf-name-taken = 已有名为“{ $name }”的一项；请打开它，或换一个名称
fetch-no-address = 该游戏的规则文件没有给出开奖数据的网址
fetch-refused = { $site } 拒绝了请求（{ $status }）；有些网站不接受程序或境外的访问
fetch-failed = { $site } 返回了错误（{ $status }）
fetch-slow = { $site } 没有在 { $seconds } 秒内传完数据
fetch-web-page = { $site } 返回的是网页，而不是开奖数据文件
fetch-empty = { $site } 返回了空文件
fetch-no-results = { $site } 没有返回本彩种的开奖数据，而是“{ $text }”
fetch-too-large = { $site } 返回的数据超过了 { $most } MB 的上限
fetch-unreachable = 无法从 { $site } 获取文件（{ $error }）；请检查网络
fetch-by-hand = { $cause }。请用浏览器打开 { $address }，保存文件后用它代替网址
home-how-to-stop = 使用期间请不要关闭此窗口。要退出，关闭窗口或按 Ctrl-C 即可。
home-saved-in = 合买账本和活动会随时保存到 { $folder }
home-already-running = drawhall 已在另一个窗口中运行，网址见上方。
window-dropped-file = 要使用这个文件，请先在页面上选择要做的事，再把文件拖到页面里。
window-press-enter = 按回车键关闭此窗口。
site-no-results = 本站没有这种彩票的开奖结果，或暂时无法连接
site-no-fonts = 未能下载生成这份 PDF 所需的字体；请联网一次后再试
gather-done = { $game }：已获取，最新一期为 { $draw }
gather-kept = { $game }：{ $cause }。仍保留 { $gathered } 的副本。
gather-none = { $game }：{ $cause }。没有更早的副本。
gather-behind = { $site } 发来的开奖结果只到 { $draw }，早于 { $known }

## My tickets

ticket-title = { $count ->
        [1] { $first }
       *[other] { $first } 起，共 { $count } 期
    }
ticket-won = 中奖 { $won }
ticket-won-at-least = 中奖至少 { $won }
ticket-won-unpriced = 已中奖
ticket-may-have-won = 可能中奖
ticket-lost = 未中奖
ticket-nothing-so-far = 目前未中奖
ticket-no-result = 有 { $count } 期还没录入开奖结果
ticket-to-come = 还有 { $count } 期未开奖
ticket-ask-owners = 投注旁的姓名不会保留。要把它们作为你的一张彩票保存吗？
ticket-ask-other-amount = 一张彩票的奖金将从 { $old } 变为 { $new }。
ticket-ask-twice = 这张照片，或同一期的相同号码，你已经保存过了。确实买了两张吗？
ticket-too-many = 最多保存 { $most } 张彩票；请先移除一些旧的
ticket-damaged = 这个文件里没有彩票
