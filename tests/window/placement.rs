//! Under a window manager, the whole window is on the screen with its title bar.

use std::fs;
use std::process::Stdio;

use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

use crate::display::{Display, Process};
use crate::player::{CLASSIC, Player, SUDOKU, wait_for};

const SCREEN: (usize, usize) = (1920, 1080);

/// `padding` decides the height of the title bar: about 20 pixels with 2, and 80 with 30.
fn under_openbox(padding: u32) -> (Player, Process) {
    let mut player = Player::new();
    player.display = Display::sized(SCREEN.0, SCREEN.1);
    fs::create_dir_all(player.path(".themes/own/openbox-3")).unwrap();
    fs::write(player.path(".themes/own/openbox-3/themerc"), format!("padding.height: {padding}\n")).unwrap();
    let settings =
        r#"<openbox_config xmlns="http://openbox.org/3.4/rc"><theme><name>own</name></theme></openbox_config>"#;
    fs::write(player.path("rc.xml"), settings).unwrap();
    let mut openbox = player.command("openbox");
    openbox.arg("--config-file").arg(player.path("rc.xml")).args(["--startup", "touch managed"]).stderr(Stdio::null());
    let manager = Process(openbox.spawn().expect("openbox, which scripts/test installs"));
    wait_for("the window manager", || player.path("managed").exists());
    (player, manager)
}

impl Player {
    /// Waits until the window is at least so wide, and its frame is all on the screen.
    fn until_on_screen(&mut self, least_width: u16) -> &mut Self {
        let ((server, _), window) = (self.display.connect(), self.find("^Sudoku - ").parse().unwrap());
        let extents = server.intern_atom(false, b"_NET_FRAME_EXTENTS").unwrap().reply().unwrap().atom;
        wait_for("the whole window", || {
            let framed = server.get_property(false, window, extents, AtomEnum::ANY, 0, 4).unwrap().reply().unwrap();
            let frame = server.query_tree(window).unwrap().reply().unwrap().parent;
            let place = server.get_geometry(frame).unwrap().reply().unwrap();
            let fits =
                |start: i16, length: u16, room: usize| start >= 0 && start as usize + usize::from(length) <= room;
            framed.value_len == 4
                && place.width >= least_width
                && fits(place.x, place.width, SCREEN.0)
                && fits(place.y, place.height, SCREEN.1)
        });
        self
    }
}

#[test]
fn zooming_to_200_percent_and_starting_again_keep_the_title_bar() {
    for padding in [2, 30] {
        let (mut player, _manager) = under_openbox(padding);
        player.start(&[CLASSIC]).until_on_screen(900).keys(&["ctrl+plus"; 5].join(" ")).until_on_screen(1790);
        assert!(player.keys("ctrl+q").until_ended().success());
        player.start(&[]).until_on_screen(1790);
    }
}

#[test]
fn a_desktop_scaled_to_200_or_300_percent_has_room_for_the_title_bar() {
    for scale in ["2", "3"] {
        let (mut player, _manager) = under_openbox(2);
        let mut command = player.command(SUDOKU);
        player.launch(command.env("FLTK_SCALING_FACTOR", scale)).until_on_screen(1790);
    }
}
