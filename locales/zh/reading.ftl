## How an input was read

note-unread = { $file } 第 { $line } 行未读取：“{ $text }”
note-more-unread = 另有 { $count } 行未读取。
note-answered = { $question } 已采用：{ $answer }。
note-columns-read = 各列读作：{ $list }
note-list-on-one-line = { $file }：每行被拆成了多个词。
reading-unsure = 有 { $count } 个问题需要先回答
question-proposal = { $question } 建议：{ $answer }。
quoted = “{ $text }”
role = { $role ->
        [name] 姓名
        [surname] 姓
        [bet] 号码
        [balls] 号码
        [bonus] 特别号
        [issue] 期号
        [date] 日期
        [year] 年
        [month] 月
        [day] 日
        [to] 结束期
        [stake] 倍数
        [multiplier] 奖金倍数
        [options] 玩法
        [cost] 投注金额
        [round] 轮次
        [special] 特别规定期
        [poolbefore] 开奖前奖池
        [poolafter] 开奖后奖池
        [entries] 抽奖份数
        [shares] 份数
        [amount] 金额
        [payout] 支取
        [week] 某一周
        [joined] 加入日期
        [left] 退出日期
        [total] 合计
        [note] 备注
        [detail] 个人信息
        [word] 卡片上的词
        [clue] 提示
        [ball] 球号
        [order] 顺序
        [letter] 字母
        [from] 起始期
       *[skip] 不使用
    }
role-of-game = { $name }
ask-at-terminal = 请输入序号，或按回车选 1：
ask-many-more = 还有更多类似的问题。
ask-unread = 有 { $count } 行未读取，不会计入，第一行是{ $first }。对吗？
ask-comment = 这一行有批注“{ $text }”。它算数吗？
ask-comment-or-bet = 这些号码前面有 #。它们算一注吗？
ask-heading = “{ $text }”是标题或附言，不属于列表吗？
ask-role = 第一格为“{ $text }”的 { $column } 列是什么？
ask-ticks = { $column } 列填的是“是”或“否”。哪些行算数？
ask-figures = { $column } 列有未使用的数字，如 { $quoted }。对吗？
ask-remarks = { $column } 列有备注，如 { $quoted }。哪些行算数？
ask-remark-beside = 这注号码旁边写着“{ $text }”。它算数吗？
ask-remark-in-name = “{ $text }”带有备注。它算数吗？
ask-other-game = “{ $text }”不是{ $game }，而是另一个彩种。相关的投注算数吗？
ask-game-unknown = “{ $text }”可能不是{ $game }。这些是它的开奖结果吗？
ask-draw-or-owner = “{ $text }”后面可能是开奖号码。它们算一注吗？
ask-draw-or-payday = “{ $text }”里的日期是开奖日，还是付款日？
ask-name-after = 号码后面的文字（如“{ $text }”）是购买人吗？
ask-name-line = 像“{ $text }”这样的一行，是下面各注的购买人吗？
ask-draws-below = “{ $text }”写在号码下面。它是上面各注的期次吗？
ask-draws-unused = “{ $text }”提到了某一期，但下面没有投注。可以不管它吗？
ask-words-unused = “{ $text }”不会改变任何结果。对吗？
ask-which-draws = 有两行给同一批投注写了不同的期次。哪个对？
ask-which-balls = 哪几列是开奖号码？
ask-extras = “{ $text }”是给{ $above ->
        [1] 上面
       *[other] 下面
    }的每一注加上 { $extras } 吗？
