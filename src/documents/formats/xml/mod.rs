//! XML and HTML. Only the standard entities are known, and a DOCTYPE is skipped.

pub(super) mod ksudoku;
pub(super) mod opensudoku;

use std::ops::ControlFlow;

use memchr::memmem;
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::{Fault, Form, Item, Limit, Node, Tree, excerpt};
use crate::Error;

/// How the first tag of a document starts. Any other, such as `<snip>`, is a remark in a plain text.
const HTML_OPENINGS: &str = "!doctype html|html|head|body|meta|table|tbody|tr>|tr |div|form|section";
const XML_OPENINGS: &str =
    "?xml|!doctype|opensudoku|ksudoku|svg|sudoku|puzzle|grid|board|game|level|root|data|rows|cells";
const CLOSINGS: [&str; 2] = ["</opensudoku>", "</ksudoku>"];

/// HTML elements that have no end tag, and those that only group rows.
const UNPAIRED: &str = "area base col embed hr img input link meta source track wbr";
const GROUPS: &str = "thead tbody tfoot colgroup";

/// Pages nest deeper than data does.
const DEEPEST_PAGE: usize = 200;

/// Whether a document starts on this line.
pub(super) fn opens(text: &str) -> bool {
    text.contains('<') && (is_page(text) || starts_with_any(text, XML_OPENINGS))
}

fn is_page(text: &str) -> bool {
    let start = &text.as_bytes()[..text.len().min(Limit::Line.most())];
    let has = |tag: &str| memmem::find(start, tag.as_bytes()).is_some();
    // A sentence may speak of a <table> without having one.
    starts_with_any(text, HTML_OPENINGS)
        || (text.starts_with('<') && has("<html"))
        || (has("<table") && (has("<tr") || text.ends_with('>')))
}

fn starts_with_any(text: &str, openings: &str) -> bool {
    let is_start =
        |rest: &str, opening: &str| rest.get(..opening.len()).is_some_and(|start| start.eq_ignore_ascii_case(opening));
    // "<game@example.org>" is an address.
    let rest =
        text.strip_prefix('<').filter(|rest| !rest.split(['>', ' ']).next().unwrap_or(rest).contains(['@', '.']));
    rest.is_some_and(|rest| openings.split('|').any(|opening| is_start(rest, opening)))
}

/// Looks for a closing tag at the end of a line in the bytes that it has not `seen`, and breaks with the document's
/// length. Without one, the document has the rest of the input.
pub(super) fn scan(bytes: &[u8], seen: &mut usize) -> ControlFlow<usize> {
    let from = std::mem::replace(seen, bytes.len()).saturating_sub(1);
    let mut line_ends = memchr::memchr2_iter(b'\n', b'\r', &bytes[from..]).map(|at| from + at);
    let end = line_ends.find(|&end| CLOSINGS.iter().any(|closing| bytes[..end].ends_with(closing.as_bytes())));
    end.map_or(ControlFlow::Continue(()), ControlFlow::Break)
}

/// The entries of a document that starts at `line` of its input. Faulty XML is refused as a whole.
pub(super) fn read(text: &str, line: usize, tree: Tree) -> Vec<Item> {
    let mut parser =
        Parser { tree, line, at: 0, is_page: is_page(text.trim_start()), text: String::new(), is_picture: false };
    match parser.parse(text) {
        _ if parser.is_picture => vec![Err(Fault::Picture.at_line(line))],
        Ok(()) => parser.tree.finish(Some(if parser.is_page { Fault::WebPage } else { Fault::NoGame })),
        Err(error) => vec![Err(error.at_line(parser.line))],
    }
}

struct Parser {
    tree: Tree,
    line: usize,
    at: usize,
    /// HTML is read as browsers do, whatever its faults.
    is_page: bool,
    is_picture: bool,
    /// What has been written since the last tag.
    text: String,
}

impl Parser {
    fn parse(&mut self, text: &str) -> Result<(), Error> {
        while self.at < text.len() {
            let start = self.at;
            let mut reader = quick_xml::Reader::from_str(&text[start..]);
            let config = reader.config_mut();
            (config.allow_dangling_amp, config.allow_unmatched_ends, config.check_end_names) =
                (self.is_page, self.is_page, !self.is_page);
            loop {
                let before = self.at;
                let event = reader
                    .read_event()
                    .or_else(|error| if self.is_page { Ok(Event::Eof) } else { Err(faulty(error)) })?;
                self.at = if event == Event::Eof { text.len() } else { start + reader.buffer_position() as usize };
                let is_script = matches!(&event, Event::Start(tag) if self.is_page && ["script", "style"].iter().any(|name| tag.local_name().as_ref().eq_ignore_ascii_case(name)));
                self.take(event)?;
                if is_script {
                    // Its text may have any sign, so a new reader starts after it.
                    let rest = &text[self.at..];
                    let is_end = |at: &usize| {
                        rest[at + 2..].starts_with(['s', 'S']) && rest[at + 3..].starts_with(['c', 'C', 't', 'T'])
                    };
                    self.text = rest[..rest.match_indices("</").map(|(at, _)| at).find(is_end).unwrap_or(rest.len())]
                        .to_owned();
                    self.at += self.text.len();
                }
                self.line += memchr::memchr_iter(b'\n', &text.as_bytes()[before..self.at]).count();
                if is_script || self.at == text.len() {
                    break;
                }
            }
        }
        self.end_text()?;
        let open = self.tree.unclosed().len();
        match open {
            1.. if !self.is_page => Err(Fault::OpenElements.into()),
            _ => (0..open).try_for_each(|_| self.tree.close(self.at)),
        }
    }

