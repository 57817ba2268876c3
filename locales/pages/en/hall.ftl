## The hall's three screens

hall-bingo = Bingo
hall-shout = BINGO!
hall-comma = { ", " }
hall-practice = Practice
hall-game = Game { $game }
hall-game-at-stage = { $name }, stage { $stage } of { $stages }
hall-card = Card { $serial }
hall-card-in-sentence = card { $serial }
hall-holder = { $name } (card { $serial })
hall-fingerprint = Game { $game } fingerprint { $code }
hall-room-number = Room's number { $number }
hall-ready = Ready
hall-last-five = The last five
hall-count = { $called } of { $balls } called
hall-is-taken-back = { $ball } is taken back.
hall-was-taken-back = { $ball } was taken back.
hall-balls = Balls
hall-called-balls = Called: { $balls }
hall-none = none
hall-called = called
hall-free = FREE
hall-prize-is = Prize: { $prize }
hall-receipt = Game { $game }'s receipt
hall-qr-code = QR code to join

## The host: the frame and its dialogs

host-title = Host · drawhall
host-offline = drawhall can't be reached. If its window has closed, start it again and reopen this night; nothing is lost.
host-locked = To host, open this night from drawhall's home page, or use the whole address that it printed after "Host:".
host-pages = Pages
host-plan = Plan
host-play = Play
host-phones = Phones
host-winners = Winners
host-waiting-count = { $count } waiting
host-open-room = Open the projector
host-cancel = Cancel
host-close = Close
host-close-notice = Close this notice
host-undo = Undo
host-remove = Remove
host-enter-decides = { $question } Press Enter to decide.
host-change-anyway = Change it anyway

## The host: Plan

host-games = The games
host-night-title = Title of the night
host-kind = Kind of bingo
host-add-game = Add a game
host-to-play = Ready to play
host-all-saved = Everything is saved as you go.
host-paper-cards = Paper cards
host-paper-count = Cards for each game
host-varies = varies
host-paper = Paper
host-letter = Letter
host-per-page = On a page
host-usual = Usual
host-download-cards = Download the cards as a PDF
host-use-deck = Use it
host-printed = Printed so far
host-forget-paper = That isn't the paper I have…
host-first-card = Card 1 of deck { $deck }. With printed cards, check that theirs is the same.
host-count-awaited = Type how many were printed for each game.
host-count-sold = If fewer were sold, type that here. Each game keeps its first serials.
host-length = Won after { $range } calls, about { $minutes } min
host-prize = Prize
host-prize-of = Prize, game { $game }, stage { $stage }
host-remove-stage = Remove stage { $stage }, game { $game }
host-stage-removed = Stage { $stage } of game { $game } was removed.
host-add-stage = Add a stage
host-add-stage-to = Add a stage, game { $game }
host-remove-game = Remove, game { $game }
host-game-removed = Game { $game } was removed. Any later games move up, and paper stays with its game's number.
host-first-serial = First paper card, game { $game }
host-last-serial = Last paper card, game { $game }
host-to = to
host-choose-pattern = Choose a pattern
host-draw-own = Draw your own
host-own-grid = The squares that must be marked
host-own-name = Its name
host-own-pattern = Own pattern
host-use-pattern = Use this pattern
host-square = Row { $row }, column { $column }

## The host: Play

host-cage = I'll tap in the balls from a real cage
host-start = Start game { $game }
host-practise = Try a practice game
host-afresh = Start the night afresh…
host-afresh-question = { $count ->
        [1] Set aside the 1 game played so far, with the winners, the receipts and any drawn raffle? The plan, the paper and the players stay. You can bring them back until the next game starts.
       *[other] Set aside the { $count } games played so far, with the winners, the receipts and any drawn raffle? The plan, the paper and the players stay. You can bring them back until the next game starts.
    }
host-afresh-yes = Start afresh
host-restore = Bring back the earlier games
host-no-paper = No paper cards
host-none-planned = No more games are planned
host-call = Call the next ball
host-space = space
host-auto = Call automatically
host-pause = Pause
host-tap = Tap each ball below as it comes out.
host-undo-ball = Undo the last ball
host-put-back = Back to the plan
host-end = End this game…
host-end-practice = End the practice
host-end-question = End game { $game }? This stage has no winner yet.
host-finish-question = Finish game { $game }?
host-end-yes = End the game
host-mix = Mix in a number from the room
host-mix-hint = Have somebody roll dice, and type the digits. It changes the order of the balls.
host-mix-yes = Mix it in
host-claim-from = BINGO from { $holder }. Calling is paused.
host-paused = Paused.
host-calling-every = Calling every { $seconds } s.
host-only-practice = This is only a practice. It uses up no game.
host-doubt-claim = A claim is waiting. Another ball would make it late.
host-doubt-check = A card is being checked. Another ball could make it late.
host-doubt-won = This stage has been won.
host-call-anyway = Call anyway
host-cage-game = This game is played from a cage. Tap the ball that came out.
host-ball-unsaved = { $ball } was not saved. Tap it again, before any later ball. { $why }

