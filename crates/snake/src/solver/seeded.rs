//! A longest snake at random: the usual one, in a mirror and stirred.

use puzzle_core::Rng;

use super::mirror::Mirror;
use super::region::Region;
use super::{Goal, flow, solve_for};
use crate::{Budget, CubicSnake, Error, Instance, Outcome};

/// A longest snake or loop that is chosen at random, in a box with three or more sides.
///
/// The same seed gives the same snake. The box may be as large as one with blocked cells, and takes
/// a few times as long. If the budget runs out, the snake is no shorter, but less random.
pub fn solve_seeded(
    instance: &Instance,
    seed: u64,
    budget: &Budget,
) -> Result<Outcome<CubicSnake>, Error> {
    if instance.is_flat() {
        return Err(Error::FlatBox);
    }
    if instance.grid().cells() > instance.region_limit() {
        return Err(Error::TooLargeForMethod { limit: instance.region_limit() });
    }
    let known = solve_for(instance, Goal::default(), budget);
    let (region, mut rng) = (Region::new(instance), Rng::new(seed));
    let sides = instance.long_sides();
    let mirrors: Vec<Mirror> = Mirror::all(&sides).filter(|_| instance.is_whole()).collect();
    let mirror = mirrors.get(rng.below(mirrors.len()));
    let image = |cell: u32| mirror.map_or(cell, |it| it.image(cell as usize, &sides) as u32);
    let path = region.path(known.witness()).into_iter().map(image).collect();
    let snake = region.snake(flow::stir(&region, path, &mut rng, budget));
    let outcome = match known.reason() {
        Some(&reason) => Outcome::optimal(known.answer(), snake, reason),
        None => Outcome::bounded(known.answer(), snake, known.bound()),
    };
    Ok(outcome.with_nodes(known.nodes()))
}
