//! The cards before and after flipping.

use card_flip::{CardFlip, Cards, Violation};
use glam::{DVec2, dvec2};
use puzzle_core::prose::counted;

use crate::palette::{BLUE, FAINT, INK, MUTED, PAPER, VERMILION, WHITE, YELLOW};
use crate::svg::{Svg, dashed, outline};
use crate::{Draw, Ending, Picture, PrintSize, Subject, within_limit};

const PER_ROW: usize = 15;
const PITCH: f64 = 62.0;
const BAND_HEIGHT: f64 = 310.0;
const AFTER: f64 = 152.0;

impl Draw for CardFlip {
    fn check_size(cards: &Cards, _: Ending) -> Result<(), String> {
        within_limit(cards.fronts().len(), 1000, "cards")
    }

    fn draw(subject: &Subject<Self>, _: Ending, _: PrintSize) -> Result<Picture, String> {
        let (fronts, backs) = (subject.instance.fronts(), subject.instance.backs());
        let good = subject.checked.unwrap_or(0);
        let mut svg = Svg::new();
        for (card, (&front, &back)) in fronts.iter().zip(backs).enumerate() {
            let at = dvec2((card % PER_ROW) as f64 * PITCH, (card / PER_ROW) as f64 * BAND_HEIGHT);
            if card % PER_ROW == 0 {
                for (title, y) in [("Before", 0.0), ("After", AFTER)] {
                    svg.label(at + dvec2(-145.0, y), title, 14.0, 90.0, INK);
                    name_sides(&mut svg, at + dvec2(0.0, y));
                }
            }
            svg.remark(at - dvec2(0.0, 46.0), &card.to_string(), 0.5, MUTED);
            let is_flipped = subject.witness.contains(&card);
            draw_card(&mut svg, at, [front, back], 0, is_flipped);
            draw_card(
                &mut svg,
                at + dvec2(0.0, AFTER),
                if is_flipped { [back, front] } else { [front, back] },
                good,
                is_flipped,
            );
            match subject.checked {
                Err(Violation::FlippedTwice(twice)) if twice == card => {
                    svg.label(at + dvec2(0.0, 91.0), "twice!", 14.0, 56.0, VERMILION)
                }
                _ if is_flipped => svg.label(at + dvec2(0.0, 91.0), "flip ↓", 14.0, 56.0, BLUE),
                _ => {}
            }
        }
        let title = subject.title(|good| match (good, subject.is_proved()) {
            (0, true) => "No number is good".to_owned(),
            (0, false) => "These flips make no number good".to_owned(),
            (_, true) => format!("The smallest good number is {good}"),
            _ => format!("These flips make {good} good"),
        });
        Ok(svg.finish(&title, &subject.caption()))
    }

    fn draw_unsolved(cards: &Cards) -> Result<Picture, String> {
        let mut svg = Svg::new();
        for (card, (&front, &back)) in cards.fronts().iter().zip(cards.backs()).enumerate() {
            let at = dvec2((card % PER_ROW) as f64 * PITCH, (card / PER_ROW) as f64 * AFTER);
            if card % PER_ROW == 0 {
                name_sides(&mut svg, at);
            }
            svg.remark(at - dvec2(0.0, 46.0), &card.to_string(), 0.5, MUTED);
            draw_card(&mut svg, at, [front, back], 0, false);
        }
        let task = "Flip any cards. What is the smallest number that can lie face down while no card shows it?";
        Ok(svg.finish(&counted(cards.fronts().len(), "card"), task))
    }
}

/// Says which number is which, to the left of the card at `at`.
fn name_sides(svg: &mut Svg, at: DVec2) {
    svg.remark(at + dvec2(-38.0, 0.0), "face up", 1.0, MUTED);
    svg.remark(at + dvec2(-38.0, 48.0), "face down", 1.0, MUTED);
}

/// A card, with the number that lies face down peeping out below it.
fn draw_card(svg: &mut Svg, at: DVec2, [up, down]: [u32; 2], good: u32, is_flipped: bool) {
    let (fill, edge) = if down == good {
        (YELLOW, outline(INK, 2.0))
    } else {
        (PAPER, dashed(FAINT.mix(INK, 0.25), 1.0))
    };
    svg.tile(at + dvec2(0.0, 42.0), dvec2(44.0, 40.0), fill, &edge);
    svg.label(
        at + dvec2(0.0, 48.0),
        &down.to_string(),
        15.0,
        40.0,
        if down == good { INK } else { MUTED },
    );
    svg.tile(
        at,
        dvec2(52.0, 66.0),
        WHITE,
        &if is_flipped { outline(BLUE, 2.5) } else { outline(MUTED, 1.2) },
    );
    svg.label(at, &up.to_string(), 24.0, 46.0, INK);
    if down == good {
        svg.label(at + dvec2(0.0, 75.0), "good", 13.0, 56.0, INK);
    }
}
