//! The path for the viewer: as its data, and as one HTML file that needs nothing else.

use glam::{DVec3, dvec3};
use puzzle_core::prose::joined;
use serde_json::{Value, json};

use super::{Scene, Stage};
use crate::svg::escaped;
use crate::{Picture, palette};

/// Modules that the puzzles' page imports. Here they become part of the one script.
const MODULES: [&str; 3] = [
    include_str!("viewer/address.js"),
    include_str!("viewer/labels.js"),
    include_str!("viewer/host.js"),
];
const SCRIPT: [&str; 5] = [
    include_str!("viewer/state.js"),
    include_str!("viewer/tube.js"),
    include_str!("viewer/cubes.js"),
    include_str!("viewer/scene.js"),
    include_str!("viewer/controls.js"),
];

pub(super) fn write(scene: &Scene) -> Picture {
    let toy = scene.toy.as_ref().filter(|_| scene.is_legal && !scene.cells.is_empty());
    let lines = MODULES.iter().chain(&SCRIPT).flat_map(|file| file.lines());
    let lines = lines.filter(|line| !line.starts_with("import "));
    let page = format!(
        include_str!("viewer/page.html"),
        title = escaped(&scene.title),
        caption = escaped(toy.map_or(&scene.caption, |toy| &toy.start)),
        class = if scene.is_legal { "" } else { "rejected" },
        style = include_str!("viewer/style.css"),
        markup = include_str!("viewer/markup.html"),
        data = data(scene),
        script = joined(lines.map(|line| line.trim_start_matches("export ")), "\n"),
    );
    Picture::new(page.into_bytes(), scene.title.clone())
}

pub(super) fn data(scene: &Scene) -> Value {
    // Slices stand side by side, with a gap that no step can be taken for.
    let (low, high) = scene.corners();
    let place = |cell: &[usize]| -> DVec3 {
        let (column, row) = scene.slice(cell);
        scene.position(cell) + dvec3(column as f64, -(row as f64), 0.0) * (high + 3.0)
    };
    let points =
        |cells: &[Vec<usize>]| cells.iter().map(|cell| place(cell).to_array()).collect::<Vec<_>>();
    let slice = |(origin, name): (Vec<usize>, Option<String>)| {
        let [low, high] = [low, high].map(|corner| (place(&origin) + corner).to_array());
        json!({"name": name, "low": low, "high": high})
    };
    let stage = |Stage { shown, words }: &Stage| json!({"shown": shown, "words": words});
    json!({
        "cells": scene.cells,
        "path": points(&scene.cells),
        "closed": scene.closed,
        "flat": scene.is_flat(),
        "unused": points(&scene.unused()),
        "blocked": points(&scene.blocked),
        "legal": scene.is_legal,
        "whole": scene.is_legal && scene.is_finished,
        "bad": scene.bad_place().map(|(cell, beyond)| (place(&cell) + beyond).to_array()),
        "slices": scene.slices().map(slice).collect::<Vec<_>>(),
        "moves": scene.toy.as_ref().map(|toy| toy.stages.iter().map(stage).collect::<Vec<_>>()),
        "start": scene.toy.as_ref().map(|toy| &toy.start),
        "ramp": palette::RAMP,
        "wood": palette::WOOD.map(|shade| shade.0),
    })
}
