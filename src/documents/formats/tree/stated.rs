//! What the other keys of a document say about a puzzle's rules.

use crate::Error;
use crate::documents::formats::{Claim, Entry, Form, Item, Node, Warning, variants};
use crate::engine::board::{Rules, Shape};

/// Keys whose value names the kind of puzzle.
const KIND_KEYS: [&str; 7] = ["variant", "variants", "constraints", "type", "kind", "mode", "gametype"];

/// Keys whose value tells the rules in words.
const RULES_KEYS: [&str; 5] = ["variant", "variants", "constraints", "rules", "ruleset"];

#[derive(Clone)]
enum Statement {
    Diagonals,
    /// A key with a map or with lists of cells.
    Regions(Node),
    /// The name of a rule that is switched on.
    Rule(String),
    /// The name of a variant in a title or the like.
    Mention(String),
    Doubt(Warning),
}

#[derive(Clone, Default)]
pub(super) struct Stated(Vec<Statement>);

impl Stated {
    /// What a node says by its own key and text.
    pub(super) fn of(node: &Node) -> Self {
        if node.key.is_empty() && node.text.len() < 4 {
            return Self::default();
        }
        let is_among = |keys: &[&str]| keys.iter().any(|key| node.is(key));
        let text = match &node.children[..] {
            [inside] if node.form == Form::Element && inside.form == Form::Text => inside.text.trim(),
            _ => node.text.trim(),
        };
        let is_on = match text {
            // `<diagonal/>` is on by being there, and `<cages/>` is an empty list.
            "" => !node.children.is_empty() || (node.form == Form::Element && !node.key.ends_with('s')),
            _ => !["false", "0", "none", "no", "off"].iter().any(|off| text.eq_ignore_ascii_case(off)),
        };
        let rule = |name: &str| {
            if variants::is_diagonal(name) { Statement::Diagonals } else { Statement::Rule(name.to_owned()) }
        };
        // The words of a list, such as `["diagonal", "killer"]`.
        let values = || {
            std::iter::once(node)
                .chain(&node.children)
                .filter(|value| value.form != Form::Attribute || node.children.is_empty())
                .map(|value| value.text.trim())
        };
        let mut said: Vec<Statement> = match variants::named_in(&node.key) {
            _ if !is_on || node.key.contains("ymmetr") => return Self::default(),
            _ if is_among(&["regions", "zones", "regionmap", "region_map"]) => {
                vec![if node.content().len() < 4000 {
                    Statement::Regions(node.clone())
                } else {
                    Statement::Rule(node.key.clone())
                }]
            }
            // One diagonal is not both.
            Some(name)
                if variants::is_diagonal(name)
                    && node.key.len() > name.len() + 3 + usize::from(node.key.starts_with("has")) =>
            {
                vec![Statement::Rule(node.key.clone())]
            }
            Some(_) if node.key.ends_with(['+', '-', '1', '2']) => vec![Statement::Rule(node.key.clone())],
            Some(name) => {
                vec![if variants::is_diagonal(name) { Statement::Diagonals } else { Statement::Rule(node.key.clone()) }]
            }
            None if is_among(&["isx", "is_x", "xtype"]) || (node.is("x") && node.text == "true") => {
                vec![Statement::Diagonals]
            }
            None if node.is("constraints") && node.children.iter().any(|child| !child.children.is_empty()) => {
                vec![Statement::Rule(node.key.clone())]
            }
            None if node.children.first().is_some_and(|cage| cage["cells"].is_filled() && cage["sum"].is_filled()) => {
                vec![Statement::Rule(node.key.clone())]
            }
            None if is_among(&KIND_KEYS) => values()
                .filter_map(|value| {
                    variants::named_in(value).or(Some(value).filter(|value| variants::is_diagonal(value)))
                })
                .map(rule)
                .collect(),
            None => Vec::from_iter(variants::named_in(&node.text).map(|name| Statement::Mention(name.to_owned()))),
        };
        if said.is_empty() && is_among(&RULES_KEYS) && !variants::are_classic(&node.content()) {
            said.push(Statement::Doubt(Warning::RulesInWords));
        }
        // The places of the givens, beside a board that has more.
        if node.children.iter().any(|place| matches!(place.number(), Some(26..=625)))
            && node.form == Form::List
            && Claim::of(&node.key) == Some(Claim::Givens)
        {
            said.push(Statement::Doubt(Warning::MaybePlayed));
        }
        Self(said)
    }

