//! Puzzles on paper: plain text, and pages as PDF, SVG and PNG.
//!
//! `page` lays [`PuzzleCard`]s out as scenes. `pdf`, `svg` and `raster` each paint a scene, and know no Sudoku.

mod booklet;
mod card;
mod content;
mod layout;
pub(crate) mod outline;
mod page;
mod pdf;
mod raster;
mod rubric;
mod slot;
mod svg;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod warnings;

pub(crate) use booklet::{Booklet, pdf, preview};
pub(crate) use card::PuzzleCard;
pub(crate) use content::Content;
pub(crate) use layout::{Layout, PER_PAGE, Paper};
pub(crate) use raster::{paint_figure, raster};

/// A finished file, and what its reader should be told about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Printed {
    pub(crate) bytes: Vec<u8>,
    pub(crate) warnings: Vec<String>,
}

/// One card as a vector picture. Only the title, content and colour of `layout` count.
pub(crate) fn svg(layout: &Layout, card: &PuzzleCard) -> Printed {
    picture(layout, card, |scene| svg::document(scene, &layout.heading()).into_bytes())
}

/// The same picture in pixels, fine enough to print.
pub(crate) fn png(layout: &Layout, card: &PuzzleCard) -> Printed {
    picture(layout, card, |scene| {
        // Very long rules make it coarser, and are not cut off.
        let scale = (raster::MOST_PIXELS as f32 / scene.height).min(4.0);
        raster(scene, scale).encode_png().expect("a pixmap always encodes")
    })
}

fn picture(
    layout: &Layout,
    card: &PuzzleCard,
    encode: impl Fn(&crate::documents::render::Scene) -> Vec<u8>,
) -> Printed {
    let scene = page::single(layout, card);
    let mut warnings = warnings::Warnings::about_title(&layout.heading(), scene.width - 2.0 * page::SINGLE_MARGIN);
    warnings.note_card(card, 1, layout);
    Printed { bytes: encode(&scene), warnings: warnings.finish() }
}
