//! The program, run as its users run it.

mod bingo;
mod books;
mod card_files;
mod card_links;
mod cards;
mod check;
mod check_questions;
mod console;
mod damaged_files;
mod decks;
mod docs;
#[cfg(target_os = "linux")]
mod double_click;
mod double_color_ball;
mod downloads;
mod file_limits;
mod hall_codes;
#[cfg(unix)]
mod hall_connections;
mod hall_file;
mod hall_harness;
mod hall_language;
mod hall_limits;
mod hall_lists;
mod hall_play;
mod hall_raffle;
#[cfg(unix)]
mod hall_shop;
mod hall_unsaved;
mod harness;
mod home;
mod home_harness;
mod instant;
mod language;
mod limits;
mod listing;
mod lotteries;
mod more_games;
mod odds;
mod output;
mod pdf;
mod photos;
mod pictures;
mod pool;
mod pool_corrections;
mod pool_dates;
mod pool_draws;
mod pool_file;
mod pool_import;
mod pool_prizes;
mod raffle;
mod raffle_people;
mod raffle_privacy;
mod readings;
mod receipts;
mod results_files;
#[cfg(unix)]
mod terminal;
mod ticket_files;
mod word_cards;
mod word_files;
mod workbooks;