ask-run = “{ $text }”提到了多期。核对哪几期？
ask-run-unnamed = “{ $text }”提到了多期，却没写是哪几期，因此只核对一期。对吗？如果不对，请写成 2026017..2026019。
ask-words-within = “{ $text }”是 { $bet } 这一注吗？
ask-first-number = { $number } 可能是号码，也可能不是。哪一个是这注号码？
ask-other-cost = 这一行写着 { $stated }，而这注每期是 { $cost }。号码照现在这样对吗？
ask-figure-or-name = “{ $text }”里的 { $figure } 是什么？
ask-several-people = “{ $text }”是几个人吗？
ask-whole-name = 从“{ $text }”里读不出数目。它整个是一个名字吗？
ask-no-count = { $name } 没有填份数。按一份算吗？
ask-wrong-total = 这个合计与各项之和 { $total } 不符。各项是对的吗？
ask-which-amount = 有两列的分法不同。哪一列是每人的出资？
ask-amount-beside-weeks = 旁边各周的金额会记入，因此 { $column } 列不记入。对吗？
ask-cross = 叉号表示什么？
ask-separator = 像“{ $text }”这样，{ $sign } 是用来分开提示和答案的吗？
ask-repeat = “{ $text }”重复了，而一张卡片上只能出现一次。去掉重复的吗？
ask-too-many-items = 列表有 { $count } 项，上限是 { $most }。取前 { $most } 项吗？
ask-calls-title = 叫号记录里有“{ $text }”。它们是同一局、按叫号顺序排列的吗？
ask-not-drawn = “{ $text }”表明这些可能是投注号码。它们是开奖号码吗？
ask-other-ball = “{ $text }”里有一个不属于任何一期的号码。上面的号码对吗？
ask-same-balls = { $first } 和 { $second } 的号码相同。真的连续开出了两次吗？
choice-go-on = 是的
choice-count-it = 计入
choice-leave-it-out = 不计入
choice-count-them = 算数
choice-leave-them-out = 不计入
choice-heading = 不计入
choice-every-row = 每一行
choice-only-yes = 填“是”的行
choice-only-no = 没有填“是”的行
choice-only-empty = 没有备注的行
choice-all-but = 除“{ $text }”以外的行
choice-its-draw = 开奖日
choice-its-payment = 付款日
choice-owners = 是购买人
choice-remarks = 是备注
choice-add-to-each = 每注都加
choice-add-to-none = 都不加
choice-draws = { $first } 至 { $last }
choice-one-draw = 只有 { $draw }
choice-part-of-name = 名字的一部分
choice-several-people = { $count } 个人
choice-one-person = 一个人
choice-paid = 已付
choice-unpaid = 未付
choice-clue-and-answer = 提示和答案
choice-whole-line = 每行是一项
advice-reading = 加上 --yes 即可采用建议。
advice-flags = 请使用 { $flags }。
advice-prize = 可以这样给出：--prize { $tier }=5000000。
advice-after = { $note }{ $advice }
advice-pool-new = 请用 --file 指定，或用 `drawhall pool new` 新建。
ask-mark = 付款栏里的“{ $text }”是什么意思？
ask-no-answer = “{ $text }”没有可印在卡上的答案。不计入吗？
ask-name-before = 消息里号码前面的文字（如“{ $text }”）是这注的主人吗？
ask-other-currency = “{ $text }”的货币不是本游戏的{ $currency }，可能是别的国家的彩票，奖金也不同。仍然核对吗？
ask-draws-between = “{ $text }”写了两期。两期之间如有其他期次，也都算吗？
ask-nicknames = 每一行（如“{ $text }”）都是一次叫号和它的别称吗？
ask-date-order = 看不出日在前还是月在前。“{ $text }”是哪一天？
choice-date = { $date }
ask-date-above = 这笔款没有日期。这样的款项都按上一行的日期（这里是“{ $text }”）记吗？
note-rows-left-out = { $file }：有 { $count } 行已排除，不计入。
ask-respelled = 账本里有 { $member }，这张表格里却没有。{ $name } 是谁？
choice-same-member = 就是 { $member }
choice-new-member = 新成员
ask-same-start = 表格和上次一样，从 { $start } 开始吗？如果不是，请填写起始日期。
ask-same-tick = 一个勾和上次一样，代表 { $amount } 吗？如果不是，请填写金额。
ask-total-or-name = “{ $text }”像是合计行。它算一个名字吗？
ask-person-again = { $name } 已经在名单里了。这一行要再算一份吗？
