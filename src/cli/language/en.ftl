## Tiers

tier-1 = First prize
tier-2 = Second prize
tier-3 = Third prize
tier-4 = Fourth prize
tier-5 = Fifth prize
tier-6 = Sixth prize
tier-7 = Seventh prize
tier-8 = Eighth prize
tier-9 = Ninth prize
tier-10 = Tenth prize
tier-11 = Eleventh prize
tier-12 = Twelfth prize
tier-13 = Thirteenth prize
tier-fuyun = Fuyun prize
other-tier = Prize { $id }
no-prize = No prize

## One round of a lottery

play-machine = 1. Machine pick
play-by-hand = 2. Pick by hand
play-choice = Enter choice (1 or 2):
play-choose = { $pick ->
        [1] Choose 1 number, { $lowest }-{ $highest } ({ $pool }).
       *[other] Choose { $pick } different numbers, { $lowest }-{ $highest } ({ $pool }), on one line or several.
    }
play-prompt = { $pick ->
        [1] { $pool }:
       *[other] { $pool } { $next } of { $pick }:
    }
play-not-numbers = Error! Type whole numbers, { $lowest }-{ $highest }.
play-too-many = Error! That is too many; give { $left } more.
play-error = Error! { $cause }.
play-winning = Winning numbers:
play-yours = Your numbers:
play-bonus = Bonus
play-hits = Hits, in [brackets]:
play-fixed = { $tier }: { $amount }
play-floating = { $tier }: a floating amount, which depends on sales and on how many lines win
play-multiplied = { $tier }: { $amount }, with this line's { $multiplier }x multiplier
play-unfinished = The input ended before the round was played.
