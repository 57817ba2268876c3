## Places in a file

place-line = { $file }, line { $line }
place-row = { $file }, sheet { $sheet }, row { $line }
place-item = { $file }, draw { $line } of the list
and-more = and { $count } more

## Complaints about tickets and results

bad-bets = { $count ->
        [1] { $count } bad bet, so there is no total. Mend it, or leave it out.
       *[other] { $count } bad bets, so there is no total. Mend them, or leave them out.
    }
bad-results = { $count ->
        [1] { $count } row of the results is bad, so there is no total. Mend it, or leave it out.
       *[other] { $count } rows of the results are bad, so there is no total. Mend them, or leave them out.
    }
no-bets = there are no bets in it; write one a line, like { $example }
bad-issue = "{ $text }" is not an issue; write one like 2026017, or a range like 2026017..2026026
bad-date = "{ $text }" is not a date; write it like 2026-02-08
bad-date-order = can't tell whether the day or the month is first in "{ $text }"
backward-range = "{ $text }" runs backwards; put the earlier draw first
no-issues-in-game = { $game } draws are known by date, not by issue; give the date
blank-issue = the issue is blank; fill it in, or remove the issue column
blank-date = the date is blank; fill it in, or remove the date column
empty-cell = there is no number for { $pool } in this row; fill it in
row-width = this row has { $found } cells where { $needed } are expected; look for a missing number, or put quotes around a cell that holds commas
bad-multiplier = "{ $text }" is not a multiplier; write a whole number
bad-tick = "{ $text }" doesn't say whether the bet has { $option }; write yes or no
two-draws-on-line = this line names one draw before its bet and another after it; keep one
wrong-total = the total says { $total }, but the bets above it cost { $cost }; look for a missing bet or multiplier
results-lack-issues = the results have no issue numbers; name the draws by date, or use results that have issues
results-lack-dates = the results have no dates; name the draws by issue, or use results that have dates
draw-unnamed = this bet names its draws, and nothing says which draw the winning numbers are; give their issue or date
date-or-index = "{ $text }" could be a date, or a row's number and a ball; put a date on a line above the bet, or a space after a row's number
unmarked-prefix = "{ $text }" stands before the numbers; put a colon after a name, or issue: before an issue
uncalculated = a formula in this row was saved without its value; open the workbook in a spreadsheet and save it again
rules-changed = the rules changed during this bet's draws; check each period apart
fault-at = { $place }: { $cause }

## Any file

file-too-many-cells = it has more than the limit of { $most } cells
file-open-quote = a quotation mark opens here and never closes
file-other-format = this file is { $kind }; drawhall reads text, CSV, JSON and workbooks, so save it as one of those in UTF-8
format-pdf = a PDF
format-picture = a picture
format-gzip = compressed with gzip
format-rtf = a rich-text document
format-utf32 = in UTF-32
format-database = a database
file-missing = there is no such file; check its name and folder
file-unreadable = can't read it: { $error }
file-too-big = it is larger than the limit of { $megabytes } MB for this kind of file
unknown-encoding = drawhall knows no such encoding; try utf-8, utf-16, gbk, big5 or windows-1252
file-not-text = this is not a text file; save it as plain text, CSV or .xlsx
file-web-page = this is a web page or XML; open it in a spreadsheet and save it as CSV or .xlsx
file-long-line = this line is longer than the limit of 1 MB
file-too-many-lines = it has more than the limit of { $most } lines for this kind of file
file-wrong-encoding = this line is not in { $encoding }; save the whole file as UTF-8, or say which encoding it is in
json-too-many-values = it has more than the limit of { $most } JSON values
json-invalid = this is not valid JSON: { $cause }

## Workbooks

workbook-empty = this workbook is empty
workbook-damaged = can't open it as an Excel workbook ({ $error }); if it is an archive, unpack it, or else save it again as .xlsx or CSV
workbook-too-big = it unpacks to more than the limit of 256 MB; save it as CSV

## Calls, replays and receipts

calls-no-ball = this row has no ball; fill it in, or remove the row
receipt-not-json = this is not a receipt; download a game's receipt from the host's Winners page once it has ended
receipt-other-format = this drawhall reads receipts of format { $known }, not { $format }; a newer release may read it
receipt-incomplete = this is not a whole receipt ({ $error }); download a game's receipt from the host's Winners page once it has ended
replay-ran-out = the replay ran out after { $used } sets of numbers; add a line for { $purpose }
replay-bad-line = this line is needed for { $purpose }: { $error }

## Shares

shares-too-many = the limit is { $most } members
shares-none = nobody in it has contributed; write a member a line, like Ann,20
shares-unreadable = can't read a name and a contribution in "{ $text }"; write them like Ann,20, and any header like name,contribution

## Cards

cards-try-any-column = { $cause }; it may be a card that ignores the column ranges
cards-not-a-number = "{ $text }" is not a number
cards-none = there is no card in it; write a card's numbers with one row on each line
cards-same-column = { $other } and { $number } belong in the same column, so they can't share a row
cards-one-a-line = this line has { $count } numbers, but the card above it has one a line
cards-row-count = row { $row } of the card has { $count } numbers, and a row has { $needed }
cards-unfinished = the card that starts on line { $first } has { $found } of its { $needed } squares; it stops before row { $row }, column { $column }
cards-in-list = card { $number }: { $cause }
cards-not-a-list = a card is a list of squares or of rows
cards-row-width = this row has { $found } cells, and the header has { $needed }

