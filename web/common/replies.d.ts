// Generated from src/app by `DRAWHALL_TYPES=write cargo test --lib replies`.

export type AddedPool = { name: string, kinship: Kinship,
/**
 * How many the file has.
 */
entries: number, };

export type Among = "tickets" | "names" | "phones" | "books";

export type BadLine = {
/**
 * Which input it is in, and how it was typed there.
 */
input: number | null, typed: string | null, text: string, choices: Array<Choice>, line: number, sheet: string | null, };

export type Ball = number | string;

export type BallRange = { letter: string | null, first: number, last: number, };

export type BetRow = { line: number, sheet: string | null, owner: string | null, draw: string | null, pools: Array<ColouredBalls> | null, terms: string | null,
/**
 * Each with whether it won.
 */
codes: Array<[string, boolean]>, result: string, is_win: boolean, is_checked: boolean, won: string | null, };

export type BetView = {
/**
 * The name of a later drawing, in which the bet before this one plays again.
 */
drawing: string | null, pools: Array<ColouredBalls>,
/**
 * Its options and its raffle codes.
 */
terms: string, };

export type BingoDeal = { layout: LayoutView, calls: Array<number>, cards: Array<DealtCard>, };

export type BookPage = { colour: string, tint: string, };

export type BookView = { currency: string, entries: number, today: string, is_read_only: boolean, is_at_least: boolean, notices: Array<string>, kitty: string, owed: string, owing: number, total: Array<string>, members: Array<MemberView>,
/**
 * The last played first.
 */
games: Array<string>, due: Array<PoolDrawView>, unsettled: Array<PoolDrawView>, settled: Page<PoolDrawView>, after: MessageOrQuestion | null, before: MessageOrQuestion | null, };

export type CardLink = { deck: string, serial: number, game: number | null, label: string, link: string,
/**
 * None holds a card of very long sentences.
 */
qr_code: QrDrawing | null, };

export type CardLinks = { site: string, links: Array<CardLink>, };

export type CardsPreview = { deck: string, kind: string, layout: LayoutView, rows: Rows, outlook: string | null, notes: Array<string>, };

export type Certainty = "known" | "minimum" | "possible" | "unpriced" | "unchecked";

export type CheckAnswer = { won: string, cost: string, lines: number, has_won: boolean, is_checked: boolean,
/**
 * Some lines wait for a result.
 */
is_open: boolean, possible: string | null, open_prizes: Array<OpenPrize>, draw_count: number, draws: Array<DrawView>, owners: Array<OwnerRow>, rows: Array<BetRow>, row_count: number, notes: Array<Note>, };

export type CheckView = { serial: number | null,
/**
 * What the numbers that were read out come to.
 */
verdict: ReadOutVerdict | null, fewest_numbers: number, };

export type Checked = { tickets: ReadLines | null, tickets_fault: Question | null, results: ReadResults | null, results_fault: Question | null, result_readings: Array<ReadingView>, answer: CheckAnswer | null, fault: Question | null,
/**
 * A reading has a question that must be answered first.
 */
is_unsure: boolean, };

export type Choice = { label: string, } & ({ "key": "sheets", "value": Array<string> } | { "key": "columns", "value": string } | { "key": "date_order", "value": string } | { "key": "encoding", "value": string } | { "key": "draws", "value": string } | { "key": "compounds", "value": string } | { "key": "line", "value": string });

export type ClaimVerdict = { in_game: boolean, why_not?: string | null, accepted: boolean, dismissed: boolean, book: number | null, serial: number, win: boolean, call: number | null, ball: Ball | null, late: boolean, missing: Array<Ball>, any_will_do: boolean, shape: string, squares: Array<number>,
/**
 * A further shape that the last ball completes, which puts an earlier win on time again.
 */
further?: FurtherShape | null, rows: Rows, name: string | null, };

export type Claimed = { win: boolean, cards: Array<ClaimVerdict>, };

export type ClosingLine = { part: Part, what: string, count: number | null, figure: Figure | null, entered: string | null, total: string | null, shown: string | null, };