## The host: checking a claim

host-check-claim = Check a claim
host-card-number = Card number
host-check = Check
host-see-card = See the card
host-see-claim = See the claim of { $holder }
host-more-claims = And { $count } more.
host-accept = Accept this winner
host-accept-tied = Accept all { $count } tied claims
host-withdraw-winner = Withdraw this winner
host-withdraw-question = Withdraw { $holder }?
host-withdraw = Withdraw
host-dismiss-claim = Dismiss the claim
host-dismiss-question = Dismiss the claim of { $holder }?
host-dismiss = Dismiss
host-done = Done
host-accepted = Accepted:{ " " }
host-go-on = Go on to { $pattern }
host-nobody-won-stage = Nobody has won this stage.
host-go-on-anyway = Go on anyway
host-back-to = Back to { $pattern }
host-go-back-question = Go back to the stage before?
host-go-back = Go back
host-finish = Finish the game…
host-verdict = { $holder }: { $detail }
host-not-in-game = Not in this game
host-would-have-won = { $why } It would have won.
host-no-bingo = No bingo yet
host-still-needs = { $shape } still needs { $balls }.
host-late = Bingo, but late
host-late-how = { $count ->
        [1] { $shape }, on call { $call } ({ $ball }), 1 call ago.
       *[other] { $shape }, on call { $call } ({ $ball }), { $count } calls ago.
    }
host-won = Bingo!
host-won-how = { $shape }, on call { $call } ({ $ball }).
host-other-call = call { $call }
host-other-late = , late
host-other-accepted = , accepted
host-others = { $count ->
        [1] 1 other card complete, claimed or not:
       *[other] { $count } other cards complete, claimed or not:
    }
host-no-others = No other card is complete.

## The host: Phones

host-players = Players
host-player-count = { $count ->
        [1] 1 player
       *[other] { $count } players
    }
host-approve-all = Approve all { $count }
host-nobody-joined = Nobody has joined on a phone yet.
host-name = Name
host-cards = Cards
host-standing = Standing
host-actions = Actions
host-is-waiting = waiting
host-is-playing = playing
host-is-removed = removed
host-is-late = next game
host-action-on = { $action }: { $name }
host-approve = Approve
host-let-back-in = Let back in
host-remove-player = Remove
host-remove-question = Remove { $name }? Their cards can't win until you let them back in.
host-give-back = Give cards back
host-pass = Have { $name } open the night's page, tap "I had cards before", and type { $digits } within five minutes.
host-phones-on = Let phones on this Wi-Fi play
host-joining = New players may join
host-approval = I approve each player
host-phones-off = While phones are off, nothing outside this computer can reach the night.
host-phones-need-program = Phones can join a night only with the drawhall program, on a computer. To go on there, save this night as a file, under Winners, and open that in the program.
host-no-network = This computer isn't on a network yet. Join the hall's Wi-Fi, and its address will appear here.
host-scan = Players scan this, or open
host-scan-projector = The projector shows it between games.
host-address = This computer's address
host-help = A phone can't connect
host-help-wifi = The phone must be on the same Wi-Fi as this computer. Turn off its mobile data and any VPN.
host-help-firewall = If this computer asks whether to allow drawhall on the network, allow it. On Windows, mark the network as private.
host-help-address = If several addresses are offered above, try another.
host-help-guest = Guest Wi-Fi often keeps devices apart. Use any spare router, or a hotspot, instead. It needs no internet.
host-help-secure = If the phone warns that the page isn't secure, choose to continue. The address starts with http, not https.

## The host: Winners

host-all-winners = The evening's winners
host-change-noted = A change made here is noted in the game's receipt.
host-export = Export as CSV
host-receipts = Receipts
host-night-file = The night's file
host-night-file-hint = It opens in drawhall on any other device. It has the secrets of games still to come, so keep it from the players.
host-save-night = Save the night as a file
host-receipts-hint = Anybody who has the program can re-check a finished game's draw from its receipt, with
host-full-stop = .
host-nobody-won = Nobody has won yet.
host-no-winner = No winner.
host-stage-heading = Game { $game }: { $pattern }
host-won-on = , on call { $call }
host-won-shared = , on call { $call }, prize shared by { $count }
host-withdraw-of = Withdraw { $holder }, game { $game }
host-mend-question = Withdraw { $holder } as a winner of game { $game }? The receipt will say so.
host-prize-given = Prize given, game { $game }, stage { $stage }
host-missed-of = Missed winner, game { $game }, stage { $stage }
host-add = Add
host-add-winner = Add the winner, game { $game }, stage { $stage }

## The projector

