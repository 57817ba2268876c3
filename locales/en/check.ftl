## The report of a check

title = { $count ->
        [1] { $game }, { $count } draw
       *[other] { $game }, { $count } draws
    }
from-to = From { $first } to { $last }
head-line = Line
head-owner = Owner
head-draw = Draw
head-bet = Bet, with [hits]
head-won = Won
head-result = Result
head-tier = Tier
head-lines = Lines
head-cost = Cost
head-net = Net
head-member = Member
head-contribution = Contribution
head-share = Share
head-notes = Notes
total-lines = Lines played
total-won = Won, before tax
no-owner = (no name)
no-result = No result
before-rules = Left out: before the known rules
not-chosen = Left out: not in the chosen draws
count-draws = { $count ->
        [1] { $count } draw
       *[other] { $count } draws
    }
some-draws = some draws
win-unpriced = { $tier } (amount unknown)
win-possible = { $tier } (possible)
unknown = unknown
at-least = at least { $amount }
nothing-checked = No result: no bet could be checked, so this is neither a win nor a loss.

## Its notes

note-newest = Bets that name no draw played the newest, { $draw }.
note-adopted = The winning numbers are taken to be those of { $draw }, which the tickets name.
note-filtered = { $count ->
        [1] { $count } bet is for other draws than those chosen, and is left out.
       *[other] { $count } bets are for other draws than those chosen, and are left out.
    }
note-too-old = { $count ->
        [1] { $count } draw is left out: the game's rules are known only from { $start }, and earlier draws paid by other rules.
       *[other] { $count } draws are left out: the game's rules are known only from { $start }, and earlier draws paid by other rules.
    }
note-bets-too-old = { $count ->
        [1] { $count } bet names draws from before { $start }, where the known rules begin; those draws are left out.
       *[other] { $count } bets name draws from before { $start }, where the known rules begin; those draws are left out.
    }
note-empty = { $count ->
        [1] No result for { $list }: it is listed without numbers.
       *[other] No result for { $list }: they are listed without numbers.
    }
note-missing = No result for { $list }: missing from the results, and left out of the totals.
note-disputed = No result for { $draw }: two rows disagree ({ $place }, and line { $other }). Remove the wrong one.
note-suspect = { $draw }: { $tier } reads { $amount } ({ $place }). That is suspect, since it can't exceed { $ceiling }, so it isn't used.
note-unreadable = { $draw }: { $tier } reads "{ $text }" ({ $place }), which is no clear amount, so it isn't used.
note-amount-disputed = { $draw }: two rows disagree on { $tier } ({ $place }, and line { $other }), so neither amount is used.
note-promotion = { $count ->
        [1] A promotion added to some prizes in { $list }. Only base prizes are counted.
       *[other] Promotions added to some prizes in { $count } draws: { $list }. Only base prizes are counted.
    }
note-maybe-promotion = { $count ->
        [1] The published prize of { $list } is large enough to include a promotion.
       *[other] The published prizes of { $count } draws are large enough to include a promotion: { $list }.
    }
note-unpriced = { $count ->
        [1] { $count } winning line has an unknown amount, which the totals and shares leave out.
       *[other] { $count } winning lines have an unknown amount, which the totals and shares leave out.
    }
hint-floating = Prize { $tier } varies with the draw, and needs its amount from the results or from you.
hint-line-multiplier = A prize needs the multiplier printed with its line: write it after the numbers, like 3x.
hint-add-on = { $option } needs the draw's multiplier: use results that give it, or write it after the draw, like x3.
note-possible = { $count ->
        [1] { $count } line is a possible win of { $amount }, outside the totals: nothing says whether the draw was in a special period.
       *[other] { $count } lines are a possible win of { $amount }, outside the totals: nothing says whether the draw was in a special period.
    }
note-oversized = No shop would sell a ticket above { $limit }, as on line { $list }.
note-owner-from-above = { $count ->
        [1] Line { $list } has no name, and takes the one above it, as a merged cell would.
       *[other] Lines { $list } have no name, and take the one above them, as merged cells would.
    }
note-other-cost = { $count ->
        [1] Line { $list } states a cost that isn't its bet's; look for a missing multiplier or option.
       *[other] Lines { $list } state a cost that isn't their bet's; look for a missing multiplier or option.
    }
note-skipped = { $count ->
        [1] { $count } bad bet was left out:
       *[other] { $count } bad bets were left out:
    }
note-prize-given = { $tier } is { $amount } where the results give no amount, as you said.
note-date-order = { $text } was read as { $date }, as is usual for this game.
note-wrong-total = The total says { $total }, but the bets above it cost { $cost }; look for a missing bet or multiplier.
too-many-owners = the tickets have more than the limit of { $most } different owners; split the file

## Its options