export type ClosingView = { currency: string, lines: Array<ClosingLine>,
/**
 * Each one's label and amount, as they are shown.
 */
totals: Totals<[string, string]>, takings: string, prizes: string, costs: string, raised: string, };

export type ColouredBalls = { colour: string, balls: Array<MarkedBall>, };

export type DayChoice = { text: string, game: string, issue: string, proposed: string, days: Array<string>, };

export type DealtCard = { rows: Rows,
/**
 * The last ball may complete more than one.
 */
wins: Array<WinningLine>, };

export type Decided = { told: Told | null, is_saved: boolean, fault: Question | null,
/**
 * With a fault in some tickets, the days on which they are likely to be drawn.
 */
days: Array<string> | null, readings: Array<ReadingView>, };

export type DeckList = {
/**
 * The last changed first.
 */
decks: Array<ListedDeck>, faults: Array<string>,
/**
 * The site that links are usually made for.
 */
site: string, };

export type DeckView = { patterns: Array<OfferedPattern>, kinds: Array<OfferedKind>, list: ListOrder | null, nicknames: string | null, deck: string, kind: string, layout: LayoutView, rows: Rows, outlook: string | null, notes: Array<string>, };

export type Design = { theme: Theme, colour: string | null,
/**
 * The id of a picture, and that picture.
 */
logo: string | null,
/**
 * One over each column, or nothing for the game's own.
 */
letters: string,
/**
 * What the free square says, or nothing for the usual word.
 */
free_text: string,
/**
 * There are pages with a card for each call, to cut out.
 */
calling_cards: boolean, };

export type DrawSheet = { draw: PoolDrawView, message: MessageOrQuestion, result: ResultEntry | null,
/**
 * Each member's name, shares, cost and winnings.
 */
parts: Array<[string, string, string, string]>, bets: Array<Array<BetView>>, photos: Array<string>, };

export type DrawView = { name: string, drawings: Array<DrawingView>, };

export type DrawingName = { name: string, mark: string, };

export type DrawingView = {
/**
 * The first has none.
 */
name: string | null, pools: Array<ColouredBalls>, terms: string | null, };

export type DrawnShape = { label: string,
/**
 * Rows of `X` and `.`, or of the marks for tickets.
 */
grid: Array<string>, };

export type DrawnTicket = {
/**
 * From 1.
 */
prize: number, ticket: string, absent: boolean, player: number | null,
/**
 * Each heading that is shown, with its value.
 */
details: Array<[string, string]>, name: string, tint: string | null, number: string | null, };

export type EarlierCopy = { copy: number, text: string, };

export type Entered = {
/**
 * How many tickets took the results. Those that raise a question or a fault are left as they were.
 */
count: number, fault: Question | null, questions: Array<string>, readings: Array<ReadingView>, };

export type EntryView = { parts: Parts | null, number: number, written: string, kind: string, text: string, replaces: number | null, replaced_by: number | null,
/**
 * Which of its results were corrected, which it corrects, and what money it moved.
 */
remarks: Array<string>, };

export type Fetched = { name: string, base64: string,
/**
 * When they were fetched, unless that was just now.
 */
gathered: string | null, };

export type Figure = { "book_price": number } | "phone_card_price" | { "ticket_price": number } | { "pot": number } | { "prize_cost": [number, number] } | "other_takings" | "other_costs";

export type FileText = { text: string | null, fault: string | null, };

export type FirstPage = {
/**
 * In SVG.
 */
picture: string, advice: Array<string>, };

export type FurtherShape = { shape: string, squares: Array<number>, };

export type GamePaper = { paper: Serials | null, more_paper: Array<Serials>, paper_source: PaperSource,
/**
 * How many of them are in play.
 */
paper_cards: number, };

