//! Embeds the glyphs that a document used, with the characters that they stand for.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::GlyphId;

use super::objects::Objects;
use crate::documents::render::{Weight, font};
use crate::documents::sheets::outline::{self, EM};

const WEIGHTS: [Weight; 2] = [Weight::Regular, Weight::Bold];
const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Default)]
pub(super) struct Fonts([Subset; 2]);

/// What a page calls the font.
pub(super) fn name(weight: Weight) -> Name<'static> {
    Name(if weight == Weight::Bold { b"B" } else { b"R" })
}

impl Fonts {
    /// Two bytes for each character: the number of its glyph in the subset.
    pub(super) fn encode(&mut self, text: &str, weight: Weight) -> Vec<u8> {
        let Subset { glyphs, codes } = &mut self.0[weight as usize];
        let code = |each| *codes.entry(each).or_insert_with(|| glyphs.remap(outline::glyph(each, weight).0));
        text.chars().map(code).flat_map(u16::to_be_bytes).collect()
    }

    /// Writes the fonts, and tells where each name leads.
    pub(super) fn embed(&self, objects: &mut Objects) -> [(Name<'static>, Ref); 2] {
        WEIGHTS.map(|weight| (name(weight), self.0[weight as usize].embed(weight, objects)))
    }
}

struct Subset {
    glyphs: GlyphRemapper,
    codes: BTreeMap<char, u16>,
}

impl Default for Subset {
    /// The remapper's own default lacks glyph 0, which every font must start with.
    fn default() -> Self {
        Self { glyphs: GlyphRemapper::new(), codes: BTreeMap::new() }
    }
}

impl Subset {
    fn embed(&self, weight: Weight, objects: &mut Objects) -> Ref {
        let file = subsetter::subset(font::data(weight), 0, &self.glyphs).expect("the bundled font is whole");
        let name = format!("{}+NotoSans-{weight:?}", tag(&file));
        let name = Name(name.as_bytes());
        let descriptor = describe(weight, name, &file, objects);
        let advance = |glyph| scaled(font::face(weight).glyph_hor_advance(GlyphId(glyph)).unwrap_or(0), weight);
        let glyphs = objects.add(|chunk, id| {
            let mut font = chunk.cid_font(id);
            font.subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
            font.cid_to_gid_map_predefined(Name(b"Identity"));
            font.widths().consecutive(0, self.glyphs.remapped_gids().map(advance));
        });
        let characters = objects.add_stream(&self.characters(), |_| {});
        objects.add(|chunk, id| {
            let mut font = chunk.type0_font(id);
            font.base_font(name)
                .encoding_predefined(Name(b"Identity-H"))
                .descendant_font(glyphs)
                .to_unicode(characters);
        })
    }

    /// The map that lets a viewer search and copy the text.
    fn characters(&self) -> Vec<u8> {
        let mut by_code: BTreeMap<u16, char> = self.codes.iter().rev().map(|(&each, &code)| (code, each)).collect();
        by_code.insert(0, char::REPLACEMENT_CHARACTER);
        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        by_code.into_iter().for_each(|(code, character)| map.pair(code, character));
        map.finish().into_vec()
    }
}

/// Six capitals that tell this subset from others, should two documents be merged.
fn tag(file: &[u8]) -> String {
    let hash = crc32fast::hash(file);
    (0..6).map(|place| char::from(b'A' + (hash / 26u32.pow(place) % 26) as u8)).collect()
}

fn scaled(units: impl Into<f32>, weight: Weight) -> f32 {
    units.into() * EM / f32::from(font::face(weight).units_per_em())
}

fn describe(weight: Weight, name: Name, file: &[u8], objects: &mut Objects) -> Ref {
    let stream = objects.add_stream(file, |stream| {
        stream.pair(Name(b"Length1"), file.len() as i32);
    });
    let (face, length) = (font::face(weight), |units: i16| scaled(units, weight));
    let bounds = face.global_bounding_box();
    objects.add(|chunk, id| {
        chunk
            .font_descriptor(id)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(length(bounds.x_min), length(bounds.y_min), length(bounds.x_max), length(bounds.y_max)))
            .italic_angle(0.0)
            .ascent(length(face.ascender()))
            .descent(length(face.descender()))
            .cap_height(font::CAP_HEIGHT * EM)
            .stem_v(if weight == Weight::Bold { 150.0 } else { 90.0 })
            .font_file2(stream);
    })
}
