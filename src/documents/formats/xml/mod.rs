//! XML. Only the standard entities are known, and a DOCTYPE is skipped.

mod ksudoku;
pub(super) mod opensudoku;

use std::io::Cursor;
use std::ops::ControlFlow;

use memchr::memmem;
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::Item;
use super::limits::Limit;
use crate::Error;

const OPENINGS: [&str; 6] = ["<?xml", "<!doctype", "<opensudoku", "<ksudoku", "<html", "<svg"];
const CLOSINGS: [&str; 2] = ["</opensudoku>", "</ksudoku>"];

/// Whether a document starts on this line.
pub(super) fn opens(text: &str) -> bool {
    text.starts_with('<')
        && OPENINGS
            .iter()
            .any(|opening| text.get(..opening.len()).is_some_and(|start| start.eq_ignore_ascii_case(opening)))
}

/// Looks for the closing tag in the bytes that it has not `seen`, and breaks with the document's length.
pub(super) fn scan(bytes: &[u8], seen: &mut usize) -> ControlFlow<usize> {
    let from = std::mem::replace(seen, bytes.len()).saturating_sub(CLOSINGS[0].len());
    let closed = |tag| {
        CLOSINGS.iter().find(|closing| bytes[tag..].starts_with(closing.as_bytes())).map(|closing| tag + closing.len())
    };
    let end = memmem::find_iter(&bytes[from..], "sudoku>")
        .find_map(|at| [6, 3].iter().find_map(|back| closed((from + at).checked_sub(*back)?)));
    end.map_or(ControlFlow::Continue(()), ControlFlow::Break)
}

enum Node {
    Open(BytesStart<'static>),
    Text(String),
    Close,
}

/// The elements and text of a document, in order.
struct Nodes {
    reader: quick_xml::Reader<Cursor<Vec<u8>>>,
    event: Vec<u8>,
    depth: usize,
    /// The line where the last node starts, and its place in the text.
    line: usize,
    counted: usize,
}

impl Nodes {
    fn new(text: Vec<u8>, line: usize) -> Self {
        let mut reader = quick_xml::Reader::from_reader(Cursor::new(text));
        reader.config_mut().expand_empty_elements = true;
        Self { reader, event: Vec::new(), depth: 0, line, counted: 0 }
    }

    fn next(&mut self) -> Result<Option<Node>, Error> {
        self.read().map_err(|error| error.at_line(self.line))
    }

    fn read(&mut self) -> Result<Option<Node>, Error> {
        loop {
            let text = self.reader.get_ref();
            let at = (text.position() as usize).min(text.get_ref().len());
            self.line += memchr::memchr_iter(b'\n', &text.get_ref()[self.counted..at]).count();
            self.counted = at;
            self.event.clear();
            return match self.reader.read_event_into(&mut self.event).map_err(faulty)? {
                Event::Start(_) if self.depth == Limit::Nesting.most() => Err(Limit::Nesting.passed()),
                Event::Start(tag) if tag.len() > Limit::Entry.most() => Err(Limit::Entry.passed()),
                Event::Start(tag) => {
                    self.depth += 1;
                    Ok(Some(Node::Open(tag.into_owned())))
                }
                Event::End(_) => {
                    self.depth = self.depth.saturating_sub(1);
                    Ok(Some(Node::Close))
                }
                Event::Text(text) if !text.trim_ascii().is_empty() => {
                    Ok(Some(Node::Text(text.trim_ascii().to_owned())))
                }
                Event::CData(text) => Ok(Some(Node::Text(text.trim_ascii().to_owned()))),
                Event::GeneralRef(name) => Ok(Some(Node::Text(
                    quick_xml::escape::unescape(&format!("&{};", &*name)).map_err(faulty)?.into_owned(),
                ))),
                Event::Eof if self.depth > 0 => Err(Error::new("the XML ends before its elements close")),
                Event::Eof => Ok(None),
                _ => continue,
            };
        }
    }
}

fn faulty(error: impl std::error::Error) -> Error {
    let cause = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source()).last();
    Error::new(format!("the XML is faulty: {:.120}", cause.map(ToString::to_string).unwrap_or_default()))
}

fn is(tag: &BytesStart, name: &str) -> bool {
    tag.local_name().as_ref() == name
}

fn attribute(tag: &BytesStart, name: &str) -> Result<Option<String>, Error> {
    let Some(attribute) = tag.try_get_attribute(name).map_err(faulty)? else { return Ok(None) };
    Ok(Some(attribute.normalized_value(XmlVersion::Explicit1_0).map_err(faulty)?.into_owned()))
}

/// The games of one document, parsed one at a time.
pub(super) struct Document {
    nodes: Nodes,
    is_ksudoku: bool,
}

impl Document {
    /// Refuses a faulty document as a whole. `text` starts at `line` of its input.
    pub(super) fn new(text: String, line: usize) -> Result<Self, Error> {
        let mut nodes = Nodes::new(text.into_bytes(), line);
        let (mut root, mut has_games) = (None, false);
        while let Some(node) = nodes.next()? {
            let Node::Open(tag) = node else { continue };
            has_games |= is(&tag, "game");
            match root.get_or_insert_with(|| tag.local_name().as_ref().to_ascii_lowercase()).as_str() {
                "html" => return Err(Error::new("this is a web page; copy the puzzle's digits from it").at_line(line)),
                "svg" => return Err(Error::new("this is a picture; type its digits in").at_line(line)),
                _ => {}
            }
        }
        if !has_games {
            return Err(Error::new("the XML holds no game of OpenSudoku or KSudoku").at_line(line));
        }
        Ok(Self {
            nodes: Nodes::new(nodes.reader.into_inner().into_inner(), line),
            is_ksudoku: root.as_deref() == Some("ksudoku"),
        })
    }
}

impl Iterator for Document {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        loop {
            // The first pass met any fault of the XML itself.
            let Node::Open(tag) = self.nodes.next().ok()?? else { continue };
            if is(&tag, "game") {
                let line = self.nodes.line;
                let item = if self.is_ksudoku { ksudoku::read(&tag, &mut self.nodes) } else { opensudoku::read(&tag) };
                return Some(item.map(|entry| entry.at_line(line)).map_err(|error| error.at_line(line)));
            }
        }
    }
}

/// The clock, from an attribute in milliseconds.
fn seconds(tag: &BytesStart, name: &str) -> Result<u64, Error> {
    Ok(attribute(tag, name)?.and_then(|time| time.parse().ok()).map_or(0, |time: u64| time / 1000))
}
