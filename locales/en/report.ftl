## PDF

font-unreadable = { $file }: can't read the font: { $error }
font-too-large = { $file }: a font must be a file within the limit of 200 MB
font-unusable = { $file } is not a font that can be used; give a .ttf, .otf or .ttc file
font-none-has-title = can't print the title "{ $title }": no font on this computer has "{ $missing }"; change the title, or install a font that has it
pdf-failed = can't make the PDF ({ $error }); if you chose a font, try another

## Receipts

audit-title = Game { $number } of "{ $title }", deck { $deck }
audit-head-failed = Wrong
audit-head-proven = Proven
audit-head-recorded = Merely recorded
audit-holds = The receipt holds.
audit-fails = THE RECEIPT DOES NOT HOLD.
audit-holds-without-entrant = The draw holds, but that name and code weren't found in it. Check their spelling and capitals with the host.

## Counts

count-calls = { $count ->
        [1] { $count } call
       *[other] { $count } calls
    }
count-cards = { $count ->
        [1] { $count } card
       *[other] { $count } cards
    }
count-games = { $count ->
        [1] { $count } game
       *[other] { $count } games
    }
count-lines = { $count ->
        [1] { $count } line
       *[other] { $count } lines
    }
count-shapes = { $count ->
        [1] { $count } shape
       *[other] { $count } shapes
    }
count-quick-picks = { $count ->
        [1] { $count } quick pick
       *[other] { $count } quick picks
    }

## Cards

cards-of-game = Game { $game }: cards { $first }-{ $last }
cards-range = Cards { $first }-{ $last }
cards-deck = Deck { $deck } ({ $variant })

## Claims

claim-card = Card { $card }
claim-needs = { $shape } still needs { $balls }
claim-heading = { $cards }, playing for { $pattern } after { $calls }
claim-key = Called: [in the shape], (elsewhere)
claim-no-win = NO WIN YET: { $needs }.
claim-win = BINGO: { $shape }, completed on call { $call } by { $ball }.
claim-on-time = The claim is on time: that is the last ball called.
claim-late = The claim is late by { $calls }.
claim-nearest = NO WINNER YET. Card { $card } is nearest: { $needs }.
claim-no-winner = NO WINNER YET.
claim-tie = tie
head-call = Call
head-ball = Ball
head-card = Card
head-shape = Shape
claim-is-late = late
cards-of-deck = { $cards } of deck { $deck }
claim-winners = { $count ->
        [1] BINGO: { $count } winning card.
       *[other] BINGO: { $count } winning cards.
    }

## Games

games-lottery = { $pools }; { $price } a line
games-pools = { $first } and { $second }
games-pool = { $pick } of { $lowest }-{ $highest } ({ $name })
games-pool-with-bonus = { $pick } of { $lowest }-{ $highest } ({ $name }, with a bonus ball)
games-plain-bingo = Bingo
games-bingo-name = { $balls }-ball bingo
games-no-free-space = { $balls } balls, a { $rows }×{ $columns } card, no free space
games-free-centre = { $balls } balls, a { $rows }×{ $columns } card with a free centre
games-ticket = { $balls } balls, a { $rows }×{ $columns } ticket with { $numbers ->
        [5] five
       *[other] { $numbers }
    } numbers in each row
weekday = { $day ->
        [0] Monday
        [1] Tuesday
        [2] Wednesday
        [3] Thursday
        [4] Friday
        [5] Saturday
       *[6] Sunday
    }
head-game = Game
head-name = Name
head-rules = Rules
head-match = Match
head-prize = Prize
games-columns = Columns hold { $ranges }.
games-see-patterns = `drawhall patterns { $variant }` shows what can win.
prize-floats = varies
games-special-prize = { $prize }, in a special period only
games-outcomes = There are { $count } different lines. In each drawing, a line wins its best tier only.
games-line-multipliers = Each line is printed with a multiplier for fixed prizes, one of { $by }.
games-draw-days = Draws are on { $days }.
games-known-from = Its rules are known from { $start }; earlier draws aren't checked.

