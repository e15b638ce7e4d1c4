//! `cargo xtask tables`: finds the snake's stored blocks afresh. It runs at the top of the checkout.

use std::path::Path;

use anyhow::{Result, anyhow};

fn main() -> Result<()> {
    let path = Path::new("crates/snake/src/solver/blocks/table.txt");
    let [table, fixtures] = snake::search_block_table().map_err(|problem| anyhow!(problem))?;
    puzzle_harness::write_whole(path, table.as_bytes(), true)?;
    puzzle_harness::write_whole(
        Path::new("fixtures/snake/blocks.jsonl"),
        fixtures.as_bytes(),
        true,
    )?;
    println!("wrote {} blocks to {}", table.lines().count() - 1, path.display());
    Ok(())
}
