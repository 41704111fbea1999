//! Where the menu bar, the board, the panel and the status line go.

use super::panel;
use crate::desktop::app::App;
use crate::desktop::store::Switch;
use crate::documents::render::Rect;

const MENU_BAR: f32 = 34.0;
const STATUS_LINE: f32 = 28.0;
const MARGIN: f32 = 14.0;

pub(super) struct Places {
    pub(super) bar: Rect,
    pub(super) board: Rect,
    pub(super) panel: Option<Rect>,
    /// The panel is under the board.
    pub(super) tall: bool,
    pub(super) status: Rect,
}

impl Places {
    pub(super) fn new(mut area: Rect, app: &App) -> Self {
        let (bar, status) = (area.take_top(MENU_BAR), area.take_bottom(STATUS_LINE).narrowed(MARGIN));
        area.take_top(12.0);
        let body = area.narrowed(MARGIN);
        // What is being explained has nowhere else to go.
        if !(app.is_on(Switch::Panel)
            || app.activity().is_explaining()
            || app.activity().is_analyzing()
            || app.activity().practice().is_some())
        {
            return Self { bar, board: body, panel: None, tall: false, status };
        }
        let (least_width, least_height) = panel::least_size(app);
        let width = (body.width - body.height - MARGIN).max(body.width * 0.27).clamp(least_width, 320.0);
        let beside = body.height.min(body.width - width - MARGIN);
        let above = body.width.min(body.height - least_height - MARGIN);
        let tall = above > beside;
        let (board, panel) = if tall {
            let mut both = body.middle(above.max(452.0), above + least_height + 120.0);
            (both.take_top(above), Rect { y: both.y + MARGIN, height: both.height - MARGIN, ..both })
        } else {
            let mut both = body.middle(beside + MARGIN + width, beside.max(600.0));
            (both.take_left(beside), both.take_right(width))
        };
        Self { bar, board, panel: Some(panel), tall, status }
    }
}
