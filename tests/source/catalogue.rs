//! Each message that the code names is in the catalogue with the same arguments, and the catalogue has no other.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{Delimiter, Spacing, TokenTree};

use crate::tree::{files, is_sign, program, tokens, walk};

type Names = BTreeSet<String>;

/// What a message of the catalogue refers to.
#[derive(Default)]
struct Needs {
    arguments: Names,
    messages: Names,
}

impl Needs {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                variants.iter().for_each(|variant| self.pattern(&variant.value));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.arguments.extend([id.name.to_owned()]),
            InlineExpression::MessageReference { id, .. } => self.messages.extend([id.name.to_owned()]),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.inline(argument));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            _ => {}
        }
    }
}

fn catalogue() -> BTreeMap<String, Needs> {
    let mut messages = BTreeMap::new();
    for (path, text) in files("assets/words/en", "ftl") {
        let topic = path.file_stem().unwrap().to_str().unwrap();
        let resource =
            fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let (id, mut needs) = (message.id.name, Needs::default());
            assert_eq!(id.split('-').next(), Some(topic), "{id} must start with the name of its file");
            needs.pattern(message.value.as_ref().unwrap_or_else(|| panic!("{id} has no text")));
            assert!(messages.insert(id.to_owned(), needs).is_none(), "{id} stands twice");
        }
    }
    messages
}

/// The names before each `sign` that stands first in a comma-separated list: `a = 1, b = 2` gives `a` and `b`.
fn names_before(sign: char, list: &[TokenTree]) -> Names {
    let name = |item: &[TokenTree]| match item {
        [TokenTree::Ident(name), TokenTree::Punct(next), after, ..] if next.as_char() == sign => {
            (next.spacing() == Spacing::Alone || !is_sign(after, sign)).then(|| name.to_string())
        }
        _ => None,
    };
    list.split(|tree| is_sign(tree, ',')).filter_map(name).collect()
}

fn unquoted(literal: &proc_macro2::Literal) -> String {
    literal.to_string().trim_matches('"').to_owned()
}

/// Each id that the program names, with the arguments that it passes there.
fn uses() -> Vec<(String, Names)> {
    let mut uses = Vec::new();
    for (_, trees) in program() {
        walk(&trees, &mut |trees| {
            let [TokenTree::Ident(name), bang, TokenTree::Group(body), ..] = trees else { return };
            let body = || tokens(body.stream());
            if !is_sign(bang, '!') {
            } else if name == "messages" {
                uses.extend(variants(&body()));
            } else if (name == "message" || name == "text")
                && let [TokenTree::Literal(id), arguments @ ..] = &body()[..]
            {
                uses.push((unquoted(id), names_before('=', arguments)));
            }
        });
    }
    uses
}

/// The variants in a call of `messages!`.
fn variants(call: &[TokenTree]) -> Vec<(String, Names)> {
    let bodies = call.iter().filter_map(|tree| match tree {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => Some(tokens(group.stream())),
        _ => None,
    });
    let variant = |trees: &[TokenTree]| match trees {
        [.., TokenTree::Group(fields), _, TokenTree::Literal(id)] => {
            Some((unquoted(id), names_before(':', &tokens(fields.stream()))))
        }
        [.., TokenTree::Literal(id)] => Some((unquoted(id), Names::new())),
        _ => None,
    };
    bodies.flat_map(|body| body.split(|tree| is_sign(tree, ',')).filter_map(variant).collect::<Vec<_>>()).collect()
}

/// With those of the messages that it quotes.
fn arguments_of(id: &str, catalogue: &BTreeMap<String, Needs>) -> Option<Names> {
    let needs = catalogue.get(id)?;
    let mut arguments = needs.arguments.clone();
    for quoted in &needs.messages {
        assert_eq!(quoted.split('-').next(), id.split('-').next(), "{id} can only quote a message of its own file");
        arguments.extend(arguments_of(quoted, catalogue)?);
    }
    Some(arguments)
}

#[test]
fn every_message_of_the_code_is_in_the_catalogue_with_its_arguments() {
    let catalogue = catalogue();
    let fault = |(id, passed): (String, Names)| match arguments_of(&id, &catalogue) {
        None => Some(format!("{id} is missing")),
        Some(needed) => (needed != passed).then(|| format!("{id} needs {needed:?} and is given {passed:?}")),
    };
    let faults: Vec<String> = uses().into_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_message_of_the_catalogue_is_used() {
    let catalogue = catalogue();
    let quoted = catalogue.values().flat_map(|needs| needs.messages.iter().cloned());
    let used: Names = uses().into_iter().map(|(id, _)| id).chain(quoted).collect();
    let unused: Vec<&String> = catalogue.keys().filter(|&id| !used.contains(id)).collect();
    assert!(unused.is_empty(), "{unused:#?}");
}
