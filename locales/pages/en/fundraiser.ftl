hall-on-page = { $name }, the { $colour } page
hall-book = Book { $book }
hall-in-book = Book { $book } (card { $serial })
home-night-raffle = No bingo, just a raffle
host-raffle = Raffle
host-sales = Sales
host-add-raffle = Add a raffle
host-books = Make them up in books
host-book-count = Books
host-check-by = Find by
host-by-book = Book
host-by-card = Card
host-book-number = Book number
room-next-raffle = Next: { $title }
raffle-intro = Draw a raffle from numbered tickets or names, a door prize among the phones or the books, or a 50-50. It can come between any two games.
raffle-among = Draw among
raffle-numbered = Numbered tickets
raffle-names = A list of names
raffle-phones = The phones that have joined
raffle-books = The books that were sold
raffle-tickets = The tickets
raffle-tickets-example = blue 1-250, pink 101-220
raffle-without = Unsold ones to leave out
raffle-without-example = blue 231-250, pink 117
raffle-names-label = One name on each line, with any count of entries after a comma
raffle-once-each = Nobody wins twice
raffle-price = Ticket price
raffle-pot = Or the total taken
raffle-fifty-fifty = 50-50: the first prize is half the takings
raffle-title = A name for it, if you like
raffle-when = When
raffle-first = Before the first game
raffle-after = After game { $game }
raffle-prize-count = { $count ->
        [1] 1 prize
       *[other] { $count } prizes
    }
raffle-start = Start this raffle
raffle-set-up = Tickets and prizes
raffle-go-to = Go to: { $title }
raffle-remove = Remove this raffle
raffle-remove-question = Remove “{ $name }”, with its tickets and prizes?
raffle-remove-drawn = “{ $name }” has been drawn. Remove it, with its winners, its takings and its receipt?
raffle-ready = { $count ->
        [1] 1 ticket is in the drum
       *[other] { $count } tickets are in the drum
    }
raffle-suspense = And the winner is…
raffle-spoken = { $prize } goes to { $ticket }
raffle-draw = Draw for: { $prize }
raffle-all-drawn = Every prize is drawn
raffle-absent = (not here)
raffle-yours = That's you!
raffle-again = Not here?
raffle-again-for = Not here? { $ticket }
raffle-again-question = Draw this prize again? { $ticket } loses it, and stays on the record as absent.
raffle-again-yes = Draw again
raffle-mix-hint = If you like, have somebody roll dice before the first ticket, and type the digits.
raffle-finish = Finish the raffle…
raffle-end-question = Finish the raffle? After that, no prize can be drawn again.
raffle-end-early = { $count ->
        [1] 1 prize hasn't been drawn
       *[other] { $count } prizes haven't been drawn
    }. Finish the raffle anyway?
raffle-end-yes = Finish it
raffle-fingerprint = Raffle's fingerprint { $code }
raffle-receipt = The raffle's receipt
raffle-codes = Entrants' codes
raffle-codes-hint = The receipt names only the winners. Keep the codes to yourself, and give each person their own, to check that they were in.
raffle-receipt-has-names = An earlier drawhall started this raffle, so its receipt lists everybody who was in it.
sales-heading = Books sold
sales-no-books = To record sales, tick “Make them up in books” on Plan.
sales-none = No sale is on record, so all { $sold } of the { $count } books play. Once you record one, only sold books can win.
sales-some = { $sold } of { $count } books are sold. Only those can win.
sales-next-game = A change holds from the next game on.
sales-books = Their numbers
sales-price = Price of each
sales-add = Record the sale
sales-count = { $count ->
        [1] 1 book
       *[other] { $count } books
    }