room-offline = drawhall has stopped or can't be reached. Waiting for it…
room-game = The game
room-winners = The winners
room-between = Between games
room-welcome = Welcome!
room-thanks = Thank you for playing!
room-first = First: game { $game }
room-next = Next: game { $game }
room-scan = Scan to play on your phone
room-checking = Checking a claim
room-taken-back = { $ball } is taken back
room-paused = Paused
room-many-winners = BINGO! { $count } winners
room-shared = Shared: { $prize }
room-full-screen = Full screen
room-voice-on = Voice on
room-voice-off = Voice off
room-spelt = { $ball }. { $tens }, { $units }.
room-no-voice = This browser has no voice. Call the balls yourself, or try another browser.
room-no-host = The space bar and the digits work only while the host's page is open in this browser.

## A phone

phone-offline = Reconnecting… Stay on the Wi-Fi.
phone-unreachable = The host's computer can't be reached. Stay on the hall's Wi-Fi, and try again.
phone-join = Join the game
phone-name = Your name
phone-cards = Cards
phone-get-cards = Get my cards
phone-had-cards = I had cards before
phone-ask-code = Ask the host for a code
phone-get-back = Get them back
phone-forgetful = This browser remembers nothing, so don't reload or close this page. If you do, ask the host for your cards back.
phone-closed = Joining is closed. Ask the host if you'd like to play.
phone-waiting = Hello, { $name }. The host will let you in shortly.
phone-removed = The host has removed you from this night.
phone-last-game = That was the last planned game.
phone-in = You're in. Waiting for the game to start.
phone-late = This game had already begun. You start with the next one.
phone-next = Next is game { $game }
phone-goal = { $heading }: { $pattern }
phone-card = { $name }, card { $serial }
phone-card-resting = { $name }, card { $serial }, for the next game
phone-auto = Daub for me
phone-all-calls = All the calls
phone-me = My name and cards
phone-my-name = My name
phone-another = Take another card
phone-wins = Your wins tonight
phone-win = Game { $game }, { $pattern }:{ " " }
phone-shared-by = shared by { $count }
phone-sending = Sending…
phone-shout = That didn't get through. Shout BINGO now, and hold up your phone!
phone-overtaken = The host had already gone on. Shout, and show them your card.
phone-withdrawn = The host has withdrawn a win of yours. Ask them if you think that is wrong.
phone-won = You've won! The host has accepted your card.
phone-won-shared = You've won! The host has accepted your card. The prize is shared.
phone-claiming = Bingo! The host is checking your card.
phone-dismissed = The host didn't accept your claim. Ask them if you think that is wrong.
phone-checking = Somebody has called bingo. The host is checking.
phone-won-by = Won by { $names }.
phone-won-by-many = Won by { $count } cards.
phone-needs = Not yet. You still need { $balls }.
phone-needs-many = { $count ->
        [1] Not yet. You still need 1 more number.
       *[other] Not yet. You still need { $count } more numbers.
    }
hall-history = All calls in order
host-reveal = Show the answer
host-repeat = Say it again
host-any-more = any { $count } more
host-patter = Nicknames and skipped columns
host-skip-columns = Skip the columns that a game's patterns don't use
host-nicknames = Nicknames for the balls
host-no-nicknames = None
host-traditional = Traditional, for 90 balls
host-own-nicknames = My own
host-nicknames-example = 22 Two little ducks
host-copy-traditional = Start from the traditional ones
phone-needs-squares = { $count ->
        [1] Not yet. You still need 1 more square.
       *[other] Not yet. You still need { $count } more squares.
    }
room-in-order = In order
room-voice-settings = Speech…
room-which-voice = Speaker
room-usual-voice = One on this computer, if it has any
room-online-voice = { $name } ({ $lang }), online: it sends out what it says
room-name-unspoken = Names aren't spoken, since this computer has no voice of its own. To use an online one, choose it in the voice's settings.
room-speed = Speed
room-twice = Say each call twice
room-voice-done = Done
room-sample = Eyes down.
room-nicknamed = { $nickname }. { $ball }.
host-home = Back to the home page
hall-big-number = Big number
hall-chime = Chime
hall-countdown = Next in { $seconds } s
hall-not-called = not called
hall-read-out = The numbers that are read out
room-light = Light
host-pace = Seconds between calls
host-every = every { $seconds } s
host-faster = Faster
host-slower = Slower
host-cards-each = Cards on each phone
host-up-to = up to { $most }
host-fewer-cards = Fewer cards
host-more-cards = More cards
host-change-pattern = Change the pattern
host-add-bingo = Add bingo games
host-more = More
host-more-of = More settings, game { $game }
host-not-checked = Card { $serial } wasn't checked.
host-undecided = The game ended before the claim of { $holder } was decided.
host-missed-card = A missed winner's card or name
host-missed-card-not-book = A missed winner's card (not the book) or name
host-none-planned-hint = Add some under Plan, or play for a line.
host-voice-hint = The voice and its speed are chosen on Play, or in the projector's window.
phone-undecided = The game ended before your claim was decided. Tell the host.
host-cage-now = I draw the balls myself, and tap them in
host-mend-first = Nothing was done, since this isn't saved yet. Finish it, or take it out.
host-was-dismissed = You have dismissed this claim.
