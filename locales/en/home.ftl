## The home page, and fetching results

home-running = drawhall is open in your browser. If it isn't, go to the address above.
home-stopped = Stopped. Everything is saved.
home-locked = start drawhall again, and use the page that it opens, or the whole address that it shows after "Home:"
home-too-large = the files are larger than the limit of 32 MB
home-bad-prize = "{ $text }" is no amount in { $currency }; write it like 5000000 or 2.50
home-report-too-long = the report would have more than the limit of { $most } rows; choose fewer draws
home-round-won = You won { $amount }
home-horizontal = a horizontal line
home-vertical = a vertical line
home-diagonal = a diagonal line
home-bad-card-count = the number of cards must be from 1 to { $most }
home-bad-game-count = the number of games must be from 1 to { $most }
home-too-many-nights = the limit is { $most } nights running at once; stop one first
home-any-prize = A line costs { $cost }, and wins something about 1 time in { $odds }.
home-return = On average, fixed prizes give back { $amount } of each { $unit }.
home-game-length = Nine games in ten end after { $least } to { $most } calls, and half are over by call { $median }.
draws-named = { $name }
ask-all-sheets = All of them together
ask-day-first = The day comes first
ask-month-first = The month comes first
ask-remark = It's only a remark
ask-prize-multiplier = It's the printed { $found }x multiplier
ask-stake = The line was bought { $found } times
ask-later-draw = They are for { $draw }
ask-newest-draw = They are for { $draw }, the last of these results
ask-all-bought = All { $lines } lines were bought
no-data-folder = this system doesn't say where your data is kept; name a folder
shelf-missing = "{ $name }" is no longer here
shelf-bad-name = give it a name of 1 to { $most } characters
shelf-name-taken = there is already one called "{ $name }"; open that, or choose another name
fetch-no-address = this game's rule file gives no address for its results
fetch-refused = { $site } refused the request ({ $status }); some sites turn away programs, or other countries
fetch-failed = { $site } answered with an error ({ $status })
fetch-slow = { $site } didn't finish within { $seconds } seconds
fetch-web-page = { $site } sent a web page, and not a file of results
fetch-empty = { $site } sent an empty file
fetch-no-results = { $site } sent no results of this game, but "{ $text }"
fetch-too-large = { $site } sent more than the limit of { $most } MB
fetch-unreachable = can't get the file from { $site } ({ $error }); check your connection
fetch-by-hand = { $cause }. Open { $address } in a browser, save the file, and give that in place of the address
home-how-to-stop = Keep this window open while you use it. To stop, close it or press Ctrl-C.
home-saved-in = Pools and nights are saved as you go, in { $folder }
home-already-running = drawhall is already running in another window, at the address above.
window-dropped-file = To use that file, choose a job on the page, and drop the file there.
window-press-enter = Press Enter to close this window.
site-no-results = this site has no results of this game, or can't be reached now
site-no-fonts = the font for this PDF couldn't be fetched; connect to the internet once, and try again
gather-done = { $game }: gathered, up to { $draw }
gather-kept = { $game }: { $cause }. The copy of { $gathered } stays.
gather-none = { $game }: { $cause }. There is no earlier copy.
gather-behind = { $site } sent results that end at { $draw }, before { $known }

## My tickets

ticket-title = { $count ->
        [1] { $first }
       *[other] { $first }, { $count } draws
    }
ticket-won = Won { $won }
ticket-won-at-least = Won at least { $won }
ticket-won-unpriced = Won a prize
ticket-may-have-won = May have won
ticket-lost = No prize
ticket-nothing-so-far = No prize so far
ticket-no-result = { $count ->
        [1] 1 draw needs its result
       *[other] { $count } draws need their results
    }
ticket-to-come = { $count ->
        [1] 1 draw still to come
       *[other] { $count } draws still to come
    }
ticket-ask-owners = The names beside these bets won't be kept. Keep them all as one ticket of yours?
ticket-ask-other-amount = A ticket that won { $old } would then have won { $new }.
ticket-ask-twice = You have kept this photo already, or one of these bets for the same draw. Were two tickets bought?
ticket-too-many = the limit is { $most } tickets; remove some old ones first
ticket-damaged = this file holds no ticket