sales-remove = Remove the sale of { $books }
sales-removed = The sale of { $books } is removed.
sales-in-play = , of which { $count } are sold
closing-title = { $title }: closing sheet
closing-takings = Takings
closing-prizes = Prizes
closing-costs = Costs
closing-price-of = Price of each: { $what }
closing-hint = A prize counts once it is won. One that is just an amount, like 20, counts as that. For any other, type what it cost you, or nothing if it was given.
closing-currency = Currency
closing-no-currency = No sign
closing-print = Print
closing-export = Save as CSV
raffle-receipt-of = { $title }: its receipt
host-books-hint = Each book has a page for every game. Record the ones that you sell under Sales.
raffle-if-counted = Make it { $count } of “{ $prize }”
raffle-counted = { $count } of “{ $prize }”
raffle-drawn-before = Left out, since they were drawn earlier tonight: { $count }
raffle-how-many = How many winners a press draws
raffle-at-once = { $count } at a time
raffle-fewer = Fewer at a time
raffle-more = More at a time
raffle-draw-several = Draw { $count } for: { $prize }
raffle-draw-tier = Draw all { $count }
raffle-many-won = { $prize } has { $count } winners
raffle-page = Page { $page } of { $count }
raffle-export = Export its winners
raffle-prizes = The prizes, one on each line in the order of drawing, or just how many
raffle-new-prize-example = Mug x20
home-raffle-title = Draw a raffle
home-raffle-hint = A show for the big screen, with a receipt that proves it fair.
home-raffle-names = Among names
home-raffle-tickets = Among tickets
raffle-start-drawing = Start and draw
raffle-stop = Stop!
raffle-not-yet = Don't draw yet
raffle-show-prize = Show the next prize
raffle-show-board = Show all winners
raffle-hide-board = Back to the draw
raffle-pass-question = Nobody is left who can win this prize. Go on without it? The receipt will say so. Or cancel, and add a latecomer.
raffle-pass-yes = Go on without it
raffle-details = Shown with a winner's name
raffle-export-all = Export with { $details } too
raffle-same-names = Another raffle with these names
raffle-more-settings = Money, a 50-50 and a name
raffle-reverse = Reverse the order
raffle-for-all = For everybody
raffle-part-title = Who can win { $prize }?
raffle-part-hint = Tick nothing for everybody. With ticks under two headings, a person must fit both.
raffle-part-use = Done
raffle-add-prize = Add a prize
raffle-new-prize = The prize, with any count
raffle-new-last = Draw it last
raffle-add = Add
raffle-add-latecomer = Add a latecomer
raffle-add-tickets = Add tickets that were sold late
raffle-add-newcomers = Add those since the start: { $count }
raffle-late-name = Name
raffle-all-prizes = All the prizes, and their pictures
raffle-gone = { $drawn } of { $count } drawn
show-only = Only for { $part }
show-left = { $left } of { $count } still to win
show-winners = { $count } winners
show-suspense-many = And the winners are…
show-congratulations = Congratulations!
show-board = The winners
show-sound = Sound
show-wake-sound = Click for sound
show-settings = The show
show-own = Your own title, logo, background and music
show-name = The title on the screen
show-gala = Gala
show-festival = Red and gold
show-neon = Neon
show-fair = Fairground
show-logo = Logo
show-background = Background
show-music = Music
show-choose = Choose…
show-change = Change…
show-add-picture = Picture…
show-file-too-large = { $name } is over 50 MB.
show-calm = Calm: nothing flies about, and the sound is soft
show-names-everywhere = Let names tumble on other devices too. Anybody on the Wi-Fi can then read the list.
raffle-prizes-example =
    Mug x20
    Headphones x5
    A day off
raffle-changed = { $count ->
        [1] after 1 change
       *[other] after { $count } changes
    }
show-drawing = { $count ->
        [1] Who will it be?
       *[other] Drawing { $count } winners
    }
raffle-ready-people = { $count ->
        [1] 1 person is in the draw
       *[other] { $count } people are in the draw
    }
show-to-come = Still to come:
raffle-forfeit-question = Nobody else can win this prize. Record its winner as absent, so that it goes to nobody? Or cancel, and add a latecomer.
raffle-latecomers = Latecomers: { $names }
raffle-put-back = Back to the plan
