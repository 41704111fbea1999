//! Pictures as data. The window and every sheet format paint the same [`Scene`].

pub(crate) mod board;
mod clearance;
pub(crate) mod drawing;
pub(crate) mod font;
mod geometry;
pub(crate) mod icon;
mod look;
mod marks;
mod path;
pub(crate) mod picture;
mod scene;
mod theme;

pub(crate) use drawing::Drawing;
pub(crate) use geometry::Geometry;
pub(crate) use look::{BoardLook, CellLook, Fill, Flag};
pub(crate) use scene::{Align, Color, Item, Point, Rect, Scene, Stroke, Text, Weight};
pub(crate) use theme::{Medium, Theme};
