## The home page and its jobs

home-nav-jobs = Jobs
home-nav-check = Check
home-nav-pool = Pools
home-nav-cards = Cards
home-nav-night = Host
home-nav-odds = Odds
home-nav-play = Play
home-start-title = What would you like to do?
home-check-title = Check lottery tickets
home-cards-title = Print bingo cards
home-night-title = Host a bingo night
home-odds-title = See the true odds
home-play-title = Play for fun
home-start-check = Photograph or paste your tickets, and see who won what.
home-start-pool-title = Keep a pool's book
home-start-pool = Who has paid, who is in, and what to tell the group.
home-start-cards = Cards of numbers, words or pictures, as a PDF.
home-start-night = Call the balls or draw a raffle, with a big screen for the room.
home-start-odds = Each prize's chance, and how long a bingo game lasts.
home-start-play = Instant Lottery, Double Color Ball and bingo.
home-start-promise = drawhall takes no real money and predicts nothing.
home-start-folder = What you enter stays on this computer. Your pools and nights are kept in { $folder }
home-game = Game
home-kind-of-bingo = Kind of bingo
home-show-more = Show more ({ $count } left)
home-ball-hit = hit
home-ball-bonus = bonus ball
home-ball-banker = banker
home-slip-chosen = ({ $chosen } of { $pick } chosen)
home-tap-add = Add these numbers
home-tap-multiplier = Printed multiplier
home-tap-ticket = Tap in a ticket
home-tap-bonus = Bonus ball
home-tap-drawing = Drawing
home-tap-draw = Tap in the winning numbers
home-tap-draw-date = The draw's date (needed for several draws)
home-tap-ticket-date = Its draw's date, if you like
home-file-lost = { $name } couldn't be kept when the page was reloaded. Choose it again, or remove it.
home-file-in-box = { $name } is in the box already. To take it afresh, empty the box first.
home-file-twice = { $name } has the same tickets as you have given already, so it was left out.
home-file-same-name = You have given another file called { $name }. Is this one in its place, or are both to be checked?
home-file-replace = In its place
home-file-both = Check both
home-file-just-one = Choose one file at a time.
home-choose-file = Choose a file…
home-remove-file = Remove { $name }
home-tickets-label = Your tickets
home-tickets-name = Tickets
home-tickets-placeholder =
    Type or paste a line for each bet, or drop a file here.
    { $example }
    Ann: { $example }
home-results-label = The results
home-results-name = Results
home-results-placeholder = Paste the winning numbers or a draw notice, or drop a file here.
home-fetch-latest = Get the latest results
home-gathered = { $name }, gathered { $when }
home-fetch-link = Open the results in your browser,
home-fetch-by-hand = save the file, and then choose it here.
home-place-in-sheet = { $sheet }, { $line }
home-line-mend-label = Line { $line }, to mend
home-line-mend = Mend
home-lines-given-up = { $count } lines need mending, so the rest weren't read. Is it the right game?
home-lines-bad = { $count ->
        [1] 1 line needs mending
       *[other] { $count } lines need mending
    }
home-lines-codes = Only raffle codes were read
home-lines-good = { $count ->
        [1] 1 bet was read, at { $cost } a draw
       *[other] { $count } bets were read, at { $cost } a draw
    }
home-lines-mend-file = Mend them in the file, save it, and drop it here again.
home-lines-label = How each line was read
home-answer-unchecked = No result yet for these tickets
home-answer-won = Winnings: { $won }
home-answer-nothing-so-far = No prize so far; some results are missing
home-answer-nothing = No prize this time
home-answer-no-name = (no name)
home-answer-spent = spent { $cost }
home-answer-sums = { $count ->
        [1] 1 line played, for { $cost }. Amounts are before tax.
       *[other] { $count } lines played, for { $cost }. Amounts are before tax.
    }
home-answer-possible = Possibly { $amount } more; see the notes.
home-answer-more-draws = { $count ->
        [1] And 1 earlier draw.
       *[other] And { $count } earlier draws.
    }
home-answer-more-rows = { $count } more rows are only in the saved report.
home-answer-key = A solid ball is a hit. A double ring matches the bonus ball, and a square is a banker.
home-answer-by-owner = Totals for each person
home-answer-notes = Notes
home-check-tickets = 1. Your tickets
home-check-results = 2. The results
home-check-answer = 3. The answer
home-check-draws = Which draws, for tickets that name none
home-check-draws-named = The newest draw
home-check-draws-all = Every draw in the results
home-check-skip-bad = Leave out the bad lines
home-check-save = Save the report for a spreadsheet
home-check-amount = { $name }: the amount for each line, if you know it ({ $currency })
home-check-special = This draw had special or raised prizes
home-results-read = { $count ->
        [1] 1 draw was read:
       *[other] { $count } draws were read. The newest:
    }
home-check-mend-first = Mend the marked lines above, or leave them out.
home-check-answer-first = Answer the questions above, and the total will appear here.
home-check-waiting = The answer appears here once there are tickets and results.
home-check-binding = Only the operator's own check of a ticket is binding.
home-bingo = Bingo
home-play-for-fun = No real money is staked or won.
home-play-slip = Pick your numbers
home-play-the-draw = The draw
home-play-draw = Draw the balls
home-play-drawing = The balls are coming out…
home-play-quick-pick = Quick pick
home-play-clear = Clear
home-play-winning = Winning numbers
home-play-yours = Your numbers
home-play-ready = A line costs { $price }. Fill in the slip, then draw.
home-instant-rules = Each number that matches wins $10.
home-instant-pay = Pay
home-instant-one-round = $1 for one round
home-instant-five-rounds = $5 for five rounds
home-instant-leave = Leave now
home-instant-total = Game over. Total prize: { $owed }
home-instant-left = { $count ->
        [1] 1 round left. If you leave now, you get { $owed }, with the unused round refunded.
       *[other] { $count } rounds left. If you leave now, you get { $owed }, with the unused rounds refunded.
    }
