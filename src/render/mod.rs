//! Pictures as data. The window and every sheet format paint the same [`Scene`].

pub(crate) mod font;
mod scene;

pub(crate) use scene::{Align, Color, Item, Point, Rect, Scene, Stroke, Text, Weight};