export type GameView = { number: number, open: boolean, cage: boolean, fingerprint: string | null, room_number: string | null, stage: number, stages: Array<StageOutline>, pattern: PatternView, prize: string, checking: boolean, read_out: Array<ReadNumber>, id: number, practice: boolean, paused: boolean, taken_back: Ball | null, page: BookPage | null, has_layout: boolean, balls: number, skipped_columns: Array<number>, nickname: string | null, revealed: boolean, repeats: number, all_winners: Array<Holder>, just_won: boolean, winner_count: number, winners: Array<ShownCard>, };

export type Games = { lotteries: Array<LotteryView>, kinds: Array<KindView>,
/**
 * Of the user's own rule files.
 */
faults: Array<string>, folder: string, version: string, };

export type GoodLine = {
/**
 * Which input it is in.
 */
input: number | null, owner: string | null, pools: Array<ColouredBalls> | null, terms: string, draws: string | null, line: number, sheet: string | null, };

export type GroupMessage = { title: string,
/**
 * Each paragraph's lines.
 */
paragraphs: Array<Array<string>>, text: string,
/**
 * The ids of the slips that go with it.
 */
photos: Array<string>, };

export type Heading = { name: string,
/**
 * It goes with a winner's name. Any other, such as a phone number, is the host's alone.
 */
is_shown: boolean,
/**
 * It is a number that no two people share, such as a staff number.
 */
identifies: boolean,
/**
 * Its values, if they are few and so part the list.
 */
groups: Array<string>, };

export type Holder = {
/**
 * None for paper that isn't ours.
 */
serial: number | null, name: string | null, book: number | null, };

export type HostPage = { address: string, };

export type HostView = { players: Array<PlayerView>, winners: Array<WinnerView>, stages: Array<StageResult>, deck: string, game: string, deck_in_play: string, items: number | null, settings: SettingsView, paper: PaperView, programme: Array<PlanView>, raffles: Array<RafflePlanView>, sales: SalesView, next_number: number, addresses: Array<string>, network_trouble: string | null, trouble: string | null, rescue: string | null, moved: string | null, claims: Array<WaitingClaim>, check: CheckView | null,
/**
 * The paper of the game that would start now.
 */
next_paper: GamePaper | null, has_bingo: boolean, games: Array<StartedGame>, set_aside: number, };

export type Item = {
/**
 * What is printed, or a picture's name.
 */
text: string,
/**
 * What is called in its place.
 */
clue?: string | null,
/**
 * The hash of the picture's own file, in hexadecimal.
 */
picture?: string | null, };

export type Keepable = { fault: Question | null,
/**
 * With a fault, the days on which the ticket is likely to be drawn.
 */
days: Array<string>, questions: Array<string>, };

export type KeptTicket = { id: string, ticket: TicketView | null,
/**
 * Why there is no view of it.
 */
fault: string | null, };

export type KindView = { key: string, name: string, about: string, patterns: Array<Named>, };

export type Kinship = "new" | "same" | "older" | "newer" | "apart";

export type LayoutView = { balls: number, rows: number, columns: Array<BallRange>, free_square: number | null, numbers_in_row: number, cards_in_deal: number, board_width: number, items?: Array<Item> | null, captions?: boolean | null, };

export type Library = { saved: Array<string>, starters: Array<string>, };

export type LikelyLength = { median: number, range: [number, number], outlook: string | null, };

export type LinkedCardView = { deck: string, serial: number, game: number | null, title: string | null, layout: LayoutView, rows: Rows, };

export type ListLines = {
/**
 * None if it couldn't be read.
 */
lines: string | null, fault: Question | null, reading: ReadingView, };

export type ListOrder = { words: string, pictures: Array<Picture>,
/**
 * Without one, the largest that the list fills.
 */
size: number | null, free_centre: boolean, captions: boolean, };

export type ListedDeck = { deck: string, title: string | null,
/**
 * What is on its squares.
 */
about: string,
/**
 * Which serials exist.
 */
cards: string, games: number, has_books: boolean, with_counters: boolean, is_hosted: boolean, };

export type ListedNight = { name: string, is_running: boolean, is_recent: boolean, };

export type Look = "gala" | "festival" | "neon" | "fair";

