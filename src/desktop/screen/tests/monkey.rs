//! Random input against the invariants. `SUDOKU_LONG=1` runs twenty times as much.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::documents::formats::su;
use crate::testing::rng;

fn random_input(rng: &mut impl rand::Rng, window: &Window) -> Vec<RawInput> {
    use Key::{Backspace, Delete, Down, End, Enter, Escape, Home, Left, PageDown, PageUp, Right, Space, Tab, Up};
    let area = window.screen.area;
    let anywhere = Point::new(rng.random_range(-5.0..area.width + 5.0), rng.random_range(-5.0..area.height + 5.0));
    let frame = &window.screen.frame;
    let clickable = frame.controls.iter().filter(|control| control.action.is_some() || control.in_menu.is_some());
    let places: Vec<Rect> = clickable.map(|control| control.rect).collect();
    let at = places.choose(rng).filter(|_| rng.random_bool(0.7)).map_or(anywhere, |rect| rect.center());
    let held = Modifiers { ctrl: rng.random_bool(0.25), shift: rng.random_bool(0.2), alt: rng.random_bool(0.03) };
    let named =
        [Up, Down, Left, Right, Home, End, PageUp, PageDown, Enter, Escape, Escape, Tab, Space, Backspace, Delete];
    let button = if rng.random_bool(0.2) { Button::Right } else { Button::Left };
    match rng.random_range(0..20) {
        0..6 => vec![RawInput::Press { at, button, double: rng.random_bool(0.2), held }, RawInput::Release(at)],
        6 => vec![
            RawInput::Press { at, button, double: false, held },
            RawInput::Move(anywhere),
            RawInput::Release(anywhere),
        ],
        7 => vec![RawInput::Move(at), RawInput::Wheel(rng.random_range(-9.0..9.0))],
        8..12 => vec![RawInput::Key(Chord::plain(*named.choose(rng).unwrap()))],
        12 => vec![RawInput::Key(Chord::plain(Key::Function(rng.random_range(1..=12))))],
        13..17 => vec![RawInput::Key(Chord { key: Key::Char(rng.random_range('0'..='9')), held })],
        _ => vec![RawInput::Key(Chord {
            key: Key::Char(rng.random_range('A'..='Z')),
            held: Modifiers { ctrl: !held.ctrl, ..held },
        })],
    }
}

/// Painting only the changed areas gives the same picture as painting all.
fn assert_repaint_suffices(window: &Window, before: &[Layer], old: &Pixmap) {
    let (Some(areas), new) = (changed_areas(before, &window.layers), window.pixels()) else { return };
    for (index, _) in old.pixels().iter().zip(new.pixels()).enumerate().filter(|(_, (old, new))| old != new) {
        let (x, y) = (index as u32 % window.size.0, index as u32 / window.size.0);
        let pixel = Rect::new(x as f32 / window.scale, y as f32 / window.scale, 1.0 / window.scale, 1.0 / window.scale);
        assert!(areas.iter().any(|&area| overlaps(area, pixel)), "{x}, {y} changed unseen");
    }
}

#[test]
fn random_input_keeps_the_invariants() {
    let seeds = if std::env::var_os("SUDOKU_LONG").is_some() { 60 } else { 3 };
    for seed in 0..seeds {
        let mut rng = rng(seed);
        let mut window = Window::sized(rng.random_range(480..1000), rng.random_range(480..800), 1.0);
        for step in 0..500 {
            let (before, scale, pixels) =
                (window.layers.clone(), window.scale, (step % 25 == 0).then(|| window.pixels()));
            let (won, id) = (window.desk.game().record.clone(), window.desk.settings().game.clone());
            for input in random_input(&mut rng, &window) {
                // Without waiting, so that input meets work in progress.
                window.screen.input(&mut window.desk, input);
                window.desk.pass(1).receive();
                // The file chooser reaches the real disk, where random input has no business.
                if matches!(window.desk.dialog(), Some(Dialog::Files(_))) {
                    window.desk.handle(Action::Escape);
                }
                window.draw();
            }
            let (desk, game) = (&window.desk, &window.desk.game());
            assert!(desk.view().selection().iter().all(|cell| cell.index() < game.shape().cell_count()));
            assert!(
                game.shape().cells().all(|cell| game.position()[cell].value.is_some() || !game.position()[cell].given)
            );
            assert!(won.outcome.is_none() || id != desk.settings().game || won.seconds == game.record.seconds);
            assert!(!window.shows("Internal Error"), "seed {seed}, step {step}");
            if let Some(pixels) = pixels.filter(|_| scale == window.scale) {
                assert_repaint_suffices(&window, &before, &pixels);
                let read = su::read(&su::write(game)).unwrap().into_game();
                assert!(
                    read.position() == game.position()
                        && read.history() == game.history()
                        && read.record == game.record
                );
            }
        }
    }
}
