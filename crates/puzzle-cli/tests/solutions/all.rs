//! Solutions for the judge's tests: `solution PUZZLE MISTAKE`.

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, mistake) = (numbers[0], arguments[2].as_str());
    let lists: Vec<&[usize]> = numbers[1..].chunks(n).collect();
    // The judge promises the original constraints, so breaking them must not look like our mistake.
    let (sizes, top) = if arguments[1] == "card-flip" { (1..=1000, 2000) } else { (2..=8, n) };
    if !sizes.contains(&n) || numbers[1..].iter().any(|number| !(1..=top).contains(number)) {
        loop {}
    }
    let answer = match lists[..] {
        [fronts, backs] => flip(fronts, backs, mistake),
        _ => stack(&(0..n).map(|cube| [0, 1, 2, 3].map(|face| lists[face][cube])).collect::<Vec<_>>(), &mut Vec::new(), mistake),
    };
    println!("{answer}");
}

fn flip(fronts: &[usize], backs: &[usize], mistake: &str) -> usize {
    assert!(mistake != "fails-at-full-size" || fronts.len() < 1000);
    let mut stuck = vec![false; if mistake == "table-too-small" { 2000 } else { 2001 }];
    if mistake != "forgets-later-doubles" {
        (0..fronts.len()).for_each(|card| stuck[fronts[card]] |= fronts[card] == backs[card]);
    }
    let none = if mistake == "2000-is-none" { 2000 } else { 2001 };
    let mut best = none;
    for card in usize::from(mistake == "skips-the-first")..fronts.len() - usize::from(mistake == "skips-the-last") {
        stuck[fronts[card]] |= fronts[card] == backs[card];
        for (number, skipped_by) in [(fronts[card], "backs-only"), (backs[card], "fronts-only")] {
            if !stuck[number] && mistake != skipped_by && (mistake != "up-to-1000" || number <= 1000) {
                best = best.min(number);
            }
        }
    }
    if best == none && mistake != "none-is-2001" { 0 } else { best }
}

fn stack(cubes: &[[usize; 4]], placed: &mut Vec<[usize; 4]>, mistake: &str) -> usize {
    if mistake == "only-counts" {
        let fits = |cubes: &[[usize; 4]]| (1..=8).all(|it| cubes.as_flattened().iter().filter(|&&c| c == it).count() <= 4);
        return (1..=cubes.len()).take_while(|&height| fits(&cubes[..height])).count();
    }
    let (mut best, most) = (placed.len(), cubes.len().min(if mistake == "stops-at-7" { 7 } else { 8 }));
    for way in 0..if mistake == "never-flips" { 4 } else { 8 } {
        if best == most || mistake == "three-turns" && way % 4 == 3 {
            continue;
        }
        let shown = [0, 1, 2, 3].map(|side| cubes[placed.len()][(way + side * (1 + way / 4 * 2)) % 4]);
        if placed.iter().all(|below| (0..4).all(|side| below[side] != shown[side])) {
            placed.push(shown);
            best = best.max(stack(cubes, placed, mistake));
            placed.pop();
            if mistake == "greedy" {
                break;
            }
        }
    }
    best
}
