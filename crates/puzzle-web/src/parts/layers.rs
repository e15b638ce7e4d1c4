//! A box as layers of squares, laid out as in the program's text, with a path through them.

use puzzle_core::grid::{Grid, Step, cell_text};
use puzzle_core::prose::joined;
use puzzle_draw::Swatch;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "LayersBoard"))]
pub(crate) struct Layers {
    columns: usize,
    /// `None` for the one layer of a flat board.
    names: Vec<Option<String>>,
    /// In the order of the cells' numbers.
    pub(super) squares: Vec<Square>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Square {
    cell: Vec<usize>,
    name: String,
    /// Its place in the path, counted from 1.
    place: Option<usize>,
    is_head: bool,
    /// The sides through which the path leaves it within its layer.
    links: Vec<&'static str>,
    /// Whether the next step leaves its layer for a later one, or for an earlier one.
    leaves_onward: Option<bool>,
    /// The colour of the path there, and that of its number.
    colours: Option<[String; 2]>,
    /// Whether the path can go there next.
    pub(super) is_open: bool,
    pub(super) mark: Option<Mark>,
}

#[derive(Clone, Copy, PartialEq, Serialize, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Mark {
    Blocked,
    Start,
    End,
}

impl Layers {
    /// `path` lies in the box. `swatch` colours a place in it, given its length.
    pub(super) fn new(
        grid: &Grid,
        path: &[impl AsRef<[usize]>],
        is_loop: bool,
        swatch: fn(usize, usize) -> Swatch,
    ) -> Self {
        let square =
            |cell: Vec<usize>| Square { name: cell_text(&cell), cell, ..Square::default() };
        let mut squares: Vec<Square> = (0..grid.cells()).map(|it| square(grid.cell(it))).collect();
        let (sides, last_axis) = (grid.sides(), grid.sides().len() - 1);
        for (place, cell) in path.iter().map(AsRef::as_ref).enumerate() {
            let before =
                place.checked_sub(1).map(|it| &path[it]).or(path.last().filter(|_| is_loop));
            let after = path.get(place + 1).or(path.first().filter(|_| is_loop));
            let [back, on] = [before, after].map(|other| Step::between(cell, other?.as_ref()));
            let link = |step: Step| {
                let ways = [["left", "right"], ["up", "down"]].get(last_axis - step.axis())?;
                Some(ways[usize::from(step.is_forward())])
            };
            let square = &mut squares[grid.number(cell)];
            square.place = Some(place + 1);
            square.is_head = place + 1 == path.len();
            square.links = [back, on].into_iter().flat_map(|step| link(step?)).collect();
            square.leaves_onward = on.filter(|&step| link(step).is_none()).map(Step::is_forward);
            let Swatch { fill, ink } = swatch(place, path.len());
            square.colours = Some([fill, ink]);
        }
        let named_by = sides.len().saturating_sub(2);
        let name = |first: usize| {
            (named_by > 0).then(|| format!("layer {}", joined(&grid.cell(first)[..named_by], ",")))
        };
        let firsts = (0..grid.cells()).step_by(sides[named_by..].iter().product());
        Self { columns: sides[last_axis], names: firsts.map(name).collect(), squares }
    }
}