export type Lookup = { others: Array<OtherWinner>, other_count: number, in_game: boolean, why_not?: string | null, accepted: boolean, dismissed: boolean, book: number | null, serial: number, win: boolean, call: number | null, ball: Ball | null, late: boolean, missing: Array<Ball>, any_will_do: boolean, shape: string, squares: Array<number>,
/**
 * A further shape that the last ball completes, which puts an earlier win on time again.
 */
further?: FurtherShape | null, rows: Rows, name: string | null, };

export type LotteryView = { key: string,
/**
 * What a book calls it.
 */
id: string, name: string, currency: string, price: string, example: string, sells_compound_bets: boolean, address: string | null, pools: Array<PoolView>, options: Array<OptionView>, drawings: Array<DrawingName>, multipliers: Array<number>, };

export type Mark = "hit" | "bonus" | "banker";

export type MarkedBall = number | [number, Array<Mark>];

export type Marks = { stage: string, call: string, };

export type MemberSheet = { rows: Array<Array<string>>, message: GroupMessage,
/**
 * The number of the entry by which they joined.
 */
joining: number | null, };

export type MemberView = { sums: Array<string>, owes: string | null, holds: string | null, name: string,
/**
 * Today's, or the first of somebody who is yet to join; none for somebody who has left.
 */
shares: number, joined: string | null, left: string | null,
/**
 * The day from which they will be out, if that is still to come.
 */
leaves: string | null, paid: string, spent: string, won: string, paid_out: string, balance: string, };

export type MessageOrQuestion = GroupMessage | { day: DayChoice, };

export type ModelsFetched = { bytes: number, size: number, };

export type MultiplierChoice = { text: string,
/**
 * Each multiplier, and the result as it would be typed with that one.
 */
results: Array<[number, string]>, };

export type Named = { key: string, name: string, };

export type NamedList = { name: string, list: ListOrder,
/**
 * One that suits it.
 */
theme: Theme | null,
/**
 * Each picture's name and the path of its SVG, which a page paints and then sends like any others.
 */
drawings: Array<[string, string]>, };

export type NewPool = { name: string, currency: string, };

export type NextGame = { number: number, stages: Array<StageOutline>, pattern: PatternView, page: BookPage | null, };

export type NextRaffle = { id: number, title: string, };

export type NicknameChoice = "none" | "traditional" | "own";

export type Note = { text: string, choices: Array<Choice>, };

export type OddsView = { headline: string,
/**
 * In SVG.
 */
chart: string, head: Array<string>, rows: Array<[string, string, string, string]>, notes: Array<string>, };

export type OfferedDraw = { key: string,
/**
 * Unless that is its key.
 */
date: string | null, };

export type OfferedKind = { name: string, label: string, };

export type OfferedPattern = { description: string, title: string, name: string, shapes: Array<DrawnShape>, };

export type OpenPrize = { key: string, draw: string, tier: string | null, name: string | null, };

export type OptionView = { name: string, mark: string, multipliers: Array<number>, };

export type OtherWinner = { serial: number, name: string | null, book: number | null, call: number, late: boolean, accepted: boolean, };

export type OwnCard = { serial: number, rows: Rows, in_game: boolean, };

export type OwnList = { deck: string, game: string, items: number, };

export type OwnerRow = { name: string | null, cost: string, won: string, };

export type Page<T> = { items: Array<T>, count: number, };

export type PaperSource = "planned" | "printed" | "borrowed";

export type PaperView = { printed: Array<PrintedView>, book_count: number, usual_book_size: number, awaits_count: boolean, warnings: Array<string>, };

export type Part = "takings" | "prizes" | "costs";

export type Parts = { name?: string, amount?: string, date?: string, shares?: string, issue?: string, note?: string, game?: string, bets?: string, draws?: string, results?: Array<TypedResult>, is_one_of_several?: boolean, };

export type Pass = { code: string, };

export type PatternView = { title: string, name: string, shapes: Array<DrawnShape>, };

export type Picture = { id: string, name: string, };