    /// With all that is said inside it, as by the cells of a board.
    pub(super) fn within(node: &Node) -> Self {
        let mut stated = Self::of(node);
        node.children.iter().for_each(|child| stated.extend(Self::within(child)));
        // Cells that each name their region are its map.
        let cells = node
            .children
            .iter()
            .flat_map(|row| if row.form == Form::List { &row.children[..] } else { std::slice::from_ref(row) });
        let labels: Option<Vec<Node>> = cells.map(|cell| cell.get("region").cloned()).collect();
        if let Some(children) = labels.filter(|labels| labels.len() > 25 || labels.len() == 16) {
            stated.0.push(Statement::Regions(Node {
                children,
                ..Node::new(Form::List, node.line, "regions".into(), String::new())
            }));
        }
        stated
    }

    /// A page can name variants without end, and a few are enough to refuse or warn by.
    pub(super) fn extend(&mut self, more: Self) {
        let is_rule = |statement: &Statement| !matches!(statement, Statement::Mention(_));
        for statement in more.0 {
            if self.0.iter().filter(|known| is_rule(known) == is_rule(&statement)).count()
                < if is_rule(&statement) { 8 } else { 1 }
            {
                self.0.push(statement);
            }
        }
    }

    pub(super) fn apply(&self, entry: Entry) -> Item {
        let line = entry.line();
        let mut statements: Vec<&Statement> = self.0.iter().collect();
        // A name is no news once its rule is read.
        statements.sort_by_key(|statement| !matches!(statement, Statement::Regions(_) | Statement::Diagonals));
        let applied = statements.into_iter().try_fold(entry, |entry, statement| match statement {
            Statement::Diagonals => Ok(entry.and_diagonals()),
            Statement::Regions(node) => {
                let rules = regions(node, entry.puzzle().shape()).map_err(|_| variants::refuse(&node.key))?;
                Ok(variants::with_boxes(entry, rules))
            }
            Statement::Rule(name) if variants::is_read(&entry, name) && !variants::is_diagonal(name) => Ok(entry),
            Statement::Rule(name) => Err(variants::refuse(name)),
            Statement::Mention(name) => Ok(variants::mention(entry, name)),
            Statement::Doubt(warning) => Ok(entry.warned(warning.clone())),
        });
        applied.map_err(|error| error.at_line(line))
    }
}

/// The boxes that an object states by keys such as `boxHeight` or `block_cols`.
pub(super) fn boxes(object: &Node) -> Option<Rules> {
    let stated = |ends: &[&str]| {
        let is_key = |key: String| {
            (key.starts_with("box") || key.starts_with("block")) && ends.iter().any(|end| key.ends_with(end))
        };
        object.children.iter().find(|field| is_key(field.key.to_ascii_lowercase()))?.number()
    };
    let (height, width) =
        (stated(&["height", "rows", "_h", "xh"])?, stated(&["width", "cols", "columns", "_w", "xw"])?);
    Rules::with_boxes(height as usize, width as usize).ok()
}

/// Regions as a label for each cell, flat or in rows, or as a list of cells for each region.
pub(crate) fn regions(node: &Node, shape: &'static Shape) -> Result<Rules, Error> {
    let place = |cell: &Node| match &cell.children[..] {
        [row, column] => row.number()?.checked_mul(shape.side() as u64)?.checked_add(column.number()?),
        _ => cell.number(),
    };
    let lists: Option<Vec<Vec<usize>>> = node
        .children
        .iter()
        .map(|list| list.children.iter().map(|cell| Some(place(cell)? as usize)).collect())
        .collect();
    // Labels are few, and the places of cells many.
    let has_places = |lists: &Vec<Vec<usize>>| {
        node.text.is_empty() && (lists.is_empty() || lists.iter().flatten().any(|&place| place > shape.side()))
    };
    if let Some(lists) = lists.filter(has_places) {
        return variants::from_regions(shape, &lists);
    }
    let leaves = node
        .children
        .iter()
        .flat_map(|row| if row.children.is_empty() { std::slice::from_ref(row) } else { &row.children[..] });
    let mut labels: Vec<&str> =
        leaves.map(|leaf| leaf.text.as_str()).chain([node.text.as_str()]).filter(|label| !label.is_empty()).collect();
    if labels.len() <= shape.side() {
        labels = labels.into_iter().flat_map(|row| row.matches(|sign: char| !sign.is_whitespace())).collect();
    }
    Rules::with_regions(shape, &labels).map_err(Error::new)
}
