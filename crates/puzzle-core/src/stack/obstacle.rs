//! An *obstacle* is some cubes that cannot stand together, and from which none can be dropped.

use std::collections::BTreeSet;

/// What came of trying to stand some cubes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trial {
    /// They stand.
    Stands,
    /// They do not, and neither do these among them, which are in rising order.
    Fails(Vec<usize>),
    /// It takes more patience to tell.
    Undecided,
}

/// Drops cubes from `failing`, which cannot stand together, until it is an obstacle.
///
/// `attempt` gets some of the cubes and the round, from 0, and should be more patient in later
/// rounds. It is called about once for each cube in each round, and gives up for good with `None`.
pub fn shrink_obstacle(
    mut failing: Vec<usize>,
    mut attempt: impl FnMut(&[usize], u32) -> Option<Trial>,
) -> Option<Vec<usize>> {
    /// Below this length, dropping a stretch is hardly quicker than dropping its cubes one by one.
    const SHORTEST_STRETCH: usize = 16;
    // Obstacles are often tiny, so first drop whole stretches wherever that is quickly seen to work.
    let mut stretch = failing.len() / 2;
    while stretch >= SHORTEST_STRETCH {
        let stretches: Vec<_> =
            failing.chunks(stretch).map(|cubes| cubes[0]..=cubes[cubes.len() - 1]).collect();
        for dropped in stretches {
            let rest: Vec<usize> =
                failing.iter().copied().filter(|cube| !dropped.contains(cube)).collect();
            if rest.len() < failing.len()
                && let Trial::Fails(fewer) = attempt(&rest, 0)?
            {
                failing = fewer;
            }
        }
        stretch = stretch.min(failing.len()) / 2;
    }
    // A cube that is hard to decide waits, as dropping others first often makes it easy.
    let mut needed = BTreeSet::new();
    for round in 0.. {
        for cube in failing.clone() {
            let Ok(place) = failing.binary_search(&cube) else { continue };
            if !needed.contains(&cube) {
                match attempt(&[&failing[..place], &failing[place + 1..]].concat(), round)? {
                    Trial::Stands => {
                        needed.insert(cube);
                    }
                    Trial::Fails(fewer) => failing = fewer,
                    Trial::Undecided => {}
                }
            }
        }
        if needed.len() == failing.len() {
            break;
        }
    }
    Some(failing)
}