export type PlanView = { id: number, stages: Array<StageView>, own: OwnList | null, paper: Serials | null, more_paper: Array<Serials>, paper_source: PaperSource,
/**
 * How many of them are in play.
 */
paper_cards: number, };

export type PlayedRound = { drawn: Array<ColouredBalls>, numbers: Array<Array<number>>, line: Array<ColouredBalls>, is_win: boolean, result: string,
/**
 * These two are the instant machine's.
 */
rounds_left: number | null, owed: string | null, };

export type PlayerKey = { id: number, key: string, };

export type PlayerView = { id: number, name: string, serials: Serials, standing: Standing, in_game: boolean, };

export type PoolDrawView = { drawings: Array<DrawingView>, which: WhichDraw, when: string, cost_text: string,
/**
 * None if it won nothing.
 */
won_text: string | null, may_never_be: boolean, day: DayChoice | null,
/**
 * For each of its prizes, what the lines that won it have added on.
 */
add_ons: Array<string | null>, multiplier: MultiplierChoice | null, game: string, heading: string, issue: string | null, date: string, is_date_estimated: boolean, bets: number,
/**
 * How many are in it.
 */
members: number, numbers: string | null, cost: string,
/**
 * Before tax.
 */
won: string,
/**
 * It may have won more, or may have won at all.
 */
is_at_least: boolean, tax: string | null, tax_estimate: string | null, tax_text: string | null, prizes: Array<PrizeJson>, notices: Array<string>, };

export type PoolView = { name: string, colour: string, pick: number, lowest: number, highest: number, bonus: boolean, };

export type PrintPreview = { count: number, first_card: number,
/**
 * Which serials each game gets.
 */
ranges: Array<string>,
/**
 * What has been printed of the deck already.
 */
on_record: ListedDeck | null, list: ListOrder | null,
/**
 * How that looked.
 */
design: Design | null, deck: string, kind: string, layout: LayoutView, rows: Rows, outlook: string | null, notes: Array<string>, };

export type PrintedView = { game: number | null, serials: Serials, words: string, };

export type PrizeJson = { tier: string, lines: number, amount: string, certainty: Certainty, is_waiting: boolean, is_win: boolean, item: string | null, text: string, };

export type PrizeLine = { name: string, count: number,
/**
 * The name and the count that the line may have meant.
 */
if_counted: [string, number] | null, picture: string | null,
/**
 * The headings and values of those who can win it, the same for the room, and how many they are.
 */
only: Array<[string, string]>, only_for: string, can_win: number | null, };

export type Progress = { number: number | null, fingerprint: string | null, ball: Ball | null, call: number, calls: Array<Ball>, };

export type PublicView = { night: string, title: string, game: string, layout: LayoutView, calls: Array<Ball>, calling: boolean, pace: number, next_call_at: number | null, seen: Marks, current: GameView | null, next: NextGame | null, raffle: RaffleView | null, next_raffle: NextRaffle | null, show: Show, join_url: string | null, joining: boolean, cards_per_player: number, };

export type Pull = { count: number | null,
/**
 * From 1.
 */
again: number | null, };

export type QrDrawing = { width: number, path: string, };

export type Question = { text: string, code: string, file: string | null, details: Array<string>, choices: Array<Choice>, };

export type RafflePlanView = { id: number, name: string, title: string, after_game: number, among: Among, tickets: string, without: string, names: string | null,
/**
 * It changes when they do.
 */
names_mark: number, headings: Array<Heading>, prizes: string, once_each: boolean, fifty_fifty: boolean, is_sold: boolean, price: string | null, pot: string | null,
/**
 * How many phones have joined since it began, or books have been sold.
 */
newcomers: number, latecomers: Array<string>,
/**
 * For each winner whom only private details tell from a namesake, those details.
 */
namesakes: { [key in string]: string }, drawing: RaffleView | null, prize_count: number,
/**
 * Each line of the prizes, as it was read.
 */
prize_lines: Array<PrizeLine>,
/**
 * How many people stay out, since they have been drawn tonight.
 */
drawn_before: number, contents: string | null, half: string | null, trouble: string | null, };

