//! The window's place on the desktop: restored at the start, remembered as it changes, and grown with the zoom.

use std::time::{Duration, Instant};

use fltk::app as toolkit;
use fltk::enums::{ColorDepth, FrameType};
use fltk::image::RgbImage;
use fltk::prelude::*;
use fltk::window::Window;

use crate::desktop::app::{Action, App};
use crate::desktop::screen::SMALLEST;
use crate::desktop::store::WindowPlace;
use crate::documents::render::icon;
use crate::documents::sheets;

const FIRST_SIZE: (i32, i32) = (900, 680);
/// Room for the window manager's title bar and borders, whose size is unknown until the window shows.
const USUAL_FRAME: Decoration = Decoration { top: 40, rim: 12 };
/// How long the window manager may take to grant a new size.
const SETTLING: Duration = Duration::from_secs(1);
const ICON_SIZE: i32 = 128;

/// What the window manager draws round the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Decoration {
    top: i32,
    /// On the other three sides.
    rim: i32,
}

impl Decoration {
    /// At least the usual one. The toolkit only tells the height in all, so all of that may be at the top.
    fn of(window: &Window) -> Self {
        let (top, rim) = (window.decorated_h() - window.h(), (window.decorated_w() - window.w()) / 2);
        Self { top: top.max(USUAL_FRAME.top), rim: rim.max(USUAL_FRAME.rim) }
    }
}

/// Makes the window, ready for its children.
pub(super) fn window(app: &App) -> Window {
    let screens: Vec<WindowPlace> = (0..toolkit::screen_count()).map(work_area).collect();
    let place = opening_place(app.settings().window, &screens, app.settings().zoom);
    let mut window = Window::new(place.x, place.y, place.width, place.height, None);
    window.set_frame(FrameType::NoBox);
    window.set_color(super::colors::color(app.theme().window));
    window.set_xclass("sudoku");
    allow_size(&mut window, place);
    let pixmap = sheets::raster(&icon::scene(ICON_SIZE as f32), 1.0);
    let straight = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    let bytes: Vec<u8> = straight.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]).collect();
    window.set_icon(RgbImage::new(&bytes, ICON_SIZE, ICON_SIZE, ColorDepth::Rgba8).ok());
    window
}

/// On a very small screen the window may be less than its least size.
fn allow_size(window: &mut Window, place: WindowPlace) {
    window.size_range(place.width.min(SMALLEST as i32), place.height.min(SMALLEST as i32), 0, 0);
}

fn work_area(screen: i32) -> WindowPlace {
    let (x, y, width, height) = toolkit::screen_work_area(screen);
    WindowPlace { x, y, width, height }
}

/// The saved place if its middle is still on a screen, else the middle of the first one.
fn opening_place(saved: Option<WindowPlace>, screens: &[WindowPlace], zoom: u32) -> WindowPlace {
    let holds = |screen: &&WindowPlace, place: WindowPlace| {
        let inside = |start: i32, length: i32, at: i32, size: i32| {
            (start..start + length).contains(&at.saturating_add(size / 2))
        };
        inside(screen.x, screen.width, place.x, place.width) && inside(screen.y, screen.height, place.y, place.height)
    };
    let sane = saved.filter(|place| place.width.min(place.height) >= 200);
    if let Some((place, screen)) =
        sane.and_then(|place| Some((place, screens.iter().find(|screen| holds(screen, place))?)))
    {
        return within(place, *screen, USUAL_FRAME);
    }
    let (width, height) = (FIRST_SIZE.0 * zoom as i32 / 100, FIRST_SIZE.1 * zoom as i32 / 100);
    let screen = screens.first().copied().unwrap_or(WindowPlace { x: 0, y: 0, width, height });
    within(
        WindowPlace {
            x: screen.x + (screen.width - width) / 2,
            y: screen.y + (screen.height - height) / 2,
            width,
            height,
        },
        screen,
        USUAL_FRAME,
    )
}

