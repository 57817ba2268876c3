//! A room of any cards, one at a time. It takes the games that the vector kernels can't: more than 15
//! balls in a column, and shapes that depend on the ticket.

use super::block::Block;
use super::generator::Shuffler;
use crate::Chance;
use crate::bingo::{Card, Deck, Fill, Pattern, Variant};

/// Independent random cards, or random strips.
pub(super) fn dealt(variant: Variant, balls: u8, count: u32, chance: &mut Chance) -> Vec<Card> {
    if variant.layout().fill != Fill::EverySquare {
        return Deck::random(variant, chance).cards(1..=count).map(|(_, card)| card).collect();
    }
    let (mut pools, mut shuffler) = (variant.pools(balls), Shuffler::new(chance));
    let card = |_| {
        let mut numbers = [0; 27];
        for (balls, squares) in &mut pools {
            shuffler.shuffle_tail(balls, squares.len());
            squares.iter().zip(balls.iter().rev()).for_each(|(&square, &ball)| numbers[square] = ball);
        }
        Card::from_checked(variant, numbers)
    };
    (0..count).map(card).collect()
}

pub(super) fn games(
    pattern: &Pattern,
    cards: &[Card],
    balls: u8,
    mut shuffler: Shuffler,
    count: u64,
) -> Block {
    let (mut call_of, mut block) = (std::array::from_fn::<u8, 256, _>(|ball| ball as u8), Block::default());
    for _ in 0..count {
        shuffler.shuffle_tail(&mut call_of[1..=balls.into()], balls.into());
        let (mut first, mut winners) = (u8::MAX, 0);
        for card in cards {
            let calls = card.numbers.map(|ball| call_of[usize::from(ball)]);
            let finish =
                pattern.shapes().iter().fold(u8::MAX, |least, shape| least.min(shape.finish(card, &calls)));
            if finish < first {
                (first, winners) = (finish, 0);
            }
            winners += u64::from(finish == first);
        }
        block.add(first, [winners, 0, 0], 1);
    }
    block
}