## Patterns

patterns-see-all = To see all of a pattern's shapes: drawhall patterns { $variant } --pattern NAME

## Double Color Ball's floating prizes

prizes-title-special = Double Color Ball, issue { $issue }, in a special period
prizes-title = Double Color Ball, issue { $issue }
prizes-fund = 49% of sales
prizes-less-fixed = Less the fixed prizes
prizes-floating = Left for floating prizes
prizes-main-pot = First prize: the pool + { $percent }%
prizes-extra-pot = First prize: { $percent }%
prizes-second-pot = Second prize: { $percent }%
head-pot = Pot
head-yuan = Yuan
head-each = Each
head-returned = Back to the pool
prizes-pot-cap = A pot pays at most { $most } a line, and returns money only when it reaches that or has no winner.
prizes-topped-up = The second prize is topped up to { $least }.
prizes-cut = { $tier }s are cut to { $most } in all, and { $returned } goes back to the pool.
prizes-closing-pool = Closing pool

## Odds and simulations

odds-of-deck = { $cards } of deck { $deck }, from serial { $first }
odds-bingo-title = { $game }, { $pattern }, { $cards }: { $method }
odds-exact = exact
odds-simulated = simulated over { $games }
odds-mean = Mean calls
odds-winners = Winners a game
odds-tied = Tied games
odds-by-row = Won by a row
odds-by-column = Won by a column
odds-by-diagonal = Won by a diagonal
odds-median = Median
odds-usual = 90% of games
odds-usual-calls = { $least } to { $most } calls
odds-key-with-kinds = ± gives the 95% interval. A winning card counts as a row, else a column, else a diagonal.
odds-key = ± gives the 95% interval.
head-won-on = Won on it
head-won-by = Won by it
odds-no-interval = { $figure } (too few games for an interval)
odds-never = never
odds-lottery-title = { $bet } at { $cost }: exact, out of { $outcomes } outcomes
odds-any = Any
head-ways = Ways
head-chance = Chance
head-one-in = 1 in
head-mean-lines = Mean lines
odds-fixed-return = Return from fixed prizes: { $amount } for each { $unit } ({ $percent }%)
odds-total-return = Return in all: { $amount } for each { $unit } ({ $percent }%)
odds-one-line = { $game }, one line
odds-of-bet = { $game }, { $bet } ({ $lines })
odds-floating-unpriced = Prizes that vary, such as tier { $tier }, count only when they are given an amount.
odds-multiplier-unpriced = The rules don't give the odds of the draw's multiplier, so there is no figure for the return.
odds-multiplier-not-simulated = The draw's multiplier isn't simulated, so the prizes that it multiplies have no amount here. `drawhall odds` gives their return.
odds-mean-drawn = Fixed prizes count with the draw's { $option } multiplier, which averages { $mean }.
odds-highest-until = { $highest }x is drawn only while the jackpot is { $jackpot } or less. Above that, the multiplier averages { $mean }.
odds-prize-range = { $least } to { $most }
odds-mean-multiplier = Fixed prizes count with the line's multiplier, which averages { $mean }.
odds-special-left-out = The special-period prize counts only in a special period.
played-quick-picks = { $game }, { $picks }
played-title = { $bet } in each of { $draws }
head-expected = Expected
head-lines-chart = Lines, on a logarithmic scale
played-simulated = { $title }: simulated
head-spent = Spent

## Charts

