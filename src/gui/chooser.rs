//! The system's file chooser. Where there is none the toolkit's own appears, in our colours.

use std::path::{Path, PathBuf};

use fltk::app as toolkit;
use fltk::dialog::{NativeFileChooser, NativeFileChooserOptions, NativeFileChooserType};
use fltk::enums::{Color, FrameType};

use crate::render::{self, Theme};

pub(super) fn color(color: render::Color) -> Color {
    Color::from_hex(color.0)
}

/// With a `suggestion` it is a file to write. The application adds the extension, and asks before replacing.
pub(super) fn choose(title: &str, suggestion: Option<&Path>, theme: &Theme) -> Option<PathBuf> {
    dress(theme);
    let kind =
        if suggestion.is_some() { NativeFileChooserType::BrowseSaveFile } else { NativeFileChooserType::BrowseFile };
    let mut chooser = NativeFileChooser::new(kind);
    chooser.set_title(title);
    if let Some(suggestion) = suggestion {
        chooser.set_option(NativeFileChooserOptions::NewFolder);
        if let Some(folder) = suggestion.parent().filter(|folder| folder.is_dir()) {
            let _ = chooser.set_directory(&folder);
        }
        chooser.set_preset_file(&suggestion.file_name().unwrap_or_default().to_string_lossy());
    }
    chooser.show();
    Some(chooser.filename()).filter(|path| !path.as_os_str().is_empty())
}

/// Makes the toolkit's own widgets flat, and of the theme's colours.
pub(super) fn dress(theme: &Theme) {
    let set = |setter: fn(u8, u8, u8), color: render::Color| {
        let [red, green, blue] = color.rgb();
        setter(red, green, blue);
    };
    set(toolkit::background, theme.window);
    set(toolkit::background2, theme.plain);
    set(toolkit::foreground, theme.ink);
    set(toolkit::set_selection_color, theme.accent);
    for raised in [FrameType::UpBox, FrameType::DownBox, FrameType::ThinUpBox, FrameType::ThinDownBox] {
        toolkit::set_frame_type_cb(raised, flat_box, 1, 1, 2, 2);
    }
}

fn flat_box(x: i32, y: i32, width: i32, height: i32, fill: Color) {
    fltk::draw::draw_rect_fill(x, y, width, height, fill);
    fltk::draw::draw_rect_with_color(x, y, width, height, Color::color_average(Color::Foreground, fill, 0.25));
}