/// Moves and shrinks `place` until it is on `screen` with its frame.
fn within(place: WindowPlace, screen: WindowPlace, Decoration { top, rim }: Decoration) -> WindowPlace {
    let (width, height) = ((screen.width - 2 * rim).max(1), (screen.height - top - rim).max(1));
    let screen = WindowPlace { x: screen.x + rim, y: screen.y + top, width, height };
    let (width, height) = (place.width.min(screen.width), place.height.min(screen.height));
    let (x, y) = (
        place.x.clamp(screen.x, screen.x + screen.width - width),
        place.y.clamp(screen.y, screen.y + screen.height - height),
    );
    WindowPlace { x, y, width, height }
}

/// What the window was last made to follow.
pub(super) struct Placement {
    zoom: u32,
    full_screen: bool,
    /// Measured once, when the window first shows. While a new size is under way, the toolkit's figures are off.
    frame: Option<Decoration>,
    /// The place last asked for, and when. Zooming again at once goes on from there.
    asked: Option<(WindowPlace, Instant)>,
}

impl Placement {
    pub(super) fn new(app: &App) -> Self {
        Self { zoom: app.settings().zoom, full_screen: false, frame: None, asked: None }
    }

    pub(super) fn follow(&mut self, window: &mut Window, app: &mut App, is_painted: bool) {
        if !window.shown() {
            return;
        }
        if std::mem::replace(&mut self.full_screen, app.settings().full_screen) != self.full_screen {
            return window.fullscreen(self.full_screen);
        }
        let before = std::mem::replace(&mut self.zoom, app.settings().zoom);
        if self.full_screen {
            // It has no frame now, and on its way back none that could be measured.
            self.frame.get_or_insert(USUAL_FRAME);
            return;
        }
        let mut place = WindowPlace { x: window.x(), y: window.y(), width: window.w(), height: window.h() };
        let first_sight = self.frame.is_none() && is_painted;
        if first_sight {
            self.frame = Some(Decoration::of(window));
        }
        let frame = self.frame.unwrap_or(USUAL_FRAME);
        if before != self.zoom || (first_sight && frame != USUAL_FRAME) {
            place = self.asked.filter(|(_, when)| when.elapsed() < SETTLING).map_or(place, |(asked, _)| asked);
            let zoomed =
                |length: i32| ((length as f32 * self.zoom as f32 / before as f32).round() as i32).max(SMALLEST as i32);
            let wanted = WindowPlace { width: zoomed(place.width), height: zoomed(place.height), ..place };
            place = within(wanted, work_area(window.screen_num()), frame);
            self.asked = Some((place, Instant::now()));
            allow_size(window, place);
            window.resize(place.x, place.y, place.width, place.height);
        }
        if app.settings().window != Some(place) {
            app.handle(Action::Moved(place));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAPTOP: WindowPlace = WindowPlace { x: 0, y: 30, width: 1366, height: 640 };

    #[test]
    fn a_saved_place_that_is_off_screen_is_ignored_and_none_exceeds_the_work_area() {
        let saved = WindowPlace { x: 100, y: 80, width: 600, height: 500 };
        assert_eq!(opening_place(Some(saved), &[LAPTOP], 100), saved);
        for lost in
            [None, Some(WindowPlace { x: 3000, ..saved }), Some(WindowPlace { x: i32::MAX, width: i32::MAX, ..saved })]
        {
            assert_eq!(opening_place(lost, &[LAPTOP], 100), WindowPlace { x: 233, y: 70, width: 900, height: 588 });
        }
    }

    #[test]
    fn the_title_bar_has_room_at_any_zoom_and_from_any_saved_place() {
        let screen = WindowPlace { x: 0, y: 0, width: 1920, height: 1080 };
        assert_eq!(opening_place(None, &[screen], 200), WindowPlace { x: 60, y: 40, width: 1800, height: 1028 });
        let above = WindowPlace { x: -90, y: -200, width: 900, height: 680 };
        assert_eq!(opening_place(Some(above), &[screen], 100), WindowPlace { x: 12, y: 40, ..above });
    }
}
