//! The colours of a picture. A theme's ink has 4.5:1 on each fill, and its plain colour has that on each solid.

use crate::documents::render::{Color, Theme};
use crate::engine::logic::RingRole;

pub(super) struct Shade {
    pub(super) edge: Color,
    pub(super) fill: Color,
}

pub(super) struct Palette {
    /// In the order of [`RingRole`].
    roles: [Shade; 3],
    pub(super) remove: Shade,
    pub(super) place: Color,
    pub(super) link: Color,
    pub(super) frame: Color,
}

const fn shade(edge: u32, fill: u32) -> Shade {
    Shade { edge: Color(edge), fill: Color(fill) }
}

const LIGHT: Palette = Palette {
    roles: [shade(0x1D5FD1, 0xCFE2FF), shade(0xB45309, 0xFFE2B3), shade(0x8626C9, 0xF0D9FF)],
    remove: shade(0xF0444C, 0xFFE1E1),
    place: Color(0x137A3A),
    link: Color(0x0B7285),
    frame: Color(0x1D5FD1),
};

const DARK: Palette = Palette {
    roles: [shade(0x7DB1FF, 0x1C3F78), shade(0xFFB454, 0x5E3A0A), shade(0xD9A3FF, 0x4E2575)],
    remove: shade(0xF0505A, 0x4A1A20),
    place: Color(0x6FDB94),
    link: Color(0x56D0DD),
    frame: Color(0x7DB1FF),
};

impl Palette {
    pub(super) fn of(theme: &Theme) -> &'static Self {
        if theme.plain.rgb() < theme.ink.rgb() { &DARK } else { &LIGHT }
    }

    pub(super) fn role(&self, role: RingRole) -> &Shade {
        &self.roles[role as usize]
    }
}