bad-fingerprint = that is no fingerprint: { $cause }
draw-is-one = these numbers are one draw, so give them one issue or date; a range needs a file of results
no-results = there is nothing to check against; give results, or a draw's numbers
flag-unused = { $flag } doesn't apply to { $game }; leave it out
prize-not-floating = { $game } has no tier { $tier } whose amount varies
prize-not-positive = { $given }: write a tier and an amount above 0, within the limit of 13 digits, like 1=5000000
prize-twice = tier { $tier } is given an amount twice; give it once
prize-no-such-draw = a prize is given for "{ $draw }", and the results have no draw with that issue or date
note-prize-published = { $tier } was published as { $amount } ({ $place }), which is counted in place of the amount that you gave.
ask-results-behind = these results end at { $newest }, and there has been a draw since ({ $next }). Say which draw the bets without a date are for, or get newer results
ask-prize-of-several = { $tier } was won in { $count } draws ({ $list }), and the amount that you gave doesn't say which it is for
advice-results-behind = Name the draw with --date or --issue, or add --yes to take { $newest }.
advice-prize-of-several = Put the issue or date in front, like --prize 2026042:2=97508, or add --yes to count the amount in each.
advice-not-sold = Mend the numbers, or add --yes if every line was bought.

## Draws that are named in part

month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
clue-day = { $day } { $month }
clue-issue = issue { $number }
clue-month = { $month } { $year }
clue-bought = a purchase on { $date }
clue-relative = a day that can't be worked out, such as "last week"
clue-fits-none = this bet is for { $clue }, without a year, and no draw of the results fits that; write the draw in full, or get newer results
clue-fits-several = this bet is for { $clue }, without a year, and { $count } draws of the results fit that ({ $list }); add the year, or choose one
clue-not-newest = this speaks of { $clue }, so the bets that name no draw may not be for the newest, { $draw }; say which draw they are for
note-clue = Bets for { $clue } were taken to be for { $draw }, the only draw that fits.
note-clue-adopted = The winning numbers are taken to be those of { $clue }, which the tickets name.
results-mixed-names = some of these results have only issues and others only dates, so they can't be put in one order; check against each apart
results-several-unnamed = there are several draws, and this one has no issue or full date; write one beside its numbers
results-off-days = most of its dates, such as { $date }, aren't days on which { $game } is drawn; check that these are its results, and whether the day or the month is first
tickets-off-days = most of the bets' dates, such as { $date }, aren't days on which { $game } is drawn; check the game, and give each bet the date of its draw
sums-too-large = the sums are larger than the limit of 10^34; check fewer bets or draws at a time
sheet-line = { $sheet }, { $line }
note-out-of-order = { $draw }: { $tier } reads { $amount } ({ $place }). That is suspect, since it breaks the order of the prizes, so it isn't used.
note-rounded = { $draw }: { $tier } reads "{ $text }" ({ $place }), which is rounded, so it isn't used.
note-other-fixed = { $draw }: the results give { $tier } as { $amount } ({ $place }), where the fixed prize is { $fixed }. Fixed prizes are counted; where prizes are shared, as in California, ask the operator.
head-bet-with-bonus = Bet, with [hits] and (bonus)
draw-is-another = this bet names another draw than the results, which are of { $clue }
row-of-sheet = { $line } of sheet { $sheet }
line-of-file = { $line } of { $file }
note-one-era = Only one version of the rules allows bets like the one on line { $spot }, so they play just its draws, { $first } to { $last }.
bet-of-older-rules = { $error }. The rules allowed this bet before { $end }; if it is that old, give its date
note-older-rules = Only the rules from before { $end } allow this, so those are used.
note-code-again = The winning code { $code } is listed more than once, and is counted once.
note-drawing-missing = No result for { $drawing } in { $list }: the results don't give it. Its cost is counted, and it may have won.
note-typed-drawing-missing = No result for { $drawing }: write its name and what was drawn after the winning numbers. Its cost is counted, and it may have won.
note-no-codes = { $count ->
        [1] { $count } line has no code, and so wasn't checked in the { $raffle }. Write the code after the numbers, like { $example }.
       *[other] { $count } lines have no code, and so weren't checked in the { $raffle }. Write each code after its numbers, like { $example }.
    }
note-other-share = { $draw }: { $tier } reads { $amount } ({ $place }), where the rules give { $share }. The published amount is counted; it may be a typo or a promotion.
note-may-rise = { $count ->
        [1] { $count } line may have won { $amount } more, outside the totals: the results give neither the draw's amounts nor the pool before it, so they can't say whether its prizes were raised.
       *[other] { $count } lines may have won { $amount } more, outside the totals: the results give neither the draw's amounts nor the pool before it, so they can't say whether its prizes were raised.
    }
note-item = Won beside the money: { $count } × { $item }. That is no cash, and isn't in the totals or the shares.
note-minimum = These amounts are the minimum: when a jackpot rolls down the lower tiers pay more, which these results don't show.
win-item = { $tier } ({ $item })
win-may-rise = { $tier } (may be raised)
total-item = Also won: { $item }
no-special-period = { $game } has no special periods
