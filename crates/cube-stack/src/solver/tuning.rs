//! Every tuned number of the solver: its value, the range that was tried, and its meaning.
//!
//! Each was tried alone at both ends of its range, by counted work on a few inputs of each family
//! that it bears on. What a step costs, and what memory allows, stand beside their code.

macro_rules! tuned {
    ($($name:ident: $type:ty = $value:literal, $least:literal to $most:literal, $meaning:literal;)*) => {$(
        #[doc = $meaning]
        pub(super) const $name: $type = $value;
        const _: () = assert!($least <= $name && $name <= $most, "widen the range by trying it");
    )*};
}

tuned! {
    // The schedule.
    SHARES: u64 = 128, 64 to 256, "The shares in a round";
    SHORTEST_ROUND: u64 = 2000, 1000 to 4000, "The least work in a round";
    SHORTEST_ROUND_FOR_A_CUBE: u64 = 4, 2 to 8, "The same, for each cube";
    GROWTH: u64 = 8, 4 to 16, "A later round is one part in this many of all before";
    TURN_FOR_A_CUBE: u64 = 64, 32 to 128, "The work of a part's turn, for each cube";
    LONGEST_SHORT_TURN: u64 = 1_000_000, 500_000 to 2_000_000, "The same, at the most";
    MOST_IN_A_BATCH: usize = 64, 32 to 128, "The parts that take turns side by side";
    HOPEFUL: f64 = 5.0, 2.5 to 10.0, "That outlook's claim, where `Possible` has 1";
    FAVOURITE: f64 = 12.0, 6.0 to 24.0, "That outlook's claim";
    NEAREST: f64 = 512.0, 256.0 to 1024.0, "The claim of one that needs as much as all have done";
    MARK_GROWTH: f64 = 1.4, 1.2 to 2.0, "Progress is noted as work grows by this factor";
    A_WHILE: u64 = 4_000_000, 2_000_000 to 12_000_000, "The work before `NextCube`'s promise";
    A_WHILE_FOR_A_CUBE: u64 = 4000, 2000 to 8000, "And more, for each cube";
    PROMISED_IN_100: u64 = 70, 50 to 85, "Its half grows to this once a bound is refuted";
    NEAR: f64 = 4.0, 2.0 to 12.0, "Near its end: it needs under this times all work so far";
    STEADY_ROUNDS: u32 = 4, 2 to 7, "Steadily so: in this many of the last eight rounds";

    // Clause learning.
    FIRST_LOOK: u64 = 20, 10 to 40, "The work for a cube that shows whether a probe is easy";
    EASY_PROBE: u64 = 40, 20 to 80, "The work of an easy probe, for each cube";
    LUCKY_VARIABLES: f64 = 64.0, 32.0 to 128.0, "It may repair this many by chance";
    LATEST_CLAUSES: u64 = 64, 32 to 128, "The mean length is that of this many";
    ALWAYS_LONG: f64 = 32.0, 16.0 to 64.0, "A greater mean length is always long";
    LONGEST_JUMP: u32 = 5, 2 to 10, "The most levels that one conflict takes back";
    LONGEST_MIRRORED: usize = 8, 4 to 16, "It is also learnt with every cube turned";
    CONFLICTS_IN_A_RESTART: u64 = 100, 50 to 200, "The unit of the Luby sequence";
    DECAY: f64 = 0.9, 0.8 to 0.95, "What a conflict keeps of its weight, as trouble moves on";
    DEEPEST_TRACE: u32 = 30, 15 to 60, "How many reasons back a literal is traced";
    MOST_LEVELS_OF_GLUE: usize = 2, 1 to 4, "Such a clause is never forgotten";
    FIRST_GAP: usize = 500, 250 to 1000, "The clauses learnt before any is forgotten";
    KEPT_FOR_A_NEW_ONE: usize = 4, 2 to 8, "Forgetting also waits for so many more";
    MOST_PASSES: usize = 4, 2 to 8, "The passes that look for tied cubes";

    // The walks.
    EASY_CUBE_WORK: u64 = 6, 3 to 12, "The climb's work for a cube while it goes easily";
    STUCK_WORK: u64 = 2000, 1000 to 4000, "The work on one cube after which it is stuck";
    LUCKY_CUBES: f64 = 4.0, 2.0 to 8.0, "It may gain this many by chance";
    LEAP_GRACE: u64 = 4, 2 to 8, "The work for a cube before the leap must gain";
    LEAP_WORK: u64 = 80, 40 to 160, "What it then still needs, for each cube";
    AVERSION: u32 = 12, 6 to 24, "A turn is this much rarer for each colour that it crowds";

    // Belief propagation.
    LEAST_DOUBT: f32 = 0.002, 0.001 to 0.004, "The least weight of a crowded colour";
    FEEDBACK: f32 = 0.4, 0.2 to 0.6, "The share of a belief that is fed back in the end";
    LONGEST_ODDS: f32 = 100.0, 50.0 to 200.0, "No colour is ever surer than this";
    FEWEST_SWEEPS: u64 = 30, 15 to 60, "A shorter attempt freezes too soon";
    MORE_SWEEPS: u64 = 5, 2 to 10, "Each attempt is this much longer than the last";
    SWEEPS_BETWEEN_OFFERS: u64 = 4, 2 to 8, "How often the beliefs are tried";

    // The algebraic search.
    MOST_FREEDOM_TO_SEARCH: usize = 128, 128 to 512, "It seldom ends with more parameters";
    MOST_RIGID_FREEDOM: usize = 48, 24 to 96, "With so few, it takes no time";
    PLENTY: u32 = 9000, 4500 to 18_000, "The log₂, in thousandths, of stacks that make one likely";
    ALGEBRA_LOOK: u64 = 150, 75 to 300, "The work for a cube that ends an easy search";
    TRIFLE: u64 = 600_000, 300_000 to 1_200_000, "Too little work to wait for others";
    SHORT_CLIMB: usize = 16, 8 to 32, "The climb worth trying to a bound that may stand";
    LONGEST_CLIMB: usize = 64, 32 to 128, "The cubes that it climbs within one tree";
    VISIBLE_FROM_ABOVE: f64 = 0.00025, 0.000125 to 0.0005, "The share of a tree that is a gain";
    VISIBLE_FROM_BELOW: f64 = 1e-07, 5e-08 to 2e-07, "The floor's, as it begins slowly";
    SHRINKAGE: f64 = 8.0, 4.0 to 16.0, "How the rest of the floor's tree shrinks as it climbs";
    BATCH: usize = 32, 16 to 64, "The most branches in a batch";
    SLICE_GROWTH: u64 = 10_000, 5000 to 20_000, "A branch's work grows so with each batch";
    LONGEST_SLICE: u64 = 150_000, 75_000 to 300_000, "More would leave threads uneven";
    OWED_FOR_A_BATCH: u64 = 40_000, 20_000 to 80_000, "What it may overspend, for each";
    BREADTH: usize = 10, 5 to 20, "The forms that it looks ahead on";
    BREADTH_NEAR_ROOT: usize = 30, 15 to 60, "The same, where a choice saves most";
    NEAR_ROOT: u32 = 6, 3 to 12, "The depth down to which that is";
    RANK_DISCOUNT: u32 = 4, 2 to 8, "Hundredths off a score for each lower rank";
    CENTRAL_WEIGHT: usize = 10, 5 to 20, "The most central demand's, where the least has 1";
    BASE_WEIGHT: u64 = 10, 5 to 20, "Added to both sides, so that a one-sided form counts";
    CENTRALITY_ROUNDS: usize = 12, 6 to 24, "The rounds of power iteration";
    LOOSE_STRENGTH: f64 = 0.4, 0.2 to 0.8, "A tie by three faces, beside one by four";
}
