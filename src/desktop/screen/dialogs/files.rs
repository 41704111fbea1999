//! The file chooser: the usual places, the folder's content, and a name.

use std::path::PathBuf;
use std::sync::LazyLock;

use super::{Sheet, list};
use crate::desktop::app::{Browser, DialogAction, Purpose};
use crate::desktop::screen::canvas::{Canvas, Field};
use crate::desktop::screen::icons::Icon;
use crate::desktop::screen::scrolling::List;
use crate::desktop::screen::widgets::{BUTTON, Look};
use crate::documents::render::{Align, Rect, font};

static PLACES: LazyLock<Vec<(&str, PathBuf)>> = LazyLock::new(|| {
    let home = dirs::home_dir();
    let others =
        [("Desktop", dirs::desktop_dir()), ("Documents", dirs::document_dir()), ("Downloads", dirs::download_dir())];
    let distinct = others.into_iter().filter(|(_, folder)| *folder != home);
    [("Home", home.clone())]
        .into_iter()
        .chain(distinct)
        .filter_map(|(name, folder)| Some((name, folder.filter(|folder| folder.is_dir())?)))
        .collect()
});

pub(super) fn draw(canvas: &mut Canvas<'_>, browser: &Browser) {
    let Sheet { mut body, mut footer } = canvas.sheet(&browser.purpose.title(), 560.0, 420.0);
    body.take_top(4.0);
    let name = canvas.form_row(&mut body, "Name", BUTTON);
    canvas.field(name, Field { rect: name, multiline: false, text: browser.name.clone(), fault: None });
    let mut places = canvas.form_row(&mut body, "Go to", BUTTON);
    let above = browser.folder.parent();
    let up = DialogAction::EnterFolder(above.unwrap_or(&browser.folder).to_owned());
    canvas
        .icon_button(places.take_left(BUTTON), Icon::Up, Look::idle_unless(above.is_some()), up)
        .hint("The folder above");
    places.take_left(4.0);
    for (index, (name, folder)) in PLACES.iter().enumerate() {
        canvas.button(places.column(index, 4, 4.0), name, Look::Plain, DialogAction::EnterFolder(folder.clone()));
    }
    // The end of a path says the most.
    let (style, backwards) = (canvas.quiet(), browser.folder.to_string_lossy().chars().rev().collect::<String>());
    let folder: String = font::elide(&backwards, style.size, style.weight, body.width).chars().rev().collect();
    canvas.label(&folder, body.take_top(26.0), Align::Left, style);
    canvas.plate(body, 8.0, canvas.theme.surface, Some(canvas.theme.border));
    content(canvas, browser, body.inset(4.0));
    let verb = if browser.purpose == Purpose::Load || browser.enters_folder() { "Open" } else { "Save" };
    canvas.cancel_or(&mut footer, verb, !browser.name.is_empty());
}

fn content(canvas: &mut Canvas<'_>, browser: &Browser, room: Rect) {
    let items = match &browser.listing {
        None => return,
        Some(Err(error)) => {
            return canvas.label(&crate::engine::logic::capital(error.cause()), room, Align::Center, canvas.quiet());
        }
        Some(Ok(items)) if items.is_empty() => {
            return canvas.label("This folder is empty", room, Align::Center, canvas.quiet());
        }
        Some(Ok(items)) => items,
    };
    canvas.list(List { cursor: browser.cursor, ..list(items.len(), 28.0, 0) }, room, |canvas, index, mut row| {
        canvas.last_target().on_double_click(DialogAction::Accept);
        let (icon, ink) =
            if items[index].is_folder { (Icon::Folder, canvas.theme.accent) } else { (Icon::File, canvas.theme.quiet) };
        icon.draw(&mut canvas.scene, row.take_left(18.0).center(), 16.0, ink);
        canvas.label(&items[index].name.to_string_lossy(), row.narrowed(8.0), Align::Left, canvas.body());
    });
}
