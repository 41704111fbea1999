//! The manual's pages as blocks.
//!
//! In `assets/manual.md`, `#` starts a page, `##` a heading, and a table row is a term with its text. A comment
//! stands for something that the program fills in: `menu NAME`, `picture NAME` or `ini`.

use std::rc::Rc;

use super::pictures::{Figure, Pictures};
use crate::desktop::app::App;
use crate::desktop::screen::{keys, menus};
use crate::documents::files::ini;
use crate::documents::words::say;
use crate::engine::logic::Technique;

const TEXT: &str = include_str!("../../../../assets/manual.md");

pub(super) enum Block {
    Title(String),
    Heading(String),
    Text(String),
    Caption(String),
    Term(String, String),
    Code(String),
    Board(Rc<Figure>),
}

impl Block {
    /// For the clipboard.
    pub(super) fn text(&self) -> Option<String> {
        match self {
            Self::Title(text) | Self::Heading(text) | Self::Text(text) | Self::Caption(text) | Self::Code(text) => {
                Some(text.clone())
            }
            Self::Term(term, text) => Some(format!("{term}: {text}")),
            Self::Board(_) => None,
        }
    }
}

/// Each topic's title and text.
fn topics() -> impl Iterator<Item = (&'static str, &'static str)> {
    TEXT.trim_start_matches("# ")
        .split("\n# ")
        .filter_map(|page| page.split_once('\n'))
        .map(|(title, text)| (title.trim(), text))
}

/// Each page's title, and whether it is a topic rather than a technique.
pub(super) fn titles() -> Vec<(String, bool)> {
    topics()
        .map(|(title, _)| (title.to_owned(), true))
        .chain(Technique::ALL.map(|technique| (say(technique.title()), false)))
        .collect()
}

pub(in crate::desktop::screen) fn about_page() -> usize {
    topics().position(|(title, _)| title.starts_with("About")).unwrap_or_default()
}

pub(in crate::desktop::screen) fn page_of(technique: Technique) -> usize {
    topics().count() + Technique::ALL.iter().position(|&each| each == technique).unwrap_or_default()
}

pub(super) fn blocks(app: &App, page: usize, pictures: &mut Pictures) -> Vec<Block> {
    match (topics().nth(page), Technique::ALL.get(page.saturating_sub(topics().count()))) {
        (Some((title, text)), _) => {
            let body = text.lines().flat_map(|line| parse(line.trim(), app, pictures));
            [Block::Title(title.to_owned())].into_iter().chain(body).collect()
        }
        (None, Some(&technique)) => technique_page(technique, pictures),
        (None, None) => Vec::new(),
    }
}

fn parse(line: &str, app: &App, pictures: &mut Pictures) -> Vec<Block> {
    let plain = |text: &str| text.trim().replace('`', "").replace("{version}", env!("CARGO_PKG_VERSION"));
    if let Some(order) = line.strip_prefix("<!-- ").and_then(|rest| rest.strip_suffix(" -->")) {
        return match order.split_once(' ') {
            Some(("menu", title)) => menu(app, title),
            Some(("picture", name)) => pictures.named(name).map(Block::Board).into_iter().collect(),
            _ => vec![Block::Code(ini::EXAMPLE.to_owned())],
        };
    }
    let row = line.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')?.split_once('|'));
    vec![match (line.strip_prefix("## "), row) {
        _ if line.chars().all(|sign| "|- ".contains(sign)) => return Vec::new(),
        (Some(heading), _) => Block::Heading(plain(heading)),
        (None, Some((term, text))) => Block::Term(plain(term), plain(text)),
        (None, None) => Block::Text(plain(line)),
    }]
}

fn menu(app: &App, title: &str) -> Vec<Block> {
    let items = menus::all(app, f32::MAX).into_iter().filter(|menu| menu.title == title).flat_map(|menu| menu.items);
    let term = |item: menus::Item| {
        let key = item.action.as_ref().and_then(keys::shortcut).map(|key| format!(" Key: {key}."));
        Block::Term(item.label.trim_end_matches('…').to_owned(), format!("{}{}", item.help, key.unwrap_or_default()))
    };
    [Block::Heading(title.to_owned())].into_iter().chain(items.map(term)).collect()
}

fn technique_page(technique: Technique, pictures: &mut Pictures) -> Vec<Block> {
    let mut blocks = vec![
        Block::Title(say(technique.title())),
        Block::Caption(format!("{}  ·  Rating {}", say(technique.family()), technique.rating())),
        Block::Text(say(technique.idea())),
    ];
    let example = pictures.example(technique);
    blocks.extend(example.first().map(|_| Block::Heading("Example".to_owned())));
    blocks
        .extend(example.iter().flat_map(|(text, figure)| [Block::Board(Rc::clone(figure)), Block::Text(text.clone())]));
    blocks
}
