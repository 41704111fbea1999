//! JSON, XML and HTML as one kind of tree, in which boards are found by their shape.

mod node;
mod search;
mod shapes;
pub(super) mod stated;

pub(super) use node::{Form, Node};

use super::tree::search::Search;
use super::{Fault, Item, Kind, Limit, ReadOptions};
use crate::Error;

/// Takes a document's nodes from its parser, and gives the entries in them.
pub(super) struct Tree {
    /// From the root inwards, each with the offset of its first child that has not been searched.
    open: Vec<(Node, usize)>,
    items: Vec<Item>,
    search: Search,
}

impl Tree {
    pub(super) fn new(line: usize, kind: Kind, options: ReadOptions, is_nested: bool) -> Self {
        let root = Node::new(Form::Root, line, String::new(), String::new());
        Self { open: vec![(root, 0)], items: Vec::new(), search: Search { kind, options, boxes: None, is_nested } }
    }

    /// The nodes that are not closed yet, the innermost first.
    pub(super) fn unclosed(&self) -> impl ExactSizeIterator<Item = &Node> {
        self.open[1..].iter().rev().map(|(node, _)| node)
    }

    /// `at` is how far the parser has come.
    pub(super) fn open(&mut self, node: Node, at: usize) {
        self.open.push((node, at));
    }

    pub(super) fn close(&mut self, at: usize) -> Result<(), Error> {
        match self.open.pop_if(|(node, _)| node.form != Form::Root) {
            Some((node, _)) => self.add(node, at),
            None => Ok(()),
        }
    }

    pub(super) fn add(&mut self, node: Node, at: usize) -> Result<(), Error> {
        let is_page = self.search.kind == Kind::Markup;
        let (is_overlong, line) = (node.text.len() >= Limit::Entry.most(), node.line);
        let Some((parent, start)) = self.open.last_mut() else { return Ok(()) };
        parent.children.push(node);
        // Whatever outgrows an entry can only be a collection. It is searched in parts, to keep the tree small.
        let is_large = at - *start > Limit::Entry.most();
        let is_one_game = || self.unclosed().any(|node| node.is("game"));
        match (is_overlong && !is_page) || (is_large && (is_one_game() || (!self.search_so_far(at) && !is_page))) {
            true => Err(Limit::Entry.passed().at_line(line)),
            false => Ok(()),
        }
    }

    /// Turns the closed nodes into entries, and tells whether there have been any.
    fn search_so_far(&mut self, at: usize) -> bool {
        let whole = self.open.iter_mut().rev().fold(None, |inner, (node, start)| {
            // Short fields stay, as they may state the rules of the puzzles still to come.
            let is_short = |child: &&Node| child.children.is_empty() && !child.key.is_empty() && child.text.len() < 16;
            let kept = node.children.iter().filter(is_short).take(32).cloned().collect();
            let children = std::mem::replace(&mut node.children, kept).into_iter().chain(inner).collect();
            *start = at;
            Some(Node { children, key: node.key.clone(), text: String::new(), ..*node })
        });

        self.items.extend(whole.into_iter().flat_map(|whole| self.search.items(&whole)));
        !self.items.is_empty()
    }

    /// The first value of a document that is closed.
    pub(super) fn into_value(mut self) -> Option<Node> {
        self.open.pop()?.0.children.into_iter().next()
    }

    /// The entries of a document that is closed, or why there is none.
    pub(super) fn finish(mut self, excuse: Option<Fault>) -> Vec<Item> {
        let root = &self.open[0].0;
        self.items.extend(self.search.items(root));
        if self.items.is_empty() {
            let cause = excuse.map_or_else(|| self.search.excuse(root), Error::from);
            self.items.push(Err(cause.at_line(root.line)));
        }
        self.items
    }

    /// The whole puzzles of a list that came before a fault, and then that fault.
    pub(super) fn salvage(mut self, fault: Error) -> Vec<Item> {
        let lists = self.open.iter().filter(|(node, _)| matches!(node.form, Form::Root | Form::List)).take(2);
        let elements = lists.flat_map(|(list, _)| &list.children).filter(|_| !Limit::caused(&fault));
        self.items.extend(elements.flat_map(|element| self.search.items(element)).filter(Result::is_ok));
        self.items.push(Err(fault));
        self.items
    }
}
