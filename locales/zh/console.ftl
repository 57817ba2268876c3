## One round of a lottery

play-machine = 1. 机选
play-by-hand = 2. 自选
play-choice = 请选择（1 或 2）:
play-choose = { $pick ->
        [1] 请选 1 个{ $pool }（{ $lowest }-{ $highest }）。
       *[other] 请选 { $pick } 个不同的{ $pool }（{ $lowest }-{ $highest }），可写在一行或多行。
    }
play-prompt = { $pick ->
        [1] { $pool }:
       *[other] { $pool } { $next }/{ $pick }:
    }
play-not-numbers = 错误！请输入 { $lowest }-{ $highest } 的整数。
play-too-many = 错误！号码太多，还需 { $left } 个。
play-error = 错误！{ $cause }。
play-winning = 开奖号码:
play-yours = 您的号码:
play-bonus = 特别号
play-hits = 命中（见方括号）:
play-fixed = { $tier }：{ $amount }
play-floating = { $tier }：浮动奖金，取决于销售额和中奖注数
play-multiplied = { $tier }：{ $amount }，已含本注的 { $multiplier } 倍奖金倍率
play-unfinished = 输入已结束，本轮未开奖。

## The command line

error = 错误：{ $cause }
output-failed = 无法写入输出：{ $error }
file-is-folder = 这是文件夹；请指定其中的文件
output-wrong-kind = 此命令不能生成 .{ $other } 文件；请指定 .txt、.json 或 .csv 文件（后者可用 Excel 打开）
output-is-input = { $file } 是要读取的文件之一；请给输出文件另取一个名字
output-not-a-file = { $file } 不是普通文件；请指定要写入的文件
output-exists = { $file } 已存在；请加上 --force 覆盖，或另取一个名字
output-unwritable = 无法写入 { $file }：{ $error }
output-no-folder = 无法写入 { $file }：文件夹 { $folder } 不存在
no-randomness = 操作系统未能提供随机数：{ $error }
rule-file-too-big = 超过规则文件 1 MB 的上限
not-a-lottery = { $variant } 不是彩票游戏；{ $for_bingo }
deck-of-other-game = 卡组 { $deck } 属于 { $variant }，而不是 { $named }；请不要指定游戏，或检查卡组码
unknown-name = { $lack }；{ $rest }
unknown-but-near = { $lack }；是不是指 { $nearest }？{ $rest }
unknown-but-file = { $lack }；如果指同名文件，请写成 ./{ $name }；{ $rest }
no-such-game = 没有“{ $name }”这个游戏
games-are = 可选的游戏有 { $names }，也可以给出规则文件的路径
no-such-pattern = { $variant } 没有“{ $name }”这个图案
patterns-are = 可用 `drawhall patterns { $variant }` 列出所有图案
bad-count = 请给出从 1 到上限 { $limit } 的整数
one-standard-input = 标准输入只有一个，所以只能有一个文件写成 -；另一个请写文件名
bad-per-page = 请写 1、2、4 或 6
a-pdf = PDF
not-a-pdf = PDF（-o cards.pdf）以外的格式
saved-as = 已保存为 { $file }
claim-checks-cards = 核对宾果卡请用 `drawhall claim`
serial-with-comma = 卡号请不要带逗号，如 1200；多个卡号请加空格，如 "1, 200"
bad-serials = 请给出不小于 1 的卡号、1..200 这样的范围，或 3,17 这样的列表
too-many-serials = 每次的上限为 { $most } 张卡
card-not-in-file = { $file }：其中没有 { $absent } 号卡；删去 --card 可核对全部 { $count } 张
only-lotteries-have-rules = 只有彩票游戏才有规则文件
chart-is-svg = 图表是 SVG 文件，文件名请以 .svg 结尾
pattern-needs-game = 使用 --pattern 时，游戏应为 { $known } 之一
cards-makes-cards = 制作宾果卡请用 `drawhall cards`
replay-not-standard-input = 标准输入要用来读取回答，所以这里 --replay 不能使用它；请指定文件
too-few-players = --players 为 { $players }，但文件中有 { $cards } 张卡；请调大或删去
replay-out-of-balls = 回放在 { $count } 个球后用完，还没有人中奖；请补充球号
bad-yuan = 请给出以元为单位的整数，最多 13 位
bad-winners = 请给出六个中奖注数，用逗号分隔；福运奖的注数写在第七个
prizes-only-ssq = 只有 ssq 有奖金计算公式；其他游戏的浮动奖金取自开奖结果
prizes-too-early = --issue 应为 { $first_issue } 或之后的期号，因为公式只从该期起得到确认
prizes-before-special = 特别规定自第 { $reform_issue } 期起才有；请删去 --special
prizes-fuyun-not-special = 福运奖只在执行特别规定期间设立；请加上 --special，或删去第七个注数
prizes-maybe-special = 奖池达到这个数额会启动特别规定；如果该期已执行，请加上 --special。
prizes-fuyun-missing = 执行特别规定期间，福运奖先从当期奖金中扣除；未给出其注数（第七个），这些金额会偏高。
answer-unreadable = 无法读取回答：{ $error }
replay-for-pick = 机选号码
replay-for-draw = 开奖号码

