//! A PDF colour has no opacity: a page names a graphics state that has one.

use std::collections::BTreeSet;

use pdf_writer::Name;
use pdf_writer::writers::{ExtGraphicsState, Resources};

/// Those that the pages have used, each of a fill and of a stroke.
#[derive(Default)]
pub(super) struct Opacities(BTreeSet<[u8; 2]>);

impl Opacities {
    /// What a page calls the state.
    pub(super) fn add(&mut self, opacities: [u8; 2]) -> String {
        self.0.insert(opacities);
        name(opacities)
    }

    pub(super) fn declare(&self, resources: &mut Resources<'_>) {
        if self.0.is_empty() {
            return;
        }
        let mut states = resources.ext_g_states();
        for &opacities in &self.0 {
            let [fill, stroke] = opacities.map(|opacity| f32::from(opacity) / 255.0);
            let mut state = states.insert(Name(name(opacities).as_bytes())).start::<ExtGraphicsState<'_>>();
            state.non_stroking_alpha(fill).stroking_alpha(stroke);
        }
    }
}

fn name([fill, stroke]: [u8; 2]) -> String {
    format!("O{fill:02x}{stroke:02x}")
}
