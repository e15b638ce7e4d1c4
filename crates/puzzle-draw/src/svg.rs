//! A small SVG writer. Every picture lies on its own sheet of paper, so it reads on any page.

use std::fmt::{self, Write};

use glam::{DVec2, dvec2};
use puzzle_core::prose::{excerpt, joined};

use crate::Picture;
use crate::palette::{FAINT, INK, MUTED, PAPER, Rgb};

const MARGIN: f64 = 28.0;
/// Room for outlines.
const BARE_MARGIN: f64 = 4.0;
const FONTS: &str = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif";
const NARROWEST: f64 = 400.0;

/// A point as SVG writes it.
pub(crate) struct At(pub(crate) DVec2);

impl fmt::Display for At {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} {:.1}", self.0.x, self.0.y)
    }
}

/// Text that stays text in SVG and HTML.
pub(crate) fn escaped(text: &str) -> String {
    let text = excerpt(text, usize::MAX).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    html_escape::encode_double_quoted_attribute(&text).into_owned()
}

/// Shapes in any coordinates. The sheet is fitted around them at the end.
pub(crate) struct Svg {
    body: String,
    low: DVec2,
    high: DVec2,
}

impl Svg {
    pub(crate) fn new() -> Self {
        Self { body: String::new(), low: DVec2::MAX, high: DVec2::MIN }
    }

    /// Makes room for everything within `reach` of `centre`.
    pub(crate) fn include(&mut self, centre: DVec2, reach: DVec2) {
        self.low = self.low.min(centre - reach);
        self.high = self.high.max(centre + reach);
    }

    /// The corners of all that is drawn so far.
    pub(crate) fn bounds(&self) -> (DVec2, DVec2) {
        (self.low.min(self.high), self.high.max(self.low))
    }

    pub(crate) fn raw(&mut self, element: fmt::Arguments) {
        _ = writeln!(self.body, "{element}");
    }