## Files that are written

output-read-only = { $file } 是只读文件；请另取一个名字
seed-before-command = 请把 --seed 写在命令之后，例如 drawhall pick ssq --seed 7
rules-unknown-then = { $game }在 { $date } 的规则未知；`drawhall games` 会显示已知规则的起始时间
no-such-option = --with { $text }：该游戏没有这个玩法；可用的有 { $known }
play-times-multiplier = { $tier }：{ $amount }，再乘以当期的 { $option } 倍数
play-may-rise = { $result }，奖金上调时为 { $amount }
date-needs-game = --date 用于查看某个彩票当时的规则；请写出游戏名，并去掉 --toml

## The menu

menu-choices =
    1. 即开彩（英文）
    2. 双色球
    3. 宾果，一张卡（英文）
    4. 宾果，两张卡（英文）
    5. 打印宾果卡
    6. 主持宾果之夜
    7. 在浏览器中打开首页
    0. 退出
menu-choose = 请选择（0-{ $last }）:
menu-print = 打印宾果卡
menu-kinds =
    1. 75 球：5×5 的卡，中心为免费格
    2. 90 球：每六张为一联
menu-how-many-cards = 每局要多少张卡（1-10000）？
menu-how-many-games = 一共几局（1-50）？
menu-title = 卡上的标题（不需要就直接按回车）:
menu-paper = 纸张（1 为 A4，2 为美式信纸）:
menu-printed = 要用这些卡，现在就可以主持一场新活动。如果改天再用，请在主持人页面的“安排”中输入卡组码。
menu-host = 主持宾果之夜
menu-saved-night =
    1. 继续已保存的活动
    2. 开始新活动，原来的活动改名保留
menu-night-kept = 原来的活动已改名为 { $file }。

## Bingo, ball by ball

step-prompt = 按回车叫下一个号，输入 A 一直叫到结束:
step-ball = 第 { $call } 次叫号：{ $ball }
step-not-standard-input = 使用 --step 时标准输入要用来读取回答，所以文件不能写成 -；请写文件名

## A command line that can't be read. In English, clap says these itself.

usage-see-help = 加上 --help 可查看用法
usage-no-value = { $flag } 后面缺少取值
usage-bad-value = { $flag } 不能是“{ $value }”：{ $cause }
usage-one-of = 应为 { $known } 之一
usage-bad-number = 请给出允许范围内的整数
usage-spare-value = { $flag } 不需要“{ $value }”这个取值
usage-unknown-argument = 无法识别参数“{ $flag }”
usage-unknown-command = 没有“{ $command }”这个命令
usage-no-command = 缺少命令，应为 { $known } 之一
usage-missing = 缺少必需的参数 { $flag }
usage-repeated = { $flag } 只能写一次
usage-conflict = { $flag } 不能与 { $prior } 同时使用
usage-not-text = 有参数不是有效的 UTF-8 文本

## The operating system's errors, by their kind. In English it says them itself.

name-os-notfound = 没有这个文件或文件夹
name-os-permissiondenied = 没有权限
name-os-alreadyexists = 文件已存在
name-os-notadirectory = 路径中有一段不是文件夹
name-os-isadirectory = 这是文件夹
name-os-directorynotempty = 文件夹不是空的
name-os-readonlyfilesystem = 磁盘是只读的
name-os-storagefull = 磁盘已满
name-os-quotaexceeded = 已超出磁盘配额
name-os-filetoolarge = 文件太大
name-os-invalidfilename = 文件名太长或无效
name-os-filesystemloop = 符号链接构成了循环
name-os-resourcebusy = 正被其他程序使用
name-os-crossesdevices = 不能跨磁盘移动
name-os-addrinuse = 端口已被占用
name-os-addrnotavailable = 这台电脑没有该地址
name-os-connectionrefused = 对方拒绝连接
name-os-connectionreset = 连接被对方中断
name-os-networkunreachable = 网络不通
name-os-hostunreachable = 连不上对方
name-os-timedout = 等待超时
name-os-unexpectedeof = 内容不完整
name-os-outofmemory = 内存不足
file-held = 它正在 Excel 或其他程序中打开；请先在那里关闭，再试一次
menu-how-to-leave = 这台机器会一直运行，按 Ctrl-C 退出。
