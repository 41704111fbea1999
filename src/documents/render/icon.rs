//! The program's icon: one box of a Sudoku, with its last cell being filled in.

use super::{Color, Rect, Scene, Text, Theme, Weight};

/// The icon on a square of side `size`. What the scene leaves uncovered is transparent.
pub(crate) fn scene(size: f32) -> Scene {
    let mut scene = Scene::new(size, size);
    let unit = size / 64.0;
    let blue = Theme::LIGHT.accent;
    scene.round(Rect::new(0.0, 0.0, size, size).inset(2.0 * unit), 13.0 * unit, Some(blue), None);
    for (index, symbol) in "5 3 9 7 1".chars().enumerate() {
        let corner = |step: usize| (8.0 + 16.5 * step as f32) * unit;
        let tile = Rect::new(corner(index % 3), corner(index / 3), 15.0 * unit, 15.0 * unit);
        let fill = match symbol {
            ' ' => blue.mix(Color(0xFFFFFF), 0.3),
            '9' => Color(0xFFD54A),
            _ => Color(0xFFFFFF),
        };
        scene.round(tile, 3.0 * unit, Some(fill), None);
        if symbol != ' ' {
            scene.text(Text::centered(symbol, tile.center(), 13.0 * unit, Weight::Bold, Theme::LIGHT.ink));
        }
    }
    scene
}
