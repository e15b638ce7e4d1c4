//! The path as one watertight solid, in binary STL.
//!
//! One ring of vertices is swept along the path. Each turn is a quarter circle from one face of its
//! cell to another, so every piece stays inside its own cell and nothing can intersect. The ring is
//! carried along without twisting. Around a loop it comes back turned by some right angles, which
//! takes it onto itself, so the seam only needs its vertices renumbered.

use std::f64::consts::{FRAC_PI_2, TAU};

use glam::{DMat3, DVec3, dvec3};
use stl_io::{Normal, Triangle, Vertex};

use super::Scene;
use crate::Picture;

/// The least gap between strands that a printer keeps open, in millimetres and as a share of the pitch.
const LEAST_GAP: f64 = 0.4;
const LEAST_GAP_SHARE: f64 = 0.05;
const THINNEST: f64 = 0.8;
const LARGEST_PITCH: f64 = 1000.0;

/// The physical size of a model.
#[derive(Clone, Copy, Debug)]
pub struct PrintSize {
    pitch: f64,
    diameter: f64,
}

impl PrintSize {
    /// Millimetres between cells and across the tube. The defaults are 20, and 0.6 of the pitch.
    pub fn new(pitch: Option<f64>, diameter: Option<f64>) -> Result<Self, String> {
        let pitch = pitch.unwrap_or(20.0);
        let diameter = diameter.unwrap_or(0.6 * pitch);
        let (thinnest, thickest) =
            (THINNEST.max(pitch / 100.0), pitch - LEAST_GAP.max(LEAST_GAP_SHARE * pitch));
        if !(THINNEST + LEAST_GAP..=LARGEST_PITCH).contains(&pitch) {
            Err(format!("the pitch must be from {:.1} to {LARGEST_PITCH} mm", THINNEST + LEAST_GAP))
        } else if diameter > thickest {
            Err(format!(
                "a diameter of {diameter} mm would fuse neighbouring strands; at a pitch of {pitch} mm the most is {thickest:.2}"
            ))
        } else if diameter >= thinnest {
            Ok(Self { pitch, diameter })
        } else {
            Err(format!("the diameter must be at least {thinnest} mm to print"))
        }
    }
}

/// A circle of the surface, in units of the pitch.
#[derive(Clone, Copy)]
struct Ring {
    centre: DVec3,
    heading: DVec3,
    /// From the centre towards vertex 0.
    spoke: DVec3,
    radius: f64,
}

impl Ring {
    fn vertex(&self, index: usize, vertices: usize) -> DVec3 {
        let (sin, cos) = (TAU * (index % vertices) as f64 / vertices as f64).sin_cos();
        self.centre + (self.spoke * cos + self.heading.cross(self.spoke) * sin) * self.radius
    }

    /// This ring as part of the round end that it closes in, `share` of the way to the tip.
    fn towards_tip(self, share: f64) -> Self {
        let (sin, cos) = (FRAC_PI_2 * share).sin_cos();
        let radius = if share.abs() == 1.0 { 0.0 } else { self.radius * cos };
        Self { centre: self.centre + self.heading * self.radius * sin, radius, ..self }
    }
}

/// The rings along the path, with `steps` of them to a right angle.
fn sweep(points: &[DVec3], closed: bool, radius: f64, steps: usize) -> Vec<Ring> {
    let heading = points.get(1).map_or(DVec3::X, |&second| second - points[0]);
    let mut ring =
        Ring { centre: points[0], heading, spoke: dvec3(heading.y, heading.z, heading.x), radius };
    let shares = || (1..=steps).map(|step| step as f64 / steps as f64);
    let mut rings: Vec<Ring> = Vec::new();
    if !closed {
        rings.extend(shares().rev().map(|share| ring.towards_tip(-share)).chain([ring]));
    }
    if points.len() > 1 {
        ring.centre += heading / 2.0;
        rings.push(ring);
    }
    for place in 1..points.len() + usize::from(closed) {
        let (cell, next) = (points[place % points.len()], points[(place + 1) % points.len()]);
        if !closed && place == points.len() - 1 {
            ring.centre = cell;
        } else if next - cell == ring.heading {
            ring.centre += ring.heading;
        } else {
            let (pivot, axis) =
                (ring.centre + (next - cell) / 2.0, ring.heading.cross(next - cell));
            let turned = |share: f64| {
                let turn = DMat3::from_axis_angle(axis, FRAC_PI_2 * share);
                Ring {
                    centre: pivot + turn * (ring.centre - pivot),
                    heading: turn * ring.heading,
                    spoke: turn * ring.spoke,
                    radius,
                }
            };
            rings.extend(shares().take(steps - 1).map(turned));
            // On a face everything is exact again, so no error builds up.
            ring = Ring {
                centre: (cell + next) / 2.0,
                heading: next - cell,
                spoke: turned(1.0).spoke.round(),
                radius,
            };
        }
        rings.push(ring);
    }
    if !closed {
        rings.extend(shares().map(|share| ring.towards_tip(share)));
    }
    rings
}

