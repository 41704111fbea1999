//! Panes that scroll, and lists that draw only the rows in sight.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use super::canvas::{Canvas, ListCursor};
use super::control::{Label, Role};
use crate::desktop::app::Action;
use crate::documents::render::{Point, Rect};
use crate::documents::words::message;
use crate::engine::message::Message;

/// The strip at a pane's right that its bar stands in.
pub(super) const BAR: f32 = 12.0;
const NOTCH: f64 = 56.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pane {
    Card,
    Steps,
    DialogList,
    DialogText,
    Combinations,
}

/// A pane whose content is higher than it is. Lengths are `f64`, since a list may have a million rows.
#[derive(Clone, Copy, Debug)]
pub(super) struct PaneArea {
    pub(super) pane: Pane,
    pub(super) rect: Rect,
    overflow: f64,
}

impl PaneArea {
    pub(super) fn bar(self) -> Rect {
        { self.rect }.take_right(BAR)
    }

    fn thumb_height(self) -> f32 {
        let height = f64::from(self.rect.height);
        ((height * height / (height + self.overflow)) as f32).max(28.0).min(self.rect.height)
    }
}

/// Each pane's offset, and a hash of what it showed there.
#[derive(Default)]
pub(super) struct Scrolls([(f64, u64); 5]);

impl Scrolls {
    pub(super) fn wheel(&mut self, areas: &[PaneArea], pointer: Option<Point>, notches: f32) {
        if let Some(area) = areas.iter().rfind(|area| pointer.is_some_and(|point| area.rect.contains(point))) {
            self.0[area.pane as usize].0 += f64::from(notches) * NOTCH;
        }
    }

    pub(super) fn page(&mut self, area: PaneArea, pages: f32) {
        self.0[area.pane as usize].0 += f64::from(pages * area.rect.height * 0.85);
    }

    /// Brings the middle of the thumb to `point`.
    pub(super) fn drag(&mut self, area: PaneArea, point: Point) {
        let thumb = area.thumb_height();
        let share = (point.y - area.rect.y - thumb / 2.0) / (area.rect.height - thumb).max(1.0);
        self.0[area.pane as usize].0 = f64::from(share) * area.overflow;
    }
}

pub(super) struct List {
    pub(super) pane: Pane,
    /// Its rows are numbered under the id of this message.
    pub(super) name: Message,
    pub(super) rows: usize,
    pub(super) row_height: f32,
    pub(super) cursor: Option<usize>,
    pub(super) pick: fn(usize) -> Action,
}

impl Canvas<'_> {
    /// Draws the bar and returns the offset. When `subject` changes, the pane goes to `reveal`, or else to its top.
    fn scroll(&mut self, pane: Pane, rect: Rect, height: f64, subject: impl Hash, reveal: Option<Range<f64>>) -> f64 {
        let mut hasher = DefaultHasher::new();
        subject.hash(&mut hasher);
        let (room, (offset, shown)) = (f64::from(rect.height), &mut self.scrolls.0[pane as usize]);
        if std::mem::replace(shown, hasher.finish()) != hasher.finish() {
            *offset = reveal.map_or(0.0, |span| offset.max(span.end - room).min(span.start));
        }
        let area = PaneArea { pane, rect, overflow: (height - room).max(0.0) };
        *offset = offset.clamp(0.0, area.overflow).round();
        let offset = *offset;
        if area.overflow >= 1.0 {
            let y = rect.y + (offset / area.overflow) as f32 * (rect.height - area.thumb_height());
            let thumb = Rect::new(rect.right() - 7.0, y, 5.0, area.thumb_height());
            self.plate(thumb, 2.5, if self.is_hot(area.bar()) { self.theme.quiet } else { self.theme.cell_line }, None);
            self.frame.panes.push(area);
            let label = Label::from(message!("window-scroll-bar")).numbered(pane as usize);
            let percent = (offset / area.overflow * 100.0) as u32;
            self.add(Role::ScrollBar, label, area.bar()).holding(message!("window-percent", percent = percent));
        }
        offset
    }

    /// `draw` gets the room of the whole content, which is `height` high at the width of `rect` less [`BAR`].
    pub(super) fn pane(
        &mut self,
        pane: Pane,
        rect: Rect,
        height: f32,
        subject: impl Hash,
        draw: impl FnOnce(&mut Self, Rect),
    ) {
        let offset = self.scroll(pane, rect, height.into(), subject, None) as f32;
        self.clipped(rect, |canvas| draw(canvas, Rect::new(rect.x, rect.y - offset, rect.width - BAR, height)));
    }

    /// `draw` fills in a row, whose control is the canvas's last, and returns its name.
    pub(super) fn list(&mut self, list: List, rect: Rect, mut draw: impl FnMut(&mut Self, usize, Rect) -> Message) {
        let List { pane, name, rows, row_height, cursor, pick } = list;
        let top = |row: usize| row as f64 * f64::from(row_height);
        let offset = self.scroll(pane, rect, top(rows), (rows, cursor), cursor.map(|row| top(row)..top(row + 1)));
        let page = ((rect.height / row_height) as usize).max(1);
        let width = rect.width - if top(rows) > f64::from(rect.height) { BAR } else { 0.0 };
        self.frame.cursor = Some(ListCursor { row: cursor, rows, page, pick });
        let outer = self.parent;
        self.parent = Some(self.add(Role::List, name.clone(), rect).id);
        self.clipped(rect, |canvas| {
            for row in ((offset / f64::from(row_height)) as usize..rows).take(page + 2) {
                let place = Rect::new(rect.x, rect.y + (top(row) - offset) as f32, width, row_height);
                if place.y >= rect.bottom() {
                    break;
                }
                if Some(row) == cursor {
                    canvas.plate(place.inset(1.0), 6.0, canvas.theme.selected, Some(canvas.theme.accent));
                } else if canvas.is_hot(place) {
                    canvas.plate(place.inset(1.0), 6.0, canvas.theme.window.mix(canvas.theme.ink, 0.07), None);
                }
                let (label, slot) = (Label::from(name.clone()).numbered(row), canvas.frame.controls.len());
                if Some(row) == cursor {
                    canvas.frame.focus = Some(label.id);
                }
                canvas.add(Role::Row, label, place).on_click(pick(row)).state.selected = Some(row) == cursor;
                let name = draw(canvas, row, place.narrowed(10.0));
                canvas.frame.controls[slot].name = name;
            }
        });
        self.parent = outer;
    }
}
