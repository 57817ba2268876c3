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

## Places in a file

place-line = { $file }, line { $line }
place-row = { $file }, sheet { $sheet }, row { $line }
place-item = { $file }, draw { $line } of the list
and-more = and { $count } more

## Complaints about tickets and results

bad-bets = { $count ->
        [1] { $count } bad bet, so there is no total. Mend it, or leave it out with --skip-bad.
       *[other] { $count } bad bets, so there is no total. Mend them, or leave them out with --skip-bad.
    }
bad-results = { $count ->
        [1] { $count } row of the results is bad, so there is no total. Mend it, or leave it out with --skip-bad.
       *[other] { $count } rows of the results are bad, so there is no total. Mend them, or leave them out with --skip-bad.
    }
no-bets = there are no bets in it; write one a line, like { $example }
not-a-bet = "{ $text }" is not a bet; start the line with # if it is a comment
bad-issue = "{ $text }" is not an issue; write one like 2026017, or a range like 2026017..2026026
bad-date = "{ $text }" is not a date; write it like 2026-02-08
bad-date-order = can't tell whether the day or the month is first in "{ $text }"; write it like 2026-02-08, or give --date-order
backward-range = "{ $text }" runs backwards; put the earlier draw first
no-issues-in-game = { $game } draws are known by date, not by issue; give the date
blank-issue = the issue is blank; fill it in, or remove the issue column
blank-date = the date is blank; fill it in, or remove the date column
empty-cell = there is no number for { $pool } in this row; fill it in
row-width = this row has { $found } cells where { $needed } are expected; look for a missing number, or put quotes around a cell that holds commas
bad-multiplier = "{ $text }" is not a multiplier; write a whole number
bad-tick = "{ $text }" doesn't say whether the bet has { $option }; write yes or no
bad-total = can't read the total "{ $text }"; write just the amount
wrong-total = the total says { $total }, but the bets above it cost { $cost }; look for a missing bet or multiplier
under-bad-heading = this bet's draws are named on line { $line }, which can't be read
heading-without-bets = this line names the draws for the bets below it, and there are none; move it above its bets
results-lack-issues = the results have no issue numbers; name the draws by date, or use results that have issues
results-lack-dates = the results have no dates; name the draws by issue, or use results that have dates
draw-unnamed = this bet names its draws, and nothing says which draw the winning numbers are; add --issue or --date, or use --results
stray-option = "{ $text }" would change what a bet costs or wins; write a multiplier or an option after each bet's numbers, and several draws like issue: 2026017..2026019
stray-date = "{ $text }" is a date; if it is the draw's, write it above the bets like date: 2026-02-08, and if not, start the line with #
row-number = { $number } could be a row's number or a ball; write "{ $number }." for a row's number, or use one separator throughout
unmarked-prefix = "{ $text }" stands before the numbers; put a colon after a name, or issue: before an issue
uncalculated = a formula in this row was saved without its value; open the workbook in a spreadsheet and save it again
rules-changed = the rules changed during this bet's draws; check each period apart, with --issue or --date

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

note-newest = Bets that name no draw played the newest, { $draw }. Choose others with --issue, --date or --all.
note-adopted = The winning numbers are taken to be those of { $draw }, which the tickets name.
note-filtered = { $count ->
        [1] { $count } bet is for other draws than those chosen, and is left out.
       *[other] { $count } bets are for other draws than those chosen, and are left out.
    }
note-too-old = { $count ->
        [1] { $count } draw is left out: the game's rules are known only from { $start }, and earlier draws paid by others.
       *[other] { $count } draws are left out: the game's rules are known only from { $start }, and earlier draws paid by others.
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
note-disputed = No result for { $draw }: two rows disagree ({ $place }, and { $other }). Remove the wrong one.
note-suspect = { $draw }: { $tier } reads { $amount } ({ $place }). That is suspect, since it can't exceed { $ceiling }, so it isn't used.
note-unreadable = { $draw }: { $tier } reads "{ $text }" ({ $place }), which is no clear amount, so it isn't used.
note-amount-disputed = { $draw }: two rows disagree on { $tier } ({ $place }, and { $other }), so neither amount is used.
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
hint-floating = A floating prize needs results that give its amount, or a flag like --prize { $tier }=5000000.
hint-line-multiplier = A prize needs the multiplier printed with its line: write it after the numbers, like 3x.
hint-add-on = { $option } needs the draw's multiplier: use results that give it, or write it after the draw, like x3.
note-possible = { $count ->
        [1] { $count } line is a possible win of { $amount }, outside the totals: nothing says whether the draw was in a special period. If it was, add --special.
       *[other] { $count } lines are a possible win of { $amount }, outside the totals: nothing says whether the draw was in a special period. If it was, add --special.
    }
note-oversized = No shop would sell a ticket above { $limit }, as on line { $list }.
note-passed = { $count ->
        [1] Line { $list } was read as a title or a remark, not as a bet.
       *[other] Lines { $list } were read as titles or remarks, not as bets.
    }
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
note-columns = These columns of the tickets weren't used: { $names }.
note-sheets-read = Bets were read from these sheets: { $names }.
note-sheets-passed = These sheets were passed over, being hidden or without bets: { $names }.
note-prize-given = { $tier } is { $amount } in every draw, as --prize says.
note-date-order = { $text } was read as { $date }, as is usual for this game. If that is wrong, give --date-order.