chart-bingo-key = Mean { $mean } calls, median { $median }; the dark bars, { $least } to { $most }, hold 90% of games
chart-won-on = Won on this call
chart-won-by = Won by this call
chart-mean = mean
chart-one-in = 1 in { $odds }
chart-any-prize = Any prize
chart-odds-key = The exact odds of each tier: a longer bar is a rarer win
chart-odds-axis = Draws for each win (logarithmic scale)
chart-tier = Tier { $tier }
chart-expected = { $lines } (expected { $expected })
chart-played-key = Simulated: each bar is a count, and each orange mark its exact expectation
chart-played-axis = Winning lines (logarithmic scale)
odds-ways-chart = Ways to win each tier, on a logarithmic scale
prize-share = { $percent }% of tier { $tier }
games-raised-prize = { $prize }, or { $raised } when raised
games-prize-instead = { $prize } ({ $other } with { $option })
games-prize-extra = { $prize } (plus { $other } with { $option })
games-option = { $name }, written { $mark }, costs { $price } more a line.
games-multiplying-option = { $name }, written { $mark }, costs { $price } more a line, and multiplies fixed prizes by one of { $by }.
games-sold-in = { $game } ({ $place })
games-drawing = Every line also plays { $name }, which has balls of its own.
games-drawing-of-option = A line with { $mark } also plays { $name }, which has balls of its own.
games-raised = Prizes are raised when the pool before the draw is { $pool } or more.
games-minimum = Fixed prizes are the minimum; a roll-down pays more.
games-raffle = Each line has a code like { $example }, which plays the { $raffle }.
games-versions = They have changed since; --date shows those of an earlier draw.
odds-drawings = A line plays { $count } drawings in each draw. A tier's chance is for one drawing; all other figures are for the whole draw.
odds-not-raised = These are the base prizes, which a special period raises.
odds-item = What isn't money ({ $item }) is a win, and adds nothing to the return.
odds-raffle = The { $raffle } isn't counted, since its odds depend on how many lines are sold.
prizes-uncertain = This result is uncertain: the first prize comes out below the second. An older text of the rules pools the two tiers then, and no published draw shows what is done today.
odds-game-with = { $game } with { $options }
games-results-address = --results takes the address of its results: { $address }

# The headings of the tables that pages save. Those of members and payments must be ones that an import knows.
table-heading = { $key ->
        [name] Name
        [shares] Shares
        [joined] Joined
        [left] Left
        [paid] Paid
        [spent] Spent
        [won] Won
        [paid_out] Paid out
        [balance] Balance
        [date] Date
        [amount] Amount
        [payout] Payout
        [note] Note
        [game] Game
        [issue] Issue
        [is_date_estimated] Date is estimated
        [numbers] Winning numbers
        [cost] Cost
        [tax] Tax
        [prizes] Prizes
        [bet] Bet
        [entry] Entry
        [number] No.
        [written] Entered
        [kind] Kind
        [text] Entry
        [replaces] Replaces
        [replaced_by] Replaced by
        [remarks] Remarks
        [what] What
        [line] Line
        [draw] Winning numbers
        [hits] Hits
        [result] Result
        [lines] Lines
        [net] Net
        [unpriced_lines] Lines with an unknown prize
        [possible] Possibly won
        [sheet] Sheet
        [drawing] Drawing
        [item_lines] Lines that won an item
        [minimum_lines] Lines with a minimum prize
        [unchecked_lines] Unchecked lines
        [raffle] Raffle
        [winner] Winner
        [stage] Stage
        [pattern] Pattern
        [prize] Prize
        [deck] Deck
        [serial] Card
        [call] Call
        [ball] Ball
        [shared_by] Shared by
        [book] Book
        [part] Part
        [count] Count
        [price] Price
        [total] Total
        [entries] Entries
        [code] Code
       *[other] { $key }
    }
claim-on-time-again = The claim is on time: the last ball called also completes { $shape }.
claim-is-on-time-again = on time with { $shape }
chart-powers = 1|10|100|1 k|10 k|100 k|1 M|10 M|100 M|1 bn|10 bn|100 bn|1 tn
table-word = { $key ->
        [bet] Bet
        [tier] Tier
        [owner] Owner
        [share] Share
        [total] Total
        [note] Note
        [void] Void
        [join] Joined
        [leave] Left
        [sit-out] Sat out
        [pay] Payment
        [payout] Payout
        [tickets] Tickets
        [results] Results
        [prize] Prize
        [tax] Tax
        [date] Draw day
        [no-draw] No draw
        [true] Yes
        [false] No
       *[other] { $key }
    }
