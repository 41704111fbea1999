//! Characters that the bundled font lacks, as in a file's name, drawn by the toolkit with one of the system's.

use std::collections::BTreeMap;
use std::sync::Mutex;

use fltk::draw;
use fltk::enums::{Color, Font};
use fltk::prelude::*;
use fltk::surface::ImageSurface;

use crate::desktop::screen::Stamp;

pub(super) fn glyph(character: char, size: f32) -> Option<Stamp> {
    let side = (size * 1.5).ceil() as i32;
    let (surface, baseline) = (ImageSurface::new(side, side, false), side * 3 / 4);
    ImageSurface::push_current(&surface);
    draw::draw_rect_fill(0, 0, side, side, Color::Black);
    draw::set_draw_color(Color::White);
    draw::set_font(font_with(character), (size * 0.9) as i32);
    draw::draw_text_n(character.encode_utf8(&mut [0; 4]), 0, baseline);
    ImageSurface::pop_current();
    let image = surface.image()?;
    let coverage =
        image.to_rgb_data().chunks_exact(image.depth() as usize).map(|pixel| pixel[pixel.len() / 2]).collect();
    Some(Stamp { left: 0, top: -baseline, width: image.data_w() as usize, coverage })
}

/// Windows and macOS find a font by themselves. On X11 fontconfig is asked, once for each stretch of a script.
fn font_with(character: char) -> Font {
    static FAMILIES: Mutex<BTreeMap<u32, Option<String>>> = Mutex::new(BTreeMap::new());
    let code = u32::from(character);
    let ask =
        || super::desktop::answer_of(&["fc-match", "--format", "%{family[0]}", &format!("sans:charset={code:x}")]);
    let stretch = if code < 0x3000 { code & !0x7f } else { code & !0xfff };
    let families = FAMILIES.lock().ok().filter(|_| super::desktop::ON_X11);
    let Some(family) = families.and_then(|mut families| families.entry(stretch).or_insert_with(ask).clone()) else {
        return Font::Helvetica;
    };
    // A slot that nothing else uses. The space is where the toolkit expects a letter for the weight.
    Font::set_font(Font::Zapfdingbats, &format!(" {family}"));
    Font::Zapfdingbats
}
