## How an input was read

note-unread = { $file }, line { $line } was not read: "{ $text }"
note-more-unread = { $count } more lines were not read.
note-answered = { $question } Taken: { $answer }.
note-columns-read = the columns were read as { $list }
note-list-on-one-line = { $file }: each line was parted into several items.
reading-unsure = { $count ->
        [1] a question needs
       *[other] { $count } questions need
    } an answer first
question-proposal = { $question } Proposed: { $answer }.
quoted = "{ $text }"
role = { $role ->
        [name] the name
        [surname] the surname
        [bet] the numbers
        [balls] the numbers
        [bonus] the bonus ball
        [issue] the issue
        [date] the date
        [year] the year
        [month] the month
        [day] the day
        [to] the last draw
        [stake] the stake
        [multiplier] the prize multiplier
        [options] the options
        [cost] the cost
        [round] the round
        [special] a special period
        [poolbefore] the pool before
        [poolafter] the pool after
        [entries] a count of entries
        [shares] shares
        [amount] an amount
        [payout] a payout
        [week] a week
        [joined] the day of joining
        [left] the day of leaving
        [total] a total
        [note] a note
        [detail] a detail of the person
        [word] the word on the card
        [clue] the clue
        [ball] the ball
        [order] the order
        [letter] the letter
        [from] the first draw
       *[skip] not used
    }
role-of-game = { $name }
ask-at-terminal = Type a number, or press Enter for 1:
ask-many-more = There are more questions like these.
ask-unread = { $count ->
        [1] a line was not read, and won't count: { $first }.
       *[other] { $count } lines were not read, and won't count, starting with { $first }.
    } Is that right?
ask-comment = this row has the comment "{ $text }". Does it count?
ask-comment-or-bet = a # stands before these numbers. Do they count as a bet?
ask-heading = is "{ $text }" a heading or a remark, and none of the list?
ask-role = what is column { $column }, which starts with "{ $text }"?
ask-ticks = column { $column } says yes or no. Which rows count?
ask-figures = column { $column } has figures that aren't used, like { $quoted }. Is that right?
ask-remarks = column { $column } has remarks, like { $quoted }. Which rows count?
ask-remark-beside = "{ $text }" stands beside this bet. Does the bet count?
ask-remark-in-name = "{ $text }" has a remark in it. Does it count?
ask-other-game = "{ $text }" is another game than { $game }. Do the bets that go with it count?
ask-game-unknown = "{ $text }" may be another game than { $game }. Are these its results?
ask-draw-or-owner = "{ $text }" may stand before the numbers that were drawn. Do they count as a bet?
ask-draw-or-payday = is the date in "{ $text }" that of the draw, or of the payment?
ask-name-after = are the words after each bet, like "{ $text }", its owner?
ask-name-line = is a line like "{ $text }" the owner of the bets below it?
ask-draws-below = "{ $text }" stands below some bets. Is it the draw of those above it?
ask-draws-unused = "{ $text }" names a draw, and no bets stand below it. Is it of no account?
ask-words-unused = "{ $text }" changes nothing here. Is that right?
ask-which-draws = two lines name different draws for the same bets. Which is right?
ask-which-balls = which columns hold the draw?
ask-extras = does "{ $text }" add { $extras } to each bet { $above ->
        [1] above
       *[other] below
    } it?
ask-run = "{ $text }" speaks of several draws. Which are played?
ask-run-unnamed = "{ $text }" speaks of several draws without naming them, so only one is checked. Is that right? If not, name them like 2026-02-01..2026-02-28.
ask-words-within = is "{ $text }" the bet { $bet }?
ask-first-number = { $number } may or may not be a ball. Which is the bet?
ask-other-cost = the line says { $stated }, and its bet costs { $cost } a draw. Is the bet right as it stands?
ask-figure-or-name = what is the { $figure } in "{ $text }"?
ask-several-people = is "{ $text }" several people?
ask-whole-name = no figure can be read from "{ $text }". Is all of it a name?
ask-no-count = { $name } has no count of entries. Are they in, with one?
ask-wrong-total = this total isn't the sum of its parts, which is { $total }. Are those right?
ask-which-amount = two columns split the winnings differently. Which is what each member put in?
ask-amount-beside-weeks = column { $column } isn't entered, since the weeks beside it are. Is that right?
ask-cross = what does a cross mean?
ask-separator = does { $sign } part a clue from its answer, as in "{ $text }"?
ask-repeat = "{ $text }" is repeated, and a card can have it only once. Leave the repeat out?
ask-too-many-items = the list has { $count } items, and the limit is { $most }. Take the first { $most }?
ask-calls-title = "{ $text }" stands among the calls. Are they one game's, in the order called?
ask-not-drawn = "{ $text }" says that these may be bets. Are they the numbers that were drawn?
ask-other-ball = "{ $text }" has a ball that is in no draw. Are the numbers above it right?
ask-same-balls = { $first } and { $second } have the same balls. Were those really drawn twice?
choice-go-on = yes
choice-count-it = count it
choice-leave-it-out = leave it out
choice-count-them = count them
choice-leave-them-out = leave them out
choice-heading = leave it out
choice-every-row = every row
choice-only-yes = those that say yes
choice-only-no = those that don't say yes
choice-only-empty = those without a remark
choice-all-but = all but "{ $text }"
choice-its-draw = the draw
choice-its-payment = the payment
choice-owners = they are owners
choice-remarks = they are remarks
choice-add-to-each = add it to each
choice-add-to-none = add it to none
choice-draws = { $first } to { $last }
choice-one-draw = only { $draw }
choice-part-of-name = a part of the name
choice-several-people = { $count } people
choice-one-person = one person
choice-paid = paid
choice-unpaid = not paid
choice-clue-and-answer = a clue and its answer
choice-whole-line = each line is one item
advice-reading = Add --yes to take what is proposed.
advice-flags = For that, use { $flags }.
advice-prize = Give it like --prize { $tier }=5000000.
advice-after = { $note } { $advice }
advice-pool-new = Name it with --file, or start one with `drawhall pool new`.
ask-mark = what does "{ $text }" mean among the payments?
ask-no-answer = "{ $text }" has no answer to print. Leave it out?
ask-name-before = are the words before a bet in somebody's message, like "{ $text }", its owner?
ask-other-currency = "{ $text }" is in another currency than the game's, { $currency }, so these may be another country's tickets, with other prizes. Check them all the same?
ask-draws-between = "{ $text }" names two draws. Are any draws between them played too?
ask-nicknames = is each line, like "{ $text }", one call with its nickname?
ask-date-order = it isn't clear whether the day or the month is first. Which day is "{ $text }"?
choice-date = { $date }
ask-date-above = this payment has no date. Does each such payment take the date above it, here "{ $text }"?
note-rows-left-out = { $file }: { $count ->
        [1] 1 row was left out, and doesn't count
       *[other] { $count } rows were left out, and don't count
    }.
ask-respelled = the book has { $member }, who isn't in this sheet. Who is { $name }?
choice-same-member = that is { $member }
choice-new-member = a new member
ask-same-start = does the sheet start on { $start }, as it did last time? If not, give its first day.
ask-same-tick = does a tick stand for { $amount }, as it did last time? If not, give its amount.
ask-total-or-name = "{ $text }" looks like a total. Does it count as a name?
ask-person-again = { $name } is in the list already. Does this row count as a second entry?