    fn take(&mut self, event: Event) -> Result<(), Error> {
        match event {
            Event::Start(tag) => self.start(&tag, false)?,
            Event::Empty(tag) => self.start(&tag, true)?,
            Event::End(tag) => self.end(&[tag.local_name().as_ref()], "table")?,
            Event::Text(text) => self.text += &text,
            Event::CData(text) => self.text += &text,
            Event::GeneralRef(name) => match quick_xml::escape::unescape(&format!("&{};", &*name)) {
                Ok(sign) => self.text += &sign,
                // In a cell, `&nbsp;` and its like are blanks.
                Err(_) if self.is_page => self.text.push(if &*name == "middot" { '.' } else { ' ' }),
                Err(error) => return Err(faulty(error)),
            },
            _ => {}
        }
        Ok(())
    }

    fn start(&mut self, tag: &BytesStart, is_empty: bool) -> Result<(), Error> {
        let name = tag.local_name().as_ref().to_ascii_lowercase();
        let is_among = |names: &str| self.is_page && names.split(' ').any(|each| each == name);
        let (is_unpaired, is_group) = (is_empty || is_among(UNPAIRED), is_among(GROUPS));
        self.is_picture |= name == "svg" && self.tree.unclosed().len() == 0 && !self.is_page;
        // A cell, a row or an item ends the one before it, whose end tag may be left out.
        match name.as_str() {
            "br" => self.text.push('\n'),
            "td" | "th" if self.is_page => self.end(&["td", "th"], "tr")?,
            "tr" | "li" | "p" | "option" if self.is_page => self.end(&[&name], "table")?,
            _ => {}
        }
        if name == "br" || is_group {
            return Ok(());
        } else if self.tree.unclosed().len() == if self.is_page { DEEPEST_PAGE } else { Limit::Nesting.most() } {
            return Err(Limit::Nesting.passed());
        } else if tag.len() > Limit::Entry.most() && !self.is_page {
            return Err(Limit::Entry.passed());
        }
        self.end_text()?;
        let mut element = Node::new(Form::Element, self.line, name, String::new());
        for attribute in if self.is_page { tag.html_attributes() } else { tag.attributes() }.with_checks(false) {
            let read = attribute.map_err(faulty).and_then(|attribute| {
                let value = attribute.normalized_value(XmlVersion::Explicit1_0).map_err(faulty);
                let value =
                    value.or_else(|error| if self.is_page { Ok(attribute.value.clone()) } else { Err(error) })?;
                Ok(Node::new(Form::Attribute, self.line, attribute.key.local_name().as_ref().into(), value.into()))
            });
            element.children.extend(if self.is_page { read.ok() } else { Some(read?) });
        }
        self.tree.open(element, self.at);
        if is_unpaired { self.tree.close(self.at) } else { Ok(()) }
    }

    /// Closes the innermost element with one of the `names`, but none outside the innermost `boundary`.
    fn end(&mut self, names: &[&str], boundary: &str) -> Result<(), Error> {
        let is_named = |node: &Node| names.iter().any(|name| node.is(name));
        let found =
            self.tree.unclosed().enumerate().find(|(_, node)| is_named(node) || node.is(boundary) || node.is("table"));
        let Some(depth) = found.filter(|(_, node)| is_named(node)).map(|(depth, _)| depth) else { return Ok(()) };
        self.end_text()?;
        (0..=depth).try_for_each(|_| self.tree.close(self.at))
    }

    fn end_text(&mut self) -> Result<(), Error> {
        let text = std::mem::take(&mut self.text);
        let line = self.line.saturating_sub(text.matches('\n').count()).max(1);
        if text.trim().is_empty() {
            Ok(())
        } else {
            self.tree.add(Node::new(Form::Text, line, String::new(), text), self.at)
        }
    }
}

fn faulty(error: impl std::error::Error) -> Error {
    let cause = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source()).last();
    Fault::Xml { cause: excerpt(&cause.map(ToString::to_string).unwrap_or_default(), 120) }.into()
}
