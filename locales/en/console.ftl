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

## The command line

error = error: { $cause }
output-failed = can't write the output: { $error }
file-is-folder = this is a folder; name a file in it
output-wrong-kind = this command can't write a .{ $other } file; name a .txt or .json file, or a .csv file, which Excel opens
output-is-input = { $file } is one of the files to read; choose another name for the output
output-not-a-file = { $file } is not an ordinary file; name a file to write
output-exists = { $file } already exists; add --force to replace it, or choose another name
output-unwritable = can't write { $file }: { $error }
output-no-folder = can't write { $file }: there is no folder { $folder }
no-randomness = the operating system gave no randomness: { $error }
rule-file-too-big = it is larger than the limit of 1 MB for a rule file
not-a-lottery = { $variant } is not a lottery; { $for_bingo }
deck-of-other-game = deck { $deck } is for { $variant }, not { $named }; leave out the game, or check the code
unknown-name = { $lack }; { $rest }
unknown-but-near = { $lack }; did you mean { $nearest }? { $rest }
unknown-but-file = { $lack }; for the file of that name, write ./{ $name }; { $rest }
no-such-game = there is no game "{ $name }"
games-are = the games are { $names }, or the path of a rule file
no-such-pattern = { $variant } has no pattern "{ $name }"
patterns-are = `drawhall patterns { $variant }` lists them
bad-count = give a whole number from 1 to the limit of { $limit }
one-standard-input = only one file can be -, since there is one standard input; name the other
bad-per-page = give 1, 2, 4 or 6
a-pdf = a PDF
not-a-pdf = anything but a PDF (-o cards.pdf)
saved-as = Saved as { $file }
claim-checks-cards = `drawhall claim` checks bingo cards
serial-with-comma = write a serial without a comma, like 1200, or a list with spaces, like "1, 200"
bad-serials = give a serial from 1, a range like 1..200, or a list like 3,17
too-many-serials = the limit is { $most } cards at a time
card-not-in-file = { $file }: there is no card { $absent } in it; leave out --card to judge all { $count }
only-lotteries-have-rules = only lotteries have rule files
chart-is-svg = a chart is an SVG file, so end its name in .svg
pattern-needs-game = with --pattern, the game must be one of { $known }
cards-makes-cards = `drawhall cards` makes bingo cards
replay-not-standard-input = --replay can't read standard input here, since the answers come from it; name a file
too-few-players = --players is { $players }, but the files hold { $cards } cards; raise it or leave it out
replay-out-of-balls = the replay ran out after { $count } balls, before anyone won; add more balls
bad-yuan = give a whole number of yuan, of at most 13 digits
bad-winners = give six counts with commas between, and a seventh for the fuyun prize
prizes-only-ssq = only ssq has a prize formula; other games' floating prizes come from their results
prizes-too-early = --issue must be { $first_issue } or later, since the formula is confirmed only from there
prizes-before-special = special periods began with issue { $reform_issue }; leave out --special
prizes-fuyun-not-special = the fuyun prize is paid only in a special period; add --special, or leave out the seventh count
prizes-maybe-special = A pool this large starts a special period; add --special if the draw was in one.
prizes-fuyun-missing = In a special period the fuyun prizes come out of the fund first; without their count, the seventh, these figures are too high.
answer-unreadable = can't read the answer: { $error }
replay-for-pick = a quick pick
replay-for-draw = the winning numbers

## Files that are written

output-read-only = { $file } is read-only; choose another name
seed-before-command = put --seed after the command, like drawhall pick ssq --seed 7
rules-unknown-then = the rules of { $game } on { $date } aren't known; `drawhall games` shows when a game's begin
no-such-option = --with { $text }: the game has no such option; it has { $known }
play-times-multiplier = { $tier }: { $amount }, times the draw's { $option } multiplier
play-may-rise = { $result }, or { $amount } when prizes are raised
date-needs-game = --date shows one lottery's rules as they were; name the game, and leave out --toml

## The menu

menu-choices =
    1. Instant Lottery
    2. Double Color Ball
    3. Bingo, one card
    4. Bingo, two cards
    5. Print bingo cards
    6. Host a bingo night
    7. Open the home page in the browser
    0. Quit
menu-choose = Enter choice (0-{ $last }):
menu-print = Print bingo cards
menu-kinds =
    1. 75 balls: 5x5 cards with a free centre
    2. 90 balls: tickets in strips of six
menu-how-many-cards = How many cards for each game (1-10000)?
menu-how-many-games = How many games (1-50)?
menu-title = A title for the cards (or just Enter):
menu-paper = Paper (1 for A4, 2 for Letter):
menu-printed = To play with these cards, host a new night now. On another day, type their deck code on the host's Plan page.
menu-host = Host a bingo night
menu-saved-night =
    1. Carry on with the saved night
    2. Start a new night, and keep the saved one under another name
menu-night-kept = The saved night is now { $file }.

## Bingo, ball by ball

step-prompt = Enter calls the next ball, and A calls all the rest:
step-ball = Call { $call }: { $ball }
step-not-standard-input = with --step no file can be -, since the answers come from standard input; name the file

## A command line that can't be read. In English, clap says these itself.

usage-see-help = add --help to see the usage
usage-no-value = { $flag } needs a value
usage-bad-value = { $flag } can't be "{ $value }": { $cause }
usage-one-of = give one of { $known }
usage-bad-number = give a whole number within its range
usage-spare-value = { $flag } has no use for "{ $value }"
usage-unknown-argument = "{ $flag }" isn't expected here
usage-unknown-command = there is no command "{ $command }"
usage-no-command = give a command: one of { $known }
usage-missing = these must be given: { $flag }
usage-repeated = { $flag } can be given only once
usage-conflict = { $flag } can't be used with { $prior }
usage-not-text = an argument isn't valid UTF-8
file-held = it is open in another program, such as Excel; close it there, and try again
menu-how-to-leave = This machine runs until you press Ctrl-C.
