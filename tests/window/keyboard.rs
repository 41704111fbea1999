//! Keys on real layouts. Numbers are X11 key codes: 10 to 19 are the top row, 52 the key right of the left Shift.

use crate::player::{Player, begun};

fn typing_on(layout: &str) -> Player {
    let mut player = Player::playing();
    // The server takes its layout from the device that typed last.
    player.keys("Shift_L");
    assert!(player.display.command("setxkbmap").arg(layout).status().unwrap().success());
    player
}

#[test]
fn the_top_row_gives_values_and_with_shift_marks_on_every_layout() {
    for layout in ["us", "de", "fr", "ir"] {
        let mut player = typing_on(layout);
        player.keys("50+10 50+12 64+16 13").until_saved("r1c3 4 137");
        player.keys("19 37+15").until_saved("r1c3 . 137").until_saved("notes r1c3 6");
    }
}

#[test]
fn the_keypad_works_with_num_lock_on_and_off() {
    let mut player = Player::playing();
    player.keys("50+87 83").until_saved("r1c3 4 1");
    player.keys("77 90 50+88 81").until_saved("r1c3 9 12");
}

#[test]
fn letters_go_by_their_us_place_on_layouts_without_latin_ones() {
    for layout in ["ru", "gr", "ir", "ara", "il", "th", "am", "ir,us"] {
        let mut player = typing_on(layout);
        // Ctrl+Z, Ctrl+H, then Alt+H for the Hints menu, whose sixth item removes them.
        player.keys("13").until_saved("r1c3 4 .").keys("37+52").until_saved("r1c3 . .");
        player.keys("37+43").until_saved("r1c3 . 124").keys("64+43 27 36").until_saved("r1c3 . .");
        // Hebrew has a slash on the Q key.
        assert!(player.keys("37+24").until_ended().success(), "{layout}");
    }
}

#[test]
fn a_large_board_and_a_text_field_take_their_letters_on_a_persian_layout() {
    let mut player = typing_on("ir");
    let _owner = player.offer("UTF8_STRING", format!(".1F{}0", ".".repeat(252)).as_bytes());
    // Ctrl+I, a digit, Ctrl+A, and Ctrl+V over it.
    player.keys("37+31 10 37+38 37+55").until_playable().keys("36").until_titled("Sudoku - Imported 16×16 (3)");
    player.keys("56").until_saved("r1c1 B .");
}

#[test]
fn latin_layouts_keep_their_own_places() {
    // The key that is Z on a US keyboard does not undo. Dvorak's apostrophe, in Q's place, does not quit.
    for (layout, undo) in [("us(dvorak)", "37+24 37+61"), ("fr", "37+25"), ("de", "37+29")] {
        let mut player = typing_on(layout);
        player.keys("50+10 37+52 50+11").until_saved("r1c3 . 12").keys(undo).until_saved("r1c3 . 1");
    }
}

#[test]
fn escape_and_tab_neither_close_the_game_nor_take_its_keys() {
    Player::playing().keys("Escape Tab Escape 4").until_showing(&begun());
}
