//! The menu bar and its pop-ups: how they look, and how pointer and keys move through them.

use super::canvas::Canvas;
use super::icons::Icon;
use super::menus::{Item, Menu};
use super::{Chord, Key, keys};
use crate::desktop::app::Action;
use crate::documents::render::{Align, Color, Point, Rect};

const ROW: f32 = 28.0;
const RULE: f32 = 9.0;
const PADDING: f32 = 5.0;

/// The open menu, and the item that is lit in it and in its submenu.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Open {
    menu: usize,
    item: Option<usize>,
    sub_item: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MenuTarget {
    Title(usize),
    /// A pop-up's ground, between its items.
    Popup,
    Item(Open),
}

impl Open {
    fn menu(menu: usize) -> Self {
        Self { menu, ..Self::default() }
    }

    fn parent(self, menus: &[Menu]) -> Option<&Item> {
        menus.get(self.menu)?.items.get(self.item?)
    }

    fn lit(self, menus: &[Menu]) -> Option<&Item> {
        let parent = self.parent(menus)?;
        self.sub_item.map_or(Some(parent), |index| parent.submenu.get(index))
    }

    pub(super) fn help(self, menus: &[Menu]) -> Option<&'static str> {
        self.lit(menus).map(|item| item.help)
    }
}

pub(super) fn draw(canvas: &mut Canvas<'_>, menus: &[Menu], bar: Rect, open: Option<Open>) {
    let theme = canvas.theme;
    canvas.scene.fill(bar, theme.surface);
    canvas.scene.fill({ bar }.take_bottom(1.0), theme.border);
    let total = |size: f32| menus.iter().map(|menu| canvas.body().sized(size).width(menu.title)).sum::<f32>();
    let room = |size: f32| (bar.width - 12.0 - total(size)) / menus.len() as f32;
    let size = if room(14.0) >= 12.0 { 14.0 } else { 13.0 };
    let (style, padding) = (canvas.body().sized(size), room(size).min(20.0));
    let (mut rest, mut anchor) = (bar.narrowed(6.0), None);
    for (index, menu) in menus.iter().enumerate() {
        let rect = rest.take_left(style.width(menu.title) + padding);
        let is_open = open.is_some_and(|open| open.menu == index);
        if is_open || canvas.is_hot(rect) {
            canvas.plate(
                rect.middle(rect.width, 26.0),
                6.0,
                if is_open { theme.selected } else { theme.surface.mix(theme.ink, 0.07) },
                None,
            );
        }
        canvas.label(menu.title, rect, Align::Center, style);
        canvas.frame.menu_targets.push((rect, MenuTarget::Title(index)));
        anchor = anchor.or(is_open.then_some(Point::new(rect.x, bar.bottom() - 2.0)));
    }
    let (Some(open), Some(anchor)) = (open, anchor) else { return };
    let in_menu = |index| Open { item: Some(index), sub_item: None, ..open };
    let lit_row = popup(canvas, &menus[open.menu].items, anchor, open.item, in_menu);
    if let (Some(row), Some(parent)) = (lit_row, open.parent(menus).filter(|item| !item.submenu.is_empty())) {
        let anchor = Point::new(row.right() + 2.0, row.y - PADDING);
        popup(canvas, &parent.submenu, anchor, open.sub_item, |index| Open { sub_item: Some(index), ..open });
    }
}

/// Returns the place of the lit item.
fn popup(
    canvas: &mut Canvas<'_>,
    items: &[Item],
    anchor: Point,
    lit: Option<usize>,
    path: impl Fn(usize) -> Open,
) -> Option<Rect> {
    let (theme, body, quiet) = (canvas.theme, canvas.body(), canvas.quiet());
    let keys: Vec<String> =
        items.iter().map(|item| item.action.as_ref().and_then(keys::shortcut).unwrap_or_default()).collect();
    let widest =
        items.iter().zip(&keys).map(|(item, key)| body.width(&item.label) + quiet.width(key)).fold(0.0, f32::max);
    let mut bounds = canvas.area.inset(4.0);
    bounds.take_top(28.0);
    let fixed = 2.0 * PADDING + RULE * items.iter().filter(|item| item.starts_group).count() as f32;
    let row_height = ((bounds.height - fixed) / items.len() as f32).floor().min(ROW);
    let (width, height) = ((widest + 78.0).min(bounds.width), fixed + row_height * items.len() as f32);
    let rect = Rect::new(anchor.x.min(bounds.right() - width), anchor.y.min(bounds.bottom() - height), width, height);
    canvas.plate(Rect { y: rect.y + 2.0, ..rect }.inset(-1.0), 10.0, theme.window.mix(Color(0), 0.16), None);
    canvas.plate(rect, 9.0, theme.surface, Some(theme.border.mix(theme.ink, 0.12)));
    canvas.frame.menu_targets.push((rect, MenuTarget::Popup));
    let (mut rest, mut lit_row) = (rect.inset(PADDING), None);
    for (index, (item, key)) in items.iter().zip(&keys).enumerate() {
        if item.starts_group {
            canvas.scene.fill(rest.take_top(RULE).narrowed(6.0).middle(width, 1.0), theme.border);
        }
        let mut row = rest.take_top(row_height);
        canvas.frame.menu_targets.push((row, MenuTarget::Item(path(index))));
        if lit == Some(index) {
            canvas.plate(row, 6.0, theme.selected, None);
            lit_row = Some(row);
        }
        let gutter = row.take_left(28.0);
        if item.ticked {
            Icon::Tick.draw(&mut canvas.scene, gutter.center(), 14.0, theme.accent);
        }
        if !item.submenu.is_empty() {
            Icon::Right.draw(&mut canvas.scene, { row }.take_right(26.0).center(), 13.0, theme.quiet);
        }
        row.take_right(10.0);
        canvas.label(&item.label, row, Align::Left, body);
        canvas.label(key, row, Align::Right, quiet);
    }
    lit_row
}

