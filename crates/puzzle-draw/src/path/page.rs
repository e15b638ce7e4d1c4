//! The path as one HTML file that needs nothing else.

use glam::dvec3;
use serde_json::json;

use super::Scene;
use crate::svg::escaped;
use crate::{Picture, palette};

pub(super) fn write(scene: &Scene) -> Picture {
    // Slices stand side by side, with a gap that no step can be taken for.
    let panel = scene.corners().1 + 2.5;
    let point = |cell: &Vec<usize>| {
        let (column, row) = scene.slice(cell);
        (scene.position(cell) + dvec3(column as f64, 0.0, row as f64) * panel).to_array()
    };
    let points = |cells: &[Vec<usize>]| cells.iter().map(point).collect::<Vec<_>>();
    let data = json!({
        "cells": scene.cells,
        "path": points(&scene.cells),
        "closed": scene.closed,
        "flat": scene.is_flat(),
        "unused": points(&scene.unused()),
        "blocked": points(&scene.blocked),
        "bad": points(scene.bad.as_slice()),
        "ramp": palette::RAMP,
    });
    let page = format!(
        include_str!("viewer.html"),
        title = escaped(&scene.title),
        caption = escaped(&scene.caption),
        style = include_str!("viewer.css"),
        data = data,
        script = include_str!("viewer.js"),
    );
    Picture { bytes: page.into_bytes(), summary: scene.title.clone() }
}
