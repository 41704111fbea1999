//! Flattens the SVG path that a curved line has in place of way points.

type PathPoint = [f64; 2];

/// The straight pieces that stand for one curve.
const PIECES: u32 = 8;

/// Each unbroken stroke, as points across and down. An arc is drawn as its chord. It stops at the first fault.
pub(super) fn strokes(path: &str) -> Vec<Vec<PathPoint>> {
    let is_command = |sign: char| sign.is_ascii_alphabetic() && sign != 'e';
    let mut strokes: Vec<Vec<PathPoint>> = Vec::new();
    // A smooth curve mirrors the last control point.
    let (mut pen, mut control) = ([0.0; 2], [0.0; 2]);
    for (command, text) in path.matches(is_command).zip(path.split(is_command).skip(1)) {
        let (is_relative, command) = (command != command.to_ascii_uppercase(), command.to_ascii_uppercase());
        let (count, numbers) = match command.as_str() {
            "Z" => (1, vec![0.0]),
            "H" | "V" => (1, numbers(text)),
            "M" | "L" | "T" => (2, numbers(text)),
            "Q" | "S" => (4, numbers(text)),
            "C" => (6, numbers(text)),
            "A" => (7, numbers(text)),
            _ => break,
        };
        for (index, numbers) in numbers.chunks_exact(count).enumerate() {
            let origin = if is_relative { pen } else { [0.0; 2] };
            let point = |at: usize| [origin[0] + numbers[at], origin[1] + numbers[at + 1]];
            let mirrored = [2.0 * pen[0] - control[0], 2.0 * pen[1] - control[1]];
            if command == "M" && index == 0 {
                strokes.push(Vec::new());
            }
            let Some(stroke) = strokes.last_mut() else { return strokes };
            let hull = match command.as_str() {
                "Z" => vec![stroke.first().copied().unwrap_or(pen)],
                "H" => vec![[origin[0] + numbers[0], pen[1]]],
                "V" => vec![[pen[0], origin[1] + numbers[0]]],
                "T" => vec![pen, mirrored, point(0)],
                "Q" => vec![pen, point(0), point(2)],
                "S" => vec![pen, mirrored, point(0), point(2)],
                "C" => vec![pen, point(0), point(2), point(4)],
                _ => vec![point(count - 2)],
            };
            let pieces = if hull.len() == 1 { 1 } else { PIECES };
            stroke.extend((1..=pieces).map(|piece| on_curve(hull.clone(), f64::from(piece) / f64::from(pieces))));
            (pen, control) = (hull[hull.len() - 1], hull[hull.len().saturating_sub(2)]);
        }
    }
    strokes
}

fn numbers(text: &str) -> Vec<f64> {
    let spaced = text.replace('-', " -").replace("e -", "e-");
    spaced.split([' ', ',', '\n']).filter(|word| !word.is_empty()).map_while(|word| word.parse().ok()).collect()
}

/// De Casteljau's construction.
fn on_curve(mut hull: Vec<PathPoint>, share: f64) -> PathPoint {
    while hull.len() > 1 {
        hull = hull
            .windows(2)
            .map(|ends| [0, 1].map(|axis| ends[0][axis] * (1.0 - share) + ends[1][axis] * share))
            .collect();
    }
    hull[0]
}
