//! Seconds against n, one small log-log panel for each family.

use std::fmt::Write;

use puzzle_core::prose::joined;

pub(super) struct Panel {
    pub(super) title: &'static str,
    pub(super) peer: &'static str,
    pub(super) ours: Vec<(f64, f64)>,
    pub(super) theirs: Vec<(f64, f64)>,
}

const WIDTH: f64 = 150.0;
const GAP: f64 = 36.0;
const LEFT: f64 = 70.0;
const TOP: f64 = 84.0;
const DECADE: f64 = 40.0;
const TICKS: [&str; 7] = ["100 s", "10 s", "1 s", "0.1 s", "10 ms", "1 ms", "0.1 ms"];

pub(super) fn svg(panels: &[Panel]) -> String {
    let (width, bottom) = (LEFT + (WIDTH + GAP) * panels.len() as f64, TOP + DECADE * 6.0);
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{}" font-family="system-ui, sans-serif" font-size="12" fill="#1f2430">
<rect width="100%" height="100%" rx="12" fill="#f8f7f3"/>
<text x="20" y="28" font-size="16" font-weight="600">cube-stack: time to a proved answer, against the number of cubes</text>
"##,
        bottom + 36.0
    );
    let mut text = |x: f64, y: f64, more: &str, text: &str| {
        _ = writeln!(svg, r#"<text x="{x:.0}" y="{y:.0}" {more}>{text}</text>"#)
    };
    let mut lines = String::new();
    for (decade, tick) in (0..).zip(TICKS) {
        text(LEFT - 12.0, TOP + DECADE * f64::from(decade) + 4.0, r#"text-anchor="end""#, tick);
    }
    for (index, panel) in panels.iter().enumerate() {
        let left = LEFT + (WIDTH + GAP) * index as f64;
        let decades = panel.ours.last().map_or(2.0, |(n, _)| n.log10().ceil()) - 1.0;
        let x = |n: f64| left + WIDTH * (n.log10() - 1.0) / decades;
        text(left, TOP - 28.0, r#"font-weight="600" font-size="14""#, panel.title);
        for power in (1..=decades as i32 + 1).step_by(if decades > 2.0 { 2 } else { 1 }) {
            text(
                x(10_f64.powi(power)),
                bottom + 18.0,
                r#"text-anchor="middle""#,
                &10_u32.pow(power as u32).to_string(),
            );
        }
        for decade in 0..7 {
            _ = writeln!(
                lines,
                r##"<path d="M{left} {}h{WIDTH}" stroke="#dcdbd5"/>"##,
                TOP + DECADE * f64::from(decade)
            );
        }
        for (series, name, offset, colour, dashes) in [
            (&panel.ours, "● ours", 0.0, "#0072b2", "none"),
            (&panel.theirs, &format!("○ {}", panel.peer), 50.0, "#c05400", "5 3"),
        ] {
            text(left + offset, TOP - 10.0, &format!(r#"fill="{colour}""#), name);
            let points: Vec<(f64, f64)> = series
                .iter()
                .map(|&(n, it)| (x(n), TOP + DECADE * (2.0 - it.log10()).min(6.0)))
                .collect();
            let path = joined(points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")), " ");
            _ = writeln!(
                lines,
                r#"<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"/>"#
            );
            let fill = if offset > 0.0 { "#f8f7f3" } else { colour };
            for (x, y) in points {
                _ = writeln!(
                    lines,
                    r#"<circle cx="{x:.1}" cy="{y:.1}" r="3" fill="{fill}" stroke="{colour}" stroke-width="1.5"/>"#
                );
            }
        }
    }
    svg + &lines + "</svg>\n"
}
