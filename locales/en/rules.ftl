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

## Amounts, dates and games

not-an-amount = not an amount; write it like 3000 or 2.50, with at most { $most } digits before the point
not-a-date = not a date; write it like 2026-02-08
wrong-game = these were made for different games, or under different rules
on-line = line { $line }: { $cause }

## Faults in a bet

bet-range = { $pool } { $number } is out of range; it must be { $lowest }-{ $highest }
bet-repeat = { $pool } { $number } is repeated; the numbers must all differ
bet-count = wrong count for { $pool }: found { $found }, and a line takes { $needed }
bet-not-sold = { $bet } has too many numbers ({ $pool }: { $found }, where a line takes { $needed }), and this game sells no compound bets. Is one a slip, or were all { $lines } lines bought?
bet-bankers = a banker bet takes 1 to { $most } { $pool } bankers, and more than { $pick } numbers in all
bet-two-readings = this can be read in two ways; write either { $first } or { $second }
bet-date-or-balls = "{ $text }" could be a date or a time, or two of the numbers; put a date on a line above the bet, or write + between the two kinds of number
bet-grouping = can't tell how these { $found } numbers are grouped; write them like { $example }
bet-unreadable = can't read "{ $text }"; write the numbers like { $example }
bet-stake = the stake multiplier is { $found }; it must be 1-{ $most }
bet-multiplier = the prize multiplier is { $found }; it must be one of { $allowed }
bet-unclear-multiplier = the multiplier { $found } could be the prize's or the stake's; write { $found }x for the prize multiplier printed with the line, or "stake { $found }" for { $found } times the line
bet-draw-multiplier = { $found }x looks like the { $option } multiplier, which belongs to the draw; leave it out, or write x{ $found } for { $found } times the line
bet-two-multipliers = there are two multipliers; give one
bet-not-plain = bankers and multipliers don't belong here; write just the numbers, like { $example }
bet-too-many-ways = the bet can meet a draw in more than the limit of { $most } ways; use fewer bankers or numbers
bet-no-such-option = these rules have no such option; leave it out, or name a draw that had it

## The instant machine

instant-no-numbers = no numbers are chosen
instant-no-rounds = no rounds are left

## Faults in a rule file

rules-toml = { $cause }
rules-zero-amount = an amount must be more than 0
rules-bad-amount = `{ $text }` is { $error }
rules-currency = currency must be a three-letter code, such as "USD"
rules-no-version = a rule file needs at least one [[version]]
rules-no-format = a rule file starts with `format = { $format }`
rules-other-format = this drawhall reads formats up to { $format }, not { $found }; a newer release may read it
rules-tier-count = a game has 1 to { $most } tiers
rules-tier-name = each tier needs a name of its own
rules-special-floats = a special tier needs a fixed prize
rules-add-on-prize = add_on_prize needs an add_on and a fixed prize
rules-match = the match "{ $text }" { $cause }
rules-match-form = must give the hits in each pool, like "{ $example }"
rules-match-bonus = needs `bonus = true` in the first pool
rules-match-impossible = is impossible: no line can meet a draw that way
rules-match-overlaps = overlaps tier { $tier }; a match can win one tier only
rules-match-twice = is listed twice
rules-version-count = the limit is { $most } versions
rules-missing-key = the first version needs `{ $key }`
rules-two-multipliers = a version can have one option with `multipliers`, or `line_multipliers`, and no more
rules-ceiling-tier = there is no floating tier `{ $id }`
rules-max-stake = max_stake must be 1-{ $most }
rules-from-issue = this issue doesn't fit the game's `issues`
rules-from-date = this must be a date such as 2026-02-08
rules-no-start = each version after the first needs `from_date` or `from_issue`
rules-out-of-order = this version must start after the one above it
rules-draw-day = a draw day is "mon", "tue" … "sun"
rules-pool-count = a game has 1 to { $most } pools
rules-pool-range = a pool's balls run upwards, within 0-99
rules-pool-pick = pick must be 1-{ $most }
rules-pool-small = the pool has fewer balls than are drawn from it
rules-pool-bonus = only the first pool can have a bonus ball
rules-pool-name = a pool's name and labels need letters
rules-pool-twice = an earlier pool has the same name or label
rules-outcomes = the game has more different lines than the limit of 10^12
rules-matches = the pools can be matched in more ways than the limit of 10,000
rules-add-on-mark = an option's mark must be letters, such as "PP"
rules-add-on-multipliers = multipliers must be a list of numbers of 1-{ $most }
rules-line-multipliers = write line_multipliers like { "{" } 2 = 15, 3 = 10 { "}" }, with numbers of 1-{ $most }