## Results

results-none = there are no draws in it; write one a line, as its issue or date and then its numbers
results-unclear = can't tell which columns hold a { $game } draw; check the game and this line, or name the columns, like { $example }
results-unclear-because = can't tell which columns hold a { $game } draw ({ $error }); check the game and this line, or name the columns, like { $example }
columns-unknown-name = "{ $name }" is no column here; use { $names }
columns-unknown-place = it has no column "{ $place }"; give a heading, a number from 1, or a range like 3..8
results-too-many-keys = the draws have more than the limit of { $most } different keys
results-unplaced = the rule file's versions can't be told apart for this draw; give each a from_date and a from_issue
results-unnamed = can't tell which column holds each draw's issue or date; add one, or name it
results-issue-and-date = issue { $issue } can't be dated { $date }; mend the one that is wrong

## Tickets

tickets-json = this is JSON; give tickets as text, CSV or a workbook. If these are results, give them as such

## Sheets and encodings

sheets-all-hidden = every sheet that holds anything is hidden, and a hidden sheet isn't read; unhide the right one
sheets-several = more than one sheet could be meant: { $names }; choose one, or several to read together
note-sheets-used = { $file }: read from { $count ->
        [1] the sheet
       *[other] the sheets
    } { $names }.
note-sheets-unused = { $file }: these sheets were passed over, being hidden or about something else: { $names }.
note-hidden-rows = { $file }, sheet { $sheet }: { $count ->
        [1] row { $list } is hidden, and was read like the others. Delete it if it shouldn't count.
       *[other] rows { $list } are hidden, and were read like the others. Delete them if they shouldn't count.
    }
note-encoding = { $file } was taken to be in { $encoding }, which gives the name "{ $name }". If that looks wrong, choose another encoding.
cell-error = "{ $text }" is a spreadsheet's error, where a value is needed; mend the cell
cell-merged = this row shares a merged cell with the row above, so "{ $text }" could count once or for each; unmerge it, and fill in each row
sheets-only-one = only one of the sheets { $names } can be read here; choose just that one

## Words that could change the answer

screen-other-currency = "{ $text }" is in another currency than the game's, { $currency }; check the game, and leave out amounts that aren't its own
wrong-weekday = "{ $text }" can't be right, since { $date } is a { $weekday }; mend the one that is wrong

## Results by their content, and in sentences

results-words-with-numbers = this row has words where the others have a draw; write it like them, or put # and a space before it
results-other-drawing = "{ $text }" may be another drawing than { $game }'s own; remove its rows
note-prize-column = { $file }: it isn't clear which tier's prize the column "{ $column }" holds, if any, so it isn't used; to use it, name it like prize5="{ $column }".
note-other-drawing = { $file }: the numbers of "{ $text }" were passed over.
prose-unclear = can't tell which draw "{ $text }" is; write it like { $example }
prose-two-names = can't tell whether these numbers are of "{ $first }" or of "{ $second }"; keep only the draw's own issue and date
results-two-amounts = { $tier } is given two different amounts; keep one, or name the right column

## Shares, calls and cards that may not count

shares-two-currencies = this is in { $found }, and a contribution above it in { $earlier }; give them all in one currency
shares-joined-later = this member is dated { $date }, and the draws aren't known to be later; list only those who share in them, or put # before that column's heading
shares-too-large = the contributions add up to more than the limit of 13 digits
note-shares-currency = { $file }: the contributions are in { $found }. They only set each member's part, and are shown with the game's own sign.
calls-none = there is no ball in it; write the balls in the order called, like B12 I20
calls-count-repeated = call { $number } is listed twice; each call needs a number of its own
calls-count-skipped = call { $number } is missing, and a card can't be judged without it; add it, or number the calls again
calls-order-unclear = "{ $text }" says that these aren't listed in the order called; put the first call first, or number the calls
calls-columns-unclear = can't tell which column holds the balls; head it ball, and any that counts them call
calls-other-kind = "{ $text }" is another kind of bingo than { $variant }. Are these the right calls?
card-rows-unknown = card { $serial } gives its numbers in order and not its rows, so only a full house can be judged; write it row by row
cell-struck = this cell is struck through, which may mean that it doesn't count; remove its row, or the line through it
calls-other-pattern = "{ $text }" is another pattern than { $pattern }. Are these the right calls?
bad-code = "{ $text }" is no raffle code; those look like { $example }
bad-code-range = { $first } to { $last } is no run of codes; list them with commas between
too-many-codes = the limit is { $most } raffle codes in one place
results-no-such-drawing = "{ $text }" is no drawing of this draw
note-prizes-abroad = { $file }: its prizes are another country's, and not in { $currency }, so only its numbers are used.
note-other-codes = { $file }: the codes under "{ $column }" are of another raffle, and were not checked.
lost-letters = "{ $text }" is all that is left of a name whose letters were lost in saving; from the original, save it again as .xlsx or as "CSV UTF-8"
draws-unclear = can't tell which draws "{ $text }" names; name them once, like date: 2026-02-08 or issue: 2026017..2026019
other-game = "{ $text }" is another game than { $game }; check each game apart
other-currency = "{ $text }" is in another currency than the game's, { $currency }; check the game, and leave out amounts that aren't its own
results-no-bonus = "{ $text }" has no bonus ball; add it after a +
results-later-alone = this has only { $later }; give the numbers of { $first } with it, each after its name
