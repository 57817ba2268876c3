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
unknown-encoding = try utf-8, utf-16, gbk, big5 or windows-1252
file-not-text = this is not a text file; save it as plain text, CSV or .xlsx
file-web-page = this is a web page or XML; open it in a spreadsheet and save it as CSV or .xlsx
file-long-line = this line is longer than the limit of 1 MB
file-too-many-lines = it has more than the limit of { $most } lines for this kind of file
file-wrong-encoding = this line is not in { $encoding }; save the whole file as UTF-8, or give --encoding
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

shares-wrong-total = the total is { $contribution }, but the contributions above add up to { $total }
shares-too-many = the limit is 10,000 members
shares-none = nobody in it has contributed; write a member a line, like Ann,20
shares-two-figures = there is more than one figure here; write a name and one amount, like Ann,1000.50
shares-unreadable = can't read a name and a contribution in "{ $text }"; write them like Ann,20, and any header like name,contribution

## Cards

cards-try-any-column = { $cause }; for cards that ignore the column ranges, add --any-column
cards-not-a-number = "{ $text }" is not a number
cards-none = there is no card in it; write a card's numbers row by row, five a line
cards-same-column = { $other } and { $number } belong in the same column, so they can't share a row
cards-one-a-line = this line has { $count } numbers, but the card above it has one a line
cards-row-count = row { $row } of the card has { $count } numbers, and a row has { $needed }
cards-unfinished = the card that starts on line { $first } has { $found } of its { $needed } squares; it stops before row { $row }, column { $column }
cards-in-list = card { $number }: { $cause }
cards-not-a-list = a card is a list of squares or of rows
cards-row-width = this row has { $found } cells, and the header has { $needed }

## Results

results-none = there are no draws in it; write one a line, as its issue or date and then its numbers
results-unclear = can't tell which columns hold a { $game } draw; check the game and this line, or name the columns, like --columns { $example }
results-unclear-because = can't tell which columns hold a { $game } draw ({ $error }); check the game and this line, or name the columns, like --columns { $example }
columns-unknown-name = --columns: "{ $name }" is no column of results; use issue, date, { $pools }, balls, bonus, multiplier, special, prize1, prize2 and so on, or - to skip one
columns-unknown-place = --columns: { $file } has no column "{ $place }"; give a heading, a number from 1, or a range like 3..8
results-too-many-keys = the draws have more than the limit of { $most } different keys
results-unplaced = the rule file's versions can't be told apart for this draw; give each a from_date and a from_issue
results-unnamed = can't tell which column holds each draw's issue or date; add one, or name it with --columns
results-issue-and-date = issue { $issue } can't be dated { $date }; mend the one that is wrong

## Tickets

tickets-json = this is JSON; give tickets as text, CSV or a workbook, and results with --results