## Bingo cards, calls and decks

unknown-variant = "{ $name }" is no kind of bingo; give one of { $known }
card-square = row { $row }, column { $column }: { $cause }
card-size = a card has { $needed } squares, and this has { $found }
card-row-count = row { $row } has { $count } numbers, and a ticket has { $needed } in each row
card-column = { $number } is in the wrong column; this one holds { $lowest }-{ $highest }
card-no-free-space = `{ $variant }` has no free space; for a free centre, use the game `{ $twin }`
card-empty-square = this square needs a number
card-free-space = the centre is free in `{ $variant }` but holds { $number }; for no free space, use the game `{ $twin }`
card-repeat = { $number } is repeated on this card
ball-range = { $number } is not a ball; they run 1-{ $highest }
ball-repeat = { $ball } is repeated; it was already call { $call }
ball-letter = the letter of "{ $text }" doesn't fit its number, which is called as { $right }
ball-unreadable = "{ $text }" is not a ball; write calls like B12, b-12 or 12
deck-length = a deck code has 8 letters and digits, or 12 for words and pictures, in groups of four as printed on every card
deck-character = deck codes never contain "{ $character }"; they leave out 0, 1, I, L and O, so look at the card again
deck-mistyped = the deck code is mistyped: its check character doesn't fit; compare it with a card
deck-version = the deck code is mistyped, or comes from a newer drawhall

## Faults in a pattern

pattern-empty = there is no grid; draw one with X and .
pattern-rows = this grid has { $found } rows, and { $variant } needs { $needed }; put a blank line between grids
pattern-too-many = the limit is { $most } grids in a pattern
pattern-wins-at-once = this grid would win before any call; mark a numbered square with X
pattern-only-blanks = on some tickets this grid covers only blanks; mark a whole column, or five squares of a row
pattern-marks = "{ $text }" is not a row of X and . marks; start a comment with #
pattern-columns = this row has { $found } squares, and { $variant } needs { $needed }

## Simulation

simulate-nothing = a simulation needs at least one game, and at least one card or line
simulate-too-much = the cards or lines times the games are more than the limit of { $most }; play fewer games
simulate-too-many-cards = the limit is { $most } cards in a room
simulate-past-last-serial = the deck has no cards past the limit of { $most }; start from an earlier card
tier-raffle = Raffle prize
drawing-tier = { $drawing }: { $tier }
option-tier = { $tier } ({ $option })
notice = { $text }
bet-drawings = write the first drawing like { $example }, and then each later one once, after its name, such as { $later }
rules-other-kind = this drawhall knows only kind = "lotto", not "{ $kind }"; a newer release may read it
rules-needs-format = `{ $key }` needs `format = { $format }` at the top of the file
rules-add-on-and-options = a version can have `add_on` or `options`, not both; move it into `options`
rules-option-count = the limit is { $most } different options in a game
rules-option-name = an option's name, mark and labels need letters, and must differ from the pools' and the other options'
rules-no-option = this version has no option "{ $option }"; add it to `options`, or restate `tiers` and `drawings` without it
rules-option-item = what an option pays must be money
rules-two-instead = only one option can replace a tier's prize
rules-prize-form = a prize is an amount, "floating", a share like "80% of 1", a thing like { "{" } item = "free line" { "}" }, or a list of those with at most one floating part and one thing
rules-share-of = there is no tier "{ $tier }" above this one whose prize is plain money
rules-raised = `raised` must be more than the tier's fixed prize, and a special tier has none
rules-drawing-count = list 2 to { $most } drawings, the first one too; the limit is 10^38 outcomes for them all together
rules-drawing-name = each drawing needs a name of its own, which starts with a letter, has no + or =, and is under 40 characters
rules-first-drawing = every line plays the first drawing, for the version's tiers; give it only a name
rules-raffle = a raffle needs a name, a prize and a code like "AAAA99999": 6 to 20 of A for a letter, 9 for a digit and -, with three digits in a row, and a letter or else ten digits
rules-notice-size = the limit is { $most } notices, each of 1 to { $longest } characters
rules-notice-order = this notice ends before it begins
rules-notice-tiers = `raises` lists tiers of the game, which are { $tiers }
rules-closed = `closed` lists up to { $most } holidays, oldest first and each under a year long, like "2026-02-14..2026-02-23"
rules-cases = `cases` has a number of 1-{ $most } for each of the multipliers
rules-results-address = results must be an address that starts with https:// or http://, without spaces
