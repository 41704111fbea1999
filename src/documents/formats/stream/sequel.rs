//! What may follow a puzzle line and belong to it: the rest of a saved game, or a map of regions.

use super::detect::{Context, Found};
use crate::Error;
use crate::documents::formats::lines::line;
use crate::documents::formats::remarks::{has_long_run, is_comment};
use crate::documents::formats::{
    Cursor, Entry, Input, Item, Kind, Limit, Line, Patience, Raw, ReadOptions, Reader, Step, Stop, Warning, placed,
    position, su, variants,
};
use crate::engine::board::Rules;

/// A line that was answered before what follows it had come. The input still starts with it.
pub(super) struct Answered {
    line: Line,
    item: Item,
    after: Cursor,
}

impl Answered {
    /// Gets past the line and all that belongs to it. Only a fault or a rule in that is news.
    pub(super) fn finish(&self, input: &mut Input, context: &Context) -> Step<Option<Item>> {
        let options = ReadOptions { progress: true, ..context.options };
        let (item, end) = match sequel(input, &self.line, self.after, Patience::Wait, &options)? {
            Sequel::Whole(item, end) => (Some(item), end),
            Sequel::None | Sequel::Pending(_) => (None, self.after),
        };
        input.commit(end);
        // Rules that come late make it another puzzle than was answered.
        let is_news = |item: &Item| {
            self.item
                .as_ref()
                .is_ok_and(|first| item.as_ref().map_or(true, |whole| whole.puzzle().rules() != first.puzzle().rules()))
        };
        Ok(item.filter(is_news))
    }
}

enum Sequel {
    None,
    Whole(Item, Cursor),
    /// With the game as far as it has come, if its cells have.
    Pending(Option<Item>),
}

/// Whether a line is bare cells, sound or not.
pub(super) fn may_follow(line: &Line, item: &Item) -> bool {
    let text = line.trimmed();
    !text.contains([' ', ',', ':', '\t'])
        && item.as_ref().map_or_else(|_| has_long_run(text), |entry| entry.kind == Kind::Line)
}

pub(super) fn read(
    input: &mut Input,
    context: &Context,
    line: Line,
    item: Item,
    after: Cursor,
) -> Step<(Found, Cursor)> {
    let expects_more = context.options.progress && (!context.has_entries || context.after_su);
    let patience = if expects_more { Patience::Wait } else { Patience::Glance };
    Ok(match sequel(input, &line, after, patience, &context.options)? {
        // A map may explain a first line that is no puzzle by itself.
        Sequel::Whole(whole, end) => (Found::Entry(whole.or_else(|error| item.and(Err(error)))), end),
        Sequel::Pending(so_far) => {
            let item = item.and_then(|entry| so_far.unwrap_or(Ok(entry)));
            (Found::Early(item.clone(), Answered { line, item, after }), after)
        }
        Sequel::None if context.has_entries || line.trimmed().len() != 81 => (Found::Entry(item), after),
        Sequel::None => match end_of_2006_game(input, after)? {
            Some(end) => (Found::Entry(item.map(|entry| entry.partial(Warning::Game2006))), end),
            None => (Found::Entry(item), after),
        },
    })
}

fn sequel(input: &mut Input, first: &Line, after: Cursor, patience: Patience, options: &ReadOptions) -> Step<Sequel> {
    let mut cursor = after;
    // A game's first cell line may be the faulty one, and its lines may be double-spaced.
    for count in 0..3 {
        let patience = if count == 0 { patience } else { Patience::Glance };
        let Some(next) = input.line(&mut cursor, patience)? else {
            return Ok(if count == 0 && input.is_pending(cursor)? { Sequel::Pending(None) } else { Sequel::None });
        };
        let text = next.trimmed();
        if su::is_cell_line(text) {
            return saved_game(input, first, after, options);
        }
        if count == 0 && text.len() == first.trimmed().len() && variants::is_region_map(text.as_bytes()) {
            let shape = position::shape(text.len().isqrt() as u64);
            let puzzle = shape
                .and_then(|shape| Rules::with_regions(shape, text.as_bytes()).map_err(Error::new))
                .and_then(|rules| line::puzzle_under(first.trimmed(), &rules, options.alphabet));
            return Ok(Sequel::Whole(
                placed(puzzle.map(|puzzle| Entry::new(puzzle, Kind::Line)), first.number),
                cursor,
            ));
        }
        if su::ends_before(text.as_bytes()) {
            break;
        }
    }
    Ok(Sequel::None)
}

/// A `.su` that is not classic. Its first line is no puzzle without the rest, so the rest is waited for.
pub(super) fn variant_game(
    input: &mut Input,
    first: &Line,
    after: Cursor,
    options: &ReadOptions,
) -> Step<(Found, Cursor)> {
    Ok(match saved_game(input, first, after, &ReadOptions { progress: true, ..*options })? {
        Sequel::Whole(item, end) => (Found::Entry(item), end),
        Sequel::None | Sequel::Pending(_) => (Found::Nothing, after),
    })
}

/// Reads a `.su` to its end, which is that of the input or the next puzzle.
fn saved_game(input: &mut Input, first: &Line, after: Cursor, options: &ReadOptions) -> Step<Sequel> {
    let patience = if options.progress { Patience::Wait } else { Patience::Glance };
    let too_large = || Stop::Fatal(Limit::Document.passed().at_line(first.number));
    let (mut end, mut cursor) = (after, after);
    let is_whole = loop {
        let room = Limit::Document.most().checked_sub(input.distance(cursor)).ok_or_else(too_large)?;
        match input.raw_line(&mut cursor, room, patience)? {
            Raw::Line([]) => {
                input.pass_empty_lines(&mut cursor);
                end = cursor;
            }
            Raw::Line(bytes) if !su::ends_before(bytes) => end = cursor,
            Raw::Line(_) | Raw::End => break true,
            Raw::Overlong(_) => return Err(too_large()),
            Raw::Pending => break false,
        }
    };
    let text = input.text(input.start()..end)?;
    if is_whole {
        return Ok(Sequel::Whole(su::read_from(&text, first.number, options), end));
    }
    let cells = text.split("\nundo ").next().and_then(|text| text.split("\nredo ").next());
    let has_cells = end.line - after.line >= first.trimmed().len();
    Ok(Sequel::Pending(cells.filter(|_| has_cells).map(|text| su::read_from(text, first.number, options))))
}

/// The end of the input, if the rest of it is a line for each of 81 cells, and none of them is a puzzle or a row.
fn end_of_2006_game(input: &mut Input, mut cursor: Cursor) -> Step<Option<Cursor>> {
    let (mut text, mut count) = (String::new(), 0);
    while let Some(line) = input.line(&mut cursor, Patience::Glance)? {
        count += usize::from(!line.trimmed().is_empty());
        if count > 81 || cursor.line > 200 || is_comment(line.trimmed()) || has_long_run(&line.text) {
            return Ok(None);
        }
        text += &(line.text + "\n");
    }
    let puzzles = || Reader::new(text.as_bytes(), ReadOptions::default()).flatten().filter(Entry::is_block).count();
    Ok((count == 81 && puzzles() == 0).then_some(cursor))
}
