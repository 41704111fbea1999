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
fn ctrl_with_a_letter_works_on_a_cyrillic_layout() {
    let mut player = typing_on("ru");
    player.keys("13").until_saved("r1c3 4 .").keys("37+52").until_saved("r1c3 . .");
    player.keys("37+43").until_saved("r1c3 . 124");
}

#[test]
fn escape_and_tab_neither_close_the_game_nor_take_its_keys() {
    Player::playing().keys("Escape Tab Escape 4").until_showing(&begun());
}