home-bingo-one-card = One card
home-bingo-two-cards = Two cards
home-bingo-cards = Play with
home-bingo-next = Next ball
home-bingo-pause = Pause
home-bingo-automatic = Call automatically
home-bingo-again = New game
home-bingo-daub-for-me = Daub for me
home-bingo-not-called = { $ball } hasn't been called.
home-bingo-so-far = Called, newest first: { $balls }
home-bingo-ready = Call a ball, and tap it on your card. Five in a line win.
home-bingo-called = { $ball }, call { $count }
home-bingo-daub-line = There is a line! Daub its five ringed squares.
home-bingo-you-win = BINGO! You win with { $kind } after { $count } calls.
home-bingo-card-wins = BINGO! Card { $card } wins with { $kind } after { $count } calls.
home-cards-count = Cards for each game
home-cards-games = Games
home-cards-own-title = A title on every card, if you like
home-cards-paper = Paper
home-cards-per-page = On a page
home-cards-usual = Usual
home-cards-reprint = Reprint a deck that I already have
home-cards-deck = The deck's code, which is on every card
home-cards-download = Download the PDF
home-cards-summary = { $count ->
        [1] 1 card, of deck { $deck }
       *[other] { $count } different cards, of deck { $deck }
    }
home-cards-saved = Your browser is saving { $name }.
home-night-new = A new night
home-night-yours = Your nights
home-night-name = Its name
home-night-example = Spring Fair
home-night-start = Start the night
home-night-next = Next you plan the games, print cards and open the projector. Everything is saved as you go.
home-night-next-on-site = You then plan the games, print the cards and open the projector. All of it is saved in this browser as you go. Phones can join only with the drawhall program.
home-gone = “{ $name }” is no longer here. If you saved its file, open that below.
home-night-open-file = Open a night's file
home-night-none = None yet. A night that you start is listed here, to carry on with on another day.
home-night-open = Open
home-night-stop = Stop
home-night-running = running
home-night-stop-question = Stop "{ $name }"? Its screens and phones will be cut off. It is saved, and you can open it again.
home-odds-chart = A chart of these odds
home-odds-save = Save the chart
home-odds-pattern = Pattern
home-odds-cards = Cards in play
home-odds-no-prediction = Past draws say nothing about the next.
home-start-carry-on = Carry on with “{ $name }”
home-stop = Stop drawhall
home-stop-question = Still running: { $names }. Stopping takes it off the projector and the phones, and loses nothing. Stop?
home-stopped-title = drawhall has stopped
home-stopped-next = Everything is saved, and you can close this page. Start drawhall again to carry on.
home-cards-changed = This list no longer gives the cards that you downloaded, deck { $deck }, so their claims couldn't be checked. Go on with new cards? To keep those, cancel, and change the list back.
home-start-on-device = All of this runs on your device, and nothing that you enter leaves it.

## My tickets

tickets-title = My tickets
tickets-keep = Keep in My tickets
tickets-keep-hint = Leave these empty if the tickets name their own draws.
tickets-none = None yet. Under Check, enter a ticket and keep it, and it waits here for its draw.
tickets-add = Add a ticket
tickets-see-all = See all ({ $count })
tickets-new = New
tickets-remove = Remove
tickets-removed = Removed: { $title }
tickets-to-pool = Move into a pool
tickets-kept-so-far = Those are in My tickets. These slips are of another game, and aren't kept yet.
tickets-moved-back = The ticket is back in My tickets.
tickets-no-pool = You have no pool that plays in { $currency }. Start one under Pools.
tickets-nothing-new = Nothing is new.
tickets-none-plays = These results have nothing new for your tickets. If one should have played, check the draw's date.
tickets-of-game = { $game }: { $outcome }
tickets-published-ask = The published results of { $game } raise a question.
tickets-other-draws = Its other draws ({ $count })
home-call-title = Just call bingo
home-call-hint = For tickets from a shop, or any paper. Nothing to set up.
home-call-balls = { $balls } balls
home-night-printed = Printed: { $deck }
home-cards-keep-code = Deck { $deck } is kept under “Your printed decks”, to host or to print more of.
design-look = Look
design-as-before = Plain, or as last printed
design-first-page = The first page
design-own = Your own colour, logo and letters
design-colour = Colour
design-theme-colour = Back to the theme's colours
design-logo = Choose a logo
design-no-logo = No logo
design-letters = A letter over each column
design-free-text = The free square says
design-calling-cards = Add calling cards to cut out
library-choose = Or start from a list
library-none = Choose one…
library-saved = Your lists
library-starters = Ready-made
library-keep = Save or share this list
library-name = The list's name
library-save = Save the list
library-saved-as = “{ $name }” is saved.
library-replace = You have a list called “{ $name }”. Replace it?
library-remove = Remove the saved list
library-removed = “{ $name }” is removed.
library-share = Make a link
library-link = The link to this list
library-credit = Pictures from Twemoji, by Twitter and other contributors, under CC BY 4.0.
library-unsaved = Not saved
home-odds-file = Odds of { $game }.svg
library-no-pictures = The list’s pictures couldn’t be fetched. Check the connection, and choose it again.
library-opened = The list has been changed.
library-set-aside = Your own list is in the menu above, under “Not saved”.