export type RaffleView = { id: number, title: string, open: boolean, tickets: number,
/**
 * 0 among numbered tickets.
 */
people: number, fingerprint: string,
/**
 * The same, until something is changed.
 */
latest_fingerprint: string, changes: Array<string>, room_number: string | null, prizes: Array<string>, has_codes: boolean, has_open_names: boolean, prizes_drawn: number, draws: Array<DrawnTicket>,
/**
 * How many of those came out together, last.
 */
last_press: number, tiers: Array<TierView>, scene: Scene, };

export type ReadColumn = { heading: string, role: string, };

export type ReadLines = {
/**
 * It stopped at `bad_count` bad lines.
 */
has_given_up: boolean, bets: number, bad_count: number, cost: string, good: Array<GoodLine>, bad: Array<BadLine>, readings: Array<ReadingView>, };

export type ReadNumber = { ball: number, called: boolean, };

export type ReadOutVerdict = "uncalled" | "too_few" | "late" | "won";

export type ReadResults = { count: number, newest: DrawView | null, draws: Array<OfferedDraw>, };

export type ReadRow = { line: number, key: string, cells: Array<string>, role: RowRole, };

export type ReadingQuestion = { key: string, line: number, text: string,
/**
 * The proposed one first.
 */
choices: Array<string>, chosen: number | null, };

export type ReadingView = { columns: Array<ReadColumn>,
/**
 * Those that a column may be given.
 */
roles: Array<Named>, rows: Array<ReadRow>, row_count: number, questions: Array<ReadingQuestion>, unread: Array<Unread>, notes: Array<string>, };

export type Refused = { error: string, code: string, };

export type ResultEntry = { number: number, parts: Parts, };

export type RowRole = "data" | "heading" | "total" | "unread" | "left_out" | "dropped" | "unused";

export type Rows = Array<Array<Ball | null>>;

export type SaleView = { id: number, books: string, count: number, price: string | null, };

export type SalesView = { sold: Array<SaleView>, books_in_play: number, currency: string, };

export type Scene = "latest" | "prize" | { "tumble": Pull } | "board";

export type SeatView = { wins: Array<WinnerView>, name: string, standing: Standing, in_game: boolean, claiming: boolean, dismissed: boolean, won: boolean, undecided: boolean, cards: Array<OwnCard>, };

export type Serials = [number, number];

export type SettingsView = { title: string, pace: number, cage: boolean, phones: boolean, address: string | null, joining: boolean, approval: boolean, cards_per_player: number,
/**
 * 0 without books.
 */
book_size: number, counters: boolean, skip_columns: boolean, nicknames: NicknameChoice, own_nicknames: string, };

export type Show = { look: Look,
/**
 * Nothing flies about, as on a screen that asks for reduced motion.
 */
calm: boolean,
/**
 * Anybody who can reach the laptop is sent the names that tumble, and not just its own screens.
 */
names_everywhere: boolean, logo: string | null, background: string | null, music: string | null, };

export type ShownCard = { book: number | null, serial: number, win: boolean, call: number | null, ball: Ball | null, late: boolean, missing: Array<Ball>, any_will_do: boolean, shape: string, squares: Array<number>,
/**
 * A further shape that the last ball completes, which puts an earlier win on time again.
 */
further?: FurtherShape | null, rows: Rows, name: string | null, };

export type Slip = {
/**
 * The key of the game that it fits best.
 */
game: string, text: string, photo: SlipPhoto, };

export type SlipPhoto = { unsure_rows: Array<UnsureRow>,
/**
 * For each line of the text, its left, top, width and height in the picture.
 */
strips: Array<[number, number, number, number]>,
/**
 * JPEG files in base64. The shared one has no barcode and no serial.
 */
whole: string, shared: string, };

export type StageOutline = { pattern: string, title: string, prize: string, };

export type StageResult = { undecided: Array<Holder>, game: number, stage: number, title: string, prize: string, };

export type StageView = { pattern: PatternView, prize: string, };

export type Standing = "waiting" | "playing" | "removed";