    /// A rounded rectangle. `more` holds further attributes.
    pub(crate) fn tile(&mut self, centre: DVec2, size: DVec2, fill: Rgb, more: &str) {
        self.include(centre, size / 2.0);
        let (DVec2 { x, y }, DVec2 { x: width, y: height }) = (centre - size / 2.0, size);
        self.raw(format_args!(r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="5" fill="{fill}" {more}/>"#));
    }

    pub(crate) fn polygon(&mut self, corners: &[DVec2], fill: Rgb, more: &str) {
        corners.iter().for_each(|&corner| self.include(corner, DVec2::ZERO));
        let corners = joined(corners.iter().map(|&corner| At(corner)), "L");
        self.raw(format_args!(r#"<path d="M{corners}Z" fill="{fill}" {more}/>"#));
    }

    /// A square with sharp corners.
    pub(crate) fn square(&mut self, centre: DVec2, side: f64, fill: Rgb, more: &str) {
        let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
        self.polygon(&corners.map(|corner| centre + DVec2::from(corner) * side), fill, more);
    }

    pub(crate) fn disc(&mut self, centre: DVec2, radius: f64, fill: Rgb, more: &str) {
        self.include(centre, DVec2::splat(radius));
        let DVec2 { x, y } = centre;
        self.raw(format_args!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}" {more}/>"#
        ));
    }

    pub(crate) fn line(&mut self, from: DVec2, to: DVec2, style: &str) {
        self.include((from + to) / 2.0, (from - to).abs() / 2.0);
        self.raw(format_args!(r#"<path d="M{}L{}" {style}/>"#, At(from), At(to)));
    }

    /// Bold text around `centre`, made small enough to fit `room`.
    pub(crate) fn label(&mut self, centre: DVec2, text: &str, size: f64, room: f64, fill: Rgb) {
        let size = size.min(room / (0.64 * text.chars().count() as f64));
        self.text(centre, text, size, fill, r#"text-anchor="middle" font-weight="600""#, 0.5);
    }

    /// A remark that starts at `at`, is centred on it or ends there, as `share` is 0, 0.5 or 1.
    pub(crate) fn remark(&mut self, at: DVec2, text: &str, share: f64, fill: Rgb) {
        let anchor = ["start", "middle", "end"][(2.0 * share) as usize];
        self.text(at, text, 13.0, fill, &format!(r#"text-anchor="{anchor}""#), share);
    }

    fn text(&mut self, at: DVec2, text: &str, size: f64, fill: Rgb, more: &str, share: f64) {
        let width = 0.56 * size * text.chars().count() as f64;
        self.include(at + dvec2((0.5 - share) * width, 0.0), dvec2(width, size) / 2.0);
        let (x, y, text) = (at.x, at.y + 0.35 * size, escaped(text));
        self.raw(format_args!(r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" fill="{fill}" {more}>{text}</text>"#));
    }

    pub(crate) fn finish(self, title: &str, caption: &str) -> Picture {
        let (low, size) = if self.body.is_empty() {
            Default::default()
        } else {
            (self.low, self.high - self.low)
        };
        let inner = size.x.max(NARROWEST).max(11.5 * title.chars().count() as f64);
        let lines = textwrap::wrap(caption, (inner / 7.2) as usize);
        let top = MARGIN + 46.0 + 18.0 * lines.len() as f64;
        let (width, height) = ((inner + 2.0 * MARGIN).ceil(), (top + size.y + MARGIN).ceil());
        let shift = At(dvec2((width - size.x) / 2.0, top) - low);
        let (summary, title, caption) = (title.to_owned(), escaped(title), escaped(caption));

        let mut svg = opening_tag(width, height);
        _ = write!(
            svg,
            r#"<title>{title}</title>
<desc>{caption}</desc>
<rect x="0.5" y="0.5" width="{}" height="{}" rx="12" fill="{PAPER}" stroke="{FAINT}"/>
<text x="{MARGIN}" y="{}" font-size="19" font-weight="600" fill="{INK}">{title}</text>
"#,
            width - 1.0,
            height - 1.0,
            MARGIN + 14.0
        );
        for (index, line) in lines.iter().enumerate() {
            let y = MARGIN + 36.0 + 18.0 * index as f64;
            _ = writeln!(
                svg,
                r#"<text x="{MARGIN}" y="{y}" font-size="13" fill="{MUTED}">{}</text>"#,
                escaped(line)
            );
        }
        svg += &group_of_shapes(shift);
        let figure = Figure { first_byte: svg.len(), low, size };
        svg.extend([&self.body, "</g>\n</svg>\n"]);
        Picture { figure: Some(figure), ..Picture::new(svg.into_bytes(), summary) }
    }
}

/// Where the shapes of a finished picture are, in its text and in their own coordinates.
pub(crate) struct Figure {
    first_byte: usize,
    low: DVec2,
    size: DVec2,
}

impl Figure {
    /// The shapes of `picture` as a picture of their own.
    pub(crate) fn alone(&self, picture: &[u8]) -> Vec<u8> {
        let DVec2 { x: width, y: height } = (self.size + 2.0 * BARE_MARGIN).ceil();
        let shift = At(BARE_MARGIN - self.low);
        let start = opening_tag(width, height) + &group_of_shapes(shift);
        [start.as_bytes(), &picture[self.first_byte..]].concat()
    }
}

fn opening_tag(width: f64, height: f64) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="{FONTS}">"#
    ) + "\n"
}

/// The opening tag of the group that holds a picture's shapes.
fn group_of_shapes(shift: At) -> String {
    format!(r#"<g transform="translate({shift})" fill="none">"#) + "\n"
}

/// The attributes of an outline.
pub(crate) fn outline(colour: Rgb, width: f64) -> String {
    format!(r#"stroke="{colour}" stroke-width="{width:.1}""#)
}

pub(crate) fn dashed(colour: Rgb, width: f64) -> String {
    outline(colour, width) + r#" stroke-dasharray="5 4""#
}