fn target_at(targets: &[(Rect, MenuTarget)], at: Point) -> Option<MenuTarget> {
    targets.iter().rfind(|(rect, _)| rect.contains(at)).map(|&(_, target)| target)
}

/// Whether the press was the menus'. One that only closes them is.
pub(super) fn press(open: &mut Option<Open>, targets: &[(Rect, MenuTarget)], at: Point) -> bool {
    let (target, was_open) = (target_at(targets, at), open.is_some());
    *open = match target {
        Some(MenuTarget::Title(menu)) => open.is_none_or(|open| open.menu != menu).then_some(Open::menu(menu)),
        Some(MenuTarget::Item(path)) => Some(path),
        Some(MenuTarget::Popup) => *open,
        None => None,
    };
    was_open || target.is_some()
}

pub(super) fn hover(open: &mut Option<Open>, menus: &[Menu], targets: &[(Rect, MenuTarget)], at: Point) {
    let Some(current) = *open else { return };
    // The right quarter of a menu is on the way to an open submenu, and must not close it.
    let in_submenu = current.parent(menus).is_some_and(|item| !item.submenu.is_empty());
    let in_transit = |path: Open| {
        let row = targets.iter().find(|(_, target)| *target == MenuTarget::Item(path));
        in_submenu && path.sub_item.is_none() && row.is_some_and(|(row, _)| at.x > row.x + row.width * 0.75)
    };
    match target_at(targets, at) {
        Some(MenuTarget::Title(menu)) => *open = Some(Open::menu(menu)),
        Some(MenuTarget::Item(path)) if !in_transit(path) => *open = Some(path),
        _ => {}
    }
}

pub(super) fn release(
    open: &mut Option<Open>,
    menus: &[Menu],
    targets: &[(Rect, MenuTarget)],
    at: Point,
) -> Option<Action> {
    let Some(MenuTarget::Item(path)) = target_at(targets, at) else { return None };
    path.lit(menus)?.action.clone().inspect(|_| *open = None)
}

pub(super) fn key(open: &mut Option<Open>, menus: &[Menu], chord: Chord) -> Option<Action> {
    let first_of = |menu| Open { item: Some(0), ..Open::menu(menu) };
    if let (Key::Char(letter), true) = (chord.key, chord.held.alt) {
        let titles: Vec<&str> = menus.iter().map(|menu| menu.title).collect();
        *open = next_starting_with(&titles, open.map(|open| open.menu), letter).map(first_of).or(*open);
        return None;
    }
    let Some(mut current) = open.take().filter(|open| open.menu < menus.len()) else {
        *open = Some(first_of(0));
        return None;
    };
    let submenu = current.parent(menus).map_or(&[][..], |item| &item.submenu);
    let (inside, can_enter) = (current.sub_item.is_some(), current.sub_item.is_none() && !submenu.is_empty());
    let (items, lit) =
        if inside { (submenu, &mut current.sub_item) } else { (&menus[current.menu].items[..], &mut current.item) };
    match chord.key {
        _ if chord.held.ctrl => return keys::action(chord),
        Key::Down => *lit = Some(lit.map_or(0, |index| (index + 1) % items.len())),
        Key::Up => *lit = Some(lit.and_then(|index| index.checked_sub(1)).unwrap_or(items.len() - 1)),
        Key::Home => *lit = Some(0),
        Key::End => *lit = Some(items.len() - 1),
        Key::Char(letter) => {
            let labels: Vec<&str> = items.iter().map(|item| item.label.as_str()).collect();
            *lit = next_starting_with(&labels, *lit, letter).or(*lit);
        }
        Key::Right | Key::Enter | Key::Space if can_enter => current.sub_item = Some(0),
        Key::Enter | Key::Space => return current.lit(menus)?.action.clone(),
        Key::Left | Key::Escape if inside => current.sub_item = None,
        Key::Right => current = first_of((current.menu + 1) % menus.len()),
        Key::Left => current = first_of((current.menu + menus.len() - 1) % menus.len()),
        Key::Escape | Key::Function(10) => return None,
        _ => {}
    }
    *open = Some(current);
    None
}

fn next_starting_with(names: &[&str], after: Option<usize>, letter: char) -> Option<usize> {
    let start = after.map_or(0, |index| index + 1);
    let starts = |&index: &usize| names[index].chars().next().is_some_and(|first| first.eq_ignore_ascii_case(&letter));
    (start..names.len()).chain(0..start.min(names.len())).find(starts)
}
