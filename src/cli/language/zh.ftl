## Tiers

tier-1 = 一等奖
tier-2 = 二等奖
tier-3 = 三等奖
tier-4 = 四等奖
tier-5 = 五等奖
tier-6 = 六等奖
tier-7 = 七等奖
tier-8 = 八等奖
tier-9 = 九等奖
tier-10 = 十等奖
tier-11 = 十一等奖
tier-12 = 十二等奖
tier-13 = 十三等奖
tier-fuyun = 福运奖
other-tier = 奖级 { $id }
no-prize = 未中奖

## Names, which English takes from the rule files

name-doublecolorball = 双色球
name-red = 红球
name-blue = 蓝球
name-white = 白球
name-number = 号码
name-star = 幸运星
name-bonus = 特别号

## Faults in a bet, which English takes from the library

bet-range = { $pool } { $number } 超出范围，应为 { $lowest }-{ $highest }
bet-repeat = { $pool } { $number } 重复，号码不能相同
bet-count = { $pool }有 { $found } 个，每注应有 { $needed } 个
bet-bankers = 胆拖投注的{ $pool }胆码应为 1 至 { $most } 个，且胆码与拖码合计多于 { $pick } 个
bet-two-readings = 有两种读法，请写成 { $first } 或 { $second }
bet-grouping = 无法确定这 { $found } 个号码如何分组，请写成 { $example } 的形式
bet-unreadable = 无法识别“{ $text }”，请写成 { $example } 的形式
bet-stake = 倍数为 { $found }，应为 1-{ $most }
bet-multiplier = 奖金倍率为 { $found }，应为 { $allowed } 之一
bet-unclear-multiplier = 无法确定 { $found } 是奖金倍率还是投注倍数；票面的奖金倍率请写 { $found }x，投注倍数请写 { $found }倍
bet-draw-multiplier = { $found }x 像是 { $option } 的倍率，它属于开奖结果；请删去，投注倍数请写 x{ $found }
bet-two-multipliers = 出现了两个倍数，请只写一个
bet-not-plain = 这里不能有胆码或倍数，请只写号码，如 { $example }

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