pub(super) fn write(scene: &Scene, size: PrintSize) -> Result<Picture, String> {
    if !scene.is_legal || scene.cells.is_empty() {
        return Err(format!("there is no legal path to print. {}", scene.caption));
    }
    // Printers have z up, and a flat board lies on the bed.
    let on_bed = |at: DVec3| if scene.is_flat() { at } else { dvec3(at.x, -at.z, at.y) };
    let points: Vec<DVec3> = scene.cells.iter().map(|cell| on_bed(scene.position(cell))).collect();
    let steps = if points.len() <= 1000 { 8 } else { 4 };
    let vertices = 4 * steps;
    let rings = sweep(&points, scene.closed, size.diameter / size.pitch / 2.0, steps);
    let mut circles: Vec<Vec<DVec3>> = rings
        .iter()
        .map(|ring| (0..vertices).map(|index| ring.vertex(index, vertices) * size.pitch).collect())
        .collect();
    if scene.closed {
        let last = circles.len() - 1;
        let shift = (0..vertices)
            .take_while(|&index| circles[0][index].distance(circles[last][0]) > 1e-6)
            .count();
        circles[last] = circles[0].clone();
        circles[last].rotate_left(shift);
    }

    let all = || circles.iter().flatten().copied();
    let (low, high) = (all().fold(DVec3::MAX, DVec3::min), all().fold(DVec3::MIN, DVec3::max));
    let mut triangles = Vec::new();
    for (pair, index) in
        circles.windows(2).flat_map(|pair| (0..vertices).map(move |index| (pair, index)))
    {
        let [a, b, c, d] =
            [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(ring, on)| pair[ring][(index + on) % vertices]);
        // At a tip, one of the two has no area.
        for [a, b, c] in [[a, b, c], [a, c, d]].into_iter().filter(|[a, b, c]| a != b && b != c) {
            let normal = Normal::new((b - a).cross(c - a).normalize().as_vec3().to_array());
            triangles.push(Triangle {
                normal,
                vertices: [a, b, c].map(|it| Vertex::new((it - low).as_vec3().to_array())),
            });
        }
    }
    let mut bytes = Vec::new();
    stl_io::write_stl(&mut bytes, triangles.iter()).map_err(|error| error.to_string())?;
    let DVec3 { x, y, z } = high - low;
    Ok(Picture::new(bytes, format!("{x:.1} × {y:.1} × {z:.1} mm, {} triangles", triangles.len())))
}

#[cfg(test)]
mod tests {
    use std::f64::consts::PI;
    use std::io::Cursor;

    use snake::{Budget, CubicSnake, Instance, Puzzle};

    use super::*;
    use crate::{Draw, Subject};

    #[test]
    fn models_are_closed_and_face_outwards_with_the_volume_of_their_tube() {
        let boxes: [&[usize]; 7] =
            [&[1, 1], &[1, 4], &[4, 6], &[2, 2, 2], &[3, 3, 3], &[2, 3, 5], &[3, 4, 5]];
        for (sides, closed) in
            boxes.into_iter().flat_map(|sides| [(sides, false), (sides, sides[0] > 1)])
        {
            let open = Instance::new(sides).unwrap();
            let instance = if closed { open.closed().unwrap() } else { open };
            let snake = CubicSnake::solve(&instance, &Budget::unlimited()).into_witness();
            let size = PrintSize::new(Some(10.0), Some(9.0)).unwrap();
            let bytes =
                CubicSnake::draw(&Subject::new(&instance, &snake, None), crate::Ending::Stl, size)
                    .unwrap()
                    .bytes;
            let mesh = stl_io::read_stl(&mut Cursor::new(bytes)).unwrap();
            mesh.validate().unwrap();
            assert_eq!(
                mesh.vertices.len(),
                mesh.faces.len() / 2 + if closed { 0 } else { 2 },
                "{instance:?}"
            );

            let corner = |index: usize| DVec3::from(mesh.vertices[index].0.map(f64::from));
            let volume: f64 = mesh
                .faces
                .iter()
                .map(|it| it.vertices.map(corner))
                .map(|[a, b, c]| a.dot(b.cross(c)) / 6.0)
                .sum();
            let (turns, ends) =
                if closed { (snake.len(), 0.0) } else { (snake.len().saturating_sub(2), 1.0) };
            let length =
                turns as f64 * 2.5 * PI + ends * (6.0 + if snake.len() > 1 { 10.0 } else { 0.0 });
            assert!(
                (volume / (length * PI * 4.5 * 4.5) - 1.0).abs() < 0.03,
                "{instance:?}: {volume}"
            );
        }
    }
}