export type StartedGame = { number: number, calls: number, ended: boolean, paper: Serials | null, more_paper: Array<Serials>, paper_source: PaperSource,
/**
 * How many of them are in play.
 */
paper_cards: number, };

export type Theme = "plain" | "classic" | "large-print" | "ink-saver" | "children" | "halloween" | "winter" | "spring-festival" | "celebration";

export type ThemeSample = { theme: Theme, name: string,
/**
 * One card, as an SVG picture.
 */
picture: string, };

export type TicketDraw = { heading: string, drawings: Array<DrawingView>, bets: Array<Array<BetView>>,
/**
 * Its prizes, or that it has none.
 */
outcome: Array<string>, which: WhichDraw, multiplier: MultiplierChoice | null, };

export type TicketFace = { name: string, tint: string | null, number: string | null, };

export type TicketView = { game: string, currency: string,
/**
 * Its game and its draws.
 */
title: string,
/**
 * Won, lost or still to come.
 */
standing: string, has_won: boolean,
/**
 * Published results may add to its own, or show that one was mistyped.
 */
is_due: boolean,
/**
 * Changes with each result that it takes; 0 before the first.
 */
edition: number,
/**
 * Those with a result, and then the next without.
 */
draws: Array<TicketDraw>, notices: Array<string>, photos: Array<string>,
/**
 * To fill in a pool's form.
 */
parts: Parts, };

export type TierView = {
/**
 * Its first prize and its last, from 1.
 */
first: number, last: number, title: string,
/**
 * As the host wrote it, which may be nothing.
 */
name: string, picture: string | null,
/**
 * The part of the list that it is for.
 */
only: string | null, };

export type Told = {
/**
 * The first and last of its entries, unless it has none.
 */
entries: [number, number] | null, lines: Array<string>,
/**
 * How the draws that it settles came out.
 */
outcomes: Array<string>, notes: Array<string>, questions: Array<string>,
/**
 * The first date that is asked for, with the days to choose from.
 */
day: DayChoice | null,
/**
 * Each member's name, balance before and after, and the difference.
 */
effects: Array<Array<string>>, };

export type Totals<T> = { takings: T, prizes: T, costs: T, raised: T, };

export type Tumble = {
/**
 * Some who can win the prize in hand, in no order that says anything of the draw.
 */
tickets: Array<TicketFace>, };

export type TypedResult = { name: string, numbers: string, issue: string, date: string, };

export type Unread = {
/**
 * The input's name, with its sheet's if it has one.
 */
file: string,
/**
 * Its line or row, from 1.
 */
line: number,
/**
 * Its first 200 characters.
 */
text: string, };

export type UnsureRow = { text: string,
/**
 * What else it may say.
 */
rivals: Array<string>, };

export type Uploaded = Picture | { words: string, };

export type WaitingClaim = { serial: number, name: string | null, book?: number | null, };

export type WhichDraw = { game: string, issue: string | null, date: string | null, };

export type WinnerView = { pattern: string,
/**
 * A winner on paper that isn't ours has neither of these.
 */
deck: string | null, serial: number | null, name: string | null, call: number, ball: Ball | null, shared_by: number, book: number | null, game: number, stage: number, title: string, prize: string, };

export type WinningLine = { squares: Array<number>, kind: string, };

export interface HomeReplies {
  "/do/games": Games;
  "/do/text": FileText;
  "/do/fetch": Fetched;
  "/do/check": Checked;
  "/do/pick": Array<Array<number>>;
  "/do/lottery": PlayedRound;
  "/do/bingo": BingoDeal;
  "/do/deck": PrintPreview;
  "/do/deck/page": FirstPage;
  "/do/themes": Array<ThemeSample>;
  "/do/links": CardLinks;
  "/do/card": LinkedCardView;
  "/do/decks": DeckList;
  "/do/decks/remove": DeckList;
  "/do/decks/bring-back": DeckList;
  "/do/odds": OddsView;
  "/do/nights": Array<ListedNight>;
  "/do/nights/new": HostPage;
  "/do/nights/open": HostPage;
  "/do/nights/add": string;
  "/do/nights/stop": Array<ListedNight>;
  "/api/list/file": Uploaded;
  "/ui/list/words": ListLines;
  "/do/lists": Library;
  "/do/lists/open": NamedList;
  "/do/lists/save": string;
  "/do/lists/link": string;
  "/do/lists/linked": NamedList;
  "/do/pools": Array<string>;
  "/do/pools/new": NewPool;
  "/do/pools/add": AddedPool;
  "/do/pool": BookView;
  "/do/pool/draws": Page<PoolDrawView>;
  "/do/pool/draw": DrawSheet;
  "/do/pool/member": MemberSheet;
  "/do/pool/history": Page<EntryView>;
  "/do/pool/change": Decided;
  "/do/pool/copies": Array<EarlierCopy>;
  "/do/tickets": Array<KeptTicket>;
  "/do/tickets/keep": Keepable;
  "/do/tickets/results": Entered;
  "/do/photo/read/{game}": Array<Slip>;
  "/do/photo/progress": ModelsFetched;
}

export interface HallReplies {
  "/api/settings": Progress;
  "/api/programme": Progress;
  "/api/games": Progress;
  "/api/games/room-number": Progress;
  "/api/games/next-stage": Progress;
  "/api/games/end": Progress;
  "/api/games/put-back": Progress;
  "/api/calls": Progress;
  "/api/calls/undo": Progress;
  "/api/calls/auto": Progress;
  "/api/calls/reveal": Progress;
  "/api/calls/repeat": Progress;
  "/api/winners": Progress;
  "/api/winners/dismiss": Progress;
  "/api/players/standing": Progress;
  "/api/sales/remove": Progress;
  "/api/raffles/remove": Progress;
  "/api/raffles/start": Progress;
  "/api/raffles/room-number": Progress;
  "/api/raffles/draw": Progress;
  "/api/raffles/put-back": Progress;
  "/api/raffles/end": Progress;
  "/api/raffles/scene": Progress;
  "/api/raffles/add-prize": Progress;
  "/api/raffles/add-latecomer": Progress;
  "/api/raffles/pass-over": Progress;
  "/api/raffles/detail": Progress;
  "/api/show": Progress;
  "/api/show/remove": Progress;
  "/ui/plan/add": Progress;
  "/ui/plan/remove": Progress;
  "/ui/plan/stage": Progress;
  "/ui/plan/serials": Progress;
  "/ui/paper/count": Progress;
  "/ui/paper/forget": Progress;
  "/ui/paper/restore": Progress;
  "/ui/games/practice": Progress;
  "/ui/games/change": Progress;
  "/ui/games/previous-stage": Progress;
  "/ui/games/afresh": Progress;
  "/ui/games/restore": Progress;
  "/ui/check": Progress;
  "/ui/check/number": Progress;
  "/ui/check/close": Progress;
  "/ui/winners/mend": Progress;
  "/api/state": PublicView;
  "/ui/state": PublicView;
  "/api/cards/{serial}": Lookup;
  "/api/books/{book}": Lookup;
  "/api/players": PlayerKey;
  "/api/claims": Claimed;
  "/ui/passes": Pass;
  "/ui/passes/use": PlayerKey;
  "/api/links": CardLinks;
  "/ui/site": string;
  "/ui/themes": Array<[Theme, string]>;
  "/ui/paper/deck": Progress;
  "/ui/deck": DeckView;
  "/ui/length": LikelyLength;
  "/api/list": Progress;
  "/ui/list/preview": CardsPreview | null;
  "/api/sales": Progress;
  "/api/sales/amount": Progress;
  "/api/sales/currency": Progress;
  "/api/closing": ClosingView;
  "/api/raffles": Progress;
  "/ui/raffles/names": ListLines;
  "/ui/raffles/{id}/list": string;
  "/api/show/file": Progress;
  "/ui/raffles/tumble": Tumble;
  "/api/list/file": Uploaded;
  "/ui/list/words": ListLines;
}
